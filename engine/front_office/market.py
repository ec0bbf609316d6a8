"""The free-agent market (6), and filling the vacancies that it leaves."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from heapq import heapify, heappop, heappush
from operator import itemgetter

from config.steps import Step
from engine.dice import Dice
from engine.events import NewFreeAgent, Signing
from engine.front_office.moves import Move, contract_years, depth_of, plan_move, report_move, seat
from engine.model.decisions import NO, YES, Decision, Topic
from engine.model.league import FULL_SEASON
from engine.model.players import Pitcher, Player
from engine.model.positions import DH, FREE_MOVES, natural_position
from engine.model.schedule import DAYS_OFF
from engine.model.teams import Dev, Team
from engine.rules.player_value import Depth, appeal, best_fit, vacancies, worth
from engine.rules.salaries import cap_room, fits_in, with_premium
from engine.step_context import StepContext


@dataclass(slots=True)
class Shopper:
    team: Team
    dice: Dice
    wishes: list[str] | None  # a person's, best first; a computer GM goes by worth
    depth: Depth
    signed: int = 0
    too_dear: set[str] = field(default_factory=set)


def ask_wishes(ctx: StepContext) -> Iterator[Decision]:
    options = (NO, *sorted(player.id for player in ctx.league.free_agents))
    for team in ctx.teams:
        if team.human and ctx.league.free_agents:
            yield Decision(topic=Topic.SIGN, team=team.id, options=options)


def run_market(ctx: StepContext) -> None:
    shoppers = [shopper for team in ctx.teams if (shopper := _shopper(ctx, team))]
    for signed in range(ctx.rules.market.most_signings):
        # All choose at once, and the outbid choose again, until each has signed or passed.
        looking = [shopper for shopper in shoppers if shopper.signed == signed]
        while bids := _bids(ctx, looking):
            for player, bidders in bids:
                _settle(ctx, player, bidders)
            looking = [each for _, bidders in bids for each in bidders if each.signed == signed]
    for team in ctx.teams:
        team.lost_career = False
    fill_vacancies(ctx, ctx.teams)


def _shopper(ctx: StepContext, team: Team) -> Shopper | None:
    dice = ctx.dice.named("market", team.id)
    answer = ctx.choose(Topic.SIGN, team, "", partial(_gm_shops, ctx, team, dice))
    if answer == NO:
        return None
    return Shopper(team, dice, None if answer == YES else answer.split(","), depth_of(ctx, team))


def _gm_shops(ctx: StepContext, team: Team, dice: Dice) -> str:
    reasons: dict[str, bool] = {
        team.gm.dev: True,
        "impactful injury": team.lost_career
        or any(_missed(ctx, player) for player in team.players),
        "in the race": ctx.in_race(team),
        "rebuilding": ctx.rebuilding(team),
    }
    return YES if ctx.rules.market.shopping.roll(dice, "In the market", reasons) else NO


def _missed(ctx: StepContext, player: Player) -> bool:
    """Whether he is a good player who will be out for long."""
    injury, rules = player.injury, ctx.rules.market
    if injury is None or worth(player, ctx.rules) < rules.impactful_worth:
        return False
    games_a_day = FULL_SEASON / (FULL_SEASON + DAYS_OFF)
    games = injury.left * (games_a_day if injury.unit == "days" else 1)
    return injury.unit == "season" or games > rules.impactful_games


def _bids(ctx: StepContext, shoppers: list[Shopper]) -> list[tuple[Player, list[Shopper]]]:
    if not shoppers:
        return []
    pool = {player.id: player for player in ctx.league.free_agents}
    by_position = _healthy_by_position(ctx)
    bidders = defaultdict(list)
    for shopper in shoppers:
        if shopper.wishes is None:
            wanted = _gm_wants(ctx, shopper, by_position)
        else:
            wanted = _person_wants(ctx, shopper, pool)
        for player in wanted:
            if player.id not in shopper.too_dear and _move(ctx, shopper, player, player.salary):
                bidders[player.id].append(shopper)
                break
    return [(pool[key], bidders[key]) for key in sorted(bidders)]


def _healthy_by_position(ctx: StepContext) -> dict[str, list[tuple[int, Player]]]:
    """Each position's free agents, with the most that each could be worth, best first."""
    groups = defaultdict(list)
    for player in ctx.league.free_agents:
        if player.injury is None:
            most = worth(player, ctx.rules)
            if DH in FREE_MOVES[player.position]:
                most = max(most, worth(player, ctx.rules, DH))
            groups[player.position].append((most, player))
    return {
        key: sorted(players, key=itemgetter(0), reverse=True) for key, players in groups.items()
    }


def _gm_wants(
    ctx: StepContext, shopper: Shopper, by_position: dict[str, list[tuple[int, Player]]]
) -> Iterator[Player]:
    """The worthwhile upgrades, best first and then cheapest.

    Each player queues by the most that he could add, and is measured only if he reaches the front.
    """
    rules, depth, queue = ctx.rules, shopper.depth, []
    margin = rules.market.worth.worthwhile
    for position, players in by_position.items():
        bonus = appeal(shopper.team, players[0][1], rules)
        weakest = min([depth[slot] for slot in FREE_MOVES[position] if slot in depth])
        for most, player in players:
            if (gain := most + bonus - weakest) < margin:
                break
            queue.append((-gain, player.salary, player.id, False, player))
    heapify(queue)
    while queue:
        *_, measured, player = heappop(queue)
        if measured:
            yield player
            continue
        gain = best_fit(player, depth, rules).gain + appeal(shopper.team, player, rules)
        if gain >= margin:
            heappush(queue, (-gain, player.salary, player.id, True, player))


