"""Apply a batch to a loaded workbook."""

from collections.abc import Sequence
from copy import copy
from datetime import date

from openpyxl import Workbook
from openpyxl.cell.cell import Cell, MergedCell
from openpyxl.formatting.rule import Rule
from openpyxl.styles import Border, PatternFill, Side
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.styleable import StyleableObject
from openpyxl.utils import get_column_letter
from openpyxl.utils.datetime import to_excel
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.properties import PageSetupProperties
from openpyxl.worksheet.worksheet import Worksheet

from sheets import limits
from sheets.backends.cell_ranges import (
    SPARE_ROWS,
    addresses_in,
    check_not_merged,
    check_titles_free,
    fit_tab_format,
)
from sheets.backends.xlsx.reading import parse_area
from sheets.backends.xlsx.saving import stored_cells
from sheets.backends.xlsx.text import escape
from sheets.batch import BORDER_COLOR, Batch, Style, TabFormat
from sheets.grid import Address, Area, Value, a1
from sheets.serial_dates import DATE_FORMAT, is_date_format

_STYLE = "_style"  # a cell's indexes into the workbook's fonts, fills and so on
_TICKS = ("TRUE", "FALSE")
_LONGEST_LIST = 255  # Excel calls a file damaged if a drop-down's text is longer
_LINE = Side(style="thin", color=f"FF{BORDER_COLOR}")
_BOX = Border(left=_LINE, right=_LINE, top=_LINE, bottom=_LINE)

# What a style made of a cell's indexes. They mean the same on every tab of one workbook.
_Styled = dict[tuple[Style, tuple[int, ...]], object]


def apply_batch(batch: Batch, workbook: Workbook) -> None:
    check_titles_free(batch, workbook.sheetnames)
    for title in batch.removed_tabs:
        workbook.remove(workbook[title])
    styled: _Styled = {}
    for title in batch.new_tabs:
        _format_tab(workbook.create_sheet(title), fit_tab_format(batch, title)[0], styled)
    for title, cells in batch.cells.items():
        sheet = workbook[title]
        check_not_merged(batch, title, (parse_area(merge.coord) for merge in sheet.merged_cells))
        for address, value in cells.items():
            _write(sheet, address, value)
    for title, underlines in batch.underlines.items():
        for address, underlined in underlines.items():
            _amend(_cell(workbook[title], address), "font", u="single" if underlined else "none")
    for title, boxes in batch.tick_boxes.items():
        for address, wanted in boxes.items():
            _set_tick_box(workbook[title], address, wanted)
    for title, rows in batch.appended.items():
        _append(workbook[title], rows)


def _cell(sheet: Worksheet, address: Address) -> Cell | MergedCell:
    """Return a cell, creating it if need be.

    A cell that the file never stored shows its row's or column's format, so it gets that.
    """
    if address in stored_cells(sheet):
        return sheet.cell(*address)
    row, column = address
    cell = sheet.cell(row, column)
    lines = [
        *([sheet.row_dimensions[row]] if row in sheet.row_dimensions else []),
        *(c for c in sheet.column_dimensions.values() if (c.min or 0) <= column <= (c.max or 0)),
    ]
    if line := next((line for line in lines if line.has_style), None):
        setattr(cell, _STYLE, copy(getattr(line, _STYLE)))
    return cell


def _write(sheet: Worksheet, address: Address, value: Value) -> None:
    cell = _cell(sheet, address)
    if isinstance(cell, MergedCell):
        return
    if isinstance(value, str):
        cell.value = escape(value) or None
        if value:
            cell.data_type = "s"  # openpyxl takes "=A1" for a formula, and "#REF!" for an error
    elif isinstance(value, date):
        cell.value = to_excel(value, cell.base_date)  # type: ignore[no-untyped-call]
        if not is_date_format(cell.number_format):
            cell.number_format = DATE_FORMAT
    else:
        cell.value = value


def _append(sheet: Worksheet, rows: Sequence[Sequence[Value]]) -> None:
    filled = (row for (row, _), cell in stored_cells(sheet).items() if cell.value is not None)
    last = max(filled, default=0)
    if last + len(rows) > limits.APPENDED_ROWS:
        raise limits.TooLargeError(
            f"'{sheet.title}' is full. Keep a copy of the file, then delete that tab's oldest "
            "rows, and leave its headings."
        )
    for row, values in enumerate(rows, last + 1):
        for column, value in enumerate(values, 1):
            if value is not None:
                _write(sheet, (row, column), value)


