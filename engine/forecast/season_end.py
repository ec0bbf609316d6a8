"""Whether anything is left to forecast. It is kept apart so that asking does not load numpy."""

from config.steps import AFTER_PLAYOFFS
from engine.model.league import League


def is_season_over(league: League) -> bool:
    """Return whether the playoffs have ended. Those played by hand may have left no champion."""
    return bool(league.champion) or league.phase in AFTER_PLAYOFFS
