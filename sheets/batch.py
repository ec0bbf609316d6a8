"""`Batch`: changes to a book, which are applied together or not at all."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal, NamedTuple

from sheets.grid import Address, Area, Grid, Tab, Value

BORDER_COLOR = "BFBFBF"


@dataclass(frozen=True, slots=True, kw_only=True)
class Style:
    """The formatting of some cells.

    Colors are RRGGBB. What is None is left as it is.
    """

    bold: bool | None = None
    italic: bool | None = None
    size: int | None = None
    color: str | None = None
    fill: str | None = None
    align: Literal["left", "center", "right"] | None = None
    vertical: Literal["top", "center"] | None = None
    wrap: bool | None = None
    border: bool | None = None
    number_format: str | None = None


@dataclass(slots=True, kw_only=True)
class TabFormat:
    """The formatting of a tab that the bot adds. Later styles lie over earlier ones."""

    hidden: bool = False
    color: str | None = None
    frozen_rows: int = 0
    frozen_columns: int = 0  # only with frozen rows
    row_height: float | None = None  # in points, for wrapped text. A Sheet fits its own
    widths: dict[int, float] = field(default_factory=dict)  # by column, in characters
    merges: list[Area] = field(default_factory=list)
    styles: list[tuple[Area, Style]] = field(default_factory=list)
    drop_downs: list[tuple[Area, tuple[str, ...]]] = field(default_factory=list)  # they only advise
    tick_boxes: list[Area] = field(default_factory=list)  # a TRUE/FALSE drop-down in a file
    tints: list[tuple[Area, dict[str, str]]] = field(default_factory=list)  # a fill for each text


@dataclass(slots=True, kw_only=True)
class Restyling:
    """Formatting that is laid over what a tab has. Later styles lie over earlier ones."""

    widths: dict[int, float] = field(default_factory=dict)
    styles: list[tuple[Area, Style]] = field(default_factory=list)
    heights: dict[int, float] = field(default_factory=dict)  # in points. A Sheet fits its own
    drop_downs: dict[Address, tuple[str, ...]] = field(default_factory=dict)
    links: dict[Address, str | None] = field(default_factory=dict)  # to a tab; None takes one away


class CellLocation(NamedTuple):
    """A cell of a book."""

    tab: str
    address: Address


@dataclass(slots=True)
class Batch:
    """The changes of one commit, applied in the order of these fields.

    Text is always written as text, never as a formula. `moves` carries no values, which are in
    `cells`, but what else a cell has: its link, its note and, if the text is the same, its styled
    text. The moves happen all at once, and a target of None discards. A cell that several move to
    gets all their notes and the first link.
    """

    untrimmed: dict[str, Area] = field(default_factory=dict)  # from `Grid.edited_trim`, to go back
    # Of one tab at most, the rows that go from under its first, as `Book.top_rows` gave them.
    trimmed: dict[str, list[list[Value]]] = field(default_factory=dict)
    removed_tabs: list[str] = field(default_factory=list)
    new_tabs: dict[str, TabFormat] = field(default_factory=dict)  # added after the last tab
    cells: dict[str, dict[Address, Value]] = field(default_factory=dict)  # None empties a cell
    moves: dict[CellLocation, CellLocation | None] = field(default_factory=dict)  # from, and to
    underlines: dict[str, dict[Address, bool]] = field(default_factory=dict)
    tick_boxes: dict[str, dict[Address, bool]] = field(default_factory=dict)  # False takes one away
    restyled: dict[str, Restyling] = field(default_factory=dict)
    appended: dict[str, list[list[Value]]] = field(default_factory=dict)  # below the last row
    hidden: dict[str, bool] = field(default_factory=dict)  # False shows a tab again
    # The grid that it was worked out from. With it, a Sheet keeps any edit that it writes over.
    read: Grid | None = None

    def __bool__(self) -> bool:
        return any(getattr(self, name) for name in self.__dataclass_fields__)

    def add(self, other: "Batch") -> None:
        """Merge in a batch that changes other tabs."""
        self.untrimmed.update(other.untrimmed)
        self.trimmed.update(other.trimmed)
        self.removed_tabs += other.removed_tabs
        self.new_tabs.update(other.new_tabs)
        self.cells.update(other.cells)
        self.moves.update(other.moves)
        self.underlines.update(other.underlines)
        self.tick_boxes.update(other.tick_boxes)
        self.restyled.update(other.restyled)
        self.appended.update(other.appended)
        self.hidden.update(other.hidden)

    def retitled(self, titles: Mapping[str, str]) -> "Batch":
        """Return the same changes, for a book in which some tabs have these other titles."""

        def retitle(key: str | CellLocation) -> str | CellLocation:
            if isinstance(key, str):
                return titles.get(key, key)
            return key._replace(tab=titles.get(key.tab, key.tab))

        if not titles:
            return self
        changes: dict[str, Any] = {
            name: {retitle(key): value for key, value in getattr(self, name).items()}
            for name in self.__dataclass_fields__.keys() - {"removed_tabs", "moves", "read"}
        }
        changes["removed_tabs"] = list(map(retitle, self.removed_tabs))
        changes["moves"] = {retitle(old): new and retitle(new) for old, new in self.moves.items()}
        return Batch(**changes, read=self.read and self.read.retitled(titles))

    def put(self, tab: Tab, address: Address, value: Value) -> None:
        """Write a cell, unless it holds that already or is a formula."""
        cell = tab[address]
        value = None if value == "" else value
        same = cell.value == value and isinstance(cell.value, bool) == isinstance(value, bool)
        if not same and cell.formula is None:
            self.cells.setdefault(tab.title, {})[address] = value

    def write_tab(
        self,
        grid: Grid,
        title: str,
        tab_format: TabFormat,
        rows: Iterable[Sequence[Value]],
        columns: Sequence[int] = (),
    ) -> None:
        """Make one of our tabs show these rows, adding the tab if the book lacks it.

        The values go in `columns`, or else from the left. Other columns are someone's notes.
        """
        if title not in grid.titles:
            self.new_tabs[title] = tab_format
        tab = grid.tabs.get(title) or Tab(title)
        wanted = {
            (row, column): value
            for row, values in enumerate(rows, 1)
            for column, value in zip(columns or count(1), values, strict=False)
        }
        ours = {column for _, column in wanted}
        stale = {address: None for address in tab.cells if address[1] in ours}
        for address, value in (stale | wanted).items():
            self.put(tab, address, value)
