"""Find out whether anything in a Sheet draws on a tab, so that its rows must stay as they are."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import json

from sheets.backends.google.fetching import TabFetcher
from sheets.backends.google.ranges import band_range
from sheets.backends.google.reading import FORMULAS_MASK, ReplyParser
from sheets.grid import Band, Tab, names_tab
from sheets.tabs import LAST_SAVE, is_live

# It needs no ranges, and so covers the tabs that are one large chart.
_OBJECTS_MASK = "namedRanges/range,sheets(charts/spec,data/rowData/values/pivotTable/source)"
SEARCHED_ROWS = 1_000  # of a long tab. A formula that is filled down starts at the top


class ReferenceSearch:
    """A Sheet's formulas, named ranges, charts and pivot tables. Two requests.

    The `known` tabs have just been read. The others are `searched`, as far down as any `depths`
    say, and show only their formulas, notes and links.
    """

    def __init__(
        self, sheet: TabFetcher, known: Mapping[str, Tab], depths: Mapping[str, int]
    ) -> None:
        ranges = [
            band_range(Band(title, 1, None if is_live(title) else depths.get(title, SEARCHED_ROWS)))
            for title, tab in sheet.outlines.items()
            if tab.has_cells and title != LAST_SAVE and title not in known
        ]
        self.searched = ReplyParser().tabs(sheet.get(FORMULAS_MASK, ranges)) if ranges else {}
        tabs = *known.values(), *(tab for tab, _ in self.searched.values())
        self._formulas = {c.formula for tab in tabs for c in tab.cells.values() if c.formula}
        self._sheet_ids = set(_source_ids(json.decode(sheet.get(_OBJECTS_MASK))))
        self._outlines = sheet.outlines

    def draws_on(self, title: str) -> bool:
        """Return whether any of them draws on a tab."""
        is_source = self._outlines[title].id in self._sheet_ids
        return is_source or any(names_tab(formula, title) for formula in self._formulas)


def _source_ids(objects: Any) -> Iterator[int]:
    """Yield the id of the tab of each range that a name, a chart or a pivot table has."""
    for key, value in _fields(objects):
        ranges = value if key == "sources" else [value] if key in ("range", "source") else []
        yield from (each.get("sheetId", 0) for each in ranges)


def _fields(document: Any) -> Iterator[tuple[str, Any]]:
    """Yield each key and value of some JSON, at any depth."""
    pending = [document]
    while pending:
        if isinstance(part := pending.pop(), dict):
            yield from part.items()
            pending += part.values()
        elif isinstance(part, list):
            pending += part
