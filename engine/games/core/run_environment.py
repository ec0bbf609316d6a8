"""How a league's games play, and each player's rates in it, from his record or from his grades.

A league that was founded from a real season plays like that season. Any other plays like the
major leagues of `rates.league_rates`, to which every game's charts are fitted.
"""

from bisect import bisect
from dataclasses import replace
from functools import cache, cached_property
from math import sqrt
from operator import truediv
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
from engine.games.core.run_estimate import runs_per_out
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
_SACRIFICE_FLIES = 0.007  # of plate appearances, in any of the games
_STEPS = 60  # between the fewest errors and the most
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
    errors: tuple[float, float]
    runs_per_out: float


class _DriftChart(Chart):
    """What each game adds to a season's rates in play, by the game's name."""

    games: dict[str, Rates]


class _RealSeasonCharts(ChartModel):
    """All of real_seasons.toml."""

    records: _RecordsChart
    drift: _DriftChart


@cache
def _charts() -> _RealSeasonCharts:
    return load_charts(_RealSeasonCharts, "real_seasons")


class _Averages(NamedTuple):
    """The rates of a league's batters, pitchers included, and of its pitchers alone at bat."""

    everyone: Rates
    pitchers: Rates
    swings: float = 1  # for each batter faced; sacrifice bunts are not swings


class RunEnvironment:
    """The rates of a league as a whole, and of each of its players against average opponents."""

    def __init__(self, totals: RealTotals = NO_REAL_TOTALS, game: str = "") -> None:
        """With the name of a `game`, the rates are those that its cards need to play so."""
        season = totals.environment
        self.season = season if season and _is_usable(season) else None
        self._averages = _averages(self.season)
        self._baselines = {
            key: _averages(each) for key, each in totals.baselines if _is_usable(each)
        }
        self.rates = self._averages.everyone
        if self.season and (drift := _charts().drift.games.get(game)):
            self.rates = Rates(*map(truediv, _with_real_average(self.rates, self.season), drift))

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
        chart = _charts().records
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

    @cached_property
    def errors(self) -> float:
        """The errors on a ball in play, as a multiple of what the charts are fitted to."""
        if not self.season or self.season.errors_per_putout is None:
            return 1
        per_putout = self.season.errors_per_putout / league_chart().errors_per_putout
        real = per_putout * _outs_in_play(league_rates()) / _outs_in_play(self.rates)
        if self.season.runs_per_out is None:
            return real
        low, high = _charts().records.errors
        choices = [real * (low + (high - low) * step / _STEPS) for step in range(_STEPS + 1)]
        return choices[min(bisect(choices, self.season.runs_per_out, key=self._runs), _STEPS)]

    def _runs(self, errors: float) -> float:
        """Return the runs for each out that the season's cards would give with these errors."""
        assert self.season
        usual = league_chart()
        tries, safe = usual.steal_tries, usual.steals_safe
        fitted = runs_per_out(usual.rates, 1, tries * safe, tries * (1 - safe), 0)
        tries, safe = tries * self.steal_tries, safe + self.steal_edge
        rates = _with_real_average(self._averages.everyone, self.season)
        runs = runs_per_out(
            rates, errors, tries * safe, tries * (1 - safe), self.season.batting.bunts or 0
        )
        return _charts().records.runs_per_out * runs / fitted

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
        lowest, highest = _charts().records.steals_safe
        safe = stolen / (stolen + self.season.batting.caught)
        return min(max(safe, lowest), highest) - league_chart().steals_safe


def _is_usable(totals: LeagueTotals) -> bool:
    """Return whether there are enough at-bats, with their hits, to tell how it played."""
    line = totals.batting
    return bool(line.h) and min(line.ab, line.swings) >= _charts().records.full_sample


def _averages(totals: LeagueTotals | None) -> _Averages:
    usual = _Averages(league_rates(), batting_rates(_ANY_PITCHER))
    if not totals:
        return usual
    # Where hit batters are not on record, they are not among the plate appearances either.
    rates = _batting_record(totals.batting, usual.everyone._replace(hit_by_pitch=0))
    everyone = Rates(*(max(rate, _RAREST) for rate in rates))
    pitchers = _in_proportion(usual.pitchers, usual.everyone, everyone)
    swings = totals.batting.swings / (totals.batters_faced or totals.batting.pa)
    return _Averages(everyone, _batting_record(totals.pitchers_batting, pitchers), swings)


def _with_real_average(rates: Rates, season: LeagueTotals) -> Rates:
    """Return rates with the hits that give the season's average by today's scoring.

    A sacrifice fly is not an at-bat now, and in many years it was, or was counted with the bunts.
    """
    at_bats = 1 - rates.walk - rates.hit_by_pitch - _SACRIFICE_FLIES
    factor = at_bats * season.batting.swings / season.batting.ab
    return rates._replace(single=max(rates.single + rates.hit * (factor - 1), _RAREST))


def _rate(count: int | None, chances: float, usual: float) -> float:
    """Return a count as a rate, with a small sample made up to a full one at the `usual` rate."""
    if count is None:
        return usual
    missing = max(_charts().records.full_sample - chances, 0)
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
