"""Write and read the hidden tab of compressed cells that holds a journal's oldest rows.

Each row of that tab is one pack, which holds its own headings and needs no other pack.
"""

import logging
import re
from collections.abc import Collection, Iterator, Sequence
from itertools import compress, zip_longest
from typing import NamedTuple

from sheets.batch import Batch, TabFormat
from sheets.book import Book
from sheets.bot_tabs.journals import Journal, column_names
from sheets.grid import Grid, Value
from sheets.limits import CHUNK_LENGTH, split_into_chunks
from sheets.packing import DAMAGE, pack, unpack
from sheets.tabs import PACKED

Table = Sequence[Sequence[Value]]  # headings, and then rows

_LEVEL = 6  # of compression, since these are kept for good
_START = re.compile(r"([\d,]*):(?=eJ)")  # the undone entries, and then zlib's header in base 64

log = logging.getLogger(__name__)


class Pack(NamedTuple):
    """Some of a journal's rows, compressed."""

    title: str  # of the tab that holds it
    text: str
    undone: frozenset[int]  # the entries that its rows take back, wherever those are kept

    def columns(self, undone: Collection[Value]) -> dict[str, list[Value]]:
        """Return its columns by heading, without undone entries. A damaged pack has none."""
        try:
            columns: dict[str, list[Value]] = unpack(self.text)
        except DAMAGE:
            log.warning("A row of '%s' has been edited, so its history is left out.", self.title)
            return {}
        if set(undone).isdisjoint(entries := columns.get("Entry", ())):
            return columns
        return only_rows(columns, [entry not in undone for entry in entries])


class WholeJournal(NamedTuple):
    """A journal's packs and the rows that are still in its tab."""

    packs: list[Pack]
    recent: list[dict[str, Value]]  # those that stand
    undone: frozenset[Value]

    def rows(self) -> Iterator[dict[str, Value]]:
        """Yield every row that stands, as a dict by heading, the oldest first."""
        for each in self.packs:
            yield from rows_of(each.columns(self.undone))
        yield from self.recent


def only_rows(columns: dict[str, list[Value]], wanted: Sequence[bool]) -> dict[str, list[Value]]:
    """Return a pack's columns with only the rows that are marked as wanted."""
    return {name: list(compress(values, wanted)) for name, values in columns.items()}


def rows_of(columns: dict[str, list[Value]]) -> Iterator[dict[str, Value]]:
    """Yield a pack's rows that are not blank, each as a dict by heading."""
    rows = filter(any, zip(*columns.values(), strict=True))
    return (dict(zip(columns, row, strict=True)) for row in rows)


def read_journal(book: Book, journal: Journal) -> WholeJournal:
    """Read all of a journal. It follows a reading of the book, which lists the tabs."""
    title, table = PACKED.get(journal.title), book.values(journal.title)
    packs = [each for row in book.values(title) for each in _packs_in(title, row)] if title else []
    undone = frozenset(journal.undone_entries(table)).union(*(each.undone for each in packs))
    recent = [row for row in journal.active_rows(table) if row.get("Entry") not in undone]
    return WholeJournal(packs, recent, undone)


def _packs_in(title: str, row: Sequence[Value]) -> Iterator[Pack]:
    texts = (value for value in row if isinstance(value, str))
    for text in texts:
        if start := _START.match(text):
            pieces = [text]
            while len(pieces[-1]) == CHUNK_LENGTH:
                pieces.append(next(texts, ""))
            undone = frozenset(map(int, filter(None, start[1].split(","))))
            yield Pack(title, "".join(pieces)[start.end() :], undone)


def append_packs(batch: Batch, grid: Grid, journal: Journal, table: Table) -> None:
    """Append a table's rows to the tab of a journal's packs, adding that tab if it is missing."""
    title = PACKED[journal.title]
    if title not in grid.titles:
        batch.write_tab(grid, title, TabFormat(hidden=True), [packed_headings(journal.title)])
    batch.appended.setdefault(title, []).extend(_packed_rows(journal, table))


def packed_headings(title: str) -> tuple[str, ...]:
    """Return the headings of the tab that holds a journal's packs."""
    return "Rows", f"Packed from {title}. Leave these cells as they are"


def _packed_rows(journal: Journal, table: Table) -> Iterator[list[Value]]:
    """Yield a row for each pack. A pack takes one cell, unless a single row needs more."""
    headings, *rows = table
    named = zip(column_names(table), zip_longest(*table), strict=True)
    columns = {name: values for name, (_, *values) in named}  # which compress better than rows
    undone = sorted(e for e in journal.undone_entries(table) if type(e) is int and e >= 0)
    text = f"{','.join(map(str, undone))}:{pack(columns, str, _LEVEL)}"
    if len(text) < CHUNK_LENGTH or len(rows) == 1:
        yield [len(rows), *split_into_chunks(text)]
        return
    size = min(len(rows) * CHUNK_LENGTH * 4 // (5 * len(text)), len(rows) - 1) or 1
    for start in range(0, len(rows), size):
        yield from _packed_rows(journal, [headings, *rows[start : start + size]])
