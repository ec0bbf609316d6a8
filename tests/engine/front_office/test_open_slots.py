"""A team that reaches the spring market with an open slot and no money."""

import pytest

from config.steps import Step
from engine.dice import Dice
from engine.phases.year import advance, answer_decision
from engine.rules.player_value import vacancies
from testing.leagues import RULES
from tests.engine.support import build_hitter, build_league, build_team


@pytest.mark.parametrize(
    ("facts", "left_open", "payroll"),
    [
        ({"budget": 95}, [], 94),  # a catcher on 5 gives way to one on 1, and a shortstop gets 3
        ({"budget": 95, "human_gm": "Sam"}, ["SS"], 95),  # nobody cuts a person's players for him
        ({"budget": 60}, ["SS"], 95),  # nor takes apart a team whose cap was lowered
    ],
)
def test_a_computer_gm_at_his_cap_makes_room_before_opening_day(facts, left_open, payroll):
    team, dice = build_team(**facts), Dice.seeded(1)
    del team.roster["SS"]
    pool = [build_hitter("D/D", "SS", salary=3.0), build_hitter("D/D", "C", salary=1.0)]
    league = build_league(team, build_team("b"), free_agents=pool, phase=Step.MARKET, games=4)
    while not advance(league, RULES, dice).finished:
        answer_decision(league, league.decisions[0].id, "no")
    assert (vacancies(team, True), team.payroll) == (left_open, payroll)
