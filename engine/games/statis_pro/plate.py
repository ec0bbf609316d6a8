"""The pitcher against the batter: the PB reading, the two cards, and BD, CD and Z plays."""

from engine.games.core import moves
from engine.games.core.choices import Approach
from engine.games.core.plays import BATTER, Kind, Play, Situation
from engine.games.core.teams import Batter
from engine.games.statis_pro.cards import Card, Stance
from engine.games.statis_pro.charts import FORCED_STEALS, Park
from engine.games.statis_pro.codes import (
    CATCHER,
    CLEARING_HITS,
    FIELDED_HITS,
    LAST_RN,
    OUTS,
    PITCHER,
    RNS,
)
from engine.games.statis_pro.columns import Column
from engine.games.statis_pro.fielding import Fielding
from engine.games.statis_pro.mound import Mound
from engine.games.statis_pro.steals import Steals

RULES = (
    "BD", "CLUTCH pitcher", "CD", "Z", "injury", "bracketed number", "red out", "red walk", "2ST",
    "XBH", "Deep", "BK?", "WP?", "PB?", "widened walk", "double cut off at the line",
    "single past the guarded line", "hit and run changes a result",
)  # fmt: skip

_LOOSE = {"BK?": Kind.BALK, "WP?": Kind.WILD_PITCH, "PB?": Kind.PASSED_BALL}
_FREE = {"BB": Kind.WALK, "HBP": Kind.HIT_BY_PITCH}
_STEPS: dict[Approach, int] = {"pitch carefully": 1, "pitch around": 2}
_SP_ORDER = tuple(FORCED_STEALS.values())


