"""Fit the derived charts to a real season. The check numbers see to the rest."""

from collections import Counter
from collections.abc import Iterable

from engine.games.core.charts import with_changes
from engine.games.core.rates import Rates, league_rates
from engine.games.core.run_environment import RunEnvironment
from engine.games.grass.charts import GrassCharts
from engine.games.grass.columns import USUAL_ROLLS, GrassColumn, Grid

_ERRORS = "E", "BOBBLE?", "E + RISK", "E2 ADV 1", "E2 ADV 2"
# The charts that have errors, each with the out that they take the place of.
_OUTS = {
    "soft": "SOFT GB", "soft_in": "SOFT GB", "soft_catcher": "SOFT GB", "hard": "HARD GB",
    "hard_in": "HARD GB", "flare": "SHORT FB", "drive": "DEEP FB",
}  # fmt: skip
_REAL_TRIES = 1.2  # the charts' tries are for generated runners, of whom more are fast
_MOST_TAKEN = 0.9  # of another result's rolls


def fit_to_season(charts: GrassCharts, environment: RunEnvironment) -> GrassCharts:
    """Return the charts with the season's errors, triples and steals."""
    rates, usual = environment.rates, league_rates()
    grids = {
        name: _scale(getattr(charts, name).rows, _ERRORS, environment.errors, out)
        for name, out in _OUTS.items()
    }
    triples = _triples_share(rates) / _triples_share(usual)
    grids["drive"] = _scale(grids["drive"], ["TRIPLE"], triples, "DOUBLE")
    # A runner goes only on a key pitch, and there are fewer with fewer walks and strikeouts.
    key_pitches = (rates.walk + rates.strikeout) / (usual.walk + usual.strikeout)
    more_caught = round(-environment.steal_edge * len(USUAL_ROLLS))
    for base in ("second", "third"):
        attempt, steal = f"attempt_{base}", f"steal_{base}"
        goes = _REAL_TRIES * environment.steal_tries / key_pitches
        grids[attempt] = _scale(getattr(charts, attempt).rows, ["GOES"], goes, "HOLDS")
        grids[steal] = tuple(
            _give(column, {"CS": more_caught}, "SB") for column in getattr(charts, steal).rows
        )
    return with_changes(charts, **{name: {"rows": rows} for name, rows in grids.items()})


def _triples_share(rates: Rates) -> float:
    return rates.triple / (rates.double + rates.triple)


def _scale(chart: Grid, codes: Iterable[str], factor: float, giver: str) -> Grid:
    """Return a chart with `factor` times the rolls for these results, at the cost of another."""
    return tuple(
        _give(column, {code: column.odds[code] * (factor - 1) for code in codes}, giver)
        for column in chart
    )


def _give(column: GrassColumn, rolls: dict[str, float], giver: str) -> GrassColumn:
    """Return a column in which `giver` has given these results more rolls, as far as it can."""
    counts = Counter(cell for cell in column.cells if cell)
    cells = {cell.code: cell for cell in counts}
    if giver not in cells:
        return column
    share = min(_MOST_TAKEN * counts[cells[giver]] / max(sum(rolls.values()), 1), 1)
    for code in rolls.keys() & cells.keys():
        moved = max(round(rolls[code] * share), -counts[cells[code]])
        counts.update({cells[code]: moved, cells[giver]: -moved})
    return GrassColumn.of(column.name, tuple(counts.elements()))
