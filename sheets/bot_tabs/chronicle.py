"""The hidden Chronicle tab: the earlier events that stories recall, compressed, a year to a row.

A step adds only to its own year, so the other rows are not written again.
"""

from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from typing import Any

from sheets.batch import Batch, TabFormat
from sheets.columns import filled_columns
from sheets.grid import Grid
from sheets.limits import split_into_chunks
from sheets.packing import DAMAGE, pack, unpack
from sheets.tabs import CHRONICLE

StoredEvent = tuple[str, dict[str, Any]]  # its kind and its fields, which include `year`

CHRONICLE_HEADINGS = ("Year", "Packed for the news to recall")


def read_chronicle(grid: Grid) -> list[StoredEvent]:
    """Return the stored events, oldest first. A damaged year is forgotten, and stops nothing."""
    if CHRONICLE not in grid.tabs:
        return []
    tab = grid.tabs[CHRONICLE]
    years, texts = filled_columns(tab, 2)
    packed: dict[str, str] = {}
    for row in sorted(row for row, column in tab.cells if column == years):
        year = str(tab[row, years].value)
        packed[year] = packed.get(year, "") + str(tab[row, texts].value)
    events: list[StoredEvent] = []
    for text in packed.values():
        with suppress(*DAMAGE):
            events += [(kind, fields) for kind, fields in unpack(text)]
    return sorted(events, key=_year)


def write_chronicle(batch: Batch, grid: Grid, events: Iterable[StoredEvent]) -> None:
    """Make the tab hold these events. It is not added while there are none."""
    rows = [
        (year, chunk)
        for year, of_year in groupby(sorted(events, key=_year), _year)
        for chunk in split_into_chunks(pack(list(of_year)))
    ]
    if rows or CHRONICLE in grid.titles:
        columns = filled_columns(grid.tabs.get(CHRONICLE), 2)
        batch.write_tab(
            grid, CHRONICLE, TabFormat(hidden=True), [CHRONICLE_HEADINGS, *rows], columns
        )


def _year(event: StoredEvent) -> int:
    return int(event[1]["year"])
