"""The pitcher against the batter: the PB reading, the two cards, and BD, CD and Z plays."""

from engine.games.core import moves
from engine.games.core.choices import Approach
from engine.games.core.players import Batter
from engine.games.core.plays import BATTER, Play, Situation
from engine.games.statis_pro.cards import Stance, StatisProCard
from engine.games.statis_pro.charts import FORCED_STEALS, StatisProPark
from engine.games.statis_pro.codes import (
    CATCHER,
    CLEARING_HITS,
    FIELDED_HITS,
    LAST_RN,
    OUTS,
    PITCHER,
    RNS,
)
from engine.games.statis_pro.columns import StatisProColumn
from engine.games.statis_pro.fielding import FieldingResolver
from engine.games.statis_pro.pitching import StatisProOuting
from engine.games.statis_pro.steals import StealResolver
from engine.model.play_kinds import PlayKind

RULES = (
    "BD", "CLUTCH pitcher", "CD", "Z", "injury", "bracketed number", "red out", "red walk", "2ST",
    "XBH", "Deep", "BK?", "WP?", "PB?", "widened walk", "double cut off at the line",
    "single past the guarded line", "hit and run changes a result",
)  # fmt: skip

_LOOSE_PITCHES = {"BK?": PlayKind.BALK, "WP?": PlayKind.WILD_PITCH, "PB?": PlayKind.PASSED_BALL}
_FREE_PASSES = {"BB": PlayKind.WALK, "HBP": PlayKind.HIT_BY_PITCH}
_LADDER_STEPS: dict[Approach, int] = {"pitch carefully": 1, "pitch around": 2}
_SP_ORDER = tuple(FORCED_STEALS.values())


