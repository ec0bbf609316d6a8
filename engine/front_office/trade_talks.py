"""Which trades computer GMs want at the deadline, and whether their trade talks succeed (8)."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine.dice import Dice, format_rolls
from engine.front_office.moves import team_depth_chart
from engine.front_office.trades import find_obstacle
from engine.model.decisions import Trade
from engine.model.players import Player, Prospect
from engine.model.teams import DevelopmentFocus, RiskTolerance, Team
from engine.rules import Rules
from engine.rules.ceilings import best_primary_grade
from engine.rules.lineups import replacement_player
from engine.rules.player_value import best_fit, focus_bonus, player_worth
from engine.step_context import StepContext


class _Deal(NamedTuple):
    """A trade that computer GMs would like, and how much."""

    merit: int
    trade: Trade


class _Valuation(NamedTuple):
    """What a player's move would cost his team and give another."""

    player: Player
    loss: int
    gain: int


def trade_value(player: Player | Prospect, rules: Rules) -> int:
    """Return a player's trade value as a grade (8.3).

    A prospect's is the ceiling that his potential promises.
    """
    if isinstance(player, Prospect):
        return rules.rookies.ceiling[player.potential]
    return best_primary_grade(player, rules)


def is_fair_trade(one: Player | Prospect, other: Player | Prospect, rules: Rules) -> bool:
    """Return whether the two players are of about equal trade value (8.3)."""
    return abs(trade_value(one, rules) - trade_value(other, rules)) <= rules.trades.tolerance


def hold_trade_talks(ctx: StepContext) -> None:
    """Add the trades that GMs agree on to the league's open trades, at most one for a team.

    Each contender tries its best deal with a rebuilder once. Then the contenders that are left pair
    off, and so do the rebuilders.
    """
    busy = {key for trade in ctx.league.trades for key in (trade.team, trade.partner)}
    order = sorted(ctx.teams, key=lambda team: ctx.dice.named("talks").shuffle_key(team.id))

    def idle_teams(in_race: bool) -> list[Team]:
        return [team for team in order if team.id not in busy and ctx.is_contender(team) == in_race]

    def try_best(deals: Iterator[_Deal]) -> None:
        ranked = sorted(deals, key=lambda deal: (-deal.merit, deal.trade.id))
        trade = next((trade for _, trade in ranked if not find_obstacle(ctx, trade)), None)
        if trade and (agreed := negotiate(ctx, trade)):
            ctx.league.trades.append(agreed)
            busy.update((trade.team, trade.partner))

    for buyer in idle_teams(in_race=True):
        try_best(_purchase_deals(ctx, buyer, idle_teams(in_race=False)))
    for in_race in (True, False):
        teams = idle_teams(in_race)
        for one, other in zip(teams[::2], teams[1::2], strict=False):
            try_best(_swap_deals(ctx, one, other))


def negotiate(ctx: StepContext, trade: Trade) -> Trade | None:
    """Hold the trade talks (8.4). Return the trade with its rolls, or None if they fail."""
    dice = ctx.dice.named("talks", *sorted((trade.gives, trade.gets)))
    teams = ctx.league.teams
    if not roll_trade_talks(ctx, teams[trade.team], teams[trade.partner], dice):
        return None
    return replace(trade, rolls=format_rolls(dice.rolls))


def roll_trade_talks(ctx: StepContext, one: Team, other: Team, dice: Dice) -> bool:
    """Roll whether the two teams' GMs come to terms (8.4)."""
    rules, risks = ctx.rules.trades, [one.gm.risk, other.gm.risk]
    aggressive = risks.count(RiskTolerance.AGGRESSIVE)
    reasons = {"a Conservative GM": RiskTolerance.CONSERVATIVE in risks}
    if ctx.is_rebuilding(one) != ctx.is_rebuilding(other):
        contender, rebuilder = (other, one) if ctx.is_rebuilding(one) else (one, other)
        check = rules.contender_and_rebuilder
        reasons |= {
            "Win Now contender": contender.gm.dev is DevelopmentFocus.WIN_NOW,
            "Farm First rebuilder": rebuilder.gm.dev is DevelopmentFocus.FARM_FIRST,
            "an Aggressive GM": aggressive > 0,
        }
    elif ctx.is_rebuilding(one):
        check = rules.two_rebuilders
        reasons |= {"both Aggressive": aggressive == 2, "one Aggressive GM": aggressive == 1}
    else:
        check = rules.two_contenders
        same_philosophy = one.gm.build is other.gm.build
        reasons |= {"both Aggressive": aggressive == 2, "the same philosophy": same_philosophy}
    return check.roll(dice, "Trade talks", reasons)


def _purchase_deals(ctx: StepContext, buyer: Team, sellers: list[Team]) -> Iterator[_Deal]:
    """Yield trades of a prospect who would improve a seller's farm for a player who helps now."""
    rules, depth = ctx.rules, team_depth_chart(ctx, buyer)
    for seller in sellers:
        farm = [prospect.potential for prospect in seller.prospects]
        is_farm_full = len(farm) >= 2 * rules.prospects.each_kind
        offered = [
            prospect
            for prospect in buyer.prospects
            if not is_farm_full or prospect.potential > min(farm, default=0)
        ]
        if not offered:
            continue
        for player in seller.roster.values():
            gain = best_fit(player, depth, rules).gain + focus_bonus(buyer, player, rules)
            if gain < rules.market.worth.worthwhile:
                continue
            for prospect in offered:
                if is_fair_trade(prospect, player, rules):
                    # Between equal gains, the buyer parts with the lesser prospect.
                    merit = 100 * gain - prospect.potential
                    yield _Deal(merit, Trade.between(buyer.id, prospect.id, seller.id, player.id))


def _swap_deals(ctx: StepContext, one: Team, other: Team) -> Iterator[_Deal]:
    """Yield swaps of big leaguers who are each worth more to the other team.

    That must hold even with a replacement left behind.
    """
    ours, theirs = _valuations(ctx, one, other), _valuations(ctx, other, one)
    for given, loss, their_gain in ours:
        for got, their_loss, gain in theirs:
            both_gain = gain > loss and their_gain > their_loss
            if both_gain and is_fair_trade(given, got, ctx.rules):
                merit = gain - loss + their_gain - their_loss
                yield _Deal(merit, Trade.between(one.id, given.id, other.id, got.id))


def _valuations(ctx: StepContext, owner: Team, suitor: Team) -> list[_Valuation]:
    """Value each of the owner's players who would help the suitor."""
    rules, depth = ctx.rules, team_depth_chart(ctx, suitor)
    valuations = []
    for slot, player in owner.roster.items():
        gain = best_fit(player, depth, rules).gain + focus_bonus(suitor, player, rules)
        if gain >= rules.market.worth.worthwhile:
            loss = player_worth(player, rules, slot) - player_worth(
                replacement_player(slot, rules), rules, slot
            )
            valuations.append(_Valuation(player, loss + focus_bonus(owner, player, rules), gain))
    return valuations
