"""How large a book may be. A 300-team league, or 100 seasons of 30 teams, fits inside each."""

from math import isfinite

from config.errors import CommishError
from sheets.batch import Batch
from sheets.grid import Address, Value, a1
from sheets.tabs import BOT_PREFIX, LOG, NEWS

TABS = 1_000
ROWS = 100_000  # in the commissioner's tabs; ours grow with the years, and may be longer
COLUMNS = 1_000
CELL_LENGTH = 32_767  # Excel's limit, which is below Google's
CHUNK_LENGTH = 30_000  # of each piece of a text that needs several cells
CELLS = 1_000_000  # filled, in all the tabs that are read at once; the journals are not among them
READ_MEGABYTES = 150  # of those tabs in a file, unzipped
FORMULAS = 250_000  # in a file, whose save must trace each
TEXTS = 3_000_000  # different ones, in a file
PART_MEGABYTES = 20  # of a part of a file that is loaded whole, such as its styles
PARTS = 50_000
UNZIPPED_MEGABYTES = 500
IMPORT_MEGABYTES = 30
IMPORT_CELLS = 5_000_000  # empty ones too; the largest of Lahman's tables has about 3 million
APPENDED_ROWS = 1_048_576  # Excel's last row

MAKE_ROOM_ADVICE = (
    "Commish keeps its journals short, unless you have added to them or draw on them. "
    f"To make room, keep a copy of the spreadsheet, then delete the oldest rows of {LOG} and "
    f"{NEWS}, which the league does not need. Delete whole rows, and leave the headings."
)


class TooLargeError(CommishError):
    """The book is past one of the limits."""


def split_into_chunks(text: str) -> list[str]:
    """Split a long text into pieces that each fit safely in a cell."""
    return [text[start : start + CHUNK_LENGTH] for start in range(0, len(text), CHUNK_LENGTH)]


def check_size(name: str, size: int) -> None:
    if size > UNZIPPED_MEGABYTES * 1_000_000:
        raise TooLargeError(
            f"{name} holds {size // 1_000_000:,} MB when unzipped, and the limit is "
            f"{UNZIPPED_MEGABYTES} MB. {MAKE_ROOM_ADVICE} "
            "Or move your own largest tabs to another file."
        )


def check_reading(name: str, cells: int = 0, size: int = 0) -> None:
    """Raise TooLargeError if the tabs that must be read hold too many cells or bytes."""
    if cells > CELLS or size > READ_MEGABYTES * 1_000_000:
        limit = f"{CELLS:,} filled cells" if cells > CELLS else f"{READ_MEGABYTES} MB when unzipped"
        raise TooLargeError(
            f"The tabs of {name} are past the limit of {limit}, not counting Commish's journals. "
            "Move large tabs that the league does not use to another spreadsheet."
        )


def check_formulas(name: str, count: int) -> None:
    if count > FORMULAS:
        raise TooLargeError(
            f"{name} is past the limit of {FORMULAS:,} formulas. "
            "Move large tabs that the league does not use to another spreadsheet."
        )


def check_texts(name: str, count: int) -> None:
    if count > TEXTS:
        raise TooLargeError(
            f"{name} is past the limit of {TEXTS:,} different texts. {MAKE_ROOM_ADVICE}"
        )


def check_part(name: str, part: str, size: int) -> None:
    if size > PART_MEGABYTES * 1_000_000:
        raise TooLargeError(
            f"The part {part} of {name} is past the limit of {PART_MEGABYTES} MB. "
            "Copy the league's tabs into a new workbook."
        )


def check_part_count(name: str, count: int) -> None:
    if count > PARTS:
        raise TooLargeError(
            f"{name} is past the limit of {PARTS:,} parts, such as tabs, pictures and charts. "
            "Move those that the league does not use to another file."
        )


def check_import(name: str, cells: int = 0, size: int = 0) -> None:
    if cells > IMPORT_CELLS or size > IMPORT_MEGABYTES * 1_000_000:
        raise TooLargeError(
            f"{name} is past the limit for a file to import, which is {IMPORT_MEGABYTES} MB and "
            f"{IMPORT_CELLS:,} cells. Delete the rows and columns that you do not need."
        )


def check_tabs(name: str, count: int) -> None:
    if count > TABS:
        raise TooLargeError(
            f"{name} has {count:,} tabs, and the limit is {TABS:,}. "
            "Move those that the league does not use to another spreadsheet."
        )


def check_cell(title: str, address: Address, value: Value) -> None:
    """Raise TooLargeError if a cell is too far out, or its text too long."""
    if (address[0] > ROWS and not title.startswith(BOT_PREFIX)) or address[1] > COLUMNS:
        raise TooLargeError(
            f"'{title}' {a1(address)} is past the limit of {ROWS:,} rows and {COLUMNS:,} columns. "
            "Clear the cells out there, or move the tab to another spreadsheet."
        )
    _check_length(title, address, value)


def check_batch(batch: Batch) -> None:
    """Refuse to write what could not be read back."""
    for title, cells in batch.cells.items():
        for address, value in cells.items():
            check_cell(title, address, value)
            _check_finite(title, value)
    for title, rows in batch.appended.items():
        for row in rows:
            for value in row:
                _check_length(title, None, value)
                _check_finite(title, value)


def _check_finite(title: str, value: Value) -> None:
    if isinstance(value, float) and not isfinite(value):
        raise ValueError(f"a cell of '{title}' cannot hold {value}")


def _check_length(title: str, address: Address | None, value: Value) -> None:
    if isinstance(value, str) and len(value) > CELL_LENGTH:
        where = a1(address) if address else "(a new row)"
        raise TooLargeError(
            f"'{title}' {where} has {len(value):,} characters, "
            f"and the limit for a cell is {CELL_LENGTH:,}. Shorten the text."
        )
