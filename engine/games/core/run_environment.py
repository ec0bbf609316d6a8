"""How a league's games play, and each player's rates in it, from his record or from his grades.

A league that was founded from a real season plays like that season. Any other plays like the
major leagues of `rates.league_rates`, to which every game's charts are fitted.
"""

from dataclasses import replace
from functools import cache
from math import sqrt
from typing import NamedTuple

from engine.games.core.charts import Chart, ChartModel, load_charts
from engine.games.core.profiles import PlayerProfile
from engine.games.core.rates import (
    Rates,
    batting_rates,
    league_chart,
    league_rates,
    pitching_rates,
)
from engine.model.real_stats import (
    NO_REAL_TOTALS,
    LeagueTotals,
    RealBatting,
    RealPitching,
    RealStats,
    RealTotals,
)

_RAREST = 0.0001  # no rate of a league is 0, since players are measured against it
_MOST_DECIDED = 0.9  # of a player's plate appearances; the rest are outs in play
_ANY_PITCHER = PlayerProfile(position="SP", pitches=True)


class Tendencies(NamedTuple):
    """Whether a player has fewer, the usual number or more of each than others: -1, 0 or 1."""

    hit: int  # in the park
    walk: int
    strikeout: int
    home_run: int


class _Quartiles(ChartModel):
    """How far from the league's a rate has to be for a tendency."""

    hit: float
    walk: float
    strikeout: float
    home_run: float


class _RecordsChart(Chart):
    """The constants of the method."""

    full_sample: int
    batters_quartile: _Quartiles
    pitchers_quartile: _Quartiles
    steals_safe: tuple[float, float]


class _RealSeasonCharts(ChartModel):
    """All of real_seasons.toml."""

    records: _RecordsChart


@cache
def _records_chart() -> _RecordsChart:
    return load_charts(_RealSeasonCharts, "real_seasons").records


class _Averages(NamedTuple):
    """The rates of a league's batters, pitchers included, and of its pitchers alone at bat."""

    everyone: Rates
    pitchers: Rates
    swings: float = 1  # the share of plate appearances that are not sacrifice bunts


class RunEnvironment:
    """The rates of a league as a whole, and of each of its players against average opponents."""

    def __init__(self, totals: RealTotals = NO_REAL_TOTALS) -> None:
        season = totals.environment
        self.season = season if season and _is_usable(season) else None
        self._averages = _averages(self.season)
        self._baselines = {
            key: _averages(each) for key, each in totals.baselines if _is_usable(each)
        }
        self.rates = self._averages.everyone

    def scale(self, rates: Rates) -> Rates:
        """Return rates that suit `league_rates`, in proportion to this league's."""
        return _in_proportion(rates, league_rates(), self.rates) if self.season else rates

    def batting(self, profile: PlayerProfile) -> Rates:
        """Return a player's rates at bat, against an average pitcher."""
        real = profile.real
        if not (real and real.batting and real.batting.h is not None):
            return self._averages.pitchers if profile.pitches else self._graded_batting(profile)
        league = self._baselines.get(real.league, self._averages)
        rates = _batting_record(
            real.batting, league.pitchers if profile.pitches else league.everyone
        )
        # His whole year is the measure, so that a league with a DH still outhits one without.
        year = self._baselines.get(real.league.partition(" ")[0], self._averages)
        rates = _moved(rates, year.everyone, self.rates)
        imported = _as_imported(profile, real)
        return _moved(rates, self._graded_batting(imported), self._graded_batting(profile))

    def pitching(self, profile: PlayerProfile) -> Rates:
        """Return the rates that a pitcher allows to an average batter."""
        real, graded = profile.real, self.scale(pitching_rates(profile))
        if not (real and real.pitching and real.pitching.h is not None):
            return graded
        league = self._baselines.get(real.league, self._averages)
        rates = _moved(_pitching_record(real.pitching, league), league.everyone, self.rates)
        return _moved(rates, self.scale(pitching_rates(_as_imported(profile, real))), graded)

    def _graded_batting(self, profile: PlayerProfile) -> Rates:
        return self.scale(batting_rates(profile))

    def tendencies(self, profile: PlayerProfile) -> Tendencies:
        """Return how a hitter's batting, or a pitcher's pitching, differs from the league's."""
        chart = _records_chart()
        rates = self.pitching(profile) if profile.pitches else self.batting(profile)
        quartiles = chart.pitchers_quartile if profile.pitches else chart.batters_quartile
        own, usual = (
            (each.hit - each.home_run, each.walk, each.strikeout, each.home_run)
            for each in (rates, self.rates)
        )
        gaps = (sqrt(his) - sqrt(theirs) for his, theirs in zip(own, usual, strict=True))
        limits = (getattr(quartiles, name) for name in Tendencies._fields)
        return Tendencies(
            *((gap > limit) - (gap < -limit) for gap, limit in zip(gaps, limits, strict=True))
        )

    def with_real_style(self, profile: PlayerProfile) -> PlayerProfile:
        """Return a real player's profile with the style of his record in place of a rolled one."""
        if not profile.real:
            return profile
        tendencies = self.tendencies(profile)
        return replace(profile, walks=tendencies.walk, strikeouts=tendencies.strikeout)

    @property
    def errors(self) -> float:
        """The errors on a ball in play, as a multiple of what the charts are fitted to."""
        if not self.season or self.season.errors_per_putout is None:
            return 1
        per_putout = self.season.errors_per_putout / league_chart().errors_per_putout
        return per_putout * _outs_in_play(league_rates()) / _outs_in_play(self.rates)

    @property
    def steal_tries(self) -> float:
        """A runner's tries to steal, as a multiple of what the charts are fitted to."""
        tries = self.season.batting.steal_tries if self.season else None
        return 1 if tries is None else tries / league_chart().steal_tries

    @property
    def steal_edge(self) -> float:
        """The share of steals that are safe, less the share that the charts are fitted to."""
        if not self.season or not (stolen := self.season.batting.sb):
            return 0
        caught, (lowest, highest) = self.season.batting.cs, _records_chart().steals_safe
        safe = lowest if caught is None else stolen / (stolen + caught)
        return min(max(safe, lowest), highest) - league_chart().steals_safe


