"""The dice charts of When The Grass Was Real, written out from tools/charts/grass_fit."""

import json
import tomllib
from collections.abc import Iterable, Sequence

from engine.games.grass import charts
from engine.games.grass.columns import USUAL_ROLLS
from tools.charts.grass_fit.estimates import (
    CATCHER,
    CLOSE_ERROR,
    CLOSE_SAFE,
    DRAWN_IN,
    ERRORS,
    FLARE,
    FOUL_OUTS,
    GETS_AWAY,
    GLOVE_ERRORS,
    GLOVE_HITS,
    GOES,
    HARD,
    HIT_BY_PITCH,
    MIRROR,
    MUFFS,
    PICKOFFS,
    PLACES,
    RISK_SAFE,
    SOFT,
    STEAL_SAFE,
)
from tools.charts.grass_fit.fit import Fit, all_matchups, rating_chart
from tools.charts.grass_fit.shares import CELLS, Shares, rounded, scaled, with_rest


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
        with_rest({name: share * factor(name, glove) for name, share in shares.items()}, out)
        for glove in range(len(charts.GLOVES))
    ]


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
    for label, share in rounded(column).items():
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
    return [with_rest({name: chance}, other) for chance in chances]


def _at_bat(fit: Fit) -> Iterable[str]:
    pitch = [*map(_placed, fit.pitch)]
    yield _chart("pitch", charts.FIVE, right=pitch, left=map(_mirrored, pitch))
    yield _chart("hbp", ["every column"], rows=_either("HBP", "BALL", [HIT_BY_PITCH]))
    yield _chart("hbp_unusual", ["HBP!"], rows=[{"HBP + INJURY?": 0.5, "HBP": 0.25, "BALL": 0.25}])
    yield _chart("bb", charts.FIVE, rows=_either("BB", "BALL", fit.bb))
    yield _chart("k", charts.FIVE, rows=_either("K", "STRIKE", fit.k))
    loose = [with_rest({"WP": 0.85 * share, "PB": 0.15 * share}, "BLOCK") for share in GETS_AWAY]
    yield _chart("wp", charts.FIVE, rows=loose)


def _batted_balls(fit: Fit) -> Iterable[str]:
    pops = {"OUT [2]": 0.05, "OUT [3]": 0.22, "OUT [4]": 0.32, "OUT [5]": 0.16, "OUT [6]": 0.25}
    yield _chart("pop", charts.HANDS, rows=[pops, _mirrored(pops)])
    takers = {"FOUL OUT [2]": 0.3, "FOUL OUT [3]": 0.35, "FOUL OUT [5]": 0.23, "FOUL OUT [9]": 0.12}
    fouls = [with_rest(scaled(takers, outs), "FOUL") for outs in FOUL_OUTS]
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
    close = [
        with_rest({"E": CLOSE_ERROR, "SAFE": safe - CLOSE_ERROR}, "OUT") for safe in CLOSE_SAFE
    ]
    yield _chart("close", charts.FIVE, rows=close)


def _strategy() -> Iterable[str]:
    safe_ways, out_ways = (
        {"SAFE": 0.72, "SAFE + 1": 0.2, "ERROR?": 0.08},
        {"OUT": 0.6, "OUT + 1": 0.4},
    )
    risks = [scaled(safe_ways, safe) | scaled(out_ways, 1 - safe) for safe in RISK_SAFE]
    yield _chart("risk", charts.FIVE, rows=risks)
    for base, easier in (("second", 0), ("third", 0.04)):
        attempts = [
            with_rest({"BALK": 1 / CELLS, "PICKOFF": picked, "GOES": goes}, "HOLDS")
            for picked, goes in zip(PICKOFFS, GOES[base], strict=True)
        ]
        yield _chart(f"attempt_{base}", charts.SPEEDS, rows=attempts)
        steals = [
            with_rest(scaled({"SB": 0.9, "SB + E2?": 0.1}, safe + easier), "CS")
            for safe in STEAL_SAFE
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
        with_rest(scaled(laid_down, good) | scaled(botched, 0.85 - good), "BALL")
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
        with_rest(scaled(costs, tired) | {"INJURY?": hurt}, "NO EFFECT")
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
# Written by `python -m tools.charts.calibrate grass`.
# When The Grass Was Real, by Brien Martin and Ted Turocy, has no charts. These are ours.
# Each result has a range of three dice, read in order, for each column. 111 and 666 are "!".
# Brackets hold position numbers: the fielder, then the outfielder behind him or a location."""
    ratings = rating_chart()
    fit = Fit(all_matchups(charts.Ratings(**tomllib.loads(ratings)["ratings"])))
    parts = header, ratings, *_at_bat(fit), *_batted_balls(fit), *_strategy(), *_wear()
    return {"grass/fitted.toml": "\n\n".join(parts) + "\n"}
