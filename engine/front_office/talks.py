"""Which trades computer GMs want at the deadline, and whether their talks succeed (8)."""

from collections.abc import Iterator
from dataclasses import replace

from engine.dice import Dice, show_rolls
from engine.front_office.moves import depth_of
from engine.front_office.trades import obstacle
from engine.front_office.worth import appeal, best_fit, worth
from engine.league.ceilings import best_primary
from engine.league.decisions import Trade
from engine.league.lineups import replacement
from engine.league.players import Player, Prospect
from engine.league.teams import Dev, Risk, Team
from engine.rules import Rules
from engine.turn import Turn

Deal = tuple[int, Trade]  # with what it gains


def trade_value(man: Player | Prospect, rules: Rules) -> int:
    """8.3: a grade, which for a prospect is the ceiling that his potential promises."""
    if isinstance(man, Prospect):
        return rules.rookies.ceiling[man.potential]
    return best_primary(man, rules)


def about_equal(one: Player | Prospect, other: Player | Prospect, rules: Rules) -> bool:
    return abs(trade_value(one, rules) - trade_value(other, rules)) <= rules.trades.tolerance


def hold_talks(turn: Turn) -> None:
    """Each contender tries its best deal with a rebuilder once. Then like pairs off with like."""
    busy = {key for trade in turn.league.trades for key in (trade.team, trade.partner)}
    order = sorted(turn.teams, key=lambda team: turn.dice.named("talks").lot(team.id))

    def free(in_race: bool) -> list[Team]:
        return [team for team in order if team.id not in busy and turn.in_race(team) == in_race]

    def try_best(deals: Iterator[Deal]) -> None:
        ranked = sorted(deals, key=lambda deal: (-deal[0], deal[1].id))
        trade = next((trade for _, trade in ranked if not obstacle(turn, trade)), None)
        if trade and (agreed := talk(turn, trade)):
            turn.league.trades.append(agreed)
            busy.update((trade.team, trade.partner))

    for buyer in free(in_race=True):
        try_best(_purchases(turn, buyer, free(in_race=False)))
    for in_race in (True, False):
        teams = free(in_race)
        for one, other in zip(teams[::2], teams[1::2], strict=False):
            try_best(_swaps(turn, one, other))


def talk(turn: Turn, trade: Trade) -> Trade | None:
    """The trade with its dice, if the talks succeed (8.4)."""
    dice = turn.dice.named("talks", *sorted((trade.gives, trade.gets)))
    teams = turn.league.teams
    if not talks_succeed(turn, teams[trade.team], teams[trade.partner], dice):
        return None
    return replace(trade, rolls=show_rolls(dice.rolls))


def talks_succeed(turn: Turn, one: Team, other: Team, dice: Dice) -> bool:
    rules, risks = turn.rules.trades, [one.gm.risk, other.gm.risk]
    aggressive = risks.count(Risk.AGGRESSIVE)
    reasons = {"a Conservative GM": Risk.CONSERVATIVE in risks}
    if turn.rebuilding(one) != turn.rebuilding(other):
        contender, rebuilder = (other, one) if turn.rebuilding(one) else (one, other)
        check = rules.contender_and_rebuilder
        reasons |= {
            "Win Now contender": contender.gm.dev is Dev.WIN_NOW,
            "Farm First rebuilder": rebuilder.gm.dev is Dev.FARM_FIRST,
            "an Aggressive GM": aggressive > 0,
        }
    elif turn.rebuilding(one):
        check = rules.two_rebuilders
        reasons |= {"both Aggressive": aggressive == 2, "one Aggressive GM": aggressive == 1}
    else:
        check = rules.two_contenders
        same = one.gm.build is other.gm.build
        reasons |= {"both Aggressive": aggressive == 2, "the same philosophy": same}
    return check.roll(dice, "Trade talks", reasons)


def _purchases(turn: Turn, buyer: Team, sellers: list[Team]) -> Iterator[Deal]:
    """A prospect who would improve a rebuilder's farm, for a man who would help the buyer now."""
    rules, depth = turn.rules, depth_of(turn, buyer)
    for seller in sellers:
        farm = [prospect.potential for prospect in seller.prospects]
        full = len(farm) >= 2 * rules.prospects.each_kind
        offered = [
            man for man in buyer.prospects if not full or man.potential > min(farm, default=0)
        ]
        for player in seller.roster.values() if offered else ():
            gain = best_fit(player, depth, rules).gain + appeal(buyer, player, rules)
            if gain >= rules.market.worth.worthwhile:
                fair = [man for man in offered if about_equal(man, player, rules)]
                for prospect in fair:
                    # Between equal gains, the buyer parts with the lesser prospect.
                    merit = 100 * gain - prospect.potential
                    yield merit, Trade.between(buyer.id, prospect.id, seller.id, player.id)


def _swaps(turn: Turn, one: Team, other: Team) -> Iterator[Deal]:
    """Big leaguers who are worth more to the other team, even with a replacement left behind."""
    ours, theirs = _prices(turn, one, other), _prices(turn, other, one)
    for given, loss, their_gain in ours:
        for got, their_loss, gain in theirs:
            both_gain = gain > loss and their_gain > their_loss
            if both_gain and about_equal(given, got, turn.rules):
                merit = gain - loss + their_gain - their_loss
                yield merit, Trade.between(one.id, given.id, other.id, got.id)


def _prices(turn: Turn, owner: Team, suitor: Team) -> list[tuple[Player, int, int]]:
    """The owner's men who would help the suitor, with what one loses and the other gains."""
    rules, depth = turn.rules, depth_of(turn, suitor)
    prices = []
    for slot, man in owner.roster.items():
        gain = best_fit(man, depth, rules).gain + appeal(suitor, man, rules)
        if gain >= rules.market.worth.worthwhile:
            loss = worth(man, rules, slot) - worth(replacement(slot, rules), rules, slot)
            prices.append((man, loss + appeal(owner, man, rules), gain))
    return prices
