"""Prospects: the pipeline, development and call-ups (4)."""

import pytest

from config.steps import Step
from engine.dice import Dice
from engine.front_office.prospects import call_ups
from engine.model.grades import Grade
from engine.model.players import Injury
from engine.phases.year import advance, answer, awaited_decisions
from tests.engine.support import (
    RULES,
    Loaded,
    club,
    d66,
    founded,
    gm,
    hitter,
    kinds,
    league_of,
    odds,
    pitcher,
    prospect,
    run_to,
    turn_of,
)


def call_up_events(team, *rolls):
    call_ups(ctx := turn_of(league_of(team), Loaded(d66(*rolls)), Step.SPRING))
    return ctx.events


def test_potential_80_comes_up_with_no_roll_on_three_years_at_his_grades_price():
    team = club(grade="A+", prospects=[prospect(80, age=30)])
    call_up, release = call_up_events(team, 21, 22, 11)
    rookie = team.roster[call_up.slot]
    assert (rookie.grade, rookie.ceilings["grade"]) == (Grade.B, Grade.A_PLUS)
    assert (rookie.years, rookie.salary, release.reason) == (3, 4.0, "roster")


def test_a_rookies_ceiling_is_his_grade_where_that_beats_his_potential():
    team = club(prospects=[prospect(50)])
    assert team.roster[call_up_events(team, 66, 66)[0].slot].ceilings["grade"] is Grade.A_PLUS


def test_a_prospect_behind_good_players_gets_no_roll():
    assert call_up_events(club(grade="B+", prospects=[prospect(75)]), 66) == []


def test_a_rookie_takes_the_weakest_slot_and_that_player_moves_on_if_he_helps():
    team = club(prospects=[prospect(80, "MI")])
    team.roster |= {"SS": hitter("C/C/F", "SS", id="moved"), "DH": hitter("C/D/A+", id="cut")}
    events = call_up_events(team, 66, 66, 66)
    assert [(event.kind, event.player.id) for event in events[1:]] == [
        ("position_change", "moved"),
        ("release", "cut"),
    ]
    assert [event.slot for event in events[:2]] == ["SS", "DH"]


def test_a_rookie_who_breaks_the_cap_costs_the_worst_value_for_money():
    team = club(budget=100, prospects=[prospect(80)])
    team.roster["CL"] = pitcher("C", "CL", id="poor", salary=5.0)
    *_, cut = call_up_events(team, 66, 22)
    assert (cut.player.id, cut.reason, team.payroll) == ("poor", "cap", 99)


@pytest.mark.parametrize(("slot", "ways"), [("LF", 21), ("DH", 15), ("C", 15)])
def test_an_injury_at_his_position_hastens_a_call_up(slot, ways):
    def action(dice):
        team = club(prospects=[prospect(50, "OF")])
        team.roster[slot].injury = Injury(unit="days", left=3)
        call_ups(turn_of(league_of(team), dice, Step.SPRING))
        return not team.prospects

    assert odds(action, "Call-up")[True] * 36 == ways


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
    team = club(gm=gm(*qualities), prospects=[prospect(50, each, "spring") for each in kept])
    advance(league_of(team, club("b")), RULES, Dice.seeded(1))
    assert (sum(player.pitches for player in team.prospects), len(team.prospects)) == (
        pitchers,
        total,
    )


def test_the_trend_runs_from_before_last_springs_roll():
    league, dice = founded(2, games=4)
    run_to(league, dice, Step.DEVELOPMENT)
    old = prospect(potentials={"prev_season": 50, "spring": 65, "three_quarter": 55})
    new = prospect(potentials={"spring": 50, "three_quarter": 40})
    league.teams[min(league.teams)].prospects = [old, new]
    advance(league, RULES, dice)
    assert (old.trend, old.potentials, new.trend) == (5, {"prev_season": 55}, -10)


def test_an_answer_that_is_no_longer_on_offer_is_asked_again():
    team = club(human="Pat", prospects=[player := prospect(50, "OF", "spring", id="kid")])
    league, dice = league_of(team, phase=Step.SPRING), Dice.seeded(1)
    advance(league, RULES, dice)
    answer(league, "call-up-a-kid", "LF")
    player.position = "MI"
    assert "call_up" not in kinds(advance(league, RULES, dice).events)
    assert [each.options for each in awaited_decisions(league)] == [("no", "2B", "SS", "DH")]
