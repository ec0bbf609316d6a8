"""The free-agent market (6), and filling the vacancies that it leaves."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from functools import partial

from engine.dice import Dice
from engine.events import NewFreeAgent, NoChange, Signing
from engine.front_office.bids import choose_team, report_lost_bids
from engine.front_office.moves import (
    RosterMove,
    apply_move,
    finish_move,
    roll_contract_years,
)
from engine.front_office.shopping import FreeAgentPool
from engine.front_office.valuation import Valuation
from engine.model.decisions import NO, YES, Decision, Topic
from engine.model.league import FULL_SEASON
from engine.model.players import Player
from engine.model.positions import POSSIBLE_MOVES, natural_position
from engine.model.schedule import DAYS_OFF
from engine.model.teams import Team, WinLossRecord
from engine.rules.player_value import player_worth, vacancies
from engine.rules.salaries import is_affordable, premium_price
from engine.step_context import StepContext

_MOST_NEW_PLAYERS = 5  # rolled for one open slot


@dataclass(slots=True)
class Bidder:
    """A team that is in the market, and how it has fared so far."""

    team: Team
    dice: Dice
    bids: list[str] | None  # a person's player ids, best first; None to go by his valuation
    valuation: Valuation
    signings: int = 0
    targets: Iterator[Player] = field(default_factory=lambda: iter(()))  # those still to be tried
    unaffordable: set[str] = field(default_factory=set)  # player ids


def ask_bids(ctx: StepContext) -> Iterator[Decision]:
    """Yield a decision for each team that a person runs: which free agents to bid for."""
    options = (NO, *sorted(player.id for player in ctx.league.free_agents))
    for team in ctx.teams:
        if team.human_gm and ctx.league.free_agents:
            yield Decision(topic=Topic.SIGN, team=team.id, options=options)


def run_market(ctx: StepContext) -> None:
    """Let the teams that enter the market sign free agents, and then fill every vacancy."""
    in_market = [bidder for team in ctx.teams if (bidder := _enter_market(ctx, team))]
    _hold_rounds(ctx, sorted(in_market, key=partial(_bidding_order, ctx)))
    for bidder in in_market:
        if bidder.bids:
            report_lost_bids(ctx, bidder.team, bidder.bids, bidder.unaffordable)
        elif bidder.dice.rolls and not bidder.signings:  # only the computer rolls to enter
            ctx.report(NoChange(team=bidder.team.id, reason="nobody signed"), bidder.dice)
    for team in ctx.teams:
        team.lost_career = False
    fill_vacancies(ctx, ctx.teams)


def _enter_market(ctx: StepContext, team: Team) -> Bidder | None:
    """Return the team as a bidder, or None if it stays out of the market.

    A computer GM who fails his roll still bids for his open slots, but lets nobody go.
    """
    dice = ctx.dice.named("market", team.id)
    answer = ctx.choose(Topic.SIGN, team, "", partial(_roll_market_entry, ctx, team, dice))
    if answer != NO:
        bids = None if answer == YES else answer.split(",")
        return Bidder(team, dice, bids, Valuation.of(ctx, team))
    if team.human_gm:
        return None
    ctx.report(NoChange(team=team.id, reason="out of the market"), dice)
    if not vacancies(team, ctx.settings.designated_hitter):
        return None
    valuation = Valuation.of(ctx, team).keeping(team.players)
    return Bidder(team, ctx.dice.named("open slots"), None, valuation)


def _roll_market_entry(ctx: StepContext, team: Team, dice: Dice) -> str:
    has_injury = any(_has_impactful_injury(ctx, each) for each in team.players if each.injury)
    reasons: dict[str, bool] = {
        team.gm.dev: True,
        "impactful injury": team.lost_career or has_injury,
        "in the race": ctx.is_contender(team),
        "rebuilding": ctx.is_rebuilding(team),
    }
    return YES if ctx.rules.market.shopping.roll(dice, "In the market", reasons) else NO


def _has_impactful_injury(ctx: StepContext, player: Player) -> bool:
    """Return whether he is a good player who will be out for long."""
    injury, rules = player.injury, ctx.rules.market
    if injury is None or player_worth(player, ctx.rules) < rules.impactful_worth:
        return False
    games_a_day = FULL_SEASON / (FULL_SEASON + DAYS_OFF)
    games = injury.left * (games_a_day if injury.unit == "days" else 1)
    return injury.unit == "season" or games > rules.impactful_games


def _hold_rounds(ctx: StepContext, bidders: list[Bidder]) -> None:
    """Hold rounds of bidding until one ends with no signing.

    A GM who passed in one round looks again at the players whom its signings set free.
    """
    pool, most = FreeAgentPool(ctx), ctx.rules.market.most_signings
    signed = {bidder.team.id for bidder in bidders}  # in the last round; at first all look afresh
    while signed and (bidders := [bidder for bidder in bidders if bidder.signings < most]):
        pool.refresh()
        for bidder in bidders:
            has_passed = bidder.team.id not in signed
            if bidder.bids is None:
                bidder.targets = pool.targets(bidder.valuation, only_new=has_passed)
            else:
                bidder.targets = _human_targets(ctx, bidder)
        signed = _sign_one_each(ctx, bidders, pool)


def _sign_one_each(ctx: StepContext, bidders: list[Bidder], pool: FreeAgentPool) -> set[str]:
    """Have all bid at once, and the outbid bid again, and return the ids of the teams that won."""
    winners = set()
    while bids := _collect_bids(ctx, bidders):
        bidding = {bidder.team.id for _, rivals in bids for bidder in rivals}
        for player, rivals in bids:
            if winner := _award_free_agent(ctx, player, rivals):
                pool.take(player)
                winners.add(winner.id)
        outbid = bidding - winners
        bidders = [bidder for bidder in bidders if bidder.team.id in outbid]
    return winners


def _collect_bids(ctx: StepContext, bidders: list[Bidder]) -> list[tuple[Player, list[Bidder]]]:
    """Return each free agent who is the first affordable choice of some bidders, with them."""
    bids: dict[str, tuple[Player, list[Bidder]]] = {}
    for bidder in bidders:
        if player := _next_choice(ctx, bidder, bids if _shuns_contests(ctx, bidder.team) else ()):
            bids.setdefault(player.id, (player, []))[1].append(bidder)
    return [bids[key] for key in sorted(bids)]


def _next_choice(ctx: StepContext, bidder: Bidder, shunned: Container[str]) -> Player | None:
    """Return the next target that the team can pay. A shunned one is its last resort."""

    def can_pay(player: Player) -> bool:
        is_priced_out = player.id in bidder.unaffordable
        return not is_priced_out and bool(_affordable_move(ctx, bidder, player, player.salary))

    passed_over = []
    for player in bidder.targets:
        if player.id in shunned:
            passed_over.append(player)
        elif can_pay(player):
            return player
    return next(filter(can_pay, passed_over), None)


def _shuns_contests(ctx: StepContext, team: Team) -> bool:
    """Return whether its GM looks for a player whom nobody else wants, since 6.2 is against him."""
    return not team.human_gm and team.gm.dev in ctx.rules.market.shun_contests


def _bidding_order(ctx: StepContext, bidder: Bidder) -> tuple[bool, bool, float, bytes]:
    """Return a sort key by which GMs who shun contests choose late, last season's worst first.

    A person's bids are sealed, so he comes after them all.
    """
    team = bidder.team
    record = team.last_season.record if team.last_season else WinLossRecord()
    lot = ctx.dice.shuffle_key(team.id)
    return bool(team.human_gm), _shuns_contests(ctx, team), record.percentage, lot


def _human_targets(ctx: StepContext, bidder: Bidder) -> Iterator[Player]:
    """Yield the free agents whom a person bid for, in his order.

    Bids are mostly fallbacks for one another, so a second signing must be an upgrade.
    """
    for key in bidder.bids or ():
        player = next((each for each in ctx.league.free_agents if each.id == key), None)
        if player and (not bidder.signings or bidder.valuation.upgrade(player) > 0):
            yield player


def _affordable_move(
    ctx: StepContext, bidder: Bidder, player: Player, price: float
) -> RosterMove | None:
    """Return how the team would fit the player in, or None if it cannot at this price.

    A person may spend to the last dollar. A computer GM saves enough for his other vacancies, and
    pays no more than the player is worth to him.
    """
    team = bidder.team
    is_premium = price > player.salary and not team.human_gm
    move = bidder.valuation.plan_move(player)
    if move is None or (is_premium and bidder.valuation.signing(player, price) < 0):
        return None
    added, room = price - move.salary_freed(ctx.settings), bidder.valuation.room
    if added > 0 and not team.human_gm:
        last_slot, _ = move.assignments[-1]
        added += _reserved_cap_room(ctx, bidder.valuation, last_slot)
    return move if is_affordable(added, room) else None


def _reserved_cap_room(ctx: StepContext, valuation: Valuation, slot: str) -> float:
    """Return the cap room that it will take to fill the team's open slots other than `slot`."""
    others = len(valuation.vacancies) - (slot in valuation.vacancies)
    return others * float(ctx.rules.market.kept_per_vacancy)


