"""The free-agent market (6), and filling the vacancies that it leaves."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from heapq import heapify, heappop, heappush
from operator import itemgetter

from engine.dice import Dice
from engine.events import NewFreeAgent, Signing
from engine.front_office.moves import Move, contract_years, depth_of, plan_move, report_move, seat
from engine.front_office.worth import Depth, appeal, best_fit, vacancies, worth
from engine.league.decisions import NO, YES, Decision, Topic
from engine.league.league import FULL_SEASON, Step
from engine.league.players import Pitcher, Player
from engine.league.positions import DH, FREE_MOVES, natural_position
from engine.league.salaries import cap_room, fits_in, with_premium
from engine.league.schedule import DAYS_OFF
from engine.league.teams import Dev, Team
from engine.turn import Turn


@dataclass(slots=True)
class Shopper:
    team: Team
    dice: Dice
    wishes: list[str] | None  # a person's, best first; a computer GM goes by worth
    depth: Depth
    signed: int = 0
    too_dear: set[str] = field(default_factory=set)


def ask_wishes(turn: Turn) -> Iterator[Decision]:
    options = (NO, *sorted(player.id for player in turn.league.free_agents))
    for team in turn.teams:
        if team.human and turn.league.free_agents:
            yield Decision(topic=Topic.SIGN, team=team.id, options=options)


def run_market(turn: Turn) -> None:
    shoppers = [shopper for team in turn.teams if (shopper := _shopper(turn, team))]
    for signed in range(turn.rules.market.most_signings):
        # All choose at once, and the outbid choose again, until each has signed or passed.
        looking = [shopper for shopper in shoppers if shopper.signed == signed]
        while bids := _bids(turn, looking):
            for player, bidders in bids:
                _settle(turn, player, bidders)
            looking = [each for _, bidders in bids for each in bidders if each.signed == signed]
    for team in turn.teams:
        team.lost_career = False
    fill_vacancies(turn, turn.teams)


def _shopper(turn: Turn, team: Team) -> Shopper | None:
    dice = turn.dice.named("market", team.id)
    answer = turn.choose(Topic.SIGN, team, "", partial(_gm_shops, turn, team, dice))
    if answer == NO:
        return None
    return Shopper(team, dice, None if answer == YES else answer.split(","), depth_of(turn, team))


def _gm_shops(turn: Turn, team: Team, dice: Dice) -> str:
    reasons: dict[str, bool] = {
        team.gm.dev: True,
        "impactful injury": team.lost_career or any(_missed(turn, man) for man in team.players),
        "in the race": turn.in_race(team),
        "rebuilding": turn.rebuilding(team),
    }
    return YES if turn.rules.market.shopping.roll(dice, "In the market", reasons) else NO


def _missed(turn: Turn, player: Player) -> bool:
    """Whether he is a good player who will be out for long."""
    injury, rules = player.injury, turn.rules.market
    if injury is None or worth(player, turn.rules) < rules.impactful_worth:
        return False
    games_a_day = FULL_SEASON / (FULL_SEASON + DAYS_OFF)
    games = injury.left * (games_a_day if injury.unit == "days" else 1)
    return injury.unit == "season" or games > rules.impactful_games


def _bids(turn: Turn, shoppers: list[Shopper]) -> list[tuple[Player, list[Shopper]]]:
    if not shoppers:
        return []
    pool = {player.id: player for player in turn.league.free_agents}
    by_position = _healthy_by_position(turn)
    bidders = defaultdict(list)
    for shopper in shoppers:
        if shopper.wishes is None:
            wanted = _gm_wants(turn, shopper, by_position)
        else:
            wanted = _person_wants(turn, shopper, pool)
        for player in wanted:
            if player.id not in shopper.too_dear and _move(turn, shopper, player, player.salary):
                bidders[player.id].append(shopper)
                break
    return [(pool[key], bidders[key]) for key in sorted(bidders)]


def _healthy_by_position(turn: Turn) -> dict[str, list[tuple[int, Player]]]:
    """Each position's free agents, with the most that each could be worth, best first."""
    groups = defaultdict(list)
    for player in turn.league.free_agents:
        if player.injury is None:
            most = worth(player, turn.rules)
            if DH in FREE_MOVES[player.position]:
                most = max(most, worth(player, turn.rules, DH))
            groups[player.position].append((most, player))
    return {key: sorted(men, key=itemgetter(0), reverse=True) for key, men in groups.items()}


def _gm_wants(
    turn: Turn, shopper: Shopper, by_position: dict[str, list[tuple[int, Player]]]
) -> Iterator[Player]:
    """The worthwhile upgrades, best first and then cheapest.

    Each man queues by the most that he could add, and is measured only if he reaches the front.
    """
    rules, depth, queue = turn.rules, shopper.depth, []
    margin = rules.market.worth.worthwhile
    for position, men in by_position.items():
        bonus = appeal(shopper.team, men[0][1], rules)
        weakest = min([depth[slot] for slot in FREE_MOVES[position] if slot in depth])
        for most, player in men:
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