def _person_wants(ctx: StepContext, shopper: Shopper, pool: dict[str, Player]) -> Iterator[Player]:
    """Wishes are mostly fallbacks for one another, so a second signing must be an upgrade."""
    for player in [pool[key] for key in shopper.wishes or () if key in pool]:
        if not shopper.signed or best_fit(player, shopper.depth, ctx.rules).gain > 0:
            yield player


def _move(ctx: StepContext, shopper: Shopper, player: Player, price: float) -> Move | None:
    """How the team would fit him in, if it can pay him. A person may spend to the last dollar."""
    team = shopper.team
    move = plan_move(team, player, shopper.depth, ctx.rules)
    added, room = price - move.saving, cap_room(team, ctx.settings)
    if added > 0 and not team.human:
        added += _kept_back(ctx, team, move.seats[-1][0])
    return move if fits_in(added, room) else None


def _kept_back(ctx: StepContext, team: Team, slot: str) -> float:
    """The cap room that it will take to fill the team's other open slots."""
    others = [each for each in vacancies(team, ctx.settings.designated_hitter) if each != slot]
    return len(others) * float(ctx.rules.market.kept_per_vacancy)


def _settle(ctx: StepContext, player: Player, bidders: list[Shopper]) -> None:
    price = with_premium(player.salary, ctx.rules) if len(bidders) > 1 else player.salary
    moves = {}
    for shopper in bidders:
        if move := _move(ctx, shopper, player, price):
            moves[shopper.team.id] = move
        else:
            shopper.too_dear.add(player.id)
    if not (able := [shopper for shopper in bidders if shopper.team.id in moves]):
        return
    dice = ctx.dice.named("signing", player.id)
    team = chosen_team(ctx, player, [shopper.team for shopper in able], dice)
    winner = next(shopper for shopper in able if shopper.team is team)
    winner.signed += 1
    dice.rolls[:0] = winner.dice.rolls
    player.salary = price
    rivals = tuple(sorted(shopper.team.id for shopper in bidders if shopper is not winner))
    sign(ctx, team, moves[team.id], dice, rivals)
    winner.depth = depth_of(ctx, team)


def chosen_team(ctx: StepContext, player: Player, teams: list[Team], dice: Dice) -> Team:
    """Where a contested free agent signs (6.2). A test that no team meets is passed over."""
    late = ctx.step in (Step.HALF, Step.THREE_QUARTER)
    tests: tuple[Callable[[Team], object], ...] = (
        lambda team: late and ctx.in_race(team),
        lambda team: team.gm.dev is Dev.WIN_NOW,
        lambda team: team.last_season and team.last_season.playoffs,
        lambda team: team.id == player.former_team,
        lambda team: team.gm.favours(isinstance(player, Pitcher)),
    )
    for test in tests:
        teams = [team for team in teams if test(team)] or teams
    return max(teams, key=lambda team: (team.market, team.budget or 0, dice.lot(team.id)))


def sign(
    ctx: StepContext, team: Team, move: Move, dice: Dice, rivals: tuple[str, ...] = ()
) -> None:
    player, league = move.seats[0][1], ctx.league
    league.free_agents = [man for man in league.free_agents if man is not player]
    player.years, player.winters_unsigned = contract_years(player, ctx.rules, dice), 0
    event = Signing(
        team=team.id,
        player=ctx.who(player),
        slot=move.slot,
        salary=player.salary,
        years=player.years,
        rivals=rivals,
        replaces=seat(ctx, team, move),
    )
    ctx.report(event, dice, team)
    report_move(ctx, team, move)


def fill_vacancies(ctx: StepContext, teams: list[Team]) -> None:
    """In random order, outside the market's roll and its limit."""
    dh = ctx.settings.designated_hitter
    vacant = [(team, slot) for team in teams for slot in vacancies(team, dh)]
    for team, slot in sorted(vacant, key=lambda each: ctx.dice.lot(f"{each[0].id} {each[1]}")):
        dice = ctx.dice.named("vacancy", team.id, slot, ctx.league.day, len(team.injured_list))
        if player := _stopgap(ctx, team, slot, dice):
            sign(ctx, team, Move([(slot, player)], team.roster.get(slot)), dice)


def _stopgap(ctx: StepContext, team: Team, slot: str, dice: Dice) -> Player | None:
    """The best free agent who leaves room for the other open slots, or else the cheapest.

    If the team can pay none of them, a new one is rolled, whom it may not be able to pay either.
    """
    room = cap_room(team, ctx.settings)
    able = [
        player
        for player in ctx.league.free_agents
        if slot in FREE_MOVES[player.position] and player.injury is None
    ]
    able.sort(key=lambda man: (-worth(man, ctx.rules, slot), man.salary, man.id))
    if able and fits_in(cheapest := min([player.salary for player in able]), room):
        limit = max(room - _kept_back(ctx, team, slot), cheapest)
        return next(player for player in able if fits_in(player.salary, limit))
    own = dice.named("new")
    player = ctx.creator.free_agent(natural_position(slot), own)
    if not fits_in(player.salary, room):
        return None
    ctx.report(NewFreeAgent(player=ctx.who(player)), own)
    return player
