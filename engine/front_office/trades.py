"""Trades from agreement to completion: consent, approval, a last check, and the exchange."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import inf
from typing import NamedTuple, Self

from config.steps import PHASES
from engine.events import (
    OfferEnded,
    PlayerSnapshot,
    TradeCalledOff,
    Traded,
    TradeEnding,
    TradeObstacle,
)
from engine.front_office.moves import apply_moves, finish_move, remove_from_team
from engine.front_office.prospects import call_up_after_trade
from engine.front_office.valuation import RosterPlan, Valuation
from engine.model.decisions import NO, YES, Decision, PastTrade, Topic, Trade
from engine.model.league import League
from engine.model.players import Player, Prospect
from engine.model.teams import Team
from engine.rules.salaries import is_affordable
from engine.step_context import StepContext


class TradeSide(NamedTuple):
    """One team's half of a trade, and how its roster would be arranged afterward."""

    valuation: Valuation
    gives: list[Player | Prospect]
    gets: list[Player | Prospect]
    plan: RosterPlan | None  # None if a newcomer would have no slot

    @classmethod
    def of(
        cls,
        valuation: Valuation,
        gives: Iterable[Player | Prospect],
        gets: Iterable[Player | Prospect],
    ) -> Self:
        gives, gets = list(gives), list(gets)
        return cls(valuation, gives, gets, valuation.plan_roster(gets, gives))

    @property
    def team(self) -> Team:
        return self.valuation.team

    @property
    def gain(self) -> float:
        """The wins a season that the team gains, by its own valuation."""
        return self.valuation.gain_from(self.plan) if self.plan else -inf


def trade_sides(ctx: StepContext, trade: Trade) -> list[TradeSide]:
    """Return both sides of the trade, or neither if any player has left his team."""
    teams = [ctx.league.teams[key] for key in trade.teams if key in ctx.league.teams]
    sent = [players_among(team, trade.sent_by(team.id)) for team in teams]
    if sum(map(len, sent)) < len(trade.players):
        return []
    return [
        TradeSide.of(Valuation.of(ctx, team), gives, gets)
        for team, gives, gets in zip(teams, sent, reversed(sent), strict=True)
    ]


def players_among(team: Team, ids: Iterable[str]) -> list[Player | Prospect]:
    """Return those of the team's players and prospects who have these ids."""
    everyone: dict[str, Player | Prospect] = {each.id: each for each in team.prospects}
    everyone |= {each.id: each for each in team.players}
    return [everyone[key] for key in ids if key in everyone]


def is_injured(player: Player | Prospect) -> bool:
    return not isinstance(player, Prospect) and player.injury is not None


def find_obstacle(sides: list[TradeSide]) -> TradeObstacle | None:
    """Return why a trade cannot be made as things stand, or None if it can."""
    if not sides:
        return "gone"
    if any(is_injured(player) for side in sides for player in side.gives):
        return "injured"
    for side in sides:
        if not side.plan:
            return "slot"
        if not is_affordable(side.plan.added_salary, side.valuation.room):
            return "cap"
    return None


def recent_trades(league: League) -> list[PastTrade]:
    """Return the trades that were made in this phase of last year, or since."""
    since = league.year - 1, PHASES.index(league.phase) if league.phase in PHASES else 0
    return [each for each in league.past_trades if (each.year, PHASES.index(each.phase)) >= since]


def traded_away(league: League, team: str) -> set[str]:
    """Return the ids of those whom the team has traded within a year, and so cannot trade for."""
    return {key for past in recent_trades(league) for key in past.trade.sent_by(team)}


def unproven_to(league: League, team: Team) -> set[str]:
    """Return the ids of the pitchers whom a team's GM will not take, since their roles are new.

    Or a person could sell one reliever after another at a closer's price.
    """
    changed = () if team.human_gm else league.new_roles.items()
    return {key for key, year in changed if year == league.year}


def required_decisions(league: League, trade: Trade) -> list[Decision]:
    """Return the decisions that the trade needs so far, answered or not.

    They are each person's consent and then, once all have given it, the commissioner's approval.
    """
    known = {decision.id: decision for decision in league.decisions}
    needed = [
        Decision(topic=Topic.CONSENT, team=key, subject=trade.id)
        for key in trade.teams
        if key in league.teams
    ]
    # Once asked for, consent is needed even if the team has since gone back to the computer.
    needed = [
        known.get(each.id, each)
        for each in needed
        if each.id in known or league.teams[str(each.team)].human_gm
    ]
    if league.settings.approve_trades and all(each.answer not in (None, NO) for each in needed):
        approval = Decision(topic=Topic.APPROVE, subject=trade.id)
        needed.append(known.get(approval.id, approval))
    return needed


def is_agreed(league: League, trade: Trade) -> bool:
    """Return whether both GMs have said yes. Until then the trade is only an offer, and private."""
    decisions = required_decisions(league, trade)
    return all(each.answer == YES for each in decisions if each.topic is Topic.CONSENT)


def computers_approvals(league: League) -> list[Decision]:
    """Return the unanswered approvals of trades in which no person has a part."""
    people = {key for key, team in league.teams.items() if team.human_gm}
    trades = {trade.id for trade in league.trades if people.isdisjoint(trade.teams)}
    return [
        each
        for each in league.decisions
        if each.topic is Topic.APPROVE and each.subject in trades and each.answer is None
    ]


