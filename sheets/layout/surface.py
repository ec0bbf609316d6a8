"""A tab, with what it takes to look around on it."""

from collections.abc import Iterator
from functools import cached_property

from sheets.grid import Area, Spot, Tab, Value


class Surface:
    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self.cells = tab.cells
        self.texts: dict[str, list[Spot]] = {}
        for spot, cell in tab.cells.items():
            if type(cell.value) is str:
                self.texts.setdefault(cell.value, []).append(spot)
        self.last_row = max(tab.cells, default=(0, 0))[0]
        self._claims: dict[int, set[int]] = {}

    def value(self, row: int, column: int) -> Value:
        """None for a cell of nothing but spaces, too."""
        cell = self.cells.get((row, column))
        if cell is None or (type(cell.value) is str and cell.value.isspace()):
            return None
        return cell.value

    def merged_value(self, row: int, column: int) -> Value:
        if row not in self._merges:
            return self.value(row, column)
        area = self.area((row, column))
        return self.value(area.top, area.left)

    def area(self, spot: Spot) -> Area:
        """The merged cell that a spot is part of, or the spot alone."""
        row, column = spot
        for area in self._merges.get(row, ()):
            if area.left <= column <= area.right:
                return area
        return Area(row, column, row, column)

    def is_covered(self, spot: Spot) -> bool:
        return spot[0] in self._merges and self.area(spot)[:2] != spot

    def filled(self, row: int, left: int, right: int) -> Iterator[tuple[int, Value]]:
        for column in range(left, right + 1):
            if (value := self.value(row, column)) is not None:
                yield column, value

    def claim(self, row: int, left: int, right: int) -> None:
        """Mark cells as a table's, so that they are not taken for labels as well."""
        self._claims.setdefault(row, set()).update(range(left, right + 1))

    def is_claimed(self, spot: Spot) -> bool:
        return spot[1] in self._claims.get(spot[0], ())

    @cached_property
    def _merges(self) -> dict[int, list[Area]]:
        by_row: dict[int, list[Area]] = {}
        for area in self.tab.merges:
            for row in range(area.top, min(area.bottom, self.last_row + 100) + 1):
                by_row.setdefault(row, []).append(area)
        return by_row
