"""The league as it would be after a trade or a signing. The real one is left as it is."""

from copy import deepcopy
from dataclasses import replace

from engine.dice import Dice
from engine.front_office.moves import depth_of, plan_move, seat
from engine.front_office.proposals import check_trade, settle_proposals
from engine.model.decisions import Trade
from engine.model.league import League
from engine.model.players import Player
from engine.rules import Rules
from engine.step_context import StepContext


def after_trade(league: League, rules: Rules, trade: Trade) -> League:
    """Any hole that it leaves is filled as a computer GM would fill it."""
    ctx = _rehearsal(league, rules, trade.team, trade.partner)
    check_trade(ctx, trade)
    ctx.league.trades.append(trade)
    settle_proposals(ctx)
    return ctx.league


def after_signing(league: League, rules: Rules, team: str, player: Player) -> League:
    """He takes the slot where he helps most, whatever he costs."""
    ctx = _rehearsal(league, rules, team)
    club = ctx.league.teams[team]
    seat(ctx, club, plan_move(club, player, depth_of(ctx, club), rules))
    return ctx.league


def _rehearsal(league: League, rules: Rules, *teams: str) -> StepContext:
    """These teams and the free agents may be changed, and nobody is asked anything."""
    own = {key: replace(deepcopy(league.teams[key]), human="") for key in teams}
    copy = replace(
        league,
        settings=league.settings.model_copy(update={"approve_trades": False}),
        teams=league.teams | own,
        free_agents=deepcopy(league.free_agents),
        decisions=[],
        trades=[],
    )
    return StepContext(copy, rules, Dice.seeded("forecast"), league.phase)
