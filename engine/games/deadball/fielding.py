"""What the defense makes of a ball in play."""

from engine.games.core import moves
from engine.games.core.plays import Play, Situation
from engine.games.core.state import GameState
from engine.games.deadball.cards import DeadballCard
from engine.games.deadball.charts import DeadballCharts, read_row
from engine.model.play_kinds import PlayKind

RULES = (
    "error on a hit", "hit down a level", "hit turned into an out", "possible error", "error",
    "D+ gets the lead runner", "D+ double play", "D+ throws home", "D- botches a double play",
    "D- allows a sacrifice fly", "S+ beats the relay", "S- double play", "C+ sacrifice fly",
    "C- no sacrifice fly", "double play", "force out", "productive out",
)  # fmt: skip

OUTFIELD = (7, 8, 9)
_RIGHT_SIDE = (3, 4)
_GREAT_PLAY = 10  # what a D+ fielder needs on his extra DEF rolls
_FORCED_FROM = 50  # the swing score from which a grounder forces the player on first


class DeadballFielding:
    """Resolves balls in play, with the fielders' DEF rolls and traits."""

    def __init__(self, game: GameState[DeadballCard], charts: DeadballCharts) -> None:
        self._game = game
        self._fire = game.fired.append
        self._table = charts.defense.rows
        self._productive_to = charts.swing.productive_to

    def defense_trait(self, position: int) -> int:
        """Return 1 for D+, -1 for D- or a player out of position, and otherwise 0."""
        player = self._game.fielding.fielders[position]
        return -1 if player.out_of_position else player.card.defense

    def _roll(self, fielder: int) -> int:
        return self._game.dice.roll("DEF", 12) + self.defense_trait(fielder)

    def against_hit(self, situation: Situation, bases: int, advance: int, fielder: int) -> Play:
        """Make a DEF roll against a hit, which may shorten it, catch it or misplay it."""
        roll = self._roll(fielder)
        result = read_row(self._table, roll)
        if result == "out":
            self._fire("hit turned into an out")
            kind = PlayKind.FLY_OUT if fielder in OUTFIELD else PlayKind.LINE_OUT
            catch = moves.caught(situation, fielder, kind=kind)
            return (
                moves.doubled_off(catch, situation.lead)
                if self._gets_lead_runner(situation, roll)
                else catch
            )
        if result == "down a level" and bases > 1:
            self._fire("hit down a level")
            return moves.hit(situation, bases - 1, bases, fielder)
        hit = moves.hit(situation, bases, advance, fielder)
        if result == "error":
            self._fire("error on a hit")
            return moves.with_error(hit, fielder)
        return hit

    def _gets_lead_runner(self, situation: Situation, roll: int) -> bool:
        if roll < 13 or not situation.lead or situation.outs == 2:
            return False
        self._fire("D+ gets the lead runner")
        return True

    def possible_error(self, situation: Situation, fielder: int) -> Play | None:
        """Make a DEF roll on an out. Return None if it stays an out like any other."""
        self._fire("possible error")
        roll = self._roll(fielder)
        if read_row(self._table, roll) == "error":
            self._fire("error")
            return moves.error(situation, fielder)
        if not self._gets_lead_runner(situation, roll):
            return None
        if fielder in OUTFIELD:
            return moves.doubled_off(moves.caught(situation, fielder), situation.lead)
        return moves.double_play(situation, fielder, situation.lead, "hold")

    def fly_ball(self, situation: Situation, fielder: int, swing_score: int) -> Play:
        """Resolve a fly ball with runners on and fewer than two out."""
        productive = swing_score <= self._productive_to
        from_second = (2,) if productive and situation.second else ()
        if situation.third and not self._brings_run_home(fielder, productive):
            return moves.caught(situation, fielder)
        if (
            situation.third
            and self.defense_trait(fielder) > 0
            and self._roll(fielder) >= _GREAT_PLAY
        ):
            self._fire("D+ throws home")
            return moves.extra_base(moves.caught(situation, fielder), (3, *from_second), out=3)
        if situation.third or from_second:
            self._fire("productive out")
        return moves.caught(situation, fielder, (3, *from_second))

    def _brings_run_home(self, fielder: int, productive: bool) -> bool:
        contact = self._game.batter.card.contact
        if contact < 0:
            self._fire("C- no sacrifice fly")
            return False
        if productive:
            return True
        defense = self.defense_trait(fielder)
        if defense < 0:
            self._fire("D- allows a sacrifice fly")
        elif contact and not defense:
            self._fire("C+ sacrifice fly")
        else:
            return False
        return True

    def ground_ball(self, situation: Situation, fielder: int, swing_score: int) -> Play:
        """Resolve a ground ball with runners on and fewer than two out."""
        others: moves.Others = "hold"
        if swing_score <= self._productive_to and fielder in _RIGHT_SIDE:
            others = "advance"
        if situation.first:
            if self._is_double_play_ball(fielder, swing_score):
                return self.double_play(situation, fielder, others)
            if swing_score >= _FORCED_FROM:
                self._fire("force out")
                return moves.fielders_choice(situation, fielder, 1, others)
        if situation.first or others == "advance":
            self._fire("productive out")
        return moves.ground_out(situation, fielder, others)

    def _is_double_play_ball(self, fielder: int, swing_score: int) -> bool:
        if swing_score > self._productive_to:
            return True
        if self._game.batter.card.speed < 0:
            self._fire("S- double play")
            return True
        has_chance = swing_score < self._productive_to and self.defense_trait(fielder) > 0
        if has_chance and self._roll(fielder) >= _GREAT_PLAY:
            self._fire("D+ double play")
            return True
        return False

    def double_play(
        self, situation: Situation, fielder: int, others: moves.Others = "hold"
    ) -> Play:
        """Try for a double play, which a D- fielder or an S+ batter may spoil."""
        defense = self.defense_trait(fielder)
        if defense < 0 and self._roll(fielder) <= 2:
            self._fire("D- botches a double play")
            return moves.error(situation, fielder)
        if self._game.batter.card.speed > 0 and defense < 1:
            self._fire("S+ beats the relay")
            return moves.fielders_choice(situation, fielder, 1, others)
        self._fire("double play")
        return moves.double_play(situation, fielder, 1, others)