def _person_wants(turn: Turn, shopper: Shopper, pool: dict[str, Player]) -> Iterator[Player]:
    """Wishes are mostly fallbacks for one another, so a second signing must be an upgrade."""
    for man in [pool[key] for key in shopper.wishes or () if key in pool]:
        if not shopper.signed or best_fit(man, shopper.depth, turn.rules).gain > 0:
            yield man


def _move(turn: Turn, shopper: Shopper, player: Player, price: float) -> Move | None:
    """How the team would fit him in, if it can pay him. A person may spend to the last dollar."""
    team = shopper.team
    move = plan_move(team, player, shopper.depth, turn.rules)
    added, room = price - move.saving, cap_room(team, turn.settings)
    if added > 0 and not team.human:
        added += _kept_back(turn, team, move.seats[-1][0])
    return move if fits_in(added, room) else None


def _kept_back(turn: Turn, team: Team, slot: str) -> float:
    """The cap room that it will take to fill the team's other open slots."""
    others = [each for each in vacancies(team, turn.settings.designated_hitter) if each != slot]
    return len(others) * float(turn.rules.market.kept_per_vacancy)


def _settle(turn: Turn, player: Player, bidders: list[Shopper]) -> None:
    price = with_premium(player.salary, turn.rules) if len(bidders) > 1 else player.salary
    moves = {}
    for shopper in bidders:
        if move := _move(turn, shopper, player, price):
            moves[shopper.team.id] = move
        else:
            shopper.too_dear.add(player.id)
    if not (able := [shopper for shopper in bidders if shopper.team.id in moves]):
        return
    dice = turn.dice.named("signing", player.id)
    team = chosen_team(turn, player, [shopper.team for shopper in able], dice)
    winner = next(shopper for shopper in able if shopper.team is team)
    winner.signed += 1
    dice.rolls[:0] = winner.dice.rolls
    player.salary = price
    rivals = tuple(sorted(shopper.team.id for shopper in bidders if shopper is not winner))
    sign(turn, team, moves[team.id], dice, rivals)
    winner.depth = depth_of(turn, team)


def chosen_team(turn: Turn, player: Player, teams: list[Team], dice: Dice) -> Team:
    """Where a contested free agent signs (6.2). A test that no team meets is passed over."""
    late = turn.step in (Step.HALF, Step.THREE_QUARTER)
    tests: tuple[Callable[[Team], object], ...] = (
        lambda team: late and turn.in_race(team),
        lambda team: team.gm.dev is Dev.WIN_NOW,
        lambda team: team.last_season and team.last_season.playoffs,
        lambda team: team.id == player.former_team,
        lambda team: team.gm.favours(isinstance(player, Pitcher)),
    )
    for test in tests:
        teams = [team for team in teams if test(team)] or teams
    return max(teams, key=lambda team: (team.market, team.budget or 0, dice.lot(team.id)))


def sign(turn: Turn, team: Team, move: Move, dice: Dice, rivals: tuple[str, ...] = ()) -> None:
    player, league = move.seats[0][1], turn.league
    league.free_agents = [man for man in league.free_agents if man is not player]
    player.years, player.winters_unsigned = contract_years(player, turn.rules, dice), 0
    event = Signing(
        team=team.id,
        player=turn.who(player),
        slot=move.slot,
        salary=player.salary,
        years=player.years,
        rivals=rivals,
        replaces=seat(turn, team, move),
    )
    turn.report(event, dice, team)
    report_move(turn, team, move)


def fill_vacancies(turn: Turn, teams: list[Team]) -> None:
    """In random order, outside the market's roll and its limit."""
    dh = turn.settings.designated_hitter
    vacant = [(team, slot) for team in teams for slot in vacancies(team, dh)]
    for team, slot in sorted(vacant, key=lambda each: turn.dice.lot(f"{each[0].id} {each[1]}")):
        dice = turn.dice.named("vacancy", team.id, slot, turn.league.day, len(team.injured_list))
        if player := _stopgap(turn, team, slot, dice):
            sign(turn, team, Move([(slot, player)], team.roster.get(slot)), dice)


def _stopgap(turn: Turn, team: Team, slot: str, dice: Dice) -> Player | None:
    """The best free agent who leaves room for the other open slots, or else the cheapest.

    If the team can pay none of them, a new one is rolled, whom it may not be able to pay either.
    """
    room = cap_room(team, turn.settings)
    able = [
        man
        for man in turn.league.free_agents
        if slot in FREE_MOVES[man.position] and man.injury is None
    ]
    able.sort(key=lambda man: (-worth(man, turn.rules, slot), man.salary, man.id))
    if able and fits_in(cheapest := min([man.salary for man in able]), room):
        limit = max(room - _kept_back(turn, team, slot), cheapest)
        return next(man for man in able if fits_in(man.salary, limit))
    own = dice.named("new")
    player = turn.creator.free_agent(natural_position(slot), own)
    if not fits_in(player.salary, room):
        return None
    turn.report(NewFreeAgent(player=turn.who(player)), own)
    return player
