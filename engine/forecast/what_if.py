"""The league as it would be after a trade or a signing. The real one is left as it is."""

from copy import deepcopy
from dataclasses import replace

from engine.dice import Dice
from engine.front_office.moves import depth_of, plan_move, seat
from engine.front_office.proposals import check_trade, settle_proposals
from engine.league.decisions import Trade
from engine.league.league import League
from engine.league.players import Player
from engine.rules import Rules
from engine.turn import Turn


def after_trade(league: League, rules: Rules, trade: Trade) -> League:
    """Any hole that it leaves is filled as a computer GM would fill it."""
    turn = _rehearsal(league, rules, trade.team, trade.partner)
    check_trade(turn, trade)
    turn.league.trades.append(trade)
    settle_proposals(turn)
    return turn.league


def after_signing(league: League, rules: Rules, team: str, player: Player) -> League:
    """He takes the slot where he helps most, whatever he costs."""
    turn = _rehearsal(league, rules, team)
    club = turn.league.teams[team]
    seat(turn, club, plan_move(club, player, depth_of(turn, club), rules))
    return turn.league


def _rehearsal(league: League, rules: Rules, *teams: str) -> Turn:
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
    return Turn(copy, rules, Dice.seeded("forecast"), league.phase)
