"""A person's own moves: why a bid loses (6.2), and what a new slot costs (1.2.5)."""

import pytest

from config.steps import Step
from engine.dice import Dice
from engine.front_office.arranging import plan_rotation, plan_swap, rearrange
from engine.front_office.own_moves import open_bid, release_now, settle_claims
from engine.model.grades import Grade
from engine.model.teams import MarketSize
from engine.phases.windows import why_roster_is_closed, why_signing_is_closed
from engine.phases.year import run_action
from engine.rules.lineups import build_lineup
from testing.leagues import RULES
from tests.engine.support import build_context, build_gm, build_league, build_pitcher, build_team


def lost_bids(claims, *teams):
    """Settle claims on three A starters at 10 million each, and return why team "a" lost any."""
    pool = [build_pitcher("A", id=key, salary=10.0) for key in "xyz"]
    league = build_league(*teams, free_agents=pool, phase=Step.QUARTER)
    for team in teams:
        team.human_gm = team.id
        open_bid(build_context(league), team).answer = claims[team.id]
    events = run_action(league, RULES, Dice.seeded(1), settle_claims)
    return {e.name: (e.reason, e.winner) for e in events if (e.kind, e.team) == ("bid_lost", "a")}


@pytest.mark.parametrize(
    ("ours", "theirs", "reason"),
    [
        ({"market": MarketSize.LARGE}, {"gm": build_gm("Win Now")}, "win now"),
        ({"market": MarketSize.LARGE}, {"gm": build_gm("Pitching Focused")}, "focus"),
        ({}, {"market": MarketSize.LARGE}, "market"),
        # Twenty players at 5, less the one who leaves, and 10 fit under 105. With 10% more, not.
        ({"budget": 105, "gm": build_gm("Win Now")}, {}, "premium"),
        ({"budget": 104}, {}, "cap"),
    ],
)
def test_a_lost_bid_has_the_reason_that_decided_it(ours, theirs, reason):
    teams = build_team("a", **ours), build_team("b", **theirs)
    assert lost_bids({"a": "x", "b": "x"}, *teams) == {"x": (reason, "b")}


def test_a_list_stops_at_two_signings_and_cannot_reach_a_player_who_has_gone():
    assert lost_bids({"a": "x,y,z"}, build_team("a")) == {"z": ("limit", None)}
    claims = {"a": "x,y", "b": "y"}
    assert lost_bids(claims, build_team("a"), build_team("b")) == {"y": ("gone", "b")}


def test_a_released_player_is_not_signed_back_to_fill_his_own_slot():
    team = build_team(human_gm="Ann")
    star = team.roster["CL"] = build_pitcher("A+", "CL", salary=30.0)
    ctx = build_context(build_league(team, phase=Step.QUARTER))
    release_now(ctx, team, star, refill=True)
    run_action(ctx.league, RULES, Dice.seeded(1), settle_claims)
    assert team.roster["CL"] is not star


@pytest.mark.parametrize(("slot", "defense"), [("RF", "B"), ("DH", "B"), ("SS", "D"), ("C", "F")])
def test_defense_is_lower_out_of_position_until_he_moves_back(slot, defense):
    ctx = build_context(build_league(team := build_team()))

    def move(source, target):
        rearrange(ctx, team, plan_swap(team, team.roster[source], target, ctx.rules, ctx.settings))
        return build_lineup(team, RULES, True).batters[target].grades["defense"]

    assert move("LF", slot) == Grade(defense)
    assert team.roster[slot].grades["defense"] == Grade.B
    assert move(slot, "LF") == Grade.B


def test_a_new_order_does_not_start_the_last_starter_again():
    ctx = build_context(build_league(team := build_team(last_starter="SP1")))
    ace, fifth, second = (team.roster[slot] for slot in ("SP1", "SP5", "SP2"))
    rearrange(ctx, team, plan_rotation(team, [fifth, ace]))
    lineup = build_lineup(team, RULES, True)
    assert lineup.rotation[lineup.starter_after(team.last_starter)].id == second.id


@pytest.mark.parametrize(
    ("phase", "can_sign", "can_release"),
    [(Step.DRAFT, False, False), (Step.MARKET, True, True), (Step.DEVELOPMENT, False, True)],
)
def test_free_agents_wait_for_the_spring_market(phase, can_sign, can_release):
    league = build_league(team := build_team(human_gm="Ann"), phase=phase)
    assert (not why_signing_is_closed(league, team)) == can_sign
    assert (not why_roster_is_closed(league)) == can_release
