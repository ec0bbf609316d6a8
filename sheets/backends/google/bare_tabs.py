"""Read our own list tabs as bare values, if those say all that matters.

Values do not tell a formula or an error from text, or a date from a number. So a tab that may have
a formula or an error is read in full, and a column's dates are known by the format of its first.
A note is not seen until a commit copies its row, and is then dealt with as a late edit.
"""

from collections.abc import Mapping
from dataclasses import replace

from sheets import limits, tabs
from sheets.backends.google.reading import ERROR_TEXTS, Outline
from sheets.grid import Address, Cell, Tab, Value
from sheets.serial_dates import from_number, is_date_format

# No player is moved in or out of these with his notes, and no underline in them has a meaning.
TITLES = (
    tabs.SCHEDULE, tabs.PLAYERS, tabs.TEAMS, tabs.STANDINGS, tabs.BATTING, tabs.PITCHING,
    tabs.LAYOUT, tabs.STATE, *tabs.PAGES,
)  # fmt: skip
SAMPLE_ROW = 2  # the one under the headings, which is read with its formats
LONG_SCHEDULE = 2_400  # rows, with the blank ones. A league of 18 teams has about as many

_FIRST_DAY = 10_000  # in 1927. No smaller number is taken for a date
_UNCLEAR = ("=", *ERROR_TEXTS.values())


def is_large(outlines: Mapping[str, Outline]) -> bool:
    """Return whether a league is so large that saving bytes is worth a request."""
    return tabs.SCHEDULE in outlines and outlines[tabs.SCHEDULE].rows > LONG_SCHEDULE


def is_clear(values: Mapping[Address, Value], *, has_sample: bool) -> bool:
    """Return whether bare values leave no doubt, given the formats of the sample row or not."""
    return not any(
        (value is False or (isinstance(value, str) and value.startswith(_UNCLEAR)))
        or (_may_be_date(value) and not (has_sample and _may_be_date(values.get((SAMPLE_ROW, at)))))
        for (_, at), value in values.items()
    )


def _may_be_date(value: Value) -> bool:
    return isinstance(value, int | float) and value >= _FIRST_DAY


def fill_in(values: Mapping[Address, Value], top: Tab, outline: Outline) -> tuple[Tab, Outline]:
    """Return a whole tab and its outline, from its values and a full reading of its top rows."""
    formats = {
        column: cell.number_format
        for (row, column), cell in top.cells.items()
        if row == SAMPLE_ROW and is_date_format(cell.number_format)
    }
    cells, dates = {}, set()
    for address, value in values.items():
        limits.check_cell(top.title, address, value)
        number_format = formats.get(address[1])
        if number_format and isinstance(value, int | float) and _may_be_date(value):
            cells[address] = Cell(from_number(value, number_format), None, number_format)
            dates.add(address)
        else:
            cells[address] = Cell(value)
    outline = replace(outline, date_cells=dates, attachments={}, is_bare=True)
    return replace(top, cells=cells, annotated=frozenset()), outline
