"""How the computer shares the work of a staff."""

from dataclasses import replace

import pytest

from engine.games.core.computer_manager import ComputerManager
from engine.games.registry import rule_set
from testing.rosters import plain_roster
from tests.engine.games.scenes import Scene

TODAY = 10


def game_with(last_pitched, inning=6, lead=5, ready=0):
    """Return a game with the home team pitching. `last_pitched` has days for RP1-4 and the CL."""
    slots = "RP1", "RP2", "RP3", "RP4", "CL"
    rest = {f"Home {s}": (day, ready, 1, 0) for s, day in zip(slots, last_pitched, strict=True)}
    game = Scene(
        rule_set("deadball"), home=replace(plain_roster("Home"), rest=rest), day=TODAY
    ).game
    game.start_half()
    game.inning, game.margin = inning, -lead
    return game


def chosen_reliever(game):
    pitcher = ComputerManager().reliever(game, game.home.bullpen)
    return pitcher.name.removeprefix("Home ") if pitcher else None


@pytest.mark.parametrize(
    ("last_pitched", "inning", "lead", "slot"),
    [
        ((9, 8, 6, 7, 1), 6, 5, "RP3"),
        ((9, 8, 6, 7, 1), 8, 2, "RP3"),  # the closer waits for the ninth
        ((9, 8, 6, 7, 9), 9, 2, "CL"),
        ((9, 8, 6, 7, 1), 9, 8, "CL"),  # he has had no work for a week
        ((9, 9, 9, 9, 8), 9, 8, "RP1"),  # but one day off is not enough
    ],
)
def test_the_player_who_has_waited_longest_comes_in(last_pitched, inning, lead, slot):
    assert chosen_reliever(game_with(last_pitched, inning, lead)) == slot


@pytest.mark.parametrize(
    ("outs", "hurt", "relieved"), [(2, False, False), (6, False, True), (2, True, True)]
)
def test_with_nobody_rested_a_spent_reliever_takes_his_share(outs, hurt, relieved):
    game = game_with([9] * 5, ready=TODAY + 1)
    pitcher, game.home.pitcher_gone = game.home.pitcher, "hurt" if hurt else ""
    pitcher.condition, pitcher.line.gs, pitcher.line.outs = "spent", 0, outs
    assert bool(chosen_reliever(game)) == relieved


@pytest.mark.parametrize(("outs", "runs", "visit"), [(18, 3, False), (18, 4, True), (21, 1, True)])
def test_a_starter_who_is_doing_well_goes_an_inning_past_his_stamina(outs, runs, visit):
    game = game_with([1] * 5)
    line = game.home.pitcher.line
    line.outs, line.r, line.h = outs, runs, 6
    assert ComputerManager().visits_mound(game) == visit
