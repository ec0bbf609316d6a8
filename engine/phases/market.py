"""The spring market (6), and the Flashy roll that comes with opening day (3.3)."""

from engine.events import Flashy
from engine.front_office.market import ask_wishes, run_market
from engine.turn import Stage, Turn


def _roll_flashy(turn: Turn) -> None:
    for team in turn.teams:
        dice = turn.dice.named("flashy", team.id)
        chance = turn.rules.qualities.flashy[turn.sides[team.id].qualities.defense]
        team.flashy = chance.roll(dice, "Flashy")
        if team.flashy:
            turn.report(Flashy(team=team.id), dice)


STAGES = (Stage(run_market, ask_wishes), Stage(_roll_flashy))
