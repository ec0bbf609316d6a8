"""Pass the rows that a save leaves alone around openpyxl, which would rewrite each cell.

Without this, a save would slow down with every year that the journals grow.
"""

import re
from bisect import bisect
from collections.abc import Collection, Iterator
from itertools import groupby
from operator import itemgetter

from sheets.backends.xlsx.strings import REFERENCE, SharedStrings

RawRows = list[tuple[int, memoryview]]  # runs of rows as XML, each with the number of its first

_ROW = re.compile(rb'<row r="(\d+)"')
_OPENING, _CLOSING = b"<sheetData>", b"</sheetData>"
_DIMENSION = re.compile(rb"<dimension [^>]*/>")
_PREFIX = re.compile(rb"xmlns:(\w+)=")
_DESCENT = re.compile(rb' x14ac:dyDescent="[\d.]*"(?=[^<>]*>)')  # Excel works it out afresh
# Each ties a row to something else that a save may change. Cell styles keep their numbers,
# since openpyxl only adds to its list of them.
_LINKED_TAB = (b"<hyperlink", b"<legacyDrawing", b"<tablePart")
_LINKED_CELL = re.compile(rb"<f |<f>[^<]*</f><v>[^<]")  # shared, or with a result to go stale
_EMPTY_VALUE = b'"><v></v>'  # it would pass for the last filled cell


def split_rows(
    xml: bytes, edited: Collection[int], strings: SharedStrings
) -> tuple[bytes, RawRows]:
    """Split a tab into XML for openpyxl to load, and raw rows that bypass it.

    The XML keeps the edited rows, and those from the last filled one down.
    """
    portable = _portable(xml, strings)
    return _split(portable, edited) if portable else (xml, [])


def _split(xml: bytes, edited: Collection[int]) -> tuple[bytes, RawRows]:
    first = _ROW.search(xml)
    last = xml.rfind(b"<row ", 0, max(xml.rfind(b"<is>"), xml.rfind(b"<v>"), 0))
    if not first or first.start() >= last or _EMPTY_VALUE in xml[last:]:
        return xml, []
    if not _is_numbered(xml, first.start(), last, edited):
        return xml, []
    rows = _rows(xml, last) if edited else [(int(first[1]), first.start(), last)]
    loaded, raw_rows = [memoryview(xml)[: rows[0][1]]], []
    order = sorted(edited)  # a run must also end where a row that is not there yet will go
    for (wanted, _), run in groupby(rows, lambda row: (row[0] in edited, bisect(order, row[0]))):
        members = list(run)
        text = memoryview(xml)[members[0][1] : members[-1][2]]
        if wanted:
            loaded.append(text)
        else:
            raw_rows.append((members[0][0], text))
    return b"".join([*loaded, xml[last:]]), raw_rows


def _portable(xml: bytes, strings: SharedStrings) -> bytes | None:
    """Return the tab in rows that will mean the same in the saved file, or None if they cannot."""
    head, tail = xml[: xml.find(_OPENING) + 1], xml[xml.rfind(_CLOSING) :]
    if not head or any(mark in tail for mark in _LINKED_TAB) or _LINKED_CELL.search(xml):
        return None
    if prefixes := _PREFIX.findall(head):  # the saved tab will not declare them
        xml = _DESCENT.sub(b"", xml)
        rows = xml.find(_OPENING), xml.rfind(_CLOSING)
        if any(xml.find(prefix + b":", *rows) >= 0 for prefix in prefixes):
            return None
    xml = strings.inlined(xml)
    return None if REFERENCE in xml else xml


def _is_numbered(xml: bytes, first: int, last: int, edited: Collection[int]) -> bool:
    """Return whether the rows carry their numbers where the split needs them.

    `first` and `last` are where its first row and its last filled row begin.
    """
    if edited and xml.count(b"<row", first, last) != xml.count(b'<row r="', first, last):
        return False
    return xml.endswith(_OPENING, 0, first) and bool(_ROW.match(xml, last))


def _rows(xml: bytes, end: int) -> list[tuple[int, int, int]]:
    """Return the number, start and end of each row before `end`."""
    starts = [(int(found[1]), found.start()) for found in _ROW.finditer(xml, 0, end)]
    ends = [*map(itemgetter(1), starts[1:]), end]
    return [(number, start, stop) for (number, start), stop in zip(starts, ends, strict=False)]


def merge_rows(xml: bytes, raw_rows: RawRows) -> Iterator[bytes | memoryview]:
    """Yield the saved tab piece by piece, with the raw rows put back.

    Its stated size is dropped, since it would be wrong and is optional.
    """
    if not raw_rows:
        yield xml
        return
    end = xml.rindex(_CLOSING)
    written = [(number, memoryview(xml)[start:stop]) for number, start, stop in _rows(xml, end)]
    yield _DIMENSION.sub(b"", xml[: xml.index(_OPENING)]) + _OPENING
    yield from map(itemgetter(1), sorted([*written, *raw_rows], key=itemgetter(0)))
    yield xml[end:]
