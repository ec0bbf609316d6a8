"""Joining a season that is under way, and playing some of it at the table."""

import pytest

from tests.sheets.commissioner_layouts import GAMES, LEAGUE, PLAYED, side_by_side, worksheet


@pytest.fixture
def saved(tmp_path):
    def save(layout):
        layout(LEAGUE).save(path := tmp_path / "league.xlsx")
        return path

    return save


def test_bare_records_are_measured_against_the_season_length_that_was_given(commish, saved):
    output = commish("adopt", saved(worksheet), "--yes", "--games", GAMES)
    assert f"{PLAYED} of {GAMES} games played" in output
    assert "Waiting" not in output


def test_a_second_score_for_the_same_teams_needs_its_date(commish, saved):
    book, game = saved(side_by_side), "Foundrymen at Brakemen"
    commish("adopt", book, "--yes")
    day = commish("score", book, game, "3-5").partition("(")[2].partition(")")[0]
    assert f"To correct it, name '{game} on {day}'" in commish("score", book, game, "6-5", code=1)
    assert f"({day}): 6-5" in commish("score", book, f"{game} on {day}", "6-5")
