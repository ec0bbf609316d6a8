"""A pitcher's outing: his stuff, his stamina, and the rest that he needs before and after."""

from collections.abc import Callable
from math import ceil

from engine.games.core.players import ActivePitcher
from engine.games.core.plays import BATTER, HITS, HOME, Play, Situation
from engine.games.statis_pro.cards import StatisProCard
from engine.games.statis_pro.charts import StatisProCharts
from engine.model.play_kinds import PlayKind

RULES = (
    "tired", "short rest", "back-to-back penalty", "earned run penalty", "bad inning", "fatigue",
    "innings limit",
)  # fmt: skip

_COSTS_A_POINT = frozenset((*HITS, PlayKind.WALK, PlayKind.INTENTIONAL_WALK, PlayKind.HIT_BY_PITCH))
_UNEARNED_WAYS_ON = (PlayKind.ERROR, PlayKind.INTERFERENCE)
_FIVE_INNINGS, _FIVE_RUNS = 15, 5


def _days_short(pitcher: ActivePitcher, starting: bool) -> int:
    """Return the days of rest that a pitcher lacks for this job.

    His `debt` is the days that long relief has put off his next start, but not more relief.
    """
    return pitcher.days_short - (0 if starting else pitcher.debt)


def may_relieve(pitcher: ActivePitcher, whole_card: StatisProCard) -> bool:
    """Return whether a pitcher may come in: he needs an RR, and he may be only so tired."""
    card = whole_card.pitching
    assert card
    if not (card.rr and pitcher.days_short):
        return card.rr > 0
    if card.relief == "L":
        allowed = 2 if card.short_rest and _has_two_days_off(pitcher) else 1
        return _days_short(pitcher, starting=False) <= allowed
    return card.relief == "S" or pitcher.streak < 2


def _has_two_days_off(pitcher: ActivePitcher) -> bool:
    """Return whether he has had the two days off below which no starter goes."""
    return pitcher.days_idle is None or pitcher.days_idle >= 2


