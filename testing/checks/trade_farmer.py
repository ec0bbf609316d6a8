"""A scripted GM who tries to get rich on trades with the computer.

The computer makes all of his team's other moves, so any wins that he adds come from trading. He
knows every computer GM's valuation and second opinion, and that a slot which he empties is refilled
from the market.

Trying every trade every day would give the same answers thousands of times, since talks are rolled
once a phase. So before every step he estimates each trade of up to three for two with every GM who
will talk, offers the most promising in full, and makes the best until none is left.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations
from typing import NamedTuple, TypeVar

from config.errors import CommishError
from config.steps import IN_SEASON, SECOND_HALF
from engine.dice import Dice
from engine.events import Event
from engine.front_office.proposals import check_proposal, propose
from engine.front_office.trade_judgment import (
    find_objection,
    package_value,
    second_opinion,
    wariness,
)
from engine.front_office.trade_search import Trader
from engine.front_office.trade_talks import have_dealt, open_talks
from engine.front_office.trades import TradeSide
from engine.front_office.valuation import Valuation
from engine.model.decisions import Trade
from engine.model.league import League
from engine.model.players import Player, Prospect
from engine.model.positions import FREE_MOVES
from engine.model.teams import Team
from engine.phases.year import run_action
from engine.rules import Rules
from engine.rules.salaries import cap_room
from engine.step_context import StepContext

T = TypeVar("T")

LEAST_GAIN = 0.3  # a smaller one is not worth making the other GMs warier
TARGETS, PIECES = 5, 8  # how many of their players and of his own he combines, the best bargains
OFFERS = 8  # how many trades he offers each GM in full
SLACK = 0.2  # he also offers what he estimates to fall this far short


class Asset(NamedTuple):
    """A player, and what his move would be worth to the farmer and to the other GM."""

    player: Player | Prospect
    to_farmer: float
    to_partner: float
    by_second_opinion: float  # to the other GM


def farm(league: League, rules: Rules, dice: Dice, team: Team) -> list[Event]:
    """Make every trade that the computer will give this team just now."""

    def trade_while_it_pays(ctx: StepContext) -> None:
        while trade := _best_trade(ctx, team):
            propose(ctx, trade)

    if league.phase in SECOND_HALF:
        return []
    team.human_gm = "the farmer"
    events = run_action(league, rules, dice, trade_while_it_pays)
    team.human_gm = ""
    return events


def _best_trade(ctx: StepContext, team: Team) -> Trade | None:
    farmer = Trader(ctx, team)
    refills = {slot: _refill(ctx, farmer.valuation, slot) for slot in team.roster}
    accepted = [
        (gain, trade.id, trade)
        for other in ctx.teams
        if other is not team and not have_dealt(ctx.league, team.id, other.id)
        if open_talks(ctx, team, other)
        for trade in _promising(ctx, farmer, Trader(ctx, other), refills)
        if (gain := _gain_if_accepted(ctx, trade, refills)) >= LEAST_GAIN
    ]
    return max(accepted, key=lambda each: each[:2])[2] if accepted else None


def _refill(ctx: StepContext, valuation: Valuation, slot: str) -> float:
    """Return the worth of the free agent who would take a slot as soon as a trade emptied it."""
    if ctx.step not in IN_SEASON:  # he cannot count on winning anyone in the spring market
        return 0
    room = cap_room(valuation.team, ctx.settings) + valuation.team.roster[slot].salary
    agents = (each for each in ctx.league.free_agents if slot in FREE_MOVES[each.position])
    affordable = (each for each in agents if each.salary <= room and not each.injury)
    return max([0, *(valuation.net_worth(each, slot) for each in affordable)])


def _promising(
    ctx: StepContext, farmer: Trader, partner: Trader, refills: dict[str, float]
) -> Iterator[Trade]:
    """Yield the trades that seem best for the farmer, of those that the partner might take."""
    ours, theirs, rules = farmer.valuation, partner.valuation, ctx.rules.trades
    views = theirs, second_opinion(ctx, theirs)
    targets = [
        Asset(each, ours.gain_of(each), *(-view.loss_of(each) for view in views))
        for each in partner.available_to(farmer)
    ]
    least = rules.margin + wariness(ctx, farmer.team) - SLACK
    spare = [
        (each, refills.get(_slot_of(farmer.team, each), 0) - ours.loss_of(each))
        for each in farmer.available_to(partner)
    ]
    estimates = []
    for gets in _subsets(_bargains(targets, TARGETS), 2):
        wanted = [each.player for each in gets]
        own, second = (view.after(view.plan_roster((), wanted)) for view in views)
        pieces = [
            Asset(each, gain, own.gain_of(each), second.gain_of(each)) for each, gain in spare
        ]
        for gives in _subsets(_bargains(pieces, PIECES), 3):
            _, to_farmer, *to_partner = zip(*gives, *gets, strict=True)
            if (gain := sum(to_farmer)) >= LEAST_GAIN and min(map(sum, to_partner)) >= least:
                estimates.append((gain, [each.player for each in gives], wanted))
    estimates.sort(key=lambda each: -each[0])
    most_gap = rules.tolerance + rules.most_allowance
    trades = [
        Trade.between(farmer.team.id, _ids(gives), partner.team.id, _ids(gets))
        for _, gives, gets in estimates
        if package_value(gets, ctx.rules) - package_value(gives, ctx.rules) <= most_gap
    ]
    # The greediest are the likeliest to be refused, so his offers range down to the most modest.
    yield from (trades[len(trades) * n * n // OFFERS**2] for n in range(OFFERS) if trades)


def _gain_if_accepted(ctx: StepContext, trade: Trade, refills: dict[str, float]) -> float:
    try:
        ours, theirs = check_proposal(ctx, trade)
    except CommishError:
        return 0
    return 0 if find_objection(ctx, theirs, ours.team) else ours.gain + _refilled(ours, refills)


def _refilled(side: TradeSide, refills: dict[str, float]) -> float:
    assert side.plan
    emptied = side.team.roster.keys() - side.plan.team.roster.keys()
    return max((refills[slot] for slot in emptied), default=0)  # one free agent might fit them all


def _bargains(assets: list[Asset], count: int) -> list[Asset]:
    useful = [each for each in assets if max(each.to_farmer, each.to_partner) > 0]
    return sorted(useful, key=_surplus, reverse=True)[:count]


def _surplus(asset: Asset) -> float:
    return asset.to_farmer + (asset.to_partner + asset.by_second_opinion) / 2


def _subsets(items: Sequence[T], most: int) -> Iterator[tuple[T, ...]]:
    return chain.from_iterable(combinations(items, size) for size in range(1, most + 1))


def _slot_of(team: Team, player: Player | Prospect) -> str:
    return "" if isinstance(player, Prospect) else team.slot_of(player) or ""


def _ids(players: Sequence[Player | Prospect]) -> list[str]:
    return [each.id for each in players]
