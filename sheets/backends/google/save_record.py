"""What a commit had read in the rows that it copies, as the first row of Last Save holds it."""

from collections.abc import Mapping
from datetime import date

from msgspec import Struct

from sheets.backends.google.reading import Outline
from sheets.grid import Address, Formula, Value, by_row
from sheets.projection import digest_of
from sheets.serial_dates import DATE_FORMAT, from_number, to_serial

_StoredValue = str | int | float | bool | tuple[int] | None  # a date is its serial, in a list
_Stored = dict[int, _StoredValue]


class RowRecord(Struct, array_like=True):
    """What a commit had read in a row, and what it wrote there. Each is by column."""

    row: int
    read: _Stored
    formulas: list[int]  # which no commit writes, and which a copy changes
    written: _Stored
    underlines: dict[int, bool]
    notes: dict[int, str]


class TabRecord(Struct, array_like=True):
    """The rows that a commit copied from one tab."""

    sheet_id: int
    offset: int  # how far down they were moved. Moved up, a formula could lose its references
    width: int
    rows: list[RowRecord]


class TrimRecord(Struct, array_like=True):
    """The rows that a commit trimmed from a tab."""

    sheet_id: int
    count: int
    digest: str  # of what it had read in them


class SaveRecord(Struct, array_like=True):
    """All that a commit copied."""

    spreadsheet_id: str
    tabs: list[TabRecord]
    trim: TrimRecord | None = None


def notes_by_row(outline: Outline) -> dict[int, dict[int, str]]:
    """Return each cell's note and the addresses of its links, as one text."""
    texts = {
        address: " ".join(filter(None, (each.note, *(link.get("uri") for link in each.links))))
        for address, each in outline.attachments.items()
    }
    return by_row({address: text for address, text in texts.items() if text})


def store_value(value: Value) -> _StoredValue:
    """Return a value in the form that a record keeps."""
    if isinstance(value, date):
        return (to_serial(value),)
    return str(value) if isinstance(value, Formula) else value


def load_row(stored: _Stored) -> dict[int, Value]:
    """Return the values that a record keeps of a row."""
    return {
        column: from_number(value[0], DATE_FORMAT) if isinstance(value, tuple) else value
        for column, value in stored.items()
    }


def trim_digest(cells: Mapping[Address, Value]) -> str:
    """Return the digest of trimmed cells, which is the same with or without their formats."""
    serials = {
        at: to_serial(each) if isinstance(each, date) else each for at, each in cells.items()
    }
    return digest_of(serials).hex()
