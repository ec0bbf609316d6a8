"""A spreadsheet as Google keeps it, and what a commissioner can do to it."""

import re
from copy import copy, deepcopy
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, auto

from msgspec import json
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries

from sheets.backends.google.reading import CELLS_MASK, ReplyParser
from sheets.grid import Grid, a1
from testing.stand_ins.sheets.errors import SheetsApiError
from testing.stand_ins.sheets.masks import RowData, parse, select

DAY_ZERO = date(1899, 12, 30)
BLANK_ROW = RowData()
_RANGE = re.compile(r"(?:'((?:[^']|'')+)'|([^'!]+))(?:!([A-Z]+\d*(?::[A-Z]+\d*)?|\d+:\d+))?")
_BARE_TITLE = re.compile(r"(?![A-Z]{1,3}\d+$)[A-Za-z]\w*", re.ASCII)  # which needs no quotes

_ERROR_TEXTS = {
    "ERROR": "#ERROR!", "NULL_VALUE": "#NULL!", "DIVIDE_BY_ZERO": "#DIV/0!", "VALUE": "#VALUE!",
    "REF": "#REF!", "NAME": "#NAME?", "NUM": "#NUM!", "N_A": "#N/A", "LOADING": "Loading...",
}  # fmt: skip


class Access(Enum):
    """What the service account may do with a spreadsheet."""

    EDITOR = auto()
    VIEW_ONLY = auto()
    NOT_SHARED = auto()
    XLSX_ON_DRIVE = auto()


@dataclass
class Sheet:
    """One tab. Its parts are Google's JSON, and are replaced rather than changed."""

    properties: dict
    rows: list = field(default_factory=list)
    merges: tuple = ()
    conditional_formats: tuple = ()
    widths: dict = field(default_factory=dict)  # in pixels, by column from 0
    protected: bool = False
    filtered_rows: frozenset | None = None  # those that a filter hides, from 0. None is no filter
    tables: tuple = ()
    charts: tuple = ()

    @classmethod
    def sized(cls, sheet_id, title, rows=1000, columns=26):
        """Return an empty tab, by default of the size that Google gives a new one."""
        size = {"rowCount": rows, "columnCount": columns}
        named = {"sheetId": sheet_id, "title": title}
        return cls(named | {"sheetType": "GRID", "gridProperties": size})

    @property
    def id(self):
        return self.properties["sheetId"]

    @property
    def title(self):
        return self.properties["title"]

    @property
    def size(self):
        grid = self.properties["gridProperties"]
        return grid["rowCount"], grid["columnCount"]

    def grow(self, rows, columns):
        """Enlarge the grid to at least this size."""
        size = {"rowCount": max(rows, self.size[0]), "columnCount": max(columns, self.size[1])}
        grid = self.properties["gridProperties"] | size
        self.properties = self.properties | {"gridProperties": grid}

    def change(self, row, left, changes, merge):
        """Replace each cell from column `left` on by `merge(cell, change)`. Both count from 0."""
        self.rows += [BLANK_ROW] * (row + 1 - len(self.rows))
        cells = list(self.rows[row]["values"])
        cells += [{}] * (left + len(changes) - len(cells))
        for column, change in enumerate(changes, left):
            cells[column] = merge(cells[column], change)
        self.rows[row] = RowData(cells)

    def cells(self):
        """Return the cells that hold anything, by A1 address."""
        return {
            a1((row, column)): cell
            for row, stored in enumerate(self.rows, 1)
            for column, cell in enumerate(stored["values"], 1)
            if cell
        }

    def has_typed_cell(self, rows, columns):
        """Whether these spans, from 0, meet a typed column of a Table."""
        return any(
            cells["startColumnIndex"] + column.get("columnIndex", 0) in columns
            and max(cells["startRowIndex"], rows.start) < min(cells["endRowIndex"], rows.stop)
            for table in self.tables
            for cells in [table["range"]]
            for column in table["columnProperties"]
        )

    def resource(self, index):
        """Return the tab's JSON, without its cells."""
        parts = {"merges": list(self.merges), "conditionalFormats": list(self.conditional_formats)}
        parts |= {"tables": list(self.tables), "charts": list(self.charts)}
        if self.filtered_rows is not None:
            parts["basicFilter"] = {"range": {"endRowIndex": self.size[0]}}
        listed = {name: part for name, part in parts.items() if part}
        return {"properties": self.properties | {"index": index}} | listed

    def data(self, cells=None):
        """Return the GridData of an A1 range, or of the whole tab."""
        if cells is None:
            return {"rowData": self.rows}
        left, top, right, bottom = self._edges(cells)
        start = {"startRow": top - 1, "startColumn": left - 1}
        rows = [RowData(row["values"][left - 1 : right]) for row in self.rows[top - 1 : bottom]]
        return without_zeros(start) | {"rowData": rows}

    def value_range(self, cells, *, formulas):
        """Return the ValueRange of an A1 range, or of the whole tab."""
        left, top, right, bottom = self._edges(cells or f"A1:{a1(self.size)}")
        rows = [
            _trimmed([_bare_value(cell, formulas) for cell in row["values"][left - 1 : right]], "")
            for row in self.rows[top - 1 : bottom]
        ]
        is_bare = _BARE_TITLE.fullmatch(self.title)
        title = self.title if is_bare else _quoted(self.title)
        corners = ":".join(dict.fromkeys((a1((top, left)), a1((bottom, right)))))
        found = {"range": f"{title}!{corners}", "majorDimension": "ROWS"}
        return found | without_zeros({"values": _trimmed(rows, [])})

    def _edges(self, cells):
        """Return the left, top, right and bottom of a range, which may be whole rows or columns."""
        rows, columns = self.size
        first, _, last = cells.partition(":")
        whole = f"{first}{'1' * first.isalpha()}:{last or first}{str(rows) * last.isalpha()}"
        left, top, right, bottom = range_boundaries(whole)
        left, right = left or 1, right or columns
        if top > rows or left > columns:
            raise self.out_of_grid_error(cells)
        return left, top, min(right, columns), min(bottom, rows)

    def out_of_grid_error(self, cells):
        return SheetsApiError(
            f"Range ('{self.title}'!{cells}) exceeds grid limits. "
            f"Max rows: {self.size[0]}, max columns: {self.size[1]}"
        )


