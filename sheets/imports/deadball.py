"""Read the rosters in a Deadball league's own sheet."""

import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple

from config.errors import CommishError
from engine.imports.deadball import DeadballPlayer, DeadballRosters
from engine.imports.notes import ImportNote
from engine.imports.teams import SourceTeam
from engine.model.deadball_ratings import DeadballRatings
from engine.model.players import Traits
from engine.model.positions import DH, PITCHER_ROLES
from sheets.fields import deadball, teams
from sheets.fields.deadball import AGE, DIE, HANDS, NAME, ON_BASE, POSITION, TARGET, TRAITS
from sheets.fields.field import Field
from sheets.fields.kinds import UNREADABLE
from sheets.fields.player_kinds import POSITIONS
from sheets.fields.words import any_of, from_capitals, is_blank, mentions, slug, tidy
from sheets.grid import Grid, Value
from sheets.imports.deadball_layout import RosterTab, lay_out
from sheets.imports.positions import BATTERS, split_positions
from sheets.imports.rows import raise_errors
from sheets.layout.diagnostics import quote
from sheets.layout.headers import Header
from sheets.layout.map import FREE_AGENTS, ROSTERS, SHARED, LayoutMap
from sheets.layout.tables import holds_name
from sheets.layout.titles import BENCH, FREE, HITTING, INJURED, PIPELINE, PITCHING

Block = Literal["lineup", "bench", "starters", "relievers", "free agents"]

_TITLES: tuple[tuple[re.Pattern[str], Block], ...] = (
    (FREE, "free agents"),
    *((words, "bench") for words in (BENCH, PIPELINE, INJURED)),
    (any_of("relie(f|vers?)|bullpen|closers?"), "relievers"),
    (any_of("lineup"), "lineup"),
    (PITCHING, "starters"),
    (any_of("rotation"), "starters"),
    (HITTING, "lineup"),
)
_TITLE_ROWS = 3  # above a header
_SUMS = any_of("totals?|averages?|team score")
_POSITIONS = (
    {role: (role,) for role in PITCHER_ROLES}
    | BATTERS
    | {"INF": BATTERS["IF"], "UTIL": BATTERS["UT"], "U": BATTERS["UT"], "PH": (DH,), "P": ()}
)


class _Row(NamedTuple):
    """A row under a header, and the block that it stands in."""

    header: Header
    number: int
    block: Block

    def value(self, field: Field) -> Value:
        return self.header.value(self.number, self.column(field))

    def column(self, field: Field) -> Field:
        """Return the column that holds a field. A pitcher's die may stand in the one for Pos."""
        in_pos = self.header.value(self.number, POSITION)
        is_pitcher = DIE.kind.fits(in_pos) or self.block in ("starters", "relievers")
        if DIE not in self.header.columns and is_pitcher and not _positions_in(in_pos):
            return {DIE: POSITION, POSITION: DIE}.get(field, field)
        return field

    @property
    def name(self) -> str:
        return tidy(self.value(NAME)) if holds_name(self.value(NAME)) else ""

    @property
    def holds_player(self) -> bool:
        """Whether two things about a player make sense, so that one mistake does not hide him."""
        fitting = sum(each.kind.fits(self.value(each)) for each in (AGE, HANDS, TARGET, DIE))
        fitting += bool(_positions_in(self.value(POSITION)))
        is_rated = not all(is_blank(self.value(each)) for each in (TARGET, DIE))
        is_sum = mentions(self.name, _SUMS) and is_blank(self.value(HANDS))
        if self.name.endswith(":") or is_sum or not (self.name or is_rated):
            return False
        return fitting + bool(self.name and is_rated) > 1

    def error(self, field: Field, message: str) -> CommishError:
        """Return an error that names the field's cell, or else the row's first."""
        column, header = self.column(field), self.header
        column = column if column in header.columns else next(iter(header.columns))
        return CommishError(f"{header.place(self.number, column)}: {message}")

    def fact(self, field: Field) -> Any:
        """Return what a cell means, or raise if it cannot be read."""
        if (fact := field.kind.read(self.value(field))) is UNREADABLE:
            raise self.error(field, f"{quote(self.value(field))} {field.kind.advice}")
        return fact


