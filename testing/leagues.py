"""Leagues in memory, under the shipped rules."""

from config.settings import Settings
from engine.dice import Dice
from engine.founding import found_league
from engine.rules import load_rules

RULES = load_rules()


def found_seeded_league(teams, seed=1, rules=RULES, **settings):
    """Return a new league and its dice. By default, a games step runs to the next mark."""
    dice = Dice.seeded(seed)
    return found_league(teams, Settings(**{"days_per_run": 400} | settings), rules, dice), dice
