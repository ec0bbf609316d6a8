"""Runners against outfield arms: tagging up, and the extra base on a hit with no stars."""

from functools import cache

from engine.games.core import moves
from engine.games.core.choices import Throw
from engine.games.core.plays import BATTER, HOME, Play, Situation
from engine.games.core.state import GameState
from engine.games.strat.cards import StratCard
from engine.games.strat.charts import StratCharts
from engine.games.strat.infield import StratInfield, d20_chance
from engine.games.strat.readings import CATCHER, CENTER, FLIES, LEFT, RIGHT

RULES = (
    *FLIES, "tag from center", "tag from right", "tag for home", "throw to third",
    "third conceded", "throw home", "run conceded", "trail runners go", "cut-off", "plate block",
)  # fmt: skip


@cache
def fly_out(at: Situation, ball: str, fielder: int) -> Play:
    """Return the out on a fly ball, with the runners who tag up unasked."""
    tagging = {"flyA": at.runners, "flyB": (3,)}.get(ball, ())
    return moves.caught(at, fielder, tagging)


class StratOutfield:
    """Resolves the balls of one game that reach an outfielder."""

    def __init__(
        self, game: GameState[StratCard], charts: StratCharts, infield: StratInfield
    ) -> None:
        self._game = game
        self._charts = charts
        self._infield = infield
        self._fire = game.fired.append
        self._roll = game.dice.roll

    def fly_ball(self, at: Situation, ball: str, fielder: int) -> Play:
        """Resolve a caught fly, and any runner's try for a base after it."""
        play = fly_out(at, ball, fielder)
        if not at.lead or play.retires_side:
            return play
        self._fire(ball)
        if ball == "flyB" and at.second and fielder != LEFT:
            return self._tag_for_third(play, fielder)
        if ball == "flyB?" and at.third:
            safe_to = self._safe_number(3, fielder) + self._charts.fly_balls.home
            if self._ask_to_send(play, 3, HOME, self._chance_at_home(safe_to)):
                self._fire("tag for home")
                return moves.extra_base(play, (3,), None if self._roll_throw_home(safe_to) else 3)
        return play

    def _tag_for_third(self, play: Play, fielder: int) -> Play:
        chart, safe_to = self._charts.fly_balls, self._safe_number(2, fielder)
        if fielder == CENTER:
            safe_to += chart.to_third_from_center
            out_from = safe_to + 1
        else:
            out_from = chart.out_from_right
            safe_to = min(safe_to + chart.to_third_from_right, out_from - 1)
        if not self._ask_to_send(play, 2, 3, d20_chance(safe_to)):
            return play
        self._fire("tag from center" if fielder == CENTER else "tag from right")
        roll = self._roll("tag up", 20)
        if safe_to < roll < out_from:
            return play
        return moves.extra_base(play, (2,), None if roll <= safe_to else 2)

    def hit(self, at: Situation, bases: int, fielder: int) -> Play:
        """Resolve a single or double with no stars, on which a runner may try for an extra base."""
        play = moves.hit(at, bases, 0, fielder)
        may_score = 2 if bases == 1 else 1  # the runner whom the hit takes as far as third
        if may_score in at.runners:
            return self._try_for_home(play, may_score, fielder)
        return self._try_for_third(play, fielder) if at.first else play

    def _try_for_third(self, play: Play, fielder: int) -> Play:
        game, throws = self._game, self._charts.throws
        field = {LEFT: throws.to_third_from_left, RIGHT: throws.to_third_from_right}.get(fielder, 0)
        safe_to = self._lead_safe_number(play.before, 1, fielder) + field
        chance = d20_chance(safe_to)
        if not self._ask_to_send(play, 1, 3, chance):
            return play
        options: dict[Throw, float | None] = {"lead runner": chance, "concede": None}
        if game.fielding.manager.throw(game, 3, options, play) == "concede":
            self._fire("third conceded")
            return moves.extra_base(play, (1,))
        self._fire("throw to third")
        safe = self._roll("throw to third", 20) <= safe_to
        return moves.extra_base(play, (1, BATTER), None if safe else 1)

    def _try_for_home(self, play: Play, lead: int, fielder: int) -> Play:
        """Offer home to the `lead` runner, and then an extra base to those behind him."""
        game, at = self._game, play.before
        defense, safe_to = game.fielding.manager, self._lead_safe_number(at, lead, fielder)
        chance = self._chance_at_home(safe_to)
        if not self._ask_to_send(play, lead, HOME, chance):
            return play
        if defense.throw(game, HOME, {"lead runner": chance, "concede": None}, play) == "concede":
            self._fire("run conceded")
            return moves.extra_base(play, (lead,))

        going: tuple[int, ...] = (lead,)
        if lead == 2:  # on a double the only trail runner is the batter, who has to stop at second
            trail = 1 if at.first else BATTER
            trail_to = self._trail_safe_number(at, trail, fielder)
            if self._ask_to_send(play, trail, trail + 2, d20_chance(trail_to)):
                self._fire("trail runners go")
                going = (2, 1, BATTER)
                targets: dict[Throw, float | None]
                targets = {"lead runner": chance, "trail runner": d20_chance(trail_to)}
                if defense.throw(game, HOME, targets, play) == "trail runner":
                    self._fire("cut-off")
                    safe = self._roll("cut-off", 20) <= trail_to
                    return moves.extra_base(play, going, None if safe else trail)
        self._fire("throw home")
        return moves.extra_base(play, going, None if self._roll_throw_home(safe_to) else lead)

    def _ask_to_send(self, play: Play, runner: int, base: int, chance: float) -> bool:
        """Ask the offense whether the runner tries for `base`."""
        return self._game.batting.manager.send(self._game, runner, base, chance, play)

    def _safe_number(self, runner: int, fielder: int) -> int:
        """Return the highest safe d20 roll for a runner against an arm, before any adjustment."""
        game = self._game
        return game.runners[runner].card.running + game.fielding.fielders[fielder].card.arm

    def _lead_safe_number(self, at: Situation, runner: int, fielder: int) -> int:
        throws = self._charts.throws
        safe_to = self._safe_number(runner, fielder)
        if runner in self._infield.held:
            safe_to += throws.held
        elif runner == at.lead:
            safe_to += throws.not_held
        if at.outs == 2:
            safe_to += throws.two_outs
        return safe_to

    def _trail_safe_number(self, at: Situation, runner: int, fielder: int) -> int:
        throws = self._charts.throws
        jump = throws.two_outs if at.outs == 2 and runner != BATTER else 0
        return self._safe_number(runner, fielder) + jump + throws.cut_off

    def _block_number(self) -> int:
        """Return the highest d20 roll on which a runner gets past the catcher's block."""
        return self._charts.blocking.rows[self._infield.range_rating(CATCHER)]

    def _roll_throw_home(self, safe_to: int) -> bool:
        """Roll for a throw home, and return whether the runner is safe.

        On the last safe number or the first out, it comes down to the catcher's block.
        """
        roll = self._roll("throw home", 20)
        if roll not in (safe_to, safe_to + 1):
            return roll < safe_to
        self._fire("plate block")
        return self._roll("plate block", 20) <= self._block_number()

    def _chance_at_home(self, safe_to: int) -> float:
        clear = d20_chance(safe_to - 1)
        return round(
            clear + (d20_chance(safe_to + 1) - clear) * d20_chance(self._block_number()), 4
        )