def read_deadball(
    grid: Grid, year: int | None = None, corrections: Mapping[str, str] | None = None
) -> tuple[DeadballRosters, LayoutMap]:
    """Return a sheet's rosters, and the map by which they were read.

    The error names every cell that is wrong at once, since they were all typed by hand.
    """
    tabs, layout_map = lay_out(grid, corrections or {})
    reader = _RosterReader()
    for tab in tabs:
        reader.read(tab)
    raise_errors(reader.errors)
    if not reader.players:
        raise CommishError(
            "No Deadball roster was found. One has a row of headings such as POS, BT, OBT and PD, "
            'with the players under it. If yours differ, say what they mean: --read "Contact=BT".'
        )
    read = {tab.index.tab.title for tab in tabs}
    reader.notes += [ImportNote("skipped tab", subject=e) for e in grid.titles if e not in read]
    years = filter(teams.YEAR.kind.fits, _box_values(tabs, teams.YEAR))
    year = year or next((y for y in map(teams.YEAR.kind.read, years) if 1800 <= y < 3000), None)
    if not year:
        year = datetime.now(UTC).year
        reader.notes.append(ImportNote("no year", subject=str(year)))
    leagues = set(map(tidy, _box_values(tabs, teams.LEAGUE)))
    rosters = DeadballRosters(
        name=leagues.pop() if len(leagues) == 1 else "Deadball League",
        year=year,
        teams=reader.teams(),
        players=reader.players,
        notes=reader.notes,
    )
    return rosters, layout_map


def _box_values(tabs: list[RosterTab], field: Field) -> list[Value]:
    return [value for tab in tabs for _, value in tab.boxes.get(field, ())]


class _RosterReader:
    """Collects the players and teams of one tab after another, with what is wrong in them."""

    def __init__(self) -> None:
        self.players: list[DeadballPlayer] = []
        self.notes: list[ImportNote] = []
        self.errors: list[str] = []
        self._first_rows: dict[str, tuple[str, RosterTab, _Row]] = {}  # with each team's name

    def read(self, tab: RosterTab) -> None:
        before = len(self.players)
        for header, rows in tab.tables:
            for row in self._player_rows(header, rows):
                try:
                    key = f"{len(self.players)} {row.name}"
                    self.players.append(_read_player(row, key, self._team_id(tab, row)))
                except CommishError as error:
                    self.errors += [] if str(error) in self.errors else [str(error)]
        if len(self.players) == before:
            self.notes.append(ImportNote("empty team", subject=tab.index.tab.title))

    def _player_rows(self, header: Header, rows: range) -> Iterator[_Row]:
        block = _block_over(header)
        for number in rows:
            row = _Row(header, number, block)
            if _is_pitchers_spot(row):
                continue
            if row.holds_player:
                yield row
            elif titled := _block_in(header, number):
                block = titled
            elif row.name and ":" not in row.name and not mentions(row.name, _SUMS):
                where = f"row {number} ({row.name[:40]})"
                self.notes.append(ImportNote("skipped row", header.tab.title, where))

    def _team_id(self, tab: RosterTab, row: _Row) -> str | None:
        """Return the id of a row's team, or None for a free agent."""
        name = _team_name(tab, row)
        if tab.holds == FREE_AGENTS or row.block == "free agents" or mentions(name, FREE):
            return None
        team_id = slug(name) or "team"
        _, first_tab, _ = self._first_rows.setdefault(team_id, (name, tab, row))
        if first_tab is not tab and deadball.TEAM not in row.header.columns:
            first, title = first_tab.index.tab.title, tab.index.tab.title
            raise CommishError(
                f"'{first}' and '{title}' both hold the {name}. Give one another Team Name, or "
                f'leave it out: --read "{title}=yours".'
            )
        return team_id

    def teams(self) -> list[SourceTeam]:
        with_dh = {e.team_id for e in self.players if e.is_regular and e.positions[0] == DH}
        return [
            SourceTeam(
                id=team_id,
                name=name,
                division=_box_for(tab, row, teams.DIVISION),
                manager=_box_for(tab, row, teams.MANAGER),
                ballpark=_box_for(tab, row, teams.BALLPARK),
                designated_hitter=team_id in with_dh,
            )
            for team_id, (name, tab, row) in self._first_rows.items()
        ]


def _box_for(tab: RosterTab, row: _Row, field: Field) -> str:
    """Return the value of the nearest such box above a row, or else of the tab's first."""
    boxes = tab.boxes.get(field, [])
    above = [value for (top, _), value in boxes if top <= row.number]
    return tidy(above[-1] if above else boxes[0][1] if boxes else None)


