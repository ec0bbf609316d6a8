"""Fit the derived charts to a real season."""

from collections.abc import Mapping
from itertools import accumulate, pairwise

from engine.games.core.charts import with_changes
from engine.games.core.run_environment import RunEnvironment
from engine.games.statis_pro.charts import ByRn, StatisProCharts, Steal, StealColumns

_NO_ERROR = "No"
_TRIES = 56  # about how many RNs of a steal are safe or out, and not a runner who holds


def fit_to_season(charts: StatisProCharts, environment: RunEnvironment) -> StatisProCharts:
    """Return the charts with the season's errors, steals and limit of innings."""
    assert environment.season
    more_caught = round(-environment.steal_edge * _TRIES)
    stealing = charts.stealing.base.items()
    return with_changes(
        charts,
        options={"season": environment.season.year},
        deck={"error": _error_readings(charts.deck.error, environment.errors)},
        stealing={"base": {base: _steal_columns(each, more_caught) for base, each in stealing}},
    )


def _error_readings(counts: Mapping[str, int], factor: float) -> dict[str, int]:
    """Return the deck's Error section, with `factor` times as many ranges if there is room."""
    ranges = {reading: count for reading, count in counts.items() if reading != _NO_ERROR}
    faces = sum(counts.values())
    totals = accumulate(ranges.values(), initial=0)
    factor = min(factor, faces / max(sum(ranges.values()), 1))
    scaled = (end - start for start, end in pairwise(round(total * factor) for total in totals))
    readings = dict(zip(ranges, scaled, strict=True))
    return readings | {_NO_ERROR: faces - sum(readings.values())}


def _steal_columns(columns: StealColumns, more_caught: int) -> StealColumns:
    runner = {sp: _runner_column(column, more_caught) for sp, column in columns.runner.items()}
    return columns.model_copy(update={"runner": runner})


def _runner_column(column: ByRn[Steal], more_caught: int) -> ByRn[Steal]:
    """Move the line between a runner's steals and the RNs on which he is caught."""
    results = list(column.results)
    tries = [index for index, result in enumerate(results) if result in ("steal", "caught")]
    safe = results.count("steal") - more_caught
    for turn, index in enumerate(tries):
        results[index] = "steal" if turn < safe else "caught"
    return type(column)(dict(zip(map(str, column.possible), results, strict=True)))
