"""From grades to rates: how a player's plate appearances end against average opponents."""

from functools import cache
from operator import mul
from typing import NamedTuple

from engine.games.core.charts import ByGrade, Chart, Part, load_charts
from engine.games.core.profiles import Profile
from engine.model.grades import Grade

_BATTER_STYLE, _PITCHER_STYLE = 0.2, 0.12  # how far a style moves walks or strikeouts
_TRIPLES_PER_SPEED_GRADE = 1.35


class Rates(NamedTuple):
    """Shares of plate appearances. The rest are balls in play that do not fall for hits."""

    walk: float
    hit_by_pitch: float
    strikeout: float
    single: float
    double: float
    triple: float
    home_run: float

    @property
    def hit(self) -> float:
        return self.single + self.double + self.triple + self.home_run


class _Fixed(Chart):
    rates: Rates


class _League(_Fixed):
    sacrifices: float


class _Hitting(Chart):
    avg: ByGrade[float]
    obp: ByGrade[float]
    slg: ByGrade[float]


class _Power(Chart):
    home_run: ByGrade[float]
    strikeout: ByGrade[float]


class _Pitching(Chart):
    hit: ByGrade[float]
    walk: ByGrade[float]
    strikeout: ByGrade[float]
    home_runs: tuple[float, float, float, float, float]


class _Environment(Chart):
    batters: Rates
    pitchers: Rates


class _Anchors(Part):
    league: _League
    hitting: _Hitting
    power: _Power
    pitching: _Pitching
    pitcher_batting: _Fixed
    environment: _Environment


@cache
def _anchors() -> _Anchors:
    return load_charts(_Anchors, "rates", "environment")


def league_rates() -> Rates:
    """The major leagues of 2024-25, which generated batters and pitchers both average out to."""
    return _anchors().league.rates


def batting_rates(profile: Profile) -> Rates:
    anchors = _anchors()
    if profile.pitches:
        return anchors.pitcher_batting.rates
    return Rates(*map(mul, unscaled_batting(profile), anchors.environment.batters))


def pitching_rates(profile: Profile) -> Rates:
    return Rates(*map(mul, unscaled_pitching(profile), _anchors().environment.pitchers))


def unscaled_batting(profile: Profile) -> Rates:
    """Power fixes his home runs, and his other hits make up the OPS of his Hitting grade."""
    anchors, league = _anchors(), league_rates()
    hitting = anchors.hitting
    avg, obp, slg = (row[profile.hitting] for row in (hitting.avg, hitting.obp, hitting.slg))
    home_run = anchors.power.home_run[profile.power]
    strikeout = anchors.power.strikeout[profile.power] * (1 + _BATTER_STYLE * profile.strikeouts)
    usual_walks = (obp - avg) / (1 - avg) - league.hit_by_pitch
    walk = usual_walks * (1 + _BATTER_STYLE * profile.walks)
    free = walk + league.hit_by_pitch
    at_bats = 1 - free - anchors.league.sacrifices

    # At equal OPS a slugger makes more outs and fewer runs, so Power has to add a little to it.
    ops = obp + slg + home_run - league.home_run
    triples = league.triple * _TRIPLES_PER_SPEED_GRADE ** (profile.speed - Grade.B)
    mix = league.single, league.double, triples
    ops_of_mix = sum(share * (1 + bases / at_bats) for bases, share in enumerate(mix, 1))
    scale = (ops - free - home_run * (1 + 4 / at_bats)) / ops_of_mix
    single, double, triple = (share * scale for share in mix)
    return Rates(walk, league.hit_by_pitch, strikeout, single, double, triple, home_run)


def unscaled_pitching(profile: Profile) -> Rates:
    """His grade fixes his hits, and his HR tendency how many of them leave the park."""
    pitching, league = _anchors().pitching, league_rates()
    hit = pitching.hit[profile.grade]
    home_run = league.home_run * hit / league.hit * pitching.home_runs[profile.hr_control - 1]
    scale = (hit - home_run) / (league.hit - league.home_run)
    return Rates(
        pitching.walk[profile.grade] * (1 + _PITCHER_STYLE * profile.walks),
        league.hit_by_pitch,
        pitching.strikeout[profile.grade] * (1 + _PITCHER_STYLE * profile.strikeouts),
        league.single * scale,
        league.double * scale,
        league.triple * scale,
        home_run,
    )
