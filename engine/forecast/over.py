"""When there is nothing left to forecast. It is apart, so that asking does not bring in numpy."""

from config.steps import Step
from engine.model.league import League


def is_over(league: League) -> bool:
    """Playoffs that were played by hand may have left no champion."""
    return bool(league.champion) or league.phase in (Step.WINTER, Step.DEVELOPMENT)
