"""The spring market (6), and the Flashy roll that comes with opening day (3.3)."""

from engine.events import Flashy
from engine.front_office.market import ask_wishes, run_market
from engine.front_office.moves import seat_or_release
from engine.front_office.payroll import afford_vacancies
from engine.model.positions import DH
from engine.step_context import Stage, StepContext


def _move_idle_hitters(ctx: StepContext) -> None:
    """A league that has given up the DH would otherwise pay them for ever (3.5)."""
    for team in () if ctx.settings.designated_hitter else ctx.teams:
        if player := team.roster.pop(DH, None):
            seat_or_release(ctx, team, player)
            ctx.rerate(team)


def _spring_market(ctx: StepContext) -> None:
    run_market(ctx)
    afford_vacancies(ctx)


def _roll_flashy(ctx: StepContext) -> None:
    for team in ctx.teams:
        dice = ctx.dice.named("flashy", team.id)
        chance = ctx.rules.qualities.flashy[ctx.sides[team.id].qualities.defense]
        team.flashy = chance.roll(dice, "Flashy")
        if team.flashy:
            ctx.report(Flashy(team=team.id), dice)


STAGES = (Stage(_move_idle_hitters), Stage(_spring_market, ask_wishes), Stage(_roll_flashy))
