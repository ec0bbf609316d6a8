"""A season of the Lahman database, from its folder of CSV files."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from config.errors import CommishError
from engine.imports.notes import Note
from engine.imports.records import Line, Man, Record, Season, add, combined, trips
from engine.imports.tables import by_figure, real_tables
from engine.imports.teams import Club
from engine.model.league import FULL_SEASON
from engine.model.players import Traits
from engine.model.positions import DH, FIELDERS
from sheets.fields.words import slug
from sheets.imports.checks import checked_age, checked_batting, checked_pitching
from sheets.imports.rows import Row
from sheets.imports.tables import Layout, Table, read_table

_WHO = ("playerID", "yearID", "teamID")
_BATTING = ("AB", "H", "2B", "3B", "HR", "BB", "RBI", "SB", "HBP", "SH", "SF")
_PITCHING = ("G", "GS", "H", "BB", "HR", "SV", "GF")
_FIELDING = ("G", "PO", "A", "E", "SB", "CS")
_POSITIONS = (*FIELDERS, "OF", DH)
_APPEARANCES = {f"G_{position.lower()}": position for position in _POSITIONS}
_OUTFIELD = ("LF", "CF", "RF")
_DIVISIONS = {"E": "East", "C": "Central", "W": "West"}
_TRIPS_A_GAME = 5  # at most
_PITCHERS_BAT = Fraction(1, 40)  # they take more of the at-bats than this, unless there is a DH

_LAYOUTS = (
    Layout("Teams", ("yearID", "teamID", "name"), ("lgID", "divID", "G", "park", "BPF")),
    Layout(
        "People",
        ("playerID", "nameFirst", "nameLast"),
        ("birthYear", "birthMonth", "bats", "throws"),
    ),
    Layout(
        "Batting",
        (*_WHO, *_BATTING[:6]),
        (*_BATTING[6:], "stint"),
        {"2B": ("X2B", "H2B", "doubles"), "3B": ("X3B", "H3B", "triples")},
    ),
    Layout("Pitching", (*_WHO, "IPouts", *_PITCHING[:4]), (*_PITCHING[4:], "stint")),
    Layout("Fielding", (*_WHO, "POS", "G"), (*_FIELDING[1:], "stint")),
    Layout("Appearances", _WHO, tuple(_APPEARANCES)),
    Layout("Managers", (*_WHO, "G")),
)
_NEEDED = ("Teams", "People", "Batting", "Pitching")


def read_lahman(folder: Path, year: int, leagues: Sequence[str] = ()) -> Season:
    """Every team of that year, or those of these `leagues`, such as AL."""
    files = _Files(folder, year)
    teams = _teams(files, leagues)
    stints = _stints(files, teams)
    managers = _managers(files)
    people = files.people({*stints, *managers.values()})
    notes = files.notes
    played = {each for his in stints.values() for record in his.values() for each in record.games}
    if played <= {DH}:
        raise CommishError(
            f"{folder} needs a Fielding.csv or an Appearances.csv with {year}, to tell positions."
        )
    if "OF" in played:
        notes.append(Note("no outfield split"))
    notes += [Note("no name", subject=key) for key in sorted(stints.keys() - people.keys())]

    players = [_man(key, people.get(key), year, his) for key, his in stints.items()]
    lists_dh = "Appearances" in files.tables and "G_dh" in files.tables["Appearances"].frame
    clubs = []
    for key, row in sorted(teams.items()):
        records = [his[key] for his in stints.values() if key in his]
        manager = people.get(managers.get(key, ""))
        team = _club(key, row, year, list(teams.values()))
        dh = _uses_dh(records, team.games, lists_dh)
        clubs.append(replace(team, designated_hitter=dh, manager=_name(manager) if manager else ""))
    longest = max(team.games for team in clubs)
    notes += [Note("few games", subject=team.name) for team in clubs if team.games < longest / 4]
    name = " ".join((str(year), *(each.upper() for each in leagues), "Replay League"))
    return Season(name=name, year=year, clubs=clubs, men=players, notes=notes)


class _Files:
    def __init__(self, folder: Path, year: int) -> None:
        if not folder.is_dir():
            raise CommishError(f"{folder} is not a folder. Give the one that holds Teams.csv.")
        found = sorted(folder.rglob("*.[cC][sS][vV]"), key=lambda path: -len(path.parts))
        paths = {path.stem.casefold(): path for path in found}  # the least nested wins
        if "master" in paths:  # its name until 2017
            paths.setdefault("people", paths["master"])
        if lacking := [f"{name}.csv" for name in _NEEDED if name.casefold() not in paths]:
            raise CommishError(
                f"{folder} has no {' or '.join(lacking)}. Unzip the CSV version of the Lahman "
                "database, and give its folder."
            )
        self.year = year
        self.tables = {
            layout.name: read_table(paths[layout.name.casefold()], [layout])
            for layout in _LAYOUTS
            if layout.name.casefold() in paths
        }
        self.notes = [note for table in self.tables.values() for note in table.notes]

    def rows(self, name: str) -> Iterator[Row]:
        """The year's rows. A file that is not there has none."""
        if table := self.tables.get(name):
            spellings = [text for text, year in _years(table).items() if year == self.year]
            if not spellings and name in _NEEDED:
                years = sorted(set(_years(table).values()))
                listed = (
                    ", ".join(map(str, years)) if len(years) < 9 else f"{years[0]} to {years[-1]}"
                )
                raise CommishError(
                    f"{table.source} has nothing for {self.year}. It has: {listed or 'no rows'}."
                )
            yield from table.rows(table.frame["yearID"].isin(spellings))

    def people(self, keys: set[str]) -> dict[str, Row]:
        table = self.tables["People"]
        wanted = table.frame["playerID"].str.strip().str.lower().isin(keys)
        return {_player(row): row for row in table.rows(wanted)}


