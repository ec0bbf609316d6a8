"""Bringing a team under its cap, with a full roster."""

from engine.front_office.market import fill_vacancies, sign
from engine.front_office.moves import Move, cut_payroll, release
from engine.model.players import Player
from engine.model.positions import FREE_MOVES
from engine.model.teams import Team
from engine.rules.player_value import holder, vacancies, worth
from engine.rules.salaries import cap, fits_in
from engine.step_context import StepContext


def make_legal(ctx: StepContext, team: Team) -> None:
    """It swaps players for cheaper free agents, and cuts only if there are none (4.9)."""
    limit = cap(team, ctx.settings)
    _swap_down(ctx, team, limit)
    cut_payroll(ctx, team, limit)
    fill_vacancies(ctx, [team])


def afford_vacancies(ctx: StepContext) -> None:
    """A computer GM at his cap takes cheaper players, rather than open the season a player short."""
    for team in ctx.teams:
        vacant, limit = vacancies(team, ctx.settings.designated_hitter), cap(team, ctx.settings)
        if vacant and not team.human and fits_in(team.payroll, limit):
            _swap_down(ctx, team, limit - len(vacant) * float(ctx.rules.market.kept_per_vacancy))
            fill_vacancies(ctx, [team])


def _swap_down(ctx: StepContext, team: Team, limit: float) -> None:
    while team.payroll > limit and (swap := _least_painful_swap(ctx, team, team.payroll - limit)):
        slot, player = swap
        release(ctx, team, team.roster[slot], "cap")
        sign(ctx, team, Move([(slot, player)], None), ctx.dice.named("under the cap", player.id))


def _least_painful_swap(ctx: StepContext, team: Team, excess: float) -> tuple[str, Player] | None:
    def loss_per_million(swap: tuple[str, Player]) -> tuple[float, str, str]:
        slot, player = swap
        held = team.roster[slot]
        # The nearest in worth, so that going over the cap is no way to a better player.
        loss = abs(worth(held, ctx.rules, slot) - worth(player, ctx.rules, slot))
        return loss / min(held.salary - player.salary, excess), slot, player.id

    swaps = [
        (slot, player)
        for player in ctx.league.free_agents
        for slot in FREE_MOVES[player.position]
        if (held := holder(team, slot)) and player.salary < held.salary and not player.injury
    ]
    return min(swaps, key=loss_per_million, default=None)
