"""A file's bytes, kept in pieces so that a saved version shares what it has not changed."""

import os
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from io import BufferedReader, RawIOBase
from itertools import accumulate
from typing import IO, Any

Piece = bytes | memoryview


class Content:
    """One version of a file. An old league's is large, so its pieces are never joined."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self._pieces = [memoryview(piece) for piece in pieces]
        self._starts = [0, *accumulate(map(len, self._pieces))]

    def __len__(self) -> int:
        return self._starts[-1]

    def __iter__(self) -> Iterator[memoryview]:
        return iter(self._pieces)

    def view(self, start: int, size: int) -> memoryview:
        """Return so many bytes without copying them, or fewer if their piece ends first."""
        if not 0 <= start < len(self):
            return memoryview(b"")
        number = bisect_right(self._starts, start) - 1
        return self._pieces[number][start - self._starts[number] :][:size]

    def open(self) -> IO[bytes]:
        return BufferedReader(_ContentFile(self))


class _ContentFile(RawIOBase):
    """Reads a `Content` as if it were a file."""

    def __init__(self, content: Content) -> None:
        self._content, self._place = content, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET, /) -> int:
        origins = {os.SEEK_SET: 0, os.SEEK_CUR: self._place, os.SEEK_END: len(self._content)}
        self._place = max(origins[whence] + offset, 0)
        return self._place

    def readinto(self, buffer: Any, /) -> int:
        found = self._content.view(self._place, len(buffer))
        buffer[: len(found)] = found
        self._place += len(found)
        return len(found)
