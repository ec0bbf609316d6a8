"""Find what was typed just before the last commit, by comparing its copy with its record."""

from collections.abc import Mapping
from datetime import date
from typing import TYPE_CHECKING

from msgspec import ValidationError, convert

from config.lazy import lazy_module
from sheets.backends.google.reading import Outline, ParsedTabs
from sheets.backends.google.save_record import (
    RowRecord,
    SaveRecord,
    TrimRecord,
    load_row,
    notes_by_row,
    trim_digest,
)
from sheets.grid import SPILLED, Address, Area, Cell, Formula, SavedRow, Tab, Value, a1, by_row
from sheets.packing import DAMAGE, unpack
from sheets.serial_dates import to_serial
from sheets.tabs import LAST_SAVE

if TYPE_CHECKING:
    from openpyxl.formula import tokenizer, translate
else:
    tokenizer = lazy_module("openpyxl.formula.tokenizer")
    translate = lazy_module("openpyxl.formula.translate")


def find_late_edits(
    found: ParsedTabs, outlines: Mapping[str, Outline], spreadsheet_id: str
) -> tuple[list[SavedRow], dict[str, Area]]:
    """Return a grid's `saved_rows` and `edited_trim`, which are empty if nobody was typing."""
    if LAST_SAVE not in found or not (record := _read_record(found[LAST_SAVE][0])):
        return [], {}
    if record.spreadsheet_id != spreadsheet_id:  # an upload may have changed the cells' forms
        return [], {}
    return _saved_rows(record, found), _edited_trim(record.trim, found[LAST_SAVE][0], outlines)


def _read_record(tab: Tab) -> SaveRecord | None:
    text = "".join(str(cell.value) for (row, _), cell in tab.cells.items() if row == 1)
    try:
        return convert(unpack(text), SaveRecord, str_keys=True)
    except (*DAMAGE, ValidationError):  # it is empty, or someone has typed in it
        return None


def _edited_trim(
    trim: TrimRecord | None, copy: Tab, outlines: Mapping[str, Outline]
) -> dict[str, Area]:
    if not trim:
        return {}
    rows = range(2, 2 + trim.count)
    cells = {at: cell.formula or cell.value for at, cell in copy.cells.items() if at[0] in rows}
    noted = [at for at in copy.annotated if at[0] in rows]
    if not noted and trim_digest(cells) == trim.digest:
        return {}
    area = Area(rows[0], 1, rows[-1], max((column for _, column in (*cells, *noted)), default=1))
    return {title: area for title, tab in outlines.items() if tab.id == trim.sheet_id}


def _saved_rows(record: SaveRecord, found: ParsedTabs) -> list[SavedRow]:
    """Return all the rows that the last commit wrote, or none if each was as it had been read."""
    titles = {outline.id: title for title, (_, outline) in found.items()}
    cells, notes = by_row(found[LAST_SAVE][0].cells), notes_by_row(found[LAST_SAVE][1])
    rows: list[SavedRow] = []
    for tab in record.tabs:
        if title := titles.get(tab.sheet_id):
            now = notes_by_row(found[title][1])
            rows += (_saved_row(title, tab.offset, e, cells, notes, now[e.row]) for e in tab.rows)
    return rows if any(row.is_edited for row in rows) else []


def _saved_row(
    title: str,
    offset: int,
    record: RowRecord,
    cells: Mapping[int, dict[int, Cell]],
    notes: Mapping[int, dict[int, str]],
    notes_now: dict[int, str],
) -> SavedRow:
    read, found, copy = load_row(record.read), {}, cells[record.row + offset]
    for column, cell in copy.items():
        if column in record.formulas or cell.formula == SPILLED:
            continue
        value, before = cell.value, read.get(column)
        if cell.formula:
            value = _move_formula(cell.formula, (record.row + offset, column), -offset)
        elif _is_same_day(value, before) or _is_same_day(before, value):
            value = before
        found[column] = value
    underlined = {column for column, cell in copy.items() if cell.underline}
    written = load_row(record.written)
    new_notes = dict(notes[record.row + offset].items() - record.notes.items())
    kept = {column for column, _ in new_notes.items() & notes_now.items()}
    return SavedRow(
        title, record.row, read, found, written, underlined, record.underlines, new_notes, kept
    )


def _is_same_day(value: Value, day: Value) -> bool:
    """Return whether a number is a date's serial. Either may have been read without its format."""
    return isinstance(day, date) and isinstance(value, int | float) and int(value) == to_serial(day)


def _move_formula(formula: str, origin: Address, rows: int) -> Formula:
    """Return a formula as it was before a copy shifted its references."""
    try:
        return Formula(translate.Translator(formula, a1(origin)).translate_formula(row_delta=rows))
    except (tokenizer.TokenizerError, translate.TranslatorError, IndexError):
        return Formula(formula)  # it is so mistyped that Google cannot have shifted it either
