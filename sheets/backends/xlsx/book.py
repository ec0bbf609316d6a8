"""The `Book` protocol, implemented for an .xlsx file."""

from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Self

from config.errors import CommishError
from sheets import limits
from sheets.backends.locking import WriterLock
from sheets.backends.xlsx import disk
from sheets.backends.xlsx.content import Content
from sheets.backends.xlsx.editing import apply_batch
from sheets.backends.xlsx.reading import XlsxReader
from sheets.backends.xlsx.workbook import Workbook
from sheets.batch import Batch
from sheets.book import WriteConflictError
from sheets.grid import Band, Grid, Value, column_of


class XlsxBook:
    """A book kept in an .xlsx file. Its bytes show whether anyone else has saved it."""

    def __init__(self, path: Path | str) -> None:
        self.name = str(path)
        self.path = Path(path).resolve()  # so that a save replaces a link's target, not the link
        self.location: str | None = str(self.path)
        self._lock = WriterLock(self.path.with_name(f".{self.path.name}.lock"), self.name)
        self._reader = XlsxReader(self.name)
        self._wanted: Callable[[str], bool] = lambda _: True
        self._is_new = False
        self._content: Content | None = None  # as last read or saved

    @classmethod
    def create(cls, path: Path | str) -> Self:
        """Return a book with no tabs, whose file appears with its first commit."""
        book = cls(path)
        disk.check_free(book.path, book.name)
        book._is_new = True
        return book

    def lock(self) -> AbstractContextManager[object]:
        if not self._is_new:
            disk.check_present(self.path, self.name)
        return self._lock.held()

    def read(self, wanted: Callable[[str], bool]) -> Grid:
        self._wanted = wanted
        return self.reread()

    def reread(self, *, with_notes: bool = False) -> Grid:
        if self._is_new:
            return Grid({}, ())
        return self._reader.grid(self._refresh(), self._wanted)

    def values(self, title: str, last: int | None = None) -> list[list[Value]]:
        return self._reader.values(self._refresh(), title)

    def first_row(self, title: str) -> list[Value]:
        rows = self._reader.values(self._last_read(), title, last_row=1)
        return rows[0] if rows else []

    def length(self, title: str) -> int:
        return self._reader.length(self._last_read(), title)

    def top_rows(self, title: str, count: int, leaving: int) -> list[list[Value]]:
        if not self._reader.can_trim(self._last_read(), title):
            return []
        return self._reader.values(self._last_read(), title, last_row=count + leaving)[:-leaving]

    def recall(self) -> None:
        return None  # a reading parses only the tabs that have changed

    def digests(self, bands: Collection[Band]) -> None:
        return None  # a file has no quota to spare

    def forget_cells(self) -> None:
        self._reader = XlsxReader(self.name)

    def column(self, title: str, number: int) -> list[Value]:
        return column_of(self._reader.values(self._last_read(), title), number)

    def commit(
        self, batch: Batch, number: int, *, echo: bool = True, with_results: bool = True
    ) -> Grid | None:
        limits.check_batch(batch)
        with self.lock():
            disk.check_writable(self.path, self.name)
            with disk.explain_parse_errors(self.name):
                apply_batch(batch, workbook := self._load())
                content = workbook.save()
            limits.check_size(self.name, disk.unzipped_size(content))
            disk.replace(self.path, self.name, content, last_check=self._check_unchanged)
        self._content, self._is_new = content, False
        return self._reader.grid(content, self._wanted) if echo else None

    def check_writable(self) -> None:
        disk.check_writable(self.path, self.name)

    def check_and_back_up(self) -> str:
        content = disk.read(self.path, self.name)
        disk.check_writable(self.path, self.name)
        return str(disk.save_dated_copy(self.path, content))

    def _refresh(self) -> Content:
        if self._content is None or not disk.holds(self.path, self.name, self._content):
            self._content = disk.read(self.path, self.name)
        return self._content

    def _last_read(self) -> Content:
        """Return the file as it was read. Read afresh, it could hide a save by someone else."""
        return self._content or self._refresh()

    def _load(self) -> Workbook:
        if self._is_new:
            return Workbook.blank(self.name)
        return self._reader.take_workbook(self._last_read())

    def _check_unchanged(self) -> None:
        if self._is_new:
            if self.path.exists():
                raise CommishError(f"{self.name} was made by someone else meanwhile, and is kept.")
        elif not disk.holds(self.path, self.name, self._last_read()):
            raise WriteConflictError(
                f"{self.name} was saved by someone else meanwhile. Nothing was written; try again."
            )
