"""Fit the derived charts to a real season."""

from operator import add, sub

from engine.games.core.charts import with_changes
from engine.games.core.rates import Rates, league_rates
from engine.games.core.run_environment import RunEnvironment
from engine.games.strat.charts import StratCardFormula, StratCharts
from engine.model.grades import Grade

_SLOWER_RUNNERS = 1  # the chart is fitted to fast runners, and real ones of every speed try


def fit_to_season(charts: StratCharts, environment: RunEnvironment) -> StratCharts:
    """Return the charts with the season's average cards, errors and steals."""
    errors, steals = charts.errors, charts.steals
    edge = round(20 * environment.steal_edge) + _SLOWER_RUNNERS
    # Errors come only on X chances, which do not grow with the season's balls in play.
    factor = environment.errors * environment.rates.out_in_play / league_rates().out_in_play
    return with_changes(
        charts,
        cards={
            "batter_less": _batter_less(charts.cards, environment),
            "pitcher_less": environment.scale(charts.cards.pitcher_less),
        },
        errors={
            "infield": _error_rolls(errors.infield, factor),
            "outfield": _error_rolls(errors.outfield, factor),
        },
        steals={"second": steals.second + edge, "third": steals.third + edge},
    )


def _batter_less(cards: StratCardFormula, environment: RunEnvironment) -> Rates:
    """Return what the average pitcher's card gives. Its X chances are the same in any season."""
    his_own = environment.scale(Rates(*map(sub, cards.batter_less, cards.x_hits)))
    return Rates(*map(add, his_own, cards.x_hits))


def _error_rolls(highest: dict[Grade, int], factor: float) -> dict[Grade, int]:
    return {grade: min(round(roll * factor), 100) for grade, roll in highest.items()}
