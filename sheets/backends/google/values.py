"""Read a long tab as bare values, which take far less memory than a grid does."""

import json
import sys
from typing import Any

from sheets.backends.google.errors import Json
from sheets.backends.google.reading import Outline
from sheets.grid import Value, a1
from sheets.serial_dates import from_number

VALUES_MASK = "sheets/data/rowData/values/effectiveValue"

_PAGE = 10_000  # rows
_BLANK_ROWS = 1_000  # as many as Sheets offers to add at a tab's foot


def page_ranges(tab: Outline, last: int | None) -> list[str]:
    """Return A1 ranges that cover the first row and the `last` rows, or else all rows.

    Each is short enough for its reply to fit in memory.
    """
    first = max(tab.rows - last - _BLANK_ROWS, 1) if last else 1
    spans = [(top, min(top + _PAGE - 1, tab.rows)) for top in range(first, tab.rows + 1, _PAGE)]
    heading = [(1, 1)] if first > 1 else []
    return [f"A{top}:{a1((bottom, tab.columns))}" for top, bottom in heading + spans]


def read_values(reply: bytes) -> list[list[Value]]:
    """Parse the rows of the one tab that was asked for."""
    [[rows]] = json.loads(reply, object_hook=_unwrap)
    return [row or [] for row in rows or ()]


def _unwrap(node: Json) -> Any:
    """Replace a JSON object with its only value.

    The mask leaves an object one part at most, so none need be kept while the rest is parsed.
    """
    if "numberValue" in node:
        return from_number(node["numberValue"], None)
    if "stringValue" in node:
        return sys.intern(node["stringValue"])  # most recur, so this saves about half the memory
    return next(iter(node.values()), None)
