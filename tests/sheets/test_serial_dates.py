"""Dates stored as counts of days."""

from datetime import date

import pytest

from sheets.serial_dates import from_number, to_serial


@pytest.mark.parametrize("pattern", ["m/d/yy", "mm-dd", "mmm", "[$-409]d mmm;@", "M/d/yyyy H:mm"])
def test_a_number_shown_as_a_date_is_one(pattern):
    assert from_number(43831.5, pattern) == date(2020, 1, 1)


@pytest.mark.parametrize("pattern", [None, "h:mm", "[h]:mm", '0" days"', r"$0.0\m", "[Red]0", "0M"])
def test_times_and_units_are_not_dates(pattern):
    assert from_number(43831.5, pattern) == 43831.5


def test_a_number_beyond_the_calendar_stays_a_number():
    assert from_number(79_500_000.0, "m/d") == 79_500_000


def test_a_date_counts_days_as_google_does():
    assert to_serial(date(2020, 1, 1)) == 43831
