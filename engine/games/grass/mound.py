"""A pitcher's fatigue points, and what he loses when they run out."""

from math import ceil

from engine.games.core.teams import ActivePitcher
from engine.games.grass.tabletop import PITCHER, Tabletop

RULES = ("long inning", "carried fatigue")

_RECOVERY = 3  # points for each whole day off
_CHARTS = "PITCH?", "BB?", "K?", "WP/PB?", "FLY?"


class Mound:
    __slots__ = ("_days_out", "_faced", "_full", "_pitcher", "_top", "penalties", "points")

    def __init__(self, top: Tabletop, pitcher: ActivePitcher) -> None:
        self._top = top
        self._pitcher = pitcher
        self._full = self.points = top.charts.fatigue.points[top.pitcher.durability]
        self._days_out = 0
        self.penalties = dict.fromkeys(_CHARTS, 0)
        if (owed := pitcher.debt - _RECOVERY * (pitcher.idle or 0)) > 0:
            top.fire("carried fatigue")
            self.points -= owed

    def start_inning(self) -> None:
        self._faced = 0
        self._spend()

    def face_batter(self) -> None:
        self._faced = faced = self._faced + 1
        if faced > 4 and faced % 2:
            self._top.fire("long inning")
            self._spend()

    def _spend(self) -> None:
        self.points -= 1
        if self.points < 0:
            self._tire()
        if self.points <= 0:
            lost = sum(self.penalties.values())
            self._pitcher.condition = "spent" if lost > 1 or self.points < -2 else "tiring"

    def _tire(self) -> None:
        top = self._top
        result = top.consult(top.charts.fatigue.rows, (-self.points - 1) // 2).code
        if result == "INJURY?":
            if top.injures(top.game.fielding.fielders[PITCHER]):
                days = top.consult(top.charts.injury_days.rows, top.pitcher.conditioning)
                self._days_out = int(days.code)
        elif result != "NO EFFECT":
            for chart in result.split(" + "):
                self.penalties[chart] += 1

    def rest(self) -> tuple[int, int]:
        """The days until he is fit for the same job, and the points that he is short."""
        needed = self._full if self._pitcher.line.gs else min(2, self._full)
        days = ceil((needed - self.points) / _RECOVERY)
        return max(days, self._days_out), self._full - self.points
