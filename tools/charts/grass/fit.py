"""Fit the ratings' cut-offs, and the charts that decide an at-bat.

An at-bat is a Markov chain on four counts, which is solved exactly. Each column of PITCH?, BB?,
K? and FLY? is then fitted to the rates of the generated batters and pitchers who meet in it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from itertools import accumulate, product
from statistics import NormalDist, fmean
from typing import NamedTuple

from config.data import load_shipped_toml
from engine.games.core.profiles import PlayerProfile
from engine.games.core.rates import Rates, batting_rates, league_rates, pitching_rates
from engine.games.grass import charts
from engine.games.grass.cards import BATTING_WORDS, PITCHING_WORDS, graded_card, rating_score
from engine.games.grass.checks import KeyPitches, solve_count
from engine.games.grass.columns import ROLLS
from engine.games.grass.park import REACH, ParkConditions
from engine.model.teams import BallparkQuality
from engine.tables import NumberTable
from testing.rosters import mean_rates, reference_batters, reference_pitchers
from tools.charts.grass.estimates import (
    CATCHER,
    CLOSE_ERROR,
    CLOSE_SAFE,
    FEET,
    FIXED,
    FLARE,
    FOUL_OUTS,
    HARD,
    HIT_BY_PITCH,
    IN_PLAY,
    KEY_PITCHES,
    LONG_FLIES,
    MUFFS,
    PLACES,
    SCORES,
    SHARP,
    SOFT,
    SPREAD,
    WEAK,
)
from tools.charts.grass.shares import CELLS, Shares, rounded, scaled

Players = Sequence[tuple[PlayerProfile, float]]
CHOSEN = load_shipped_toml("games", "grass", "chosen.toml")


def _bisect(rising: Callable[[float], float], target: float, low: float, high: float) -> float:
    """Find by bisection where a rising function reaches `target`."""
    for _ in range(20):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < target else (low, middle)
    return middle


def _cut_offs(players: Players, weights: Mapping[str, int]) -> tuple[int, int]:
    """Return the scores that come nearest to putting a quarter of playing time at each end."""
    playing_time = Counter()
    for profile, share in players:
        playing_time[rating_score(profile, weights)] += share

    def cut(scores: list[int]) -> int:
        totals = dict(zip(scores, accumulate(playing_time[each] for each in scores), strict=True))
        return min(scores, key=lambda each: abs(totals[each] - playing_time.total() / 4))

    return cut(sorted(playing_time)), cut(sorted(playing_time, reverse=True))


def rating_chart() -> str:
    """Write the chart that turns grades into ratings, as TOML."""
    lines = [
        "# A rating is high or low by a score: these multiples of a player's grades, from 1 for F",
        "# to 7 for A+, and of his style. The cut-offs split playing time about 25/50/25.",
        '[ratings]\nsource = "derived"',
    ]
    batters, pitchers = reference_batters(), reference_pitchers()
    for name, weights in SCORES.items():
        low, high = _cut_offs(pitchers if name in PITCHING_WORDS else batters, weights)
        terms = ", ".join(f"{trait} = {weight}" for trait, weight in weights.items())
        lines.append(f"{name} = {{ score = {{ {terms} }}, low_to = {low}, high_from = {high} }}")
    return "\n".join(lines)


class ColumnMatchup(NamedTuple):
    """The plate appearances that use the same four columns, and the rates that they should have."""

    share: float
    pitch: int  # these four are columns
    bb: int
    k: int
    fly: int
    wanted: Rates


def all_matchups(ratings: charts.GrassRatingsChart) -> list[ColumnMatchup]:
    """Pair every kind of reference batter with every kind of pitcher."""

    def group_by_ratings(
        players: Players, names: Iterable[str], rates_of: Callable[[PlayerProfile], Rates]
    ) -> list[tuple[tuple[int, ...], float, Rates]]:
        """Group players by their ratings, each group with its share of time and its mean rates."""
        groups, total = defaultdict(list), sum(share for _, share in players)
        for profile, share in players:
            card = graded_card(profile, ratings)
            groups[tuple(getattr(card, name) for name in names)].append((profile, share))
        return [
            (levels, sum(share for _, share in players) / total, mean_rates(rates_of, players))
            for levels, players in groups.items()
        ]

    matrices = [CHOSEN["matrices"][name] for name in ("pitch", "bb", "k", "fly")]
    batters = group_by_ratings(reference_batters(), BATTING_WORDS, batting_rates)
    pitchers = group_by_ratings(reference_pitchers(), [*PITCHING_WORDS][:4], pitching_rates)
    by_columns = defaultdict(list)
    for (batter_levels, batter_share, batter_rates), (
        pitcher_levels,
        pitcher_share,
        pitcher_rates,
    ) in product(batters, pitchers):
        columns = tuple(
            matrix[row][column] - 1
            for matrix, row, column in zip(matrices, batter_levels, pitcher_levels, strict=True)
        )
        terms = zip(batter_rates, pitcher_rates, league_rates(), IN_PLAY, strict=True)
        rates = Rates(*(batter * pitcher / mean / drift for batter, pitcher, mean, drift in terms))
        by_columns[columns].append((rates, batter_share * pitcher_share))
    return [
        ColumnMatchup(sum(share for _, share in pairs), *columns, mean_rates(Rates._make, pairs))
        for columns, pairs in by_columns.items()
    ]


FOULS = FIXED["FOUL?"] * (1 - FOUL_OUTS[1]) + FIXED["SOFT? [2]"] * CATCHER["FOUL"]
_INSIDE, *_OTHER_KEY_PITCHES = KEY_PITCHES.values()
_solve_count = partial(
    solve_count, KeyPitches(_INSIDE * (1 - HIT_BY_PITCH), *_OTHER_KEY_PITCHES, FOULS)
)


class ChartFit:
    """The fitted columns of PITCH?, BB?, K?, FLY?, LINE? and DRIVE?.

    Each step fits one chart, given the others as they stand.
    """

    def __init__(self, matchups: list[ColumnMatchup]) -> None:
        self.matchups = matchups
        self.bb, self.k = [0.3] * 5, [0.5] * 5
        self.liner, self.drive = 0.72, {"DOUBLE": 0.42, "2B + RISK": 0.14, "TRIPLE": 0.055}
        for _ in range(3):
            self._fit_count()
        self.pitch = [self._pitch_column(number) for number in range(5)]
        self._fit_hits()
        self.fly = [self._fly_column(number) for number in range(5)]

    def _mean(self, value: Callable[[ColumnMatchup], float], **column: int) -> float:
        """Return the weighted mean of `value`, over the matchups that use the given columns."""
        matchups = [m for m in self.matchups if all(getattr(m, c) == n for c, n in column.items())]
        return fmean([value(m) for m in matchups], [m.share for m in matchups])

    def _rolls(self, matchup: ColumnMatchup) -> float:
        """Return the rolls on PITCH? that a plate appearance takes."""
        return _solve_count(self.bb[matchup.bb], self.k[matchup.k]).rolls

    def _fit_count(self) -> None:
        for n in range(5):
            self.bb[n] = _bisect(
                lambda bb, n=n: self._mean(lambda m: _solve_count(bb, self.k[m.k]).walk, bb=n),
                self._mean(lambda m: m.wanted.walk, bb=n), 0.02, 0.98,
            )  # fmt: skip
            self.k[n] = _bisect(
                lambda k, n=n: self._mean(lambda m: _solve_count(self.bb[m.bb], k).strikeout, k=n),
                self._mean(lambda m: m.wanted.strikeout, k=n), 0.02, 0.98,
            )  # fmt: skip

    def hits(self, column: Shares, bases: int) -> float:
        """Return the singles, doubles or triples from one roll in a column of PITCH?."""
        beats = CLOSE_SAFE[2] - CLOSE_ERROR
        yields = {
            1: {
                "SOFT?": SOFT["SINGLE"] + SOFT["CLOSE?"] * beats,
                "SOFT? [2]": CATCHER["CLOSE?"] * beats,
                "HARD?": HARD["SINGLE+"] + HARD["CLOSE?"] * beats,
                "LINE?": self.liner,
                "FLARE?": FLARE["SINGLE"] + FLARE["1B + RISK"] + FLARE["1B + E"],
            },
            2: {
                "FLARE?": FLARE["DOUBLE"],
                "DRIVE?": self.drive["DOUBLE"] + self.drive["2B + RISK"] + MUFFS["2B + E"],
            },
            3: {"DRIVE?": self.drive["TRIPLE"]},
        }
        return sum(column[name] * share for name, share in yields[bases].items())

    def _pitch_column(self, number: int) -> Shares:
        def column(sharp: float, drives: float) -> Shares:
            shares = FIXED | {"FLY?": LONG_FLIES[number] / CELLS, "DRIVE?": drives}
            shares |= scaled(SHARP, sharp)
            return shares | scaled(WEAK, 1 - sum(shares.values()))

        rolls = self._mean(self._rolls, pitch=number)
        singles = self._mean(lambda m: m.wanted.single, pitch=number) / rolls
        doubles = self._mean(lambda m: m.wanted.double, pitch=number) / rolls
        sharp = drives = 0.1
        for _ in range(3):
            sharp = _bisect(lambda x, y=drives: self.hits(column(x, y), 1), singles, 0, 0.4)
            drives = _bisect(lambda y, x=sharp: self.hits(column(x, y), 2), doubles, 0, 0.2)
        return rounded(column(sharp, drives))

    def _fit_hits(self) -> None:
        """Adjust LINE? and DRIVE? to make up for rounding PITCH? to whole cells."""

        def shortfall(bases: int, name: str, chart: str) -> float:
            def missing(m: ColumnMatchup) -> float:
                made = self._rolls(m) * self.hits(self.pitch[m.pitch], bases)
                return getattr(m.wanted, name) - made

            chart_rolls = self._mean(lambda m: self._rolls(m) * self.pitch[m.pitch][chart])
            return self._mean(missing) / chart_rolls

        self.liner += shortfall(1, "single", "LINE?")
        self.drive["DOUBLE"] += shortfall(2, "double", "DRIVE?")
        self.drive["TRIPLE"] += shortfall(3, "triple", "DRIVE?")

    def _fly_column(self, number: int) -> Shares:
        def column(mean: float) -> Shares:
            curve = NormalDist(mean, SPREAD)
            heights = {str(feet): curve.pdf(feet) for feet in FEET}
            return rounded(scaled(heights, 1 / sum(heights.values())))

        def weight(m: ColumnMatchup) -> float:
            return self._rolls(m) * self.pitch[m.pitch]["FLY?"]

        home_runs = self._mean(lambda m: m.wanted.home_run, fly=number)
        wanted = home_runs / self._mean(weight, fly=number)
        return column(
            _bisect(lambda mean: home_run_chance(column(mean)), wanted, FEET[0], FEET[-1])
        )


def home_run_chance(column: Shares) -> float:
    """Return the chance of a home run from one roll in a column of FLY?."""
    return sum(share * _home_run_chances()[int(feet)] for feet, share in column.items())


@cache
def _home_run_chances() -> dict[int, float]:
    """Return the chance of a home run by feet, in the neutral park, over every wind."""
    park = charts.GrassPark(**CHOSEN["parks"]["rows"][BallparkQuality.NEUTRAL - 1])
    wall, wind = NumberTable(CHOSEN["wall"]["rows"]), CHOSEN["wind"]
    days = [ParkConditions(park, *day) for day in product(wind["directions"], wind["speeds"])]

    def clears(feet: int, day: ParkConditions, place: str) -> float:
        location = charts.LOCATIONS.index(place[2:])
        over = day.distance(feet, location) - park.fences[location]
        if 0 <= over < REACH:
            return fmean(roll > wall[park.heights[location]][charts.AVERAGE] for roll in ROLLS)
        return over >= 0

    places = PLACES["FLY?"].items()
    return {
        feet: fmean(
            sum(share * clears(feet, day, place) for place, share in places) for day in days
        )
        for feet in FEET
    }
