"""Find out whether anything in a Sheet draws on a tab, so that its rows must stay as they are."""

from collections.abc import Iterator
from typing import Any

from msgspec import json

from sheets.grid import names_tab

# The first needs no ranges, and so covers the tabs that are one large chart.
OBJECTS_MASK = "namedRanges/range,sheets/charts/spec"
FORMULAS_MASK = "sheets/data/rowData/values(userEnteredValue/formulaValue,pivotTable/source)"


def refers_to(reply: bytes, title: str, sheet_id: int) -> bool:
    """Return whether a reply to either mask has a formula, name, chart or pivot table on a tab."""
    for key, value in _fields(json.decode(reply)):
        if key == "formulaValue" and names_tab(value, title):
            return True
        ranges = value if key == "sources" else [value] if key in ("range", "source") else []
        if any(each.get("sheetId", 0) == sheet_id for each in ranges):
            return True
    return False


def _fields(document: Any) -> Iterator[tuple[str, Any]]:
    """Yield each key and value of some JSON, at any depth."""
    pending = [document]
    while pending:
        if isinstance(part := pending.pop(), dict):
            yield from part.items()
            pending += part.values()
        elif isinstance(part, list):
            pending += part
