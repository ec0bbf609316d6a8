"""The ratings' cut-offs, and the charts that decide an at-bat.

An at-bat is a Markov chain on four counts, which is solved exactly. Each column of PITCH?, BB?,
K? and FLY? is then fitted to the rates of the generated batters and pitchers who meet in it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate, product
from statistics import NormalDist, fmean
from typing import NamedTuple

from config.data import shipped
from engine.games.core.profiles import Profile
from engine.games.core.rates import Rates, batting_rates, league_rates, pitching_rates
from engine.games.grass import charts
from engine.games.grass.cards import AT_BAT, ON_THE_MOUND, rate, score
from engine.games.grass.columns import ROLLS
from engine.games.grass.park import REACH, Conditions
from engine.model.teams import Ballpark
from engine.tables import Bands
from testing.game_checks import mean_rates, reference_batters, reference_pitchers
from tools.charts.grass_fit.estimates import (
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
from tools.charts.grass_fit.shares import CELLS, Shares, rounded, scaled

Players = Sequence[tuple[Profile, float]]
CHOSEN = shipped("games", "grass", "chosen.toml")


def _solve(rising: Callable[[float], float], target: float, low: float, high: float) -> float:
    for _ in range(20):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < target else (low, middle)
    return middle


def _cut_offs(players: Players, weights: Mapping[str, int]) -> tuple[int, int]:
    """The scores that come nearest to putting a quarter of playing time at each end."""
    time = Counter()
    for profile, share in players:
        time[score(profile, weights)] += share

    def cut(scores: list[int]) -> int:
        totals = dict(zip(scores, accumulate(time[each] for each in scores), strict=True))
        return min(scores, key=lambda each: abs(totals[each] - time.total() / 4))

    return cut(sorted(time)), cut(sorted(time, reverse=True))


def rating_chart() -> str:
    lines = [
        "# A rating is high or low by a score: these multiples of a player's grades, from 1 for F",
        "# to 7 for A+, and of his style. The cut-offs split playing time about 25/50/25.",
        '[ratings]\nsource = "derived"',
    ]
    batters, pitchers = reference_batters(), reference_pitchers()
    for name, weights in SCORES.items():
        low, high = _cut_offs(pitchers if name in ON_THE_MOUND else batters, weights)
        terms = ", ".join(f"{trait} = {weight}" for trait, weight in weights.items())
        lines.append(f"{name} = {{ score = {{ {terms} }}, low_to = {low}, high_from = {high} }}")
    return "\n".join(lines)


class Matchup(NamedTuple):
    share: float
    pitch: int  # these four are columns
    bb: int
    k: int
    fly: int
    wanted: Rates


def all_matchups(ratings: charts.Ratings) -> list[Matchup]:
    def kinds(players: Players, names: Iterable[str], rates_of: Callable[[Profile], Rates]):
        groups, total = defaultdict(list), sum(share for _, share in players)
        for profile, share in players:
            card = rate(profile, ratings)
            groups[tuple(getattr(card, name) for name in names)].append((profile, share))
        return [
            (levels, sum(share for _, share in players) / total, mean_rates(rates_of, players))
            for levels, players in groups.items()
        ]

    matrices = [CHOSEN["matrices"][name] for name in ("pitch", "bb", "k", "fly")]
    batters = kinds(reference_batters(), AT_BAT, batting_rates)
    pitchers = kinds(reference_pitchers(), [*ON_THE_MOUND][:4], pitching_rates)
    met = defaultdict(list)
    for (bat, bat_share, hits), (arm, arm_share, allows) in product(batters, pitchers):
        columns = tuple(m[b][p] - 1 for m, b, p in zip(matrices, bat, arm, strict=True))
        terms = zip(hits, allows, league_rates(), IN_PLAY, strict=True)
        met[columns].append(
            (Rates(*(b * p / mean / drift for b, p, mean, drift in terms)), bat_share * arm_share)
        )
    return [
        Matchup(sum(share for _, share in pairs), *columns, mean_rates(Rates._make, pairs))
        for columns, pairs in met.items()
    ]


class Ends(NamedTuple):
    """Shares of plate appearances, and the rolls on PITCH? that one takes."""

    walk: float
    strikeout: float
    rolls: float


def _chain(bb: float, k: float) -> Ends:
    """With these chances of an outright walk on BB?, and of an outright strikeout on K?."""
    inside, walks, fans, errant = KEY_PITCHES.values()
    wide = inside * (1 - HIT_BY_PITCH)
    fouls = FIXED["FOUL?"] * (1 - FOUL_OUTS[1]) + FIXED["SOFT? [2]"] * CATCHER["FOUL"]
    to_ball, to_strike = wide + walks * (1 - bb), fans * (1 - k) + fouls
    # The rolls made on each count. With a strike, a foul leaves the count as it is.
    ahead, behind = to_ball + errant, to_strike / (1 - fouls)
    full = (ahead * to_strike + behind * to_ball) / (1 - fouls)
    return Ends(
        walks * bb * (1 + behind) + (wide + walks) * (ahead + full) + errant * ahead,
        fans * k * (1 + ahead) + (fans + errant) * (behind + full),
        1 + ahead + behind + full,
    )


class Fit:
    """Each step fits one chart, given the others as they stand."""

    def __init__(self, matchups: list[Matchup]) -> None:
        self.matchups = matchups
        self.bb, self.k = [0.3] * 5, [0.5] * 5
        self.liner, self.drive = 0.72, {"DOUBLE": 0.42, "2B + RISK": 0.14, "TRIPLE": 0.055}
        for _ in range(3):
            self._fit_count()
        self.pitch = [self._pitch_column(number) for number in range(5)]
        self._fit_hits()
        self.fly = [self._fly_column(number) for number in range(5)]

    def _mean(self, value: Callable[[Matchup], float], **column: int) -> float:
        met = [m for m in self.matchups if all(getattr(m, c) == n for c, n in column.items())]
        return fmean([value(m) for m in met], [m.share for m in met])

    def _rolls(self, met: Matchup) -> float:
        return _chain(self.bb[met.bb], self.k[met.k]).rolls

    def _fit_count(self) -> None:
        for n in range(5):
            self.bb[n] = _solve(
                lambda bb, n=n: self._mean(lambda m: _chain(bb, self.k[m.k]).walk, bb=n),
                self._mean(lambda m: m.wanted.walk, bb=n), 0.02, 0.98,
            )  # fmt: skip
            self.k[n] = _solve(
                lambda k, n=n: self._mean(lambda m: _chain(self.bb[m.bb], k).strikeout, k=n),
                self._mean(lambda m: m.wanted.strikeout, k=n), 0.02, 0.98,
            )  # fmt: skip

    def _hits(self, column: Shares, bases: int) -> float:
        """The singles, doubles or triples from one roll in a column of PITCH?."""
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
            sharp = _solve(lambda x, y=drives: self._hits(column(x, y), 1), singles, 0, 0.4)
            drives = _solve(lambda y, x=sharp: self._hits(column(x, y), 2), doubles, 0, 0.2)
        return rounded(column(sharp, drives))

    def _fit_hits(self) -> None:
        """LINE? and DRIVE? make up for rounding PITCH? to whole cells."""

        def short(bases: int, name: str, chart: str) -> float:
            def lack(m: Matchup) -> float:
                made = self._rolls(m) * self._hits(self.pitch[m.pitch], bases)
                return getattr(m.wanted, name) - made

            return self._mean(lack) / self._mean(
                lambda m: self._rolls(m) * self.pitch[m.pitch][chart]
            )

        self.liner += short(1, "single", "LINE?")
        self.drive["DOUBLE"] += short(2, "double", "DRIVE?")
        self.drive["TRIPLE"] += short(3, "triple", "DRIVE?")

    def _fly_column(self, number: int) -> Shares:
        def column(mean: float) -> Shares:
            curve = NormalDist(mean, SPREAD)
            heights = {str(feet): curve.pdf(feet) for feet in FEET}
            return rounded(scaled(heights, 1 / sum(heights.values())))

        def weight(m: Matchup) -> float:
            return self._rolls(m) * self.pitch[m.pitch]["FLY?"]

        def clears(mean: float) -> float:
            return sum(share * gone[int(feet)] for feet, share in column(mean).items())

        gone = _home_run_chances()
        wanted = self._mean(lambda m: m.wanted.home_run, fly=number) / self._mean(
            weight, fly=number
        )
        return column(_solve(clears, wanted, FEET[0], FEET[-1]))


def _home_run_chances() -> dict[int, float]:
    """By feet, in the neutral park, over every wind and location."""
    park = charts.Park(**CHOSEN["parks"]["rows"][Ballpark.NEUTRAL - 1])
    wall, wind = Bands(CHOSEN["wall"]["rows"]), CHOSEN["wind"]
    days = [Conditions(park, *day) for day in product(wind["directions"], wind["speeds"])]

    def clears(feet: int, day: Conditions, place: str) -> float:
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
