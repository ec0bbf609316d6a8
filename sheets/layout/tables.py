"""Tables of players and prospects, and what each row under their headers is."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise, product
from typing import Literal

from engine.model.players import Hitter, Pitcher, Prospect
from engine.model.positions import FREE_MOVES, PITCHER_ROLES
from sheets.fields import players, teams
from sheets.fields.field import Field
from sheets.fields.injuries import with_unit
from sheets.fields.kinds import UNREADABLE, ColumnSamples
from sheets.fields.meanings import OF_PLAYERS
from sheets.fields.player_kinds import GRADES, GROUPS, PITCHING_POSITIONS, POSITIONS
from sheets.fields.words import PARENTHETICAL, any_of, is_blank, match_key, mentions, tidy
from sheets.grid import Address, Value
from sheets.layout.diagnostics import Place
from sheets.layout.headers import Header
from sheets.layout.names import are_inverted, name_parts, whole_name
from sheets.tabs import BOT_PREFIX

PITCHING = any_of("pitch(ing|ers?)|arms|staff")
HITTING = any_of("position|hitt(ing|ers?)|batt(ing|ers?)|bats|fielders?|lineup")
FREE = any_of(
    "free ?agents?|free agency|fas?|unsigned|available|waivers?|(player|open) (pool|market)|"
    "agent(e|i)?s? (libres?|liberi|livres|autonomes)|joueurs (autonomes|libres)|svincolati|"
    "freie spieler|vereinslose?"
)
PIPELINE = any_of("prospects?|pipeline|farm|minors")
INJURED = any_of("injured|injuries|disabled|il|dl")
BENCH = any_of("bench|reserves|subs|substitutes|taxi squad|banca|banc|ersatz")
_DEPARTED = any_of("retired|retirees|alumni|former|hall of fame|transactions|trade (log|history)")
_STARTING = any_of("lineup|start(ing|ers)|and|prospects?|farm|minors|injured")
CLOSING = any_of("qualities|reference|legend")
_NOBODY = frozenset(("vacant", "open", "empty", "tbd", "tba", "none", "replacement"))
_SUMS = any_of("^(team |staff |lineup )?(totals?|averages?|avg)$")
RATINGS = (players.GRADE, *players.BATTING)
POTENTIALS = (*players.POTENTIALS, players.POTENTIAL)
_TITLE_ROWS = 3
_LONGEST_TITLE = 12  # words. Anything longer is a note
_SAMPLE_ROWS = 60


@dataclass(slots=True, eq=False)
class TableLine:
    """A row of a table of players. Variables that hold one are called `line`; `row` is a number."""

    table: "PlayerTable"
    row: int
    state: Literal["player", "vacant", "blank"]
    section: str  # the latest subtitle above it
    charted_as: str | None = None  # the position that a depth chart gives him

    def value(self, column: Field) -> Value:
        """Return the row's value for a field.

        A name is whole, and a duration has the unit that its heading gives it.
        """
        header = self.table.header
        value = header.value(self.row, column)
        if column is players.NAME:
            given = header.value(self.row, players.GIVEN_NAME)
            return whole_name(given, value, inverted=self.table.inverted)
        if column is players.DURATION and value is not None:
            return with_unit(value, header.heading_at(header.columns[column]))
        return value

    @property
    def name(self) -> str:
        return tidy(self.value(players.NAME))

    def name_cells(self, name: str, source: "TableLine | None") -> dict[Field, Value]:
        """Return the cells for writing a name here, divided as it was in the `source` row."""
        table = self.table
        split = players.GIVEN_NAME in table.columns
        cells = name_parts(name, split=split, inverted=table.inverted)
        if source and source.value(players.NAME) == name and source.table.names_like(table):
            typed = {each: source.table.header.value(source.row, each) for each in cells}
            return {each: players.NAME.kind.read(value) for each, value in typed.items()}
        return cells

    def place(self, column: Field) -> Place:
        return self.table.header.place(self.row, column)

    def first_place(self, *columns: Field) -> Place:
        """Return the cell in the first of these columns that the table has, or else his name's."""
        return self.place(
            next((each for each in columns if each in self.table.columns), players.NAME)
        )

    @property
    def position(self) -> str | None:
        return self.charted_as or self.own_position

    @property
    def has_fixed_position(self) -> bool:
        """Whether its position stands in a wall chart's margin, and so cannot be written."""
        tab, columns = self.table.header.tab, self.table.columns
        return players.SLOT in columns and not tab.real_address((self.row, columns[players.SLOT]))

    @property
    def own_position(self) -> str | None:
        """The position that the row itself gives, or a title over it."""
        table = self.table
        if players.SLOT not in table.columns and table.takes_hitters and _has_words(self):
            return position_in_title(f"{self.section} | {table.title} | {table.header.tab.title}")
        position: str | None = POSITIONS.read(self.value(players.SLOT))
        return None if position is UNREADABLE else position

    def could_have(self, fact: Field) -> bool:
        """Return whether a player of his kind has this fact, since kinds may share a column."""
        pitches = self.position in PITCHING_POSITIONS
        kind = Prospect if self.is_prospect else Pitcher if pitches else Hitter
        return not (fact.player_types and self.position) or kind in fact.player_types

    @property
    def summary(self) -> str:
        """The player as he is read, such as `Abe Corliss: Position 2B, Age 30`."""
        shown = {
            OF_PLAYERS.of(field).name: tidy(value)
            for field in self.table.columns
            if field not in (players.NAME, players.GIVEN_NAME, *players.FINDERS)
            if self.could_have(field) and field.kind.fits(value := self.value(field))
        }
        facts = ", ".join(f"{name} {value}" for name, value in shown.items())
        return f"{self.name}: {facts}"

    @property
    def is_under_bench(self) -> bool:
        """Whether the title over the row says that it is for the bench."""
        title = self.section or self.table.title
        return mentions(title, BENCH) and not mentions(title, _STARTING)

    @property
    def is_on_bench(self) -> bool:
        """Whether a row of the commissioner's is for the bench, by its title, Pos or list."""
        in_our_tab = self.table.header.tab.title.startswith(BOT_PREFIX)
        listed = tidy(self.value(players.GROUP))
        return not in_our_tab and (
            self.is_under_bench or self.position == players.BENCH or mentions(listed, BENCH)
        )

    @property
    def is_prospect(self) -> bool:
        if not self.table.has_potentials:
            return False
        return not self.table.has_ratings or (
            all(is_blank(self.value(each)) for each in RATINGS)
            and not all(is_blank(self.value(each)) for each in POTENTIALS)
        )


