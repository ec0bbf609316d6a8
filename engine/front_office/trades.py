"""Trades from agreement to completion: consent, approval, a last check, and the exchange."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from engine.events import Traded, TradeOff
from engine.front_office.moves import Move, depth_of, plan_move, remove, report_move, seat
from engine.front_office.prospects import call_up_after_trade
from engine.model.decisions import NO, Decision, Topic, Trade
from engine.model.league import League
from engine.model.players import Player, Prospect
from engine.model.teams import Team
from engine.rules.salaries import cap_room, fits_in
from engine.step_context import StepContext

Obstacle = Literal["gone", "injured", "cap"]
Side = tuple[Team, Player | Prospect, Player | Prospect]


def decisions_on(league: League, trade: Trade) -> list[Decision]:
    """Each person's consent and then, once they all have given it, the commissioner's approval."""
    known = {decision.id: decision for decision in league.decisions}
    needed = [
        Decision(topic=Topic.CONSENT, team=key, subject=trade.id)
        for key in (trade.team, trade.partner)
        if key in league.teams
    ]
    # Once asked for, consent is needed even if the team has since gone back to the computer.
    needed = [
        known.get(each.id, each)
        for each in needed
        if each.id in known or league.teams[str(each.team)].human
    ]
    if league.settings.approve_trades and all(each.answer not in (None, NO) for each in needed):
        approval = Decision(topic=Topic.APPROVE, subject=trade.id)
        needed.append(known.get(approval.id, approval))
    return needed


def ask_about_trades(ctx: StepContext) -> Iterator[Decision]:
    for trade in ctx.league.trades:
        decisions = decisions_on(ctx.league, trade)
        if all(decision.answer != NO for decision in decisions):
            yield from decisions


def settle_trades(ctx: StepContext) -> list[Team]:
    """Make or call off each trade that waits for nobody. Gives the teams that traded."""
    league, traded = ctx.league, []
    for trade in list(league.trades):
        decisions = decisions_on(league, trade)
        against = next((each.topic for each in decisions if each.answer == NO), None)
        if not against and any(decision.answer is None for decision in decisions):
            continue
        _withdraw(league, trade)
        if against:
            reason: Literal["refused", "rejected"]
            reason = "refused" if against is Topic.CONSENT else "rejected"
            ctx.report(TradeOff(team=trade.team, trade=trade, reason=reason))
        elif problem := obstacle(ctx, trade):
            ctx.report(TradeOff(team=trade.team, trade=trade, reason=problem))
        else:
            _exchange(ctx, trade)
            traded += [league.teams[trade.team], league.teams[trade.partner]]
    return traded


def close_deadline(ctx: StepContext) -> None:
    """Make the trades that are agreed. One that still waits for an answer is too late."""
    settle_trades(ctx)
    for trade in list(ctx.league.trades):
        _withdraw(ctx.league, trade)
        ctx.report(TradeOff(team=trade.team, trade=trade, reason="deadline"))


def _withdraw(league: League, trade: Trade) -> None:
    league.trades.remove(trade)
    league.decisions = [each for each in league.decisions if each.subject != trade.id]


def find(team: Team | None, key: str) -> Player | Prospect | None:
    players = (*team.players, *team.prospects) if team else ()
    return next((player for player in players if player.id == key), None)


def sides_of(league: League, trade: Trade) -> list[Side]:
    """Each team, with whom it gives and whom it gets. Empty if either player has left."""
    team, partner = league.teams.get(trade.team), league.teams.get(trade.partner)
    gives, gets = find(team, trade.gives), find(partner, trade.gets)
    if not (team and partner and gives and gets):
        return []
    return [(team, gives, gets), (partner, gets, gives)]


def obstacle(ctx: StepContext, trade: Trade) -> Obstacle | None:
    """Why the trade cannot be made as things stand."""
    if not (sides := sides_of(ctx.league, trade)):
        return "gone"
    if any(not isinstance(player, Prospect) and player.injury for _, player, _ in sides):
        return "injured"
    for team, gives, gets in sides:
        if not isinstance(gets, Prospect):
            freed = 0 if isinstance(gives, Prospect) else gives.salary
            added = gets.salary - freed - _arrival(ctx, team, gives, gets).saving
            if not fits_in(added, cap_room(team, ctx.settings)):
                return "cap"
    return None


def _arrival(ctx: StepContext, team: Team, gives: Player | Prospect, gets: Player) -> Move:
    rest = replace(
        team, roster={slot: player for slot, player in team.roster.items() if player is not gives}
    )
    return plan_move(rest, gets, depth_of(ctx, rest), ctx.rules)


def _exchange(ctx: StepContext, trade: Trade) -> None:
    sides = sides_of(ctx.league, trade)
    (team, gives, gets), (partner, _, _) = sides
    event = Traded(
        team=team.id,
        partner=partner.id,
        gives=ctx.who(gives),
        gets=ctx.who(gets),
        talks=trade.rolls,
    )
    before = {side.id: set(side.roster) for side, _, _ in sides}
    moves = [(side, _swap(ctx, side, out, arriving)) for side, out, arriving in sides]
    ctx.report(event, None, team, partner)
    ctx.league.decisions = [  # a GM is no longer asked about a player who has left him
        each for each in ctx.league.decisions if each.subject not in (gives.id, gets.id)
    ]
    for side, move in moves:
        if move:
            report_move(ctx, side, move)
        for slot in before[side.id] - side.roster.keys():
            call_up_after_trade(ctx, side, slot)


def _swap(
    ctx: StepContext, team: Team, gives: Player | Prospect, gets: Player | Prospect
) -> Move | None:
    if isinstance(gives, Prospect):
        team.prospects.remove(gives)
    else:
        remove(team, gives)
        gives.former_team = team.id
    if isinstance(gets, Prospect):
        team.prospects.append(gets)
        return None
    move = _arrival(ctx, team, gives, gets)
    seat(ctx, team, move)
    return move