def _team_name(tab: RosterTab, row: _Row) -> str:
    if tab.holds not in (ROSTERS, SHARED, FREE_AGENTS):
        return tab.holds
    listed = (
        row.header.value(at, deadball.TEAM) for at in range(row.number, row.header.bottom, -1)
    )
    name = next((tidy(each) for each in listed if not is_blank(each)), "")
    return from_capitals(name or _box_for(tab, row, teams.NAME) or tidy(tab.index.tab.title))


def _block_named(text: str) -> Block | None:
    return next((block for words, block in _TITLES if mentions(text, words)), None)


def _block_in(header: Header, number: int) -> Block | None:
    """Return the block that a row is the title of. It may start in a free column to the left."""
    cells = header.index.filled(number, max(header.left - 1, 1), header.right)
    texts = [
        value
        for column, value in cells
        if isinstance(value, str)
        and (column >= header.left or not header.index.is_claimed((header.top, column)))
    ]
    return _block_named(texts[0]) if len(texts) == 1 else None


def _block_over(header: Header) -> Block:
    """Return the block that a table starts in, by the titles over its names or by its columns."""
    above = (_block_in(header, header.top - step) for step in range(1, _TITLE_ROWS))
    heading = tidy(header.value(header.bottom, NAME) or header.value(header.top, NAME))
    headed = _block_named(heading)
    titles = (*above, headed) if heading.casefold() == "pitcher" else (headed, *above)
    pitches = DIE in header.columns and POSITION not in header.columns
    return next(filter(None, titles), "starters" if pitches else "lineup")


def _positions_in(value: Value) -> list[str]:
    """Return the names of the positions in a cell, or none if any part of it is not one."""
    text = tidy(value).upper()
    if (whole := POSITIONS.read(text)) in _POSITIONS:
        return [whole]
    names = split_positions(text)
    return names if set(names) <= _POSITIONS.keys() else []


def _is_pitchers_spot(row: _Row) -> bool:
    """Return whether a row only shows where the day's pitcher bats."""
    is_pitcher = _positions_in(row.value(POSITION)) in (["P"], ["SP"])
    return row.block == "lineup" and is_pitcher and DIE not in row.header.columns


def _read_positions(row: _Row) -> list[str]:
    """Return a player's positions. He pitches or bats, as the first says."""
    names = _positions_in(typed := row.value(POSITION))
    if not (names or is_blank(typed)):
        raise row.error(POSITION, f"{quote(typed)} is not a position. Use one such as C or 2B/SS.")
    positions = [position for name in names for position in _POSITIONS[name]]
    has_die = not is_blank(row.value(DIE))
    if row.block in ("starters", "relievers") or names[:1] == ["P"] or (has_die and not names):
        positions = [each for each in positions if each in PITCHER_ROLES]
        return positions or ["RP" if row.block in ("relievers", "bench") else "SP"]
    if not positions and row.block == "lineup":
        raise row.error(POSITION, f"{row.name} has no position. Fill it in.")
    pitches = bool(positions) and positions[0] in PITCHER_ROLES
    return [each for each in positions if (each in PITCHER_ROLES) == pitches] or [DH]


def _read_player(row: _Row, key: str, team_id: str | None) -> DeadballPlayer:
    if not row.name:
        raise row.error(NAME, "This player has no name. Fill it in, or clear the row.")
    positions = _read_positions(row)
    pitches = positions[0] in PITCHER_ROLES
    needed = DIE if pitches else TARGET
    # A dash for a die is no die, but an empty cell is more likely an oversight.
    if row.fact(needed) is None and not (pitches and tidy(row.value(DIE))):
        raise row.error(needed, f"{row.name} has no {needed.heading.lower()}. Fill it in.")
    side, hand = row.fact(HANDS) or (None, None)
    hand = hand or (side if pitches and side != "S" else None)
    die = (row.fact(DIE) or 0) if pitches else None
    return DeadballPlayer(
        key=key,
        name=row.name,
        team_id=team_id,
        positions=positions,
        age=row.fact(AGE),
        traits=Traits(bats=side, throws=hand),
        ratings=DeadballRatings(row.fact(TARGET), row.fact(ON_BASE), die, row.fact(TRAITS)),
        is_regular=row.block != "bench",
    )
