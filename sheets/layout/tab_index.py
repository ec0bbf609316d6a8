"""Look cells up on a tab by text, by address and through merges."""

from collections.abc import Collection, Iterator
from functools import cached_property

from sheets.fields.words import match_key
from sheets.grid import Address, Area, Value
from sheets.layout.view import TabView


class TabIndex:
    """A tab indexed by its texts and merges, which records the cells that tables claim."""

    def __init__(self, tab: TabView, titles: Collection[str] = ()) -> None:
        self.tab = tab
        self.titles = titles  # texts that the map says are no heading and no player
        self.cells = tab.cells
        self.texts: dict[str, list[Address]] = {}
        for address, cell in tab.cells.items():
            if type(cell.value) is str:
                self.texts.setdefault(cell.value, []).append(address)
        self.last_row = max(max(tab.cells, default=(0, 0))[0], tab.end_of_turned)
        self._claims: dict[int, set[int]] = {}

    def value(self, row: int, column: int) -> Value:
        """Return a cell's value, or None if it is empty or holds nothing but spaces."""
        cell = self.cells.get((row, column))
        if cell is None or (type(cell.value) is str and cell.value.isspace()):
            return None
        return cell.value

    def merged_value(self, row: int, column: int) -> Value:
        """Return the value that shows at a cell, which may be that of its merge."""
        if row not in self._merges:
            return self.value(row, column)
        area = self.area((row, column))
        return self.value(area.top, area.left)

    def area(self, address: Address) -> Area:
        """Return the merged cell that an address is part of, or else that cell alone."""
        row, column = address
        for area in self._merges.get(row, ()):
            if area.left <= column <= area.right:
                return area
        return Area(row, column, row, column)

    def is_covered(self, address: Address) -> bool:
        """Return whether a cell is hidden under a merge."""
        return address[0] in self._merges and self.area(address)[:2] != address

    def filled(self, row: int, left: int, right: int) -> Iterator[tuple[int, Value]]:
        """Yield the column and value of each filled cell in part of a row."""
        for column in range(left, right + 1):
            if (value := self.value(row, column)) is not None:
                yield column, value

    def claim(self, row: int, left: int, right: int) -> None:
        """Mark cells as a table's, so that they are not taken for labels as well."""
        self._claims.setdefault(row, set()).update(range(left, right + 1))

    def is_claimed(self, address: Address) -> bool:
        return address[1] in self._claims.get(address[0], ())

    @cached_property
    def by_key(self) -> dict[str, list[Address]]:
        """The addresses of the tab's texts, by the form in which headings are compared."""
        found: dict[str, list[Address]] = {}
        for text, addresses in self.texts.items():
            found.setdefault(match_key(text), []).extend(addresses)
        return found

    @cached_property
    def _merges(self) -> dict[int, list[Area]]:
        by_row: dict[int, list[Area]] = {}
        for area in self.tab.merges:
            for row in range(area.top, min(area.bottom, self.last_row + 100) + 1):
                by_row.setdefault(row, []).append(area)
        return by_row
