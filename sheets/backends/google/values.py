"""Read tabs as bare values, which take a tenth of the bytes that a grid does."""

import re
from collections.abc import Iterator, Mapping

from msgspec import Struct, json

from sheets.backends.google.reading import Outline
from sheets.grid import Address, Value, a1
from sheets.serial_dates import from_number

# How Google is to show a formula: as its result, or as it was typed.
RESULTS, AS_TYPED = "UNFORMATTED_VALUE", "FORMULA"

BareTabs = dict[str, dict[Address, Value]]  # the filled cells, by title

_PAGE = 10_000  # rows
_BLANK_ROWS = 1_000  # as many as Sheets offers to add at a tab's foot


class _ValueRangeJson(Struct, rename="camel"):
    """Google's ValueRange, or the MatchedValueRange that holds one."""

    range: str = ""
    values: list[list[str | int | float | bool]] = []
    value_range: "_ValueRangeJson | None" = None

    @property
    def title(self) -> str:
        """The title of its tab, which Google quotes only if it needs that."""
        title = self.range.rpartition("!")[0]
        return title[1:-1].replace("''", "'") if title.startswith("'") else title

    @property
    def top(self) -> int:
        """The number of its first row."""
        found = re.match(r"[A-Z]*(\d+)", self.range.rpartition("!")[2])
        return int(found[1]) if found else 1


class _ValuesJson(Struct, rename="camel"):
    """The reply to either way of asking for values."""

    value_ranges: list[_ValueRangeJson] = []


def page_ranges(tab: Outline, last: int | None) -> Iterator[str]:
    """Yield ranges that cover the first row and the `last` rows, or else all rows.

    Each is short enough for its reply to fit in memory. The final one has no bottom, since rows
    may have been appended since the tab was measured.
    """
    first = max(tab.rows - last - _BLANK_ROWS, 1) if last else 1
    right = a1((1, tab.columns)).removesuffix("1")
    if first > 1:
        yield f"A1:{right}1"
    for top in range(first, tab.rows + 1, _PAGE):
        yield f"A{top}:{right}{top + _PAGE - 1 if top + _PAGE <= tab.rows else ''}"


def read_values(reply: bytes) -> list[list[Value]]:
    """Parse the rows of the one range that was asked for."""
    [found] = _ranges_in(reply)
    return [list(map(_parse_value, row)) for row in found.values]


def read_bare_tabs(reply: bytes) -> BareTabs:
    """Parse ranges that start in the first column."""
    tabs: BareTabs = {}
    for found in _ranges_in(reply):
        cells = tabs.setdefault(found.title, {})
        for row, values in enumerate(found.values, found.top):
            for column, value in enumerate(values, 1):
                if value != "":
                    cells[row, column] = _parse_value(value)
    return tabs


def as_entries(values: Mapping[Address, Value], tab: Outline) -> dict[Address, Value]:
    """Return a tab's bare values as `entries_of` would give them."""
    return {
        at: int(value) if type(value) is float and at in tab.date_cells else value
        for at, value in values.items()
        if value is not False and at not in tab.spilled
    }


def _ranges_in(reply: bytes) -> list[_ValueRangeJson]:
    return [each.value_range or each for each in json.decode(reply, type=_ValuesJson).value_ranges]


def _parse_value(value: str | float | bool) -> Value:
    if isinstance(value, str):
        return value or None
    return from_number(value, None) if isinstance(value, float) else value
