"""A Deadball at-bat: the swing, the hit table, bunts and the running game."""

from collections.abc import Mapping
from math import floor
from typing import get_args

from engine.games.core import moves
from engine.games.core.choices import Tactic, tactics_by_situation
from engine.games.core.players import ActivePitcher
from engine.games.core.plays import SITUATIONS, Play, Situation
from engine.games.core.rules import Umpire
from engine.games.core.state import GameState
from engine.games.deadball.cards import DeadballCard
from engine.games.deadball.charts import DeadballCharts, read_row
from engine.games.deadball.fielding import OUTFIELD, DeadballFielding
from engine.games.deadball.pitching import DeadballOuting
from engine.model.play_kinds import PlayKind

_ALL_TACTICS = set(get_args(Tactic))
RULES = (
    *sorted(_ALL_TACTICS - {"swing"}), "critical hit", "C- strikeout", "C+ double",
    "S+ extra bases", "S- double", "C+ bunt", "K+ strikeout", "GB+ grounder", "CN+ no walk",
)  # fmt: skip

_TACTICS = tactics_by_situation(_ALL_TACTICS - {"steal home"})
_TACTICS_WITH_SPEED_ON_THIRD = tactics_by_situation(_ALL_TACTICS)
_STEAL_BONUS = {1: 1, 0: 0, -1: -3}  # by the runner's speed trait
_STEAL_HOME = dict.fromkeys(range(1, 8), "out") | {8: "safe"}
_PITCH_ROLL_NAMES = {1: "pitch", -1: "pitch (minus)"}
_PITCHER, _CATCHER, _THIRD_BASEMAN, _SHORTSTOP = 1, 2, 5, 6

# An out that moves nobody who is not forced, by the fielder. The first is a strikeout.
_PLAIN_OUTS = {
    situation: [
        moves.strikeout(situation),
        *(moves.ground_out(situation, fielder) for fielder in range(1, OUTFIELD[0])),
        *(moves.caught(situation, fielder) for fielder in OUTFIELD),
    ]
    for situation in SITUATIONS
}