@dataclass(slots=True, eq=False)
class PlayerTable:
    """A table of players or prospects: its header, and the rows under it."""

    header: Header
    title: str = ""  # the words just above it, and its heading for names
    lines: list[TableLine] = field(default_factory=list)
    open_end: TableLine | None = None  # the first of endless empty rows, where nothing is below it
    has_ratings: bool = False
    has_potentials: bool = False
    incomplete: bool = False  # it lacks a column that it needs, and that has been reported
    is_lookup: bool = False  # a depth chart says whose its players are
    inverted: bool = False  # most of its names have the surname first, and then a comma
    _samples: dict[Field, ColumnSamples] = field(default_factory=dict)

    @property
    def columns(self) -> dict[Field, int]:
        return self.header.columns

    @property
    def is_ledger(self) -> bool:
        return bool(self.header.entry and self.header.entry.is_ledger)

    @property
    def player_lines(self) -> list[TableLine]:
        return [line for line in self.lines if line.state == "player"]

    @property
    def addresses(self) -> Iterator[Address]:
        """The cells of its header and of its players' rows."""
        rows = (self.header.top, self.header.bottom, *(line.row for line in self.player_lines))
        return product(rows, self.header.span)

    def samples(self, column: Field) -> ColumnSamples:
        """Return what a column holds, as a pattern for what is written in it."""
        if column not in self._samples:
            self._samples[column] = [
                line.value(column) for line in self.player_lines[:_SAMPLE_ROWS]
            ]
        return self._samples[column]

    def names_like(self, other: "PlayerTable") -> bool:
        """Return whether both tables write names in the same way."""
        split = players.GIVEN_NAME in self.columns, players.GIVEN_NAME in other.columns
        return split[0] == split[1] and self.inverted == other.inverted

    @property
    def takes_hitters(self) -> bool:
        return sum(each in self.columns for each in players.BATTING) >= 2

    @property
    def takes_pitchers(self) -> bool:
        own = (players.HR_CONTROL, players.STAMINA) if self.takes_hitters else (players.GRADE,)
        return players.GRADE in self.columns and any(each in self.columns for each in own)


