"""A large league's list tabs are read as bare values, and yet as they would be in full."""

from datetime import date

import pytest

from sheets.batch import Batch
from sheets.tabs import SCHEDULE, is_live

DAY = date(2028, 4, 3)


@pytest.fixture
def schedule(sheet):
    sheet.add_tab(SCHEDULE)
    sheet[SCHEDULE].grow(3_000, 0)
    for row, values in enumerate([("Date", "Away", "Runs"), *[(DAY, "Owls", 3)] * 200], 1):
        for column, value in enumerate(values, 1):
            sheet.edit(SCHEDULE, (row, column), value)
    return sheet


def test_they_take_one_more_request_and_few_bytes(google, schedule):
    book = google.book(schedule)
    assert book.read(is_live).tabs[SCHEDULE] == schedule.grid().tabs[SCHEDULE]
    assert len(google.requests) == 3
    assert sum(each.reply_size for each in google.requests) < 6_000
    book.commit(Batch(cells={SCHEDULE: {(9, 1): date(2029, 4, 2)}}), 1, echo=False)
    assert b"numberFormat" not in google.requests[-1].body  # the cell keeps its own


@pytest.mark.parametrize(
    "cell",
    [
        {"userEnteredValue": {"formulaValue": "=1+2"}, "effectiveValue": {"numberValue": 3}},
        {"userEnteredValue": {"stringValue": "=A1"}, "effectiveValue": {"stringValue": "=A1"}},
        {"effectiveValue": {"errorValue": {"type": "REF"}}},
        {"userEnteredValue": {}, "effectiveValue": {"boolValue": False}},
        {  # a score of 5-3, which Google took for a date
            "userEnteredValue": {"numberValue": 46_876},
            "effectiveValue": {"numberValue": 46_876},
            "userEnteredFormat": {"numberFormat": {"type": "DATE"}},
        },
    ],
)
def test_a_tab_whose_values_leave_a_doubt_is_read_in_full(google, schedule, cell):
    schedule[SCHEDULE].change(50, 2, [cell], dict.__or__)
    assert google.book(schedule).read(is_live).tabs[SCHEDULE] == schedule.grid().tabs[SCHEDULE]
    assert len(google.requests) == 3
