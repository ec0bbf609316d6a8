"""Apply a batch to a workbook."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date

from sheets import limits
from sheets.backends.cell_ranges import check_not_merged, check_titles_free, fit_tab_format
from sheets.backends.xlsx.elements import XML_SPACE, add, escape, parse_area
from sheets.backends.xlsx.formatting import format_tab, restyle, set_tick_box
from sheets.backends.xlsx.growth import ListExtender
from sheets.backends.xlsx.moves import CellMover
from sheets.backends.xlsx.results import drop_stale_results
from sheets.backends.xlsx.sheet import Sheet, is_filled
from sheets.backends.xlsx.workbook import Workbook
from sheets.batch import Batch, Style
from sheets.grid import Address, Value
from sheets.serial_dates import DATE_FORMAT, is_date_format

_AS_DATE = Style(number_format=DATE_FORMAT)
_AS_TICK = Style(number_format='"TRUE";"TRUE";"FALSE"')  # or LibreOffice shows 1 and 0
_ABOUT_THE_VALUE = ("t", "cm", "vm")  # a cell's attributes that go when its value does


def apply_batch(batch: Batch, workbook: Workbook) -> None:
    for title, trimmed in batch.trimmed.items():
        workbook.sheet(title).trim(len(trimmed))
    _replace_tabs(batch, workbook)
    mover = CellMover(workbook, batch)
    mover.pick_up()
    changed: dict[str, list[Address]] = defaultdict(list)
    for title, cells in batch.cells.items():
        merges = workbook.sheet(title).frame.iterfind("{*}mergeCells/*")
        check_not_merged(batch, title, (parse_area(merge.attrib["ref"]) for merge in merges))
        changed[title] += _write_cells(workbook, title, cells, is_new_tab=title in batch.new_tabs)
    mover.put_down()
    for title, underlines in batch.underlines.items():
        sheet, styles = workbook.sheet(title), workbook.styles
        for address, is_on in underlines.items():
            sheet.set_style(address, styles.with_underline(sheet.style(address), underlined=is_on))
    for title, boxes in batch.tick_boxes.items():
        _set_tick_boxes(workbook, title, boxes)
    for title, restyling in batch.restyled.items():
        restyle(workbook.sheet(title), workbook.styles, restyling)
    for title, hidden in batch.hidden.items():
        workbook.set_hidden(title, hidden=hidden)
    for title, rows in batch.appended.items():
        cells = _below_last_row(workbook.sheet(title), title, rows)
        changed[title] += _write_cells(workbook, title, cells, is_new_tab=title in batch.new_tabs)
    drop_stale_results(
        workbook, changed, replaced=[*batch.trimmed, *batch.removed_tabs, *batch.new_tabs]
    )


def _set_tick_boxes(workbook: Workbook, title: str, boxes: Mapping[Address, bool]) -> None:
    sheet = workbook.sheet(title)
    for address, wanted in boxes.items():
        set_tick_box(sheet, address, wanted=wanted)
        if wanted:
            sheet.set_style(address, workbook.styles.with_style(sheet.style(address), _AS_TICK))


def _replace_tabs(batch: Batch, workbook: Workbook) -> None:
    check_titles_free(batch, workbook.parts)
    for title in batch.removed_tabs:
        workbook.remove_tab(title)
    for title in batch.new_tabs:
        tab_format, _ = fit_tab_format(batch, title)
        format_tab(workbook.add_tab(title, hidden=tab_format.hidden), workbook.styles, tab_format)


def _below_last_row(
    sheet: Sheet, title: str, rows: Sequence[Sequence[Value]]
) -> dict[Address, Value]:
    last = sheet.last_filled_row()
    if last + len(rows) > limits.APPENDED_ROWS:
        raise limits.TooLargeError(
            f"'{title}' is full. Keep a copy of the file, then delete that tab's oldest "
            "rows, and leave its headings."
        )
    return {
        (row, column): value
        for row, values in enumerate(rows, last + 1)
        for column, value in enumerate(values, 1)
        if value is not None
    }


def _write_cells(
    workbook: Workbook, title: str, cells: Mapping[Address, Value], *, is_new_tab: bool
) -> list[Address]:
    """Write cells, and return them with any others that a Table has gained."""
    sheet, extender = workbook.sheet(title), ListExtender(workbook, title)
    rows: dict[int, dict[int, Value]] = defaultdict(dict)
    for row, column in sorted(cells):
        rows[row][column] = None if cells[row, column] == "" else cells[row, column]
    for row, values in rows.items():
        if not is_new_tab:
            extender.prepare(row, values)
        for column, value in values.items():
            if value is not None or is_filled(sheet.find((row, column))):
                _write(workbook, sheet, (row, column), value)
    sheet.flush()
    return [*cells, *extender.added_to_tables]


def _write(workbook: Workbook, sheet: Sheet, address: Address, value: Value) -> None:
    """Replace a cell's value. Text goes in the cell itself, so the shared strings never change."""
    cell = sheet.cell(address)
    if is_filled(cell) and cell.find("{*}f") is not None:
        workbook.forget_calculation_order()
    del cell[:]
    for attribute in _ABOUT_THE_VALUE:
        cell.attrib.pop(attribute, None)
    match value:
        case str():
            cell.set("t", "inlineStr")
            text = add(add(cell, "is"), "t")
            text.text = escape(value)
            if value != value.strip() or "\n" in value:
                text.set(XML_SPACE, "preserve")
        case bool():
            cell.set("t", "b")
            add(cell, "v").text = str(int(value))
        case date():
            add(cell, "v").text = str(value.toordinal() - workbook.epoch.toordinal())
            if not is_date_format(workbook.styles.number_format(style := sheet.style(address))):
                sheet.set_style(address, workbook.styles.with_style(style, _AS_DATE))
        case int() | float():
            add(cell, "v").text = str(int(value) if isinstance(value, int) else float(value))