@lru_cache(maxsize=256)
def position_in_title(titles: str) -> str | None:
    """Return the fielding position that one of these titles names, such as Shortstops."""
    forms = (
        form
        for whole in PARENTHETICAL.sub("", titles).split("|")
        for title in [FREE.sub("", whole.lower()).strip()]
        for form in (title, title.rstrip("s"), title.replace("men", "man"))
    )
    found = (POSITIONS.read(form) for form in forms if POSITIONS.fits(form))
    return next((each for each in found if each in FREE_MOVES and each not in PITCHER_ROLES), None)


def build_tables(found: Iterable[tuple[Header, range]]) -> list[PlayerTable]:
    """Return the tables under headers that have their columns, and claim their cells."""
    tables = []
    for header, rows in found:
        tables.append(PlayerTable(header))
        _classify_rows(tables[-1], rows)
    for table in tables:
        table.title = title_over(table.header)
        names = [line.value(players.NAME) for line in table.player_lines]
        table.inverted = are_inverted(names)
        _note_what_it_holds(table)
    for left, right in pairwise(tables):
        _share_team_column(left, right)
    return [table for table in tables if not mentions(table.title, _DEPARTED)]


def _share_team_column(left: PlayerTable, right: PlayerTable) -> None:
    """Let a column that names each team once serve the table beside its own too."""
    is_beside = left.header.bottom == right.header.bottom and players.TEAM in left.columns
    if not is_beside or players.TEAM in right.columns:
        return
    named = {line.row for line in left.player_lines if not is_blank(line.value(players.TEAM))}
    rows = {line.row for line in right.player_lines}
    starts_alike = 2 * len(named & {row for row in rows if row - 1 not in rows}) > len(named) > 1
    has_closers = [line.position for line in right.player_lines].count("CL") >= len(named) - 1 > 0
    if (starts_alike or has_closers) and 2 * len(named) < len(left.player_lines):
        right.columns[players.TEAM] = left.columns[players.TEAM]


def _note_what_it_holds(table: PlayerTable) -> None:
    is_graded = players.GRADE in table.columns or table.takes_hitters
    table.has_potentials = any(each in table.columns for each in POTENTIALS) or (
        not is_graded and mentions(f"{table.title} {table.header.tab.title}", PIPELINE)
    )
    table.has_ratings = is_graded or not table.has_potentials


def _classify_rows(table: PlayerTable, rows: range) -> None:
    """Classify each row under the header.

    A label such as Scoring closes the table, unless it is plain that more players follow.
    """
    header, section, closed = table.header, "", False
    for row in rows:
        line = TableLine(table, row, "player", section)
        title = _taught_title(header, row)
        is_player = not title and _holds_player(line)
        if is_player and (table.is_ledger or not closed or _facts_that_fit(line) > 1):
            closed = False
        elif not title and _is_vacant(line) and not (closed and _has_words(line)):
            line.state = "vacant"
        elif _is_empty(line):
            line.state = "blank"
        else:
            filled = list(header.filled(row))
            closed = closed or (bool(filled) and _closes(filled))
            if isinstance(caption := title or (len(filled) == 1 and filled[0][1]), str):
                is_role = mentions(caption, PITCHING) or mentions(caption, HITTING)
                is_in_pool = is_role and mentions(section, FREE) and len(caption.split()) < 3
                section = f"Free Agents | {tidy(caption)}" if is_in_pool else tidy(caption)
            _keep_spacer(table, row)
            continue
        if line.state != "blank":
            header.claim(row)
        if line.state != "blank" or not closed:
            table.lines.append(line)
    if header.tab.real_address((rows.stop, header.columns[players.NAME])) is None:
        return  # a wall chart has no rows but those that it shows
    if closed or rows.stop <= header.index.last_row:
        _keep_spacer(table, rows.stop)
    else:
        table.open_end = TableLine(table, rows.stop, "blank", section)


def _taught_title(header: Header, row: int) -> str:
    index = header.index
    filled = header.filled(row) if index.titles else ()
    return next((tidy(value) for _, value in filled if value in index.titles), "")


