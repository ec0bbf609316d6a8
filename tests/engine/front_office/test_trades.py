"""Trades between computer GMs at the deadline, and those that people propose (8)."""

from dataclasses import replace

import pytest

from config.errors import CommishError
from config.steps import Step
from engine.dice import Dice
from engine.front_office import proposals
from engine.front_office.arranging import plan_swap, rearrange
from engine.front_office.moves import RosterMove, apply_moves
from engine.front_office.trade_judgment import (
    find_objection,
    is_fair_to,
    package_value,
    trade_block,
)
from engine.front_office.trade_search import Trader, find_deal
from engine.front_office.trade_talks import hold_trade_talks
from engine.front_office.trades import settle_trades, trade_sides
from engine.model.decisions import Trade
from engine.model.players import Injury
from engine.phases.year import (
    advance,
    answer_decision,
    is_waiting,
    run_action,
    settle_answered_trades,
)
from engine.rules import load_rules
from testing.checks.trade_farmer import farm
from testing.leagues import RULES, found_seeded_league
from tests.engine.support import (
    build_context,
    build_gm,
    build_hitter,
    build_league,
    build_pitcher,
    build_prospect,
    build_team,
    event_kinds,
    exact_odds,
)

DICE = Dice.seeded(1)
TALKS_SUCCEED = "trades.two_contenders.result = { 2-12 = true }"
ALWAYS_TALK = load_rules(TALKS_SUCCEED)
PAID = {"years": 3, "salary": 5.0}


def two_teams(other_gm="", **settings):
    """Return Pat's team a, with an A+ starter and an A+ shortstop to offer, and a team b of Bs."""
    ours = build_team("a", human_gm="Pat")
    ours.roster["SP1"] = build_pitcher("A+", id="ace", **PAID)
    ours.roster["SS"] = build_hitter("A+/A+", "SS", id="star", **PAID)
    return build_league(ours, build_team("b", human_gm=other_gm), **settings)


def offer(league, gives="ace", gets="b-SP1", *, by="a", rules=ALWAYS_TALK, how=proposals.propose):
    """Offer a trade between a and b, and return its id and the events."""
    trade = Trade.between(by, gives.split(), {"a": "b", "b": "a"}[by], gets.split())
    return trade.id, run_action(league, rules, DICE, lambda ctx: how(ctx, trade))


def objections(league, *sides):
    event, *_ = offer(league, *sides)[1]
    assert (league.trades, league.decisions) == ([], [])
    return event.objections


def test_a_contender_buys_a_veteran_with_a_prospect_when_the_talks_succeed():
    def outcome(dice):
        buyer = build_team("a", "C", prospects=[build_prospect(75, id="kid")])
        seller = build_team("b", "C")
        seller.roster["SP3"] = build_pitcher("B+", id="ace", age=38, years=1, salary=8.0)
        ctx = build_context(build_league(buyer, seller), dice, Step.HALF, contenders="a")
        hold_trade_talks(ctx)
        if settle_trades(ctx, ctx.league.trades):
            [ace] = (each for each in buyer.players if each.id == "ace")
            assert (ace.years, ace.salary) == (1, 8.0)
            assert "kid" in [each.id for each in (*seller.prospects, *seller.players)]
        return "trade" in event_kinds(ctx.events)

    assert exact_odds(outcome, "Trade talks")[True] * 36 == 15  # 8 or more (8.4.1)


def test_the_computer_bids_at_the_deadline_for_a_player_on_the_block():
    def offers(block):
        buyer = build_team("a", "C", gm=build_gm("Win Now", "Aggressive"))
        buyer.prospects = [build_prospect(60, id="kid")]
        seller = build_team("b", "C", human_gm="Pat", gm=build_gm("Farm First"))
        seller.roster["C"] = build_hitter("A/A", id="star", age=25, **PAID)
        ctx = build_context(build_league(buyer, seller), DICE, Step.HALF, contenders="a")
        ctx.league.trade_blocks["b"] = block
        hold_trade_talks(ctx)
        return [trade.team for trade in ctx.league.trades if "star" in trade.gets]

    assert (offers(["star"]), offers([])) == (["a"], [])


def test_a_gm_does_not_trade_on_a_player_whom_he_has_only_asked_for():
    ctx = build_context(two_teams())
    ours, theirs = (Trader(ctx, team) for team in ctx.teams)
    _, side = trade_sides(ctx, Trade.between("a", ["ace"], "b", ["b-SP1"]))
    theirs.commit_to(side)
    assert "ace" in [each.id for each in theirs.team.players]
    assert "ace" not in [each.id for each in theirs.available_to(ours)]


