"""From a workbook's bytes to a grid.

openpyxl's own loading gives a formula or its result, never both, and parses every tab. So it
reads the workbook's outline and styles here, and the wanted tabs' cells are read in one pass.
"""

from collections.abc import Callable, Iterator
from datetime import date
from functools import cached_property
from typing import IO
from xml.etree.ElementTree import Element, iterparse

from openpyxl.formula.translate import Translator
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import ARC_STYLE, SHARED_STRINGS, SHEET_MAIN_NS
from openpyxl.xml.functions import fromstring

from sheets import limits
from sheets.fitting import spots_in
from sheets.grid import SPILLED, Area, Cell, Grid, Spot, Tab, Value, a1
from sheets.serials import from_number
from sheets.xlsx.disk import parsing
from sheets.xlsx.package import open_package, tab_parts
from sheets.xlsx.text import unescape

_ROW, _MERGE, _FORMULA, _VALUE, _INLINE, _SHARED, _TEXT, _RUN = (
    f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("row", "mergeCell", "f", "v", "is", "si", "t", "r")
)
_PLAIN = (None, False)


class Reader:
    """Remembers its last reading, and parses only the tabs whose bytes have changed since."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._source: _Source | None = None
        self._parsed: dict[str, tuple[object, Tab]] = {}

    def grid(self, content: bytes, wanted: Callable[[str], bool]) -> Grid:
        with parsing(self._name):
            if self._source is None or self._source.content != content:
                self._source = _Source(content)
        source = self._source
        limits.check_tabs(self._name, len(source.parts))
        tabs = {title: self._tab(source, title) for title in source.parts if wanted(title)}
        return Grid(tabs, tuple(source.parts))

    def _tab(self, source: "_Source", title: str) -> Tab:
        with parsing(self._name):
            fingerprint = source.fingerprint(title)
            if title not in self._parsed or self._parsed[title][0] != fingerprint:
                self._parsed[title] = fingerprint, source.tab(title)
        tab = self._parsed[title][1]
        return Tab(title, dict(tab.cells), list(tab.merges))


class _Source:
    """One version of the file."""

    def __init__(self, content: bytes) -> None:
        self.content = content
        self._package: ExcelReader = open_package(content)
        self._archive = self._package.archive
        self.parts = tab_parts(self._package)
        self.epoch = self._package.wb.epoch.date()
        strings = self._package.package.find(SHARED_STRINGS)  # type: ignore[no-untyped-call]
        self._strings_part = strings.PartName[1:] if strings else None

    def fingerprint(self, title: str) -> object:
        """Changes with anything that the tab's cells are read from."""
        names = {self.parts[title], ARC_STYLE, self._strings_part}
        parts = (part for part in self._archive.infolist() if part.filename in names)
        return self.epoch, {(part.CRC, part.file_size) for part in parts}

    def tab(self, title: str) -> Tab:
        with self._archive.open(self.parts[title]) as xml:
            return _TabParser(self, title).parse(xml)

    @cached_property
    def strings(self) -> list[str]:
        if self._strings_part is None:
            return []
        with self._archive.open(self._strings_part) as xml:
            return [_text(element) for element in _elements(xml, _SHARED)]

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
    def __init__(self, source: _Source, title: str) -> None:
        self._source = source
        self._tab = Tab(title)
        self._shared_formulas: dict[str | None, Translator] = {}
        self._spills: list[Area] = []

    def parse(self, xml: IO[bytes]) -> Tab:
        tab, row = self._tab, 0
        for element in _elements(xml, _ROW, _MERGE):
            if element.tag == _MERGE:
                tab.merges.append(area_of(element.attrib["ref"]))
            else:
                row = int(element.get("r", row + 1))
                self._read_row(element, row)
        for area in self._spills:
            limits.check_cell(tab.title, (area.bottom, area.right), None)
            for spot in spots_in(area)[1:]:
                tab.cells[spot] = tab[spot]._replace(formula=SPILLED)
        tab.merges.sort()
        return tab

    def _read_row(self, cells: Element, row: int) -> None:
        column = 0
        for element in cells:
            address = element.get("r")
            column = coordinate_to_tuple(address)[1] if address else column + 1
            if len(element) == 0:
                continue
            spot = (row, column)
            number_format, underline = self._source.styles.get(element.get("s", "0"), _PLAIN)
            value = self._value(element, number_format)
            formula = self._formula(element.find(_FORMULA), spot)
            if value is not None or formula:
                limits.check_cell(self._tab.title, spot, value)
                error = element.get("t") == "e"
                self._tab.cells[spot] = Cell(value, formula, number_format, underline, error)

    def _value(self, element: Element, number_format: str | None) -> Value:
        if (inline := element.find(_INLINE)) is not None:
            return _text(inline) or None
        if not (stored := element.findtext(_VALUE)):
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

    def _formula(self, element: Element | None, spot: Spot) -> str | None:
        if element is None:
            return None
        formula = f"={element.text or ''}"
        match element.get("t"):
            case "array":
                self._spills.append(area_of(element.attrib["ref"]))
            case "shared" if element.text:
                self._shared_formulas[element.get("si")] = Translator(formula, a1(spot))
            case "shared":
                return str(self._shared_formulas[element.get("si")].translate_formula(a1(spot)))
        return formula


def area_of(reference: str) -> Area:
    cells = CellRange(reference)
    return Area(cells.min_row, cells.min_col, cells.max_row, cells.max_col)


def _elements(xml: IO[bytes], *tags: str) -> Iterator[Element]:
    for _, element in iterparse(xml):
        if element.tag in tags:
            yield element
            element.clear()


def _text(string: Element) -> str:
    """A string is plain, or made of runs that each have a font."""
    return unescape("".join(run.findtext(_TEXT, "") for run in (string, *string.findall(_RUN))))
