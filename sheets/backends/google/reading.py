"""Parse Google's JSON into tabs. Google counts from 0, and leaves out zeros and empty lists."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from typing import NamedTuple

from msgspec import Raw, Struct, json, structs, to_builtins

from sheets import limits
from sheets.backends.cell_ranges import addresses_in
from sheets.backends.google.errors import Json
from sheets.grid import SPILLED, Address, Area, Cell, Tab, Value
from sheets.serial_dates import DATE_FORMAT, from_number, is_date_format

_PROPERTIES = "sheetId,title,sheetType,hidden,gridProperties(rowCount,columnCount)"
_CELL = (
    "userEnteredValue,note,textFormatRuns,"
    "userEnteredFormat(numberFormat,textFormat(underline,link))"
)
_PARTS = "merges,basicFilter/range,tables(range,columnProperties(columnIndex,columnType))"
_ATTACHMENTS = "note,textFormatRuns,hyperlink"  # which, unlike formats, cost nothing where absent
SIZES_MASK = f"sheets/properties({_PROPERTIES})"
OUTLINE_MASK = f"sheets(properties({_PROPERTIES}),{_PARTS})"
_CELLS = (
    f"sheets(properties({_PROPERTIES},tabColor,tabColorStyle),{_PARTS},data/rowData/values(%s))"
)
CELLS_MASK = _CELLS % f"effectiveValue,{_CELL}"
TYPED_MASK = _CELLS % _CELL  # which is enough where there are no formulas, and a third shorter
ENTRIES_MASK = _CELLS % f"userEnteredValue,{_ATTACHMENTS}"  # which halves that
EXTENT_MASK = _CELLS % f"userEnteredValue,effectiveValue,{_ATTACHMENTS}"
FORMULAS_MASK = _CELLS % f"userEnteredValue/formulaValue,{_ATTACHMENTS}"

# A format may have a type and no pattern, and then follows the spreadsheet's locale.
_PATTERNS = {"DATE": DATE_FORMAT, "DATE_TIME": f"{DATE_FORMAT} h:mm", "PERCENT": "0%", "TEXT": "@"}
ERROR_TEXTS = {
    "NULL_VALUE": "#NULL!",
    "DIVIDE_BY_ZERO": "#DIV/0!",
    "VALUE": "#VALUE!",
    "REF": "#REF!",
    "NAME": "#NAME?",
    "NUM": "#NUM!",
    "N_A": "#N/A",
    "ERROR": "#ERROR!",
    "LOADING": "Loading...",
}
_EMPTY: Json = {}
_UNTICKED = {"boolValue": False}


class Attachments(NamedTuple):
    """What a cell has besides its value, which goes with it in a move."""

    note: str | None
    link: Json | None
    runs: list[Json] | None  # of styled text
    text: str | None  # that the runs are for

    @property
    def links(self) -> list[Json]:
        """The cell's own link, and then those on parts of its text."""
        in_text = (run.get("format", {}).get("link") for run in self.runs or ())
        return list(filter(None, (self.link, *in_text)))


@dataclass(slots=True)
class Outline:
    """What a write needs to know of a tab."""

    id: int
    rows: int
    columns: int
    merges: list[Area] = field(default_factory=list)
    date_cells: set[Address] = field(default_factory=set)  # known to show dates, even if empty
    attachments: dict[Address, Attachments] = field(default_factory=dict)
    spilled: set[Address] = field(default_factory=set)  # filled by another cell's formula
    has_cells: bool = True  # a tab may be one large chart instead
    has_filter: bool = False  # which may be hiding rows
    typed_columns: list[Area] = field(default_factory=list)  # of its Tables
    is_hidden: bool = False

    def is_typed(self, address: Address) -> bool:
        """Whether a Table gives a cell its type. Google then refuses it a number format or rule."""
        row, column = address
        return any(a.top <= row <= a.bottom and a.left == column for a in self.typed_columns)


ParsedTabs = dict[str, tuple[Tab, Outline]]


def parse_outline(sheet: Json) -> Outline:
    """Parse the outline from one entry of a spreadsheet's `sheets`."""
    properties = sheet["properties"]
    size = properties.get("gridProperties", {})
    return Outline(
        properties.get("sheetId", 0),
        size.get("rowCount", 0),
        size.get("columnCount", 0),
        sorted(map(_parse_area, sheet.get("merges", ()))),
        has_cells=properties.get("sheetType", "GRID") == "GRID",
        has_filter=sheet.get("basicFilter") is not None,
        typed_columns=list(_typed_columns(sheet.get("tables", ()))),
        is_hidden=properties.get("hidden", False),
    )


def _typed_columns(tables: Iterable[Json], kind: str | None = None) -> Iterator[Area]:
    """Yield the columns of these Tables that have this type, or else any."""
    for table in tables:
        whole = _parse_area(table["range"])
        for column in table.get("columnProperties", ()):
            if "columnType" in column and kind in (None, column["columnType"]):
                at = whole.left + column.get("columnIndex", 0)
                yield whole._replace(left=at, right=at)


class _GridDataJson(Struct, rename="camel"):
    """Google's GridData, for a range that starts at A1."""

    row_data: list[Raw] = []


class _SheetJson(Struct, rename="camel"):
    """Google's Sheet, which is one tab."""

    properties: Json
    merges: list[Json] = []
    basic_filter: Json | None = None
    tables: list[Json] = []
    data: list[_GridDataJson] = []


class _SpreadsheetJson(Struct, rename="camel"):
    """The reply to a read, or to a write that asked for an echo. Its rows are left unparsed."""

    sheets: list[_SheetJson] = []
    updated_spreadsheet: "_SpreadsheetJson | None" = None


