"""From grades to rates: how a player's plate appearances end against average opponents."""

from functools import cache
from operator import mul
from typing import NamedTuple

from engine.games.core.charts import ByGrade, Chart, ChartModel, load_charts
from engine.games.core.profiles import PlayerProfile
from engine.model.grades import Grade

_BATTER_STYLE, _PITCHER_STYLE = 0.2, 0.12  # how far a style moves walks or strikeouts
_TRIPLES_PER_SPEED_GRADE = 1.35


class Rates(NamedTuple):
    """How plate appearances end, as shares. The rest are balls in play that are not hits."""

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

    @property
    def out_in_play(self) -> float:
        return max(1 - sum(self), 0)


class _FixedRatesChart(Chart):
    """One set of rates that no grade changes."""

    rates: Rates


class LeagueRatesChart(_FixedRatesChart):
    """The average of the major leagues."""

    sacrifices: float
    errors_per_putout: float
    steal_tries: float
    steals_safe: float


class _HittingRatesChart(Chart):
    """The batting line of each Hitting grade."""

    avg: ByGrade[float]
    obp: ByGrade[float]
    slg: ByGrade[float]


class _PowerRatesChart(Chart):
    """Home runs and strikeouts, by Power grade."""

    home_run: ByGrade[float]
    strikeout: ByGrade[float]


class _PitchingRatesChart(Chart):
    """What a pitcher allows, by his grade and his HR tendency."""

    hit: ByGrade[float]
    walk: ByGrade[float]
    strikeout: ByGrade[float]
    home_runs: tuple[float, float, float, float, float]


class _EnvironmentChart(Chart):
    """The factors that bring generated players to the league's average."""

    batters: Rates
    pitchers: Rates


class _RateCharts(ChartModel):
    """All of rates.toml and environment.toml."""

    league: LeagueRatesChart
    hitting: _HittingRatesChart
    power: _PowerRatesChart
    pitching: _PitchingRatesChart
    pitcher_batting: _FixedRatesChart
    environment: _EnvironmentChart


@cache
def _rate_charts() -> _RateCharts:
    return load_charts(_RateCharts, "rates", "environment")


def league_chart() -> LeagueRatesChart:
    """Return the figures of the 2024-25 major leagues, to which every game's charts are fitted."""
    return _rate_charts().league


def league_rates() -> Rates:
    """Return the rates of the 2024-25 major leagues, to which generated players average out."""
    return league_chart().rates


def batting_rates(profile: PlayerProfile) -> Rates:
    """Return the rates at bat that a player's grades give, against an average pitcher."""
    charts = _rate_charts()
    if profile.pitches:
        return charts.pitcher_batting.rates
    return Rates(*map(mul, unscaled_batting(profile), charts.environment.batters))


def pitching_rates(profile: PlayerProfile) -> Rates:
    """Return the rates that a pitcher's grades allow to an average batter."""
    return Rates(*map(mul, unscaled_pitching(profile), _rate_charts().environment.pitchers))


def unscaled_batting(profile: PlayerProfile) -> Rates:
    """Return a hitter's rates before the environment's factors.

    Power fixes his home runs, and his other hits make up the OPS of his Hitting grade.
    """
    charts, league = _rate_charts(), league_rates()
    hitting = charts.hitting
    avg, obp, slg = (row[profile.hitting] for row in (hitting.avg, hitting.obp, hitting.slg))
    home_run = charts.power.home_run[profile.power]
    strikeout = charts.power.strikeout[profile.power] * (1 + _BATTER_STYLE * profile.strikeouts)
    usual_walks = (obp - avg) / (1 - avg) - league.hit_by_pitch
    walk = usual_walks * (1 + _BATTER_STYLE * profile.walks)
    free = walk + league.hit_by_pitch
    at_bats = 1 - free - charts.league.sacrifices

    # At equal OPS a slugger makes more outs and fewer runs, so Power has to add a little to it.
    ops = obp + slg + home_run - league.home_run
    triples = league.triple * _TRIPLES_PER_SPEED_GRADE ** (profile.speed - Grade.B)
    mix = league.single, league.double, triples
    ops_of_mix = sum(share * (1 + bases / at_bats) for bases, share in enumerate(mix, 1))
    scale = (ops - free - home_run * (1 + 4 / at_bats)) / ops_of_mix
    single, double, triple = (share * scale for share in mix)
    return Rates(walk, league.hit_by_pitch, strikeout, single, double, triple, home_run)


def unscaled_pitching(profile: PlayerProfile) -> Rates:
    """Return a pitcher's rates before the environment's factors.

    His grade fixes his hits, and his HR tendency how many of them leave the park.
    """
    pitching, league = _rate_charts().pitching, league_rates()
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
