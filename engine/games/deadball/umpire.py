"""A Deadball at-bat: the swing, the hit table, bunts and the running game."""

from collections.abc import Mapping
from math import floor
from typing import get_args

from engine.games.core import moves
from engine.games.core.choices import Tactic, stealer, tactics_by_situation
from engine.games.core.game import Game
from engine.games.core.plays import SITUATIONS, Kind, Play, Situation
from engine.games.core.rules import Umpire
from engine.games.core.teams import ActivePitcher
from engine.games.deadball.cards import Card
from engine.games.deadball.charts import Charts, read
from engine.games.deadball.fielding import OUTFIELD, Fielding
from engine.games.deadball.mound import Mound

_ALL = set(get_args(Tactic))
RULES = (
    *sorted(_ALL - {"swing"}), "critical hit", "C- strikeout", "C+ double", "S+ extra bases",
    "S- double", "C+ bunt", "K+ strikeout", "GB+ grounder", "CN+ no walk",
)  # fmt: skip

_TACTICS = tactics_by_situation(_ALL - {"steal home"})
_TACTICS_WITH_SPEED_ON_THIRD = tactics_by_situation(_ALL)
_STEAL_BONUS = {1: 1, 0: 0, -1: -3}  # by the runner's speed trait
_STEAL_HOME = dict.fromkeys(range(1, 8), "out") | {8: "safe"}
_PITCH = {1: "pitch", -1: "pitch (minus)"}
_PITCHER, _CATCHER, _THIRD_BASEMAN, _SHORTSTOP = 1, 2, 5, 6

# An out that moves nobody who is not forced, by the fielder. The first is a strikeout.
_PLAIN_OUTS = {
    at: [
        moves.strikeout(at),
        *(moves.ground_out(at, fielder) for fielder in range(1, OUTFIELD[0])),
        *(moves.caught(at, fielder) for fielder in OUTFIELD),
    ]
    for at in SITUATIONS
}


