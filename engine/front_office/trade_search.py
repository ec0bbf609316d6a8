"""Finding a trade that two teams would both make.

Packages are sifted by adding up what each player is worth alone. Only the most promising few are
then planned and judged in full.
"""

from collections.abc import Iterator
from itertools import combinations, islice
from math import inf, sqrt
from operator import attrgetter
from typing import NamedTuple

from engine.front_office.trade_judgment import (
    Players,
    find_objection,
    is_fair_to,
    package_value,
    premium,
    second_opinion,
    wariness,
)
from engine.front_office.trades import (
    TradeSide,
    find_obstacle,
    is_agreed,
    traded_away,
    unproven_to,
)
from engine.front_office.valuation import Valuation
from engine.model.decisions import Trade
from engine.model.players import Player, Prospect
from engine.model.positions import POSSIBLE_MOVES
from engine.model.teams import Team
from engine.step_context import StepContext


class Effort(NamedTuple):
    """How far a search goes."""

    pieces: int  # how many of the buyer's players it considers
    size: int  # the most that it puts in one package
    checks: int  # how many packages it judges in full


QUICK = Effort(pieces=6, size=3, checks=3)
THOROUGH = Effort(pieces=14, size=4, checks=60)
# How many players two teams discuss at the deadline, by whether a person runs one of them. A deal
# with a person is harder to find, since it must pass a second opinion.
_MOST_TARGETS = {True: 8, False: 2}
# How much more a player must be worth to the buyer, by whether the seller contends. With less,
# about one search in twenty finds a deal.
_LEAST_SURPLUS = {True: 0.3, False: -0.1}


class Trader:
    """A team in trade talks, with its roster as its agreed trades will leave it."""

    def __init__(self, ctx: StepContext, team: Team) -> None:
        league, self._ctx = ctx.league, ctx
        self._barred = traded_away(league, team.id) | unproven_to(league, team)
        self._held = set(ctx.arrivals)  # the ids of those whom it cannot trade
        for trade in league.trades:
            if team.id in trade.teams and is_agreed(league, trade):
                self._held |= trade.players
        self._start_from(Valuation.of(ctx, team))

    def _start_from(self, valuation: Valuation) -> None:
        self.valuation, self.team = valuation, valuation.team
        healthy = [each for each in self.team.roster.values() if each.injury is None]
        players = [each for each in healthy if each.id not in self._held]
        players.sort(key=lambda each: POSSIBLE_MOVES[each.position])
        prospects = [each for each in self.team.prospects if each.id not in self._held]
        self._candidates = valuation.list_candidates(players)
        self._available: Players = [*players, *prospects]
        self._losses: dict[str, float] = {}  # by player id
        self._second_opinion: Valuation | None = None

    def loss_of(self, player: Player | Prospect) -> float:
        """Return what the team would lose if only this player left."""
        if (loss := self._losses.get(player.id)) is None:
            loss = self._losses[player.id] = self.valuation.loss_of(player)
        return loss

    def would_overpay(self, gives: Players, gets: Players, least: float) -> bool:
        """Return whether his second opinion seems to put a trade's gain below `least`."""
        if not (view := self._second_opinion):
            view = self._second_opinion = second_opinion(self._ctx, self.valuation)
        emptied = _slots_of(self.team, gives)
        gain = sum(view.gain_of(each, emptied) for each in gets)
        return gain - sum(map(view.loss_of, gives)) < least

    def available_to(self, other: "Trader") -> list[Player | Prospect]:
        """Return those whom the team is free to trade to another."""
        return [each for each in self._available if each.id not in other._barred]

    def upgrades_for(self, other: "Trader") -> list[tuple[float, Player]]:
        """Return the players who could improve another team, each with the most he could add."""
        sifted = other.valuation.sift(self._candidates, 0)
        return [(most, player) for most, player in sifted if player.id not in other._barred]

    def commit_to(self, side: TradeSide) -> None:
        """Judge any further trade as if this one had been made."""
        assert side.plan
        self._held.update(each.id for each in side.gets)
        self._start_from(self.valuation.after(side.plan))


