"""Bringing a team under its cap, with a full roster."""

from engine.front_office.market import fill_vacancies, sign_free_agent
from engine.front_office.moves import RosterMove, cut_payroll, release
from engine.model.players import Player
from engine.model.positions import FREE_MOVES
from engine.model.teams import Team
from engine.rules.player_value import player_worth, slot_holder, vacancies
from engine.rules.salaries import is_affordable, salary_cap
from engine.step_context import StepContext


def make_roster_legal(ctx: StepContext, team: Team) -> None:
    """Get the team under its cap, and fill its open slots.

    It swaps players for cheaper free agents, and cuts only if there are none (4.9).
    """
    limit = salary_cap(team, ctx.settings)
    _swap_for_cheaper(ctx, team, limit)
    cut_payroll(ctx, team, limit)
    fill_vacancies(ctx, [team])


def make_room_for_vacancies(ctx: StepContext) -> None:
    """Have computer GMs at their caps take cheaper players, rather than open the season short."""
    for team in ctx.teams:
        vacant, limit = (
            vacancies(team, ctx.settings.designated_hitter),
            salary_cap(team, ctx.settings),
        )
        if vacant and not team.human_gm and is_affordable(team.payroll, limit):
            _swap_for_cheaper(
                ctx, team, limit - len(vacant) * float(ctx.rules.market.kept_per_vacancy)
            )
            fill_vacancies(ctx, [team])


def _swap_for_cheaper(ctx: StepContext, team: Team, limit: float) -> None:
    while team.payroll > limit and (swap := _best_swap(ctx, team, team.payroll - limit)):
        slot, player = swap
        release(ctx, team, team.roster[slot], "cap")
        sign_free_agent(
            ctx,
            team,
            RosterMove([(slot, player)], None),
            ctx.dice.named("under the cap", player.id),
        )


def _best_swap(ctx: StepContext, team: Team, excess: float) -> tuple[str, Player] | None:
    """Return the slot and cheaper free agent that change worth least for each million saved."""

    def loss_per_million(swap: tuple[str, Player]) -> tuple[float, str, str]:
        slot, player = swap
        incumbent = team.roster[slot]
        # The nearest in worth, so that going over the cap is no way to a better player.
        loss = abs(player_worth(incumbent, ctx.rules, slot) - player_worth(player, ctx.rules, slot))
        return loss / min(incumbent.salary - player.salary, excess), slot, player.id

    swaps = [
        (slot, player)
        for player in ctx.league.free_agents
        for slot in FREE_MOVES[player.position]
        if (incumbent := slot_holder(team, slot))
        and player.salary < incumbent.salary
        and not player.injury
    ]
    return min(swaps, key=loss_per_million, default=None)
