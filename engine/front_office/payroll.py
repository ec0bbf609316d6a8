"""Bringing a team under its cap, with a full roster."""

from engine.front_office.market import fill_vacancies, sign
from engine.front_office.moves import Move, cut_payroll, release
from engine.front_office.worth import holder, vacancies, worth
from engine.league.players import Player
from engine.league.positions import FREE_MOVES
from engine.league.salaries import cap, fits_in
from engine.league.teams import Team
from engine.turn import Turn


def make_legal(turn: Turn, team: Team) -> None:
    """It swaps men for cheaper free agents, and cuts only if there are none (4.9)."""
    limit = cap(team, turn.settings)
    _swap_down(turn, team, limit)
    cut_payroll(turn, team, limit)
    fill_vacancies(turn, [team])


def afford_vacancies(turn: Turn) -> None:
    """A computer GM at his cap takes cheaper men, rather than open the season a man short."""
    for team in turn.teams:
        vacant, limit = vacancies(team, turn.settings.designated_hitter), cap(team, turn.settings)
        if vacant and not team.human and fits_in(team.payroll, limit):
            _swap_down(turn, team, limit - len(vacant) * float(turn.rules.market.kept_per_vacancy))
            fill_vacancies(turn, [team])


def _swap_down(turn: Turn, team: Team, limit: float) -> None:
    while team.payroll > limit and (swap := _least_painful_swap(turn, team, team.payroll - limit)):
        slot, man = swap
        release(turn, team, team.roster[slot], "cap")
        sign(turn, team, Move([(slot, man)], None), turn.dice.named("under the cap", man.id))


def _least_painful_swap(turn: Turn, team: Team, excess: float) -> tuple[str, Player] | None:
    def loss_per_million(swap: tuple[str, Player]) -> tuple[float, str, str]:
        slot, man = swap
        held = team.roster[slot]
        # The nearest in worth, so that going over the cap is no way to a better man.
        loss = abs(worth(held, turn.rules, slot) - worth(man, turn.rules, slot))
        return loss / min(held.salary - man.salary, excess), slot, man.id

    swaps = [
        (slot, man)
        for man in turn.league.free_agents
        for slot in FREE_MOVES[man.position]
        if (held := holder(team, slot)) and man.salary < held.salary and not man.injury
    ]
    return min(swaps, key=loss_per_million, default=None)
