"""The hidden tab in which a commit keeps the rows that it writes, as it found them.

Google cannot make a write depend on a cell's value, but it runs a batch's requests in order and
all at once. So a commit first copies those rows here, and stores in the first row what it had read
in them. Wherever the two differ, someone typed between the last reading and the save.

Rows that it trims from a long tab are copied too, to the same rows here, with only their digest.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct, ValidationError, convert, to_builtins

from config.lazy import lazy_module
from sheets.backends.google.errors import Json
from sheets.backends.google.formatting import add_tab, grid_range
from sheets.backends.google.reading import Outline, ParsedTabs
from sheets.backends.google.writing import (
    covering_areas,
    grow,
    rows_under_first,
    unused_id,
    write_cells,
)
from sheets.batch import Batch, TabFormat
from sheets.grid import (
    SPILLED,
    Address,
    Area,
    Cell,
    Formula,
    Grid,
    SavedRow,
    Tab,
    Value,
    a1,
    by_row,
)
from sheets.limits import split_into_chunks
from sheets.packing import DAMAGE, pack, unpack
from sheets.projection import digest_of
from sheets.serial_dates import DATE_FORMAT, from_number, to_serial
from sheets.tabs import LAST_SAVE, is_typed_in

if TYPE_CHECKING:
    from openpyxl.formula import tokenizer, translate
else:
    tokenizer = lazy_module("openpyxl.formula.tokenizer")
    translate = lazy_module("openpyxl.formula.translate")

_StoredValue = str | int | float | bool | tuple[int] | None  # a date is its serial, in a list
_Stored = dict[int, _StoredValue]


class _RowRecord(Struct, array_like=True):
    """What a commit had read in a row, and what it wrote there. Each is by column."""

    row: int
    read: _Stored
    formulas: list[int]  # which no commit writes, and which a copy changes
    written: _Stored
    underlines: dict[int, bool]
    notes: dict[int, str]


class _TabRecord(Struct, array_like=True):
    """The rows that a commit copied from one tab."""

    sheet_id: int
    offset: int  # how far down they were moved. Moved up, a formula could lose its references
    width: int
    rows: list[_RowRecord]


class _TrimRecord(Struct, array_like=True):
    """The rows that a commit trimmed from a tab."""

    sheet_id: int
    count: int
    digest: str  # of what it had read in them


class _SaveRecord(Struct, array_like=True):
    """All that a commit copied."""

    spreadsheet_id: str
    tabs: list[_TabRecord]
    trim: _TrimRecord | None = None


class LastSaveUpdate:
    """The `requests` that go before a batch's own, and the hidden tab's `outline` after them."""

    def __init__(self, batch: Batch, read: Grid, outlines: Mapping[str, Outline]) -> None:
        self._sources = {tab.id: tab for tab in outlines.values()}
        records, trim = list(_record_tabs(batch, read, outlines)), _record_trim(batch, outlines)
        height = 1 + trim.count if trim else 1
        for record in sorted(records, key=lambda each: each.rows[-1].row):
            record.offset = max(height + 1 - record.rows[0].row, 0)
            height = record.rows[-1].row + record.offset
        saved = _SaveRecord(read.spreadsheet_id or "", records, trim)
        chunks = split_into_chunks(pack(to_builtins(saved))) if height > 1 else [""]
        widths = [record.width for record in records] + [outlines[t].columns for t in batch.trimmed]
        width = max([len(chunks), *widths])

        old = outlines.get(LAST_SAVE)
        self.outline = Outline(old.id if old else unused_id(self._sources), height, width)
        self.requests: list[Json] = []
        if not old:
            self.requests += add_tab(LAST_SAVE, self.outline, TabFormat(hidden=True))
        elif height > 1 or old.rows > 1:
            # Shrinking it takes away the old rows' merges and rules along with their cells.
            self.requests += [self._resize(1, 1), self._resize(height, width)]
        if self.requests:
            cells = {(1, column): chunk for column, chunk in enumerate(chunks, 1)}
            self.requests += write_cells(self.outline, cells)
        if trim:
            self.requests += self._copy_tab(trim.sheet_id, partial(self._copy_trimmed, trim))
        for record in records:
            self.requests += self._copy_tab(record.sheet_id, partial(self._copy_rows, record))

    def _resize(self, rows: int, columns: int) -> Json:
        size = {"rowCount": rows, "columnCount": columns}
        properties = {"sheetId": self.outline.id, "gridProperties": size}
        fields = "gridProperties.rowCount,gridProperties.columnCount"
        return {"updateSheetProperties": {"properties": properties, "fields": fields}}

    def _copy_tab(self, sheet_id: int, copy: Callable[[Outline], Iterator[Json]]) -> Iterator[Json]:
        source = self._sources[sheet_id]
        if not source.has_filter:
            yield from copy(source)
            return
        # Google refuses to copy a row that a filter hides, and the filter is not ours to lift.
        twin = replace(source, id=unused_id([*self._sources, self.outline.id]))
        yield {"duplicateSheet": {"sourceSheetId": source.id, "newSheetId": twin.id}}
        yield {"clearBasicFilter": {"sheetId": twin.id}}
        yield from copy(twin)
        yield {"deleteSheet": {"sheetId": twin.id}}

    def _copy_rows(self, record: _TabRecord, source: Outline) -> Iterator[Json]:
        for top, _, bottom, _ in covering_areas((each.row, 1) for each in record.rows):
            rows = Area(top, 1, bottom, record.width)
            moved = rows._replace(top=top + record.offset, bottom=bottom + record.offset)
            yield copy_paste(grid_range(source, rows), grid_range(self.outline, moved))

    def _copy_trimmed(self, trim: _TrimRecord, source: Outline) -> Iterator[Json]:
        yield copy_whole_rows(source, range(2, 2 + trim.count), self.outline, 2)


def untrim_tabs(
    batch: Batch, before: Mapping[str, Outline]
) -> tuple[list[Json], dict[str, Outline]]:
    """Return the requests that put back what the last commit trimmed, and the outlines after."""
    requests: list[Json] = []
    outlines = dict(before)
    for title, area in batch.untrimmed.items():
        count = area.bottom - area.top + 1
        tab = outlines[title] = replace(before[title], rows=before[title].rows + count)
        requests.append({"insertDimension": {"range": rows_under_first(tab, count)}})
        requests += grow(tab, (area.bottom, area.right))
        requests.append(copy_paste(grid_range(before[LAST_SAVE], area), grid_range(tab, area)))
    return requests, outlines


def copy_paste(source: Json, target: Json) -> Json:
    """Return the request that copies a range, with its formulas and formats."""
    return {"copyPaste": {"source": source, "destination": target, "pasteType": "PASTE_NORMAL"}}


def copy_whole_rows(source: Outline, rows: range, target: Outline, top: int) -> Json:
    """Return the request that copies rows however wide they are, as after an inserted column."""
    span = {"sheetId": source.id, "startRowIndex": rows.start - 1, "endRowIndex": rows.stop - 1}
    return copy_paste(span, grid_range(target, Area(top, 1, top, 1)))


def _record_trim(batch: Batch, outlines: Mapping[str, Outline]) -> _TrimRecord | None:
    if not batch.trimmed:
        return None
    [(title, rows)] = batch.trimmed.items()
    cells = {
        (row, column): value
        for row, values in enumerate(rows, 2)
        for column, value in enumerate(values, 1)
        if value is not None
    }
    return _TrimRecord(outlines[title].id, len(rows), digest_of(cells).hex())


def _record_tabs(batch: Batch, read: Grid, outlines: Mapping[str, Outline]) -> Iterator[_TabRecord]:
    for title in batch.cells | batch.underlines:
        if title not in read.tabs or title in batch.new_tabs or not is_typed_in(title):
            continue
        tab, outline = read.tabs[title], outlines[title]
        cells, underlines = batch.cells.get(title, {}), batch.underlines.get(title, {})
        numbers = _rows_to_copy(tab, {row for row, _ in cells | underlines})
        numbers = {row for row in numbers if row <= outline.rows}  # the rest are yet to be added
        if not numbers:
            continue
        # A remark may be jotted just past the last column.
        edges = [1 + column for _, column in (*tab.cells, *cells, *underlines)]
        width = min(max([*edges, *(area.right for area in tab.merges)]), outline.columns)
        old, new, lines = by_row(tab.cells), by_row(cells), by_row(underlines)
        notes = _notes_by_row(outline)
        rows = [_record_row(n, old[n], new[n], lines[n], notes[n]) for n in sorted(numbers)]
        yield _TabRecord(outline.id, 0, width, rows)


def _record_row(
    row: int,
    read: dict[int, Cell],
    written: dict[int, Value],
    underlines: dict[int, bool],
    notes: dict[int, str],
) -> _RowRecord:
    return _RowRecord(
        row,
        {column: _store(cell.value) for column, cell in read.items() if not cell.formula},
        [column for column, cell in read.items() if cell.formula],
        {column: _store(value) for column, value in written.items()},
        underlines,
        notes,
    )


def _notes_by_row(outline: Outline) -> dict[int, dict[int, str]]:
    """Return each cell's note and the addresses of its links, as one text."""
    texts = {
        address: " ".join(filter(None, (each.note, *(link.get("uri") for link in each.links))))
        for address, each in outline.attachments.items()
    }
    return by_row({address: text for address, text in texts.items() if text})


