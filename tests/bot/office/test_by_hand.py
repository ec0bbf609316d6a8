"""Playoffs done by hand, through the book."""

import pytest

from config.errors import CommishError
from engine.league.league import Step
from tests.bot.leagues import answer, desk_text, founded, rows, run


def test_the_champion_of_playoffs_by_hand_is_asked_for_and_goes_on_record():
    office = founded(2, games=4, by_hand="playoffs")
    league = run(office, Step.PLAYOFFS)[-1].status.league
    answer(office, "by-hand-playoffs", "done")
    run(office)
    assert "Who won the 2027 championship?" in desk_text(office)
    with pytest.raises(CommishError, match="is not a team here"):
        answer(office, "champion", "Nobody's Nine")
    winner = league.teams[max(league.teams)].name
    answer(office, "champion", winner.upper())
    run(office)
    assert [row[2] for row in rows(office, "Commish Seasons") if "Champion" in row] == [winner]
