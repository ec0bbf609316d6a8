"""A grid as it will be once a batch has landed, and where two grids differ."""

from collections.abc import Iterator
from typing import NamedTuple

from sheets.batch import Batch
from sheets.grid import Cell, Grid, Spot, Tab, Value, a1


class CellChange(NamedTuple):
    tab: str
    spot: Spot
    before: Value
    after: Value

    @property
    def place(self) -> str:
        return f"'{self.tab}' {a1(self.spot)}"


def projected(grid: Grid, batch: Batch) -> Grid:
    """Of the tabs that were read, and new ones. Formulas keep the results that they had."""
    tabs = {title: tab for title, tab in grid.tabs.items() if title not in batch.removed_tabs}
    tabs |= {title: Tab(title, {}, sorted(look.merges)) for title, look in batch.new_tabs.items()}
    for title in (batch.cells.keys() | batch.underlines.keys()) & tabs.keys():
        tab = tabs[title] = Tab(title, dict(tabs[title].cells), tabs[title].merges)
        for spot, value in batch.cells.get(title, {}).items():
            if value is None:
                tab.cells.pop(spot, None)
            else:
                tab.cells[spot] = Cell(value, None, tab[spot].number_format, tab[spot].underline)
        for spot, underline in batch.underlines.get(title, {}).items():
            if spot in tab.cells:
                tab.cells[spot] = tab[spot]._replace(underline=underline)
    kept = (title for title in grid.titles if title not in batch.removed_tabs)
    return Grid(tabs, (*kept, *batch.new_tabs), grid.spreadsheet_id)


def changes_in(batch: Batch, grid: Grid) -> list[CellChange]:
    return [
        CellChange(title, spot, grid.tabs[title][spot].value if title in grid.tabs else None, value)
        for title, cells in batch.cells.items()
        for spot, value in sorted(cells.items())
    ]


def differences(before: Grid, after: Grid) -> Iterator[CellChange]:
    """In typed values, on the tabs that both have. A formula's result is not compared."""
    for title, old in before.tabs.items():
        new = after.tabs.get(title, old)
        if new.cells != old.cells:
            was, now = typed_values(old), typed_values(new)
            for spot in sorted({spot for spot, _ in was.items() ^ now.items()}):
                yield CellChange(title, spot, was.get(spot), now.get(spot))


def typed_values(tab: Tab) -> dict[Spot, Value]:
    return {spot: cell.value for spot, cell in tab.cells.items() if cell.formula is None}