class DeadballUmpire(Umpire[DeadballCard]):
    """Plays one game by Deadball's rules."""

    _mound: DeadballOuting

    def __init__(self, game: GameState[DeadballCard], charts: DeadballCharts) -> None:
        super().__init__(game)
        self._charts = charts
        self._random = game.dice.random
        self._pitch_dice = charts.pitch_dice.dice
        swing = charts.swing
        self._walks, self._critical_to = swing.walks, swing.critical_to
        self._errors = swing.possible_errors
        self._hits = charts.hits.cells
        self._outs = charts.outs.rows
        self._fielding = DeadballFielding(game, charts)
        self._mounds: dict[ActivePitcher, DeadballOuting] = {}
        mood = int(game.dice.random() * 6) + 1
        game.dice.note("feelings d6", (mood,), charts.feelings.rows[mood])

    def take_mound(self, pitcher: ActivePitcher) -> None:
        if not (mound := self._mounds.get(pitcher)):
            card = self.game.fielding.fielders[_PITCHER].card
            mound = self._mounds[pitcher] = DeadballOuting(
                pitcher, card, self._pitch_dice, self.fire
            )
        self._mound = mound
        mound.start_inning(self.game.situation)

    def after(self, play: Play) -> None:
        if not play.routine:
            self._mound.follow(play)
        if play.retires_side:
            self._mound.end_inning()

    def play(self) -> Play:
        game = self.game
        situation, card = game.situation, game.batter.card
        tactic: Tactic = "swing"
        if (
            situation.lead or card.speed >= 0
        ):  # S- cannot bunt for a hit, which leaves him no choice
            speedy = situation.third and game.runners[3].card.speed > 0
            options = (_TACTICS_WITH_SPEED_ON_THIRD if speedy else _TACTICS)[situation]
            tactic = game.batting.manager.offense(game, options)
            if tactic != "swing":
                self.fire(tactic)
                if tactic != "hit and run":
                    return (
                        self._steal(situation, tactic)
                        if "steal" in tactic
                        else self._bunt(situation, card)
                    )

        mound, roll, random, tracing = self._mound, self.roll, self._random, game.tracing
        # These two dice are most of a game's. Untraced, the same rolls are made without a call.
        swing_score = mound.bonus + (roll("swing", 100) if tracing else floor(random() * 100.0) + 1)
        if sides := mound.sides:
            face = (
                roll(_PITCH_ROLL_NAMES[mound.sign], sides)
                if tracing
                else floor(random() * sides) + 1
            )
            swing_score += face * mound.sign
        if tracing:
            game.dice.note("MSS", (swing_score,), f"against a target of {card.target}")
        over = swing_score - card.target
        if over <= 0 or swing_score <= self._critical_to:  # which an owner's target may be below
            return (
                self._hit(situation, card, swing_score)
                if tactic == "swing"
                else self._hit_and_run(situation, None)
            )
        walks = self._walks if card.on_base is None else max(card.on_base - card.target, 0)
        if over <= walks:
            if over <= 2 or not mound.card.control:
                return moves.walk(situation)
            self.fire("CN+ no walk")
        return self._out(situation, swing_score, walks < over <= walks + self._errors, tactic)

    def _out(
        self, situation: Situation, swing_score: int, error_possible: bool, tactic: Tactic
    ) -> Play:
        digit, pitcher = swing_score % 10, self._mound.card
        fielder = self._outs[digit]
        if digit == 2 and pitcher.strikeout_artist:
            self.fire("K+ strikeout")
            fielder = 0
        elif swing_score > 90 and pitcher.groundball_machine and fielder in OUTFIELD:
            self.fire("GB+ grounder")
            fielder = _SHORTSTOP
        if (
            error_possible
            and fielder
            and (play := self._fielding.possible_error(situation, fielder))
        ):
            return play
        if tactic != "swing":
            return self._hit_and_run(situation, fielder)
        if fielder and situation.lead and situation.outs < 2:
            if fielder in OUTFIELD:
                return self._fielding.fly_ball(situation, fielder, swing_score)
            return self._fielding.ground_ball(situation, fielder, swing_score)
        return _PLAIN_OUTS[situation][fielder]

    def _hit(self, situation: Situation, card: DeadballCard, swing_score: int) -> Play:
        roll = self.roll("hit", 20) + card.power
        if roll < 1:
            roll = 1
        if card.contact < 0 and roll in (11, 12):
            self.fire("C- strikeout")
            return moves.strikeout(situation)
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
        if swing_score <= self._critical_to:
            self.fire("critical hit")
            return moves.hit(situation, min(bases + 1, 4), advance + 1)
        if defense:
            return self._fielding.against_hit(
                situation, bases, advance, defense[swing_score % len(defense)]
            )
        return moves.hit(situation, bases, advance)

    def _hit_and_run(self, situation: Situation, fielder: int | None) -> Play:
        """Resolve a hit and run.

        `fielder` is None for a hit and 0 for a strikeout.
        """
        jump = self._roll_steal(situation, "steal") == "safe"
        if fielder is None:
            return moves.hit(situation, 1, 2 if jump else 1)
        if not fielder:
            out = moves.strikeout(situation)
            return out if jump else moves.with_steal(out, (1,), out=1)
        if fielder in OUTFIELD:
            out = moves.caught(situation, fielder, kind=PlayKind.POP_OUT)
            return out if jump else moves.doubled_off(out, 1)
        if jump or situation.outs == 2:
            return moves.ground_out(situation, fielder)
        return self._fielding.double_play(situation, fielder)

    def _bunt(self, situation: Situation, card: DeadballCard) -> Play:
        result = self._bunt_result(situation, card, self.roll("bunt", 6))
        if result == "single, DEF":
            return self._fielding.against_hit(situation, 1, 1, _THIRD_BASEMAN)
        if result == "single":
            return moves.hit(situation, 1)
        if result == "lead runner out":
            return moves.fielders_choice(situation, _PITCHER, situation.lead, kind=PlayKind.BUNT)
        if card.contact > 0 and situation.lead:
            self.fire("C+ bunt")
        return moves.ground_out(situation, _PITCHER, "advance", PlayKind.BUNT)

    def _bunt_result(self, situation: Situation, card: DeadballCard, face: int) -> str:
        row = read_row(self._charts.bunts.rows, face - 1 if card.contact < 0 else face)
        if row == "hit unless a pitcher" and card.speed >= 0 and self.game.batter.slot != "P":
            return "single, DEF"
        if row == "hit if speedy" and card.speed > 0:
            return "single"
        fails = row == "lead runner out" or (row == "out at home" and situation.third)
        return "lead runner out" if fails and situation.lead and card.contact < 1 else "batter out"

    def _steal(self, situation: Situation, tactic: Tactic) -> Play:
        result = self._roll_steal(situation, tactic)
        if tactic == "double steal":
            return moves.steal(
                situation, (2, 1), {"lead out": 2, "trailer out": 1, "safe": 0}[result]
            )
        base = 3 if tactic == "steal home" else situation.stealer
        return moves.steal(situation, (base,), base if result == "out" else 0)

    def _roll_steal(self, situation: Situation, tactic: Tactic) -> str:
        table, bonus = self._steal_table(situation, tactic)
        return read_row(table, self.roll("steal", 8) + bonus)

    def _steal_table(self, situation: Situation, tactic: Tactic) -> tuple[Mapping[int, str], int]:
        """Return the table for the d8, and what is added to the roll."""
        table: Mapping[int, str] = _STEAL_HOME
        bonus = -self._fielding.defense_trait(_CATCHER)
        if tactic != "steal home":
            table = (self._charts.steals if tactic == "steal" else self._charts.double_steals).rows
            bonus += _STEAL_BONUS[self.game.runners[situation.stealer].card.speed]
        return table, bonus

    def chance(self, tactic: Tactic) -> float | None:
        situation, card = self.game.situation, self.game.batter.card
        if tactic in ("swing", "hit and run"):
            return None
        if "steal" in tactic:
            table, bonus = self._steal_table(situation, tactic)
            return [read_row(table, face + bonus) for face in range(1, 9)].count("safe") / 8
        failure = "lead runner out" if situation.lead else "batter out"
        return sum(self._bunt_result(situation, card, face) != failure for face in range(1, 7)) / 6
