"""Baseball-Reference's team tables, as saved from its "Get table as CSV"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from fractions import Fraction
from pathlib import Path
from typing import Literal

from config.errors import CommishError
from engine.imports.notes import Note
from engine.imports.records import Line, Man, Record, Season, add, trips
from engine.imports.teams import Club
from engine.model.league import FULL_SEASON
from engine.model.positions import DH
from sheets.fields.words import key, slug
from sheets.imports.checks import checked_age, checked_batting, checked_pitching
from sheets.imports.positions import listed_games, listed_positions
from sheets.imports.rows import Row
from sheets.imports.tables import SUFFIXES, Layout, NoTableError, Table, read_table

_BATTING = ("PA", "AB", "H", "2B", "3B", "HR", "BB", "RBI", "SB", "HBP", "SH", "SF")
_PITCHING = ("G", "GS", "H", "BB", "HR", "SV", "GF")
_FIELDING = ("G", "PO", "A", "E", "SB", "CS")
_WHO = ("Age", "Team", "Id", "Pos", "G")
_SPELLINGS = {
    "Name": ("Player",),
    "Team": ("Tm",),
    "Id": ("Name-additional", "Player-additional", "-9999"),
    "Pos": ("Pos Summary", "Position"),
}


def _layout(name: str, required: Sequence[str], optional: Sequence[str] = ()) -> Layout:
    return Layout(name, ("Name", *required), (*_WHO, *optional), _SPELLINGS, joined=("Pos",))


# Where a table would do for two, the earlier is meant.
_LAYOUTS = (
    _layout("batting", ("Pos", "AB", "H", "2B", "3B", "HR", "BB"), (*_BATTING, "OPS", "Clutch")),
    _layout("batting", ("Pos", "PA", "HR", "OPS"), (*_BATTING, "Clutch")),
    _layout("pitching", ("G", "GS", "IP", "H", "BB"), (*_PITCHING, "WHIP")),
    _layout("pitching", ("G", "GS", "IP", "WHIP"), _PITCHING),
    *(
        _layout("fielding", (figure,), (*_FIELDING, "Inn", "Fld%", "Rtot", "Rtot/yr"))
        for figure in ("Fld%", "PO", "Rtot/yr")
    ),
    _layout("win probability", ("Clutch",), ("IP",)),
)

_TOTALS = re.compile(r"\btotals?\b|^rank in |league average|\bpitchers$", re.IGNORECASE)
_ALL_TEAMS = re.compile(r"TOT|\dTM", re.IGNORECASE)
_MARKS = re.compile(r"\(.*?\)|\\.*|[*#+?]|\bHOF\b")
_YEAR = re.compile(r"(?<!\d)(1[89]\d\d|20\d\d)(?!\d)")
_TABLE_WORDS = re.compile(
    r"\b(batting|hitting|batters|hitters|pitching|pitchers|fielding|win|probability|wpa|clutch|"
    r"standard|team|stats|data|table|sportsref|download)\b|\(\d+\)",
    re.IGNORECASE,
)


@dataclass(slots=True)
class _Entry:
    """One player on one team, put together from its tables."""

    man: Man
    id: str
    record: Record = field(default_factory=Record)
    lines: dict[str, Row] = field(default_factory=dict)  # where each of his tables was read

    def may_be(self, other: "_Entry") -> bool:
        if self.id and other.id:
            return self.id == other.id
        ages = {self.man.age, other.man.age} - {None}
        return key(self.man.name) == key(other.man.name) and len(ages) < 2


def read_bbref(
    paths: Sequence[Path], year: int | None = None, league_hr9: Fraction | None = None
) -> Season:
    """A table's team is in its Team column, or else in its file's name or its folder's."""
    teams: dict[Club, list[_Entry]] = {}
    notes: list[Note] = []
    order = [layout.name for layout in _LAYOUTS]
    for path, table in sorted(_tables(paths, notes), key=lambda t: order.index(t[1].layout.name)):
        notes += table.notes
        for row in filter(_is_a_player, table.rows()):
            team = _club(path, row, year)
            team = next((each for each in teams if each.id == team.id), team)
            _read_row(table.layout.name, row, teams.setdefault(team, []))
    if not teams:
        raise CommishError(f"There are no players in {', '.join(map(str, paths))}.")
    clubs = [_finished(team, teams[team], notes) for team in sorted(teams, key=lambda c: c.id)]
    if not (year := year or max(team.year for team in clubs)):
        year = datetime.now(UTC).year
        notes.append(Note("no year", subject=str(year)))
    return Season(
        name="Replay League",
        year=year,
        clubs=[replace(team, year=team.year or year) for team in clubs],
        men=_men(teams, notes),
        league_hr9=league_hr9,
        notes=notes,
    )


def _tables(paths: Sequence[Path], notes: list[Note]) -> Iterator[tuple[Path, Table]]:
    """A folder may hold other things, but a file that was named, or looks like ours, must read."""
    named = {path.resolve(): path for path in paths if not path.is_dir()}
    inside = {
        file.resolve(): file
        for folder in paths
        for file in folder.rglob("*")
        if file.is_file() and not file.name.startswith((".", "~"))
    }
    for resolved, path in sorted((inside | named).items()):
        expected = resolved in named or path.suffix.lower() in (".csv", ".xls")
        try:
            if expected or path.suffix.lower() in SUFFIXES:
                yield path, read_table(path, _LAYOUTS)
                continue
        except NoTableError:
            if expected:
                raise
        notes.append(Note("skipped file", subject=str(path)))


