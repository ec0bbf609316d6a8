"""A pitcher's die, as it drops and rises through a game."""

from collections.abc import Callable, Sequence

from engine.games.core.plays import Kind, Play, Situation, situation
from engine.games.core.teams import ActivePitcher
from engine.games.deadball.cards import Card

RULES = ("die drops", "two strikeouts", "three perfect innings", "escapes a jam")

_CLEAN_SLATE, _JAM = situation(0), situation(0, 1, 2, 3)
_STRIKEOUT = Kind.STRIKEOUT


class Mound:
    __slots__ = (
        "_fire", "_fresh_for", "_gained", "_in_jam", "_levels", "_lost", "_perfect",
        "_perfect_innings", "_pitcher", "_strikeouts", "bonus", "card", "sides", "sign",
    )  # fmt: skip

    def __init__(
        self, pitcher: ActivePitcher, card: Card, levels: Sequence[int], fire: Callable[[str], None]
    ) -> None:
        self.card = card
        self._pitcher = pitcher
        self._levels = levels
        self._fire = fire
        # The outs after which each new inning tells on him.
        self._fresh_for = 21 + 3 * card.stamina if pitcher.line.gs else 6
        self._gained = self._lost = self._perfect_innings = 0
        self._set_die()

    def start_inning(self, at: Situation) -> None:
        self._strikeouts = 0
        self._perfect = at is _CLEAN_SLATE
        self._in_jam = at is _JAM
        self._tire()

    def follow(self, play: Play) -> None:
        after = play.after
        if play.scorers:
            self._perfect = self._in_jam = False
            self._tire()
        elif play.kind is _STRIKEOUT:
            self._strikeouts += 1
            if self._strikeouts == 2:
                self._gain("two strikeouts")
        if after.lead:
            self._perfect = False
            if after is _JAM:
                self._in_jam = True

    def end_inning(self) -> None:
        if self._in_jam:
            self._gain("escapes a jam")
        elif self._perfect:
            self._perfect_innings += 1
            if not self._perfect_innings % 3:
                self._gain("three perfect innings")

    def _gain(self, rule: str) -> None:
        self._fire(rule)
        self._gained += 1
        self._set_die()

    def _tire(self) -> None:
        line = self._pitcher.line
        if line.gs:
            lost = line.r - 1 if line.r else 0
            if line.outs >= self._fresh_for:
                lost += (line.outs - self._fresh_for) // 3 + 1
        else:
            lost = line.r + (line.outs >= self._fresh_for)
        if lost != self._lost:
            self._fire("die drops")
            self._lost = lost
            self._set_die()

    def _set_die(self) -> None:
        card, pitcher = self.card, self._pitcher
        down = self._lost - self._gained
        level = card.level + down
        self.bonus = card.strikeout_artist + card.groundball_machine
        if level < 0:  # past the best die
            self.bonus -= level
            level = 0
        die = self._levels[level if level < len(self._levels) else -1]
        self.sides, self.sign = (die, 1) if die >= 0 else (-die, -1)
        worry = down - pitcher.line.gs  # a starter gets a longer leash
        pitcher.condition = "spent" if worry >= 3 else "tiring" if worry >= 1 else "fresh"
