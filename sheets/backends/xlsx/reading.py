"""Parse a workbook's bytes into a grid, reading only the wanted tabs, each in one pass."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from datetime import date
from math import inf
from string import digits
from xml.etree.ElementTree import Element

from sheets import limits
from sheets.backends.cell_ranges import addresses_in, inside
from sheets.backends.xlsx.content import Content
from sheets.backends.xlsx.disk import explain_parse_errors
from sheets.backends.xlsx.elements import column_number, parse_area, unescape
from sheets.backends.xlsx.formulas import SharedFormulas
from sheets.backends.xlsx.notes import noted_cells
from sheets.backends.xlsx.package import Package
from sheets.backends.xlsx.references import is_referred_to
from sheets.backends.xlsx.sheet import Sheet
from sheets.backends.xlsx.streaming import XmlStream
from sheets.backends.xlsx.tab_colors import read_tab_color
from sheets.backends.xlsx.workbook import Workbook
from sheets.grid import SPILLED, Address, Area, Cell, Grid, Tab, Value
from sheets.serial_dates import from_number

_PLAIN = (None, False)
_ROWS = "{*}sheetData"
_TIED_TO_ROWS = ("mergeCells", "hyperlinks", "tableParts")
_CELL_ENDS = (b"</c>", b":c>")
_SHORTEST_CELL = len("<c><v>1</v></c>")


class XlsxReader:
    """Parses a workbook, and afterward only the tabs whose bytes have changed."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._opened: tuple[Content, Workbook] | None = None
        self._parsed: dict[str, tuple[object, Tab]] = {}

    def grid(self, content: Content, wanted: Callable[[str], bool]) -> Grid:
        with explain_parse_errors(self._name):
            workbook, tabs, cells = self._open(content), {}, 0
            self._check_size(workbook, titles := list(filter(wanted, workbook.parts)))
            for title in titles:
                tabs[title] = self._tab(workbook, title)
                limits.check_reading(self._name, cells := cells + len(tabs[title].cells))
        return Grid(tabs, tuple(workbook.parts))

    def values(self, content: Content, title: str, last_row: float = inf) -> list[list[Value]]:
        """Return a long tab's rows, without caching them."""
        with explain_parse_errors(self._name):
            workbook = self._open(content)
            return _TabParser(workbook, title).values(last_row) if title in workbook.parts else []

    def length(self, content: Content, title: str) -> int:
        """Return the number of a long tab's last row, without keeping its XML."""
        with explain_parse_errors(self._name):
            workbook = self._open(content)
            return Sheet(workbook.package, workbook.parts[title]).last_filled_row()

    def can_trim(self, content: Content, title: str) -> bool:
        """Return whether a tab has only values, and nothing in the workbook is tied to its rows."""
        with explain_parse_errors(self._name):
            workbook = self._open(content)
            frame = workbook.sheet(title).frame
            is_tied = any(frame.find(f"{{*}}{tag}") is not None for tag in _TIED_TO_ROWS)
            has_more = is_tied or workbook.has_formulas(title) or noted_cells(workbook, title)
            return not (has_more or is_referred_to(workbook, title))

    def take_workbook(self, content: Content) -> Workbook:
        """Return a workbook for editing, with whatever of it has been parsed already."""
        workbook, self._opened = self._open(content), None
        return workbook

    def _open(self, content: Content) -> Workbook:
        if self._opened is None or self._opened[0] is not content:
            self._opened = content, Workbook(Package(content, self._name))
        limits.check_tabs(self._name, len(self._opened[1].parts))
        return self._opened[1]

    def _check_size(self, workbook: Workbook, titles: Collection[str]) -> None:
        """Refuse tabs that are too large before any time is spent on parsing them."""
        archive, parts = workbook.package.archive, [workbook.parts[title] for title in titles]
        size = sum(archive.info(part).file_size for part in parts)
        limits.check_reading(self._name, size=size)
        if size > limits.CELLS * _SHORTEST_CELL:
            limits.check_reading(self._name, sum(archive.count(p, *_CELL_ENDS) for p in parts))
            limits.check_formulas(self._name, sum(archive.count(p, b"<f>", b"<f ") for p in parts))

    def _tab(self, workbook: Workbook, title: str) -> Tab:
        fingerprint = workbook.fingerprint(title)
        if title not in self._parsed or self._parsed[title][0] != fingerprint:
            self._parsed[title] = fingerprint, _TabParser(workbook, title).tab()
        tab = self._parsed[title][1]
        annotated = tab.annotated | noted_cells(workbook, title)  # notes are in a part of their own
        return Tab(title, dict(tab.cells), list(tab.merges), tab.color, annotated)


