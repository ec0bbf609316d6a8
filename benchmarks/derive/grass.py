"""The dice charts of When The Grass Was Real, from league averages.

An at-bat is a Markov chain on four counts, which is solved exactly. Each column of PITCH?, BB?,
K? and FLY? is then fitted to the rates of the generated batters and pitchers who meet in it.
The shapes of the other charts are our estimates.
"""

import json
import tomllib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate, product
from statistics import NormalDist, fmean
from typing import NamedTuple

from config.data import shipped
from engine.games.field.profiles import Profile
from engine.games.field.rates import Rates, batting_rates, league_rates, pitching_rates
from engine.games.grass import charts
from engine.games.grass.cards import AT_BAT, ON_THE_MOUND, rate, score
from engine.games.grass.columns import ROLLS, USUAL_ROLLS
from engine.games.grass.park import REACH, Conditions
from engine.league.teams import Ballpark
from tests.engine.games.harness import mean_rates, reference_batters, reference_pitchers

Shares = dict[str, float]
Players = Sequence[tuple[Profile, float]]
CELLS = len(USUAL_ROLLS)
CHOSEN = shipped("games", "grass", "chosen.toml")

# The leading grade decides a rating, and the rest split the players who share that grade.
SCORES = {
    "batting": {"hitting": 10, "walks": -3, "strikeouts": 1},
    "discipline": {"walks": 10, "hitting": 6},
    "coverage": {"strikeouts": -10, "hitting": 3},
    "slugging": {"power": 10, "hitting": 1},
    "bunting": {"bunting": 10, "strikeouts": -1},
    "speed": {"speed": 10, "walks": 1},
    "fielding": {"defense": 10, "arm": 1},
    "arm": {"arm": 10, "defense": 1},
    "presence": {"clutch": 10},
    "conditioning": {"durability": 10, "speed": 1},
    "pitching": {"grade": 10, "walks": 3, "strikeouts": -1},
    "command": {"walks": -10, "grade": 7},
    "movement": {"strikeouts": 10, "grade": 7},
    "home_runs": {"hr_control": 10, "grade": 1},
    "durability": {"stamina": 10, "durability": 1},
}

# What the chain leaves out, measured in play: fatigue, bunts, steals and intentional walks.
IN_PLAY = Rates(
    walk=1, hit_by_pitch=1, strikeout=0.977, single=1.005, double=1.012, triple=1, home_run=1.025
)

# Estimates. Places are a right-handed batter's, who pulls his grounders and his deep flies.
KEY_PITCHES = {"HBP?": 4 / CELLS, "BB?": 29 / CELLS, "K?": 62 / CELLS, "WP/PB?": 6 / CELLS}
HIT_BY_PITCH = 0.41  # of rolls on HBP?
FIXED = KEY_PITCHES | {"FOUL?": 8 / CELLS, "SOFT? [2]": 2 / CELLS}
LONG_FLIES = 12, 13, 14, 15, 16  # cells, by column
SHARP = {"HARD?": 0.36, "LINE?": 0.34, "FLARE?": 0.30}
WEAK = {"POP": 0.13, "SOFT?": 0.19, "GB": 0.41, "FB": 0.27}
PLACES = {
    "SOFT?": {"5": 0.3, "6": 0.2, "1": 0.2, "4": 0.15, "3": 0.15},
    "GB": {"6": 0.34, "5": 0.26, "4": 0.25, "3": 0.1, "1": 0.05},
    "HARD?": {"5/7": 0.25, "6/7": 0.2, "6/8": 0.15, "4/8": 0.15, "4/9": 0.13, "3/9": 0.12},
    "LINE?": {"5/7": 0.2, "6/7": 0.2, "6/8": 0.18, "4/8": 0.15, "4/9": 0.15, "3/9": 0.12},
    "FLARE?": {"7": 0.27, "8": 0.35, "9": 0.38},
    "FB": {"7": 0.24, "8": 0.38, "9": 0.38},
    "DRIVE?": {"7/LF": 0.3, "7/LCF": 0.15, "8/CF": 0.2, "8/RCF": 0.15, "9/RF": 0.2},
    "FLY?": {"7/LF": 0.34, "8/LCF": 0.24, "8/CF": 0.2, "9/RCF": 0.12, "9/RF": 0.1},
}
MIRROR = str.maketrans("3456" + "79" + "LR", "5634" + "97" + "RL")
FEET, SPREAD = range(280, 471, 5), 32

