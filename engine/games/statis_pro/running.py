"""Runners on a batted ball: the Baserunning and Challenge charts."""

from functools import cache

from engine.games.core import moves
from engine.games.core.choices import Throw
from engine.games.core.plays import Play
from engine.games.statis_pro.codes import BattedOut, chance_up_to
from engine.games.statis_pro.state import StatisProState

RULES = ("extra base", "challenge", "cut-off", "error on the throw", "tag-up challenge")

_CHALLENGES_FROM, _CUT_OFFS_TO, _TRAILER_SAFE_TO = 81, 86, 58
_SHALLOW_FLY_PENALTY = 20


@cache
def _free_to_tag(play: Play) -> tuple[int, ...]:
    """Return the runners who held on a catch and have an open base ahead."""
    holding = (start for start in moves.live_runners(play) if play.base_of(start) == start)
    return tuple(start for start in holding if start + 1 not in play.after.runners)


class RunningResolver(StatisProState):
    """Resolves the runners' tries for an extra base."""

    def advance_runners(self, play: Play, bases: int, fielder: int, hit_and_run: bool) -> Play:
        """Move the runners after a single or double. One RN does for all, lead runner first."""
        runners = moves.live_runners(play)[:-1]
        if not runners or self._is_game_won(play):
            return play
        rn = self.draw("RN")
        if rn >= _CHALLENGES_FROM:
            return self._challenge(play, fielder, may_cut_off=rn <= _CUT_OFFS_TO)
        charts, arm = self.charts.baserunning, self.fielder_ratings(fielder).arm
        from_first = charts.first_to_third if bases == 1 else charts.first_to_home
        going: tuple[int, ...] = ()
        for start in runners:
            chart = from_first if start == 1 else charts.second_to_home
            limit = chart.safe_to[self.runner_card(start).obr][arm - 1] + chart.fields[fielder - 7]
            if play.before.outs == 2:
                limit += chart.two_outs
            if hit_and_run:
                limit += chart.hit_and_run
            if rn > limit:
                break
            self.fire("extra base")
            going += (start,)
        return moves.extra_base(play, going) if going else play

    def _is_game_won(self, play: Play) -> bool:
        """Return whether the winning run is in, after which nobody is asked to run or throw."""
        return self.game.sudden_death and self.game.margin + len(play.scorers) > 0

    def _highest_safe_rn(self, start: int, base: int, fielder: int) -> int:
        """Return the highest RN on which the runner from `start` beats the throw to `base`."""
        row = self.charts.challenge.safe_to[base][self.runner_card(start).obr]
        return row[self.fielder_ratings(fielder).arm - 1]

    def _challenge(self, play: Play, fielder: int, may_cut_off: bool) -> Play:
        """Resolve the lead runner's race with the throw, which the defense may cut off."""
        self.fire("challenge")
        runners = moves.live_runners(play)
        lead, trailer = runners[:2]
        base = (play.base_of(lead) or 0) + 1
        safe_to = self._highest_safe_rn(lead, base, fielder)
        if may_cut_off:
            odds: dict[Throw, float | None] = {
                "lead runner": chance_up_to(safe_to),
                "trail runner": chance_up_to(_TRAILER_SAFE_TO),
            }
            if self.game.fielding.manager.throw(self.game, base, odds, play) == "trail runner":
                self.fire("cut-off")
                out = trailer if self.draw("RN") > _TRAILER_SAFE_TO else None
                return moves.extra_base(play, (lead, trailer), out)
        if self.draws_error(fielder):
            self.fire("error on the throw")
            return moves.with_error(moves.extra_base(play, runners), fielder)
        return moves.extra_base(play, runners, lead if self.draw("RN") > safe_to else None)

    def tag_up(self, play: Play, ball: BattedOut) -> Play:
        """Let one runner who holds on a fly challenge the throw, if the next base is free."""
        if self._is_game_won(play):
            return play
        game, penalty = self.game, 0 if ball.deep else _SHALLOW_FLY_PENALTY
        for start in _free_to_tag(play):
            safe_to = self._highest_safe_rn(start, start + 1, ball.fielder) - penalty
            if game.batting.manager.send(game, start, start + 1, chance_up_to(safe_to), play):
                self.fire("tag-up challenge")
                out = start if self.draw("RN") > safe_to else None
                return moves.extra_base(play, (start,), out)
        return play
