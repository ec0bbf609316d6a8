"""Running totals in their cells."""

import pytest

from engine.model.totals import CareerTotals, CumulativeRecord
from sheets.fields.totals import CAREER, RIVALS, TALLY


@pytest.mark.parametrize(
    ("kind", "fact", "text"),
    [
        (CAREER, CareerTotals(9, 0, 1, 85), "9 seasons, 1 title, 85 points"),
        (
            TALLY,
            CumulativeRecord("Ames, Jr.", 2028, 8100, 0, 1),
            "Ames, Jr., since 2028: 8100-0, 1 season",
        ),
        (
            TALLY,
            CumulativeRecord("A, since 1: 2-3", 2028, 5, 6),
            "A, since 1: 2-3, since 2028: 5-6",
        ),
        (RIVALS, (("larks", (1, 0)), ("team-2", (3, 4))), "larks 1-0, team-2 3-4"),
    ],
)
def test_a_total_reads_back_as_it_was_written(kind, fact, text):
    assert kind.write(fact, ()) == text
    assert kind.read(text) == fact


@pytest.mark.parametrize(
    ("kind", "text"),
    [(CAREER, "9 goals"), (CAREER, 12), (TALLY, "250-236"), (RIVALS, "owls"), (RIVALS, "a 1-2,")],
)
def test_anything_else_is_unreadable(kind, text):
    assert not kind.fits(text)