GLOVE_HITS, GLOVE_ERRORS = (0.92, 1, 1.08, 1.22), (0.5, 1, 1.6, 3)  # from SLICK to NONE
DRAWN_IN = 1.35  # times the hits
SOFT = {"E": 0.028, "BOBBLE?": 0.037, "CLOSE?": 0.14, "SINGLE": 0.07}
CATCHER = {"E2 ADV 2": 0.02, "E2 ADV 1": 0.02, "CLOSE?": 0.12, "FOUL": 0.45}
HARD = {"E + RISK": 0.028, "BOBBLE?": 0.047, "CLOSE?": 0.047, "SINGLE+": 0.48}
FLARE = {"E": 0.009, "1B + E": 0.009, "SINGLE": 0.36, "1B + RISK": 0.12, "DOUBLE": 0.056}
MUFFS = {"E": 0.009, "2B + E": 0.009}
CLOSE_SAFE, CLOSE_ERROR = (0.25, 0.37, 0.49, 0.61, 0.73), 0.05
FOUL_OUTS = 0.25, 0.35, 0.45
RISK_SAFE = 0.52, 0.66, 0.77, 0.86, 0.94
STEAL_SAFE = 0.64, 0.71, 0.78, 0.84, 0.9
GETS_AWAY = 0.2, 0.28, 0.37, 0.48, 0.6
GOES = {"second": (0.37, 0.13, 0.04), "third": (0.06, 0.02, 0.005)}
PICKOFFS = 0.009, 0.005, 0.005
ERRORS = {"E", "BOBBLE?", "E2 ADV 2", "E2 ADV 1", "E + RISK", "1B + E", "2B + E"}


def _rest(shares: Shares, name: str) -> Shares:
    return shares | {name: 1 - sum(shares.values())}


def _scaled(shares: Shares, by: float) -> Shares:
    return {name: share * by for name, share in shares.items()}


def _rounded(shares: Shares) -> Shares:
    """To whole cells. Rounding the running total keeps every run of results close."""
    ends = [round(total * CELLS) for total in accumulate(shares.values())]
    return {
        name: (end - start) / CELLS
        for name, start, end in zip(shares, [0, *ends], ends, strict=False)
    }


def _by_glove(shares: Shares, out: str, hits: float = 1) -> list[Shares]:
    def factor(name: str, glove: int) -> float:
        return (
            GLOVE_ERRORS[glove]
            if name in ERRORS
            else 1
            if name == "FOUL"
            else GLOVE_HITS[glove] * hits
        )

    return [
        _rest({name: share * factor(name, glove) for name, share in shares.items()}, out)
        for glove in range(len(charts.GLOVES))
    ]


def _solve(rising: Callable[[float], float], target: float, low: float, high: float) -> float:
    for _ in range(20):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < target else (low, middle)
    return middle


# Ratings


def _cut_offs(players: Players, weights: Mapping[str, int]) -> tuple[int, int]:
    """The scores that come nearest to putting a quarter of playing time at each end."""
    time = Counter()
    for profile, share in players:
        time[score(profile, weights)] += share

    def cut(scores: list[int]) -> int:
        totals = dict(zip(scores, accumulate(time[each] for each in scores), strict=True))
        return min(scores, key=lambda each: abs(totals[each] - time.total() / 4))

    return cut(sorted(time)), cut(sorted(time, reverse=True))


def _ratings() -> str:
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


