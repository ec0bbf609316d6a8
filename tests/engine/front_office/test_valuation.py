"""How a computer GM values players and teams, and where he puts those who arrive."""

from dataclasses import replace
from math import inf
from statistics import fmean

import pytest

from config.steps import Step
from engine.dice import Dice
from engine.front_office.contracts import re_sign
from engine.front_office.moves import apply_move, finish_move
from engine.front_office.valuation import Valuation
from engine.model.grades import Archetype, Grade, HrControl
from engine.model.players import Injury
from engine.phases.year import advance
from engine.rules import load_rules
from engine.rules.lineups import replacement_player
from engine.rules.projections import ROLE_INDEX, SLOT_INDEX, Calendar, Projector, projector
from testing.checks.front_office import Audit
from testing.checks.spending import dearest_roster
from testing.leagues import RULES, found_seeded_league
from tests.engine.support import (
    build_context,
    build_hitter,
    build_league,
    build_pitcher,
    build_prospect,
    build_team,
    event_kinds,
)


def valuation_of(team, *, contending=True):
    league = build_league(team, phase=Step.HALF)
    return Valuation.of(build_context(league, contenders=[team.id] * contending), team)


@pytest.mark.parametrize(
    ("age", "years", "ceiling", "grades_above_c"),
    [
        (22, 5, "B", 1 - 1 / 36),  # 10.1.2.2: he falls on 11, and his ceiling stops a rise
        (22, 5, "A", 1 + 2 / 36),  # and here rises on 64-66
        (34, 5, "B", (1 - 12 / 36) * (1 - 13 / 36)),  # at 35 he falls on 11-26, retires on 11-31
        (22, 1, "B", (1 - 1 / 36) * 0.45),  # he may not re-sign
    ],
)
def test_next_season_follows_the_handbooks_odds(age, years, ceiling, grades_above_c):
    rules = load_rules(
        "[valuation]\nlater_seasons = [1]\nyouth.RP = 0\nwins.RP = { grade = 1, hr_control = 0 }"
    )
    player = build_pitcher("B", "RP", age=age, years=years, ceilings={"grade": Grade(ceiling)})
    wins, index = projector(rules, Calendar()).project(player).wins, ROLE_INDEX["RP"]
    assert (wins[index], wins[index + 1]) == (1, pytest.approx(grades_above_c))


@pytest.mark.parametrize("calendar", [Calendar(), Calendar(True, True)])
def test_a_remembered_projection_follows_every_change_to_a_player(calendar):
    remembering = Projector(RULES, calendar)

    def check(player):
        found, fresh = remembering.project(player), Projector(RULES, calendar).project(player)
        assert (found.position, found.wins) == (fresh.position, fresh.wins)

    shared = {"age": 33, "years": 4}
    hitter = build_hitter(), {"position": "CF", "archetype": Archetype.HR_KING}
    pitcher = build_pitcher(), {"position": "CL", "stamina": 2, "hr_control": HrControl.TOUGH}
    for player, changes in (hitter, pitcher):
        player.age = 24
        check(player)
        for ratings, grade in ((player.ceilings, Grade.A_PLUS), (player.grades, Grade.A)):
            for attribute in ratings:
                ratings[attribute] = grade
                check(player)
        for name, value in (changes | shared).items():
            setattr(player, name, value)
            check(player)


@pytest.mark.parametrize("grades", ["A/B/B/B", "B/A/B/B", "B/B/A/B", "B/B/B/A"])
def test_every_grade_counts(grades):
    worth = valuation_of(build_team()).worth
    assert worth(build_hitter(grades, years=3)) > worth(build_hitter(years=3))


def test_an_open_slot_is_worth_its_replacement():
    for slot in ("SP1", "CL", "SS", "DH"):
        projection = projector(RULES, Calendar()).project(replacement_player(slot, RULES))
        assert projection.wins[SLOT_INDEX[slot]] == 0


def test_a_contender_pays_for_now_and_a_rebuilder_for_later():
    veteran = build_pitcher("B+", age=35, years=1)
    youngster = build_pitcher("B", age=30, years=5)
    contender, rebuilder = (valuation_of(build_team(), contending=each) for each in (True, False))
    assert contender.worth(veteran) > contender.worth(youngster)
    assert rebuilder.worth(veteran) < rebuilder.worth(youngster)
    assert rebuilder.worth(build_prospect(70)) > contender.worth(build_prospect(70))


def test_once_the_season_is_over_a_contracts_last_year_counts_for_nothing():
    team = build_team()
    expiring, signed = build_pitcher("A", years=1), build_pitcher("B+", years=4)
    assert valuation_of(team).worth(expiring) > valuation_of(team).worth(signed)
    in_winter = Valuation.of(build_context(build_league(team, phase=Step.WINTER)), team)
    assert in_winter.worth(expiring) < in_winter.worth(signed)


def test_money_matters_only_to_a_team_near_its_cap():
    rich, tight = (valuation_of(build_team(budget=budget)) for budget in (180, 105))
    assert rich.cost_of(5) < RULES.valuation.worthwhile < tight.cost_of(5)


