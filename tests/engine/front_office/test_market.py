"""The free-agent market (6), and filling vacancies."""

import pytest

from config.steps import Step
from engine.dice import Dice
from engine.front_office.market import choose_team, fill_vacancies, run_market
from engine.model.grades import Grade
from engine.model.players import Injury
from engine.model.teams import MarketSize, SeasonFinish, WinLossRecord
from engine.phases.year import advance, answer_decision
from engine.rules import load_rules
from engine.rules.player_value import vacancies
from testing.leagues import RULES
from tests.engine.support import (
    LoadedDice,
    build_context,
    build_gm,
    build_hitter,
    build_league,
    build_pitcher,
    build_team,
    d66,
    event_kinds,
    exact_odds,
)

EVERYONE_BIDS = load_rules("market.shopping.result = { 2-12 = true }")


def signings(*teams, pool):
    """Run a market that every team enters, and return each signing's team, player and salary."""
    league = build_league(*teams, free_agents=pool)
    run_market(ctx := build_context(league, step=Step.MARKET, rules=EVERYONE_BIDS))
    return [
        (event.team, event.player.id, event.salary)
        for event in ctx.events
        if event.kind == "signing"
    ]


def test_a_team_signs_the_best_two_and_no_more():
    pool = [build_pitcher(grade, id=grade, salary=5.0) for grade in ("B+", "A+", "A", "B")]
    assert signings(build_team(), pool=pool) == [("a", "A+", 5.0), ("a", "A", 5.0)]


def test_a_gm_passes_over_the_injured_the_expensive_and_those_no_better():
    hurt = build_pitcher("A+", injury=Injury(unit="days", left=9))
    pool = [hurt, build_pitcher("A", salary=5.5), build_pitcher("B", salary=5.0)]
    assert signings(build_team(budget=100), pool=pool) == []


def test_a_gm_prefers_the_kind_of_player_he_builds_around():
    """Two grades of a starter and one of a hitter's Power are worth about the same."""
    for build, wanted in (("Pitching Focused", "arm"), ("Offense Focused", "bat")):
        pool = [build_pitcher("A", id="arm", years=3), build_hitter("B/B+", id="bat", years=3)]
        assert signings(build_team(gm=build_gm(build)), pool=pool)[0][1] == wanted


def test_a_contested_player_costs_a_tenth_more_and_the_outbid_team_tries_again():
    pool = [build_pitcher("A+", id="ace", salary=10.0), build_pitcher("A", id="next", salary=7.0)]
    eager = build_gm("Win Now")
    teams = build_team("a", gm=eager), build_team("b", gm=eager, market=MarketSize.LARGE)
    assert signings(*teams, pool=pool) == [("b", "ace", 11.0), ("a", "next", 7.0)]


def test_a_gm_who_would_lose_a_contest_goes_straight_to_his_next_choice():
    pool = [build_pitcher("A+", id="ace", salary=10.0), build_pitcher("A", id="next", salary=7.0)]
    found = signings(build_team("a"), build_team("b", gm=build_gm("Win Now")), pool=pool)
    assert found == [("b", "ace", 10.0), ("a", "next", 7.0)]


def test_a_larger_market_does_not_choose_before_a_worse_team():
    pool = [build_pitcher("A+", id="ace", salary=10.0), build_pitcher("A", id="next", salary=7.0)]
    poor = build_team("a", last_season=SeasonFinish(record=WinLossRecord(50, 112)))
    found = signings(poor, build_team("b", market=MarketSize.LARGE), pool=pool)
    assert found == [("a", "ace", 10.0), ("b", "next", 7.0)]


def test_a_gm_who_passed_signs_a_player_whom_a_rival_then_lets_go():
    strong, weak = build_team("a", "A"), build_team("b", "C", budget=100)
    pool = [build_pitcher("A+", "RP", id="arm", salary=9.0)]  # which b cannot pay
    strong.roster["RP1"] = build_pitcher("B+", "RP", id="spare", years=3, salary=3.5)
    found = signings(strong, weak, pool=pool)
    assert [(team, player) for team, player, _ in found] == [("a", "arm"), ("b", "spare")]


def test_a_gm_who_fails_his_roll_bids_only_for_his_open_slots():
    team = build_team()
    del team.roster["SS"]
    pool = [build_hitter("B/B", "SS", id="needed"), build_pitcher("A+", "CL")]
    ctx = build_context(build_league(team, free_agents=pool), LoadedDice(), Step.MARKET)
    run_market(ctx)
    stayed_out, signing = ctx.events
    assert (stayed_out.reason, signing.player.id) == ("out of the market", "needed")


@pytest.mark.parametrize(("position", "slot"), [("SP", "SP1"), ("CL", "CL")])
def test_a_displaced_starter_or_closer_takes_a_worse_relievers_place(position, slot):
    team = build_team()
    displaced, team.roster["RP3"] = team.roster[slot], build_pitcher("D", "RP", id="poor")
    league = build_league(team, free_agents=[build_pitcher("A", position)])
    run_market(ctx := build_context(league, step=Step.MARKET, rules=EVERYONE_BIDS))
    assert [event.player.id for event in ctx.events if event.kind == "release"] == ["poor"]
    assert (team.roster["RP3"], displaced.position, displaced.stamina) == (displaced, "RP", None)


