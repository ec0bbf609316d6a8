"""The Stealing chart. The RN decides whose rating counts: runner, pitcher or catcher."""

from collections.abc import Iterable
from functools import lru_cache

from engine.games.core import moves
from engine.games.core.choices import Throw
from engine.games.core.plays import Play, Situation
from engine.games.statis_pro.cards import PitchingRatings
from engine.games.statis_pro.charts import ByRn, Steal
from engine.games.statis_pro.codes import CATCHER, PITCHER
from engine.games.statis_pro.state import StatisProState
from engine.model.play_kinds import PlayKind
from engine.model.players import Hitter

RULES = ("runner holds", "picked off", "balk on a steal", "wild throw on a steal", "K+SB")

FORCED_STEALS_BEFORE = 1941
_POOR_STEALING = 0.67
_RUNNERS_TO, _PITCHERS_TO = 48, 68
# The results that are a pickoff, by the color of the pitcher's hold rating.
_PICKOFFS = {
    "red": ("pickoff", "pickoff if red", "pickoff unless green"),
    "black": ("pickoff", "pickoff unless green"),
    "green": ("pickoff",),
}
_STOLEN = ("steal", "steal and error")


@lru_cache(1024)
def _safe_share(columns: tuple[ByRn[Steal], ...], pickoffs: tuple[str, ...]) -> float:
    """Return the share of results that are safe, among those on which the runner goes."""
    results = [result for column in columns for result in column.results]
    safe = sum(result in (*_STOLEN, "balk") for result in results)
    out = sum(result in ("caught", *pickoffs) for result in results)
    return safe / (safe + out) if safe else 0


def _is_often_caught(hitters: Iterable[Hitter]) -> bool:
    """Return whether these players together were safe on under 67% of their real tries."""
    records = (player.traits.real.batting for player in hitters if player.traits.real)
    tries = [(line.sb or 0, line.cs) for line in records if line and line.cs is not None]
    safe, caught = sum(sb for sb, _ in tries), sum(cs for _, cs in tries)
    return safe < _POOR_STEALING * (safe + caught)


class StealResolver(StatisProState):
    """Resolves stolen bases."""

    def _steal_columns(self, base: int) -> tuple[ByRn[Steal], ByRn[Steal], ByRn[Steal]]:
        """Return the runner's, pitcher's and catcher's columns for a steal from this base."""
        chart = self.charts.stealing.base[base + 1]
        return (
            chart.runner[self.runner_card(base).sp],
            chart.pitcher[self._pitcher.hold],
            chart.catcher[self.fielder_ratings(CATCHER).catcher_arm],
        )

    @property
    def _pitcher(self) -> PitchingRatings:
        ratings = self.game.fielding.fielders[PITCHER].card.pitching
        assert ratings
        return ratings

    def _draw_steal(self, base: int) -> Steal:
        rn = self.draw("RN")
        runner, pitcher, catcher = self._steal_columns(base)
        if rn <= _RUNNERS_TO:
            return runner[rn]
        return pitcher[rn] if rn <= _PITCHERS_TO else catcher[rn]

    def has_forced_steals(self) -> bool:
        """Return whether the batting team plays by the optional rule that makes runners steal."""
        options = self.charts.options
        if options.forced_steals != "as advised":
            return options.forced_steals
        roster = self.game.batting.roster
        hitters = (*roster.hitters.values(), *roster.bench, *roster.resting)
        return options.season < FORCED_STEALS_BEFORE or _is_often_caught(hitters)

    def steal_chance(self, base: int) -> float:
        """Return the chance that the runner gets his base, given that he does not hold."""
        return _safe_share(self._steal_columns(base), _PICKOFFS[self._pitcher.pickoffs])

    def attempt(self, at: Situation, runners: tuple[int, ...]) -> Play:
        """Resolve a steal. With two going, the defense may try for the trail runner instead."""
        base = lead = runners[0]
        if len(runners) > 1:
            odds: dict[Throw, float | None] = {
                "lead runner": self.steal_chance(lead),
                "trail runner": self.steal_chance(runners[1]),
            }
            if self.game.fielding.manager.throw(self.game, lead + 1, odds) == "trail runner":
                base = runners[1]
        result = self._draw_steal(base)
        if result == "caught":
            return moves.steal(at, runners, base)
        if result in _STOLEN:
            return self._add_wild_throw(moves.steal(at, runners), result)
        if result == "balk":
            self.fire("balk on a steal")
            return moves.move_up(at, PlayKind.BALK)
        if result in _PICKOFFS[self._pitcher.pickoffs]:
            self.fire("picked off")
            return moves.pickoff(at, base)
        self.fire("runner holds")
        return moves.no_play(at, "no jump")

    def steal_on_strikeout(self, at: Situation) -> Play:
        """Resolve K+SB. The runner is already going, so anything but a steal is an out."""
        play = moves.strikeout(at)
        if play.retires_side:
            return play
        self.fire("K+SB")
        result = self._draw_steal(1)
        play = moves.with_steal(play, (1,), 0 if result in _STOLEN else 1)
        return self._add_wild_throw(play, result)

    def _add_wild_throw(self, play: Play, result: Steal) -> Play:
        """Add the catcher's error to a steal, if the result has one."""
        if result != "steal and error":
            return play
        self.fire("wild throw on a steal")
        return moves.with_error(play, CATCHER)
