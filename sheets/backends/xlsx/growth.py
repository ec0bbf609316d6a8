"""Make a new row of a list match the row above it, as Excel does when someone types there."""

from collections.abc import Iterator, Mapping

from sheets.backends.cell_ranges import addresses_in
from sheets.backends.xlsx.elements import Element, add, escape, is_on, parse_area, reference
from sheets.backends.xlsx.formulas import moved_formula
from sheets.backends.xlsx.sheet import is_filled
from sheets.backends.xlsx.workbook import Workbook
from sheets.grid import Address, Area, Value, a1

_RULES = ("{*}conditionalFormatting", "{*}dataValidation")


class ListExtender:
    """Carries a tab's Tables, formats and rules down to rows that are added to its lists."""

    def __init__(self, workbook: Workbook, title: str) -> None:
        self._workbook, self._sheet = workbook, workbook.sheet(title)
        self._tables = workbook.tables(title)
        self.added_to_tables: list[Address] = []

    def prepare(self, row: int, values: Mapping[int, Value]) -> None:
        """Get a row ready for these values, by column, if they continue a list."""
        self._rename_columns(row, values)
        cells = self._sheet.cells(row)
        fresh = {c: v for c, v in values.items() if v is not None and not is_filled(cells.get(c))}
        if not fresh or row == 1:
            return
        for table in self._tables:
            self._grow_table(table, row, fresh)
        above, left, right = self._sheet.cells(row - 1), min(fresh), max(fresh)
        while left - 1 in above:
            left -= 1
        while right + 1 in above:
            right += 1
        new = Area(row, left, row, right)
        is_last = self._is_empty(new) and self._is_empty(new._replace(top=row + 1))  # not a gap
        if is_last and self._is_like_row_above(row, fresh):
            self._copy_formats(new)

    def _rename_columns(self, row: int, values: Mapping[int, Value]) -> None:
        """Keep a Table's names the same as its headings, or Excel calls the file damaged."""
        for table in self._tables:
            area = parse_area(table.attrib["ref"])
            if row == area.top and table.get("headerRowCount") != "0":
                for column, heading in enumerate(table.iterfind("{*}tableColumns/*"), area.left):
                    if values.get(column) is not None:
                        heading.set("name", escape(str(values[column])))

    def _is_empty(self, new: Area) -> bool:
        cells = self._sheet.cells(new.top)
        return not any(is_filled(cells.get(column)) for column in range(new.left, new.right + 1))

    def _is_like_row_above(self, row: int, values: Mapping[int, Value]) -> bool:
        """Whether the numbers go under other numbers, and none under a word such as a heading."""
        above = self._sheet.cells(row - 1)
        over = [above.get(column) for column, v in values.items() if not isinstance(v, str)]
        texts = (self._workbook.text_in(cell) or "" for cell in over)
        return any(map(is_filled, over)) and not any(map(str.isalpha, "".join(texts)))

    def _grow_table(self, table: Element, row: int, written: Mapping[int, Value]) -> None:
        area = parse_area(table.attrib["ref"])
        new = area._replace(top=row, bottom=row)
        if area.bottom != row - 1 or not any(new.contains((row, column)) for column in written):
            return
        is_blocked = any(parse_area(other.attrib["ref"]).overlaps(new) for other in self._tables)
        if is_blocked or int(table.get("totalsRowCount", 0)) or not self._is_empty(new):
            return
        for element in (table, *table.iterfind("{*}autoFilter")):
            element.set("ref", _extended(element.attrib["ref"], new))
        self.added_to_tables += addresses_in(new)
        self._copy_formats(new)
        first_row = area.top + int(table.get("headerRowCount", 1))
        for column, heading in enumerate(table.iterfind("{*}tableColumns/*"), area.left):
            formula = heading.findtext("{*}calculatedColumnFormula")
            if formula and column not in written:
                moved = moved_formula(f"={formula}", (first_row, column), (row, column))
                add(self._sheet.cell((row, column)), "f").text = moved[1:]

    def _copy_formats(self, new: Area) -> None:
        """Copy the formats of the cells above to those that have none of their own."""
        sheet, styles, row = self._sheet, self._workbook.styles, new.top
        for column in range(new.left, new.right + 1):
            if sheet.style((row, column)) in (0, sheet.default_style((row, column))):
                style = sheet.style(above := (row - 1, column))
                if sheet.frame.find(f"{{*}}hyperlinks/*[@ref='{a1(above)}']") is not None:
                    style = styles.without_link_look(style)
                sheet.set_style((row, column), style)
        above_row = sheet.peek_row(row - 1)
        if is_on(above_row, "customHeight") and not is_on(sheet.peek_row(row), "customHeight"):
            sheet.row(row).attrib.update({"ht": above_row.get("ht", "15"), "customHeight": "1"})
        self._extend_rules(new)

    def _extend_rules(self, new: Area) -> None:
        """Extend the filter, and the drop-downs and conditional formats that end just above."""
        for element in self._sheet.frame.iterfind("{*}autoFilter[@ref]"):
            element.set("ref", _extended(element.attrib["ref"], new))
        for kind in _RULES:
            rules = {rule: _ranges_of(rule) for rule in self._sheet.frame.iter(kind)}
            taken = [parse_area(each) for ranges in rules.values() for each in ranges]
            for rule, ranges in rules.items():
                _set_ranges(rule, " ".join(_extended_if_free(ranges, new, taken)))


def _extended(cells: str, new: Area) -> str:
    """Return a range with the new row added, if it ends just above that."""
    area = parse_area(cells)
    longer = area._replace(bottom=new.bottom)
    return reference(longer) if area.bottom == new.top - 1 and longer.overlaps(new) else cells


def _extended_if_free(ranges: list[str], new: Area, taken: list[Area]) -> Iterator[str]:
    for cells in ranges:
        below = parse_area(cells)._replace(top=new.top, bottom=new.top)
        longer = _extended(cells, new)
        yield cells if longer == cells or any(map(below.overlaps, taken)) else longer


def _ranges_of(rule: Element) -> list[str]:
    """Return the cells that a rule is for. Excel's newer rules list them in an element."""
    return (rule.get("sqref") or rule.findtext("{*}sqref") or "").split()


def _set_ranges(rule: Element, ranges: str) -> None:
    if (listed := rule.find("{*}sqref")) is not None:
        listed.text = ranges
    elif ranges:
        rule.set("sqref", ranges)
