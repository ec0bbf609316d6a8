"""Read tabs as bare values, which take a tenth of the bytes that a grid does."""

from collections.abc import Iterator, Mapping

from msgspec import Struct, json

from sheets.backends.google.reading import Outline
from sheets.grid import Address, Value, a1
from sheets.serial_dates import from_number

# How Google is to show a formula: as its result, or as it was typed.
RESULTS, AS_TYPED = "UNFORMATTED_VALUE", "FORMULA"

_PAGE = 10_000  # rows
_BLANK_ROWS = 1_000  # as many as Sheets offers to add at a tab's foot


class _ValueRangeJson(Struct, rename="camel"):
    """Google's ValueRange, or the MatchedValueRange that holds one."""

    range: str = ""
    values: list[list[str | int | float | bool]] = []
    value_range: "_ValueRangeJson | None" = None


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
    [(_, rows)] = _ranges_in(reply)
    return [list(map(_parse_value, row)) for row in rows]


def read_entries(reply: bytes, outlines: Mapping[str, Outline]) -> dict[str, dict[Address, Value]]:
    """Parse ranges that start at A1, and return each tab as `entries_of` would give it."""
    found: dict[str, dict[Address, Value]] = {}
    for title, rows in _ranges_in(reply):
        tab, entries = outlines[title], found.setdefault(title, {})
        for row, values in enumerate(rows, 1):
            for column, value in enumerate(values, 1):
                at = row, column
                if value != "" and value is not False and at not in tab.spilled:
                    has_time = type(value) is float and at in tab.date_cells
                    entries[at] = int(value) if has_time else _parse_value(value)
    return found


def _ranges_in(reply: bytes) -> Iterator[tuple[str, list[list[str | int | float | bool]]]]:
    """Yield each range's title and rows. Google quotes only a title that needs it."""
    for each in json.decode(reply, type=_ValuesJson).value_ranges:
        found = each.value_range or each
        title = found.range.rpartition("!")[0]
        yield title[1:-1].replace("''", "'") if title.startswith("'") else title, found.values


def _parse_value(value: str | float | bool) -> Value:
    if isinstance(value, str):
        return value or None
    return from_number(value, None) if isinstance(value, float) else value
