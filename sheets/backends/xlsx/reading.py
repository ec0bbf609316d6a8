"""Parse a workbook's bytes into a grid.

openpyxl's own loading gives a formula or its result, never both, and parses every tab. So it reads
the workbook's outline and styles here, and the wanted tabs' cells are read in one pass.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date
from functools import cached_property
from string import digits
from typing import IO
from xml.etree.ElementTree import Element

from openpyxl.formula.translate import Translator
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils.cell import column_index_from_string
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import ARC_STYLE
from openpyxl.xml.functions import fromstring

from sheets import limits
from sheets.backends.cell_ranges import addresses_in
from sheets.backends.xlsx.disk import explain_parse_errors
from sheets.backends.xlsx.package import (
    FORMULA,
    INLINE,
    MERGE,
    ROW,
    RUN,
    TEXT,
    VALUE,
    iter_elements,
    open_package,
    shared_strings,
    strings_part,
    tab_parts,
)
from sheets.backends.xlsx.tab_colors import read_tab_color
from sheets.backends.xlsx.text import unescape
from sheets.grid import SPILLED, Address, Area, Cell, Grid, Tab, Value, a1
from sheets.serial_dates import from_number

_PLAIN = (None, False)


class XlsxReader:
    """Parses a workbook, and afterward only the tabs whose bytes have changed."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._source: _WorkbookSource | None = None
        self._parsed: dict[str, tuple[object, Tab]] = {}

    def grid(self, content: bytes, wanted: Callable[[str], bool]) -> Grid:
        source = self._open(content)
        tabs = {title: self._tab(source, title) for title in source.parts if wanted(title)}
        return Grid(tabs, tuple(source.parts))

    def values(self, content: bytes, title: str) -> list[list[Value]]:
        """Return a long tab's rows, without caching them."""
        source = self._open(content)
        with explain_parse_errors(self._name):
            return _TabParser(source, title).values() if title in source.parts else []

    def _open(self, content: bytes) -> "_WorkbookSource":
        with explain_parse_errors(self._name):
            if self._source is None or self._source.content != content:
                self._source = _WorkbookSource(content)
        limits.check_tabs(self._name, len(self._source.parts))
        return self._source

    def _tab(self, source: "_WorkbookSource", title: str) -> Tab:
        with explain_parse_errors(self._name):
            fingerprint = source.fingerprint(title)
            if title not in self._parsed or self._parsed[title][0] != fingerprint:
                self._parsed[title] = fingerprint, _TabParser(source, title).tab()
        tab = self._parsed[title][1]
        return Tab(title, dict(tab.cells), list(tab.merges), tab.color)


class _WorkbookSource:
    """One version of the file."""

    def __init__(self, content: bytes) -> None:
        self.content = content
        self._package: ExcelReader = open_package(content)
        self._archive = self._package.archive
        self.parts = tab_parts(self._package)
        self.epoch = self._package.wb.epoch.date()

    def fingerprint(self, title: str) -> object:
        """Return a value that changes with anything that the tab's cells are read from."""
        names = {self.parts[title], ARC_STYLE, strings_part(self._package)}
        parts = (part for part in self._archive.infolist() if part.filename in names)
        return self.epoch, {(part.CRC, part.file_size) for part in parts}

    def open(self, title: str) -> IO[bytes]:
        return self._archive.open(self.parts[title])

    def color(self, title: str) -> str | None:
        with self.open(title) as xml:
            return read_tab_color(xml, self._package)

    @cached_property
    def strings(self) -> list[str]:
        return [_text(string) for string in shared_strings(self._package)]

    @cached_property
    def styles(self) -> dict[str, tuple[str | None, bool]]:
        """Each cell style's number format, and whether it is underlined."""
        if ARC_STYLE not in self._package.valid_files:
            return {}
        sheet = Stylesheet.from_tree(fromstring(self._archive.read(ARC_STYLE)))  # type: ignore[arg-type]
        custom = dict(enumerate(sheet.number_formats, BUILTIN_FORMATS_MAX_SIZE))
        formats = BUILTIN_FORMATS | custom | {0: None}
        return {
            str(index): (formats.get(style.numFmtId), bool(sheet.fonts[style.fontId].u))
            for index, style in enumerate(sheet.cell_styles)  # renumbered as `number_formats` is
        }