def _award_free_agent(ctx: StepContext, player: Player, bidders: list[Bidder]) -> Team | None:
    """Sign the player to a bidder who can pay, and return it. Competition raises his price."""
    price = premium_price(player.salary, ctx.rules) if len(bidders) > 1 else player.salary
    moves = {}
    for bidder in bidders:
        if move := _affordable_move(ctx, bidder, player, price):
            moves[bidder.team.id] = move
        else:
            bidder.unaffordable.add(player.id)
    if not (eligible := [bidder for bidder in bidders if bidder.team.id in moves]):
        return None
    dice = ctx.dice.named("signing", player.id)
    team = choose_team(ctx, player, [bidder.team for bidder in eligible], dice)
    winner = next(bidder for bidder in eligible if bidder.team is team)
    winner.signings += 1
    dice.rolls[:0] = winner.dice.rolls  # the signing also shows the roll to enter the market
    player.salary = price
    rivals = tuple(sorted(bidder.team.id for bidder in bidders if bidder is not winner))
    sign_free_agent(ctx, team, moves[team.id], dice, rivals)
    winner.valuation = winner.valuation.after_move(moves[team.id])
    return team


def sign_free_agent(
    ctx: StepContext, team: Team, move: RosterMove, dice: Dice, rivals: tuple[str, ...] = ()
) -> None:
    """Give the move's newcomer a contract and his slot. `rivals` are the teams that were outbid."""
    player, league = move.newcomer, ctx.league
    league.free_agents = [other for other in league.free_agents if other is not player]
    player.years, player.winters_unsigned = roll_contract_years(player, ctx.rules, dice), 0
    event = Signing(
        team=team.id,
        player=ctx.snapshot_of(player),
        slot=move.slot,
        salary=player.salary,
        years=player.years,
        rivals=rivals,
        replaces=apply_move(ctx, team, move),
    )
    ctx.report(event, dice, team)
    finish_move(ctx, team, move)