def _years(table: Table) -> dict[str, int]:
    """Each way that a year is written in the table. Any that is not a year is an error."""
    years = {}
    for line, text in table.frame["yearID"].drop_duplicates().items():
        row = Row(table.source, int(str(line)), {"yearID": text})
        if not (year := row.count("yearID")):
            raise row.error("yearID is empty. Fill it in, or delete the line.")
        years[text] = year
    return years


def _player(row: Row) -> str:
    return row.required("playerID").lower()


def _team(row: Row) -> str:
    return slug(row.required("teamID"))


def _league(row: Row) -> str:
    # Not `text`, which would take the National Association's NA for a blank.
    return row.cells.get("lgID", "").strip().upper()


def _teams(files: _Files, leagues: Sequence[str]) -> dict[str, Row]:
    rows = list(files.rows("Teams"))
    held, wanted = {_league(row) for row in rows}, {each.upper() for each in leagues}
    if unknown := wanted - held:
        raise CommishError(
            f"There is no league {min(unknown)} in {files.year}. Use: {', '.join(sorted(held))}."
        )
    teams: dict[str, Row] = {}
    for row in sorted(rows, key=lambda row: -(row.count("G") or 0)):
        # A team that changed leagues in the summer is one team, where it played most.
        if not wanted or _league(row) in wanted:
            teams.setdefault(_team(row), row)
    return teams


def _club(key: str, row: Row, year: int, everyone: Sequence[Row]) -> Club:
    name, division = row.required("name"), _division(row)
    namesakes = [other for other in everyone if other.text("name") == name]
    if len(namesakes) > 1:
        one_each = len({_league(other) for other in namesakes}) == len(namesakes)
        name = f"{name} {_league(row) if one_each else key.upper()}"
    factor = row.decimal("BPF") or Fraction(100)
    return Club(
        id=key,
        name=name,
        division=division if any(_division(other) != division for other in everyone) else "",
        ballpark=row.text("park"),
        ballpark_quality=by_figure(real_tables().house.park_factor, factor),
        year=year,
        games=row.count("G") or FULL_SEASON,
    )


def _division(row: Row) -> str:
    division = row.text("divID").upper()
    return f"{_league(row)} {_DIVISIONS.get(division, division)}".strip()


