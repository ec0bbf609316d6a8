"""From Google's JSON to tabs. Google counts from 0, and leaves out zeros and empty lists."""

import gc
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from sheets import limits
from sheets.google.errors import Json
from sheets.grid import SPILLED, Area, Cell, Spot, Tab, Value
from sheets.serials import DATE_FORMAT, from_number, shows_date

_OUTLINE = "properties(sheetId,title,sheetType,gridProperties(rowCount,columnCount)),merges"
_CELL = "userEnteredValue,effectiveValue,userEnteredFormat(numberFormat,textFormat/underline)"
OUTLINE_MASK = f"sheets({_OUTLINE})"
CELLS_MASK = f"sheets({_OUTLINE},data/rowData/values({_CELL}))"

# A format may have a type and no pattern, and then follows the spreadsheet's locale.
_PATTERNS = {"DATE": DATE_FORMAT, "DATE_TIME": f"{DATE_FORMAT} h:mm", "PERCENT": "0%", "TEXT": "@"}
_ERRORS = {
    "NULL_VALUE": "#NULL!",
    "DIVIDE_BY_ZERO": "#DIV/0!",
    "VALUE": "#VALUE!",
    "REF": "#REF!",
    "NAME": "#NAME?",
    "NUM": "#NUM!",
    "N_A": "#N/A",
    "LOADING": "Loading...",
}
_NOTHING: Json = {}
_UNTICKED = {"boolValue": False}


@dataclass(slots=True)
class Outline:
    """What a write needs to know of a tab."""

    id: int
    rows: int
    columns: int
    merges: list[Area] = field(default_factory=list)
    dated: set[Spot] = field(default_factory=set)  # known to show dates, even if empty
    has_cells: bool = True  # a tab may be one large chart instead


Reading = dict[str, tuple[Tab, Outline]]


def outline_of(sheet: Json) -> Outline:
    properties = sheet["properties"]
    size = properties.get("gridProperties", {})
    return Outline(
        properties.get("sheetId", 0),
        size.get("rowCount", 0),
        size.get("columnCount", 0),
        sorted(map(_area, sheet.get("merges", ()))),
        has_cells=properties.get("sheetType", "GRID") == "GRID",
    )


@contextmanager
def _collector_paused() -> Iterator[None]:
    """JSON holds no cycles, and searching it for them would cost more than all of the parsing."""
    if not gc.isenabled():  # by another thread, perhaps, which will start it again
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_collector_paused()
def read_tabs(reply: bytes) -> Reading:
    """From the reply to a read, or to a write that asked for an echo."""
    body = json.loads(reply)
    sheets = body.get("updatedSpreadsheet", body)["sheets"]
    return {tab.title: (tab, outline) for tab, outline in map(read_tab, sheets)}


def read_tab(sheet: Json) -> tuple[Tab, Outline]:
    outline = outline_of(sheet)
    tab = Tab(sheet["properties"]["title"], merges=list(outline.merges))
    for data in sheet.get("data", ()):
        for row, stored in enumerate(data.get("rowData", ()), 1):
            _read_row(tab, outline, row, stored.get("values", ()))
    return tab, outline


def _read_row(tab: Tab, outline: Outline, row: int, cells: list[Json]) -> None:
    for column, stored in enumerate(cells, 1):
        spot = (row, column)
        number_format, underline = None, False
        if dress := stored.get("userEnteredFormat"):
            number_format, underline = _format(dress)
            if shows_date(number_format):
                outline.dated.add(spot)
        entered: Json = stored.get("userEnteredValue", _NOTHING)
        result: Json = stored.get("effectiveValue", entered)
        if entered:
            formula = entered.get("formulaValue")
        elif result and result != _UNTICKED:  # an empty cell with a tick box shows FALSE
            formula = SPILLED
        else:
            continue
        value = _value(result, number_format)
        if value is not None or formula:
            limits.check_cell(tab.title, spot, value)
            tab.cells[spot] = Cell(value, formula, number_format, underline, "errorValue" in result)


def _value(result: Json, number_format: str | None) -> Value:
    if "numberValue" in result:
        return from_number(result["numberValue"], number_format)
    if "stringValue" in result:
        return result["stringValue"] or None
    if "errorValue" in result:
        return _ERRORS.get(result["errorValue"].get("type"), "#ERROR!")
    return result.get("boolValue")


def _format(dress: Json) -> tuple[str | None, bool]:
    number = dress.get("numberFormat")
    pattern = number and (number.get("pattern") or _PATTERNS.get(number.get("type")))
    return pattern or None, dress.get("textFormat", {}).get("underline", False)


def _area(cells: Json) -> Area:
    top, left = cells.get("startRowIndex", 0), cells.get("startColumnIndex", 0)
    return Area(top + 1, left + 1, cells["endRowIndex"], cells["endColumnIndex"])
