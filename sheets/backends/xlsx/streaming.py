"""Parse a long part piece by piece, by a parser that is faster than lxml to walk."""

from collections.abc import Iterator
from typing import IO
from xml.etree.ElementTree import Element, TreeBuilder, XMLParser

_PIECE = 1 << 14  # bytes
_MOST_HELD = 1_000_000  # tags


class XmlStream:
    """Yields the children of the element at `path`, such as a tab's rows, and lets each go.

    A long part therefore takes little memory. Afterward, `root` holds the rest of the part.
    """

    def __init__(self, xml: IO[bytes], path: str) -> None:
        self._xml, self._path = xml, path
        builder = TreeBuilder()
        self._document = builder.start("document", {})  # or the tree would show only at the end
        self._parser = XMLParser(target=builder)

    @property
    def root(self) -> Element:
        return self._document[0]

    def __iter__(self) -> Iterator[Element]:
        self._begin()
        held = 0
        while piece := self._xml.read(_PIECE):
            if finished := self._take_children(stop=-1):  # the last may go on in this piece
                held = 0
                yield from finished
            if (held := held + piece.count(b"<")) > _MOST_HELD:
                raise ValueError("a row or a text has more parts than any program writes")
            self._parser.feed(piece)
        self._parser.close()
        yield from self._take_children(stop=None)

    def _begin(self) -> None:
        """Parse as far as the root. A DTD, which no workbook has, could multiply the tags."""
        piece = self._xml.read(_PIECE)
        if b"<!DOCTYPE" not in piece.replace(b"\0", b""):  # it may be in UTF-16
            self._parser.feed(piece)
        if not len(self._document):
            raise ValueError("a part does not begin with its root")

    def _take_children(self, stop: int | None) -> list[Element]:
        if (parent := self.root.find(self._path)) is None:
            return []
        children = parent[:stop]
        del parent[:stop]
        return children
