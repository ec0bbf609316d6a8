"""Teams' colors can be told apart as they are drawn, by a measure that did not choose them."""

from itertools import combinations
from math import dist

import pytest
from PIL import Image

from bot.pictures.rendering.colors import BACKGROUND, readable_color
from bot.pictures.season import race_graph
from config.steps import Step
from engine.franchises import roll_team
from engine.model.colors import assign_colors
from engine.model.teams import Team
from engine.step_context import StepContext
from testing.leagues import RULES, found_seeded_league
from testing.services import adopted_service
from tests.engine.support import run_to

# In CIELAB, 2.3 can just be noticed, and 20 is plain at a glance.
CLEAR, NOTICEABLE = 20, 12


def lab(color):
    pixel = Image.new("RGB", (1, 1), color).convert("LAB")
    lightness, a, b = (band.getpixel((0, 0)) for band in pixel.split())
    return lightness * 100 / 255, a, b


def least_distance(items):
    drawn = [lab(BACKGROUND), *(lab(readable_color(each.color)) for each in items)]
    return min(dist(*pair) for pair in combinations(drawn, 2))


def teams_of(count, divisions):
    return [Team(id=f"t{n}", name="", division=str(n % divisions)) for n in range(count)]


@pytest.mark.parametrize(
    ("count", "divisions", "least"),
    [(4, 1, CLEAR), (8, 1, CLEAR), (12, 2, NOTICEABLE), (20, 4, NOTICEABLE), (30, 5, NOTICEABLE)],
)
def test_teams_differ_and_those_that_share_a_graph_differ_clearly(count, divisions, least):
    assign_colors(teams := teams_of(count, divisions))
    assert least_distance(teams) >= least
    for first in range(divisions):
        assert least_distance(teams[first::divisions]) >= CLEAR


def test_past_thirty_teams_a_color_returns_only_in_another_division():
    assign_colors(teams := teams_of(48, 8))
    assert len({(team.division, team.color) for team in teams}) == 48


def test_a_new_league_and_a_team_that_joins_it_can_be_told_apart():
    league, dice = found_seeded_league(6, games=4)
    joining = roll_team(StepContext(league, RULES, dice, league.phase))
    assert least_distance([*league.teams.values(), joining]) >= CLEAR


def test_an_adopted_league_with_no_colors_is_given_them():
    assert least_distance(adopted_service().read().league.teams.values()) >= CLEAR


def test_a_teams_own_color_is_kept_and_avoided():
    own, *others = teams = teams_of(6, 1)
    own.color = "CC0000"
    assign_colors(others, kept=[own])
    assert (own.color, least_distance(teams) >= CLEAR) == ("CC0000", True)


def test_teams_that_were_all_left_one_color_have_lines_that_differ():
    league, dice = found_seeded_league(4, games=4)
    for team in league.teams.values():
        team.color = "1F4E79"
    run_to(league, dice, Step.HALF)
    assert least_distance(race_graph(league).panels[0].lines) >= CLEAR