def _stints(files: _Files, teams: dict[str, Row]) -> dict[str, dict[str, Record]]:
    """Each player's record with each team, however many times he joined it."""
    known = {_team(row) for row in files.rows("Teams")}
    parts: dict[tuple[str, str], list[Record]] = defaultdict(list)
    readers = {"Batting": _batting, "Pitching": _pitching, "Fielding": _fielding}
    for name, read in readers.items():
        seen: dict[tuple[str, ...], int] = {}
        for row in files.rows(name):
            if _team(row) not in known:
                raise row.error(f"Teams.csv has no team {row.text('teamID')} in {files.year}.")
            first = seen.setdefault(tuple(row.cells.values()), row.line)
            if first != row.line and "stint" in row.cells:
                raise row.error(f"this repeats line {first}. Delete one of them.")
            parts[_player(row), _team(row)].append(read(row))
    appearances = {(_player(row), _team(row)): row for row in files.rows("Appearances")}
    stints: dict[str, dict[str, Record]] = defaultdict(dict)
    for (player, team), records in parts.items():
        if team in teams:
            record = stints[player][team] = combined(records)
            record.games = _games(record, appearances.get((player, team)))
    return stints


def _batting(row: Row) -> Record:
    return Record(batting=checked_batting(row, row.counts(_BATTING)))


def _pitching(row: Row) -> Record:
    line = checked_pitching(row, row.counts(_PITCHING), row.count("IPouts"))
    return Record(pitching=line)


def _fielding(row: Row) -> Record:
    position = row.required("POS").upper()
    if position in ("P", "PH", "PR"):
        return Record()
    if position not in _POSITIONS:
        raise row.error(f"POS is {position[:40]!r}. Use one of P, {', '.join(_POSITIONS)}.")
    return Record(fielding={position: row.counts(_FIELDING)})


def _games(record: Record, appearances: Row | None) -> dict[str, int]:
    lines: dict[str, Line] = record.fielding
    games = {position: int(add(line, "G")) for position, line in lines.items()}
    if appearances:
        counts = appearances.counts(_APPEARANCES)
        games |= {_APPEARANCES[column]: int(count) for column, count in counts.items() if count}
    elif DH not in games and not record.pitches:
        # A player who never took the field may be in neither file, but his at-bats tell.
        games[DH] = max(trips(record.batting) // _TRIPS_A_GAME - sum(games.values()), 0)
    # Some releases list the outfield both whole and by field.
    if any(games.get(field) for field in _OUTFIELD):
        games.pop("OF", None)
    record.fielding = {
        position: line
        for position, line in lines.items()
        if position != DH and not (position in _OUTFIELD and "OF" in lines)
    }
    return {position: count for position, count in games.items() if count}


def _uses_dh(records: Sequence[Record], games: int, lists_dh: bool) -> bool:
    if lists_dh:
        return 2 * sum(record.games.get(DH, 0) for record in records) > games
    at_bats: Counter[bool] = Counter()
    for record in records:
        at_bats[record.pitches] += int(add(record.batting, "AB"))
    return True in at_bats and at_bats[True] < at_bats.total() * _PITCHERS_BAT


def _managers(files: _Files) -> dict[str, str]:
    """For each team, the player who managed most of its games."""
    rows = sorted(files.rows("Managers"), key=lambda row: (row.count("G") or 0, _player(row)))
    return {_team(row): _player(row) for row in rows}


def _name(person: Row) -> str:
    return f"{person.text('nameFirst')} {person.text('nameLast')}".strip() or _player(person)


def _man(key: str, person: Row | None, year: int, stints: dict[str, Record]) -> Man:
    if person is None:
        return Man(key=key, name=key, stints=stints)
    born, month = person.count("birthYear"), person.count("birthMonth") or 1
    age = year - born - (month > 6) if born else None  # on June 30, as baseball counts it
    traits = Traits(bats=person.bats("bats"), throws=person.throws("throws"))
    return Man(
        key=key, name=_name(person), age=checked_age(person, age), traits=traits, stints=stints
    )