def _rows_to_copy(tab: Tab, written: set[int]) -> set[int]:
    """Add the row above each empty one, which shows if they have moved, and the rest of a merge."""
    filled = {row for row, _ in tab.cells}
    rows = written | {row - 1 for row in written - filled if row > 1}
    tall = [set(range(area.top, area.bottom + 1)) for area in tab.merges if area.bottom > area.top]
    while parted := [span for span in tall if span & rows and not span <= rows]:
        rows = rows.union(*parted)
    return rows


def _store(value: Value) -> _StoredValue:
    if isinstance(value, date):
        return (to_serial(value),)
    return str(value) if isinstance(value, Formula) else value


def _load(stored: _Stored) -> dict[int, Value]:
    return {
        column: from_number(value[0], DATE_FORMAT) if isinstance(value, tuple) else value
        for column, value in stored.items()
    }


def find_late_edits(
    found: ParsedTabs, outlines: Mapping[str, Outline], spreadsheet_id: str
) -> tuple[list[SavedRow], dict[str, Area]]:
    """Return a grid's `saved_rows` and `edited_trim`, which are empty if nobody was typing."""
    if LAST_SAVE not in found or not (record := _read_record(found[LAST_SAVE][0])):
        return [], {}
    if record.spreadsheet_id != spreadsheet_id:  # an upload may have changed the cells' forms
        return [], {}
    return _saved_rows(record, found), _edited_trim(record.trim, found[LAST_SAVE][0], outlines)


