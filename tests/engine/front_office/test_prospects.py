"""Prospects: the pipeline, development and call-ups (4)."""

import pytest

from config.steps import Step
from engine.dice import Dice
from engine.front_office.prospects import make_call_ups
from engine.model.grades import Grade
from engine.model.players import Injury
from engine.phases.year import advance, answer_decision, awaited_decisions
from testing.leagues import RULES, found_seeded_league
from tests.engine.support import (
    LoadedDice,
    build_context,
    build_gm,
    build_hitter,
    build_league,
    build_pitcher,
    build_prospect,
    build_team,
    d66,
    event_kinds,
    exact_odds,
    run_to,
)


def call_up_events(team, *rolls):
    make_call_ups(ctx := build_context(build_league(team), LoadedDice(d66(*rolls)), Step.SPRING))
    return ctx.events


def test_potential_80_comes_up_with_no_roll_on_three_years_at_his_grades_price():
    team = build_team(grade="A+", prospects=[build_prospect(80, age=30)])
    call_up, release = call_up_events(team, 21, 22, 11)
    rookie = team.roster[call_up.slot]
    assert (rookie.grade, rookie.ceilings["grade"]) == (Grade.B, Grade.A_PLUS)
    assert (rookie.years, rookie.salary, release.reason) == (3, 4.0, "roster")


def test_a_rookies_ceiling_is_his_grade_where_that_beats_his_potential():
    team = build_team(prospects=[build_prospect(50)])
    assert team.roster[call_up_events(team, 66, 66)[0].slot].ceilings["grade"] is Grade.A_PLUS


def test_a_prospect_behind_good_players_gets_no_roll():
    assert call_up_events(build_team(grade="B+", prospects=[build_prospect(75)]), 66) == []


def test_a_rookie_takes_the_weakest_slot_and_that_player_moves_on_if_he_helps():
    team = build_team(prospects=[build_prospect(80, "MI")])
    team.roster |= {
        "SS": build_hitter("C/C/F", "SS", id="moved"),
        "DH": build_hitter("C/D/A+", id="cut"),
    }
    events = call_up_events(team, 66, 66, 66)
    assert [(event.kind, event.player.id) for event in events[1:]] == [
        ("position_change", "moved"),
        ("release", "cut"),
    ]
    assert [event.slot for event in events[:2]] == ["SS", "DH"]


def test_a_rookie_who_breaks_the_cap_costs_the_worst_value_for_money():
    team = build_team(budget=100, prospects=[build_prospect(80)])
    team.roster["CL"] = build_pitcher("C", "CL", id="poor", salary=5.0)
    *_, cut = call_up_events(team, 66, 22)
    assert (cut.player.id, cut.reason, team.payroll) == ("poor", "cap", 99)


@pytest.mark.parametrize(("slot", "ways"), [("LF", 21), ("DH", 15), ("C", 15)])
def test_an_injury_at_his_position_hastens_a_call_up(slot, ways):
    def action(dice):
        team = build_team(prospects=[build_prospect(50, "OF")])
        team.roster[slot].injury = Injury(unit="days", left=3)
        make_call_ups(build_context(build_league(team), dice, Step.SPRING))
        return not team.prospects

    assert exact_odds(action, "Call-up")[True] * 36 == ways


@pytest.mark.parametrize(
    ("qualities", "kept", "pitchers", "total"),
    [
        (["Mixed", "Pitching Focused"], [], 2, 4),
        (["Farm First", "Pitching Focused"], [], 3, 5),
        (["Farm First", "Offense Focused"], [], 2, 5),
        (["Mixed"], ["SP"] * 3, 3, 4),
        (["Mixed"], ["OF"] * 5, 0, 5),
    ],
)
def test_the_pipeline_fills_to_its_limit_shorter_kind_first(qualities, kept, pitchers, total):
    team = build_team(
        gm=build_gm(*qualities), prospects=[build_prospect(50, each, "spring") for each in kept]
    )
    advance(build_league(team, build_team("b")), RULES, Dice.seeded(1))
    assert (sum(player.is_pitcher for player in team.prospects), len(team.prospects)) == (
        pitchers,
        total,
    )


def test_the_trend_runs_from_before_last_springs_roll():
    league, dice = found_seeded_league(2, games=4)
    run_to(league, dice, Step.DEVELOPMENT)
    old = build_prospect(potentials={"prev_season": 50, "spring": 65, "three_quarter": 55})
    new = build_prospect(potentials={"spring": 50, "three_quarter": 40})
    league.teams[min(league.teams)].prospects = [old, new]
    advance(league, RULES, dice)
    assert (old.trend, old.potentials, new.trend) == (5, {"prev_season": 55}, -10)


def test_an_answer_that_is_no_longer_on_offer_is_asked_again():
    team = build_team(
        human_gm="Pat", prospects=[player := build_prospect(50, "OF", "spring", id="kid")]
    )
    league, dice = build_league(team, phase=Step.SPRING), Dice.seeded(1)
    advance(league, RULES, dice)
    answer_decision(league, "call-up-a-kid", "LF")
    player.position = "MI"
    assert "call_up" not in event_kinds(advance(league, RULES, dice).events)
    assert [each.options for each in awaited_decisions(league)] == [("no", "2B", "SS", "DH")]
