"""A pitcher's die, as it drops and rises through a game."""

from collections.abc import Callable, Sequence

from engine.games.core.players import ActivePitcher
from engine.games.core.plays import BASES_EMPTY, Play, Situation, get_situation
from engine.games.deadball.cards import DeadballCard
from engine.model.play_kinds import PlayKind

RULES = ("die drops", "two strikeouts", "three perfect innings", "escapes a jam")

_JAM = get_situation(0, 1, 2, 3)
_STRIKEOUT = PlayKind.STRIKEOUT  # quicker than looking it up on every play


class DeadballOuting:
    """One pitcher's current die (`sides` and `sign`), and his `bonus` to the swing score."""

    __slots__ = (
        "_fire", "_fresh_for", "_gained", "_in_jam", "_levels", "_lost", "_perfect",
        "_perfect_innings", "_pitcher", "_strikeouts", "bonus", "card", "sides", "sign",
    )  # fmt: skip

    def __init__(
        self,
        pitcher: ActivePitcher,
        card: DeadballCard,
        levels: Sequence[int],
        fire: Callable[[str], None],
    ) -> None:
        self.card = card
        self._pitcher = pitcher
        self._levels = levels
        self._fire = fire
        # The outs after which each new inning costs him a level.
        if pitcher.line.gs:
            self._fresh_for = 24 if card.stamina else 21
        else:
            self._fresh_for = 6
        self._gained = self._lost = self._perfect_innings = 0
        self._set_die()

    def start_inning(self, situation: Situation) -> None:
        self._strikeouts = 0
        self._perfect = situation is BASES_EMPTY
        self._in_jam = situation is _JAM
        self._update_fatigue()

    def follow(self, play: Play) -> None:
        """Take account of the runs, strikeouts and runners of a play."""
        after = play.after
        if play.scorers:
            self._perfect = self._in_jam = False
            self._update_fatigue()
        elif play.kind is _STRIKEOUT:
            self._strikeouts += 1
            if self._strikeouts == 2:
                self._gain_level("two strikeouts")
        if after.lead:
            self._perfect = False
            if after is _JAM:
                self._in_jam = True

    def end_inning(self) -> None:
        """Gain a level for escaping a jam, or for every third perfect inning."""
        if self._in_jam:
            self._gain_level("escapes a jam")
        elif self._perfect:
            self._perfect_innings += 1
            if not self._perfect_innings % 3:
                self._gain_level("three perfect innings")

    def _gain_level(self, rule: str) -> None:
        self._fire(rule)
        self._gained += 1
        self._set_die()

    def _update_fatigue(self) -> None:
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
        decline = down - pitcher.line.gs  # a starter is allowed one more level
        pitcher.condition = "spent" if decline >= 3 else "tiring" if decline >= 1 else "fresh"
