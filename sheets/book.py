"""`Book`: what the bot needs of a spreadsheet, which is to read a grid and commit a batch."""

from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from typing import Protocol

from config.errors import CommishError
from sheets.batch import Batch
from sheets.grid import Band, Grid, Value


class WriteConflictError(CommishError):
    """Someone else committed, or saved the file, first. Nothing was written."""


class BookFullError(CommishError):
    """The book has no room for a commit, even without our tabs' blank rows. Nothing was written."""


class Book(Protocol):
    """A spreadsheet, wherever it is kept. The backends implement this."""

    name: str  # as a person would know it; never holds a secret
    location: str | None  # the same however it was named, if it outlasts the process

    def lock(self) -> AbstractContextManager[object]:
        """Hold off other writers on this machine for the length of a transaction."""

    def read(self, wanted: Callable[[str], bool]) -> Grid:
        """Read the tabs whose titles are wanted. Two Sheets requests."""

    def reread(self, *, with_notes: bool = False) -> Grid:
        """Read the same tabs again, and any that a commit added and are wanted.

        One small request if no value or formula has changed, and then no new format or note is
        seen. Otherwise it reads them anew. `with_notes` also sees the notes and links that a step
        can move, in a larger request.
        """

    def recall(self) -> Grid | None:
        """Return the tabs as the last commit left them, if that is known.

        One request if that commit was not `with_results`, and left more to know than values.
        What has been typed since shows only at `reread`.
        """

    def values(self, title: str, last: int | None = None) -> list[list[Value]]:
        """Return a long tab's rows, which may differ in length. One request per 10,000 rows.

        With `last`, it may leave out all but the first row and that many at the end. None are found
        if the last reading listed no such tab.
        """

    def first_row(self, title: str) -> list[Value]:
        """Return a long tab's headings, as the last reading of State found them. No request."""

    def length(self, title: str) -> int:
        """Return about how many rows a long tab has, perhaps with blank ones. No request."""

    def top_rows(self, title: str, count: int, leaving: int) -> list[list[Value]]:
        """Return at most `count` of a long tab's first rows, for a batch to trim.

        At least `leaving` rows stand below them. None are found if trimming could lose more than
        values, such as a formula or a note, or if a formula, a named range, a chart or a pivot
        table draws on the tab. Three requests, or seldom four.
        """

    def digests(self, bands: Collection[Band]) -> list[bytes] | None:
        """Return the digest of each band as it is now. One request, and no lock.

        None means that only a reading can tell.
        """

    def forget_cells(self) -> None:
        """Free whatever is kept only to make the next reading quicker."""

    def column(self, title: str, number: int) -> list[Value]:
        """Return a long tab's column. One request, or none for the first of Commish Boxes."""

    def commit(
        self, batch: Batch, number: int, *, echo: bool = True, with_results: bool = True
    ) -> Grid | None:
        """Apply the batch whole, exactly once, as the book's commit `number`. One request.

        With `echo`, returns the wanted tabs as it left them. Unless `with_results`, they may keep
        their old results, notes and links. Raises WriteConflictError if that number is taken by
        another writer, and BookFullError if there is no room.
        """

    def check_writable(self) -> None:
        """Raise unless a commit would be allowed. Nothing is changed."""

    def check_and_back_up(self) -> str | None:
        """Refuse a book that a commit would harm, and back it up before the first commit.

        Returns the path of the dated copy that was kept of a file. Google keeps its own history.
        """
