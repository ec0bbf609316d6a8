"""A pitcher's fatigue points, and what he loses when they run out."""

from math import ceil

from engine.games.core.players import USUAL_REST, ActivePitcher
from engine.games.grass.cards import fatigue_points
from engine.games.grass.state import PITCHER, GrassState

RULES = ("long inning", "carried fatigue")

_POINTS_PER_DAY_OFF = 3  # whole days only
_PENALIZED_CHARTS = "PITCH?", "BB?", "K?", "WP/PB?", "FLY?"


class GrassOuting:
    """One pitcher's fatigue during one game.

    Each inning costs a point, and so does every other batter from its fifth on. Below zero, each
    point spent is a roll on FATIGUE?.
    """

    __slots__ = (
        "_batters_faced",
        "_days_out",
        "_full_points",
        "_pitcher",
        "_state",
        "penalties",
        "points",
    )

    def __init__(self, state: GrassState, pitcher: ActivePitcher) -> None:
        self._state = state
        self._pitcher = pitcher
        self._full_points = self.points = fatigue_points(
            pitcher.profile, state.pitcher, state.charts
        )
        self._days_out = 0
        self.penalties = dict.fromkeys(_PENALIZED_CHARTS, 0)
        if (owed := pitcher.debt - _POINTS_PER_DAY_OFF * (pitcher.days_idle or 0)) > 0:
            state.fire("carried fatigue")
            self.points -= owed

    def start_inning(self) -> None:
        self._batters_faced = 0
        self._spend_point()

    def face_batter(self) -> None:
        self._batters_faced += 1
        if self._batters_faced > 4 and self._batters_faced % 2:
            self._state.fire("long inning")
            self._spend_point()

    def _spend_point(self) -> None:
        self.points -= 1
        if self.points < 0:
            self._roll_fatigue()
        if self.points <= 0:
            columns_lost = sum(self.penalties.values())
            self._pitcher.condition = "spent" if columns_lost > 1 or self.points < -2 else "tiring"

    def _roll_fatigue(self) -> None:
        """Roll on FATIGUE?, which may injure him or cost him a column on some charts."""
        state = self._state
        result = state.consult(state.charts.fatigue.rows, (-self.points - 1) // 2).code
        if result == "INJURY?":
            player = state.game.fielding.fielders[PITCHER]
            if days := state.roll_for_injury(player):
                state.game.injure(player)
                self._days_out = days
        elif result != "NO EFFECT":
            for chart in result.split(" + "):
                self.penalties[chart] += 1

    def rest_after(self) -> tuple[int, int]:
        """Return the days until he is fit for the same job, and the points that he is short.

        A starter who really did without some days of rest recovers in the days that he had.
        """
        pitcher, full = self._pitcher, self._full_points
        points = self.points
        if pitcher.line.gs and pitcher.days_saved:
            points = max(points, full - _POINTS_PER_DAY_OFF * (USUAL_REST - pitcher.days_saved))
        needed = full if pitcher.line.gs else min(2, full)
        days = ceil((needed - points) / _POINTS_PER_DAY_OFF)
        return max(days, self._days_out), full - points
