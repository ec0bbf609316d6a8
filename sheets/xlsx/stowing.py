"""Carrying the old rows of a long tab past openpyxl, which would parse and rewrite each cell.

Without this, a save would slow down with every year that the journals grow.
"""

import re

_OPENING = b"<sheetData>"
_ROW = b'<row r="'
_WORTH_STOWING = 100_000  # bytes
# These depend on other parts of the file, which a save may number afresh. Cell styles keep theirs.
_ENTANGLED = (b' t="s"', b"<f>", b"<f ", b"<hyperlink", b"<legacyDrawing")
_DIMENSION = re.compile(rb"<dimension [^>]*/>")


def stow(xml: bytes) -> tuple[bytes, bytes]:
    """A tab without its rows above the last filled one, and those rows, if any can be spared."""
    head, opening, _ = xml[:_WORTH_STOWING].partition(_OPENING)
    first = len(head) + len(opening)
    last = xml.rfind(_ROW, 0, max(xml.rfind(b"<is>"), xml.rfind(b"<v>"), 0))
    if not opening or last - first < _WORTH_STOWING or any(mark in xml for mark in _ENTANGLED):
        return xml, b""
    return xml[:first] + xml[last:], xml[first:last]


def restore(xml: bytes, rows: bytes) -> tuple[bytes, ...]:
    """The tab's pieces, in order. Its stated size would be wrong, and is optional."""
    if not rows:
        return (xml,)
    head, opening, rest = xml.partition(_OPENING)
    return _DIMENSION.sub(b"", head), opening, rows, rest
