"""Roster moves: making room for a man, and letting one go."""

from typing import Literal, NamedTuple

from engine.dice import Dice
from engine.events import PositionChange, Release, Who
from engine.front_office.worth import Depth, best_fit, depth_chart, worth
from engine.league.ceilings import best_primary
from engine.league.lineups import replacement
from engine.league.players import Player
from engine.league.salaries import asking_price
from engine.league.teams import Team
from engine.rules import Rules
from engine.turn import Turn


class Move(NamedTuple):
    """A newcomer takes the first slot. Each man he displaces takes the next, or leaves."""

    seats: list[tuple[str, Player]]
    leaving: Player | None

    @property
    def slot(self) -> str:
        return self.seats[0][0]

    @property
    def saving(self) -> float:
        """A man who is out for the season stays on the payroll."""
        return self.leaving.salary if self.leaving and not self.leaving.out_for_season else 0.0


def depth_of(turn: Turn, team: Team) -> dict[str, int]:
    return depth_chart(team, turn.rules, turn.settings.designated_hitter)


def plan_move(team: Team, player: Player, depth: Depth, rules: Rules, slot: str = "") -> Move:
    """Seat him in `slot`, or where he fits best. A displaced man moves on if he is an upgrade."""
    seats = {slot or best_fit(player, depth, rules).slot: player}
    displaced = team.roster.get(next(iter(seats)))
    while displaced and not displaced.out_for_season:
        fit = best_fit(displaced, depth, rules, avoid=seats)
        if fit.gain <= 0:
            break
        seats[fit.slot] = displaced
        displaced = team.roster.get(fit.slot)
    return Move(list(seats.items()), displaced)


def seat(turn: Turn, team: Team, move: Move) -> Who | None:
    """Make the move, and give the man who held the slot. `report_move` then tells the rest."""
    held = team.roster.get(move.slot)
    team.roster.update(move.seats)
    return turn.who(held) if held else None


def report_move(turn: Turn, team: Team, move: Move) -> None:
    for (before, _), (slot, man) in zip(move.seats, move.seats[1:], strict=False):
        turn.report(PositionChange(team=team.id, player=turn.who(man), before=before, slot=slot))
    if move.leaving and move.leaving.out_for_season:
        team.injured_list.append(move.leaving)
    elif move.leaving:
        release(turn, team, move.leaving, "roster")


def seat_or_release(turn: Turn, team: Team, player: Player) -> None:
    """Of a man without a slot and the weakest whom he could replace, the weaker goes."""
    depth = depth_of(turn, team)
    if best_fit(player, depth, turn.rules).gain < 0:
        release(turn, team, player, "roster")
    else:
        move = plan_move(team, player, depth, turn.rules)
        seat(turn, team, move)
        report_move(turn, team, move)


def remove(team: Team, player: Player) -> None:
    """Take him off the team, if he is still on it."""
    team.roster = {slot: man for slot, man in team.roster.items() if man is not player}
    team.injured_list = [man for man in team.injured_list if man is not player]


def to_free_agency(turn: Turn, team: Team, player: Player) -> None:
    remove(team, player)
    player.years, player.former_team = 0, team.id
    player.salary = asking_price(player, turn.rules, turn.settings)
    turn.league.free_agents.append(player)


def release(turn: Turn, team: Team, player: Player, reason: Literal["roster", "cap"]) -> None:
    event = Release(team=team.id, player=turn.who(player), reason=reason)
    to_free_agency(turn, team, player)
    turn.report(event, None, team if reason == "cap" else None)


def cut_payroll(turn: Turn, team: Team, limit: float, keep: Player | None = None) -> None:
    """Release those who give least for their pay until the payroll is within the limit (4.9)."""

    def value_for_money(seat: tuple[str, Player]) -> tuple[float, str]:
        slot, man = seat
        spare = worth(replacement(slot, turn.rules), turn.rules, slot)
        return (worth(man, turn.rules, slot) - spare) / man.salary, man.id

    while team.payroll > limit:
        seats = [
            (slot, man)
            for slot, man in team.roster.items()
            if man is not keep and man.salary > turn.rules.money.minimum and not man.out_for_season
        ]
        if not seats:
            return
        release(turn, team, min(seats, key=value_for_money)[1], "cap")


def contract_years(player: Player, rules: Rules, dice: Dice) -> int:
    """6.3 and 11.3, whose odds are the same."""
    tier = rules.contracts.tier[best_primary(player, rules, for_contract=True)]
    return rules.contracts.years[tier].roll(dice, "Contract years")
