"""Check numbers, which let a card follow a player's rates more closely than three levels can.

They are our addition to the game. A result on PITCH? stands only if a d100 for each player is no
higher than his number for that kind of result. Otherwise PITCH? is rolled again.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from engine.games.core.charts import Chart, ChartModel, load_charts
from engine.games.core.rates import Rates
from engine.games.grass.charts import Five

_ROUNDS = 12  # of solving, by which each rate is well within the rounding to a d100
_LEAST_WEIGHT, _MOST_WEIGHT = 0.001, 20


class Checks(NamedTuple):
    """A number for each kind of result on PITCH?: a check number, a weight or a share of rolls."""

    hbp: float
    bb: float
    k: float
    fly: float
    drive: float
    sharp: float
    others: float


RESULTS_CHECKED = {
    "hbp": ("HBP?",),
    "bb": ("BB?",),
    "k": ("K?",),
    "fly": ("FLY?",),
    "drive": ("DRIVE?",),
    "sharp": ("HARD?", "LINE?", "FLARE?"),
    "others": ("WP/PB?", "POP", "FOUL?", "SOFT?", "GB", "FB"),
}
# The chance that each result stands, which is quicker to read in play.
ChecksByResult = Mapping[str, float]


class Columns(NamedTuple):
    """The columns that a matchup uses on PITCH?, BB?, K? and FLY?, counted from 0."""

    pitch: int
    bb: int
    k: int
    fly: int


class KeyPitches(NamedTuple):
    """The chances, on one roll on PITCH?, of each result that can change the count."""

    wide: float  # HBP? that is a ball
    bb: float
    k: float
    errant: float  # WP/PB?
    foul: float


class CountOutcomes(NamedTuple):
    """Walks and strikeouts per plate appearance, and the rolls on PITCH? that one takes."""

    walk: float
    strikeout: float
    rolls: float


class PitchOdds(ChartModel):
    """What one roll in a column of PITCH? leads to, with average fielders."""

    shares: Checks
    errant: float  # this and the next two come from among the others
    foul: float
    soft_single: float
    sharp_single: float
    sharp_double: float
    drive_hit: float  # a double or a triple


class AtBatOdds(Chart):
    """The odds of the shipped charts, by column. Cards do not make up for an owner's changes."""

    pitch: Five[PitchOdds]
    hit_by_pitch: float  # on HBP?
    walk: Five[float]  # on BB?
    strikeout: Five[float]  # on K?
    home_run: Five[float]  # on FLY?
    in_play: Rates  # factors for what the odds leave out, such as fatigue


class _OddsFile(ChartModel):
    """All of grass_odds.toml."""

    odds: AtBatOdds


@cache
def _odds() -> AtBatOdds:
    return load_charts(_OddsFile, "grass_odds").odds


def solve_count(pitches: KeyPitches, walk: float, strikeout: float) -> CountOutcomes:
    """Solve the count, given the chances of an outright walk on BB? and strikeout on K?."""
    wide, bb, k, errant, foul = pitches
    to_ball, to_strike = wide + bb * (1 - walk), k * (1 - strikeout) + foul
    # The rolls made on each count. With a strike, a foul leaves the count as it is.
    ahead, behind = to_ball + errant, to_strike / (1 - foul)
    full = (ahead * to_strike + behind * to_ball) / (1 - foul)
    return CountOutcomes(
        bb * walk * (1 + behind) + (wide + bb) * (ahead + full) + errant * ahead,
        k * strikeout * (1 + ahead) + (k + errant) * (behind + full),
        1 + ahead + behind + full,
    )


def _outcomes(weights: Checks, columns: Columns) -> tuple[float, ...]:
    """Return the rate that each of the first six weights is there to set."""
    odds = _odds()
    pitch = odds.pitch[columns.pitch]
    total = sum(share * weight for share, weight in zip(pitch.shares, weights, strict=True))
    hbp, bb, k, fly, drive, sharp, others = (weight / total for weight in weights)
    inside = hbp * pitch.shares.hbp
    pitches = KeyPitches(
        inside * (1 - odds.hit_by_pitch),
        bb * pitch.shares.bb,
        k * pitch.shares.k,
        others * pitch.errant,
        others * pitch.foul,
    )
    count = solve_count(pitches, odds.walk[columns.bb], odds.strikeout[columns.k])
    return (
        count.rolls * inside * odds.hit_by_pitch,
        count.walk,
        count.strikeout,
        count.rolls * fly * pitch.shares.fly * odds.home_run[columns.fly],
        count.rolls * (drive * pitch.drive_hit + sharp * pitch.sharp_double),
        count.rolls * (sharp * pitch.sharp_single + others * pitch.soft_single),
    )


def weights_for(rates: Rates, columns: Columns) -> Checks:
    """Return how many times as often each kind of result must stand, to give these rates."""
    rates = Rates(*(rate / drift for rate, drift in zip(rates, _odds().in_play, strict=True)))
    wanted = (
        rates.hit_by_pitch, rates.walk, rates.strikeout, rates.home_run,
        rates.double + rates.triple, rates.single,
    )  # fmt: skip
    weights = Checks(1, 1, 1, 1, 1, 1, 1)
    for _ in range(_ROUNDS):
        terms = zip(weights, wanted, _outcomes(weights, columns), strict=False)
        scaled = (weight * target / made for weight, target, made in terms)
        weights = Checks._make(
            [*(min(max(each, _LEAST_WEIGHT), _MOST_WEIGHT) for each in scaled), 1]
        )
    return weights


def check_numbers(weights: Checks) -> ChecksByResult:
    """Return the chances, in whole hundredths, that are in the same proportions as `weights`."""
    # Hit batters are too few to make every other result be rolled again.
    highest = max(weights[1:])
    chances = (min(max(round(100 * weight / highest), 1), 100) / 100 for weight in weights)
    return {
        result: chance
        for kind, chance in zip(Checks._fields, chances, strict=True)
        for result in RESULTS_CHECKED[kind]
    }


NO_CHECKS = check_numbers(Checks(1, 1, 1, 1, 1, 1, 1))


def checks_text(checks: ChecksByResult) -> str:
    """Write check numbers as a card shows them."""
    return ", ".join(
        f"{'others' if kind == 'others' else ' '.join(results)} {100 * checks[results[0]]:.0f}"
        for kind, results in RESULTS_CHECKED.items()
    )
