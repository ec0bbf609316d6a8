"""Trade talks (8.4), and the deals that computer GMs make and offer at the deadline (8.2)."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from engine.dice import Dice, format_rolls
from engine.events import NoChange, NoChangeReason
from engine.front_office.trade_search import QUICK, Deal, PriceSearch, Trader, find_deal
from engine.model.decisions import Trade
from engine.model.league import League
from engine.model.teams import DevelopmentFocus, RiskTolerance, Team
from engine.step_context import StepContext


def hold_trade_talks(ctx: StepContext) -> None:
    """Add to the open trades those that computer GMs agree on, and those that they offer people.

    Every pairing gets its roll, until one of the two teams has made as many deals as it may.
    """
    rules = ctx.rules.trades
    traders = {team.id: Trader(ctx, team) for team in ctx.teams}
    deals_left = {
        team.id: rules.deadline_offers if team.human_gm else rules.deadline_trades
        for team in ctx.teams
    }
    for one, other in _pairings(ctx):
        if not (deals_left[one.id] and deals_left[other.id]):
            continue
        dice = _talks_dice(ctx, one, other)
        will_talk = roll_trade_talks(ctx, one, other, dice)
        if will_talk and (deal := next(_deals(ctx, traders[one.id], traders[other.id]), None)):
            trade = deal.reversed_trade if deal.buyer.team.human_gm else deal.trade
            ctx.league.trades.append(replace(trade, rolls=format_rolls(dice.rolls)))
            for side in deal:
                deals_left[side.team.id] -= 1
                if not side.team.human_gm:  # a person may yet refuse, and take another offer
                    traders[side.team.id].commit_to(side)
        elif not (one.human_gm or other.human_gm):  # or a gap in the record would betray an offer
            reason: NoChangeReason = "no deal" if will_talk else "talks failed"
            ctx.report(NoChange(team=one.id, partner=other.id, reason=reason), dice)


def _pairings(ctx: StepContext) -> list[tuple[Team, Team]]:
    """Return the pairs of teams that may talk, with any contender first in each.

    Pairs with a person come first, and then those of a contender and a rebuilder.
    """
    league, dice = ctx.league, ctx.dice.named("talks")
    rebuilds = {team.id: ctx.is_rebuilding(team) for team in ctx.teams}
    teams = sorted(ctx.teams, key=lambda team: (rebuilds[team.id], dice.shuffle_key(team.id)))
    busy = {frozenset(trade.teams) for trade in (*league.trades, *_made_this_phase(league))}
    pairs = [
        (one, other)
        for one, other in combinations(teams, 2)
        if not (one.human_gm and other.human_gm) and frozenset((one.id, other.id)) not in busy
    ]

    def turn(pair: tuple[Team, Team]) -> tuple[bool, bool, bytes]:
        one, other = pair
        lot = dice.shuffle_key(f"{one.id} {other.id}")
        return not (one.human_gm or other.human_gm), rebuilds[one.id] == rebuilds[other.id], lot

    return sorted(pairs, key=turn)


def _deals(ctx: StepContext, one: Trader, other: Trader) -> Iterator[Deal]:
    """Yield deals for two teams, beginning with bids for the players on a person's trade block."""
    for buyer, seller in ((one, other), (other, one)):
        block = ctx.league.trade_blocks.get(seller.team.id, ()) if seller.team.human_gm else ()
        for player in seller.available_to(buyer) if block else ():
            search = PriceSearch(ctx, buyer, seller, [player], asker=seller)
            if player.id in block and (deal := search.best_deal(QUICK)):
                yield deal
    if deal := find_deal(ctx, one, other):
        yield deal


def open_trade(league: League, one: str, other: str) -> Trade | None:
    """Return the trade that is open between two teams, if there is one."""
    return next((each for each in league.trades if set(each.teams) == {one, other}), None)


def have_dealt(league: League, one: str, other: str) -> bool:
    """Return whether two teams have made a trade in this phase, and so have used up their roll."""
    return any(set(trade.teams) == {one, other} for trade in _made_this_phase(league))


def _made_this_phase(league: League) -> list[Trade]:
    now = league.year, league.phase
    return [past.trade for past in league.past_trades if (past.year, past.phase) == now]


def open_talks(ctx: StepContext, one: Team, other: Team) -> str:
    """Roll for two teams' talks, and return the dice as text, or "" if the talks fail."""
    dice = _talks_dice(ctx, one, other)
    return format_rolls(dice.rolls) if roll_trade_talks(ctx, one, other, dice) else ""


def _talks_dice(ctx: StepContext, one: Team, other: Team) -> Dice:
    """Return dice that belong to the two teams and the phase, so a new offer buys no new roll."""
    return ctx.dice.named("talks", *sorted((one.id, other.id)))


def roll_trade_talks(ctx: StepContext, one: Team, other: Team, dice: Dice) -> bool:
    """Roll whether the two teams' GMs come to terms (8.4)."""
    rules, risks = ctx.rules.trades, [one.gm.risk, other.gm.risk]
    aggressive = risks.count(RiskTolerance.AGGRESSIVE)
    reasons = {"a Conservative GM": RiskTolerance.CONSERVATIVE in risks}
    one_rebuilds = ctx.is_rebuilding(one)
    if one_rebuilds != ctx.is_rebuilding(other):
        contender, rebuilder = (other, one) if one_rebuilds else (one, other)
        check = rules.contender_and_rebuilder
        reasons |= {
            "Win Now contender": contender.gm.dev is DevelopmentFocus.WIN_NOW,
            "Farm First rebuilder": rebuilder.gm.dev is DevelopmentFocus.FARM_FIRST,
            "an Aggressive GM": aggressive > 0,
        }
    elif one_rebuilds:
        check = rules.two_rebuilders
        reasons |= {"both Aggressive": aggressive == 2, "one Aggressive GM": aggressive == 1}
    else:
        check = rules.two_contenders
        same_philosophy = one.gm.build is other.gm.build
        reasons |= {"both Aggressive": aggressive == 2, "the same philosophy": same_philosophy}
    return check.roll(dice, "Trade talks", reasons)
