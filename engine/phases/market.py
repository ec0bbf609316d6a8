"""The spring market (6), and the Flashy roll that comes with opening day (3.3)."""

from engine.events import Flashy
from engine.front_office.market import ask_wishes, run_market
from engine.front_office.moves import seat_or_release
from engine.front_office.payroll import afford_vacancies
from engine.league.positions import DH
from engine.turn import Stage, Turn


def _move_idle_hitters(turn: Turn) -> None:
    """A league that has given up the DH would otherwise pay them for ever (3.5)."""
    for team in () if turn.settings.designated_hitter else turn.teams:
        if player := team.roster.pop(DH, None):
            seat_or_release(turn, team, player)
            turn.rerate(team)


def _spring_market(turn: Turn) -> None:
    run_market(turn)
    afford_vacancies(turn)


def _roll_flashy(turn: Turn) -> None:
    for team in turn.teams:
        dice = turn.dice.named("flashy", team.id)
        chance = turn.rules.qualities.flashy[turn.sides[team.id].qualities.defense]
        team.flashy = chance.roll(dice, "Flashy")
        if team.flashy:
            turn.report(Flashy(team=team.id), dice)


STAGES = (Stage(_move_idle_hitters), Stage(_spring_market, ask_wishes), Stage(_roll_flashy))