class Spreadsheet:
    """A hosted spreadsheet. Index it by a tab's title.

    A cell is named by its address, such as "D12", or by (row, column) from 1.
    """

    def __init__(self, spreadsheet_id, sheets):
        self.id = spreadsheet_id
        self.url = f"https://docs.google.com/spreadsheets/d/{spreadsheet_id}/edit#gid=0"
        self.access = Access.EDITOR
        self.sheets = sheets
        self.metadata = {}  # by id
        self.named_ranges = []
        self._parser = ReplyParser()

    def __getitem__(self, title):
        return {sheet.title: sheet for sheet in self.sheets}[title]

    @property
    def titles(self):
        return [sheet.title for sheet in self.sheets]

    @property
    def cell_count(self):
        """The number of cells that Google counts toward its limit, empty ones included."""
        return sum(rows * columns for rows, columns in (sheet.size for sheet in self.sheets))

    def edit(self, title, cell, value, *, formula=None):
        """Type a value, or a formula whose result is that value."""
        row, column = coordinate_to_tuple(cell) if isinstance(cell, str) else cell
        self[title].grow(row, column)
        self[title].change(
            row - 1, column - 1, [value], lambda old, _: with_typed_value(old, value, formula)
        )

    def insert_row(self, title, row):
        """Insert a row above `row`. Merges move with their cells; formulas are not rewritten."""
        sheet = self[title]
        sheet.grow(sheet.size[0] + 1, 0)
        sheet.rows.insert(row - 1, BLANK_ROW)
        sheet.merges = tuple(_shift_merge(merge, row) for merge in sheet.merges)

    def delete_rows(self, title, first, last):
        """Delete rows `first` to `last` of a tab that has no merges."""
        sheet = self[title]
        size = sheet.properties["gridProperties"] | {"rowCount": sheet.size[0] - (last - first + 1)}
        sheet.properties = sheet.properties | {"gridProperties": size}
        del sheet.rows[first - 1 : last]

    def filter_out(self, title, *rows):
        """Set a filter that hides these rows."""
        self[title].filtered_rows = frozenset(row - 1 for row in rows)

    def add_table(self, title, cells, *types):
        """Make an A1 range a Table, whose first columns have these types, such as "DATE"."""
        left, top, right, bottom = range_boundaries(cells)
        area = {"startRowIndex": top - 1, "endRowIndex": bottom}
        area |= {"startColumnIndex": left - 1, "endColumnIndex": right}
        columns = [
            without_zeros({"columnIndex": index, "columnType": kind})
            for index, kind in enumerate(types)
        ]
        self[title].tables += ({"range": area, "columnProperties": columns},)

    def add_tab(self, title):
        self.sheets.append(Sheet.sized(max(sheet.id for sheet in self.sheets) + 1, title))

    def rename_tab(self, title, new_title):
        self[title].properties = self[title].properties | {"title": new_title}

    def delete_tab(self, title):
        self.sheets = [sheet for sheet in self.sheets if sheet.title != title]

    def snapshot(self):
        """Return an independent copy, under the same id, that the stand-in does not serve."""
        duplicate = copy(self)
        duplicate.sheets = [replace(sheet, rows=list(sheet.rows)) for sheet in self.sheets]
        duplicate.metadata = dict(self.metadata)
        return duplicate

    def restore(self, snapshot, *, markers=False):
        """Go back to an old version. Whether Google's markers go back too is not known."""
        old = snapshot.snapshot()
        self.sheets = old.sheets
        self.metadata = old.metadata if markers else self.metadata

    def dump(self):
        """Return everything but the commit markers, whose tokens differ from run to run."""
        return deepcopy(
            {
                sheet.title: sheet.resource(index)
                | {"widths": sheet.widths, "cells": sheet.cells()}
                for index, sheet in enumerate(self.sheets)
            }
        )

    def grid(self, *titles):
        """Return these tabs, or every tab, as the bot would read them, with no request made."""
        reply = select(self.resource(list(map(_quoted, titles)), with_data=True), parse(CELLS_MASK))
        found = self._parser.tabs(json.encode(reply))
        return Grid({title: tab for title, (tab, _) in found.items()}, tuple(self.titles), self.id)

    def resource(self, ranges=(), *, with_data):
        """Return the spreadsheet's JSON for these ranges, or for every tab."""
        asked = {} if ranges else {title: [None] for title in self.titles}
        for title, cells in map(self._parse_range, ranges):
            asked.setdefault(title, []).append(cells)
        sheets = [
            sheet.resource(index)
            | ({"data": [sheet.data(cells) for cells in asked[sheet.title]]} if with_data else {})
            for index, sheet in enumerate(self.sheets)
            if sheet.title in asked
        ]
        lists = {
            "developerMetadata": list(self.metadata.values()),
            "namedRanges": self.named_ranges,
        }
        return {"spreadsheetId": self.id, "sheets": sheets} | without_zeros(lists)

    def value_range(self, text, *, formulas):
        """Return the bare values of a range, with formulas or with their results."""
        title, cells = self._parse_range(text)
        return self[title].value_range(cells, formulas=formulas)

    def _parse_range(self, text):
        found = _RANGE.fullmatch(text)
        title = found and (found[2] or found[1].replace("''", "'"))
        if title not in self.titles:
            raise SheetsApiError(f"Unable to parse range: {text}")
        return title, found[3]