def _matchups(ratings: charts.Ratings) -> list[Matchup]:
    def kinds(players: Players, names: Iterable[str], rates_of: Callable[[Profile], Rates]):
        groups, total = defaultdict(list), sum(share for _, share in players)
        for profile, share in players:
            card = rate(profile, ratings)
            groups[tuple(getattr(card, name) for name in names)].append((profile, share))
        return [
            (levels, sum(share for _, share in men) / total, mean_rates(rates_of, men))
            for levels, men in groups.items()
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


# The at-bat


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
            shares |= _scaled(SHARP, sharp)
            return shares | _scaled(WEAK, 1 - sum(shares.values()))

        rolls = self._mean(self._rolls, pitch=number)
        singles = self._mean(lambda m: m.wanted.single, pitch=number) / rolls
        doubles = self._mean(lambda m: m.wanted.double, pitch=number) / rolls
        sharp = drives = 0.1
        for _ in range(3):
            sharp = _solve(lambda x, y=drives: self._hits(column(x, y), 1), singles, 0, 0.4)
            drives = _solve(lambda y, x=sharp: self._hits(column(x, y), 2), doubles, 0, 0.2)
        return _rounded(column(sharp, drives))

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
            return _rounded(_scaled(heights, 1 / sum(heights.values())))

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
    wall, wind = charts.Bands(CHOSEN["wall"]["rows"]), CHOSEN["wind"]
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


# The file


def _placed(column: Shares) -> Shares:
    placed = {}
    for name, share in column.items():
        places = PLACES.get(name)
        placed |= (
            {f"{name} [{at}]": share * part for at, part in places.items()}
            if places
            else {name: share}
        )
    return placed


def _mirrored(column: Shares) -> Shares:
    parts = (label.partition("[") for label in column)
    labels = (code + bracket + place.translate(MIRROR) for code, bracket, place in parts)
    return dict(zip(labels, column.values(), strict=True))


def _ranges(column: Shares) -> dict[str, str]:
    ranges, start = {}, 0
    for label, share in _rounded(column).items():
        rolls = USUAL_ROLLS[start : start + round(share * CELLS)]
        ranges[label] = "-".join(map(str, dict.fromkeys(rolls[:1] + rolls[-1:])))
        start += len(rolls)
    return ranges


def _chart(name: str, headings: Sequence[str], extra: str = "", **grids: Iterable[Shares]) -> str:
    lines = [f"[{name}]  # {', '.join(headings)}", f'source = "derived"{extra}']
    for key, grid in grids.items():
        columns = [*map(_ranges, grid)]
        rows = {label: [column[label] for column in columns] for label in columns[0]}
        lines += (f'{key}."{label}" = {json.dumps(row)}' for label, row in rows.items() if any(row))
    return "\n".join(lines)


def _either(name: str, other: str, chances: Iterable[float]) -> list[Shares]:
    return [_rest({name: chance}, other) for chance in chances]


def _at_bat(fit: Fit) -> Iterable[str]:
    pitch = [*map(_placed, fit.pitch)]
    yield _chart("pitch", charts.FIVE, right=pitch, left=map(_mirrored, pitch))
    yield _chart("hbp", ["every column"], rows=_either("HBP", "BALL", [HIT_BY_PITCH]))
    yield _chart("hbp_unusual", ["HBP!"], rows=[{"HBP + INJURY?": 0.5, "HBP": 0.25, "BALL": 0.25}])
    yield _chart("bb", charts.FIVE, rows=_either("BB", "BALL", fit.bb))
    yield _chart("k", charts.FIVE, rows=_either("K", "STRIKE", fit.k))
    loose = [_rest({"WP": 0.85 * share, "PB": 0.15 * share}, "BLOCK") for share in GETS_AWAY]
    yield _chart("wp", charts.FIVE, rows=loose)


def _batted_balls(fit: Fit) -> Iterable[str]:
    pops = {"OUT [2]": 0.05, "OUT [3]": 0.22, "OUT [4]": 0.32, "OUT [5]": 0.16, "OUT [6]": 0.25}
    yield _chart("pop", charts.HANDS, rows=[pops, _mirrored(pops)])
    takers = {"FOUL OUT [2]": 0.3, "FOUL OUT [3]": 0.35, "FOUL OUT [5]": 0.23, "FOUL OUT [9]": 0.12}
    fouls = [_rest(_scaled(takers, outs), "FOUL") for outs in FOUL_OUTS]
    yield _chart("foul", charts.FOUL_GROUNDS, right=fouls, left=map(_mirrored, fouls))
    fielding = {
        "soft": _by_glove(SOFT, "SOFT GB"),
        "soft_in": _by_glove(SOFT, "SOFT GB", 1 / DRAWN_IN),  # a slow roller is easier from there
        "soft_catcher": _by_glove(CATCHER, "SOFT GB"),
        "ground_in": _by_glove({"SINGLE": 0.2}, "GB"),
        "hard": _by_glove(HARD, "HARD GB"),
        "hard_in": _by_glove(HARD | {"CLOSE?": 0.01, "BOBBLE?": 0.02}, "HARD GB", DRAWN_IN),
        "line": _by_glove({"SINGLE+": fit.liner}, "OUT"),
        "flare": _by_glove(FLARE, "SHORT FB"),
        "drive": _by_glove(MUFFS | fit.drive, "DEEP FB"),
    }
    for name, grid in fielding.items():
        yield _chart(name, charts.GLOVES, rows=grid)
    yield _chart(
        "fly", charts.FIVE, "\ndeep_from = 350  # feet, for a catch to be a DEEP FB", rows=fit.fly
    )
    close = [_rest({"E": CLOSE_ERROR, "SAFE": safe - CLOSE_ERROR}, "OUT") for safe in CLOSE_SAFE]
    yield _chart("close", charts.FIVE, rows=close)


def _strategy() -> Iterable[str]:
    safe_ways, out_ways = (
        {"SAFE": 0.72, "SAFE + 1": 0.2, "ERROR?": 0.08},
        {"OUT": 0.6, "OUT + 1": 0.4},
    )
    risks = [_scaled(safe_ways, safe) | _scaled(out_ways, 1 - safe) for safe in RISK_SAFE]
    yield _chart("risk", charts.FIVE, rows=risks)
    for base, easier in (("second", 0), ("third", 0.04)):
        attempts = [
            _rest({"BALK": 1 / CELLS, "PICKOFF": picked, "GOES": goes}, "HOLDS")
            for picked, goes in zip(PICKOFFS, GOES[base], strict=True)
        ]
        yield _chart(f"attempt_{base}", charts.SPEEDS, rows=attempts)
        steals = [
            _rest(_scaled({"SB": 0.9, "SB + E2?": 0.1}, safe + easier), "CS") for safe in STEAL_SAFE
        ]
        yield _chart(f"steal_{base}", charts.FIVE, rows=steals)
    laid_down = {
        "CLOSE? [5]": 0.2,
        "SOFT? [5]": 0.2,
        "SOFT? [1]": 0.3,
        "SOFT? [3]": 0.2,
        "SOFT? [2]": 0.1,
    }
    botched = {"LEAD OUT [1]": 0.18, "POP OUT [2]": 0.12, "FOUL": 0.7}
    bunts = [
        _rest(_scaled(laid_down, good) | _scaled(botched, 0.85 - good), "BALL")
        for good in (0.65, 0.53, 0.4)
    ]
    yield _chart("bunt", charts.BUNTERS, rows=bunts)


def _wear() -> Iterable[str]:
    costs = {
        "PITCH?": 0.25,
        "BB?": 0.2,
        "K?": 0.25,
        "FLY?": 0.1,
        "BB? + WP/PB?": 0.1,
        "PITCH? + FLY?": 0.1,
    }
    fatigue = [
        _rest(_scaled(costs, tired) | {"INJURY?": hurt}, "NO EFFECT")
        for tired, hurt in ((0.6, 0), (0.8, 0.02), (0.85, 0.1))
    ]
    points = "\npoints = [10, 8, 3]  # when rested: STRONG, AVERAGE, FADE"
    yield _chart("fatigue", charts.FATIGUE_LEVELS, points, rows=fatigue)
    yield _chart(
        "injury", charts.CONDITIONING, rows=_either("INJURED", "UNHURT", (0.1, 0.25, 0.45))
    )
    days = [
        {"3": 0.5, "7": 0.35, "15": 0.15},
        {"3": 0.35, "7": 0.4, "15": 0.25},
        {"3": 0.2, "7": 0.4, "15": 0.4},
    ]
    yield _chart("injury_days", charts.CONDITIONING, rows=days)


def derive() -> dict[str, str]:
    header = """\
# Written by `python -m benchmarks.calibrate grass`.
# When The Grass Was Real, by Brien Martin and Ted Turocy, has no charts. These are ours.
# Each result has a range of three dice, read in order, for each column. 111 and 666 are "!".
# Brackets hold position numbers: the fielder, then the outfielder behind him or a location."""
    ratings = _ratings()
    fit = Fit(_matchups(charts.Ratings(**tomllib.loads(ratings)["ratings"])))
    parts = header, ratings, *_at_bat(fit), *_batted_balls(fit), *_strategy(), *_wear()
    return {"grass/fitted.toml": "\n\n".join(parts) + "\n"}