class Deal(NamedTuple):
    """A trade that a search has found."""

    buyer: TradeSide
    seller: TradeSide

    @property
    def trade(self) -> Trade:
        """The trade, as the buyer's offer."""
        return _offer_of(self.buyer, self.seller)

    @property
    def reversed_trade(self) -> Trade:
        """The trade, as the seller's offer."""
        return _offer_of(self.seller, self.buyer)


def _offer_of(side: TradeSide, other: TradeSide) -> Trade:
    gives, gets = ([each.id for each in players] for players in (side.gives, side.gets))
    return Trade.between(side.team.id, gives, other.team.id, gets)


class _Target(NamedTuple):
    """A player whom one team might buy from another."""

    promise: float  # the higher, the likelier a deal
    player: Player
    buyer: Trader
    seller: Trader


class _Piece(NamedTuple):
    """One of the buyer's players, with what he would cost the buyer and bring the seller."""

    player: Player | Prospect
    cost: float
    benefit: float


_COST = attrgetter("cost")


def find_deal(ctx: StepContext, one: Trader, other: Trader) -> Deal | None:
    """Return a trade for a player of either team who is worth more to the other (8.2)."""
    targets = [*_targets(one, other), *_targets(other, one)]
    targets.sort(key=lambda each: (-each.promise, each.player.id))
    has_person = bool(one.team.human_gm or other.team.human_gm)
    for _, player, buyer, seller in targets[: _MOST_TARGETS[has_person]]:
        if deal := PriceSearch(ctx, buyer, seller, [player]).best_deal(QUICK):
            return deal
    return None


def _targets(buyer: Trader, seller: Trader) -> Iterator[_Target]:
    """Yield the seller's players for whom a price is worth seeking."""
    least = _LEAST_SURPLUS[seller.valuation.outlook.is_contending]
    for most, player in seller.upgrades_for(buyer):
        price = seller.loss_of(player) + least
        if most > price and (gain := buyer.valuation.gain_of(player)) > price:
            yield _Target(gain - price, player, buyer, seller)