def test_two_contenders_find_a_trade_whichever_of_them_is_the_buyer():
    now = build_team("a", "C", gm=build_gm("Win Now"), prospects=[build_prospect(75, id="kid")])
    later = build_team("b", "C", gm=build_gm("Farm First"))
    later.roster["SP3"] = build_pitcher("B+", id="ace", age=38, years=1, salary=8.0)
    ctx = build_context(build_league(now, later), DICE, Step.HALF, contenders="ab")
    traders = [Trader(ctx, now), Trader(ctx, later)]
    for one, other in (traders, traders[::-1]):
        trade = find_deal(ctx, one, other).trade
        assert (trade.team, trade.gets, "kid" in trade.gives) == ("a", ("ace",), True)


def test_a_rebuilder_shops_his_veterans_and_not_a_young_star():
    team = build_team("b", "C")
    team.roster["C"] = build_hitter("A/A", id="kid", age=22, years=1)
    team.roster["SP1"] = build_pitcher("A", id="veteran", age=34, years=1)
    ctx = build_context(build_league(build_team("a"), team), DICE, Step.HALF, contenders="a")
    shopped = [each.id for each in trade_block(ctx, team)]
    assert ("veteran" in shopped, "kid" in shopped) == (True, False)


def test_a_side_is_worth_its_best_player_and_one_for_each_other_who_is_a_c_or_better():
    players = [build_pitcher(grade) for grade in ("D", "B+", "C")]
    assert package_value(players, RULES) == 5 + 1


@pytest.mark.parametrize(
    ("philosophy", "is_contending", "is_allowed"),
    [("Balanced", False, False), ("Offense Focused", False, True), ("Balanced", True, True)],
)
def test_the_guidelines_allow_a_trade_that_is_two_grades_apart(
    philosophy, is_contending, is_allowed
):
    theirs = build_team("b", "C", gm=build_gm(philosophy))
    theirs.roster["RP1"] = build_pitcher("A+", "RP", id="arm")
    ours = build_team("a", "B+")
    ctx = build_context(build_league(ours, theirs), contenders="b" if is_contending else "")
    for slot in ("C", "1B", "2B", "SS"):  # one more good bat would lift their Power
        theirs.roster[slot] = build_hitter("C/B", slot)
    theirs.roster["DH"] = build_hitter("F/F", "DH")
    _, side = trade_sides(ctx, Trade.between("a", ["a-DH"], "b", ["arm"]))
    assert is_fair_to(ctx, side) == is_allowed


def test_a_computer_gm_looks_at_every_grade_and_not_only_the_best():
    league = two_teams()
    league.teams["a"].roster["C"] = build_hitter("A/F/F/F", id="slap", **PAID)
    league.teams["b"].roster["C"] = build_hitter("A/A/A/A", id="great", **PAID)
    assert objections(league, "slap", "great") == ("contending",)
    assert objections(league, "a-RP1", "great") == ("grades",)


def test_nobody_can_buy_a_star_with_lesser_players():
    league = two_teams()
    ours, theirs = league.teams.values()
    theirs.roster["SP1"] = build_pitcher("A+", id="great", **PAID)
    for slot in ("C", "1B"):  # each a glove that the table counts as an A+, for a weak spot
        ours.roster[slot] = build_hitter("D/B/A+/B", slot, "DS", id=slot, **PAID)
        theirs.roster[slot] = build_hitter("C/D/C/B", slot, **PAID)
    assert objections(league, "C 1B", "great") == ("best_player",)
    ctx = build_context(league)
    _, side = trade_sides(ctx, Trade.between("a", ["C", "1B"], "b", ["great"]))
    assert find_objection(ctx, side, replace(ours, human_gm="")) == "best_player"
    no_premium = load_rules(f"trades.star_premium = 0\n{TALKS_SUCCEED}")
    assert "trade" in event_kinds(offer(league, "C 1B", "great", rules=no_premium)[1])


def test_a_win_now_gm_does_not_sell_a_person_his_future_for_a_small_gain_today():
    ours, theirs = build_team("a", human_gm="Pat"), build_team("b", gm=build_gm("Win Now"))
    league = build_league(ours, theirs)
    ours.roster["SP2"] = build_pitcher("A", id="old", age=39, years=1)
    theirs.roster["SP2"] = build_pitcher("B+", id="kid", age=22, years=5)
    assert objections(league, "old", "kid") == ("overpaying",)
    ctx = build_context(league)
    _, side = trade_sides(ctx, Trade.between("a", ["old"], "b", ["kid"]))
    assert find_objection(ctx, side, replace(ours, human_gm="")) is None


