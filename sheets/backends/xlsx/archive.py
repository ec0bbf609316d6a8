"""A zip archive whose unchanged members are saved as they were stored.

`zipfile` can only copy a member by compressing it again, so it reads here and does not write.

A long member may have a *tail*: its last bytes, compressed apart from the rest. The zip's directory
notes where that starts, so it can be read and replaced without unzipping what comes before it.
"""

import shutil
import struct
import zlib
from collections.abc import Iterable
from io import BytesIO
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sheets.backends.xlsx.content import Content, Piece

TAIL_SIZE = 65_536  # bytes, at most

_RAW = -zlib.MAX_WBITS  # a zip's members have no zlib header
_LEVEL = 2
_PIECE = 1 << 18  # bytes
_TAIL_NOTE = struct.Struct("<4s2L")  # its mark, then the compressed size and CRC before the tail
_TAIL_MARK = (
    b"Cm\x08\x00"  # an extra field's id and length; other programs skip one they don't know
)
_LOCAL_HEADER = struct.Struct("<26xHH")  # ends with the lengths of the name and the extra field
_HEADER = struct.Struct("<3H2xH3LH")  # the fields that a member and the directory both have
_FLAGS = 20, 0x800  # version 2.0, with names in UTF-8
_FIRST_DAY = 0x21


class _Member(NamedTuple):
    """A member in its compressed form."""

    method: int
    crc: int
    size: int
    data: Piece
    tail_note: bytes = b""


_EMPTY = _Member(ZIP_DEFLATED, 0, 0, b"")


class Archive:
    """The members of a zip file, and changes to them. Names match whatever their capitals."""

    def __init__(self, content: Content) -> None:
        self._content, self._zip = content, ZipFile(content.open())
        self._stored = {info.filename.lower(): info for info in self._zip.infolist()}
        self._written: dict[str, _Member] = {}

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._stored

    def __len__(self) -> int:
        return len(self._stored)

    def count(self, name: str, *texts: bytes) -> int:
        """Return how often these texts occur in a member, which is read piece by piece."""
        total, previous = 0, b""
        with self.open(name) as member:
            while piece := member.read(_PIECE):
                for text in texts:
                    total += (previous[1 - len(text) :] + piece).count(text)
                previous = piece
        return total

    def info(self, name: str) -> ZipInfo:
        return self._stored[name.lower()]

    def open(self, name: str) -> IO[bytes]:
        return self._zip.open(self.info(name))

    def read(self, name: str) -> bytes:
        """Return a member as it was stored, without ever holding two copies of it."""
        with self.open(name) as member:
            shutil.copyfileobj(member, whole := BytesIO(), _PIECE)
        return whole.getvalue()

    def tail(self, name: str) -> bytes:
        """Return a stored member's tail, which is empty if it has none."""
        return self._split(name)[1]

    def write(self, name: str, pieces: Iterable[Piece], tail: bytes = b"") -> None:
        """Add or replace a member, as these pieces and then a tail."""
        self._continue(name, _EMPTY, pieces, tail)

    def replace_tail(self, name: str, pieces: Iterable[Piece], tail: bytes) -> None:
        """Put these pieces and a new tail in the place of a member's tail."""
        self._continue(name, self._split(name)[0], pieces, tail)

    def remove(self, name: str) -> None:
        self._stored.pop(name.lower(), None)

    def to_content(self) -> Content:
        """Return the zip file, laid out as section 4.3 of PKWARE's APPNOTE says."""
        body: list[Piece] = []
        directory, length = BytesIO(), 0
        for info in self._stored.values():
            member = self._written.get(info.filename) or self._as_stored(info)
            method, crc, size, data, note = member
            name = info.filename.encode()
            header = _HEADER.pack(*_FLAGS, method, _FIRST_DAY, crc, len(data), size, len(name))
            place = struct.pack("<H10xL", len(note), length)
            directory.writelines((b"PK\1\2", header[:2], header, place, name, note))
            opening = b"".join((b"PK\3\4", header, bytes(2), name))  # with no extra field
            body += opening, data
            length += len(opening) + len(data)
        count = len(self._stored)
        end = struct.pack("<4x2H2L2x", count, count, directory.tell(), length)
        return Content([*body, directory.getvalue() + b"PK\5\6" + end])

    def _as_stored(self, info: ZipInfo) -> _Member:
        lengths = _LOCAL_HEADER.unpack(self._content.view(info.header_offset, _LOCAL_HEADER.size))
        start = info.header_offset + _LOCAL_HEADER.size + sum(lengths)
        data = self._content.view(start, info.compress_size)
        is_noted = len(info.extra) == _TAIL_NOTE.size and info.extra.startswith(_TAIL_MARK)
        note = info.extra if is_noted else b""
        return _Member(info.compress_type, info.CRC, info.file_size, data, note)

    def _split(self, name: str) -> tuple[_Member, bytes]:
        """Return a stored member as far as its tail, and the tail. Without one, both are empty."""
        if name not in self or not self.info(name).extra:
            return _EMPTY, b""
        if not (whole := self._as_stored(self.info(name))).tail_note:
            return _EMPTY, b""
        _, place, crc = _TAIL_NOTE.unpack(whole.tail_note)
        try:
            tail = zlib.decompressobj(_RAW).decompress(whole.data[place:], TAIL_SIZE)
        except zlib.error:
            tail = b""
        if not tail or zlib.crc32(tail, crc) != whole.crc:  # another program kept only the note
            return _EMPTY, b""
        return _Member(ZIP_DEFLATED, crc, whole.size - len(tail), whole.data[:place]), tail

    def _continue(self, name: str, start: _Member, pieces: Iterable[Piece], tail: bytes) -> None:
        packer, data = zlib.compressobj(_LEVEL, wbits=_RAW), [start.data]
        crc, size, note = start.crc, start.size, b""
        for piece in pieces:
            crc, size = zlib.crc32(piece, crc), size + len(piece)
            data.append(packer.compress(piece))
        if tail:
            data.append(packer.flush(zlib.Z_FULL_FLUSH))  # after which compression starts afresh
            note = _TAIL_NOTE.pack(_TAIL_MARK, sum(map(len, data)), crc)
        data += packer.compress(tail), packer.flush()
        info = self._stored.setdefault(name.lower(), ZipInfo(name))
        self._written[info.filename] = _Member(
            ZIP_DEFLATED, zlib.crc32(tail, crc), size + len(tail), b"".join(data), note
        )
