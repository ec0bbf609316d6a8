"""A table's header: where it is, its headings, and the column of each field."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from sheets.fields.field import Field, Meanings
from sheets.fields.player_kinds import POSITIONS
from sheets.fields.words import match_key
from sheets.grid import Value
from sheets.layout.diagnostics import Place
from sheets.layout.map import TableEntry
from sheets.layout.tab_index import TabIndex
from sheets.layout.view import TabView

_ALSO_VALUES = frozenset(("d", "cl", "il", "dl"))


class HeaderCell(NamedTuple):
    """One column's heading, and the fields that it may stand for."""

    column: int
    text: str
    meanings: Meanings

    def means(self, fields: Collection[Field]) -> bool:
        """Return whether it may stand for any of these fields."""
        return any(each in fields for _, each in self.meanings)

    @property
    def is_distinctive(self) -> bool:
        """Whether it is known, and not something that a row of players might hold."""
        return bool(self.meanings) and match_key(self.text) not in _ALSO_VALUES

    @property
    def is_data(self) -> bool:
        """Whether it is something that only a row under a header would hold."""
        text = self.text
        small_number = text.isdecimal() and len(text) < 3
        return not self.meanings and (small_number or POSITIONS.fits(text))


@dataclass(slots=True, eq=False)
class Header:
    """A table's header, of one row or two, and the column of each field in it."""

    index: TabIndex
    top: int
    bottom: int
    left: int
    right: int
    headings: list[HeaderCell]
    columns: dict[Field, int] = field(default_factory=dict)
    sources: set[int] = field(default_factory=set)  # real columns that are read through a format
    entry: TableEntry | None = None  # in the layout map, once it has been followed
    end: int | None = None  # the row at which something without a header begins

    @property
    def tab(self) -> TabView:
        return self.index.tab

    @property
    def span(self) -> range:
        """Its columns, from the first to the last."""
        return range(self.left, self.right + 1)

    @property
    def read_columns(self) -> set[int]:
        """The columns that hold some field."""
        return {*self.columns.values(), *self.sources}

    @property
    def others(self) -> list[HeaderCell]:
        """The headings that no field took."""
        taken = self.read_columns
        return [heading for heading in self.headings if heading.column not in taken]

    def heading_at(self, column: int) -> str:
        return next((heading.text for heading in self.headings if heading.column == column), "")

    def value(self, row: int, column: Field) -> Value:
        """Return a row's value for a field, or None if there is no such column."""
        cell = self.index.cells.get((row, self.columns.get(column, 0)))
        return cell.value if cell else None

    def place(self, row: int, column: Field) -> Place:
        return Place(self.tab, (row, self.columns[column]))

    def filled(self, row: int) -> Iterator[tuple[int, Value]]:
        """Yield the column and value of each filled cell that a row has in the table."""
        return self.index.filled(row, self.left, self.right)

    def claim(self, row: int) -> None:
        self.index.claim(row, self.left, self.right)

    def numbers_rows(self, column: int) -> bool:
        """Whether a column counts the rows from 1, and so does not belong to their players."""
        return all(self.index.value(self.bottom + number, column) == number for number in (1, 2, 3))

    def overlaps(self, other: "Header") -> bool:
        return self.left <= other.right and other.left <= self.right

    def limit(self, others: Collection["Header"]) -> int:
        """Return the row at which the next table below begins, or the tab ends."""
        below = (other.top for other in others if other.top > self.bottom and self.overlaps(other))
        end = self.end or self.tab.next_break(self.bottom) or self.index.last_row + 1
        return min((*below, end))

    def rows(self, others: Collection["Header"]) -> range:
        """Return the rows under it, up to its `limit`."""
        return range(self.bottom + 1, self.limit(others))
