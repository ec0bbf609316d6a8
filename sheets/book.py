"""What the bot needs of a spreadsheet: read a grid, commit a batch."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Protocol

from config.errors import CommishError
from sheets.batch import Batch
from sheets.grid import Grid, Value


class OvertakenError(CommishError):
    """Someone else committed, or saved the file, first. Nothing was written."""


class Book(Protocol):
    name: str  # as a person would know it; never holds a secret

    def lock(self) -> AbstractContextManager[object]:
        """Hold off other writers on this machine for the length of a transaction."""

    def read(self, wanted: Callable[[str], bool]) -> Grid:
        """Read the tabs whose titles are wanted. Two Sheets requests."""

    def reread(self) -> Grid:
        """Read the same tabs again, and any that a commit added and are wanted. One request."""

    def values(self, title: str, last: int | None = None) -> list[list[Value]]:
        """A long tab's rows, which may differ in length. A request for every 10,000.

        With `last`, it may leave out all but the first row and that many at the end. None are
        found if the last reading listed no such tab.
        """

    def commit(self, batch: Batch, number: int, *, echo: bool = True) -> Grid | None:
        """Apply the batch whole, exactly once, as the book's commit `number`. One request.

        With `echo`, returns what `reread` would give straight afterwards. Raises OvertakenError
        if that number is taken by another writer.
        """

    def safeguard(self) -> str | None:
        """Before the first commit to someone's book: refuse it if a commit would lose anything.

        Returns the path of the dated copy that was kept of a file. Google keeps its own history.
        """
