"""An allowance for the roster changes that the rest of a season will bring.

The best teams tend to slip and the worst to improve, so odds that took today's rosters as fixed
would be too sure of themselves. The figures here were fitted to leagues played by the engine, and
`benchmarks.calibration` checks them.
"""

from math import sqrt

import numpy as np
from numpy.typing import NDArray

from config.steps import Step, next_phase
from engine.forecast.strength import goes_by_real_records
from engine.model.league import League
from engine.tables import FACES

# How much of a team's edge over the league lasts, by the phase that is next. After the last
# mark only injuries are left, which are too few to matter.
_PERSISTENCE = {
    Step.DRAFT: 0.7,
    Step.PIPELINE: 0.7,
    Step.SPRING: 0.7,
    Step.MARKET: 0.73,
    Step.QUARTER: 0.83,
    Step.HALF: 0.88,
    Step.THREE_QUARTER: 0.92,
    Step.PLAYOFFS: 1,
    Step.WINTER: 1,
    Step.DEVELOPMENT: 1,
}
_REAL_PERSISTENCE = 0.8  # the rest of a real record was luck, which no card repeats
_SPREAD = 0.05  # of winning percentages, were nothing to last


def roster_drift(
    league: League, ways: NDArray[np.float64], random: np.random.Generator, count: int
) -> NDArray[np.float64]:
    """Return what is added to each team's chance in every game, by team and simulation.

    `ways` is how many of the 36 rolls win for the home team, by home team and visitor.
    """
    persistence = _persistence(league)
    edge = (ways.mean(axis=1) - ways.mean(axis=0)) / 2 / len(FACES)
    luck = random.normal(0, _SPREAD * sqrt(1 - persistence**2), (len(ways), count))
    shifts: NDArray[np.float64] = luck + (persistence - 1) * edge[:, np.newaxis]
    return shifts


def _persistence(league: League) -> float:
    if league.replay:  # its rosters never change
        return _REAL_PERSISTENCE if goes_by_real_records(league) else 1
    phase = league.phase
    while phase not in _PERSISTENCE:  # one that is not listed goes by the next that is
        phase = next_phase(phase)
    return _PERSISTENCE[phase]
