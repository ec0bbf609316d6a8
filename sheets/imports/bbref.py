"""Read Baseball-Reference's team tables, as saved from its "Get table as CSV"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from fractions import Fraction
from pathlib import Path
from typing import Literal

from config.errors import CommishError
from engine.imports.notes import ImportNote
from engine.imports.season_stats import (
    PlayerStats,
    RealPlayer,
    RealSeason,
    StatLine,
    plate_appearances,
    stat_total,
)
from engine.imports.teams import SourceTeam
from engine.model.league import FULL_SEASON
from engine.model.positions import DH
from engine.model.teams import WinLossRecord
from sheets.fields.words import match_key, slug
from sheets.imports.positions import listed_games, listed_positions
from sheets.imports.rows import SourceRow
from sheets.imports.tables import SUFFIXES, NoTableError, SourceTable, TableSpec, read_table
from sheets.imports.validation import validate_age, validate_batting, validate_pitching

_BATTING = (
    "PA",
    "AB",
    "H",
    "2B",
    "3B",
    "HR",
    "BB",
    "RBI",
    "SB",
    "HBP",
    "SH",
    "SF",
    "G",
    "SO",
    "CS",
    "R",
)
_PITCHING = ("G", "GS", "H", "BB", "HR", "SV", "GF", "CG", "BF", "HBP", "SO", "ER", "W", "L", "SHO")
_FIELDING = ("G", "PO", "A", "E", "SB", "CS")
_COMMON_COLUMNS = ("Age", "Team", "Id", "Pos", "G")
_SPELLINGS = {
    "Name": ("Player",),
    "Team": ("Tm",),
    "Id": ("Name-additional", "Player-additional", "-9999"),
    "Pos": ("Pos Summary", "Position"),
}


def _spec(name: str, required: Sequence[str], optional: Sequence[str] = ()) -> TableSpec:
    return TableSpec(
        name, ("Name", *required), (*_COMMON_COLUMNS, *optional), _SPELLINGS, joined=("Pos",)
    )


# Where a table would do for two, the earlier is meant.
_SPECS = (
    _spec("batting", ("Pos", "AB", "H", "2B", "3B", "HR", "BB"), (*_BATTING, "OPS", "Clutch")),
    _spec("batting", ("Pos", "PA", "HR", "OPS"), (*_BATTING, "Clutch")),
    _spec("pitching", ("G", "GS", "IP", "H", "BB"), (*_PITCHING, "WHIP")),
    _spec("pitching", ("G", "GS", "IP", "WHIP"), _PITCHING),
    *(
        _spec("fielding", (column,), (*_FIELDING, "Inn", "Fld%", "Rtot", "Rtot/yr"))
        for column in ("Fld%", "PO", "Rtot/yr")
    ),
    _spec("win probability", ("Clutch",), ("IP",)),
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
class _PlayerEntry:
    """One player on one team, put together from its tables."""

    player: RealPlayer
    id: str  # Baseball-Reference's, if the table has it
    stats: PlayerStats = field(default_factory=PlayerStats)
    rows_read: dict[str, SourceRow] = field(default_factory=dict)  # by the kind of table

    def is_same_player(self, other: "_PlayerEntry") -> bool:
        if self.id and other.id:
            return self.id == other.id
        ages = {self.player.age, other.player.age} - {None}
        return match_key(self.player.name) == match_key(other.player.name) and len(ages) < 2


def read_bbref(
    paths: Sequence[Path], year: int | None = None, league_hr9: Fraction | None = None
) -> RealSeason:
    """Read a season from these files and folders of tables.

    A table's team is in its Team column, or else in its file's name or its folder's.
    """
    entries: dict[SourceTeam, list[_PlayerEntry]] = {}
    notes: list[ImportNote] = []
    order = [spec.name for spec in _SPECS]
    tables = sorted(_find_tables(paths, notes), key=lambda found: order.index(found[1].spec.name))
    for path, table in tables:
        notes += table.notes
        for row in filter(_is_player_row, table.rows()):
            team = _team_of(path, row, year)
            team = next((each for each in entries if each.id == team.id), team)
            _read_row(table.spec.name, row, entries.setdefault(team, []))
    if not entries:
        raise CommishError(f"There are no players in {', '.join(map(str, paths))}.")
    teams = [
        _complete_team(team, entries[team], notes)
        for team in sorted(entries, key=lambda team: team.id)
    ]
    if not (year := year or max(team.year for team in teams)):
        year = datetime.now(UTC).year
        notes.append(ImportNote("no year", subject=str(year)))
    return RealSeason(
        name="Replay League",
        year=year,
        teams=[replace(team, year=team.year or year) for team in teams],
        players=_merge_players(entries, notes),
        league_hr9=league_hr9,
        notes=notes,
    )


def _find_tables(
    paths: Sequence[Path], notes: list[ImportNote]
) -> Iterator[tuple[Path, SourceTable]]:
    """Yield each table with its file, and note the files that are skipped.

    A folder may hold other things, but a file that was named, or looks like a table, must be
    readable.
    """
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
                yield path, read_table(path, _SPECS)
                continue
        except NoTableError:
            if expected:
                raise
        notes.append(ImportNote("skipped file", subject=str(path)))


def _is_player_row(row: SourceRow) -> bool:
    summary = _TOTALS.search(row.text("Name")) or row.text("Id") == "-9999"
    return not (summary or _ALL_TEAMS.fullmatch(row.text("Team")))


def _team_of(path: Path, row: SourceRow, year: int | None) -> SourceTeam:
    path = path.absolute()
    label = _team_words(path.stem) or _team_words(path.parent.name)
    dated = _YEAR.search(label) or _YEAR.search(path.parent.name)
    name = row.required("Team") if "Team" in row.cells else _YEAR.sub("", label).strip()
    name = name or _team_words(path.parent.name)
    if dated:
        name = f"{dated[0]} {name}"
    name = " ".join(name.split())
    if not slug(name):
        raise CommishError(f"Name {path.name} after its team, such as 1984 Padres batting.csv.")
    return SourceTeam(id=slug(name), name=name, year=int(dated[0]) if dated else (year or 0))


def _team_words(stem: str) -> str:
    """Return a file's or folder's name without the words that only say what table it holds."""
    spaced = re.sub(r"[-_.]|(?<=\d)(?=[^\W\d])|(?<=[^\W\d])(?=\d)", " ", stem)
    return " ".join(_TABLE_WORDS.sub(" ", spaced).split())


def _read_row(kind: str, row: SourceRow, entries: list[_PlayerEntry]) -> None:
    """Add a row of this kind of table to its player's entry, starting one if he is new."""
    written = row.required("Name")
    if not (name := " ".join(_MARKS.sub(" ", written).split())):
        raise row.error("Name has no name in it.")
    player = RealPlayer(key="", name=name, age=validate_age(row, row.count("Age")))
    new = _PlayerEntry(player, row.text("Id") or written.partition("\\")[2])
    entry = next((each for each in entries if each.is_same_player(new)), new)
    if entry is new:
        if kind not in ("batting", "pitching"):
            return  # nothing else is known of him, so he could not be graded
        entries.append(new)
    hand = _hand(written)
    if kind == "batting":
        _mark_as_read(entry, kind, row)
        _read_batting(entry.stats, row)
        entry.player.traits = replace(entry.player.traits, bats="S" if "#" in written else hand)
    elif kind == "pitching":
        _mark_as_read(entry, kind, row)
        line = row.counts(_PITCHING) | _rates(row, "WHIP")
        entry.stats.pitching = validate_pitching(row, line, row.outs("IP"))
        entry.player.traits = replace(entry.player.traits, throws=hand)
    elif kind == "fielding":
        _read_fielding(entry, row)
    elif "IP" not in row.cells:  # pitchers have a Clutch table too
        _mark_as_read(entry, kind, row)
        entry.stats.batting = {**entry.stats.batting, **_rates(row, "Clutch")}


