"""Roster moves: making room for a player, and letting one go."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from config.settings import Settings
from engine.dice import Dice
from engine.events import PlayerSnapshot, PositionChange, Release, ReleaseReason
from engine.model.players import Pitcher, Player
from engine.model.positions import RELIEVERS
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.ceilings import best_primary_grade
from engine.rules.salaries import asking_price, keep_paying, saved_by_release
from engine.step_context import StepContext


class RosterMove(NamedTuple):
    """A player's arrival on a roster, and the chain of changes that makes room for him.

    The newcomer takes the first slot. Each player he displaces takes the next, or leaves.
    """

    assignments: list[tuple[str, Player]]  # each slot that changes hands, with its new player
    leaving: Player | None

    @property
    def newcomer(self) -> Player:
        return self.assignments[0][1]

    @property
    def slot(self) -> str:
        """The newcomer's slot."""
        return self.assignments[0][0]

    def salary_freed(self, settings: Settings) -> float:
        """The salary that is freed. A player who is out for the season stays on the payroll."""
        if not self.leaving or self.leaving.is_out_for_season:
            return 0.0
        return saved_by_release(self.leaving, settings)


def apply_move(ctx: StepContext, team: Team, move: RosterMove) -> PlayerSnapshot | None:
    """Change the roster, and return the player who held the newcomer's slot.

    One who is out for the season goes on the injured list. Report the arrival next, and then call
    `finish_move`.
    """
    incumbent = team.roster.get(move.slot)
    apply_moves(ctx, team, [move])
    return ctx.snapshot_of(incumbent) if incumbent else None


def apply_moves(ctx: StepContext, team: Team, moves: Sequence[RosterMove]) -> None:
    """Apply moves that were planned together. A pitcher's role goes by where he ends up."""
    for move in moves:
        team.roster.update(move.assignments)
        if move.leaving and move.leaving.is_out_for_season:
            team.injured_list.append(move.leaving)
        ctx.arrivals.add(move.newcomer.id)
    for slot, player in (each for move in moves for each in move.assignments):
        if isinstance(player, Pitcher) and slot in RELIEVERS and team.roster[slot] is player:
            player.position, player.stamina = "RP", None


def finish_move(ctx: StepContext, team: Team, move: RosterMove) -> None:
    """Report a move's position changes, and release whoever lost his slot."""
    for (before, _), (slot, player) in pairwise(move.assignments):
        ctx.report(
            PositionChange(team=team.id, player=ctx.snapshot_of(player), before=before, slot=slot)
        )
    if move.leaving and not move.leaving.is_out_for_season:
        release(ctx, team, move.leaving, "roster")


def remove_from_team(team: Team, player: Player) -> None:
    """Take the player off the roster and the injured list, if he is still on either."""
    team.roster = {slot: other for slot, other in team.roster.items() if other is not player}
    team.injured_list = [other for other in team.injured_list if other is not player]
    team.bench = [other for other in team.bench if other is not player]


def move_to_free_agency(ctx: StepContext, team: Team, player: Player) -> None:
    """Make the player a free agent at his asking price, without reporting it."""
    remove_from_team(team, player)
    player.years, player.former_team = 0, team.id
    player.salary = asking_price(player, ctx.rules, ctx.settings)
    ctx.league.free_agents.append(player)


def release(ctx: StepContext, team: Team, player: Player, reason: ReleaseReason) -> None:
    """Make the player a free agent, and report why."""
    # Where pay is guaranteed, only a new team cuts for its cap, before its contracts bind.
    owed = None if reason == "cap" else keep_paying(team, player, ctx.settings)
    event = Release(team=team.id, player=ctx.snapshot_of(player), reason=reason, owed=owed)
    move_to_free_agency(ctx, team, player)
    ctx.report(event, None, None if reason == "roster" else team)


def roll_contract_years(player: Player, rules: Rules, dice: Dice) -> int:
    """Roll the length of a new contract (6.3 and 11.3, whose odds are the same)."""
    tier = rules.contracts.tier[best_primary_grade(player, rules, for_contract=True)]
    return rules.contracts.years[tier].roll(dice, "Contract years")
