"""Which trades computer GMs want at the deadline, and whether their talks succeed (8)."""

from collections.abc import Iterator
from dataclasses import replace

from engine.dice import Dice, show_rolls
from engine.front_office.moves import depth_of
from engine.front_office.trades import obstacle
from engine.model.decisions import Trade
from engine.model.players import Player, Prospect
from engine.model.teams import Dev, Risk, Team
from engine.rules import Rules
from engine.rules.ceilings import best_primary
from engine.rules.lineups import replacement
from engine.rules.player_value import appeal, best_fit, worth
from engine.step_context import StepContext

Deal = tuple[int, Trade]  # with what it gains


def trade_value(man: Player | Prospect, rules: Rules) -> int:
    """8.3: a grade, which for a prospect is the ceiling that his potential promises."""
    if isinstance(man, Prospect):
        return rules.rookies.ceiling[man.potential]
    return best_primary(man, rules)


def about_equal(one: Player | Prospect, other: Player | Prospect, rules: Rules) -> bool:
    return abs(trade_value(one, rules) - trade_value(other, rules)) <= rules.trades.tolerance


def hold_talks(ctx: StepContext) -> None:
    """Each contender tries its best deal with a rebuilder once. Then like pairs off with like."""
    busy = {key for trade in ctx.league.trades for key in (trade.team, trade.partner)}
    order = sorted(ctx.teams, key=lambda team: ctx.dice.named("talks").lot(team.id))

    def free(in_race: bool) -> list[Team]:
        return [team for team in order if team.id not in busy and ctx.in_race(team) == in_race]

    def try_best(deals: Iterator[Deal]) -> None:
        ranked = sorted(deals, key=lambda deal: (-deal[0], deal[1].id))
        trade = next((trade for _, trade in ranked if not obstacle(ctx, trade)), None)
        if trade and (agreed := talk(ctx, trade)):
            ctx.league.trades.append(agreed)
            busy.update((trade.team, trade.partner))

    for buyer in free(in_race=True):
        try_best(_purchases(ctx, buyer, free(in_race=False)))
    for in_race in (True, False):
        teams = free(in_race)
        for one, other in zip(teams[::2], teams[1::2], strict=False):
            try_best(_swaps(ctx, one, other))


def talk(ctx: StepContext, trade: Trade) -> Trade | None:
    """The trade with its dice, if the talks succeed (8.4)."""
    dice = ctx.dice.named("talks", *sorted((trade.gives, trade.gets)))
    teams = ctx.league.teams
    if not talks_succeed(ctx, teams[trade.team], teams[trade.partner], dice):
        return None
    return replace(trade, rolls=show_rolls(dice.rolls))


def talks_succeed(ctx: StepContext, one: Team, other: Team, dice: Dice) -> bool:
    rules, risks = ctx.rules.trades, [one.gm.risk, other.gm.risk]
    aggressive = risks.count(Risk.AGGRESSIVE)
    reasons = {"a Conservative GM": Risk.CONSERVATIVE in risks}
    if ctx.rebuilding(one) != ctx.rebuilding(other):
        contender, rebuilder = (other, one) if ctx.rebuilding(one) else (one, other)
        check = rules.contender_and_rebuilder
        reasons |= {
            "Win Now contender": contender.gm.dev is Dev.WIN_NOW,
            "Farm First rebuilder": rebuilder.gm.dev is Dev.FARM_FIRST,
            "an Aggressive GM": aggressive > 0,
        }
    elif ctx.rebuilding(one):
        check = rules.two_rebuilders
        reasons |= {"both Aggressive": aggressive == 2, "one Aggressive GM": aggressive == 1}
    else:
        check = rules.two_contenders
        same = one.gm.build is other.gm.build
        reasons |= {"both Aggressive": aggressive == 2, "the same philosophy": same}
    return check.roll(dice, "Trade talks", reasons)


def _purchases(ctx: StepContext, buyer: Team, sellers: list[Team]) -> Iterator[Deal]:
    """A prospect who would improve a rebuilder's farm, for a player who would help the buyer now."""
    rules, depth = ctx.rules, depth_of(ctx, buyer)
    for seller in sellers:
        farm = [prospect.potential for prospect in seller.prospects]
        full = len(farm) >= 2 * rules.prospects.each_kind
        offered = [
            player
            for player in buyer.prospects
            if not full or player.potential > min(farm, default=0)
        ]
        for player in seller.roster.values() if offered else ():
            gain = best_fit(player, depth, rules).gain + appeal(buyer, player, rules)
            if gain >= rules.market.worth.worthwhile:
                fair = [man for man in offered if about_equal(man, player, rules)]
                for prospect in fair:
                    # Between equal gains, the buyer parts with the lesser prospect.
                    merit = 100 * gain - prospect.potential
                    yield merit, Trade.between(buyer.id, prospect.id, seller.id, player.id)


def _swaps(ctx: StepContext, one: Team, other: Team) -> Iterator[Deal]:
    """Big leaguers who are worth more to the other team, even with a replacement left behind."""
    ours, theirs = _prices(ctx, one, other), _prices(ctx, other, one)
    for given, loss, their_gain in ours:
        for got, their_loss, gain in theirs:
            both_gain = gain > loss and their_gain > their_loss
            if both_gain and about_equal(given, got, ctx.rules):
                merit = gain - loss + their_gain - their_loss
                yield merit, Trade.between(one.id, given.id, other.id, got.id)


def _prices(ctx: StepContext, owner: Team, suitor: Team) -> list[tuple[Player, int, int]]:
    """The owner's players who would help the suitor, with what one loses and the other gains."""
    rules, depth = ctx.rules, depth_of(ctx, suitor)
    prices = []
    for slot, player in owner.roster.items():
        gain = best_fit(player, depth, rules).gain + appeal(suitor, player, rules)
        if gain >= rules.market.worth.worthwhile:
            loss = worth(player, rules, slot) - worth(replacement(slot, rules), rules, slot)
            prices.append((player, loss + appeal(owner, player, rules), gain))
    return prices