class PitchResolver(FieldingResolver, StealResolver):
    """Resolves a pitch, and through its base classes whatever follows from it.

    The attributes below are set before each pitch. A method that returns None calls for a new PB.
    """

    outing: StatisProOuting
    park: StatisProPark
    approach: Approach = "pitch"
    guarding = False  # the third baseman is guarding the line
    hit_and_run = False
    held = False  # a runner has failed to get a jump during this plate appearance

    def pitch(self, at: Situation) -> Play:
        """Draw PB readings until one makes a play."""
        draw, outing = self.draw, self.outing
        stance = self.game.batter.card.stances[outing.hand]
        low, high = outing.low, outing.high
        if self.approach != "pitch":
            low, high = outing.pb_range(_LADDER_STEPS[self.approach])
        while True:
            pb = draw("PB")
            if not isinstance(pb, int):
                play = self._resolve_special(at, stance, pb)
            elif low <= pb <= high:
                play = self._read_pitcher_card(at, stance, low, high)
            else:
                play = self._read_batter_card(at, stance)
            if play:
                return play

    def _read_batter_card(self, at: Situation, stance: Stance) -> Play:
        draw, column = self.draw, stance.column
        rn = draw("RN")
        result = column.cells[rn]
        if result == "Out" or (rn in column.bracketed and self._draws_bracket_out()):
            return self._resolve_result(at, draw(stance.out_section), check_error=True)
        if result == "2B7" and self.guarding and rn % 2:
            self.fire("double cut off at the line")
            return self.resolve_out(at, "G5A" if self.hit_and_run else "GX5", check_error=True)
        marks = self.outing.card.columns[stance.side]
        if marks.red_outs or marks.red_walks:
            result = self._apply_red_marks(stance, marks, result, rn, column.last_walk)
        return self._resolve_result(at, result, check_error=True)

    def _read_pitcher_card(self, at: Situation, stance: Stance, low: int, high: int) -> Play | None:
        draw, column = self.draw, self.outing.card.columns[stance.side]
        rn = draw("RN")
        result, last_walk = column.cells[rn], column.last_walk
        if self.approach != "pitch":
            last_walk += self._extra_walks(column)
            if column.last_walk < RNS.index(rn) <= last_walk:
                self.fire("widened walk")
                result = "BB"
        if result == "Out" or (rn in column.bracketed and self._draws_bracket_out()):
            return self._resolve_result(at, draw(stance.out_section), check_error=True)
        if result == "K":
            if stance.column.two_strikes:
                return self._two_strikes(at, stance, low, high)
            if self.hit_and_run:
                return self._resolve_result(at, result, check_error=False)
            return moves.strikeout(at)
        if result in _LOOSE_PITCHES:
            loose = self._loose_pitch(at, result) if at.lead else None
            return loose or self._resolve_result(at, draw(stance.out_section), check_error=True)
        marks = stance.column
        if marks.red_outs or marks.red_walks:
            result = self._apply_red_marks(stance, marks, result, rn, last_walk)
        if result in column.extra_bases:
            self.fire("XBH")
            bd_result = self.runner_card(BATTER).bd[draw("RN")]
            result = result if bd_result == "Out" else bd_result
        return self._resolve_result(at, result, check_error=result in OUTS)

    def _draws_bracket_out(self) -> bool:
        """Draw for a bracketed number, and return whether it becomes an out."""
        self.fire("bracketed number")
        return bool(self.draw("RN") % 2)

    def _extra_walks(self, column: StatisProColumn) -> int:
        """Return the numbers that careful pitching adds to the range of walks."""
        if self.approach == "pitch around":
            return 16
        return 8 if "BB" in column.cells else 5

    def _apply_red_marks(
        self, stance: Stance, marks: StatisProColumn, result: str, rn: int, last_walk: int
    ) -> str:
        """Return a result as the red `marks` on the other player's card leave it."""
        if result in marks.red_outs:
            self.fire("red out")
            return marks.red_outs[result]
        if marks.red_walks and result == "BB" and RNS.index(rn) + marks.red_walks > last_walk:
            self.fire("red walk")
            return str(self.draw(stance.out_section))
        return result

    def _two_strikes(self, at: Situation, stance: Stance, low: int, high: int) -> Play | None:
        """Resolve 2ST: a second PB decides between a strikeout and a ground out."""
        self.fire("2ST")
        pb = self.draw("PB")
        if not isinstance(pb, int):
            return self._resolve_special(at, stance, pb)
        return self._resolve_result(at, "K" if low <= pb <= high else "G4A", check_error=True)

    def _apply_tactics(self, result: str) -> str:
        """Return a result as guarding the line or a hit and run changes it."""
        if self.guarding and result == "GX5":
            self.fire("single past the guarded line")
            return "1B7"
        if not self.hit_and_run:
            return result
        if result.startswith("GX"):
            return f"G{OUTS[result].fielder}A"
        changes = self.charts.hit_and_run.rows[self.runner_card(BATTER).hit_and_run].get(result)
        if not changes:
            return result
        self.fire("hit and run changes a result")
        return str(changes[self.draw("RN") % 2])

    def _resolve_result(
        self, at: Situation, result: str, check_error: bool, final: bool = False
    ) -> Play:
        """Play out a result, as the managers' tactics change it unless it is `final`."""
        if (self.guarding or self.hit_and_run) and not final:
            printed, result = result, self._apply_tactics(result)
            if result != printed and result not in OUTS:
                check_error = False
        if result in OUTS:
            return self.resolve_out(at, result, check_error)
        if result == "K":
            return moves.strikeout(at)
        if result in FIELDED_HITS:
            bases, fielder = FIELDED_HITS[result]
            return self.resolve_hit(at, bases, fielder, check_error, self.hit_and_run)
        if result in _FREE_PASSES:
            return moves.walk(at, _FREE_PASSES[result])
        if result in CLEARING_HITS:
            return moves.hit(at, CLEARING_HITS[result], 3)
        if result == "Deep":
            self.fire("Deep")
            side = self.runner_card(BATTER).stances[self.outing.hand].side
            result = self.park.deep[side][self.draw("RN")]
            return self._resolve_result(at, result, check_error=False, final=True)
        return self.steal_on_strikeout(at) if result == "K+SB" else moves.hit(at, 1)

    def _loose_pitch(self, at: Situation, result: str) -> Play | None:
        """Resolve BK?, WP? or PB?. Return None if the pitch stays under control."""
        self.fire(result)
        kind, chart = _LOOSE_PITCHES[result], self.charts.loose_pitches
        if not self.charts.options.catcher_charts:
            return moves.move_up(at, kind) if self.draw("Pitch") == "Yes" else None
        rn = self.draw("RN")
        if kind is PlayKind.BALK:
            lowest, bases = chart.balk_from[self.runner_card(at.lead).sp], 1
        else:
            row = chart.wild_pitch_from if kind is PlayKind.WILD_PITCH else chart.passed_ball_from
            lowest = row[self.fielder_ratings(CATCHER).color]
            bases = 2 if rn == LAST_RN else 1
        return moves.move_up(at, kind, bases) if 0 < lowest <= rn else None

    def _resolve_special(self, at: Situation, stance: Stance, reading: str) -> Play | None:
        """Resolve a PB reading that is no number: BD, CD, Z or a forced steal."""
        if reading == "BD":
            return self._clutch_batting(at, stance) if at.lead else None
        if reading == "CD":
            return self._clutch_defense(at, stance)
        if reading == "Z":
            return self._unusual_play(at)
        if self.held or not at.lead:
            return None
        if _SP_ORDER.index(self.runner_card(at.lead).sp) > _SP_ORDER.index(FORCED_STEALS[reading]):
            return None
        if not self.has_forced_steals():  # last, as it may go through the whole team's records
            return None
        self.fire("forced steal")
        return self.steal(at, (at.lead,))

    def steal(self, at: Situation, runners: tuple[int, ...]) -> Play:
        """Resolve a steal. A runner who gets no jump may not try again for this batter."""
        play = self.attempt(at, runners)
        self.held = play.kind is PlayKind.NO_PLAY
        return play

    def _clutch_batting(self, at: Situation, stance: Stance) -> Play:
        self.fire("BD")
        pitcher, result = self.outing.card, "Out"
        if stance.cht != "P":
            rn = self.draw("RN")
            result = self.runner_card(BATTER).bd[rn]
            if result != "Out" and pitcher.clutch and not rn % 2:
                self.fire("CLUTCH pitcher")
                result = "Out"
        if result == "Out":
            result = pitcher.bd_outs[stance.side]
        return self._resolve_result(at, result, check_error=False, final=True)

    def _clutch_defense(self, at: Situation, stance: Stance) -> Play:
        self.fire("CD")
        fielder, chart = self.draw(f"CD {stance.cht}"), self.charts.clutch_defense
        rating = self.fielder_ratings(fielder).cd
        if fielder in self.drawn_in:
            rating = max(rating - chart.drawn_in, 0)
        result = chart.rows[fielder][rating][self.draw("RN")]
        return self._resolve_result(at, result, check_error=False)

    def _unusual_play(self, at: Situation) -> Play | None:
        self.fire("Z")
        fielders = self.game.fielding.fielders
        match self.charts.unusual_plays.rows[self.draw("RN")]:
            case "batter hurt":
                return self._draw_injury(at, self.game.batter, self.runner_card(BATTER).injury)
            case "pitcher hurt":
                return self._draw_injury(at, fielders[PITCHER], self.outing.injury)
            case "catcher hurt":
                return self._draw_injury(at, fielders[CATCHER], fielders[CATCHER].card.injury)
            case "interference":
                return moves.walk(at, PlayKind.INTERFERENCE)
            case "inside the park":
                return moves.amend(moves.hit(at, 4, 0, 8), note="inside the park")
            case "pickoff" if at.lead:
                return moves.pickoff(at, at.lead)
            case "dropped third strike" if at.outs == 2 or not at.first:
                reach = moves.walk(at).moves
                return moves.amend(moves.strikeout(at), reach, loose_pitch=PlayKind.WILD_PITCH)
        return None

    def _draw_injury(
        self, at: Situation, player: Batter[StatisProCard], rating: int
    ) -> Play | None:
        """Draw for an injury against this `rating`."""
        if self.draw("RN") > self.charts.injuries.hurt_to[rating]:
            return None
        self.fire("injury")
        self.game.injure(player)
        return moves.no_play(at, "injury")
