"""Roster moves: making room for a player, and letting one go."""

from typing import Literal, NamedTuple

from engine.dice import Dice
from engine.events import PositionChange, Release, Who
from engine.model.players import Player
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.ceilings import best_primary
from engine.rules.lineups import replacement
from engine.rules.player_value import Depth, best_fit, depth_chart, worth
from engine.rules.salaries import asking_price
from engine.step_context import StepContext


class Move(NamedTuple):
    """A newcomer takes the first slot. Each player he displaces takes the next, or leaves."""

    seats: list[tuple[str, Player]]
    leaving: Player | None

    @property
    def slot(self) -> str:
        return self.seats[0][0]

    @property
    def saving(self) -> float:
        """A player who is out for the season stays on the payroll."""
        return self.leaving.salary if self.leaving and not self.leaving.out_for_season else 0.0


def depth_of(ctx: StepContext, team: Team) -> dict[str, int]:
    return depth_chart(team, ctx.rules, ctx.settings.designated_hitter)


def plan_move(team: Team, player: Player, depth: Depth, rules: Rules, slot: str = "") -> Move:
    """Seat him in `slot`, or where he fits best. A displaced player moves on if he is an upgrade."""
    seats = {slot or best_fit(player, depth, rules).slot: player}
    displaced = team.roster.get(next(iter(seats)))
    while displaced and not displaced.out_for_season:
        fit = best_fit(displaced, depth, rules, avoid=seats)
        if fit.gain <= 0:
            break
        seats[fit.slot] = displaced
        displaced = team.roster.get(fit.slot)
    return Move(list(seats.items()), displaced)


def seat(ctx: StepContext, team: Team, move: Move) -> Who | None:
    """Make the move, and give the player who held the slot. `report_move` then tells the rest."""
    held = team.roster.get(move.slot)
    team.roster.update(move.seats)
    return ctx.who(held) if held else None


def report_move(ctx: StepContext, team: Team, move: Move) -> None:
    for (before, _), (slot, player) in zip(move.seats, move.seats[1:], strict=False):
        ctx.report(PositionChange(team=team.id, player=ctx.who(player), before=before, slot=slot))
    if move.leaving and move.leaving.out_for_season:
        team.injured_list.append(move.leaving)
    elif move.leaving:
        release(ctx, team, move.leaving, "roster")


def seat_or_release(ctx: StepContext, team: Team, player: Player) -> None:
    """Of a player without a slot and the weakest whom he could replace, the weaker goes."""
    depth = depth_of(ctx, team)
    if best_fit(player, depth, ctx.rules).gain < 0:
        release(ctx, team, player, "roster")
    else:
        move = plan_move(team, player, depth, ctx.rules)
        seat(ctx, team, move)
        report_move(ctx, team, move)


def remove(team: Team, player: Player) -> None:
    """Take him off the team, if he is still on it."""
    team.roster = {slot: man for slot, man in team.roster.items() if man is not player}
    team.injured_list = [man for man in team.injured_list if man is not player]


def to_free_agency(ctx: StepContext, team: Team, player: Player) -> None:
    remove(team, player)
    player.years, player.former_team = 0, team.id
    player.salary = asking_price(player, ctx.rules, ctx.settings)
    ctx.league.free_agents.append(player)


def release(ctx: StepContext, team: Team, player: Player, reason: Literal["roster", "cap"]) -> None:
    event = Release(team=team.id, player=ctx.who(player), reason=reason)
    to_free_agency(ctx, team, player)
    ctx.report(event, None, team if reason == "cap" else None)


def cut_payroll(ctx: StepContext, team: Team, limit: float, keep: Player | None = None) -> None:
    """Release those who give least for their pay until the payroll is within the limit (4.9)."""

    def value_for_money(seat: tuple[str, Player]) -> tuple[float, str]:
        slot, player = seat
        spare = worth(replacement(slot, ctx.rules), ctx.rules, slot)
        return (worth(player, ctx.rules, slot) - spare) / player.salary, player.id

    while team.payroll > limit:
        seats = [
            (slot, player)
            for slot, player in team.roster.items()
            if player is not keep
            and player.salary > ctx.rules.money.minimum
            and not player.out_for_season
        ]
        if not seats:
            return
        release(ctx, team, min(seats, key=value_for_money)[1], "cap")


def contract_years(player: Player, rules: Rules, dice: Dice) -> int:
    """6.3 and 11.3, whose odds are the same."""
    tier = rules.contracts.tier[best_primary(player, rules, for_contract=True)]
    return rules.contracts.years[tier].roll(dice, "Contract years")
