"""How a league's games play, and each player's rates in it, from his record or from his grades.

A league that was founded from a real season plays like that season. Any other plays like the
major leagues of `rates.league_rates`, to which every game's charts are fitted.
"""

from bisect import bisect
from dataclasses import replace
from functools import cached_property
from math import sqrt
from typing import NamedTuple

from engine.games.core.profiles import PlayerProfile
from engine.games.core.rates import (
    Rates,
    batting_rates,
    league_chart,
    league_rates,
    pitching_rates,
)
from engine.games.core.real_charts import real_charts
from engine.games.core.real_rates import (
    MOST_DECIDED,
    RAREST,
    LeagueAverages,
    in_proportion,
    is_usable,
    moved,
    real_batting_rates,
    real_pitching_rates,
)
from engine.games.core.run_estimate import runs_per_out
from engine.model.real_stats import NO_REAL_TOTALS, LeagueTotals, RealStats, RealTotals

_SACRIFICE_FLIES = 0.007  # of plate appearances, in any of the games
_STEPS = 80  # between the fewest errors and the most


class Tendencies(NamedTuple):
    """Whether a player has fewer, the usual number or more of each than others: -1, 0 or 1."""

    hit: int  # in the park
    walk: int
    strikeout: int
    home_run: int


class RunEnvironment:
    """The rates of a league as a whole, and of each of its players against average opponents."""

    def __init__(self, totals: RealTotals = NO_REAL_TOTALS, game: str = "") -> None:
        """With the name of a `game`, the rates are those that its cards need to play so."""
        season = totals.environment
        self.season = season if season and is_usable(season) else None
        self._averages = LeagueAverages.of(self.season)
        self._baselines = {
            key: LeagueAverages.of(each) for key, each in totals.baselines if is_usable(each)
        }
        self.rates = self._averages.everyone
        self._drift = real_charts().drift.games.get(game)
        if self.season and self._drift:
            rates = _with_real_average(self.rates, self.season)
            self.rates = self._drift.removed_from(rates, self.season.batting.bunts or 0)

    def scale(self, rates: Rates) -> Rates:
        """Return rates that suit `league_rates`, in proportion to this league's."""
        return in_proportion(rates, league_rates(), self.rates) if self.season else rates

    def batting(self, profile: PlayerProfile) -> Rates:
        """Return a player's rates at bat, against an average pitcher."""
        real = profile.real
        if not (real and real.batting and real.batting.h is not None):
            return self._averages.pitchers if profile.pitches else self._graded_batting(profile)
        league = self._baselines.get(real.league, self._averages)
        rates = real_batting_rates(
            real.batting, league.pitchers if profile.pitches else league.everyone
        )
        # His whole year is the measure, so that a league with a DH still outhits one without.
        year = self._baselines.get(real.league.partition(" ")[0], self._averages)
        rates = moved(rates, year.everyone, self.rates)
        imported = _as_imported(profile, real)
        return moved(rates, self._graded_batting(imported), self._graded_batting(profile))

    def pitching(self, profile: PlayerProfile) -> Rates:
        """Return the rates that a pitcher allows to an average batter."""
        real, graded = profile.real, self.scale(pitching_rates(profile))
        if not (real and real.pitching and real.pitching.h is not None):
            return graded
        league = self._baselines.get(real.league, self._averages)
        rates = moved(real_pitching_rates(real.pitching, league), league.everyone, self.rates)
        return moved(rates, self.scale(pitching_rates(_as_imported(profile, real))), graded)

    def _graded_batting(self, profile: PlayerProfile) -> Rates:
        return self.scale(batting_rates(profile))

    def tendencies(self, profile: PlayerProfile) -> Tendencies:
        """Return how a hitter's batting, or a pitcher's pitching, differs from the league's."""
        chart = real_charts().records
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
        if self.season.runs_per_game is None or not self._drift:
            return real
        low, high = real_charts().records.errors
        choices = [real * (low + (high - low) * step / _STEPS) for step in range(_STEPS + 1)]
        return choices[min(bisect(choices, self.season.runs_per_game, key=self._runs), _STEPS)]

    def _runs(self, errors: float) -> float:
        """Return the runs a game that the season's cards would give with these errors."""
        assert self.season
        assert self._drift
        usual, drift = league_chart(), self._drift
        tries, safe = usual.steal_tries * drift.steal_weight, usual.steals_safe
        fitted = runs_per_out(usual.rates, drift.error_weight, tries, safe, 0)
        runs = runs_per_out(
            _with_real_average(self._averages.everyone, self.season),
            drift.error_weight * errors**drift.error_exponent,
            tries * self.steal_tries,
            safe + self.steal_edge,
            self.season.batting.bunts or 0,
        )
        return drift.runs_per_game * runs / fitted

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
        lowest, highest = real_charts().records.steals_safe
        safe = stolen / (stolen + self.season.batting.caught)
        return min(max(safe, lowest), highest) - league_chart().steals_safe


def _with_real_average(rates: Rates, season: LeagueTotals) -> Rates:
    """Return rates with the hits that give the season's average by today's scoring.

    A sacrifice fly is not an at-bat now, and in many years it was, or was counted with the bunts.
    """
    at_bats = 1 - rates.walk - rates.hit_by_pitch - _SACRIFICE_FLIES
    factor = at_bats * season.batting.swings / season.batting.ab
    return rates._replace(single=max(rates.single + rates.hit * (factor - 1), RAREST))


def _as_imported(profile: PlayerProfile, real: RealStats) -> PlayerProfile:
    return replace(profile, **real.grades._asdict())


def _outs_in_play(rates: Rates) -> float:
    """Return the share of batters' outs that are not strikeouts."""
    in_play = max(rates.out_in_play, 1 - MOST_DECIDED)
    return in_play / (in_play + rates.strikeout)
