"""Convert between dates and the counts of days that spreadsheets store.

Only a cell's number format says that it holds a date.
"""

import re
from datetime import date, timedelta
from functools import lru_cache

DATE_FORMAT = "yyyy-mm-dd"
EPOCH = date(1899, 12, 30)

_LITERALS = re.compile(r'"[^"]*"|\[(?![hs]+\])[^\]]*\]|[\\_*].')


@lru_cache(maxsize=1024)
def is_date_format(number_format: str | None) -> bool:
    """Return whether a number format displays a date.

    A time alone is not a date: beside hours or seconds, `m` means minutes.
    """
    codes = set(_LITERALS.sub("", (number_format or "").lower()))
    return bool(codes & {"d", "y"}) or ("m" in codes and not codes & {"h", "s", "0", "#"})


def from_number(number: float, number_format: str | None, epoch: date = EPOCH) -> float | date:
    """Return a stored number as a date if it is shown as one, and as an int if it is whole."""
    if is_date_format(number_format) and 0 <= number <= (date.max - epoch).days:
        return epoch + timedelta(days=int(number))
    return int(number) if number % 1 == 0 else number


def to_serial(day: date) -> int:
    """Return the count of days that a spreadsheet stores for a date."""
    return day.toordinal() - EPOCH.toordinal()
