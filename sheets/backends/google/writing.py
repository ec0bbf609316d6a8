"""Turn a batch into the requests of one `spreadsheets.batchUpdate`."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import count

from sheets.backends.cell_ranges import (
    addresses_in,
    check_not_merged,
    check_titles_free,
    fit_tab_format,
    last_address,
)
from sheets.backends.google.errors import Json
from sheets.backends.google.formatting import (
    TICK_BOX,
    add_tab,
    clip_styles,
    number_format,
    restyle,
    set_each_format,
    set_rule,
)
from sheets.backends.google.moves import move_attachments
from sheets.backends.google.reading import Outline
from sheets.batch import Batch
from sheets.grid import Address, Area, Formula, Value
from sheets.serial_dates import DATE_FORMAT, is_date_format, to_serial

_AS_DATE = {"numberFormat": number_format(DATE_FORMAT)}


class BatchUpdate:
    """The `requests` that apply a batch, and the `outlines` of the tabs afterward."""

    def __init__(self, batch: Batch, before: Mapping[str, Outline]) -> None:
        check_titles_free(batch, before)
        self._batch = batch
        self.outlines = {
            t: replace(tab) for t, tab in before.items() if t not in batch.removed_tabs
        }
        self.requests = [*self._trim_tabs(), *self._replace_tabs(before)]
        for title, tab in self.outlines.items():
            check_not_merged(batch, title, tab.merges)
        edited = batch.cells | batch.underlines | batch.tick_boxes | batch.restyled | batch.appended
        for title in edited:
            self.requests += self._edit(title, self.outlines[title])
        self.requests += move_attachments(batch, self.outlines)
        for title, hidden in batch.hidden.items():
            tab_state = {"sheetId": self.outlines[title].id, "hidden": hidden}
            self.requests += [
                {"updateSheetProperties": {"properties": tab_state, "fields": "hidden"}}
            ]

    def _trim_tabs(self) -> Iterator[Json]:
        for title, rows in self._batch.trimmed.items():
            self.outlines[title].rows -= len(rows)
            yield {"deleteDimension": {"range": rows_under_first(self.outlines[title], len(rows))}}

    def _replace_tabs(self, before: Mapping[str, Outline]) -> Iterator[Json]:
        """Yield the requests that remove and add tabs.

        A spreadsheet must always have a tab, so those that go are only renamed at first.
        """
        removed = [before[title].id for title in self._batch.removed_tabs]
        for old in removed:
            renamed = {"sheetId": old, "title": f"Commish is removing {old}"}
            yield {"updateSheetProperties": {"properties": renamed, "fields": "title"}}
        taken = {tab.id for tab in before.values()}
        for title in self._batch.new_tabs:
            tab_format, size = fit_tab_format(self._batch, title)
            if title not in self._batch.appended:  # such a tab is not read, and grows far
                tab_format = clip_styles(tab_format, last_address(self._batch, title)[0])
            tab = self.outlines[title] = Outline(unused_id(taken), *size, sorted(tab_format.merges))
            taken.add(tab.id)
            for area, style in tab_format.styles:
                if is_date_format(style.number_format):
                    tab.date_cells.update(addresses_in(area))
            yield from add_tab(title, tab, tab_format)
        yield from ({"deleteSheet": {"sheetId": old}} for old in removed)

    def _edit(self, title: str, tab: Outline) -> Iterator[Json]:
        yield from grow(tab, last_address(self._batch, title))
        yield from write_cells(tab, self._batch.cells.get(title, {}))
        for area, underlined in _switches(self._batch.underlines.get(title, {})):
            yield set_each_format(tab, area, {"textFormat.underline": underlined})
        boxes = self._batch.tick_boxes.get(title, {})
        for area, wanted in _switches({at: on for at, on in boxes.items() if not tab.is_typed(at)}):
            yield set_rule(tab, area, TICK_BOX if wanted else None)
        if restyling := self._batch.restyled.get(title):
            yield from restyle(tab, restyling, self.outlines)
        if rows := self._batch.appended.get(title):
            yield _append(tab, rows)


def rows_under_first(tab: Outline, count: int) -> Json:
    """Return Google's DimensionRange for so many rows, from the second on."""
    return {"sheetId": tab.id, "dimension": "ROWS", "startIndex": 1, "endIndex": 1 + count}


