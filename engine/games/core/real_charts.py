"""The constants by which real seasons become cards: the model of real_seasons.toml."""

from functools import cache

from engine.games.core.charts import Chart, ChartModel, load_charts
from engine.games.core.rates import Rates


class Quartiles(ChartModel):
    """How far from the league's a rate has to be for a tendency."""

    hit: float
    walk: float
    strikeout: float
    home_run: float


class RecordsChart(Chart):
    """The constants that every game shares."""

    full_sample: int
    pitchers_fewest_events: int
    batters_quartile: Quartiles
    pitchers_quartile: Quartiles
    steals_safe: tuple[float, float]
    errors: tuple[float, float]


class GameDrift(ChartModel):
    """What one game adds to its cards in play, and the runs that it makes of them."""

    factors: Rates
    walks: float
    strikeouts: float
    bunt_singles: float
    runs_per_game: float
    error_weight: float
    error_exponent: float
    steal_weight: float

    def removed_from(self, rates: Rates, bunts: float) -> Rates:
        """Return the rates that cards need, for the game to give these. At least half is left."""
        added = Rates(self.walks, 0, self.strikeouts, self.bunt_singles * bunts, 0, 0, 0)
        terms = zip(rates, added, self.factors, strict=True)
        return Rates(*(max(rate - extra, rate / 2) / factor for rate, extra, factor in terms))


class DriftChart(Chart):
    """Each game's drift, by its name."""

    games: dict[str, GameDrift]


class RealSeasonCharts(ChartModel):
    """All of real_seasons.toml."""

    records: RecordsChart
    drift: DriftChart


@cache
def real_charts() -> RealSeasonCharts:
    return load_charts(RealSeasonCharts, "real_seasons")
