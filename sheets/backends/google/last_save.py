"""The hidden tab in which a commit keeps the rows that it writes, as it found them.

Google cannot make a write depend on a cell's value, but it runs a batch's requests in order and
all at once. So a commit first copies those rows here, and stores in the first row what it had read
in them. Wherever the two differ, someone typed between the last reading and the save.

Rows that it trims from a long tab are copied too, to the same rows here, with only their digest.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

from msgspec import to_builtins

from sheets.backends.google.errors import Json
from sheets.backends.google.formatting import add_tab, grid_range
from sheets.backends.google.reading import Outline
from sheets.backends.google.save_record import (
    RowRecord,
    SaveRecord,
    TabRecord,
    TrimRecord,
    notes_by_row,
    store_value,
    trim_digest,
)
from sheets.backends.google.writing import (
    covering_areas,
    grow,
    resize,
    rows_under_first,
    unused_id,
    write_cells,
)
from sheets.batch import Batch, TabFormat
from sheets.grid import Area, Cell, Grid, Tab, Value, by_row
from sheets.limits import split_into_chunks
from sheets.packing import pack
from sheets.tabs import LAST_SAVE, is_typed_in


class LastSaveUpdate:
    """The `requests` that go before a batch's own, and the hidden tab's `outline` after them."""

    def __init__(self, batch: Batch, read: Grid, outlines: Mapping[str, Outline]) -> None:
        self._sources = {tab.id: tab for tab in outlines.values()}
        records, trim = list(_record_tabs(batch, read, outlines)), _record_trim(batch, outlines)
        height = 1 + trim.count if trim else 1
        for record in sorted(records, key=lambda each: each.rows[-1].row):
            record.offset = max(height + 1 - record.rows[0].row, 0)
            height = record.rows[-1].row + record.offset
        saved = SaveRecord(read.spreadsheet_id or "", records, trim)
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
            self.requests += [resize(old, 1, 1), resize(old, height, width)]
        if self.requests:
            cells = {(1, column): chunk for column, chunk in enumerate(chunks, 1)}
            self.requests += write_cells(self.outline, cells)
        if trim:
            self.requests += self._copy_tab(trim.sheet_id, partial(self._copy_trimmed, trim))
        for record in records:
            self.requests += self._copy_tab(record.sheet_id, partial(self._copy_rows, record))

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

    def _copy_rows(self, record: TabRecord, source: Outline) -> Iterator[Json]:
        for top, _, bottom, _ in covering_areas((each.row, 1) for each in record.rows):
            rows = Area(top, 1, bottom, record.width)
            moved = rows._replace(top=top + record.offset, bottom=bottom + record.offset)
            yield copy_paste(grid_range(source, rows), grid_range(self.outline, moved))

    def _copy_trimmed(self, trim: TrimRecord, source: Outline) -> Iterator[Json]:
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


def _record_trim(batch: Batch, outlines: Mapping[str, Outline]) -> TrimRecord | None:
    if not batch.trimmed:
        return None
    [(title, rows)] = batch.trimmed.items()
    cells = {
        (row, column): value
        for row, values in enumerate(rows, 2)
        for column, value in enumerate(values, 1)
        if value is not None
    }
    return TrimRecord(outlines[title].id, len(rows), trim_digest(cells))


def _record_tabs(batch: Batch, read: Grid, outlines: Mapping[str, Outline]) -> Iterator[TabRecord]:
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
        notes = notes_by_row(outline)
        rows = [_record_row(n, old[n], new[n], lines[n], notes[n]) for n in sorted(numbers)]
        yield TabRecord(outline.id, 0, width, rows)


def _record_row(
    row: int,
    read: dict[int, Cell],
    written: dict[int, Value],
    underlines: dict[int, bool],
    notes: dict[int, str],
) -> RowRecord:
    return RowRecord(
        row,
        {column: store_value(cell.value) for column, cell in read.items() if not cell.formula},
        [column for column, cell in read.items() if cell.formula],
        {column: store_value(value) for column, value in written.items()},
        underlines,
        notes,
    )


def _rows_to_copy(tab: Tab, written: set[int]) -> set[int]:
    """Add the row above each empty one, which shows if they have moved, and the rest of a merge."""
    filled = {row for row, _ in tab.cells}
    rows = written | {row - 1 for row in written - filled if row > 1}
    tall = [set(range(area.top, area.bottom + 1)) for area in tab.merges if area.bottom > area.top]
    while parted := [span for span in tall if span & rows and not span <= rows]:
        rows = rows.union(*parted)
    return rows