class DeadballUmpire(Umpire[Card]):
    _mound: Mound

    def __init__(self, game: Game[Card], charts: Charts) -> None:
        super().__init__(game)
        self._charts = charts
        self._random = game.dice.random
        self._pitch_dice = charts.pitch_dice.dice
        swing = charts.swing
        self._walks, self._critical_to = swing.walks, swing.critical_to
        self._errors_to = self._walks + swing.possible_errors
        self._hits = charts.hits.cells
        self._outs = charts.outs.rows
        self._fielding = Fielding(game, charts)
        self._mounds: dict[ActivePitcher, Mound] = {}
        mood = int(game.dice.random() * 6) + 1
        game.dice.note("feelings d6", (mood,), charts.feelings.rows[mood])

    def take_mound(self, pitcher: ActivePitcher) -> None:
        if not (mound := self._mounds.get(pitcher)):
            card = self.game.fielding.fielders[_PITCHER].card
            mound = self._mounds[pitcher] = Mound(pitcher, card, self._pitch_dice, self.fire)
        self._mound = mound
        mound.start_inning(self.game.situation)

    def after(self, play: Play) -> None:
        if not play.routine:
            self._mound.follow(play)
        if play.retires_side:
            self._mound.end_inning()

    def play(self) -> Play:
        game = self.game
        at, card = game.situation, game.batter.card
        tactic: Tactic = "swing"
        if at.lead or card.speed >= 0:  # S- cannot bunt for a hit, which leaves him no choice
            speedy = at.third and game.runners[3].card.speed > 0
            options = (_TACTICS_WITH_SPEED_ON_THIRD if speedy else _TACTICS)[at]
            tactic = game.batting.manager.offense(game, options)
            if tactic != "swing":
                self.fire(tactic)
                if tactic != "hit and run":
                    return self._steal(at, tactic) if "steal" in tactic else self._bunt(at, card)

        mound, roll, random, tracing = self._mound, self.roll, self._random, game.tracing
        # These two dice are most of a game's. Untraced, the same rolls are made without a call.
        mss = mound.bonus + (roll("swing", 100) if tracing else floor(random() * 100.0) + 1)
        if sides := mound.sides:
            face = roll(_PITCH[mound.sign], sides) if tracing else floor(random() * sides) + 1
            mss += face * mound.sign
        if tracing:
            game.dice.note("MSS", (mss,), f"against a target of {card.target}")
        over = mss - card.target
        if over <= 0 or mss <= self._critical_to:  # which an owner's target may be below
            return self._hit(at, card, mss) if tactic == "swing" else self._hit_and_run(at, None)
        if over <= self._walks:
            if over <= 2 or not mound.card.control:
                return moves.walk(at)
            self.fire("CN+ no walk")
        return self._out(at, mss, self._walks < over <= self._errors_to, tactic)

    def _out(self, at: Situation, mss: int, chancy: bool, tactic: Tactic) -> Play:
        digit, pitcher = mss % 10, self._mound.card
        fielder = self._outs[digit]
        if digit == 2 and pitcher.strikeout_artist:
            self.fire("K+ strikeout")
            fielder = 0
        elif mss > 90 and pitcher.groundball_machine and fielder in OUTFIELD:
            self.fire("GB+ grounder")
            fielder = _SHORTSTOP
        if chancy and fielder and (play := self._fielding.possible_error(at, fielder)):
            return play
        if tactic != "swing":
            return self._hit_and_run(at, fielder)
        if fielder and at.lead and at.outs < 2:
            if fielder in OUTFIELD:
                return self._fielding.fly_ball(at, fielder, mss)
            return self._fielding.ground_ball(at, fielder, mss)
        return _PLAIN_OUTS[at][fielder]

    def _hit(self, at: Situation, card: Card, mss: int) -> Play:
        roll = self.roll("hit", 20) + card.power
        if roll < 1:
            roll = 1
        if card.contact < 0 and roll in (11, 12):
            self.fire("C- strikeout")
            return moves.strikeout(at)
        bases, advance, defense = self._hits[roll]
        if roll <= 2 and card.speed > 0:
            self.fire("S+ extra bases")
            bases, defense = roll + 1, ()
        elif roll <= 2 and card.contact > 0:
            self.fire("C+ double")
            bases, defense = 2, ()
        elif roll == 20 and card.speed < 0:
            self.fire("S- double")
            bases = 2
        if mss <= self._critical_to:
            self.fire("critical hit")
            return moves.hit(at, min(bases + 1, 4), advance + 1)
        if defense:
            return self._fielding.against_hit(at, bases, advance, defense[mss % len(defense)])
        return moves.hit(at, bases, advance)

    def _hit_and_run(self, at: Situation, fielder: int | None) -> Play:
        """`fielder` is None for a hit and 0 for a strikeout."""
        jump = self._run(at, "steal") == "safe"
        if fielder is None:
            return moves.hit(at, 1, 2 if jump else 1)
        if not fielder:
            out = moves.strikeout(at)
            return out if jump else moves.with_steal(out, (1,), out=1)
        if fielder in OUTFIELD:
            out = moves.caught(at, fielder, kind=Kind.POP_OUT)
            return out if jump else moves.doubled_off(out, 1)
        if jump or at.outs == 2:
            return moves.ground_out(at, fielder)
        return self._fielding.double_play(at, fielder)

    def _bunt(self, at: Situation, card: Card) -> Play:
        result = self._bunt_result(at, card, self.roll("bunt", 6))
        if result == "single, DEF":
            return self._fielding.against_hit(at, 1, 1, _THIRD_BASEMAN)
        if result == "single":
            return moves.hit(at, 1)
        if result == "lead runner out":
            return moves.fielders_choice(at, _PITCHER, at.lead, kind=Kind.BUNT)
        if card.contact > 0 and at.lead:
            self.fire("C+ bunt")
        return moves.ground_out(at, _PITCHER, "advance", Kind.BUNT)

    def _bunt_result(self, at: Situation, card: Card, face: int) -> str:
        row = read(self._charts.bunts.rows, face - (card.contact < 0))
        if row == "hit unless a pitcher" and card.speed >= 0 and self.game.batter.slot != "P":
            return "single, DEF"
        if row == "hit if speedy" and card.speed > 0:
            return "single"
        fails = row == "lead runner out" or (row == "out at home" and at.third)
        return "lead runner out" if fails and at.lead and card.contact < 1 else "batter out"

    def _steal(self, at: Situation, tactic: Tactic) -> Play:
        result = self._run(at, tactic)
        if tactic == "double steal":
            return moves.steal(at, (2, 1), {"lead out": 2, "trailer out": 1, "safe": 0}[result])
        base = 3 if tactic == "steal home" else stealer(at)
        return moves.steal(at, (base,), base if result == "out" else 0)

    def _run(self, at: Situation, tactic: Tactic) -> str:
        table, bonus = self._steal_table(at, tactic)
        return read(table, self.roll("steal", 8) + bonus)

    def _steal_table(self, at: Situation, tactic: Tactic) -> tuple[Mapping[int, str], int]:
        """The table for the d8, and what is added to the roll."""
        table: Mapping[int, str] = _STEAL_HOME
        bonus = -self._fielding.glove(_CATCHER)
        if tactic != "steal home":
            table = (self._charts.steals if tactic == "steal" else self._charts.double_steals).rows
            bonus += _STEAL_BONUS[self.game.runners[stealer(at)].card.speed]
        return table, bonus

    def chance(self, tactic: Tactic) -> float | None:
        at, card = self.game.situation, self.game.batter.card
        if tactic in ("swing", "hit and run"):
            return None
        if "steal" in tactic:
            table, bonus = self._steal_table(at, tactic)
            return [read(table, face + bonus) for face in range(1, 9)].count("safe") / 8
        failure = "lead runner out" if at.lead else "batter out"
        return sum(self._bunt_result(at, card, face) != failure for face in range(1, 7)) / 6