def test_the_quick_measure_of_a_signing_agrees_with_the_whole_teams():
    league, _ = found_seeded_league(4)
    ctx = build_context(league)
    for team in ctx.teams[:2]:
        del team.roster["2B"]
        team.roster["SP2"].injury = Injury(unit="season")
        valuation = Valuation.of(ctx, team)
        for player in league.free_agents:
            quick = valuation.signing(player, player.salary)
            assert quick == pytest.approx(valuation.change([player]))


def test_a_plans_gain_is_the_change_in_the_teams_value():
    team = build_team(budget=105, prospects=[build_prospect(70), build_prospect(60)])
    team.roster["SP2"].injury = Injury(unit="season")
    valuation = valuation_of(team)
    arriving = [build_pitcher("A", salary=9), build_hitter("A/A"), build_prospect(75)]
    plan = valuation.plan_roster(arriving, [team.roster["LF"], team.prospects[0]])
    assert plan.team.injured_list == [team.roster["SP2"]]
    gain = valuation.after(plan).total() - valuation.total()
    assert valuation.gain_from(plan) == pytest.approx(gain)


def test_a_gm_thinks_no_better_of_a_player_whom_he_has_just_let_go():
    team = build_team()
    closer = team.roster["CL"] = build_pitcher("A", "CL", age=25, years=1)
    ctx = build_context(build_league(team, phase=Step.HALF), contenders=[])
    valuation = Valuation.of(ctx, team).keeping(
        [each for each in team.players if each is not closer]
    )
    move = valuation.plan_move(build_pitcher("A", "CL", age=25, years=1), "CL")
    apply_move(ctx, team, move)
    finish_move(ctx, team, move)
    assert ctx.league.free_agents == [closer]
    team.roster.pop("RP1")
    assert valuation.after_move(move).upgrade(closer) < Valuation.of(ctx, team).upgrade(closer)


def test_a_plan_changes_nothing_and_releases_none_of_those_who_arrive():
    team = build_team()
    before, catchers = dict(team.roster), [build_hitter("D/D") for _ in range(3)]
    valuation = valuation_of(team)
    plan = valuation.plan_roster(catchers[:2], [team.roster["C"]])
    assert {plan.team.slot_of(each) for each in catchers[:2]} == {"C", "DH"}
    assert (plan.released, plan.added_salary, team.roster) == ([before["DH"]], -10, before)
    assert valuation.change(catchers) == -inf  # there is no third slot for a catcher


def test_a_pitcher_in_the_bullpen_is_not_moved_back_out():
    """A plan of several moves would leave a starter who has lost his stamina in the rotation."""
    team = build_team()
    team.roster |= {"RP1": build_pitcher("A", "SP"), "SP1": build_pitcher("F")}
    move = valuation_of(team).plan_move(build_pitcher("A", "RP"))
    assert [slot for slot, _ in move.assignments] == ["RP2"]


def test_a_gm_makes_no_offer_to_a_player_who_is_worse_than_an_open_slot():
    rules = load_rules(
        '[contracts]\noffer.result = { 2-12 = "yes" }\naccepts.result = { 2-12 = true }'
    )
    team = build_team()
    team.roster |= {"SP1": build_pitcher("F", id="poor"), "SP2": build_pitcher("B", id="sound")}
    league = replace(build_league(team, phase=Step.WINTER), stage=1)
    re_sign(ctx := build_context(league, rules=rules))
    assert [(event.kind, event.player.id) for event in ctx.events] == [
        ("re_signing", "sound"),
        ("contract_ended", "poor"),
    ]


def test_a_step_that_goes_on_after_a_wait_still_keeps_those_who_arrived_in_it():
    rules = load_rules("market.shopping.result = { 2-12 = true }")
    team = build_team()
    team.roster["CL"] = build_pitcher("F", "CL", id="rookie", years=3)
    league = build_league(team, free_agents=[build_pitcher("A+", "CL")], phase=Step.MARKET)
    league.stage, league.arrivals = 1, ["rookie"]
    assert "signing" in event_kinds(advance(league, rules, Dice.seeded(1)).events)
    assert (team.roster["RP1"].id, league.arrivals) == ("rookie", [])


def test_computer_gms_make_no_move_that_they_would_regret():
    """The short form of benchmarks/front_office.py."""
    audit, (league, dice) = Audit(), found_seeded_league(12, seed=5, games=20)
    for _ in range(3):
        audit.play_year(league, dice)
    assert min(audit.moves[kind] for kind in ("call_up", "signing", "re_signing")) > 20
    assert (audit.released_on_arrival, audit.losing_moves) == ([], [])
    assert fmean(audit.spending.passed_up) < 0.1


def test_the_dearest_roster_moves_a_player_to_make_room_for_another():
    salaries = [("C/1B", 9), ("C", 8), ("C", 7), ("3B", 1)]
    players = [build_hitter(position=position, salary=pay) for position, pay in salaries]
    assert dearest_roster(players, ("C", "1B")) == 9 + 8