@pytest.mark.parametrize(("free_agents", "answer"), [(2, "trade"), (3, "offer_refused")])
def test_a_gm_does_not_pay_a_person_for_what_the_market_has_plenty_of(free_agents, answer):
    pool = [build_hitter(position="C", id=f"free{number}") for number in range(free_agents)]
    league = two_teams(free_agents=pool)
    del league.teams["b"].roster["C"]
    assert offer(league, "a-C", "b-RP1")[1][0].kind == answer


def test_a_reliever_cannot_be_sold_as_a_closer_in_the_year_that_he_is_made_one():
    league = two_teams()
    ours, theirs = league.teams.values()
    arm = ours.roster["RP1"] = build_pitcher("A+", "RP", id="arm", **PAID)
    swap = plan_swap(ours, arm, "CL", RULES, league.settings)
    run_action(league, RULES, DICE, lambda ctx: rearrange(ctx, ours, swap))
    with pytest.raises(CommishError, match="new to his role"):
        offer(league, "arm", "b-CL")
    ctx = build_context(league)
    available = [each.id for each in Trader(ctx, ours).available_to(Trader(ctx, theirs))]
    assert ("arm" in available, "a-CL" in available) == (False, True)
    league.year += 1
    assert "trade" in event_kinds(offer(league, "arm", "b-CL")[1])


def test_no_change_to_an_offer_buys_another_roll():
    def outcome(dice):
        found = set()
        for gives, gets in (("ace", "b-SP1"), ("ace", "b-SP2"), ("ace star", "b-SS")):
            ctx = build_context(two_teams(), dice)
            ctx.league.teams["a"].gm = build_gm("Pitching Focused")  # so the talks need 9
            proposals.propose(ctx, Trade.between("a", gives.split(), "b", gets.split()))
            found.add(ctx.events[0].kind)
        return "/".join(sorted(found))

    assert {outcome(Dice.seeded(seed)) for seed in range(12)} == {"trade", "offer_refused"}


def test_a_computer_gm_deals_once_a_phase_and_nobody_goes_back_within_a_year():
    league = two_teams()
    assert "trade" in event_kinds(offer(league)[1])
    assert objections(league, "star", "b-SS") == ("dealt",)
    for league.year, league.phase in ((2030, Step.WINTER), (2031, Step.PIPELINE)):
        with pytest.raises(CommishError, match="cannot have him back"):
            offer(league, "star", "ace")
    league.phase = Step.SPRING
    assert offer(league, "star", "ace")[1]


def test_a_gm_who_will_not_deal_is_followed_by_those_who_will():
    league = two_teams()
    league.teams |= {"c": build_team("c"), "d": build_team("d", human_gm="Sam")}
    offer(league)
    assert offer(league, "star", "b-SS")[1][-1].partners == ("c",)


def test_each_trade_with_the_computer_raises_the_price_of_the_next():
    league, rules = two_teams(), load_rules(f"trades.wariness = 9\n{TALKS_SUCCEED}")
    offer(league, rules=rules)
    league.phase = Step.SPRING
    [refusal] = offer(league, "star", "b-SS", rules=rules)[1]
    assert refusal.objections == ("wary",)


def test_a_computer_gm_accepts_the_price_that_he_named():
    league = two_teams()
    ours, theirs = league.teams.values()
    [answer] = run_action(
        league, ALWAYS_TALK, DICE, lambda ctx: proposals.ask_price(ctx, ours, theirs, ["b-CL"])
    )
    assert (answer.trade.gets, answer.objection) == (("b-CL",), None)
    assert "trade" in event_kinds(offer(league, " ".join(answer.trade.gives), "b-CL")[1])


def test_a_trade_out_of_season_leaves_open_slots_for_the_spring_market():
    league = two_teams(free_agents=[build_hitter("A/A", "SS", id="prize")])
    offer(league, "ace star", "b-SP1")
    assert ("SS" in league.teams["a"].roster, league.free_agents[-1].id) == (False, "prize")


def test_a_starter_who_passes_through_the_bullpen_in_a_plan_stays_a_starter():
    team, ace = build_team("a"), build_pitcher("A")
    starter = team.roster["SP1"]
    there = RosterMove([("SP1", ace), ("RP1", starter)], team.roster["RP1"])
    back = RosterMove([("RP1", build_pitcher("A", "RP")), ("SP2", starter)], team.roster["SP2"])
    apply_moves(build_context(build_league(team)), team, [there, back])
    assert (team.roster["SP2"], starter.position, starter.stamina) == (starter, "SP", 6)