class _TabParser:
    """Parses the XML of one tab."""

    def __init__(self, workbook: Workbook, title: str) -> None:
        self._workbook = workbook
        self._tab = Tab(title)
        self._formulas = SharedFormulas()
        self._spills: list[Area] = []
        self._strings, self._formats = workbook.strings, workbook.cell_formats
        self._row_tag, self._formula_tag, self._value_tag, self._inline_tag = (
            f"{{{workbook.namespace}}}{tag}" for tag in ("row", "f", "v", "is")
        )

    def tab(self) -> Tab:
        tab = self._tab
        with self._workbook.open(tab.title) as xml:
            for row, cells in self._rows(stream := XmlStream(xml, _ROWS)):
                self._add_cells(row, cells)
        self._add_spills()
        tab.merges = sorted(_areas(stream.root, "mergeCell"))
        links = _areas(stream.root, "hyperlink")
        tab.annotated = frozenset(at for area in links for at in inside(area, tab.cells))
        tab.color = read_tab_color(self._workbook, stream.root)
        return tab

    def values(self, last_row: float) -> list[list[Value]]:
        rows: dict[int, list[Value]] = defaultdict(list)
        with self._workbook.open(self._tab.title) as xml:
            for row, cells in self._rows(XmlStream(xml, _ROWS)):
                if row > last_row:
                    break
                if filled := self._row_values(cells):
                    rows[row] = filled
        return [rows[row] for row in range(1, max(rows, default=0) + 1)]

    def _rows(self, stream: XmlStream) -> Iterator[tuple[int, Element]]:
        row = 0
        for element in stream:
            if element.tag == self._row_tag:
                previous, row = row, int(element.get("r", row + 1))
                if row <= previous:  # Excel calls such a file damaged too
                    raise ValueError("the rows are out of order")
                yield row, element

    def _add_cells(self, row: int, cells: Element) -> None:
        tab = self._tab
        for column, element in _stored_cells(cells):
            address, value = (row, column), self._value(element)
            formula = self._formula(element.find(self._formula_tag), address)
            if value is not None or formula:
                limits.check_cell(tab.title, address, value)
                number_format, underline = self._formats.get(element.get("s", "0"), _PLAIN)
                is_error = element.get("t") == "e"
                tab.cells[address] = Cell(value, formula, number_format, underline, is_error)

    def _add_spills(self) -> None:
        tab = self._tab
        limits.check_reading(self._workbook.package.name, sum(a.size for a in self._spills))
        for area in self._spills:
            limits.check_cell(tab.title, (area.bottom, area.right), None)
            for address in addresses_in(area)[1:]:
                tab.cells[address] = tab[address]._replace(formula=SPILLED)

    def _row_values(self, cells: Element) -> list[Value]:
        found = {
            column: value
            for column, element in _stored_cells(cells)
            if (value := self._value(element)) is not None
        }
        return list(map(found.get, range(1, max(found, default=0) + 1)))

    def _value(self, element: Element) -> Value:
        if (inline := element.find(self._inline_tag)) is not None:
            return self._strings.text_of(inline) or None
        if not (stored := element.findtext(self._value_tag)):
            return None
        match element.get("t", "n"):
            case "n":
                number_format, _ = self._formats.get(element.get("s", "0"), _PLAIN)
                return from_number(float(stored), number_format, self._workbook.epoch)
            case "s":
                return self._strings[int(stored)] or None
            case "b":
                return stored in ("1", "true")
            case "d" if "-" in stored:
                return date.fromisoformat(stored[:10])
            case _:
                return unescape(stored)

    def _formula(self, element: Element | None, address: Address) -> str | None:
        if element is None:
            return None
        if element.get("t") == "array":
            self._spills.append(parse_area(element.attrib["ref"]))
        return self._formulas.text(element, address)


def _stored_cells(row: Element) -> Iterator[tuple[int, Element]]:
    """Yield each of a row's cells that holds anything, with its column."""
    column = 0
    for element in row:
        address = element.get("r")
        column = column_number(address.rstrip(digits)) if address else column + 1
        if len(element):
            yield column, element


def _areas(tab: Element, tag: str) -> Iterator[Area]:
    """Yield the area of each of a tab's merges, or of its links."""
    return (parse_area(each.attrib["ref"]) for each in tab.iterfind(f"{{*}}{tag}s/{{*}}{tag}"))
