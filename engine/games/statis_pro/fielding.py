"""The ball in play: the Out, Error and Defensive Option charts."""

from functools import cache

from engine.games.core import moves
from engine.games.core.choices import Throw
from engine.games.core.plays import BATTER, Play, Situation
from engine.games.statis_pro.cards import FieldingRatings
from engine.games.statis_pro.charts import ErrorBases
from engine.games.statis_pro.codes import BASES, OUTFIELD, OUTS, chance_up_to
from engine.games.statis_pro.running import RunningResolver
from engine.model.play_kinds import PlayKind

RULES = (
    "error on an out", "error on a hit", "two-out dash", "through the drawn-in infield",
    "defensive option", "option error",
)  # fmt: skip

_GROUPS = {1: "P", 2: "C"} | dict.fromkeys((3, 4, 5, 6), "IF") | dict.fromkeys(OUTFIELD, "OF")
_WILD_THROWS_TO = 18
_FLY_OUT = PlayKind.FLY_OUT  # quicker than looking it up on every play


@cache
def _out_chart_play(at: Situation, code: str, outcome: str) -> Play:
    """Return the play for a cell of the Out Chart that leaves nobody a choice."""
    fielder, kind = OUTS[code].fielder, OUTS[code].kind
    if kind is not PlayKind.GROUND_BALL:
        tagging = {"advance": (3, 2), "third scores": (3,)}.get(outcome, ())
        catch = moves.caught(at, fielder, tagging, kind)
        return moves.doubled_off(catch, at.runners[-1]) if outcome == "doubled off" else catch
    match outcome:
        case "force":
            return moves.fielders_choice(at, fielder)
        case "out at home":
            return moves.fielders_choice(at, fielder, 3, "hold")
        case "double play":
            return moves.double_play(at, fielder)
        case "home to first":
            return moves.double_play(at, fielder, 3)
        case "advance" | "third scores":
            return moves.ground_out(at, fielder, outcome)
    return moves.ground_out(at, fielder)


class FieldingResolver(RunningResolver):
    """Resolves a ball in play."""

    drawn_in: tuple[int, ...] = ()  # the fielders who are playing in

    def resolve_out(self, at: Situation, code: str, check_error: bool) -> Play:
        """Resolve an out's code by the Out Chart, after any error check."""
        ball = OUTS[code]
        fielder = ball.fielder
        if check_error and self.draws_error(fielder):
            return self._error_on_out(at, fielder)
        if not self.drawn_in and (at.outs == 2 or not at.lead):
            return _out_chart_play(at, code, "hold")
        chart = self.charts.outs
        outcome = chart.back[code].get(BASES[at], "hold")
        if fielder in self.drawn_in:
            outcome = chart.drawn_in.get(code, {}).get(BASES[at], outcome)
        if outcome == "single":
            self.fire("through the drawn-in infield")
            return moves.hit(at, 1, fielder=fielder)
        if outcome == "option":
            return self.defensive_option(at, fielder, PlayKind.GROUND_BALL)
        play = _out_chart_play(at, code, outcome)
        return self.tag_up(play, ball) if ball.kind is _FLY_OUT else play

    def resolve_hit(
        self, at: Situation, bases: int, fielder: int, check_error: bool, hit_and_run: bool
    ) -> Play:
        """Resolve a hit to an outfielder: any error check, then the runners."""
        play = moves.hit(at, bases, 0, fielder)
        if check_error and self.draws_error(fielder):
            self.fire("error on a hit")
            return moves.with_error(play, fielder, self._draw_error(fielder).batter)
        return self.advance_runners(play, bases, fielder, hit_and_run) if at.lead else play

    def _draw_error(self, fielder: int) -> ErrorBases:
        group = _GROUPS[fielder]
        return self.charts.errors.rows[group][self.draw(f"Error type {group}")]

    def _error_on_out(self, at: Situation, fielder: int) -> Play:
        """Resolve an error on what would have been an out."""
        self.fire("error on an out")
        error = self._draw_error(fielder)
        play = moves.error(at, fielder, error.batter, error.runners)
        if error.two_out_dash and at.outs == 2:
            for start in moves.live_runners(play)[:-1]:
                blocked = (play.base_of(start) or 0) + 1 in play.after.runners
                if self.runner_card(start).obr in ("A", "B") and not blocked:
                    self.fire("two-out dash")
                    play = moves.extra_base(play, (start,))
        return play

    def defensive_option(self, at: Situation, fielder: int, kind: PlayKind) -> Play:
        """Let the defense take the out at first, or go after the lead runner."""
        odds: dict[Throw, float | None] = {
            "concede": None,
            "lead runner": self.chance_to_beat_throw(fielder, at.lead),
        }
        sure_out = moves.ground_out(at, fielder, "advance", kind)
        if self.game.fielding.manager.throw(self.game, at.lead + 1, odds, sure_out) == "concede":
            return sure_out
        return self.throw_against(at, fielder, at.lead, kind)

    def throw_against(self, at: Situation, fielder: int, runner: int, kind: PlayKind) -> Play:
        """Resolve a throw against a runner or the batter, by the Defensive Option Chart."""
        self.fire("defensive option")
        rn, glove = self.draw("RN"), self.fielder_ratings(fielder)
        if runner == BATTER:
            out, safe = moves.ground_out(at, fielder, "advance", kind), moves.hit(at, 1, 0, fielder)
        else:
            out = moves.fielders_choice(at, fielder, runner, kind=kind)
            safe = moves.fielders_choice(at, fielder, runner, kind=kind, safe=True)
        if rn <= _WILD_THROWS_TO and rn - 10 <= glove.error:
            self.fire("option error")
            return moves.error(at, fielder, 2, instead_of=out)
        return safe if rn > self._highest_out_rn(glove, runner) else out

    def chance_to_beat_throw(self, fielder: int, runner: int) -> float:
        """Return the chance that the runner is safe in a race with this fielder's throw."""
        glove = self.fielder_ratings(fielder)
        wild = chance_up_to(min(10 + glove.error, _WILD_THROWS_TO))
        return wild + 1 - chance_up_to(self._highest_out_rn(glove, runner))

    def _highest_out_rn(self, glove: FieldingRatings, runner: int) -> int:
        """Return the highest RN on which the throw gets the runner."""
        highest = self.charts.defensive_option.out_to[self.runner_card(runner).obr][glove.cd]
        return max(highest, _WILD_THROWS_TO)
