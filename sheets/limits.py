"""How large a book may be. A 300-team league, or 100 seasons of 30 teams, fits inside each."""

from math import isfinite

from config.errors import CommishError
from sheets.batch import Batch
from sheets.grid import OURS, Spot, Value, a1

TABS = 1_000
ROWS = 100_000  # in the commissioner's tabs; ours grow with the years, and may be longer
COLUMNS = 1_000
CELL_LENGTH = 32_767  # Excel's limit, which is below Google's
UNZIPPED_MEGABYTES = 500
APPENDED_ROWS = 1_048_576  # Excel's last row

MAKE_ROOM = (
    f"To make room, keep a copy of the spreadsheet, then delete the oldest rows of {OURS}Log and "
    f"{OURS}News, which the league does not need. Delete whole rows, and leave the headings."
)


class TooLargeError(CommishError):
    """The book is past one of the limits."""


def check_size(name: str, size: int) -> None:
    if size > UNZIPPED_MEGABYTES * 1_000_000:
        raise TooLargeError(
            f"{name} holds {size // 1_000_000:,} MB when unzipped, and the limit is "
            f"{UNZIPPED_MEGABYTES} MB. {MAKE_ROOM} Or move your own largest tabs to another file."
        )


def check_tabs(name: str, count: int) -> None:
    if count > TABS:
        raise TooLargeError(
            f"{name} has {count:,} tabs, and the limit is {TABS:,}. "
            "Move those that the league does not use to another spreadsheet."
        )


def check_cell(title: str, spot: Spot, value: Value) -> None:
    if (spot[0] > ROWS and not title.startswith(OURS)) or spot[1] > COLUMNS:
        raise TooLargeError(
            f"'{title}' {a1(spot)} is past the limit of {ROWS:,} rows and {COLUMNS:,} columns. "
            "Clear the cells out there, or move the tab to another spreadsheet."
        )
    _check_length(title, spot, value)


def check_batch(batch: Batch) -> None:
    """Refuse to write what could not be read back."""
    for title, cells in batch.cells.items():
        for spot, value in cells.items():
            check_cell(title, spot, value)
            _check_finite(title, value)
    for title, rows in batch.appended.items():
        for row in rows:
            for value in row:
                _check_length(title, None, value)
                _check_finite(title, value)


def _check_finite(title: str, value: Value) -> None:
    if isinstance(value, float) and not isfinite(value):
        raise ValueError(f"a cell of '{title}' cannot hold {value}")


def _check_length(title: str, spot: Spot | None, value: Value) -> None:
    if isinstance(value, str) and len(value) > CELL_LENGTH:
        raise TooLargeError(
            f"'{title}' {a1(spot) if spot else '(a new row)'} has {len(value):,} characters, and "
            f"the limit for a cell is {CELL_LENGTH:,}. Shorten the text."
        )