class PriceSearch:
    """The search for what a buyer could give for some of a seller's players.

    `asker` is a team that has asked for a price, and will judge it for itself. It is found the best
    deal that the other GM would make, even one that it would lose by.
    """

    def __init__(
        self,
        ctx: StepContext,
        buyer: Trader,
        seller: Trader,
        wanted: Players,
        asker: Trader | None = None,
    ) -> None:
        self._ctx, self._wanted, self._asker = ctx, wanted, asker
        self._buyer, self._seller = buyer, seller
        # The trade values (8.3) between which a package must lie.
        price, terms = package_value(wanted, ctx.rules), ctx.rules.trades
        leeway = terms.tolerance + terms.most_allowance
        self._least_paid, self._most_paid = price - leeway, price + leeway

    def best_deal(self, effort: Effort) -> Deal | None:
        """Return the best trade found that is legal and that no GM objects to."""
        for package in islice(self._packages(effort), effort.checks):
            buyer = TradeSide.of(self._buyer.valuation, package, self._wanted)
            if self._accepts(self._buyer, buyer, self._seller):
                seller = TradeSide.of(self._seller.valuation, self._wanted, package)
                if self._accepts(self._seller, seller, self._buyer):
                    return Deal(buyer, seller)
            elif not is_fair_to(self._ctx, buyer):  # so spend no more checks on packages this dear
                self._most_paid = package_value(package, self._ctx.rules) - 1
        return None

    def _accepts(self, trader: Trader, side: TradeSide, other: Trader) -> bool:
        """Return whether a team could make its side of a trade and, unless it asked, would."""
        if find_obstacle([side]):
            return False
        return trader is self._asker or not find_objection(self._ctx, side, other.team)

    def _packages(self, effort: Effort) -> Iterator[Players]:
        """Yield the packages that seem to satisfy both GMs, best first."""
        buyer, seller, rules = self._buyer, self._seller, self._ctx.rules
        budget = sum(map(buyer.valuation.gain_of, self._wanted))
        price = sum(map(seller.loss_of, self._wanted))
        least_for_buyer, least_for_seller = self._least(buyer, seller), self._least(seller, buyer)
        if budget < least_for_buyer:
            return
        ranked = []
        pieces = self._pieces(budget - least_for_buyer)[: effort.pieces]
        margin, benefits = rules.trades.margin, [piece.benefit for piece in pieces]
        for size in range(1, min(effort.size, rules.trades.most_players) + 1):
            totals = map(sum, combinations(benefits, size))
            for package, benefit in zip(combinations(pieces, size), totals, strict=True):
                if (seller_gain := benefit - price) < least_for_seller:
                    continue
                if (buyer_gain := budget - sum(map(_COST, package))) >= least_for_buyer:
                    players = [piece.player for piece in package]
                    merit = self._merit(buyer_gain, seller_gain) - size * margin
                    ranked.append((merit, seller_gain - least_for_seller, players))
        ranked.sort(key=lambda each: -each[0])
        yield from (players for _, spare, players in ranked if self._may_do(players, spare))

    def _least(self, trader: Trader, other: Trader) -> float:
        """Return the least gain that a team will deal for."""
        if trader is self._asker:
            return -inf
        return self._ctx.rules.trades.margin + wariness(self._ctx, other.team)

    def _merit(self, buyer_gain: float, seller_gain: float) -> float:
        """Return the asker's gain or, between equals, the geometric mean of the two gains."""
        if self._asker is None:
            return sqrt(buyer_gain * seller_gain)
        return buyer_gain if self._asker is self._buyer else seller_gain

    def _may_do(self, package: Players, seller_spare: float) -> bool:
        """Return whether a package passes the tests that need no plan of the rosters."""
        rules, paid = self._ctx.rules, package_value(package, self._ctx.rules)
        if self._asker is not self._buyer and paid > self._most_paid:
            return False
        if self._asker is not self._seller and (
            paid < self._least_paid
            or seller_spare < premium(self._seller.valuation, self._wanted, package, rules)
        ):
            return False
        buyer, seller = self._buyer, self._seller
        if buyer.team.human_gm:
            return not seller.would_overpay(self._wanted, package, self._least(seller, buyer))
        if seller.team.human_gm:
            return not buyer.would_overpay(package, self._wanted, self._least(buyer, seller))
        return True

    def _pieces(self, budget: float) -> list[_Piece]:
        """Return the buyer's players whom the seller could use, the best bargains first."""
        buyer, seller, pieces = self._buyer, self._seller, []
        wanted = [each for each in self._wanted if not isinstance(each, Prospect)]
        emptied = _slots_of(seller.team, wanted)
        # Whoever would be released for a newcomer keeps his place if another goes instead.
        moves = map(buyer.valuation.plan_move, wanted)
        displaced = [move.leaving for move in moves if move and move.leaving]
        fallbacks = [(POSSIBLE_MOVES[each.position], buyer.loss_of(each)) for each in displaced]
        for player in buyer.available_to(seller):
            cost = loss = buyer.loss_of(player)
            for slots, saved in fallbacks:
                if loss - saved < cost and _plays_at(player, slots):
                    cost = loss - saved
            if cost <= budget and (benefit := seller.valuation.gain_of(player, emptied)) > 0:
                pieces.append(_Piece(player, cost, benefit))
        # The benefit counts double, or nothing but the least players would make the list.
        return sorted(pieces, key=lambda each: (each.cost - 2 * each.benefit, each.player.id))


def _slots_of(team: Team, players: Players) -> list[str]:
    ids = {each.id for each in players}
    return [slot for slot, holder in team.roster.items() if holder.id in ids]


def _plays_at(player: Player | Prospect, slots: tuple[str, ...]) -> bool:
    """Return whether his own position is one of these slots."""
    return not isinstance(player, Prospect) and POSSIBLE_MOVES[player.position][0] in slots