def test_a_bidder_who_cannot_pay_the_premium_drops_out():
    pool, eager = (
        [build_pitcher("A+", id="ace", salary=10.0)],
        build_team("b", gm=build_gm("Win Now"), budget=105),
    )
    assert signings(build_team("a"), eager, pool=pool) == [("a", "ace", 11.0)]
    assert (
        signings(
            build_team("a", budget=105),
            build_team("b", budget=105),
            pool=[build_pitcher("A", salary=10)],
        )
        == []
    )


def test_a_salary_that_just_fits_is_not_lost_to_binary_arithmetic():
    pool = [build_pitcher("A", id="ace", salary=5.2)]
    assert signings(build_team(budget=100.2), pool=pool) == [("a", "ace", 5.2)]


def test_a_contested_player_walks_down_the_handbooks_list():
    teams = [
        build_team("racing"),
        build_team("eager", gm=build_gm("Win Now")),
        build_team("proven", last_season=SeasonFinish(record=WinLossRecord(), playoffs=True)),
        build_team("former"),
        build_team("focused", gm=build_gm("Pitching Focused")),
        build_team("large", market=MarketSize.LARGE),
        build_team("plain"),
    ]
    player = build_pitcher(former_team="former")

    def choice(step, bidders, seed=1):
        ctx = build_context(build_league(*teams), step=step, contenders=["racing"])
        return choose_team(ctx, player, bidders, Dice.seeded(seed)).id

    for place, team in enumerate(teams):
        assert choice(Step.HALF, teams[place:]) == team.id
    assert choice(Step.QUARTER, teams) == "eager"
    assert {choice(Step.QUARTER, teams[::6], seed) for seed in range(9)} == {"racing", "plain"}


@pytest.mark.parametrize(("grade", "games", "ways"), [("B", 21, 26), ("B", 20, 15), ("C", 60, 15)])
def test_losing_a_good_player_for_long_sends_a_team_to_market(grade, games, ways):
    def signs(dice):
        team = build_team()
        team.roster["SP1"] = build_pitcher(grade, injury=Injury(unit="games", left=games))
        league = build_league(team, free_agents=[build_pitcher("A+", "CL")])
        run_market(ctx := build_context(league, dice, Step.MARKET))
        return "signing" in event_kinds(ctx.events)

    assert exact_odds(signs, "In the market")[True] * 36 == ways


def test_a_computer_gm_keeps_enough_back_to_fill_every_slot():
    team = build_team(budget=97)
    for slot in ("SP1", "C", "CL"):
        del team.roster[slot]
    pool = [
        build_pitcher("A+", salary=12.0),
        build_pitcher("C", salary=4.0),
        build_hitter("C/C", salary=4.0),
    ]
    signings(
        team,
        pool=[*pool, build_pitcher("A", "CL", salary=8.0), build_pitcher("C", "CL", salary=4.0)],
    )
    assert (vacancies(team, True), team.payroll) == ([], 97)


def test_a_vacancy_that_nobody_fits_gets_a_newly_rolled_player():
    team = build_team()
    del team.roster["SS"]
    fill_vacancies(
        ctx := build_context(build_league(team, free_agents=[build_hitter()]), LoadedDice()), [team]
    )
    assert [event.kind for event in ctx.events] == ["new_free_agent", "signing"]
    assert team.roster["SS"].ceilings["hitting"] is Grade.D


def test_a_newly_rolled_player_who_is_too_dear_is_rolled_again():
    team = build_team(budget=96)
    del team.roster["RP1"]
    dice = LoadedDice(d66(11, 66, 66, 11, 11, 11))  # age, grade and HR control: an A, and an F
    fill_vacancies(build_context(build_league(team), dice), [team])
    assert (team.roster["RP1"].grade, team.payroll) == (Grade.F, 96)


def test_a_player_out_for_the_season_gives_up_his_slot_and_stays_on_the_payroll():
    team = build_team()
    (hurt := team.roster["C"]).injury = Injury(unit="season")
    signings(team, pool=[build_hitter("D/D", salary=2.0)])
    assert (team.injured_list, team.payroll) == ([hurt], 102)


def test_a_person_gets_his_first_bid_that_he_can_pay():
    pool = [
        build_pitcher(key, id=key, salary=pay) for key, pay in (("A+", 10), ("B+", 1), ("D", 1))
    ]
    team = build_team(human_gm="Pat", budget=100)
    league = build_league(team, free_agents=pool, phase=Step.MARKET)
    assert not advance(league, RULES, Dice.seeded(1)).finished
    answer_decision(league, "sign-a", "A+,D,B+")
    events = advance(league, RULES, Dice.seeded(1)).events
    assert [event.player.id for event in events if event.kind == "signing"] == ["D", "B+"]
