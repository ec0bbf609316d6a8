"""What a spreadsheet holds, whichever program keeps it. Rows and columns count from 1."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple, TypeVar

SPILLED = "="  # the formula of a cell that another cell's array formula fills

# A whole number is always an int, and a number shown as a date is a date. None is an empty cell.
Value = str | int | float | bool | date | None
Address = tuple[int, int]  # row and column
_T = TypeVar("_T")


class Formula(str):
    """Text that a Google Sheet is to take as a formula, because a person typed it as one."""

    __slots__ = ()


class Cell(NamedTuple):
    """What one cell holds, with the little of its formatting that carries meaning."""

    value: Value = None  # a formula's result; None where it has not been calculated
    formula: str | None = None
    number_format: str | None = None
    underline: bool = False
    error: bool = False  # the value is an error's text, such as "#REF!"


EMPTY = Cell()


class Area(NamedTuple):
    """A rectangle of cells, edges included."""

    top: int
    left: int
    bottom: int
    right: int

    @property
    def size(self) -> int:
        """The number of its cells."""
        return (self.bottom - self.top + 1) * (self.right - self.left + 1)

    def contains(self, address: Address) -> bool:
        return self.top <= address[0] <= self.bottom and self.left <= address[1] <= self.right

    def overlaps(self, other: "Area") -> bool:
        shares_rows = self.top <= other.bottom and other.top <= self.bottom
        return shares_rows and self.left <= other.right and other.left <= self.right


class Band(NamedTuple):
    """Whole rows of a tab. With no bottom, it takes in all from its top on."""

    title: str
    top: int = 1
    bottom: int | None = None

    def has_row(self, row: int) -> bool:
        return self.top <= row <= (self.bottom or row)


@dataclass(slots=True)
class Tab:
    """One tab's cells and merges. Indexing by address gives EMPTY where there is no cell."""

    title: str
    cells: dict[Address, Cell] = field(default_factory=dict)  # only those with a value or a formula
    merges: list[Area] = field(default_factory=list)
    color: str | None = field(default=None, compare=False)  # RRGGBB; a new one is not an edit
    annotated: frozenset[Address] = field(default=frozenset(), compare=False)  # by a link or a note

    def __getitem__(self, address: Address) -> Cell:
        return self.cells.get(address, EMPTY)

    def real_address(self, address: Address) -> Address | None:
        """Return where a cell is in the spreadsheet, which a view of a tab may change."""
        return address

    def real_changes(self, changes: Mapping[Address, Value]) -> dict[Address, Value]:
        """Return the changes to the spreadsheet that make these changes to this tab."""
        return {real: value for at, value in changes.items() if (real := self.real_address(at))}

    def rows(self) -> list[list[Value]]:
        """Return every row's values from the first, padded to one width."""
        height = max((row for row, _ in self.cells), default=0)
        width = max((column for _, column in self.cells), default=0)
        rows: list[list[Value]] = [[None] * width for _ in range(height)]
        for (row, column), cell in self.cells.items():
            rows[row - 1][column - 1] = cell.value
        return rows


class SavedRow(NamedTuple):
    """A row as a commit had read it and as it found it, with what it wrote. Each is by column."""

    tab: str
    row: int
    read: dict[int, Value]
    found: dict[int, Value]
    written: dict[int, Value]
    underlined: set[int]  # as it was found
    underlines: dict[int, bool]  # those that it wrote
    new_notes: dict[int, str]  # the notes and links that it found, and had not read
    kept_notes: set[int]  # those of them that are still in their cells

    @property
    def edits(self) -> dict[int, Value]:
        """What was typed between the reading and the commit. None is a cell that was emptied."""
        found, read = self.found, self.read
        return {at: found.get(at) for at in read | found if found.get(at) != read.get(at)}

    @property
    def is_edited(self) -> bool:
        return bool(self.edits or self.new_notes)

    @property
    def left(self) -> dict[int, Value]:
        """The row as the commit left it."""
        return self.found | self.written


@dataclass(slots=True)
class Grid:
    """The contents of a book at one moment."""

    tabs: dict[str, Tab]  # those that were asked for, in the book's order
    titles: tuple[str, ...]  # of every tab, read or not
    spreadsheet_id: str | None = None  # a file has none
    # The rows that the last commit wrote, if any was edited just before it. Only a Sheet has them.
    saved_rows: Sequence[SavedRow] = field(default=(), compare=False)
    # The rows that the last commit trimmed from a tab, if they were edited just before it.
    edited_trim: Mapping[str, Area] = field(default_factory=dict, compare=False)
    # The last commit on record outside the cells, which restoring a version may leave as it is.
    last_commit: int = field(default=0, compare=False)
    renamed: dict[str, str] = field(default_factory=dict)  # the bot's tabs: real titles, by usual

    @property
    def is_file(self) -> bool:
        return self.spreadsheet_id is None

    @property
    def has_late_edits(self) -> bool:
        return bool(self.saved_rows or self.edited_trim)

    def retitled(self, titles: Mapping[str, str]) -> "Grid":
        """Return the same contents, with these other titles for some of the tabs."""
        new = {title: titles.get(title, title) for title in self.titles}
        return replace(
            self,
            tabs={new[title]: replace(tab, title=new[title]) for title, tab in self.tabs.items()},
            titles=tuple(new.values()),
            saved_rows=[row._replace(tab=new[row.tab]) for row in self.saved_rows],
            edited_trim={new[title]: area for title, area in self.edited_trim.items()},
        )


def by_row(cells: Mapping[Address, _T]) -> dict[int, dict[int, _T]]:
    """Group cells by row and then column. A row that has none reads as empty."""
    rows: dict[int, dict[int, _T]] = defaultdict(dict)
    for (row, column), cell in cells.items():
        rows[row][column] = cell
    return rows


def a1(address: Address) -> str:
    """Return an address in A1 notation."""
    row, column = address
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row}"


def names_tab(formula: str, title: str) -> bool:
    """Return whether a formula has a tab's title in it, even as text for INDIRECT."""
    return title.casefold() in formula.casefold().replace("''", "'")


def column_of(rows: Iterable[Sequence[Value]], number: int) -> list[Value]:
    """Return one column of rows that may differ in length."""
    return [row[number - 1] if number <= len(row) else None for row in rows]
