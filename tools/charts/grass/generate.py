"""Write the dice charts of When The Grass Was Real, from the estimates and the fit."""

import json
import tomllib
from collections.abc import Iterable, Sequence

from engine.games.grass import charts
from engine.games.grass.columns import USUAL_ROLLS
from tools.charts.grass.estimates import (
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
from tools.charts.grass.fit import ChartFit, all_matchups, rating_chart
from tools.charts.grass.odds import odds_text
from tools.charts.grass.shares import CELLS, Shares, rounded, scaled, with_rest
from tools.charts.toml_text import generated_header


def _fielding_columns(shares: Shares, out: str, hits: float = 1) -> list[Shares]:
    """Return a column for each fielding rating, given an average fielder's `shares`.

    `out` takes the rolls that are left, and `hits` is a further factor on the hits.
    """

    def factor(name: str, glove: int) -> float:
        if name in ERRORS:
            return GLOVE_ERRORS[glove]
        return 1 if name == "FOUL" else GLOVE_HITS[glove] * hits

    return [
        with_rest({name: share * factor(name, glove) for name, share in shares.items()}, out)
        for glove in range(len(charts.FIELDING_LEVELS))
    ]


def _with_places(column: Shares) -> Shares:
    """Split each batted ball among the fielders and locations that it can go to."""
    placed = {}
    for name, share in column.items():
        if name in PLACES:
            placed |= {f"{name} [{place}]": share * part for place, part in PLACES[name].items()}
        else:
            placed[name] = share
    return placed


def _mirror(column: Shares) -> Shares:
    """Turn a right-handed batter's column into a left-handed one's."""
    parts = (label.partition("[") for label in column)
    labels = (code + bracket + place.translate(MIRROR) for code, bracket, place in parts)
    return dict(zip(labels, column.values(), strict=True))


def _roll_ranges(column: Shares) -> dict[str, str]:
    """Return the range of rolls that each result takes."""
    ranges, start = {}, 0
    for label, share in rounded(column).items():
        rolls = USUAL_ROLLS[start : start + round(share * CELLS)]
        ranges[label] = "-".join(map(str, dict.fromkeys(rolls[:1] + rolls[-1:])))
        start += len(rolls)
    return ranges


def _chart_text(
    name: str, headings: Sequence[str], extra: str = "", **grids: Iterable[Shares]
) -> str:
    """Write one chart as TOML. Each keyword is a key of the chart, with its columns."""
    lines = [f"[{name}]  # {', '.join(headings)}", f'source = "derived"{extra}']
    for key, grid in grids.items():
        columns = [*map(_roll_ranges, grid)]
        rows = {label: [column[label] for column in columns] for label in columns[0]}
        lines += (f'{key}."{label}" = {json.dumps(row)}' for label, row in rows.items() if any(row))
    return "\n".join(lines)


def _two_result_columns(name: str, other: str, chances: Iterable[float]) -> list[Shares]:
    """Return a column of two results for each chance of the first."""
    return [with_rest({name: chance}, other) for chance in chances]


def _pitch_charts(fit: ChartFit) -> Iterable[str]:
    pitch = [*map(_with_places, fit.pitch)]
    yield _chart_text("pitch", charts.NUMBERED_COLUMNS, right=pitch, left=map(_mirror, pitch))
    yield _chart_text(
        "hbp", ["every column"], rows=_two_result_columns("HBP", "BALL", [HIT_BY_PITCH])
    )
    yield _chart_text(
        "hbp_unusual", ["HBP!"], rows=[{"HBP + INJURY?": 0.5, "HBP": 0.25, "BALL": 0.25}]
    )
    yield _chart_text("bb", charts.NUMBERED_COLUMNS, rows=_two_result_columns("BB", "BALL", fit.bb))
    yield _chart_text("k", charts.NUMBERED_COLUMNS, rows=_two_result_columns("K", "STRIKE", fit.k))
    loose = [with_rest({"WP": 0.85 * share, "PB": 0.15 * share}, "BLOCK") for share in GETS_AWAY]
    yield _chart_text("wp", charts.NUMBERED_COLUMNS, rows=loose)


def _batted_ball_charts(fit: ChartFit) -> Iterable[str]:
    pops = {"OUT [2]": 0.05, "OUT [3]": 0.22, "OUT [4]": 0.32, "OUT [5]": 0.16, "OUT [6]": 0.25}
    yield _chart_text("pop", charts.HANDS, rows=[pops, _mirror(pops)])
    catches = {
        "FOUL OUT [2]": 0.3,
        "FOUL OUT [3]": 0.35,
        "FOUL OUT [5]": 0.23,
        "FOUL OUT [9]": 0.12,
    }
    fouls = [with_rest(scaled(catches, outs), "FOUL") for outs in FOUL_OUTS]
    yield _chart_text("foul", charts.FOUL_GROUNDS, right=fouls, left=map(_mirror, fouls))
    fielding = {
        "soft": _fielding_columns(SOFT, "SOFT GB"),
        "soft_in": _fielding_columns(
            SOFT, "SOFT GB", 1 / DRAWN_IN
        ),  # a slow roller is easier from there
        "soft_catcher": _fielding_columns(CATCHER, "SOFT GB"),
        "ground_in": _fielding_columns({"SINGLE": 0.2}, "GB"),
        "hard": _fielding_columns(HARD, "HARD GB"),
        "hard_in": _fielding_columns(HARD | {"CLOSE?": 0.01, "BOBBLE?": 0.02}, "HARD GB", DRAWN_IN),
        "line": _fielding_columns({"SINGLE+": fit.liner}, "OUT"),
        "flare": _fielding_columns(FLARE, "SHORT FB"),
        "drive": _fielding_columns(MUFFS | fit.drive, "DEEP FB"),
    }
    for name, grid in fielding.items():
        yield _chart_text(name, charts.FIELDING_LEVELS, rows=grid)
    yield _chart_text(
        "fly",
        charts.NUMBERED_COLUMNS,
        "\ndeep_from = 350  # feet, for a catch to be a DEEP FB",
        rows=fit.fly,
    )
    close = [
        with_rest({"E": CLOSE_ERROR, "SAFE": safe - CLOSE_ERROR}, "OUT") for safe in CLOSE_SAFE
    ]
    yield _chart_text("close", charts.NUMBERED_COLUMNS, rows=close)


def _strategy_charts() -> Iterable[str]:
    safe_ways = {"SAFE": 0.72, "SAFE + 1": 0.2, "ERROR?": 0.08}
    out_ways = {"OUT": 0.6, "OUT + 1": 0.4}
    risks = [scaled(safe_ways, safe) | scaled(out_ways, 1 - safe) for safe in RISK_SAFE]
    yield _chart_text("risk", charts.NUMBERED_COLUMNS, rows=risks)
    for base, easier in (("second", 0), ("third", 0.04)):
        attempts = [
            with_rest({"BALK": 1 / CELLS, "PICKOFF": picked, "GOES": goes}, "HOLDS")
            for picked, goes in zip(PICKOFFS, GOES[base], strict=True)
        ]
        yield _chart_text(f"attempt_{base}", charts.SPEED_LEVELS, rows=attempts)
        steals = [
            with_rest(scaled({"SB": 0.9, "SB + E2?": 0.1}, safe + easier), "CS")
            for safe in STEAL_SAFE
        ]
        yield _chart_text(f"steal_{base}", charts.NUMBERED_COLUMNS, rows=steals)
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
    yield _chart_text("bunt", charts.BUNTING_LEVELS, rows=bunts)


def _fatigue_and_injury_charts() -> Iterable[str]:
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
    yield _chart_text("fatigue", charts.FATIGUE_LEVELS, points, rows=fatigue)
    yield _chart_text(
        "injury",
        charts.CONDITIONING_LEVELS,
        rows=_two_result_columns("INJURED", "UNHURT", (0.1, 0.25, 0.45)),
    )
    days = [
        {"3": 0.5, "7": 0.35, "15": 0.15},
        {"3": 0.35, "7": 0.4, "15": 0.25},
        {"3": 0.2, "7": 0.4, "15": 0.4},
    ]
    yield _chart_text("injury_days", charts.CONDITIONING_LEVELS, rows=days)


def derive() -> dict[str, str]:
    """Return the text of each generated file, by its path under config/games."""
    header = f"""\
{generated_header("grass")}
# When The Grass Was Real, by Brien Martin and Ted Turocy, has no charts. These are ours.
# Each result has a range of three dice, read in order, for each column. 111 and 666 are "!".
# Brackets hold position numbers: the fielder, then the outfielder behind him or a location."""
    ratings = rating_chart()
    fit = ChartFit(all_matchups(charts.GrassRatingsChart(**tomllib.loads(ratings)["ratings"])))
    parts = (
        header,
        ratings,
        *_pitch_charts(fit),
        *_batted_ball_charts(fit),
        *_strategy_charts(),
        *_fatigue_and_injury_charts(),
    )
    return {"grass/fitted.toml": "\n\n".join(parts) + "\n", "grass_odds.toml": odds_text(fit)}
