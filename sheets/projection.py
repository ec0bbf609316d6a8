"""Predict what a grid will hold after a batch, and list what the batch changes."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from hashlib import blake2b
from typing import NamedTuple

from sheets.batch import Batch
from sheets.grid import SPILLED, Address, Band, Cell, Grid, Tab, Value, a1
from sheets.serial_dates import to_serial


class CellChange(NamedTuple):
    """One cell's value before and after a change."""

    tab: str
    address: Address
    before: Value
    after: Value

    @property
    def place(self) -> str:
        return f"'{self.tab}' {a1(self.address)}"


def grid_after(grid: Grid, batch: Batch) -> Grid:
    """Return the tabs that were read, and any new ones, as they will be after the batch.

    Formulas keep the results that they had.
    """
    tabs = {title: tab for title, tab in grid.tabs.items() if title not in batch.removed_tabs}
    tabs |= {
        title: Tab(title, {}, sorted(tab_format.merges))
        for title, tab_format in batch.new_tabs.items()
    }
    for title in {*batch.cells, *batch.underlines, *batch.appended} & tabs.keys():
        tab = tabs[title] = Tab(title, dict(tabs[title].cells), tabs[title].merges)
        for address, value in batch.cells.get(title, {}).items():
            if value is None:
                tab.cells.pop(address, None)
            else:
                tab.cells[address] = Cell(
                    value, None, tab[address].number_format, tab[address].underline
                )
        for address, underline in batch.underlines.get(title, {}).items():
            if address in tab.cells:
                tab.cells[address] = tab[address]._replace(underline=underline)
        if rows := batch.appended.get(title):
            _append(tab, rows)
    kept = (title for title in grid.titles if title not in batch.removed_tabs)
    return Grid(tabs, (*kept, *batch.new_tabs), grid.spreadsheet_id, renamed=grid.renamed)


def _append(tab: Tab, rows: Iterable[Sequence[Value]]) -> None:
    last_row, _ = max(tab.cells, default=(0, 0))
    for row, values in enumerate(rows, last_row + 1):
        for column, value in enumerate(values, 1):
            if value not in (None, ""):
                tab.cells[row, column] = Cell(value)


def list_changes(batch: Batch, grid: Grid) -> list[CellChange]:
    """List each cell that a batch writes, with the value that the grid has for it now."""
    return [
        CellChange(
            title, address, grid.tabs[title][address].value if title in grid.tabs else None, value
        )
        for title, cells in batch.cells.items()
        for address, value in sorted(cells.items())
    ]


def tabs_with_moved_notes(batch: Batch, tabs: Mapping[str, Tab]) -> set[str]:
    """Return the tabs that a batch takes a note or a link from, or brings one to."""
    return {
        each.tab
        for source, target in batch.moves.items()
        if source.tab in tabs and source.address in tabs[source.tab].annotated
        for each in (source, target or source)
    }


def typed_values(tab: Tab) -> dict[Address, Value]:
    """Return the values of the cells that are not formulas."""
    return {address: cell.value for address, cell in tab.cells.items() if cell.formula is None}


def entries_of(tab: Tab) -> dict[Address, Value]:
    """Return what is entered in each cell: a formula, or a value with no regard to its format.

    A box that is not ticked counts as empty.
    """
    return {
        address: formula or (to_serial(value) if isinstance(value, date) else value)
        for address, (value, formula, *_) in tab.cells.items()
        if formula != SPILLED and (formula or value is not False)
    }


def digest_of(entries: Mapping[Address, Value]) -> bytes:
    """Return a short value that changes when any of a tab's entries does."""
    texts = (f"{address}{entries[address]}".removesuffix(".0") for address in sorted(entries))
    return blake2b("\0".join(texts).encode(errors="replace"), digest_size=16).digest()


def digest_in(band: Band, entries: Mapping[Address, Value]) -> bytes:
    """Return the digest of those of a tab's entries that are in a band."""
    return digest_of({at: value for at, value in entries.items() if band.has_row(at[0])})
