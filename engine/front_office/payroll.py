"""Keeping a roster legal: under its cap, with every slot filled and nobody left over."""

from engine.front_office.market import fill_vacancies, sign_free_agent
from engine.front_office.moves import RosterMove, apply_move, finish_move, release
from engine.front_office.valuation import Valuation
from engine.model.players import Player
from engine.model.positions import FREE_MOVES
from engine.model.teams import Team
from engine.rules.player_value import vacancies
from engine.rules.salaries import is_affordable, salary_cap
from engine.step_context import StepContext


def make_roster_legal(ctx: StepContext, team: Team) -> None:
    """Get the team under its cap, and fill its open slots.

    It swaps players for cheaper free agents, and cuts only if there are none (4.9).
    """
    limit = salary_cap(team, ctx.settings)
    _swap_for_cheaper(ctx, team, limit)
    cut_payroll(ctx, team, limit, float(ctx.rules.market.kept_per_vacancy))
    fill_vacancies(ctx, [team])


def make_room_for_vacancies(ctx: StepContext) -> None:
    """Have computer GMs at their caps take cheaper players, rather than open the season short."""
    if ctx.settings.guaranteed_contracts:  # a release would save nothing
        return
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


def place_or_release(ctx: StepContext, team: Team, player: Player) -> None:
    """Give one of the team's own players a slot, or release him if all their holders are better."""
    valuation = Valuation.of(ctx, team)
    move = valuation.plan_move(player)
    if move is None or (move.leaving and valuation.upgrade(player) < 0):
        release(ctx, team, player, "roster")
    else:
        apply_move(ctx, team, move)
        ctx.arrivals.discard(player.id)  # no newcomer, he may yet lose the slot to a teammate
        finish_move(ctx, team, move)


def cut_payroll(ctx: StepContext, team: Team, limit: float, refill: float = 0) -> None:
    """Release those who give least for their pay until the payroll is within the limit (4.9).

    `refill` is the room to leave for each slot that this opens.
    """
    if team.payroll <= limit:
        return
    valuation = Valuation.of(ctx, team)

    def value_for_money(cut: tuple[str, Player]) -> tuple[float, str]:
        slot, player = cut
        return valuation.worth(player, slot) / player.salary, player.id

    least = max(float(ctx.rules.money.minimum), refill)
    cuts = [cut for cut in _releasable(ctx, team).items() if cut[1].salary > least]
    for _, player in sorted(cuts, key=value_for_money):
        if team.payroll <= limit:
            return
        release(ctx, team, player, "cap")
        limit -= refill


def _releasable(ctx: StepContext, team: Team) -> dict[str, Player]:
    """Return the players, by slot, who are neither out for the season nor new in this step."""
    return {
        slot: player
        for slot, player in team.roster.items()
        if not player.is_out_for_season and player.id not in ctx.arrivals
    }


def _swap_for_cheaper(ctx: StepContext, team: Team, limit: float) -> None:
    # If the pool is too small, a second round can take back a player whom the first let go.
    while swaps := _plan_swaps(ctx, team, round(team.payroll - limit, 6)):
        for slot, player in swaps.items():
            release(ctx, team, team.roster[slot], "cap")
            dice = ctx.dice.named("under the cap", player.id)
            sign_free_agent(ctx, team, RosterMove([(slot, player)], None), dice)


def _plan_swaps(ctx: StepContext, team: Team, excess: float) -> dict[str, Player]:
    """Return the free agents, by slot, who save `excess` with the least change in worth.

    All are chosen before any is signed, since a slot may need a still cheaper one.
    """
    valuation, holders = Valuation.of(ctx, team), _releasable(ctx, team)

    def loss_per_million(swap: tuple[str, Player]) -> tuple[float, str, str]:
        slot, player = swap
        # The nearest in worth, so that going over the cap is no way to a better player.
        loss = abs(valuation.worth(holders[slot], slot) - valuation.worth(player, slot))
        return (
            loss / min(holders[slot].salary - player.salary, excess),
            slot,
            player.id,
        )

    chosen: dict[str, Player] = {}
    while excess > 0 and (swaps := _cheaper_free_agents(ctx, holders)):
        slot, player = min(swaps, key=loss_per_million)
        excess = round(excess - holders[slot].salary + player.salary, 6)
        chosen[slot] = holders[slot] = player
    return chosen


def _cheaper_free_agents(ctx: StepContext, holders: dict[str, Player]) -> list[tuple[str, Player]]:
    """Return each slot with each healthy free agent who would fill it for less than its holder."""
    taken = {player.id for player in holders.values()}
    return [
        (slot, player)
        for player in ctx.league.free_agents
        if not player.injury and player.id not in taken
        for slot in FREE_MOVES[player.position]
        if slot in holders and player.salary < holders[slot].salary
    ]