def _read_record(tab: Tab) -> _SaveRecord | None:
    text = "".join(str(cell.value) for (row, _), cell in tab.cells.items() if row == 1)
    try:
        return convert(unpack(text), _SaveRecord, str_keys=True)
    except (*DAMAGE, ValidationError):  # it is empty, or someone has typed in it
        return None


def _edited_trim(
    trim: _TrimRecord | None, copy: Tab, outlines: Mapping[str, Outline]
) -> dict[str, Area]:
    if not trim:
        return {}
    rows = range(2, 2 + trim.count)
    cells = {at: cell.formula or cell.value for at, cell in copy.cells.items() if at[0] in rows}
    noted = [at for at in copy.annotated if at[0] in rows]
    if not noted and digest_of(cells).hex() == trim.digest:
        return {}
    area = Area(rows[0], 1, rows[-1], max((column for _, column in (*cells, *noted)), default=1))
    return {title: area for title, tab in outlines.items() if tab.id == trim.sheet_id}


def _saved_rows(record: _SaveRecord, found: ParsedTabs) -> list[SavedRow]:
    """Return all the rows that the last commit wrote, or none if each was as it had been read."""
    titles = {outline.id: title for title, (_, outline) in found.items()}
    cells, notes = by_row(found[LAST_SAVE][0].cells), _notes_by_row(found[LAST_SAVE][1])
    rows: list[SavedRow] = []
    for tab in record.tabs:
        if title := titles.get(tab.sheet_id):
            now = _notes_by_row(found[title][1])
            rows += (_saved_row(title, tab.offset, e, cells, notes, now[e.row]) for e in tab.rows)
    return rows if any(row.is_edited for row in rows) else []


def _saved_row(
    title: str,
    offset: int,
    record: _RowRecord,
    cells: Mapping[int, dict[int, Cell]],
    notes: Mapping[int, dict[int, str]],
    notes_now: dict[int, str],
) -> SavedRow:
    read, found, copy = _load(record.read), {}, cells[record.row + offset]
    for column, cell in copy.items():
        if column in record.formulas or cell.formula == SPILLED:
            continue
        value, before = cell.value, read.get(column)
        if cell.formula:
            value = _move_formula(cell.formula, (record.row + offset, column), -offset)
        elif _is_same_day(value, before):  # a Table gives its dates a form that a copy lacks
            value = before
        found[column] = value
    underlined = {column for column, cell in copy.items() if cell.underline}
    written = _load(record.written)
    new_notes = dict(notes[record.row + offset].items() - record.notes.items())
    kept = {column for column, _ in new_notes.items() & notes_now.items()}
    return SavedRow(
        title, record.row, read, found, written, underlined, record.underlines, new_notes, kept
    )


def _is_same_day(value: Value, day: Value) -> bool:
    return isinstance(day, date) and value == to_serial(day)


def _move_formula(formula: str, origin: Address, rows: int) -> Formula:
    """Return a formula as it was before a copy shifted its references."""
    try:
        return Formula(translate.Translator(formula, a1(origin)).translate_formula(row_delta=rows))
    except (tokenizer.TokenizerError, translate.TranslatorError, IndexError):
        return Formula(formula)  # it is so mistyped that Google cannot have shifted it either