def test_a_proposal_needs_the_other_person_and_then_the_commissioner():
    league = two_teams("Sam", approve_trades=True)
    key, events = offer(league)
    assert (event_kinds(events), is_waiting(league)) == (["offer_made"], False)
    answer_decision(league, f"consent-b-{key}", "yes")
    assert settle_answered_trades(league, RULES, DICE) == []
    answer_decision(league, f"approve-{key}", "yes")
    assert event_kinds(settle_answered_trades(league, RULES, DICE)) == ["trade"]
    assert (league.teams["a"].roster["SP1"].id, league.decisions) == ("b-SP1", [])


def test_a_counter_replaces_the_offer_and_the_other_gm_is_asked_afresh():
    league = two_teams("Sam")
    with pytest.raises(CommishError, match="no offer from A"):
        offer(league, "b-SP1", "ace", by="b", how=proposals.counter)
    offer(league)
    key, _ = offer(league, "b-SP1", "ace star", by="b", how=proposals.counter)
    assert [trade.id for trade in league.trades] == [key]
    assert {each.team: each.answer for each in league.decisions} == {"a": None, "b": "yes"}


def test_an_offer_does_not_tie_up_a_player_and_falls_when_he_is_traded_elsewhere():
    league = two_teams()
    league.teams["c"] = build_team("c", human_gm="Sam")
    rival = Trade.between("c", ["c-SP1"], "a", ["ace"])
    run_action(league, RULES, DICE, lambda ctx: proposals.propose(ctx, rival))
    assert event_kinds(offer(league)[1]) == ["trade", "offer_ended"]
    assert (league.trades, league.decisions) == ([], [])


def test_a_trade_is_checked_again_when_the_last_answer_comes():
    league = two_teams("Sam")
    key, _ = offer(league)
    league.teams["b"].roster["SP1"].injury = Injury(unit="games", left=6)
    answer_decision(league, f"consent-b-{key}", "yes")
    assert [event.reason for event in settle_answered_trades(league, RULES, DICE)] == ["injured"]


def test_a_computer_gm_backs_out_of_a_trade_that_would_now_hurt_him():
    league = two_teams(approve_trades=True)
    key, _ = offer(league)
    league.teams["a"].roster["SP1"] = build_pitcher("D", id="ace", **PAID)
    answer_decision(league, f"approve-{key}", "yes")
    assert [event.reason for event in settle_answered_trades(league, RULES, DICE)] == ["outdated"]


@pytest.mark.parametrize(
    ("theirs", "gets", "phase", "message"),
    [
        ({}, "b-SP1", Step.THREE_QUARTER, "deadline has passed"),
        ({}, "b-SP1", Step.DRAFT, "draft is over"),
        ({"id": "another"}, "b-SP1", Step.HALF, "not with that team"),
        ({"injury": Injury(unit="days", left=1)}, "b-SP1", Step.HALF, "injured"),
        ({"salary": 5.5}, "b-SP1", Step.HALF, "over its cap"),
        ({}, "b-SP1 b-SP2 b-SP3 b-SP4 b-SP5", Step.HALF, "from 1 to 4 players"),
    ],
)
def test_a_proposal_that_cannot_stand_is_refused_and_leaves_nothing(theirs, gets, phase, message):
    league = two_teams(phase=phase)
    league.teams["a"].budget = 100
    league.teams["b"].roster["SP1"] = build_pitcher(**{"id": "b-SP1"} | theirs)
    with pytest.raises(CommishError, match=message):
        offer(league, gets=gets)
    assert (league.trades, league.decisions) == ([], [])


def test_one_refusal_at_the_deadline_ends_the_wait_for_the_other_answer():
    league = two_teams("Sam", phase=Step.HALF)
    league.trades, league.stage = [trade := Trade.between("a", ["a-C"], "b", ["b-C"])], 3
    advance(league, RULES, DICE)
    assert is_waiting(league)
    answer_decision(league, f"consent-a-{trade.id}", "no")
    assert not is_waiting(league)
    assert event_kinds(advance(league, RULES, DICE).events) == ["offer_ended"]


def test_a_scripted_gm_soon_runs_out_of_trades():
    """The short form of the check on farming in benchmarks/front_office.py."""
    league, dice = found_seeded_league(8, games=8)
    rules, team = load_rules(TALKS_SUCCEED), league.teams[min(league.teams)]
    partners = [each.partner for each in farm(league, rules, dice, team) if each.kind == "trade"]
    assert 0 < len(partners) == len(set(partners)) < 7
    assert farm(league, rules, dice, team) == []