class _TabParser:
    """Parses the XML of one tab."""

    def __init__(self, source: _WorkbookSource, title: str) -> None:
        self._source = source
        self._tab = Tab(title)
        self._shared_formulas: dict[str | None, Translator] = {}
        self._spills: list[Area] = []

    def tab(self) -> Tab:
        tab = self._tab
        tab.cells.update(self._cells())
        for area in self._spills:
            limits.check_cell(tab.title, (area.bottom, area.right), None)
            for address in addresses_in(area)[1:]:
                tab.cells[address] = tab[address]._replace(formula=SPILLED)
        tab.merges.sort()
        tab.color = self._source.color(tab.title)
        return tab

    def values(self) -> list[list[Value]]:
        rows: dict[int, list[Value]] = defaultdict(list)
        for (row, column), (value, *_) in self._cells():
            filled = rows[row]
            filled += [None] * (column - len(filled))
            filled[column - 1] = sys.intern(value) if type(value) is str else value  # most recur
        return [rows[row] for row in range(1, max(rows, default=0) + 1)]

    def _cells(self) -> Iterator[tuple[Address, Cell]]:
        row = 0
        with self._source.open(self._tab.title) as xml:
            for element in iter_elements(xml, ROW, MERGE):
                if element.tag == MERGE:
                    self._tab.merges.append(parse_area(element.attrib["ref"]))
                else:
                    row = int(element.get("r", row + 1))
                    yield from self._row(element, row)

    def _row(self, cells: Element, row: int) -> Iterator[tuple[Address, Cell]]:
        column, styles = 0, self._source.styles
        for element in cells:
            address = element.get("r")
            column = column_index_from_string(address.rstrip(digits)) if address else column + 1
            if len(element) == 0:
                continue
            cell_address = (row, column)
            number_format, underline = styles.get(element.get("s", "0"), _PLAIN)
            value = self._value(element, number_format)
            formula = self._formula(element.find(FORMULA), cell_address)
            if value is not None or formula:
                limits.check_cell(self._tab.title, cell_address, value)
                yield (
                    cell_address,
                    Cell(value, formula, number_format, underline, element.get("t") == "e"),
                )

    def _value(self, element: Element, number_format: str | None) -> Value:
        if (inline := element.find(INLINE)) is not None:
            return _text(inline) or None
        if not (stored := element.findtext(VALUE)):
            return None
        match element.get("t", "n"):
            case "n":
                return from_number(float(stored), number_format, self._source.epoch)
            case "s":
                return self._source.strings[int(stored)] or None
            case "b":
                return stored in ("1", "true")
            case "d" if "-" in stored:
                return date.fromisoformat(stored[:10])
            case _:
                return unescape(stored)

    def _formula(self, element: Element | None, address: Address) -> str | None:
        if element is None:
            return None
        formula = f"={element.text or ''}"
        match element.get("t"):
            case "array":
                self._spills.append(parse_area(element.attrib["ref"]))
            case "shared" if element.text:
                self._shared_formulas[element.get("si")] = Translator(formula, a1(address))
            case "shared":
                return str(self._shared_formulas[element.get("si")].translate_formula(a1(address)))
        return formula


def parse_area(reference: str) -> Area:
    """Parse an A1 range, such as "A1:C3"."""
    cells = CellRange(reference)
    return Area(cells.min_row, cells.min_col, cells.max_row, cells.max_col)


def _text(string: Element) -> str:
    """Return a string's text, whether it is plain or made of runs that each have a font."""
    text = string.findtext(TEXT, "")
    for run in string.findall(RUN):
        text += run.findtext(TEXT, "")
    return unescape(text)
