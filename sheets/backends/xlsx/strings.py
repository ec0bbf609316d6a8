"""The shared strings table, in which a workbook keeps the texts that its cells refer to.

openpyxl drops that table when it saves, and is slow to make an object of every text in it.
"""

import re
from xml.etree.ElementTree import Element, fromstring, tostring
from xml.sax.saxutils import escape

from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet._reader import parse_richtext_string

from sheets.backends.xlsx.package import TEXT, shared_strings
from sheets.backends.xlsx.xml_fixes import protect_xml

REFERENCE = b' t="s"'

_REFERRING = re.compile(REFERENCE + rb"([^<>]*)><v>(\d+)</v>")
_RETURN = {"\r": "&#13;"}  # a parser would make a line feed of it


class SharedStrings:
    """A workbook's shared strings, kept as XML until one is needed."""

    def __init__(self, package: ExcelReader) -> None:
        self._texts = [_inline(string).encode() for string in shared_strings(package)]

    def __getitem__(self, number: int) -> object:
        """Return a string in the form that openpyxl gives a cell."""
        xml = protect_xml(self._texts[number])
        return parse_richtext_string(fromstring(xml))  # type: ignore[arg-type]

    def inlined(self, xml: bytes) -> bytes:
        """Return a tab's XML with its texts in its cells."""

        def inline_cell(cell: re.Match[bytes]) -> bytes:
            return b' t="inlineStr"%s>%s' % (cell[1], self._texts[int(cell[2])])

        return _REFERRING.sub(inline_cell, xml) if self._texts else xml


def _inline(string: Element) -> str:
    """Return a shared string as an inline one. One that is not plain is made of runs."""
    if len(string) != 1 or string[0].tag != TEXT:
        return f"<is>{''.join(tostring(part, 'unicode') for part in string)}</is>"
    text = string[0].text or ""
    spacing = ' xml:space="preserve"' if text != text.strip() or "\n" in text else ""
    return f"<is><t{spacing}>{escape(text, _RETURN)}</t></is>"
