"""How hard a real pitcher was worked, which sets how long he lasts and how a replay uses him."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from engine.games.core.profiles import PlayerProfile
from engine.model.real_stats import RealPitching, RealStats

_COMPLETE_GAME = 26  # outs, on average: a beaten visitor pitches eight innings
# The record does not split his outs by role. A start is taken to be four relief outings long, but
# never more than so many outs longer than one.
_RELIEFS_PER_START, _MOST_EXTRA_OUTS = 4, 14


class Workload(NamedTuple):
    """A real pitcher's outings, and how long each kind was."""

    starts: int
    reliefs: int
    saves: int
    outs_in_start: float
    outs_in_relief: float
    finished_share: float  # of his starts

    @property
    def outs_in_unfinished_start(self) -> float:
        """How long he stayed when he did not finish."""
        finished = min(self.finished_share, 0.8)
        outs = (self.outs_in_start - finished * _COMPLETE_GAME) / (1 - finished)
        return max(outs, self.outs_in_start / 2)

    @property
    def starting_stamina(self) -> int:
        """The innings that he had in him on a good day. It is over nine if he often finished."""
        return round(self.outs_in_start / 3 + 0.5 + 4 * self.finished_share)

    @property
    def relief_stamina(self) -> int:
        """The innings that he had in him as a reliever."""
        return ceil(self.outs_in_relief / 3 + 0.5)


def real_workload(real: RealStats | None) -> Workload | None:
    """Return a player's workload, if he has a real season as a pitcher."""
    return _workload(real.pitching) if real and real.pitching and real.pitching.g else None


@lru_cache(4096)
def _workload(line: RealPitching) -> Workload:
    starts, reliefs = line.gs, max(line.g - line.gs, 0)
    relief = max(
        line.outs / (_RELIEFS_PER_START * starts + reliefs),
        (line.outs - _MOST_EXTRA_OUTS * starts) / (starts + reliefs),
    )
    start = min(_RELIEFS_PER_START * relief, relief + _MOST_EXTRA_OUTS)
    finished = min(line.cg / starts, 1) if starts else 0
    return Workload(starts, reliefs, line.sv, start, relief, finished)


def real_stamina(profile: PlayerProfile, starting: bool) -> int:
    """Return the innings that his real season shows he can go in this role, or else 0."""
    load = real_workload(profile.real)
    if load is None or not (load.starts if starting else load.reliefs):
        return 0
    return load.starting_stamina if starting else load.relief_stamina
