"""Read a season of the Lahman database from its folder of CSV files."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from config.errors import CommishError
from engine.imports.notes import ImportNote
from engine.imports.season_stats import (
    PlayerStats,
    RealPlayer,
    RealSeason,
    StatLine,
    combine_stats,
    plate_appearances,
    stat_total,
)
from engine.imports.tables import look_up_by_stat, real_tables
from engine.imports.teams import SourceTeam
from engine.model.league import FULL_SEASON
from engine.model.players import Traits
from engine.model.positions import DH, FIELDERS
from engine.model.teams import WinLossRecord
from sheets.fields.words import slug
from sheets.imports.rows import SourceRow
from sheets.imports.tables import SourceTable, TableSpec, read_table
from sheets.imports.validation import validate_age, validate_batting, validate_pitching

_KEY_COLUMNS = ("playerID", "yearID", "teamID")
_BATTING = ("AB", "H", "2B", "3B", "HR", "BB", "RBI", "SB", "HBP", "SH", "SF", "G", "SO", "CS", "R")
_PITCHING = ("G", "GS", "H", "BB", "HR", "SV", "GF", "CG", "BF", "HBP", "SO", "ER", "R", "W", "SHO")
_FIELDING = ("G", "PO", "A", "E", "SB", "CS")
_POSITIONS = (*FIELDERS, "OF", DH)
_APPEARANCES = {f"G_{position.lower()}": position for position in _POSITIONS}
_OUTFIELD = ("LF", "CF", "RF")
_DIVISIONS = {"E": "East", "C": "Central", "W": "West"}
_MOST_PA_PER_GAME = 5
_PITCHERS_SHARE = Fraction(1, 40)  # of at-bats; they take more unless there is a DH

_SPECS = (
    TableSpec(
        "Teams", ("yearID", "teamID", "name"), ("lgID", "divID", "G", "W", "L", "park", "BPF")
    ),
    TableSpec(
        "People",
        ("playerID", "nameFirst", "nameLast"),
        ("birthYear", "birthMonth", "bats", "throws"),
    ),
    TableSpec(
        "Batting",
        (*_KEY_COLUMNS, *_BATTING[:6]),
        (*_BATTING[6:], "stint"),
        {"2B": ("X2B", "H2B", "doubles"), "3B": ("X3B", "H3B", "triples")},
    ),
    TableSpec(
        "Pitching",
        (*_KEY_COLUMNS, "IPouts", *_PITCHING[:4]),
        (*_PITCHING[4:], "stint"),
        {"BF": ("BFP",)},
    ),
    TableSpec("Fielding", (*_KEY_COLUMNS, "POS", "G"), (*_FIELDING[1:], "stint")),
    TableSpec("Appearances", _KEY_COLUMNS, tuple(_APPEARANCES)),
    TableSpec("Managers", (*_KEY_COLUMNS, "G")),
)
_REQUIRED_FILES = ("Teams", "People", "Batting", "Pitching")


def read_lahman(folder: Path, year: int, leagues: Sequence[str] = ()) -> RealSeason:
    """Read every team of that year, or only those of these `leagues`, such as AL."""
    files = _LahmanFolder(folder, year)
    team_rows = _team_rows(files, leagues)
    stints = _read_stints(files, team_rows)
    managers = _read_managers(files)
    people = files.people({*stints, *managers.values()})
    notes = files.notes
    played = {
        each for by_team in stints.values() for stats in by_team.values() for each in stats.games
    }
    if played <= {DH}:
        raise CommishError(
            f"{folder} needs a Fielding.csv or an Appearances.csv with {year}, to tell positions."
        )
    if "OF" in played:
        notes.append(ImportNote("no outfield split"))
    notes += [ImportNote("no name", subject=key) for key in sorted(stints.keys() - people.keys())]

    players = [_read_player(key, people.get(key), year, by_team) for key, by_team in stints.items()]
    lists_dh = "Appearances" in files.tables and "G_dh" in files.tables["Appearances"].frame
    teams = []
    for key, row in sorted(team_rows.items()):
        all_stats = [by_team[key] for by_team in stints.values() if key in by_team]
        manager = people.get(managers.get(key, ""))
        team = _read_team(key, row, year, list(team_rows.values()))
        dh = _uses_dh(all_stats, team.games, lists_dh)
        teams.append(replace(team, designated_hitter=dh, manager=_name(manager) if manager else ""))
    longest = max(team.games for team in teams)
    notes += [
        ImportNote("few games", subject=team.name) for team in teams if team.games < longest / 4
    ]
    name = " ".join((str(year), *(each.upper() for each in leagues), "Replay League"))
    return RealSeason(name=name, year=year, teams=teams, players=players, notes=notes)


class _LahmanFolder:
    """The database's tables, from which one year is read."""

    def __init__(self, folder: Path, year: int) -> None:
        if not folder.is_dir():
            raise CommishError(f"{folder} is not a folder. Give the one that holds Teams.csv.")
        found = sorted(folder.rglob("*.[cC][sS][vV]"), key=lambda path: -len(path.parts))
        paths = {path.stem.casefold(): path for path in found}  # the least nested wins
        if "master" in paths:  # its name until 2017
            paths.setdefault("people", paths["master"])
        if lacking := [f"{name}.csv" for name in _REQUIRED_FILES if name.casefold() not in paths]:
            raise CommishError(
                f"{folder} has no {' or '.join(lacking)}. Unzip the CSV version of the Lahman "
                "database, and give its folder."
            )
        self.year = year
        self.tables = {
            spec.name: read_table(paths[spec.name.casefold()], [spec])
            for spec in _SPECS
            if spec.name.casefold() in paths
        }
        self.notes = [note for table in self.tables.values() for note in table.notes]

    def rows(self, name: str) -> Iterator[SourceRow]:
        """Yield a table's rows for the year. An optional file that is missing has none."""
        if table := self.tables.get(name):
            spellings = [text for text, year in _years(table).items() if year == self.year]
            if not spellings and name in _REQUIRED_FILES:
                years = sorted(set(_years(table).values()))
                listed = (
                    ", ".join(map(str, years)) if len(years) < 9 else f"{years[0]} to {years[-1]}"
                )
                raise CommishError(
                    f"{table.source} has nothing for {self.year}. It has: {listed or 'no rows'}."
                )
            yield from table.rows(table.frame["yearID"].isin(spellings))

    def people(self, keys: set[str]) -> dict[str, SourceRow]:
        """Return the People rows of these players, by id."""
        table = self.tables["People"]
        wanted = table.frame["playerID"].str.strip().str.lower().isin(keys)
        return {_player_id(row): row for row in table.rows(wanted)}


