"""A pitcher's outing: his stuff, his stamina, and the rest that he needs before and after."""

from collections.abc import Callable
from math import ceil

from engine.games.core.plays import BATTER, HITS, HOME, Kind, Play, Situation
from engine.games.core.teams import ActivePitcher
from engine.games.statis_pro.cards import Card
from engine.games.statis_pro.charts import Charts

RULES = (
    "tired", "short rest", "back-to-back penalty", "earned run penalty", "bad inning", "fatigue",
    "innings limit",
)  # fmt: skip

_DRAINS = frozenset((*HITS, Kind.WALK, Kind.INTENTIONAL_WALK, Kind.HIT_BY_PITCH))
_GIFTS = (Kind.ERROR, Kind.INTERFERENCE)
_FIVE_INNINGS, _FIVE_RUNS = 15, 5


def _days_short(pitcher: ActivePitcher, starting: bool) -> int:
    """His `debt` is the days that long relief has put off his next start, but not more relief."""
    return pitcher.short - (0 if starting else pitcher.debt)


def may_relieve(pitcher: ActivePitcher, whole_card: Card) -> bool:
    """A tired player may pitch, within these limits."""
    card = whole_card.pitching
    assert card
    if card.relief == "L":
        return _days_short(pitcher, starting=False) <= 1 + (card.short_rest and _idle(pitcher))
    return card.relief == "S" or pitcher.streak < 2


def _idle(pitcher: ActivePitcher) -> bool:
    """Whether he has had the two days off below which no starter goes."""
    return pitcher.idle is None or pitcher.idle >= 2


class Mound:
    __slots__ = (
        "_excused", "_fire", "_full", "_grace", "_ladder", "_limit", "_on_a_run", "_pitcher",
        "_runs_before", "_step", "_used", "card", "fatigued", "hand", "high", "injury", "low",
        "points", "stuff", "stuff_penalty",
    )  # fmt: skip

    def __init__(
        self, pitcher: ActivePitcher, card: Card, charts: Charts, fire: Callable[[str], None]
    ) -> None:
        assert card.pitching
        self.card = arm = card.pitching
        self.hand = pitcher.profile.throws
        self.injury = card.injury
        self._pitcher, self._fire, self._ladder = pitcher, fire, charts.ladder.steps
        innings, starting = charts.innings, bool(pitcher.line.gs)
        if starting:
            self._full, self._grace = arm.sr, _FIVE_INNINGS
            self._limit = 3 * innings.starter[charts.options.season]
        else:
            self._full, self._grace = arm.rr, 3 * innings.before_penalties[arm.relief]
            self._limit = 3 * innings.reliever[arm.relief]
        self.points = self._full
        self._used = self.stuff_penalty = 0
        self.fatigued = self._on_a_run = False
        if pitcher.short:
            self._pay_for_rest(_days_short(pitcher, starting), starting)

    def _pay_for_rest(self, short: int, starting: bool) -> None:
        arm = self.card
        if short == 1 and arm.short_rest and arm.relief == "L" and _idle(self._pitcher):
            self._fire("short rest")
            self.stuff_penalty = 10
        elif short > 0:
            self._fire("tired")
            self.stuff_penalty = 20
            self.points -= 5 if starting else 3
            self.injury += 2

    def warm_up(self, stuff: str, steps: int) -> None:
        self.stuff = stuff
        self._step = self.card.step
        self._move(steps)
        self._take_stock()

    def pb(self, steps: int) -> tuple[int, int]:
        """His range, this many steps up the ladder."""
        return self._ladder[max(self._step - steps, 0)]

    def _move(self, steps: int) -> None:
        self._step = min(max(self._step - steps, 0), len(self._ladder) - 1)
        self.low, self.high = self._ladder[self._step]

    def start_inning(self, at: Situation) -> None:
        self._runs_before: int | None = self._pitcher.line.r
        self._excused = at.runners  # where the players are whose runs would not be his earned ones

    def follow(self, play: Play) -> None:
        cost = 0
        if play.kind in _DRAINS:
            cost = 1
            if self._on_a_run and self._penalties(play):
                self._fire("back-to-back penalty")
                cost = 2
            self._on_a_run = True
        elif play.batter_done:
            self._on_a_run = False
        if play.scorers:
            cost += self._cost_of_runs(play)
        if self._excused or play.errors:
            reached = (BATTER,) if play.kind in _GIFTS else ()
            bases = map(play.base_of, (*self._excused, *reached))
            self._excused = tuple(base for base in bases if base and base < HOME)
        if self.fatigued and play.batter_done:
            self._move(-1)
        if cost or self._pitcher.line.outs >= self._limit:
            self.points -= cost
            self._used += cost
            self._take_stock()

    def _penalties(self, play: Play) -> bool:
        return self._pitcher.line.outs - play.outs >= self._grace

    def _cost_of_runs(self, play: Play) -> int:
        cost = self._earned(play) if self._penalties(play) else 0
        if cost:
            self._fire("earned run penalty")
        before = self._runs_before
        if before is not None and self._pitcher.line.r - before >= _FIVE_RUNS:
            self._fire("bad inning")
            self._runs_before = None
            cost += 5
        return cost

    def _earned(self, play: Play) -> int:
        """This rule's own count, which is simpler than the scorer's."""
        unaided = play.errorless if play.errors and play.errorless else play
        return sum(base in unaided.scorers and base not in self._excused for base in play.scorers)

    def _take_stock(self) -> None:
        pitcher = self._pitcher
        if self.fatigued:
            return
        if self.points <= 0 or pitcher.line.outs >= self._limit:
            self._fire("fatigue" if self.points <= 0 else "innings limit")
            self.fatigued = True
            self.injury += 2
            self._move(-1)
            pitcher.condition = "spent"
        elif self.points <= 1 + pitcher.line.gs:
            pitcher.condition = "tiring"

    def must_stay(self, lead: int) -> str | None:
        """The rule that keeps him in the game, if one does."""
        pitcher, line = self._pitcher, self._pitcher.line
        if self.points <= 0:
            return None
        if line.gs:
            early = line.outs < _FIVE_INNINGS and line.r < _FIVE_RUNS
            return "bad stuff stays in" if early and self.stuff in ("bad", "terrible") else None
        blown = pitcher.lead_on_entry > 0 >= lead
        return (
            "closer stays in" if pitcher.role == "closer" and line.outs < 3 and not blown else None
        )

    def rest_after(self) -> tuple[int, int]:
        pitcher, arm = self._pitcher, self.card
        outs, used, full = pitcher.line.outs, self._used, self._full
        if pitcher.line.gs:
            return arm.rest + (outs > 27 or used > 1.5 * full) - (used <= full / 2), 0
        if arm.relief == "L":
            delay = (outs > 3) + (outs > 9)
            return max(pitcher.short - 1, 1) + delay, delay
        free_outs, days_running = (9, 2) if arm.relief == "M" else (6, 3)
        worn = used > full or pitcher.streak + 1 >= days_running
        return max(ceil((outs - free_outs) / 3), int(worn)), 0