class _ParsedRow(NamedTuple):
    """A row's filled cells, and the columns in which it has a date format."""

    cells: list[tuple[int, Cell]]  # by column
    date_cells: list[int]
    attachments: list[tuple[int, Attachments]]


class ReplyParser:
    """Parses replies into tabs, reusing the rows that it saw last time.

    Most rows are the same or blank, so a repeated read takes about a quarter of the time.
    """

    def __init__(self) -> None:
        self._rows: dict[bytes, _ParsedRow] = {}

    def tabs(self, reply: bytes) -> ParsedTabs:
        """Return each tab in a reply with its outline, by title."""
        body = json.decode(reply, type=_SpreadsheetJson)
        known, self._rows = self._rows, {}
        found = (self._tab(sheet, known) for sheet in (body.updated_spreadsheet or body).sheets)
        return {tab.title: (tab, outline) for tab, outline in found}

    def _tab(self, sheet: _SheetJson, known: dict[bytes, _ParsedRow]) -> tuple[Tab, Outline]:
        outline = parse_outline(to_builtins(structs.replace(sheet, data=[])))
        tab = Tab(sheet.properties["title"], merges=list(outline.merges))
        tab.color = _parse_tab_color(sheet.properties)
        for data in sheet.data:
            for number, text in enumerate(data.row_data, 1):
                key = sha256(text).digest()  # the texts themselves would be megabytes
                row = self._rows.get(key) or known.get(key) or _parse_row(text, tab.title, number)
                self._rows[key] = row
                for column in row.date_cells:
                    outline.date_cells.add((number, column))
                for column, attachments in row.attachments:
                    outline.attachments[number, column] = attachments
                for column, cell in row.cells:
                    tab.cells[number, column] = cell
                    if cell.formula == SPILLED:
                        outline.spilled.add((number, column))
        tab.annotated = frozenset(outline.attachments)
        _show_dates(tab, sheet.tables)
        if tab.cells:  # a row that was known may have moved past the limit
            limits.check_cell(tab.title, next(reversed(tab.cells)), None)
        return tab, outline


def _show_dates(tab: Tab, tables: list[Json]) -> None:
    """Make dates of the numbers in Tables' date columns, which need no format of their own."""
    for area in _typed_columns(tables, "DATE"):
        for address in addresses_in(area):
            cell = tab[address]
            if type(cell.value) is int:
                tab.cells[address] = cell._replace(value=from_number(cell.value, DATE_FORMAT))


def _parse_row(text: Raw, title: str, number: int) -> _ParsedRow:
    row = _ParsedRow([], [], [])
    for column, stored in enumerate(json.decode(text).get("values", ()), 1):
        number_format, underline, link = None, False, None
        if cell_format := stored.get("userEnteredFormat"):
            number_format, underline = _parse_format(cell_format)
            link = cell_format.get("textFormat", _EMPTY).get("link")
            if is_date_format(number_format):
                row.date_cells.append(column)
        entered: Json = stored.get("userEnteredValue", _EMPTY)
        if "hyperlink" in stored:
            link = _own_link(stored)
        if link or "note" in stored or "textFormatRuns" in stored:
            note, runs = stored.get("note"), stored.get("textFormatRuns")
            found = Attachments(note, link, runs, entered.get("stringValue"))
            row.attachments.append((column, found))
        result: Json = stored.get("effectiveValue", entered)
        if entered:
            formula = entered.get("formulaValue")
        elif result and result != _UNTICKED:  # an empty cell with a tick box shows FALSE
            formula = SPILLED
        else:
            continue
        value = _parse_value(result, number_format)
        if value is not None or formula:
            limits.check_cell(title, (number, column), value)
            cell = Cell(value, formula, number_format, underline, "errorValue" in result)
            row.cells.append((column, cell))
    return row


def _own_link(stored: Json) -> Json | None:
    """Return where a cell leads as the link of its format, unless its formula or runs give that."""
    link = {"uri": stored["hyperlink"]}
    formula = stored.get("userEnteredValue", _EMPTY).get("formulaValue", "")
    in_text = Attachments(None, None, stored.get("textFormatRuns"), None).links
    return None if link in in_text or "HYPERLINK(" in formula.upper() else link


def _parse_value(result: Json, number_format: str | None) -> Value:
    if "numberValue" in result:
        return from_number(result["numberValue"], number_format)
    if "stringValue" in result:
        return result["stringValue"] or None
    if "errorValue" in result:
        return ERROR_TEXTS.get(result["errorValue"].get("type"), "#ERROR!")
    return result.get("boolValue")


def _parse_format(cell_format: Json) -> tuple[str | None, bool]:
    number = cell_format.get("numberFormat")
    pattern = number and (number.get("pattern") or _PATTERNS.get(number.get("type")))
    return pattern or None, cell_format.get("textFormat", {}).get("underline", False)


def _parse_tab_color(properties: Json) -> str | None:
    """Return a tab's color. For one of the theme's, only the older field can give its parts."""
    color = properties.get("tabColorStyle", _EMPTY).get("rgbColor", properties.get("tabColor"))
    if color is None:
        return None
    return "".join(f"{round(255 * color.get(part, 0)):02X}" for part in ("red", "green", "blue"))


def _parse_area(cells: Json) -> Area:
    top, left = cells.get("startRowIndex", 0), cells.get("startColumnIndex", 0)
    return Area(top + 1, left + 1, cells["endRowIndex"], cells["endColumnIndex"])