def _hand(written_name: str) -> Literal["L", "R"] | None:
    """Return the hand that a name's mark stands for: * is left, and ? is unknown."""
    if "?" in written_name:
        return None
    return "L" if "*" in written_name else "R"


def _mark_as_read(entry: _PlayerEntry, what: str, row: SourceRow) -> None:
    """Remember where this part of a player's statistics was read, and refuse a second one."""
    first = entry.rows_read.setdefault(what, row)
    if first is not row:
        raise row.error(
            f"{entry.player.name}'s {what} is also at {first.source}, line {first.line}. "
            "Delete one, or if these are two teams, name each file after its own."
        )


def _rates(row: SourceRow, *columns: str) -> dict[str, Fraction | int]:
    return {each: rate for each in columns if (rate := row.decimal(each)) is not None}


def _read_batting(stats: PlayerStats, row: SourceRow) -> None:
    stats.batting = validate_batting(row, row.counts(_BATTING) | _rates(row, "OPS", "Clutch"))
    stats.games = listed_games(row, row.count("G") or plate_appearances(stats.batting) // 4 + 1)


def _read_fielding(entry: _PlayerEntry, row: SourceRow) -> None:
    """Read a fielding row, which is for one of a player's positions or for them all."""
    line: StatLine = row.counts(_FIELDING) | _rates(row, "Fld%", "Rtot", "Rtot/yr")
    if outs := row.outs("Inn"):
        line = {**line, "outs": outs}
    stats, positions = entry.stats, listed_positions(row)
    if not row.text("Pos"):
        positions = list(stats.games)
    if fielded := [position for position in positions if position != DH]:
        _mark_as_read(entry, f"fielding at {fielded[0]}", row)
        stats.fielding[fielded[0]] = line
        if row.text("Pos") and len(positions) == 1 and "G" in line:
            stats.games[fielded[0]] = int(line["G"])
        for position in fielded:
            stats.games.setdefault(position, 1)


def _complete_team(
    team: SourceTeam, entries: Sequence[_PlayerEntry], notes: list[ImportNote]
) -> SourceTeam:
    """Return the team with its games, record and use of a DH, as its statistics suggest."""
    all_stats = [entry.stats for entry in entries]
    starts = int(sum(stat_total(stats.pitching, "GS") for stats in all_stats))
    appearances = sum(plate_appearances(stats.batting) for stats in all_stats)
    if not appearances:
        notes.append(ImportNote("no batting", subject=team.name))
    if not any(stats.pitching for stats in all_stats):
        notes.append(ImportNote("no pitching", subject=team.name))
    games = min(starts or appearances // 38 or FULL_SEASON, FULL_SEASON)  # about 38 PA to a game
    regular_dh = any(4 * stats.games.get(DH, 0) > games for stats in all_stats)
    wins, losses = (sum(stat_total(each.pitching, name) for each in all_stats) for name in "WL")
    record = WinLossRecord(int(wins), int(losses))
    return replace(team, games=games, designated_hitter=regular_dh, record=record)


def _merge_players(
    teams: dict[SourceTeam, list[_PlayerEntry]], notes: list[ImportNote]
) -> list[RealPlayer]:
    """Return the players. One who is on two teams in one year is one, and in two years is two."""
    players: dict[str, RealPlayer] = {}
    for team, entries in teams.items():
        for entry in entries:
            if not (entry.stats.games or entry.stats.pitching):
                notes.append(ImportNote("no position", team.name, entry.player.name))
                continue
            name = match_key(entry.player.name)
            player_key = f"{name} {entry.player.age} {entry.id} {team.year or team.id}"
            players.setdefault(player_key, replace(entry.player, key=player_key)).stints[
                team.id
            ] = entry.stats
    return list(players.values())