def _years(table: SourceTable) -> dict[str, int]:
    """Return each way that a year is written in the table, with the year that it means."""
    years = {}
    for line, text in table.frame["yearID"].drop_duplicates().items():
        row = SourceRow(table.source, int(str(line)), {"yearID": text})
        if not (year := row.count("yearID")):
            raise row.error("yearID is empty. Fill it in, or delete the line.")
        years[text] = year
    return years


def _player_id(row: SourceRow) -> str:
    return row.required("playerID").lower()


def _team_id(row: SourceRow) -> str:
    return slug(row.required("teamID"))


def _league_id(row: SourceRow) -> str:
    # Not `text`, which would take the National Association's NA for a blank.
    return row.cells.get("lgID", "").strip().upper()


def _team_rows(files: _LahmanFolder, leagues: Sequence[str]) -> dict[str, SourceRow]:
    """Return the Teams row of each team in these leagues, or in all if none is named."""
    rows = list(files.rows("Teams"))
    known, wanted = {_league_id(row) for row in rows}, {each.upper() for each in leagues}
    if unknown := wanted - known:
        raise CommishError(
            f"There is no league {min(unknown)} in {files.year}. Use: {', '.join(sorted(known))}."
        )
    teams: dict[str, SourceRow] = {}
    for row in sorted(rows, key=lambda row: -(row.count("G") or 0)):
        # A team that changed leagues in the summer is one team, where it played most.
        if not wanted or _league_id(row) in wanted:
            teams.setdefault(_team_id(row), row)
    return teams


def _read_team(key: str, row: SourceRow, year: int, all_rows: Sequence[SourceRow]) -> SourceTeam:
    name, division = row.required("name"), _division(row)
    namesakes = [other for other in all_rows if other.text("name") == name]
    if len(namesakes) > 1:
        leagues_differ = len({_league_id(other) for other in namesakes}) == len(namesakes)
        name = f"{name} {_league_id(row) if leagues_differ else key.upper()}"
    factor = row.decimal("BPF") or Fraction(100)
    return SourceTeam(
        id=key,
        name=name,
        league=_league_id(row),
        division=division if any(_division(other) != division for other in all_rows) else "",
        ballpark=row.text("park"),
        ballpark_quality=look_up_by_stat(real_tables().house.park_factor, factor),
        year=year,
        games=row.count("G") or FULL_SEASON,
        record=WinLossRecord(row.count("W") or 0, row.count("L") or 0),
    )


def _division(row: SourceRow) -> str:
    division = row.text("divID").upper()
    return f"{_league_id(row)} {_DIVISIONS.get(division, division)}".strip()


