"""The free-agent market (6), and filling vacancies."""

import pytest

from config.steps import Step
from engine.dice import Dice
from engine.front_office.market import choose_team, fill_vacancies, run_market
from engine.model.grades import Grade
from engine.model.players import Injury
from engine.model.teams import Finish, Market, Record
from engine.phases.year import advance, answer
from engine.rules import load_rules
from engine.rules.player_value import vacancies
from tests.engine.support import (
    RULES,
    Loaded,
    club,
    gm,
    hitter,
    league_of,
    odds,
    pitcher,
    turn_of,
)

EVERYONE_BIDS = load_rules("market.shopping.result = { 2-12 = true }")


def signings(*teams, pool):
    """Run a market that every team enters, and return each signing's team, player and salary."""
    league = league_of(*teams, free_agents=pool)
    run_market(ctx := turn_of(league, step=Step.MARKET, rules=EVERYONE_BIDS))
    return [
        (event.team, event.player.id, event.salary)
        for event in ctx.events
        if event.kind == "signing"
    ]


def test_a_team_signs_the_best_two_and_no_more():
    pool = [pitcher(grade, id=grade, salary=5.0) for grade in ("B+", "A+", "A", "B")]
    assert signings(club(), pool=pool) == [("a", "A+", 5.0), ("a", "A", 5.0)]


def test_a_gm_passes_over_the_injured_the_expensive_and_those_no_better():
    hurt = pitcher("A+", injury=Injury(unit="days", left=9))
    pool = [hurt, pitcher("A", salary=5.5), pitcher("B", hr_control="TOUGH")]
    assert signings(club(budget=100), pool=pool) == []


def test_a_gm_prefers_the_kind_of_player_he_builds_around():
    for build, wanted in (("Pitching Focused", "arm"), ("Offense Focused", "bat")):
        pool = [pitcher("A", id="arm"), hitter("A/A/A", id="bat")]
        assert signings(club(gm=gm(build)), pool=pool)[0][1] == wanted


def test_a_contested_player_costs_a_tenth_more_and_the_outbid_team_tries_again():
    pool = [pitcher("A+", id="ace", salary=10.0), pitcher("A", id="next", salary=7.0)]
    found = signings(club("a"), club("b", gm=gm("Win Now")), pool=pool)
    assert found == [("b", "ace", 11.0), ("a", "next", 7.0)]


def test_a_bidder_who_cannot_pay_the_premium_drops_out():
    pool, eager = [pitcher("A+", id="ace", salary=10.0)], club("b", gm=gm("Win Now"), budget=105)
    assert signings(club("a"), eager, pool=pool) == [("a", "ace", 11.0)]
    assert (
        signings(club("a", budget=105), club("b", budget=105), pool=[pitcher("A", salary=10)]) == []
    )


def test_a_salary_that_just_fits_is_not_lost_to_binary_arithmetic():
    pool = [pitcher("A", id="ace", salary=5.2)]
    assert signings(club(budget=100.2), pool=pool) == [("a", "ace", 5.2)]


def test_a_contested_player_walks_down_the_handbooks_list():
    teams = [
        club("racing"),
        club("eager", gm=gm("Win Now")),
        club("proven", last_season=Finish(record=Record(), playoffs=True)),
        club("former"),
        club("focused", gm=gm("Pitching Focused")),
        club("large", market=Market.LARGE),
        club("plain"),
    ]
    player = pitcher(former_team="former")

    def choice(step, bidders, seed=1):
        ctx = turn_of(league_of(*teams), step=step, contenders=["racing"])
        return choose_team(ctx, player, bidders, Dice.seeded(seed)).id

    for place, team in enumerate(teams):
        assert choice(Step.HALF, teams[place:]) == team.id
    assert choice(Step.QUARTER, teams) == "eager"
    assert {choice(Step.QUARTER, teams[::6], seed) for seed in range(9)} == {"racing", "plain"}


@pytest.mark.parametrize(("grade", "games", "ways"), [("B", 21, 26), ("B", 20, 15), ("C", 60, 15)])
def test_losing_a_good_player_for_long_sends_a_team_to_market(grade, games, ways):
    def signs(dice):
        team = club()
        team.roster["SP1"] = pitcher(grade, injury=Injury(unit="games", left=games))
        league = league_of(team, free_agents=[pitcher("A+", "CL")])
        run_market(ctx := turn_of(league, dice, Step.MARKET))
        return bool(ctx.events)

    assert odds(signs, "In the market")[True] * 36 == ways


def test_a_computer_gm_keeps_enough_back_to_fill_every_slot():
    team = club(budget=97)
    for slot in ("SP1", "C", "CL"):
        del team.roster[slot]
    pool = [pitcher("A+", salary=12.0), pitcher("C", salary=4.0), hitter("C/C", salary=4.0)]
    signings(team, pool=[*pool, pitcher("A", "CL", salary=8.0), pitcher("C", "CL", salary=4.0)])
    assert (vacancies(team, True), team.payroll) == ([], 97)


def test_a_vacancy_that_nobody_fits_gets_a_newly_rolled_player():
    team = club()
    del team.roster["SS"]
    fill_vacancies(ctx := turn_of(league_of(team, free_agents=[hitter()]), Loaded()), [team])
    assert [event.kind for event in ctx.events] == ["new_free_agent", "signing"]
    assert team.roster["SS"].ceilings["hitting"] is Grade.D


def test_a_player_out_for_the_season_gives_up_his_slot_and_stays_on_the_payroll():
    team = club()
    (hurt := team.roster["C"]).injury = Injury(unit="season")
    signings(team, pool=[hitter("D/D", salary=2.0)])
    assert (team.injured_list, team.payroll) == ([hurt], 102)


def test_a_person_gets_his_first_bid_that_he_can_pay():
    pool = [pitcher(grade, id=grade, salary=pay) for grade, pay in (("A+", 9), ("C", 1), ("D", 1))]
    team = club(human="Pat", budget=100)
    league = league_of(team, free_agents=pool, phase=Step.MARKET)
    assert not advance(league, RULES, Dice.seeded(1)).finished
    answer(league, "sign-a", "A+,D,C")
    events = advance(league, RULES, Dice.seeded(1)).events
    assert [event.player.id for event in events if event.kind == "signing"] == ["D", "C"]
