"""Carrying rows that a save leaves alone past openpyxl, which would parse and rewrite each cell.

Without this, a save would slow down with every year that the journals grow. It works on tabs as
openpyxl writes them, so the first save after another program's takes longer.
"""

import re
from bisect import bisect
from collections.abc import Collection, Iterator
from itertools import groupby
from operator import itemgetter

Rows = list[tuple[int, memoryview]]  # runs of rows as XML, each with the number of its first

_ROW = re.compile(rb'<row r="(\d+)"')
_OPENING, _CLOSING = b"<sheetData>", b"</sheetData>"
_DIMENSION = re.compile(rb"<dimension [^>]*/>")
# Each ties a row to something else that a save may change. Cell styles keep their numbers.
_ENTANGLED_TAB = (b"xmlns:", b"<hyperlink", b"<legacyDrawing", b"<tablePart")
_ENTANGLED_CELL = re.compile(rb"<f |<f>[^<]*</f><v>[^<]")  # shared, or with a result to go stale


def stow(xml: bytes, edited: Collection[int]) -> tuple[bytes, Rows]:
    """A tab with only the edited rows, and those from its last filled one down; and the rest."""
    first = _ROW.search(xml)
    last = xml.rfind(b"<row ", 0, max(xml.rfind(b"<is>"), xml.rfind(b"<v>"), 0))
    if not (first and first.start() < last and _is_plain(xml, first.start(), last)):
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


def _is_plain(xml: bytes, first: int, last: int) -> bool:
    """`first` and `last` are where its first row and its last filled row begin."""
    numbered = xml.endswith(_OPENING, 0, first) and _ROW.match(xml, last)
    if not numbered or any(mark in xml[:first] + xml[last:] for mark in _ENTANGLED_TAB):
        return False
    return not (b' t="s"' in xml or _ENTANGLED_CELL.search(xml))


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
