"""The Stealing chart. The RN decides whose rating counts: runner, pitcher or catcher."""

from functools import lru_cache

from engine.games.core import moves
from engine.games.core.choices import Throw
from engine.games.core.plays import Kind, Play, Situation
from engine.games.statis_pro.charts import ByRn, Steal
from engine.games.statis_pro.codes import CATCHER, PITCHER
from engine.games.statis_pro.table import Table

RULES = ("runner holds", "picked off", "balk on a steal", "wild throw on a steal", "K+SB")

_RUNNERS_TO, _PITCHERS_TO = 48, 68
_PICKOFFS = {
    "red": ("pickoff", "pickoff if red", "pickoff unless green"),
    "black": ("pickoff", "pickoff unless green"),
    "green": ("pickoff",),
}
_STOLEN = ("steal", "steal and error")


@lru_cache(1024)
def _chance(columns: tuple[ByRn[Steal], ...], pickoffs: tuple[str, ...]) -> float:
    results = [result for column in columns for result in column.results]
    safe = sum(result in (*_STOLEN, "balk") for result in results)
    out = sum(result in ("caught", *pickoffs) for result in results)
    return safe / (safe + out) if safe else 0


class Steals(Table):
    def _columns(self, base: int) -> tuple[ByRn[Steal], ByRn[Steal], ByRn[Steal]]:
        chart, (hold, _) = self.charts.stealing.base[base + 1], self._pitcher
        catcher = chart.catcher[self.glove(CATCHER).catcher_arm]
        return chart.runner[self.runner(base).sp], chart.pitcher[hold], catcher

    @property
    def _pitcher(self) -> tuple[str, tuple[str, ...]]:
        """His hold rating, and the results on which he picks a player off."""
        card = self.game.fielding.fielders[PITCHER].card.pitching
        assert card
        return card.hold, _PICKOFFS[card.pickoffs]

    def _result(self, base: int) -> Steal:
        rn = self.draw("RN")
        return self._columns(base)[(rn > _RUNNERS_TO) + (rn > _PITCHERS_TO)][rn]

    def chance(self, base: int) -> float:
        """That the runner gets his base, given that he does not hold."""
        return _chance(self._columns(base), self._pitcher[1])

    def attempt(self, at: Situation, runners: tuple[int, ...]) -> Play:
        """With two going, the defense may let the lead player go and try for the other."""
        base = lead = runners[0]
        if len(runners) > 1:
            odds: dict[Throw, float | None] = {
                "lead runner": self.chance(lead),
                "trail runner": self.chance(runners[1]),
            }
            if self.game.fielding.manager.throw(self.game, lead + 1, odds) == "trail runner":
                base = runners[1]
        result = self._result(base)
        if result == "caught":
            return moves.steal(at, runners, base)
        if result in _STOLEN:
            return self._throw(moves.steal(at, runners), result)
        if result == "balk":
            self.fire("balk on a steal")
            return moves.move_up(at, Kind.BALK)
        if result in self._pitcher[1]:
            self.fire("picked off")
            return moves.pickoff(at, base)
        self.fire("runner holds")
        return moves.no_play(at, "no jump")

    def on_strike_three(self, at: Situation) -> Play:
        """The player on first is already running, so anything but a steal is an out."""
        play = moves.strikeout(at)
        if play.retires_side:
            return play
        self.fire("K+SB")
        result = self._result(1)
        return self._throw(moves.with_steal(play, (1,), 0 if result in _STOLEN else 1), result)

    def _throw(self, play: Play, result: Steal) -> Play:
        if result != "steal and error":
            return play
        self.fire("wild throw on a steal")
        return moves.with_error(play, CATCHER)