def ask_about_trades(ctx: StepContext) -> Iterator[Decision]:
    """Yield the decisions on every open trade that nobody has refused."""
    for trade in ctx.league.trades:
        decisions = required_decisions(ctx.league, trade)
        if all(decision.answer != NO for decision in decisions):
            yield from decisions


def settle_trades(ctx: StepContext, trades: Iterable[Trade]) -> list[Team]:
    """Make or call off each of these that waits for nobody, and return the teams that traded."""
    league = ctx.league
    traded: dict[str, Team] = {}
    with calling_up_for_emptied_slots(ctx):  # after them all, since another trade may fill one
        for trade in list(trades):
            if _settle(ctx, trade):
                traded |= {key: league.teams[key] for key in trade.teams}
    for trade in list(league.trades):  # other offers for the same players
        if traded.keys() & set(trade.teams) and not trade_sides(ctx, trade):
            end_trade(ctx, trade, "gone")
    return list(traded.values())


@contextmanager
def calling_up_for_emptied_slots(ctx: StepContext) -> Iterator[None]:
    """Make the extra call-up rolls (4.7) for the slots that the trades in the block leave empty."""
    slots_before = [(team, set(team.roster)) for team in ctx.teams]
    yield
    for team, slots in slots_before:
        for slot in sorted(slots - team.roster.keys()):
            call_up_after_trade(ctx, team, slot)


def _settle(ctx: StepContext, trade: Trade) -> bool:
    """Act on a trade's answers, if they are all in or one is no, and return whether it was made."""
    decisions = required_decisions(ctx.league, trade)
    if refusal := next((each for each in decisions if each.answer == NO), None):
        end_trade(ctx, trade, _reason_for(refusal), by=refusal.team)
        return False
    if any(decision.answer is None for decision in decisions):
        return False
    sides = trade_sides(ctx, trade)
    if obstacle := find_obstacle(sides):
        end_trade(ctx, trade, obstacle)
    elif loser := next((each for each in sides if each.gain < 0 and not each.team.human_gm), None):
        end_trade(ctx, trade, "outdated", by=loser.team.id)  # the teams changed while it waited
    else:
        withdraw_trade(ctx.league, trade)
        make_trade(ctx, trade, sides)
        return True
    return False


def _reason_for(refusal: Decision) -> TradeEnding:
    if refusal.is_default:
        return "lapsed"
    return "refused" if refusal.topic is Topic.CONSENT else "rejected"


def close_trade_deadline(ctx: StepContext) -> None:
    """Make the trades that are agreed. One that still waits for an answer is too late."""
    settle_trades(ctx, ctx.league.trades)
    for trade in list(ctx.league.trades):
        end_trade(ctx, trade, "deadline")


def end_trade(ctx: StepContext, trade: Trade, reason: TradeEnding, by: str | None = None) -> None:
    """Close an open trade without making it. That is news only if both GMs stand by it."""
    if reason != "withdrawn" and is_agreed(ctx.league, trade):
        ctx.report(TradeCalledOff(team=trade.team, trade=trade, reason=reason))
    else:
        ctx.report(OfferEnded(team=by, trade=trade, reason=reason))
    withdraw_trade(ctx.league, trade)


def withdraw_trade(league: League, trade: Trade) -> None:
    """Remove an open trade, with its decisions."""
    league.trades.remove(trade)
    league.decisions = [each for each in league.decisions if each.subject != trade.id]


def make_trade(ctx: StepContext, trade: Trade, sides: list[TradeSide]) -> None:
    """Exchange the players of a trade that has no obstacle, and report it."""
    gives, *also_gives = _best_first(ctx, sides[0].gives)
    gets, *also_gets = _best_first(ctx, sides[0].gets)
    event = Traded(
        team=trade.team,
        partner=trade.partner,
        gives=gives,
        gets=gets,
        also_gives=tuple(also_gives),
        also_gets=tuple(also_gets),
        talks=trade.rolls,
    )
    plans = [(side.team, side.plan.moves) for side in sides if side.plan]
    for side in sides:
        _hand_over(side)
    for team, moves in plans:
        apply_moves(ctx, team, moves)
    ctx.report(event, None, *(side.team for side in sides))
    for team, moves in plans:
        for move in moves:
            finish_move(ctx, team, move)
    _record(ctx.league, trade)


def _best_first(ctx: StepContext, players: list[Player | Prospect]) -> list[PlayerSnapshot]:
    return sorted(map(ctx.snapshot_of, players), key=lambda each: (-each.worth, each.id))


def _hand_over(side: TradeSide) -> None:
    """Take out those whom a team gives, and add the prospects whom it gets."""
    team = side.team
    for player in side.gives:
        if isinstance(player, Prospect):
            team.prospects.remove(player)
        else:
            remove_from_team(team, player)
            player.former_team = team.id
    team.prospects += [each for each in side.gets if isinstance(each, Prospect)]


def _record(league: League, trade: Trade) -> None:
    """Remember a trade for a year, and drop what its players' former GMs had pending on them."""
    made = PastTrade(replace(trade, rolls=""), league.year, league.phase)
    league.past_trades = [*recent_trades(league), made]
    league.decisions = [each for each in league.decisions if each.subject not in trade.players]
    for key in league.trade_blocks.keys() & set(trade.teams):
        league.trade_blocks[key] = [
            each for each in league.trade_blocks[key] if each not in trade.players
        ]