class StatisProOuting:
    """One pitcher's PB range and stamina points during one game."""

    __slots__ = (
        "_fire", "_full_points", "_ladder", "_last_batter_reached", "_out_limit",
        "_penalty_free_outs", "_pitcher", "_points_used", "_runs_before", "_step",
        "_unearned_bases", "card", "fatigued", "hand", "high", "injury", "low", "points", "stuff",
        "stuff_penalty",
    )  # fmt: skip

    def __init__(
        self,
        pitcher: ActivePitcher,
        card: StatisProCard,
        charts: StatisProCharts,
        fire: Callable[[str], None],
    ) -> None:
        assert card.pitching
        self.card = ratings = card.pitching
        self.hand = pitcher.profile.throws
        self.injury = card.injury
        self._pitcher, self._fire, self._ladder = pitcher, fire, charts.ladder.steps
        innings, starting = charts.innings, bool(pitcher.line.gs)
        if starting:
            self._full_points, self._penalty_free_outs = ratings.sr, _FIVE_INNINGS
            self._out_limit = 3 * innings.starter[charts.options.season]
        else:
            self._full_points = ratings.rr
            self._penalty_free_outs = 3 * innings.before_penalties[ratings.relief]
            self._out_limit = 3 * innings.reliever[ratings.relief]
        self.points = self._full_points
        self._points_used = self.stuff_penalty = 0
        self.fatigued = self._last_batter_reached = False
        if pitcher.days_short:
            self._penalize_short_rest(_days_short(pitcher, starting), starting)

    def _penalize_short_rest(self, short: int, starting: bool) -> None:
        """Apply the penalties for pitching `short` days before he is rested."""
        ratings = self.card
        can_go_early = ratings.short_rest and ratings.relief == "L"
        if short == 1 and can_go_early and _has_two_days_off(self._pitcher):
            self._fire("short rest")
            self.stuff_penalty = 10
        elif short > 0:
            self._fire("tired")
            self.stuff_penalty = 20
            self.points -= 5 if starting else 3
            self.injury += 2

    def warm_up(self, stuff: str, steps: int) -> None:
        """Set his stuff for the day, which moves him `steps` up the ladder."""
        self.stuff = stuff
        self._step = self.card.step
        self._move_on_ladder(steps)
        self._update_condition()

    def pb_range(self, steps: int) -> tuple[int, int]:
        """Return his PB range, this many steps up the ladder."""
        return self._ladder[max(self._step - steps, 0)]

    def _move_on_ladder(self, steps: int) -> None:
        """Move him up the ladder, or down it if `steps` is negative."""
        self._step = min(max(self._step - steps, 0), len(self._ladder) - 1)
        self.low, self.high = self._ladder[self._step]

    def start_inning(self, at: Situation) -> None:
        self._runs_before: int | None = self._pitcher.line.r
        self._unearned_bases = at.runners  # runners whose runs would not be earned

    def charge_for(self, play: Play) -> None:
        """Charge him the stamina points that a play costs."""
        cost = 0
        if play.kind in _COSTS_A_POINT:
            cost = 1
            if self._last_batter_reached and self._has_penalties(play):
                self._fire("back-to-back penalty")
                cost = 2
            self._last_batter_reached = True
        elif play.batter_done:
            self._last_batter_reached = False
        if play.scorers:
            cost += self._cost_of_runs(play)
        if self._unearned_bases or play.errors:
            reached = (BATTER,) if play.kind in _UNEARNED_WAYS_ON else ()
            bases = map(play.base_of, (*self._unearned_bases, *reached))
            self._unearned_bases = tuple(base for base in bases if base and base < HOME)
        if self.fatigued and play.batter_done:
            self._move_on_ladder(-1)
        if cost or self._pitcher.line.outs >= self._out_limit:
            self.points -= cost
            self._points_used += cost
            self._update_condition()

    def _has_penalties(self, play: Play) -> bool:
        """Return whether he had gone far enough, before this play, to pay extra points."""
        return self._pitcher.line.outs - play.outs >= self._penalty_free_outs

    def _cost_of_runs(self, play: Play) -> int:
        cost = self._earned_runs(play) if self._has_penalties(play) else 0
        if cost:
            self._fire("earned run penalty")
        before = self._runs_before
        if before is not None and self._pitcher.line.r - before >= _FIVE_RUNS:
            self._fire("bad inning")
            self._runs_before = None
            cost += 5
        return cost

    def _earned_runs(self, play: Play) -> int:
        """Count a play's earned runs by this rule, which is simpler than the scorer's."""
        errorless = play.errorless if play.errors and play.errorless else play
        return sum(
            base in errorless.scorers and base not in self._unearned_bases for base in play.scorers
        )

    def _update_condition(self) -> None:
        """Update his condition. Out of points or of innings, he is fatigued."""
        pitcher = self._pitcher
        if self.fatigued:
            return
        if self.points <= 0 or pitcher.line.outs >= self._out_limit:
            self._fire("fatigue" if self.points <= 0 else "innings limit")
            self.fatigued = True
            self.injury += 2
            self._move_on_ladder(-1)
            pitcher.condition = "spent"
        elif self.points <= (2 if pitcher.line.gs else 1):
            pitcher.condition = "tiring"

    def reason_to_stay(self, lead: int) -> str | None:
        """Return the rule that keeps him in the game, if one does."""
        pitcher, line = self._pitcher, self._pitcher.line
        if self.points <= 0:
            return None
        if line.gs:
            early = line.outs < _FIVE_INNINGS and line.r < _FIVE_RUNS
            return "bad stuff stays in" if early and self.stuff in ("bad", "terrible") else None
        blown = pitcher.lead_on_entry > 0 >= lead
        if pitcher.role == "closer" and line.outs < 3 and not blown:
            return "closer stays in"
        return None

    def rest_after(self) -> tuple[int, int]:
        """Return the days off that he needs, and how many of them put off only a start."""
        pitcher, ratings = self._pitcher, self.card
        outs, used, full = pitcher.line.outs, self._points_used, self._full_points
        if pitcher.line.gs:
            days = ratings.rest - pitcher.days_saved
            if outs > 27 or used > 1.5 * full:
                days += 1
            if used <= full / 2:
                days -= 1
            return max(days, 0), 0
        if ratings.relief == "L":
            delay = sum(outs > threshold for threshold in (3, 9))
            return max(pitcher.days_short - 1, 1) + delay, delay
        free_outs, days_running = (9, 2) if ratings.relief == "M" else (6, 3)
        is_overworked = used > full or pitcher.streak + 1 >= days_running
        return max(ceil((outs - free_outs) / 3), int(is_overworked)), 0