class Plate(Fielding, Steals):
    """The umpire sets the attributes below before each pitch. A result of None is a new PB."""

    mound: Mound
    park: Park
    approach: Approach = "pitch"
    guarding = hit_and_run = held = False

    def pitch(self, at: Situation) -> Play:
        draw, mound = self.draw, self.mound
        stance = self.game.batter.card.stances[mound.hand]
        low, high = mound.low, mound.high
        if self.approach != "pitch":
            low, high = mound.pb(_STEPS[self.approach])
        while True:
            pb = draw("PB")
            if pb.__class__ is not int:
                play = self._special(at, stance, pb)
            elif low <= pb <= high:
                play = self._pitchers_card(at, stance, low, high)
            else:
                play = self._batters_card(at, stance)
            if play:
                return play

    def _batters_card(self, at: Situation, stance: Stance) -> Play:
        draw, column = self.draw, stance.column
        rn = draw("RN")
        result = column.cells[rn]
        if result == "Out" or (rn in column.bracketed and self._falls()):
            return self._settle(at, draw(stance.out_section), True)
        if result == "2B7" and self.guarding and rn % 2:
            self.fire("double cut off at the line")
            return self.out(at, "G5A" if self.hit_and_run else "GX5", True)
        marks = self.mound.card.columns[stance.side]
        if marks.red_outs or marks.red_walks:
            result = self._red_marks(stance, marks, result, rn, column.last_walk)
        return self._settle(at, result, True)

    def _pitchers_card(self, at: Situation, stance: Stance, low: int, high: int) -> Play | None:
        draw, column = self.draw, self.mound.card.columns[stance.side]
        rn = draw("RN")
        result, last_walk = column.cells[rn], column.last_walk
        if self.approach != "pitch":
            last_walk += self._extra_walks(column)
            if column.last_walk < RNS.index(rn) <= last_walk:
                self.fire("widened walk")
                result = "BB"
        if result == "Out" or (rn in column.bracketed and self._falls()):
            return self._settle(at, draw(stance.out_section), True)
        if result == "K":
            if stance.column.two_strikes:
                return self._two_strikes(at, stance, low, high)
            return self._settle(at, result, False) if self.hit_and_run else moves.strikeout(at)
        if result in _LOOSE:
            loose = self._loose_pitch(at, result) if at.lead else None
            return loose or self._settle(at, draw(stance.out_section), True)
        result = self._red_marks(stance, stance.column, result, rn, last_walk)
        if result in column.extra_bases:
            self.fire("XBH")
            longer = self.runner(BATTER).bd[draw("RN")]
            result = result if longer == "Out" else longer
        return self._settle(at, result, result in OUTS)

    def _falls(self) -> bool:
        self.fire("bracketed number")
        return bool(self.draw("RN") % 2)

    def _extra_walks(self, column: Column) -> int:
        if self.approach == "pitch around":
            return 16
        return 8 if "BB" in column.cells else 5

    def _red_marks(self, stance: Stance, marks: Column, result: str, rn: int, last: int) -> str:
        """What is left of a result after the other player's card has had its say."""
        if result in marks.red_outs:
            self.fire("red out")
            return marks.red_outs[result]
        if marks.red_walks and result == "BB" and RNS.index(rn) + marks.red_walks > last:
            self.fire("red walk")
            return str(self.draw(stance.out_section))
        return result

    def _two_strikes(self, at: Situation, stance: Stance, low: int, high: int) -> Play | None:
        self.fire("2ST")
        pb = self.draw("PB")
        if not isinstance(pb, int):
            return self._special(at, stance, pb)
        return self._settle(at, "K" if low <= pb <= high else "G4A", True)

    def _by_tactics(self, result: str) -> str:
        if self.guarding and result == "GX5":
            self.fire("single past the guarded line")
            return "1B7"
        if not self.hit_and_run:
            return result
        if result.startswith("GX"):
            return f"G{OUTS[result].fielder}A"
        changes = self.charts.hit_and_run.rows[self.runner(BATTER).hit_and_run].get(result)
        if not changes:
            return result
        self.fire("hit and run changes a result")
        return str(changes[self.draw("RN") % 2])

    def _settle(self, at: Situation, result: str, checked: bool, final: bool = False) -> Play:
        """Play out a result, as the managers' tactics change it unless it is `final`."""
        if (self.guarding or self.hit_and_run) and not final:
            printed, result = result, self._by_tactics(result)
            checked &= result == printed or result in OUTS
        if result in OUTS:
            return self.out(at, result, checked)
        if result == "K":
            return moves.strikeout(at)
        if result in FIELDED_HITS:
            bases, fielder = FIELDED_HITS[result]
            return self.hit(at, bases, fielder, checked, self.hit_and_run)
        if result in _FREE:
            return moves.walk(at, _FREE[result])
        if result in CLEARING_HITS:
            return moves.hit(at, CLEARING_HITS[result], 3)
        if result == "Deep":
            self.fire("Deep")
            side = self.runner(BATTER).stances[self.mound.hand].side
            return self._settle(at, self.park.deep[side][self.draw("RN")], False, final=True)
        return self.on_strike_three(at) if result == "K+SB" else moves.hit(at, 1)

    def _loose_pitch(self, at: Situation, result: str) -> Play | None:
        self.fire(result)
        kind, chart = _LOOSE[result], self.charts.loose_pitches
        if not self.charts.options.catcher_charts:
            return moves.move_up(at, kind) if self.draw("Pitch") == "Yes" else None
        rn = self.draw("RN")
        if kind is Kind.BALK:
            lowest, bases = chart.balk_from[self.runner(at.lead).sp], 1
        else:
            row = chart.wild_pitch_from if kind is Kind.WILD_PITCH else chart.passed_ball_from
            lowest, bases = row[self.glove(CATCHER).color], 1 + (rn == LAST_RN)
        return moves.move_up(at, kind, bases) if 0 < lowest <= rn else None

    def _special(self, at: Situation, stance: Stance, reading: str) -> Play | None:
        if reading == "BD":
            return self._clutch_batting(at, stance) if at.lead else None
        if reading == "CD":
            return self._clutch_defense(at, stance)
        if reading == "Z":
            return self._unusual(at)
        if not (self.charts.options.forced_steals and at.lead) or self.held:
            return None
        if _SP_ORDER.index(self.runner(at.lead).sp) > _SP_ORDER.index(FORCED_STEALS[reading]):
            return None
        self.fire("forced steal")
        return self.steal(at, (at.lead,))

    def steal(self, at: Situation, runners: tuple[int, ...]) -> Play:
        play = self.attempt(at, runners)
        self.held = play.kind is Kind.NO_PLAY
        return play

    def _clutch_batting(self, at: Situation, stance: Stance) -> Play:
        self.fire("BD")
        pitcher, result = self.mound.card, "Out"
        if stance.cht != "P":
            rn = self.draw("RN")
            result = self.runner(BATTER).bd[rn]
            if result != "Out" and pitcher.clutch and not rn % 2:
                self.fire("CLUTCH pitcher")
                result = "Out"
        if result == "Out":
            result = pitcher.bd_outs[stance.side]
        return self._settle(at, result, False, final=True)

    def _clutch_defense(self, at: Situation, stance: Stance) -> Play:
        self.fire("CD")
        fielder, chart = self.draw(f"CD {stance.cht}"), self.charts.clutch_defense
        rating = max(self.glove(fielder).cd - chart.drawn_in * (fielder in self.drawn_in), 0)
        return self._settle(at, chart.rows[fielder][rating][self.draw("RN")], False)

    def _unusual(self, at: Situation) -> Play | None:
        self.fire("Z")
        fielders = self.game.fielding.fielders
        match self.charts.unusual_plays.rows[self.draw("RN")]:
            case "batter hurt":
                return self._injury(at, self.game.batter, self.runner(BATTER).injury)
            case "pitcher hurt":
                return self._injury(at, fielders[PITCHER], self.mound.injury)
            case "catcher hurt":
                return self._injury(at, fielders[CATCHER], fielders[CATCHER].card.injury)
            case "interference":
                return moves.walk(at, Kind.INTERFERENCE)
            case "inside the park":
                return moves.amended(moves.hit(at, 4, 0, 8), note="inside the park")
            case "pickoff" if at.lead:
                return moves.pickoff(at, at.lead)
            case "dropped third strike" if at.outs == 2 or not at.first:
                reach = moves.walk(at).moves
                return moves.amended(moves.strikeout(at), reach, loose_pitch=Kind.WILD_PITCH)
        return None

    def _injury(self, at: Situation, man: Batter[Card], rating: int) -> Play | None:
        if self.draw("RN") > self.charts.injuries.hurt_to[rating]:
            return None
        self.fire("injury")
        self.game.injure(man)
        return moves.no_play(at, "injury")
