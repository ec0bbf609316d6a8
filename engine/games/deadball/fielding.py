"""What the defense makes of a ball in play."""

from engine.games.core import moves
from engine.games.core.game import Game
from engine.games.core.plays import Kind, Play, Situation
from engine.games.deadball.cards import Card
from engine.games.deadball.charts import Charts, read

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


class Fielding:
    def __init__(self, game: Game[Card], charts: Charts) -> None:
        self._game = game
        self._fire = game.fired.append
        self._table = charts.defense.rows
        self._productive_to = charts.swing.productive_to

    def glove(self, position: int) -> int:
        """1 for D+, and -1 for D- or a player out of position."""
        player = self._game.fielding.fielders[position]
        return -1 if player.out_of_position else player.card.defense

    def _roll(self, fielder: int) -> int:
        return self._game.dice.roll("DEF", 12) + self.glove(fielder)

    def against_hit(self, at: Situation, bases: int, advance: int, fielder: int) -> Play:
        roll = self._roll(fielder)
        result = read(self._table, roll)
        if result == "out":
            self._fire("hit turned into an out")
            kind = Kind.FLY_OUT if fielder in OUTFIELD else Kind.LINE_OUT
            catch = moves.caught(at, fielder, kind=kind)
            return moves.doubled_off(catch, at.lead) if self._gets_lead(at, roll) else catch
        if result == "down a level" and bases > 1:
            self._fire("hit down a level")
            return moves.hit(at, bases - 1, bases, fielder)
        hit = moves.hit(at, bases, advance, fielder)
        if result == "error":
            self._fire("error on a hit")
            return moves.with_error(hit, fielder)
        return hit

    def _gets_lead(self, at: Situation, roll: int) -> bool:
        if roll < 13 or not at.lead or at.outs == 2:
            return False
        self._fire("D+ gets the lead runner")
        return True

    def possible_error(self, at: Situation, fielder: int) -> Play | None:
        """None if it is an out like any other."""
        self._fire("possible error")
        roll = self._roll(fielder)
        if read(self._table, roll) == "error":
            self._fire("error")
            return moves.error(at, fielder)
        if not self._gets_lead(at, roll):
            return None
        if fielder in OUTFIELD:
            return moves.doubled_off(moves.caught(at, fielder), at.lead)
        return moves.double_play(at, fielder, at.lead, "hold")

    def fly_ball(self, at: Situation, fielder: int, mss: int) -> Play:
        """With players on and fewer than two out."""
        productive = mss <= self._productive_to
        from_second = (2,) if productive and at.second else ()
        if at.third and not self._brings_run_home(fielder, productive):
            return moves.caught(at, fielder)
        if at.third and self.glove(fielder) > 0 and self._roll(fielder) >= _GREAT_PLAY:
            self._fire("D+ throws home")
            return moves.extra_base(moves.caught(at, fielder), (3, *from_second), out=3)
        if at.third or from_second:
            self._fire("productive out")
        return moves.caught(at, fielder, (3, *from_second))

    def _brings_run_home(self, fielder: int, productive: bool) -> bool:
        contact = self._game.batter.card.contact
        if contact < 0:
            self._fire("C- no sacrifice fly")
            return False
        if productive:
            return True
        glove = self.glove(fielder)
        if glove < 0:
            self._fire("D- allows a sacrifice fly")
        elif contact and not glove:
            self._fire("C+ sacrifice fly")
        else:
            return False
        return True

    def ground_ball(self, at: Situation, fielder: int, mss: int) -> Play:
        """With players on and fewer than two out."""
        others: moves.Others = "hold"
        if mss <= self._productive_to and fielder in _RIGHT_SIDE:
            others = "advance"
        if at.first:
            if self._double_play_ball(fielder, mss):
                return self.double_play(at, fielder, others)
            if mss >= _FORCED_FROM:
                self._fire("force out")
                return moves.fielders_choice(at, fielder, 1, others)
        if at.first or others == "advance":
            self._fire("productive out")
        return moves.ground_out(at, fielder, others)

    def _double_play_ball(self, fielder: int, mss: int) -> bool:
        if mss > self._productive_to:
            return True
        if self._game.batter.card.speed < 0:
            self._fire("S- double play")
            return True
        has_chance = mss < self._productive_to and self.glove(fielder) > 0
        if has_chance and self._roll(fielder) >= _GREAT_PLAY:
            self._fire("D+ double play")
            return True
        return False

    def double_play(self, at: Situation, fielder: int, others: moves.Others = "hold") -> Play:
        glove = self.glove(fielder)
        if glove < 0 and self._roll(fielder) <= 2:
            self._fire("D- botches a double play")
            return moves.error(at, fielder)
        if self._game.batter.card.speed > 0 and glove < 1:
            self._fire("S+ beats the relay")
            return moves.fielders_choice(at, fielder, 1, others)
        self._fire("double play")
        return moves.double_play(at, fielder, 1, others)