def _is_a_player(row: Row) -> bool:
    summary = _TOTALS.search(row.text("Name")) or row.text("Id") == "-9999"
    return not (summary or _ALL_TEAMS.fullmatch(row.text("Team")))


def _club(path: Path, row: Row, year: int | None) -> Club:
    path = path.absolute()
    label = _label(path.stem) or _label(path.parent.name)
    dated = _YEAR.search(label) or _YEAR.search(path.parent.name)
    name = row.required("Team") if "Team" in row.cells else _YEAR.sub("", label).strip()
    name = " ".join(f"{dated[0] if dated else ''} {name or _label(path.parent.name)}".split())
    if not slug(name):
        raise CommishError(f"Name {path.name} after its team, such as 1984 Padres batting.csv.")
    return Club(id=slug(name), name=name, year=int(dated[0]) if dated else year or 0)


def _label(stem: str) -> str:
    spaced = re.sub(r"[-_.]|(?<=\d)(?=[^\W\d])|(?<=[^\W\d])(?=\d)", " ", stem)
    return " ".join(_TABLE_WORDS.sub(" ", spaced).split())


def _read_row(kind: str, row: Row, entries: list[_Entry]) -> None:
    written = row.required("Name")
    if not (name := " ".join(_MARKS.sub(" ", written).split())):
        raise row.error("Name has no name in it.")
    player = Man(key="", name=name, age=checked_age(row, row.count("Age")))
    new = _Entry(player, row.text("Id") or written.partition("\\")[2])
    entry = next((each for each in entries if each.may_be(new)), new)
    if entry is new:
        if kind not in ("batting", "pitching"):
            return  # nothing else is known of him, so he could not be graded
        entries.append(new)
    hand: Literal["L", "R"] | None = None if "?" in written else "L" if "*" in written else "R"
    if kind == "batting":
        _claim(entry, kind, row)
        _read_batting(entry.record, row)
        entry.man.traits = replace(entry.man.traits, bats="S" if "#" in written else hand)
    elif kind == "pitching":
        _claim(entry, kind, row)
        line = row.counts(_PITCHING) | _rates(row, "WHIP")
        entry.record.pitching = checked_pitching(row, line, row.outs("IP"))
        entry.man.traits = replace(entry.man.traits, throws=hand)
    elif kind == "fielding":
        _read_fielding(entry, row)
    elif "IP" not in row.cells:  # pitchers have a Clutch table too
        _claim(entry, kind, row)
        entry.record.batting = {**entry.record.batting, **_rates(row, "Clutch")}


def _claim(entry: _Entry, what: str, row: Row) -> None:
    first = entry.lines.setdefault(what, row)
    if first is not row:
        raise row.error(
            f"{entry.man.name}'s {what} is also at {first.source}, line {first.line}. Delete one, "
            "or if these are two teams, name each file after its own."
        )


def _rates(row: Row, *columns: str) -> dict[str, Fraction | int]:
    return {each: rate for each in columns if (rate := row.decimal(each)) is not None}


def _read_batting(record: Record, row: Row) -> None:
    record.batting = checked_batting(row, row.counts(_BATTING) | _rates(row, "OPS", "Clutch"))
    record.games = listed_games(row, row.count("G") or trips(record.batting) // 4 + 1)


def _read_fielding(entry: _Entry, row: Row) -> None:
    """The table has a row for each of a player's positions, or one row for them all."""
    line: Line = row.counts(_FIELDING) | _rates(row, "Fld%", "Rtot", "Rtot/yr")
    if outs := row.outs("Inn"):
        line = {**line, "outs": outs}
    record, positions = entry.record, listed_positions(row)
    if not row.text("Pos"):
        positions = list(record.games)
    if fielded := [position for position in positions if position != DH]:
        _claim(entry, f"fielding at {fielded[0]}", row)
        record.fielding[fielded[0]] = line
        if row.text("Pos") and len(positions) == 1 and "G" in line:
            record.games[fielded[0]] = int(line["G"])
        for position in fielded:
            record.games.setdefault(position, 1)


def _finished(club: Club, entries: Sequence[_Entry], notes: list[Note]) -> Club:
    records = [entry.record for entry in entries]
    starts = int(sum(add(record.pitching, "GS") for record in records))
    turns = sum(trips(record.batting) for record in records)
    if not turns:
        notes.append(Note("no batting", subject=club.name))
    if not any(record.pitching for record in records):
        notes.append(Note("no pitching", subject=club.name))
    games = min(starts or turns // 38 or FULL_SEASON, FULL_SEASON)  # about 38 trips to a game
    regular_dh = any(4 * record.games.get(DH, 0) > games for record in records)
    return replace(club, games=games, designated_hitter=regular_dh)


def _men(teams: dict[Club, list[_Entry]], notes: list[Note]) -> list[Man]:
    """A player on two teams in one year is one player. In two different years, he is two."""
    players: dict[str, Man] = {}
    for team, entries in teams.items():
        for entry in entries:
            if not (entry.record.games or entry.record.pitching):
                notes.append(Note("no position", team.name, entry.man.name))
                continue
            who = f"{key(entry.man.name)} {entry.man.age} {entry.id} {team.year or team.id}"
            players.setdefault(who, replace(entry.man, key=who)).stints[team.id] = entry.record
    return list(players.values())
