"""A workbook's texts, which are in their cells or in a table that cells refer to by number."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element as PlainElement

from sheets import limits
from sheets.backends.xlsx.elements import Element, unescape
from sheets.backends.xlsx.package import Package
from sheets.backends.xlsx.streaming import XmlStream

_LONG = 10_000  # characters


class Strings:
    """Reads texts. The table is parsed only as far as it is asked for.

    Once a spreadsheet program has saved an old league, the table is nearly all packs, which a step
    does not read. So a long text is not kept if it was only passed over.
    """

    def __init__(self, package: Package, part: str | None, namespace: str | None) -> None:
        self._package, self._part = package, part
        self._entry_tag, self._text_tag, self._run_tag = (
            f"{{{namespace}}}{tag}" for tag in ("si", "t", "r")
        )
        self._texts: list[str | None] = []
        self._unread = self._parse()
        self._keeps_all = False

    def __getitem__(self, number: int) -> str:
        if not 0 <= number < len(self._texts):
            self._read_to(number)
        if (text := self._texts[number]) is not None:
            return text
        self._texts, self._unread, self._keeps_all = [], self._parse(), True
        return self[number]

    def text_of(self, string: Element | PlainElement) -> str:
        """Return a string's text, whether it is plain or made of runs that each have a font."""
        text = string.findtext(self._text_tag) or ""
        if len(string) == 1 and text and "_x" not in text:  # as nearly all are
            return text
        for run in string.findall(self._run_tag):
            text += run.findtext(self._text_tag) or ""
        return unescape(text)

    def _read_to(self, number: int) -> None:
        for text in self._unread:
            is_wanted = len(self._texts) == number
            self._texts.append(text if is_wanted or self._keeps_all or len(text) < _LONG else None)
            limits.check_texts(self._package.name, len(self._texts))
            if is_wanted:
                return

    def _parse(self) -> Iterator[str]:
        if self._part:
            with self._package.archive.open(self._part) as xml:
                entries = (each for each in XmlStream(xml, ".") if each.tag == self._entry_tag)
                yield from map(self.text_of, entries)