def _is_vacant(line: TableLine) -> bool:
    """Whether a row without a player has a position, and is not the title of the next table."""
    is_title = players.SLOT not in line.table.columns and holds_name(line.value(players.NAME))
    return line.position not in (None, players.BENCH) and not is_title


def _has_words(line: TableLine) -> bool:
    return not is_blank(line.value(players.NAME))


def _facts_that_fit(line: TableLine) -> int:
    return sum(each.kind.fits(line.value(each)) for each in (players.AGE, *RATINGS, *POTENTIALS))


def _keep_spacer(table: PlayerTable, row: int) -> None:
    """Drop the empty row above a title or a total from the table, so that it stays empty."""
    if table.header.tab.real_address((row, table.columns[players.NAME])) is None:
        return  # each row of a wall chart is a player's place
    last = table.lines[-1] if table.lines else None
    is_spacer = last and last.state == "blank" and last.row == row - 1
    if last and is_spacer and all(is_blank(last.value(each)) for each in players.FINDERS):
        table.lines.pop()


def holds_name(value: Value) -> bool:
    """Return whether a cell for a name has one, and not a word such as Vacant."""
    return not is_blank(value) and match_key(str(value)) not in _NOBODY


def _holds_player(line: TableLine) -> bool:
    """Return whether a row holds a player.

    Two things about him must make sense, so that one mistake does not hide a player.
    """
    name = line.value(players.NAME)
    named = holds_name(name)
    if named and line.position and (players.SLOT in line.table.columns or _facts_that_fit(line)):
        return True
    if named and mentions(str(name), _SUMS):
        return False
    if line.table.is_ledger:
        has_facts = any(each.kind.fits(line.value(each)) for each in players.LEDGER_FACTS)
        return named and has_facts and not teams.BOXES.meanings(str(name))
    if not named and not line.position:
        header = line.table.header
        return header.tab[line.row, header.columns[players.NAME]].formula is not None and any(
            GRADES.fits(line.value(each)) for each in RATINGS
        )
    if not named and not is_blank(name):
        return False
    return _facts_that_fit(line) >= 2


def _is_empty(line: TableLine) -> bool:
    """Return whether a row is free for a player.

    Nothing is typed in it but a team, a finder, its number or Active, and no formula or merge is
    in his way.
    """
    header = line.table.header
    index = header.index
    of_the_row = {header.columns.get(each) for each in (players.TEAM, *players.FINDERS)}
    of_the_row |= {each.column for each in header.others if header.numbers_rows(each.column)}
    if header.tab.real_address(line.place(players.NAME).address) is None:
        return False
    known, group = header.read_columns, header.columns.get(players.GROUP)
    for column in header.span:
        address = (line.row, column)
        cell = index.cells.get(address)
        if column in of_the_row or (
            column == group and GROUPS.read(line.value(players.GROUP)) == "Roster"
        ):
            continue
        if column in known and (index.is_covered(address) or (cell and cell.formula)):
            return False
        if cell and not cell.formula and cell.value is not False and not is_blank(cell.value):
            return False
    return is_blank(line.value(players.TEAM))


def _closes(filled: list[tuple[int, Value]]) -> bool:
    first = tidy(filled[0][1])
    labels = {matched for _, matched in teams.BOXES.meanings(first.partition(":")[0])}
    inside = {teams.ROTATION, teams.PAYROLL, teams.BULLPEN_GRADE, teams.HR_TEND}
    return bool(labels - inside) or mentions(first, CLOSING)


def title_over(header: Header) -> str:
    """Return a table's heading for names, and the words just above it."""
    index = header.index
    found = [header.heading_at(header.columns.get(players.NAME, 0))]
    for row in range(header.top - 1, max(header.top - 1 - _TITLE_ROWS, 0), -1):
        texts = list(index.filled(row, max(header.left - 1, 1), header.right))
        texts = [(c, text) for c, text in texts if c >= header.left or len(texts) == 1]
        if index.is_claimed((row, header.left)):
            break
        text = tidy(texts[0][1]) if texts else ""
        if 0 < len(text.split()) <= _LONGEST_TITLE and not teams.BOXES.meanings(text):
            found.append(text)
    return " | ".join(found)
