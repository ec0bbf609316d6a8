"""The manager of a replay, who works each pitcher about as hard as he was really worked."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.games.core.choices import GameView
from engine.games.core.computer_bench import LATE_INNING, holds_small_lead
from engine.games.core.computer_manager import ComputerManager, has_no_hitter, must_come_out
from engine.games.core.players import ActivePitcher
from engine.games.core.workload import Workload
from engine.games.usage.pace import Pace

_OUTS_PER_RUN = 1.5  # how much sooner he leaves for each run more than usual
_USUAL_RUNS_PER_OUT = 1 / 7
_HALF_AN_INNING, _EIGHT_INNINGS = 1.5, 24  # outs
_CATCH_UP = 1 / 3  # the part of the outs that he is owed, or is over, that one outing makes up
_MAX_CATCH_UP = 6
_SHORT_LIST = 3  # how many relievers he chooses among
_LONG_RELIEF_BEFORE = 5  # an inning


class _Plan(NamedTuple):
    """What is expected of a pitcher today."""

    outs: float
    runs_to_finish: float = -1  # a starter goes the whole way while he has allowed no more


class ReplayManager(ComputerManager):
    """A computer manager whose pitching changes follow the real season.

    His bullpen is in order, with whoever is owed the most work first.
    """

    runs_before_visit = 3

    def __init__(self, loads: Mapping[str, Workload], pace: Pace) -> None:
        self._loads = loads
        self._pace = pace
        self._plans: dict[ActivePitcher, _Plan] = {}

    def _plan(self, pitcher: ActivePitcher, starting: bool = False) -> _Plan:
        if pitcher not in self._plans:
            self._plans[pitcher] = self._make_plan(pitcher.id, starting)
        return self._plans[pitcher]

    def _make_plan(self, key: str, starting: bool) -> _Plan:
        """Plan his usual outing, made longer if he has fallen short so far, or else shorter."""
        if not (load := self._loads.get(key)):
            return _Plan(3)
        line = self._pace.pitching(key)
        owed = line.gs * load.outs_in_start + (line.g - line.gs) * load.outs_in_relief - line.outs
        extra = min(max(owed * _CATCH_UP, -_MAX_CATCH_UP), _MAX_CATCH_UP)
        if not starting:
            return _Plan(load.outs_in_relief + extra)
        finishes_owed = load.finished_share * (line.gs + 1) - line.cg - 0.5
        runs = 8 * load.finished_share + 3 * finishes_owed
        return _Plan(load.outs_in_unfinished_start + extra, runs)

    def _may_finish(self, pitcher: ActivePitcher) -> bool:
        """Say whether a starter is on course for a complete game."""
        line = pitcher.line
        is_going_well = line.r <= self._plan(pitcher, line.gs > 0).runs_to_finish
        return (is_going_well and line.outs < 33) or (has_no_hitter(pitcher) and line.outs < 27)

    def _outs_left(self, pitcher: ActivePitcher) -> float:
        """Return the outs that are left in his plan, which runs use up too."""
        line = pitcher.line
        extra_runs = line.r - line.outs * _USUAL_RUNS_PER_OUT
        return self._plan(pitcher, line.gs > 0).outs - line.outs - _OUTS_PER_RUN * extra_runs

    def has_finished(self, pitcher: ActivePitcher) -> bool:
        is_done = pitcher.condition == "spent" or pitcher.line.outs >= _EIGHT_INNINGS
        if not is_done and self._outs_left(pitcher) >= _HALF_AN_INNING:
            return False
        return not self._may_finish(pitcher)

    def visits_mound(self, game: GameView) -> bool:
        pitcher = game.fielding.pitcher
        if game.leading_off:
            is_closers_turn = not pitcher.line.gs and self._closer_wanted(game) is not None
            return is_closers_turn or self.has_finished(pitcher)
        is_in_trouble = game.situation.lead and self._outs_left(pitcher) < 0
        return bool(is_in_trouble) and not self._may_finish(pitcher)

    def bats_for_pitcher(self, game: GameView) -> bool:
        return not self._may_finish(game.batting.pitcher) and super().bats_for_pitcher(game)

    def _closer_wanted(self, game: GameView) -> ActivePitcher | None:
        """Return the closer, if he is rested and there is a save that he can finish."""
        if game.inning < LATE_INNING or not holds_small_lead(game):
            return None
        outs_to_go = 3 * max(10 - game.inning, 1) - game.situation.outs
        for pitcher in game.fielding.bullpen:
            if pitcher.role == "closer" and not pitcher.days_short:
                reach = max(self._plan(pitcher).outs + _HALF_AN_INNING, 3)
                return pitcher if outs_to_go <= reach else None
        return None

    def _reliefs(self, pitcher: ActivePitcher) -> tuple[int, int]:
        """Return his games in relief so far, and in his whole real season."""
        line = self._pace.pitching(pitcher.id)
        return line.g - line.gs, self._loads[pitcher.id].reliefs

    def _is_owed_work(self, pitcher: ActivePitcher) -> bool:
        done, real = self._reliefs(pitcher)
        return real * self._pace.share > done + 1

    def _may_be_called(
        self, game: GameView, bullpen: Sequence[ActivePitcher]
    ) -> Sequence[ActivePitcher]:
        """Leave out those who are far past their real relief. Without others, a starter stays."""
        due = [
            each
            for each in bullpen
            if each.role != "starter" and not self._pace.is_far_ahead(*self._reliefs(each))
        ]
        can_stay = game.fielding.pitcher.line.gs and not game.fielding.pitcher_gone
        return due if due or can_stay else bullpen

    def reliever(self, game: GameView, bullpen: Sequence[ActivePitcher]) -> ActivePitcher | None:
        """Choose among the rested who are owed most: for length early, and for quality if close."""
        if (closer := self._closer_wanted(game)) in bullpen:
            return closer
        if not (bullpen := self._may_be_called(game, bullpen)):
            return None
        rested = [each for each in bullpen if not each.days_short]
        if rested and rested[-1].role == "closer":
            closer = rested.pop()
            is_free = game.inning > LATE_INNING and not holds_small_lead(game)  # no save is coming
            if is_free and self._is_owed_work(closer):
                return closer
        if not (choices := rested[:_SHORT_LIST]):
            return min(bullpen, key=lambda each: each.days_short) if must_come_out(game) else None
        if game.inning < _LONG_RELIEF_BEFORE:
            return max(choices, key=lambda each: self._plan(each).outs)
        is_close = game.inning >= LATE_INNING and -3 <= game.margin <= 1
        return max(choices, key=lambda each: each.profile.grade) if is_close else choices[0]