def _format_tab(sheet: Worksheet, tab_format: TabFormat, styled: _Styled) -> None:
    sheet.sheet_state = "hidden" if tab_format.hidden else "visible"
    sheet.sheet_properties.tabColor = _opaque(tab_format.color)
    sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
    sheet.page_setup.fitToHeight = 0  # it prints one page wide, and as long as it needs
    if tab_format.frozen_rows:
        sheet.freeze_panes = a1((tab_format.frozen_rows + 1, 1))
    for column, width in tab_format.widths.items():
        sheet.column_dimensions[get_column_letter(column)].width = width
    for area, style in tab_format.styles:
        if area.bottom - area.top >= SPARE_ROWS:
            _style_columns(sheet, area, style)
        else:
            _style_area(sheet, area, style, styled)
    # Not `merge_cells`, which slowly redraws the borders that the styles have just drawn.
    sheet.merged_cells.ranges.update(CellRange(_reference(area)) for area in tab_format.merges)
    for area, options in (
        *tab_format.drop_downs,
        *((area, _TICKS) for area in tab_format.tick_boxes),
    ):
        _add_drop_down(sheet, _reference(area), options)
    _add_tints(sheet, tab_format)


def _add_tints(sheet: Worksheet, tab_format: TabFormat) -> None:
    """Add the conditional fills.

    Rules are slow to make and to save, so areas that are tinted alike share theirs.
    """
    alike: dict[tuple[tuple[str, str], ...], list[str]] = {}
    for area, fills in tab_format.tints:
        alike.setdefault(tuple(fills.items()), []).append(_reference(area))
    for tints, references in alike.items():
        for text, fill in tints:
            tint = DifferentialStyle(fill=PatternFill("solid", bgColor=f"FF{fill}"))
            rule = Rule("cellIs", operator="equal", formula=[_quote(text)], dxf=tint)
            sheet.conditional_formatting.add(" ".join(references), rule)


def _style_columns(sheet: Worksheet, area: Area, style: Style) -> None:
    """Style whole columns.

    For an area that runs far down: every empty cell that is stored would slow every save.
    """
    for column in range(area.left, area.right + 1):
        whole = sheet.column_dimensions[get_column_letter(column)]
        whole.min = whole.max = column
        _style(whole, style)
    for (row, column), cell in stored_cells(sheet).items():
        if row >= area.top and area.left <= column <= area.right:
            _style(cell, style)


def _style_area(sheet: Worksheet, area: Area, style: Style, styled: _Styled) -> None:
    """Style each cell of an area.

    Styling a cell is slow, so cells that looked alike before share one result.
    """
    for address in addresses_in(area):
        cell = _cell(sheet, address)
        change = style, tuple(getattr(cell, _STYLE) or ())
        if change in styled:
            setattr(cell, _STYLE, copy(styled[change]))
        else:
            _style(cell, style)
            styled[change] = copy(getattr(cell, _STYLE))


def _style(cell: StyleableObject, style: Style) -> None:
    _amend(cell, "font", b=style.bold, i=style.italic, sz=style.size, color=_opaque(style.color))
    _amend(cell, "alignment", horizontal=style.align, wrap_text=style.wrap)
    if style.fill:
        cell.fill = PatternFill("solid", fgColor=f"FF{style.fill}")
    if style.border is not None:
        cell.border = _BOX if style.border else Border()
    if style.number_format:
        cell.number_format = style.number_format


def _amend(cell: StyleableObject, part: str, **changes: object) -> None:
    """Change some of a cell's font or alignment. What is None is left as it is."""
    amended = copy(getattr(cell, part))
    for name, value in changes.items():
        if value is not None:
            setattr(amended, name, value)
    setattr(cell, part, amended)


def _set_tick_box(sheet: Worksheet, address: Address, wanted: bool) -> None:
    """Add or remove a tick box. A cell may have one rule only, so it leaves any other."""
    rules = sheet.data_validations.dataValidation
    for rule in rules:
        if a1(address) in rule.sqref:
            areas = (parse_area(cells.coord) for cells in rule.sqref.ranges)
            rule.sqref = " ".join(_reference(rest) for a in areas for rest in _without(a, address))
    sheet.data_validations.dataValidation = [rule for rule in rules if rule.sqref]
    if wanted:
        _add_drop_down(sheet, a1(address), _TICKS)


def _without(area: Area, address: Address) -> list[Area]:
    row, column = address
    if not (area.top <= row <= area.bottom and area.left <= column <= area.right):
        return [area]
    pieces = (
        area._replace(bottom=row - 1),
        Area(row, area.left, row, column - 1),
        Area(row, column + 1, row, area.right),
        area._replace(top=row + 1),
    )
    return [piece for piece in pieces if piece.top <= piece.bottom and piece.left <= piece.right]


def _add_drop_down(sheet: Worksheet, reference: str, options: Sequence[str]) -> None:
    """Add a drop-down, unless a file cannot hold its list: it only advises."""
    listed = ",".join(options)
    if len(listed) <= _LONGEST_LIST and not any("," in option for option in options):
        rule = DataValidation("list", formula1=_quote(listed), allow_blank=True, sqref=reference)
        sheet.add_data_validation(rule)


def _quote(text: str) -> str:
    return '"' + escape(text).replace('"', '""') + '"'


def _opaque(color: str | None) -> str | None:
    return color and f"FF{color}"


def _reference(area: Area) -> str:
    return f"{a1((area.top, area.left))}:{a1((area.bottom, area.right))}"