def _is_usable(totals: LeagueTotals) -> bool:
    """Return whether there are enough plate appearances, with their hits, to tell how it played."""
    return bool(totals.batting.h) and totals.batting.swings >= _records_chart().full_sample


def _averages(totals: LeagueTotals | None) -> _Averages:
    usual = _Averages(league_rates(), batting_rates(_ANY_PITCHER))
    if not totals:
        return usual
    # Where hit batters are not on record, they are not among the plate appearances either.
    rates = _batting_record(totals.batting, usual.everyone._replace(hit_by_pitch=0))
    everyone = Rates(*(max(rate, _RAREST) for rate in rates))
    pitchers = _in_proportion(usual.pitchers, usual.everyone, everyone)
    swings = totals.batting.swings / totals.batting.pa
    return _Averages(everyone, _batting_record(totals.pitchers_batting, pitchers), swings)


def _rate(count: int | None, chances: float, usual: float) -> float:
    """Return a count as a rate, with a small sample made up to a full one at the `usual` rate."""
    if count is None:
        return usual
    missing = max(_records_chart().full_sample - chances, 0)
    return (count + missing * usual) / (chances + missing)


def _batting_record(line: RealBatting, usual: Rates) -> Rates:
    """Return a line's rates. Sacrifice bunts are left out, since a manager orders them."""
    counts = line.bb, line.hbp, line.so, line.h, line.doubles, line.triples, line.hr
    walk, hit_by_pitch, strikeout, hit, *extra_bases = (
        _rate(count, line.swings, rate)
        for count, rate in zip(counts, usual._replace(single=usual.hit), strict=True)
    )
    return Rates(walk, hit_by_pitch, strikeout, max(hit - sum(extra_bases), 0), *extra_bases)


def _pitching_record(line: RealPitching, league: _Averages) -> Rates:
    """Return a line's rates. His singles, doubles and triples are in the league's proportions."""
    usual, swings = league.everyone, line.bf * league.swings
    home_run = _rate(line.hr, swings, usual.home_run)
    in_the_park = max(_rate(line.h, swings, usual.hit) - home_run, 0) / (usual.hit - usual.home_run)
    return Rates(
        _rate(line.bb, swings, usual.walk),
        _rate(line.hbp, swings, usual.hit_by_pitch),
        _rate(line.so, swings, usual.strikeout),
        usual.single * in_the_park,
        usual.double * in_the_park,
        usual.triple * in_the_park,
        home_run,
    )


def _as_imported(profile: PlayerProfile, real: RealStats) -> PlayerProfile:
    return replace(profile, **real.grades._asdict())


def _in_proportion(rates: Rates, old: Rates, new: Rates) -> Rates:
    return Rates(*(rate * to / was for rate, was, to in zip(rates, old, new, strict=True)))


def _moved(rates: Rates, old: Rates, new: Rates) -> Rates:
    """Return rates moved as far as `new` is from `old`, measured between square roots.

    In proportion, a player with no home runs could never gain any, and the best slugger of 1920
    would hit one in every third turn today.
    """
    roots = (
        sqrt(rate) + sqrt(to) - sqrt(was) for rate, was, to in zip(rates, old, new, strict=True)
    )
    moved = [max(root, 0) ** 2 for root in roots]
    excess = max(sum(moved) / _MOST_DECIDED, 1)
    return Rates(*(rate / excess for rate in moved))


def _outs_in_play(rates: Rates) -> float:
    """Return the share of batters' outs that are not strikeouts."""
    in_play = max(1 - sum(rates), 1 - _MOST_DECIDED)
    return in_play / (in_play + rates.strikeout)
