"""From Google's JSON to tabs. Google counts from 0, and leaves out zeros and empty lists."""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import NamedTuple

from msgspec import Raw, Struct, json

from sheets import limits
from sheets.backends.google.errors import Json
from sheets.grid import SPILLED, Area, Cell, Spot, Tab, Value
from sheets.serial_dates import DATE_FORMAT, from_number, shows_date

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


class _Data(Struct, rename="camel"):
    row_data: list[Raw] = []


class _Sheet(Struct):
    properties: Json
    merges: list[Json] = []
    data: list[_Data] = []


class _Spreadsheet(Struct, rename="camel"):
    """The reply to a read, or to a write that asked for an echo. Its rows are left unparsed."""

    sheets: list[_Sheet] = []
    updated_spreadsheet: "_Spreadsheet | None" = None


class _Row(NamedTuple):
    cells: list[tuple[int, Cell]]  # by column
    dated: list[int]


class Reader:
    """It parses only rows that it did not see last time. Most are the same, or blank."""

    def __init__(self) -> None:
        self._rows: dict[bytes, _Row] = {}

    def tabs(self, reply: bytes) -> Reading:
        body = json.decode(reply, type=_Spreadsheet)
        known, self._rows = self._rows, {}
        found = (self._tab(sheet, known) for sheet in (body.updated_spreadsheet or body).sheets)
        return {tab.title: (tab, outline) for tab, outline in found}

    def _tab(self, sheet: _Sheet, known: dict[bytes, _Row]) -> tuple[Tab, Outline]:
        outline = outline_of({"properties": sheet.properties, "merges": sheet.merges})
        tab = Tab(sheet.properties["title"], merges=list(outline.merges))
        for data in sheet.data:
            for number, text in enumerate(data.row_data, 1):
                key = sha256(text).digest()  # the texts themselves would be megabytes
                row = self._rows.get(key) or known.get(key) or _row(text, tab.title, number)
                self._rows[key] = row
                for column in row.dated:
                    outline.dated.add((number, column))
                for column, cell in row.cells:
                    tab.cells[number, column] = cell
        if tab.cells:  # a row that was known may have moved past the limit
            limits.check_cell(tab.title, next(reversed(tab.cells)), None)
        return tab, outline


def _row(text: Raw, title: str, number: int) -> _Row:
    row = _Row([], [])
    for column, stored in enumerate(json.decode(text).get("values", ()), 1):
        number_format, underline = None, False
        if dress := stored.get("userEnteredFormat"):
            number_format, underline = _format(dress)
            if shows_date(number_format):
                row.dated.append(column)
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
            limits.check_cell(title, (number, column), value)
            cell = Cell(value, formula, number_format, underline, "errorValue" in result)
            row.cells.append((column, cell))
    return row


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