def _quoted(title):
    return "'" + title.replace("'", "''") + "'"


def _bare_value(cell, formulas):
    if formulas and (formula := cell.get("userEnteredValue", {}).get("formulaValue")):
        return formula
    for value in cell.get("effectiveValue", {}).values():
        return _ERROR_TEXTS[value["type"]] if isinstance(value, dict) else value
    return ""


def _trimmed(items, blank):
    while items and items[-1] == blank:
        items.pop()
    return items


def _shift_merge(merge, inserted_row):
    """Return a merged range as it is after a row is inserted above `inserted_row`."""
    first_moved = {"startRowIndex": inserted_row - 1, "endRowIndex": inserted_row}
    moved = [edge for edge, first in first_moved.items() if merge.get(edge, 0) >= first]
    return merge | {edge: merge.get(edge, 0) + 1 for edge in moved}


def with_typed_value(cell, value, formula=None):
    """Return the cell as it is after someone types into it."""
    cell = {name: part for name, part in cell.items() if not name.endswith("Value")}
    if isinstance(value, date):
        shown = {"numberFormat": {"type": "DATE"}} | cell.get("userEnteredFormat", {})
        cell, value = cell | {"userEnteredFormat": shown}, (value - DAY_ZERO).days
    if value is not None:
        kind = {str: "stringValue", bool: "boolValue"}.get(type(value), "numberValue")
        cell["userEnteredValue"] = cell["effectiveValue"] = {kind: value}
    return cell | ({"userEnteredValue": {"formulaValue": formula}} if formula else {})


def without_zeros(fields):
    """Drop the fields that are zero, false or empty, as Google's JSON does."""
    return {name: value for name, value in fields.items() if value}