def _read_stints(
    files: _LahmanFolder, teams: dict[str, SourceRow]
) -> dict[str, dict[str, PlayerStats]]:
    """Return each player's statistics with each team, however many times he joined it."""
    known = {_team_id(row) for row in files.rows("Teams")}
    parts: dict[tuple[str, str], list[PlayerStats]] = defaultdict(list)
    readers = {"Batting": _read_batting, "Pitching": _read_pitching, "Fielding": _read_fielding}
    for name, read in readers.items():
        seen: dict[tuple[str, ...], int] = {}
        for row in files.rows(name):
            if _team_id(row) not in known:
                raise row.error(f"Teams.csv has no team {row.text('teamID')} in {files.year}.")
            first = seen.setdefault(tuple(row.cells.values()), row.line)
            if first != row.line and "stint" in row.cells:
                raise row.error(f"this repeats line {first}. Delete one of them.")
            parts[_player_id(row), _team_id(row)].append(read(row))
    appearances = {(_player_id(row), _team_id(row)): row for row in files.rows("Appearances")}
    stints: dict[str, dict[str, PlayerStats]] = defaultdict(dict)
    for (player, team), all_stats in parts.items():
        if team in teams:
            stats = stints[player][team] = combine_stats(all_stats)
            stats.games = _games_by_position(stats, appearances.get((player, team)))
    return stints


def _read_batting(row: SourceRow) -> PlayerStats:
    return PlayerStats(batting=validate_batting(row, row.counts(_BATTING)))


def _read_pitching(row: SourceRow) -> PlayerStats:
    line = validate_pitching(row, row.counts(_PITCHING), row.count("IPouts"))
    return PlayerStats(pitching=line)


def _read_fielding(row: SourceRow) -> PlayerStats:
    position = row.required("POS").upper()
    if position in ("P", "PH", "PR"):
        return PlayerStats()
    if position not in _POSITIONS:
        raise row.error(f"POS is {position[:40]!r}. Use one of P, {', '.join(_POSITIONS)}.")
    return PlayerStats(fielding={position: row.counts(_FIELDING)})


def _games_by_position(stats: PlayerStats, appearances: SourceRow | None) -> dict[str, int]:
    """Return a player's games at each position, and drop the fielding lines that count twice."""
    lines: dict[str, StatLine] = stats.fielding
    games = {position: int(stat_total(line, "G")) for position, line in lines.items()}
    if appearances:
        counts = appearances.counts(_APPEARANCES)
        games |= {_APPEARANCES[column]: int(count) for column, count in counts.items() if count}
    elif DH not in games and not stats.is_pitcher:
        # A player who never took the field may be in neither file, but his at-bats tell.
        games[DH] = max(
            plate_appearances(stats.batting) // _MOST_PA_PER_GAME - sum(games.values()), 0
        )
    # Some releases list the outfield both whole and by field.
    if any(games.get(field) for field in _OUTFIELD):
        games.pop("OF", None)
    stats.fielding = {
        position: line
        for position, line in lines.items()
        if position != DH and not (position in _OUTFIELD and "OF" in lines)
    }
    return {position: count for position, count in games.items() if count}


def _uses_dh(all_stats: Sequence[PlayerStats], games: int, lists_dh: bool) -> bool:
    """Return whether a team batted a DH: by games there, or else by how little its pitchers hit."""
    if lists_dh:
        return 2 * sum(stats.games.get(DH, 0) for stats in all_stats) > games
    pitchers = [stats for stats in all_stats if stats.is_pitcher]
    return bool(pitchers) and _at_bats(pitchers) < _at_bats(all_stats) * _PITCHERS_SHARE


def _at_bats(all_stats: Sequence[PlayerStats]) -> int:
    return sum(int(stat_total(stats.batting, "AB")) for stats in all_stats)


def _read_managers(files: _LahmanFolder) -> dict[str, str]:
    """Return the id of the person who managed most of each team's games."""
    rows = sorted(files.rows("Managers"), key=lambda row: (row.count("G") or 0, _player_id(row)))
    return {_team_id(row): _player_id(row) for row in rows}


def _name(person: SourceRow) -> str:
    return f"{person.text('nameFirst')} {person.text('nameLast')}".strip() or _player_id(person)


def _read_player(
    key: str, person: SourceRow | None, year: int, stints: dict[str, PlayerStats]
) -> RealPlayer:
    if person is None:
        return RealPlayer(key=key, name=key, stints=stints)
    born, month = person.count("birthYear"), person.count("birthMonth") or 1
    last_birthday = year if month <= 6 else year - 1  # as of June 30, as baseball counts it
    age = last_birthday - born if born else None
    traits = Traits(bats=person.bats("bats"), throws=person.throws("throws"))
    return RealPlayer(
        key=key, name=_name(person), age=validate_age(person, age), traits=traits, stints=stints
    )