def fill_vacancies(ctx: StepContext, teams: list[Team]) -> None:
    """Sign a free agent for each open slot, in random order.

    This needs no roll to enter the market, and does not count toward its limit on signings.
    """
    dh = ctx.settings.designated_hitter
    vacant = [(team, slot) for team in teams for slot in vacancies(team, dh)]

    def lot(vacancy: tuple[Team, str]) -> bytes:
        team, slot = vacancy
        return ctx.dice.shuffle_key(f"{team.id} {slot}")

    for team, slot in sorted(vacant, key=lot):
        dice = ctx.dice.named("vacancy", team.id, slot, ctx.league.day, len(team.injured_list))
        if player := _find_stopgap(ctx, team, slot, dice):
            sign_free_agent(ctx, team, RosterMove([(slot, player)], team.roster.get(slot)), dice)


def _claimed_by_rivals(ctx: StepContext, team: Team) -> set[str]:
    """Return the ids on other teams' unsettled bids, which a trade between runs must not beat."""
    bids = (each for each in ctx.league.decisions if each.topic is Topic.SIGN)
    return {key for each in bids if each.team != team.id for key in (each.answer or "").split(",")}


def _find_stopgap(ctx: StepContext, team: Team, slot: str, dice: Dice) -> Player | None:
    """Return the best free agent who leaves room for the other open slots, or else the cheapest.

    If the team can pay none of them, new ones are rolled until it can pay one, up to a limit.
    """
    valuation, claimed = Valuation.of(ctx, team), _claimed_by_rivals(ctx, team)
    room = valuation.room
    eligible = [
        player
        for player in ctx.league.free_agents
        if slot in POSSIBLE_MOVES[player.position] and not (player.injury or player.id in claimed)
    ]
    if team.human_gm:  # who has let such a player go, and would not want him back unasked
        eligible = [player for player in eligible if player.former_team != team.id]
    eligible.sort(key=lambda player: (-valuation.net_worth(player, slot), player.salary, player.id))
    if eligible and is_affordable(cheapest := min([player.salary for player in eligible]), room):
        limit = max(room - _reserved_cap_room(ctx, valuation, slot), cheapest)
        return next(player for player in eligible if is_affordable(player.salary, limit))
    for attempt in range(_MOST_NEW_PLAYERS):
        creation_dice = dice.named("new", attempt) if attempt else dice.named("new")
        player = ctx.player_factory.roll_free_agent(natural_position(slot), creation_dice)
        if is_affordable(player.salary, room):
            ctx.report(NewFreeAgent(player=ctx.snapshot_of(player)), creation_dice)
            return player
    return None
