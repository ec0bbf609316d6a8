"""Small helpers for a workbook's XML.

Elements are found in any namespace and made in their parent's, since a Strict workbook has its own.
"""

import re
from collections.abc import Sequence
from functools import cache

from lxml import etree
from lxml.etree import _Element as Element  # the name that lxml documents for annotations

from sheets import limits
from sheets.grid import Area, a1

__all__ = ["Element"]

XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"  # Excel trims a text without it

_LAST_COLUMN = 16_384
_CORNER = re.compile(r"\$?([A-Za-z]*)\$?(\d*)")
_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")
# The `_` of text that merely looks like an escape is escaped too.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def parse(xml: bytes, *, recover: bool = False) -> Element:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, recover=recover)
    return etree.fromstring(xml, parser)


def serialize(root: Element) -> bytes:
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, standalone=True)


def add(parent: Element, tag: str, /, **attributes: object) -> Element:
    """Append a new element. An attribute that is None is left out."""
    namespace, brace, _ = str(parent.tag).rpartition("}")
    given = {name: str(value) for name, value in attributes.items() if value is not None}
    return etree.SubElement(parent, namespace + brace + tag, given)


def child(parent: Element, tag: str, order: Sequence[str]) -> Element:
    """Return the child with this tag, adding it at its place in `order` if there is none."""
    found = parent.find(f"{{*}}{tag}")
    if found is None:
        earlier = order[: order.index(tag)]
        places = [n for n, each in enumerate(parent, 1) if etree.QName(each).localname in earlier]
        parent.insert(max(places, default=0), found := add(parent, tag))
    return found


def is_on(element: Element, attribute: str) -> bool:
    return element.get(attribute) in ("1", "true")


def parse_area(text: str) -> Area:
    """Parse an A1 range, such as "A1:C3", "$B$2" or "A:C"."""
    first, colon, last = text.partition(":")
    (left, top), (right, bottom) = _parse_corner(first), _parse_corner(last if colon else first)
    if (bool(left), bool(top)) != (bool(right), bool(bottom)):
        raise ValueError(f"{text} is not a range")
    rows = sorted((top or 1, bottom or limits.APPENDED_ROWS))
    columns = sorted((left or 1, right or _LAST_COLUMN))
    return Area(rows[0], columns[0], rows[1], columns[1])


def _parse_corner(text: str) -> tuple[int, int]:
    """Return the column and row of one end of a range, with 0 for one that is left out."""
    if not text or not (found := _CORNER.fullmatch(text)):
        raise ValueError(f"{text} is not a cell, a column or a row")
    return column_number(found[1]) if found[1] else 0, int(found[2] or 0)


@cache
def column_number(letters: str) -> int:
    """Return the number of a column such as "AB"."""
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError(f"{letters} is not a column")
    number = 0
    for letter in letters.upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number


def reference(area: Area) -> str:
    """Return an area in A1 notation."""
    first, last = a1((area.top, area.left)), a1((area.bottom, area.right))
    return first if first == last else f"{first}:{last}"


def escape(text: str) -> str:
    """Spell out the characters that XML cannot hold, as a workbook does: `_x000B_`."""
    return _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def unescape(text: str) -> str:
    """Undo `escape`."""
    return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text
