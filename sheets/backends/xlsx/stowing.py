"""Carrying rows that a save leaves alone past openpyxl, which would parse and rewrite each cell.

Without this, a save would slow down with every year that the journals grow.
"""

import re
from bisect import bisect
from collections.abc import Collection, Iterator
from itertools import groupby
from operator import itemgetter

from sheets.backends.xlsx.strings import REFERENCE, SharedStrings

Rows = list[tuple[int, memoryview]]  # runs of rows as XML, each with the number of its first

_ROW = re.compile(rb'<row r="(\d+)"')
_OPENING, _CLOSING = b"<sheetData>", b"</sheetData>"
_DIMENSION = re.compile(rb"<dimension [^>]*/>")
_PREFIX = re.compile(rb"xmlns:(\w+)=")
_DESCENT = re.compile(rb' x14ac:dyDescent="[\d.]*"(?=[^<>]*>)')  # Excel works it out afresh
# Each ties a row to something else that a save may change. Cell styles keep their numbers,
# since openpyxl only adds to its list of them.
_ENTANGLED_TAB = (b"<hyperlink", b"<legacyDrawing", b"<tablePart")
_ENTANGLED_CELL = re.compile(rb"<f |<f>[^<]*</f><v>[^<]")  # shared, or with a result to go stale
_EMPTY_VALUE = b'"><v></v>'  # it would pass for the last filled cell


def stow(xml: bytes, edited: Collection[int], strings: SharedStrings) -> tuple[bytes, Rows]:
    """A tab with only the edited rows, and those from its last filled one down; and the rest."""
    portable = _portable(xml, strings)
    return _split(portable, edited) if portable else (xml, [])


def _split(xml: bytes, edited: Collection[int]) -> tuple[bytes, Rows]:
    first = _ROW.search(xml)
    last = xml.rfind(b"<row ", 0, max(xml.rfind(b"<is>"), xml.rfind(b"<v>"), 0))
    if not first or first.start() >= last or _EMPTY_VALUE in xml[last:]:
        return xml, []
    if not _is_numbered(xml, first.start(), last, edited):
        return xml, []
    rows = _rows(xml, last) if edited else [(int(first[1]), first.start(), last)]
    loaded, stowed = [memoryview(xml)[: rows[0][1]]], []
    order = sorted(edited)  # a run must also end where a row that is not there yet will go
    for (wanted, _), run in groupby(rows, lambda row: (row[0] in edited, bisect(order, row[0]))):
        members = list(run)
        text = memoryview(xml)[members[0][1] : members[-1][2]]
        if wanted:
            loaded.append(text)
        else:
            stowed.append((members[0][0], text))
    return b"".join([*loaded, xml[last:]]), stowed


def _portable(xml: bytes, strings: SharedStrings) -> bytes | None:
    """The tab, in rows that will mean the same in the saved file. None if they cannot."""
    head, tail = xml[: xml.find(_OPENING) + 1], xml[xml.rfind(_CLOSING) :]
    if not head or any(mark in tail for mark in _ENTANGLED_TAB) or _ENTANGLED_CELL.search(xml):
        return None
    if prefixes := _PREFIX.findall(head):  # the saved tab will not declare them
        xml = _DESCENT.sub(b"", xml)
        rows = xml.find(_OPENING), xml.rfind(_CLOSING)
        if any(xml.find(prefix + b":", *rows) >= 0 for prefix in prefixes):
            return None
    xml = strings.inlined(xml)
    return None if REFERENCE in xml else xml


def _is_numbered(xml: bytes, first: int, last: int, edited: Collection[int]) -> bool:
    """`first` and `last` are where its first row and its last filled row begin."""
    if edited and xml.count(b"<row", first, last) != xml.count(b'<row r="', first, last):
        return False
    return xml.endswith(_OPENING, 0, first) and bool(_ROW.match(xml, last))


def _rows(xml: bytes, end: int) -> list[tuple[int, int, int]]:
    """The number, start and end of each row before `end`."""
    starts = [(int(found[1]), found.start()) for found in _ROW.finditer(xml, 0, end)]
    ends = [*map(itemgetter(1), starts[1:]), end]
    return [(number, start, stop) for (number, start), stop in zip(starts, ends, strict=False)]


def restore(xml: bytes, stowed: Rows) -> Iterator[bytes | memoryview]:
    """The whole tab, piece by piece. Its stated size would be wrong, and is optional."""
    if not stowed:
        yield xml
        return
    end = xml.rindex(_CLOSING)
    written = [(number, memoryview(xml)[start:stop]) for number, start, stop in _rows(xml, end)]
    yield _DIMENSION.sub(b"", xml[: xml.index(_OPENING)]) + _OPENING
    yield from map(itemgetter(1), sorted([*written, *stowed], key=itemgetter(0)))
    yield xml[end:]
