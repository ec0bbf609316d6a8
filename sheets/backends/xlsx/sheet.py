"""One tab's XML. Only the rows that are asked for are parsed, and only edited ones change.

A long tab with no formulas is saved with its last rows as the archive's tail. Its earlier rows are
then unzipped only if one is asked for, so adding a row costs the same however long the tab is.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from string import digits
from typing import NamedTuple

from lxml import etree

from sheets import limits
from sheets.backends.xlsx.archive import TAIL_SIZE, Archive
from sheets.backends.xlsx.content import Piece
from sheets.backends.xlsx.elements import (
    Element,
    add,
    child,
    column_number,
    is_on,
    parse,
    parse_area,
    serialize,
)
from sheets.backends.xlsx.package import Package
from sheets.grid import Address, a1

# The order in which a tab's elements must stand, as far as the last that is ever added.
_ORDER = """sheetPr dimension sheetViews sheetFormatPr cols sheetData sheetCalcPr sheetProtection
    protectedRanges scenarios autoFilter sortState dataConsolidate customSheetViews mergeCells
    phoneticPr conditionalFormatting dataValidations hyperlinks printOptions pageMargins pageSetup
    headerFooter rowBreaks colBreaks customProperties cellWatches ignoredErrors smartTags drawing
    legacyDrawing""".split()  # noqa: SIM905
FORMULA_MARKS = (b"</f>", b":f>", b"dataTable")  # a tab with formulas has one of these
_SHEET_DATA = re.compile(rb"<((?:[\w.-]+:)?)sheetData\s*(/?)>")
_ROW_NUMBER = rb"""(?:\s[^>]*?)??\sr=["'](\d+)"""
_OTHER_ENCODING = re.compile(rb"""<\?xml[^>]*encoding=["'](?!utf-8)""", re.IGNORECASE)
_FILLED = re.compile(rb"[<:](?:v>[^<]+</|is>|f[ >])")
_PAST_THE_END = limits.APPENDED_ROWS + 1


class _OpenRow(NamedTuple):
    """A parsed row."""

    element: Element
    cells: dict[int, Element]  # by column


class Sheet:
    """A tab that is being edited. `frame` is its XML without the rows, and may be changed."""

    def __init__(self, package: Package, part: str) -> None:
        self.part, self._archive = part, package.archive
        xml = _without_early_rows(self._archive, part)
        self._is_whole = not xml
        if not xml and not _is_searchable(xml := package.take_xml(part)):
            xml = _normalized(xml)
        self._xml = xml
        self._prefix, self._start, self._end = _find_rows(xml)
        self._row_tag = re.compile(rb"<%brow%b" % (self._prefix, _ROW_NUMBER))
        self.frame = parse(xml[: self._start] + xml[self._end :])
        self._frame_before = serialize(self.frame)
        self._open: dict[int, _OpenRow] = {}
        self._edited: set[int] = set()  # of the open rows
        self._replacements: dict[int, bytes] = {}

    @property
    def has_formulas(self) -> bool:
        return any(self._xml.find(mark, self._start, self._end) >= 0 for mark in FORMULA_MARKS)

    def section(self, tag: str) -> Element:
        """Return one of the frame's children, adding it if it is missing."""
        return child(self.frame, tag, _ORDER)

    def cells(self, row: int) -> dict[int, Element]:
        """Return a row's stored cells by column, for looking at."""
        return self._row(row).cells

    def find(self, address: Address) -> Element | None:
        """Return a cell for looking at, if it is stored."""
        return self._row(address[0]).cells.get(address[1])

    def peek_row(self, row: int) -> Element:
        """Return a row for looking at."""
        return self._row(row).element

    def row(self, row: int) -> Element:
        """Return a row for editing."""
        self._edited.add(row)
        return self._row(row).element

    def cell(self, address: Address) -> Element:
        """Return a cell for editing. One that was not stored gets the style that it showed."""
        row, column = address
        element, cells = self.row(row), self.cells(row)
        if column not in cells:
            cell = add(element, "c", r=a1(address), s=self.default_style(address) or None)
            if len(element) > 1:
                element.insert(sum(other < column for other in cells), cell)
            cells[column] = cell
            element.attrib.pop("spans", None)  # a hint, which may now be wrong
            self._check_dimension(address)
        return cells[column]

    def style(self, address: Address) -> int:
        cell = self.find(address)
        return self.default_style(address) if cell is None else int(cell.get("s", 0))

    def set_style(self, address: Address, style: int) -> None:
        if style != self.style(address):
            self.cell(address).set("s", str(style))

    def default_style(self, address: Address) -> int:
        """Return the style of a cell's row or column, which shows where no cell is stored."""
        row = self._row(address[0]).element
        if is_on(row, "customFormat"):
            return int(row.get("s", 0))
        return next((style for span, style in self._column_styles if address[1] in span), 0)

    def last_filled_row(self) -> int:
        self.flush()
        last = max((n for n, xml in self._replacements.items() if _FILLED.search(xml)), default=0)
        stop = self._end
        while (start := self._xml.rfind(b"<%brow" % self._prefix, self._start, stop)) >= 0:
            number = self._number_from(start)
            if number not in self._replacements and _FILLED.search(self._xml, start, stop):
                return max(last, number)
            stop = start
        if self._is_whole:
            return last
        self._read_whole()
        return self.last_filled_row()

    def trim(self, count: int) -> None:
        """Delete so many rows from under the first, before any edit. Only cells move up."""
        self._read_whole()
        numbered = re.compile(
            rb"""(<%b(?:row|c)(?:\s[^>]*?)??\sr=["'][A-Z]*)(\d+)""" % self._prefix
        )
        kept = self._xml[self._seek(count + 2) : self._end]
        kept = numbered.sub(lambda tag: b"%b%d" % (tag[1], int(tag[2]) - count), kept)
        self._xml = b"".join((self._xml[: self._seek(2)], kept, self._xml[self._end :]))
        _, self._start, self._end = _find_rows(self._xml)
        self._open = {}
        self.row(1)  # so that the tab counts as edited
        for size in self.frame.findall("{*}dimension"):
            self.frame.remove(size)

    def formula_cells(self) -> Iterator[tuple[Address, Element]]:
        """Yield each cell that has a formula, with one row open at a time."""
        formula, row = re.compile(rb"<%bf[\s>]" % self._prefix), 0
        while found := formula.search(self._xml, self._seek(row + 1), self._end):
            row = self._number_from(self._xml.rfind(b"<%brow" % self._prefix, 0, found.start()))
            self.flush()
            for column, cell in self.cells(row).items():
                if cell.find("{*}f") is not None:
                    yield (row, column), cell

    def flush(self) -> None:
        """Turn the open rows back into text, which takes far less memory."""
        for number in self._edited:
            parent = self._open[number].element.getparent()
            assert parent is not None
            xml = etree.tostring(parent, encoding="UTF-8")
            self._replacements[number] = xml[xml.index(b">") + 1 : xml.rindex(b"<")]
        self._open, self._edited = {}, set()

    def save(self) -> None:
        self.flush()
        frame = serialize(self.frame)
        if not self._replacements and frame == self._frame_before:
            return
        head, tail = _around_rows(frame)
        old_head, old_tail = _around_rows(self._frame_before)
        if head != old_head:
            self._read_whole()
        xml, done = memoryview(self._xml), self._start
        pieces: list[Piece] = []
        if self._is_whole:
            pieces.append(xml[:done] if head == old_head else head)
        for number in sorted(self._replacements):
            start, stop = self._span(number)
            pieces += xml[done:start], self._replacements[number]
            done = stop
        pieces += xml[done : self._end], xml[self._end :] if tail == old_tail else tail
        write = self._archive.write if self._is_whole else self._archive.replace_tail
        write(self.part, *self._split_off_last_rows(pieces))

    def _split_off_last_rows(self, pieces: list[Piece]) -> tuple[list[Piece], bytes]:
        """Return the XML before the tab's last rows, and the rest if that can be its tail."""
        is_short = self._is_whole and sum(map(len, pieces)) <= TAIL_SIZE
        has_new_formulas = (m in xml for xml in self._replacements.values() for m in FORMULA_MARKS)
        if is_short or self.has_formulas or any(has_new_formulas):
            return pieces, b""
        early, last = list(pieces), b""
        while early and (room := TAIL_SIZE - len(last)):
            piece = early.pop()
            last = bytes(piece[-room:]) + last
            if len(piece) > room:
                early.append(piece[:-room])
        cut = found.start() if (found := self._row_tag.search(last)) else len(last)
        return [*early, last[:cut]], last[cut:]

    def _read_whole(self) -> None:
        if not self._is_whole:
            self._xml, self._is_whole = self._archive.read(self.part), True
            _, self._start, self._end = _find_rows(self._xml)

    def _row(self, number: int) -> _OpenRow:
        if number not in self._open:
            if not self._is_whole and number < self._number_from(self._start):
                self._read_whole()
            start, stop = self._span(number)
            xml = self._replacements.get(number) or self._xml[start:stop]
            parent = parse(b"%b%b</%bsheetData>" % (self._opening_tag, xml, self._prefix))
            element = parent[0] if len(parent) else add(parent, "row", r=number)
            self._open[number] = _OpenRow(element, dict(_by_column(element, number)))
        return self._open[number]

    def _span(self, number: int) -> tuple[int, int]:
        """Return where a row's XML starts and stops, or where it would go."""
        start = self._seek(number)
        if self._number_from(start) != number:
            return start, start
        following = self._row_tag.search(self._xml, start + 1, self._end)
        return start, following.start() if following else self._end

    def _seek(self, number: int) -> int:
        """Return where the first row with at least this number starts, by binary search."""
        places = range(self._start, self._end)
        place = self._start + bisect_left(places, number, key=self._number_from)
        found = self._row_tag.search(self._xml, place, self._end)
        return found.start() if found else self._end

    def _number_from(self, place: int) -> int:
        """Return the number of the first row that starts at or after a place in the XML."""
        found = self._row_tag.search(self._xml, place, self._end)
        return int(found[1]) if found else _PAST_THE_END

    def _check_dimension(self, address: Address) -> None:
        """Drop the tab's stated size, which is optional, once a cell lies outside it."""
        for size in self.frame.findall("{*}dimension"):
            if not parse_area(size.attrib["ref"]).contains(address):
                self.frame.remove(size)

    @cached_property
    def _opening_tag(self) -> bytes:
        """The tag around the rows, declaring every namespace that they may use."""
        rows = self.section("sheetData")
        return etree.tostring(etree.Element(rows.tag, nsmap=rows.nsmap)).removesuffix(b"/>") + b">"

    @cached_property
    def _column_styles(self) -> list[tuple[range, int]]:
        return [
            (range(int(each.attrib["min"]), int(each.attrib["max"]) + 1), int(each.get("style", 0)))
            for each in self.frame.iterfind("{*}cols/{*}col")
        ]


def is_filled(cell: Element | None) -> bool:
    return cell is not None and len(cell) > 0


def _without_early_rows(archive: Archive, part: str) -> bytes:
    """Return a tab's XML with only the rows of its tail, or nothing if it has no tail."""
    if not (tail := archive.tail(part)):
        return b""
    with archive.open(part) as member:
        start = member.read(TAIL_SIZE)
    opening = _SHEET_DATA.search(start)
    return start[: opening.end()] + tail if opening else b""


def _find_rows(xml: bytes) -> tuple[bytes, int, int]:
    """Return the prefix of a tab's tags, and where its rows start and end."""
    if not (opening := _SHEET_DATA.search(xml)):
        raise ValueError("a tab has no sheetData")
    return opening[1], opening.end(), xml.rindex(b"</%bsheetData" % opening[1])


def _around_rows(frame: bytes) -> tuple[bytes, bytes]:
    """Split a frame's XML at the place of the rows."""
    frame = _SHEET_DATA.sub(
        lambda tag: b"<%bsheetData></%bsheetData>" % (tag[1], tag[1]) if tag[2] else tag[0], frame
    )
    _, start, end = _find_rows(frame)
    return frame[:start], frame[end:]


def _is_searchable(xml: bytes) -> bool:
    """Whether rows can be found in a tab's text, as in what any spreadsheet program saves."""
    opening = _SHEET_DATA.search(xml)
    if not opening or opening[2] or _OTHER_ENCODING.match(xml) or b"<!" in xml:
        return False
    unnumbered = re.compile(rb"<%brow(?!%b)" % (opening[1], _ROW_NUMBER))
    return not unnumbered.search(xml, opening.end(), _find_rows(xml)[2])


def _normalized(xml: bytes) -> bytes:
    """Return a tab's XML as UTF-8, with every row numbered, and no comments or CDATA."""
    root, number = parse(xml), 0
    rows = child(root, "sheetData", _ORDER)
    rows.text = ""  # so that it has a closing tag
    for row in rows:
        row.set("r", str(number := int(row.get("r", number + 1))))
    return serialize(root)


def _by_column(row: Element, number: int) -> Iterator[tuple[int, Element]]:
    column = 0
    for cell in row.iterchildren("{*}c"):
        if address := cell.get("r"):
            column = column_number(address.rstrip(digits))
        else:
            cell.set("r", a1((number, column := column + 1)))
        yield column, cell
