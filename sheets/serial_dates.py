"""Spreadsheets keep a date as a count of days, and only its number format says that it is one."""

import re
from datetime import date, timedelta
from functools import lru_cache

DATE_FORMAT = "yyyy-mm-dd"
EPOCH = date(1899, 12, 30)

_LITERALS = re.compile(r'"[^"]*"|\[(?![hs]+\])[^\]]*\]|[\\_*].')


@lru_cache(maxsize=1024)
def shows_date(number_format: str | None) -> bool:
    """A time alone is not a date: beside hours or seconds, `m` means minutes."""
    codes = set(_LITERALS.sub("", (number_format or "").lower()))
    return bool(codes & {"d", "y"}) or ("m" in codes and not codes & {"h", "s", "0", "#"})


def from_number(number: float, number_format: str | None, epoch: date = EPOCH) -> float | date:
    if shows_date(number_format) and 0 <= number <= (date.max - epoch).days:
        return epoch + timedelta(days=int(number))
    return int(number) if number % 1 == 0 else number


def to_serial(day: date) -> int:
    return day.toordinal() - EPOCH.toordinal()