def unused_id(taken: Collection[int]) -> int:
    """Return an id for a new tab."""
    return next(new for new in count(1) if new not in taken)


def covering_areas(addresses: Iterable[Address]) -> list[Area]:
    """Return rectangles that cover exactly these cells: runs along a row, stacked where alike."""
    runs: list[list[int]] = []
    for row, column in sorted(addresses):
        if runs and runs[-1][0] == row and runs[-1][2] == column - 1:
            runs[-1][2] = column
        else:
            runs.append([row, column, column])
    tops: dict[tuple[int, int, int], int] = {}
    for row, left, right in runs:
        tops[row, left, right] = tops.pop((row - 1, left, right), row)
    return [Area(top, left, bottom, right) for (bottom, left, right), top in tops.items()]


def _switches(settings: Mapping[Address, bool]) -> Iterator[tuple[Area, bool]]:
    """Yield the areas to switch on, and then those to switch off."""
    for on in (True, False):
        yield from ((area, on) for area in covering_areas(s for s in settings if settings[s] == on))


def grow(tab: Outline, corner: Address) -> Iterator[Json]:
    """Yield the requests that make a tab reach a cell, and enlarge its outline."""
    rows, columns = corner
    for dimension, more in (("ROWS", rows - tab.rows), ("COLUMNS", columns - tab.columns)):
        if more > 0:
            yield {"appendDimension": {"sheetId": tab.id, "dimension": dimension, "length": more}}
    tab.rows, tab.columns = max(rows, tab.rows), max(columns, tab.columns)


def resize(tab: Outline, rows: int, columns: int) -> Json:
    """Return the request that gives a tab this size. Whatever lies beyond it is lost."""
    properties = {"sheetId": tab.id, "gridProperties": {"rowCount": rows, "columnCount": columns}}
    fields = "gridProperties.rowCount,gridProperties.columnCount"
    return {"updateSheetProperties": {"properties": properties, "fields": fields}}


def write_cells(tab: Outline, cells: Mapping[Address, Value]) -> Iterator[Json]:
    """Yield the requests that write these cells of a tab."""
    for area in covering_areas(cells):
        columns = range(area.left, area.right + 1)
        rows = [
            {"values": [_cell(cells[row, column]) for column in columns]}
            for row in range(area.top, area.bottom + 1)
        ]
        start = {"sheetId": tab.id, "rowIndex": area.top - 1, "columnIndex": area.left - 1}
        yield {"updateCells": {"start": start, "rows": rows, "fields": "userEnteredValue"}}
    dates = {address for address, value in cells.items() if isinstance(value, date)}
    for area in covering_areas(at for at in dates - tab.date_cells if not tab.is_typed(at)):
        yield set_each_format(tab, area, _AS_DATE)


def _append(tab: Outline, values: Sequence[Sequence[Value]]) -> Json:
    """Return the request that appends rows.

    Where they will go is not known, so a date must carry its format with it.
    """
    rows, fields = [], "userEnteredValue"
    for row in values:
        cells = [_cell(value) for value in row]
        for cell, value in zip(cells, row, strict=True):
            if isinstance(value, date) and not tab.typed_columns:
                cell["userEnteredFormat"] = _AS_DATE
                fields = "userEnteredValue,userEnteredFormat.numberFormat"
        rows.append({"values": cells})
    return {"appendCells": {"sheetId": tab.id, "rows": rows, "fields": fields}}


def _cell(value: Value) -> Json:
    """Return typed CellData, so that Google parses nothing: "=A1" and "007" stay text."""
    if value is None or value == "":
        return {}
    if isinstance(value, str):
        kind = "formulaValue" if isinstance(value, Formula) else "stringValue"
        return {"userEnteredValue": {kind: value}}
    if isinstance(value, bool):
        return {"userEnteredValue": {"boolValue": value}}
    number = to_serial(value) if isinstance(value, date) else value
    return {"userEnteredValue": {"numberValue": number}}
