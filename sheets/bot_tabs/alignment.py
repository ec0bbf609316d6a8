"""Keep new rows of the long tabs in their places, after an inserted column or a sort."""

from collections.abc import Sequence
from dataclasses import replace

from sheets.batch import Batch
from sheets.book import Book
from sheets.bot_tabs.box_scores import BOX_HEADINGS, find_box_rows
from sheets.bot_tabs.journals import ALL_JOURNALS
from sheets.columns import find_columns
from sheets.grid import Cell, Tab, Value
from sheets.tabs import BOXES

RECORD_HEADINGS = {BOXES: BOX_HEADINGS, **{each.title: each.headings for each in ALL_JOURNALS}}


def align_with_headings(batch: Batch, book: Book) -> Batch:
    """Return the batch with its rows for the long tabs moved to where they now belong."""
    appended, cells = dict(batch.appended), dict(batch.cells)
    for title in RECORD_HEADINGS.keys() & {*appended, *cells} - batch.new_tabs.keys():
        top = {(1, column): Cell(value) for column, value in enumerate(book.first_row(title), 1)}
        columns = find_columns(Tab(title, top), RECORD_HEADINGS[title])
        if title == BOXES:
            rows = find_box_rows((row for row, _ in cells[title]), book.column(title, columns[0]))
            cells[title] = {(rows[row], at): value for (row, at), value in cells[title].items()}
        if columns == list(range(1, len(columns) + 1)):
            continue
        if title in appended:
            appended[title] = [_spread(row, columns) for row in appended[title]]
        if title in cells:
            cells[title] = {(row, columns[at - 1]): v for (row, at), v in cells[title].items()}
    return replace(batch, appended=appended, cells=cells)


def _spread(row: Sequence[Value], columns: Sequence[int]) -> list[Value]:
    values = dict(zip(columns, row, strict=False))
    return [values.get(column) for column in range(1, max(values) + 1)]
