"""A table of players or prospects, and its rows."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Literal

from engine.model.players import Hitter, Pitcher, Prospect
from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.injuries import with_unit
from sheets.fields.kinds import UNREADABLE, ColumnSamples
from sheets.fields.meanings import OF_PLAYERS
from sheets.fields.player_kinds import PITCHING_POSITIONS, POSITIONS
from sheets.fields.words import any_of, is_blank, match_key, mentions, tidy
from sheets.grid import Address, Value
from sheets.layout.diagnostics import Place
from sheets.layout.headers import Header
from sheets.layout.names import name_parts, whole_name
from sheets.layout.titles import BENCH, position_in_title
from sheets.tabs import BOT_PREFIX

_STARTING = any_of("lineup|start(ing|ers)|and|prospects?|farm|minors|injured")
_NOBODY = frozenset(("vacant", "open", "empty", "tbd", "tba", "none", "replacement"))
RATINGS = (players.GRADE, *players.BATTING)
POTENTIALS = (*players.POTENTIALS, players.POTENTIAL)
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

    @property
    def has_words(self) -> bool:
        """Whether anything stands where a name would."""
        return not is_blank(self.value(players.NAME))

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
        if players.SLOT not in table.columns and table.takes_hitters and self.has_words:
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


def holds_name(value: Value) -> bool:
    """Return whether a cell for a name has one, and not a word such as Vacant."""
    return not is_blank(value) and match_key(str(value)) not in _NOBODY
