"""The spellings that people use for values."""

from datetime import date

import pytest

from engine.model.grades import Archetype, Grade, HrControl
from sheets.fields import players
from sheets.fields.injuries import InjuryClock, read_injury
from sheets.fields.kinds import UNREADABLE

HIT_FINDER = players.FINDERS[1]


@pytest.mark.parametrize(
    ("field", "fact", "spellings"),
    [
        (players.SALARY, 4.5, [4.5, "$4.5M", "4,5", 4_500_000, "4.500.000", "$4,500,000", "4500K"]),
        (players.SALARY, 0.75, [".75", "750,000", "$750K", "0,75 MM"]),
        (players.HR_CONTROL, HrControl.SEMI_TOUGH, ["TOUGH•", "Semi-Tough", "TOUGH*", "tough •"]),
        (players.HR_CONTROL, HrControl.NEUTRAL, [None, "-", "—", " Neutral"]),
        (
            players.ARCHETYPE,
            Archetype.HR_KING,
            ["HR King (HK)", "HK - HR King", "hk (Home Run King)"],
        ),
        (players.ARCHETYPE, UNREADABLE, ["HR King (JM)", "HK (maybe)", "()"]),
        (players.GRADE, Grade.B_PLUS, ["b+", " B + "]),
        (HIT_FINDER, "11-12", ["11–12", date(2025, 11, 12), date(2025, 12, 11), 45973]),
        (HIT_FINDER, "11-33", [date(1933, 11, 1)]),
        (HIT_FINDER, "66", [66, "66"]),
        (players.GRADE, UNREADABLE, ["E", "B-", "B?", "C+", 4, True]),
        (players.SALARY, UNREADABLE, ["lots", 4500, "-3", "4.5.1", True, date(2028, 4, 5)]),
        (players.AGE, UNREADABLE, ["twenty", 27.5, 270]),
    ],
)
def test_spellings(field, fact, spellings):
    assert [field.kind.read(value) for value in spellings] == [fact] * len(spellings)


@pytest.mark.parametrize(
    ("column", "written"),
    [
        (["4,5", "10"], "12,5"),
        (["$4,500,000"], "$12,500,000"),
        ([4_500_000, "$8.5M", 3_000_000], 12_500_000),
        ([], 12.5),
    ],
)
def test_money_is_written_as_most_of_its_column_is(column, written):
    assert players.SALARY.kind.write(12.5, column) == written


CLOCK = InjuryClock(date(2028, 5, 28), games_played=45)


@pytest.mark.parametrize(
    ("mark", "duration", "left"),
    [
        ("x", "2 weeks", ("days", 14)),
        ("Major - 21 days", None, ("days", 21)),
        ("out for the season", None, ("season", 0)),
        ("IL", "back Jun 5", ("days", 7)),
        (None, "10 games", ("games", 10)),
        (False, 10, None),
        ("knee", "back G46", None),
    ],
)
def test_injuries(mark, duration, left):
    injury = read_injury(mark, duration, CLOCK)
    assert (injury and (injury.unit, injury.left)) == left


@pytest.mark.parametrize(
    ("mark", "duration"),
    [("x", None), ("x", "2-3 wks"), ("2-3 wks", None), ("x", "10 days?"), ("x", date(2025, 2, 3))],
)
def test_an_unclear_injury_is_never_guessed_at(mark, duration):
    with pytest.raises(ValueError, match=r"."):
        read_injury(mark, duration, CLOCK)
