"""Resolve a plate appearance: the card roll, X charts, steals, bunts, injuries and fatigue."""

from engine.games.core import moves
from engine.games.core.choices import Tactic, tactics_by_situation
from engine.games.core.players import ActivePitcher
from engine.games.core.plays import BATTER, Play, Situation
from engine.games.core.rules import Umpire
from engine.games.core.state import GameState
from engine.games.core.workload import real_stamina
from engine.games.strat.cards import CHANCES, PLACES, StratCard, format_label
from engine.games.strat.charts import StratCharts
from engine.games.strat.infield import StratInfield, d20_chance
from engine.games.strat.outfield import StratOutfield, fly_out
from engine.games.strat.readings import (
    CATCHER,
    DOT,
    FLIES,
    GROUNDERS,
    HASH,
    HITS,
    INJURY,
    OUTFIELD,
    PITCHER,
    PLUS,
    CardReading,
)
from engine.model.play_kinds import PlayKind

_STEALS: tuple[Tactic, ...] = ("steal", "double steal", "steal home")
_BUNTS: tuple[Tactic, ...] = ("bunt", "squeeze")
RULES = (
    *_STEALS, *_BUNTS, "+ single", "# single", "range penalty", "X chance", "error", "wild pitch",
    "passed ball", "weak", "tired", "tired single", "no injury", "remainder of game",
)  # fmt: skip

_TACTICS = tactics_by_situation((*_STEALS, *_BUNTS))
_CATCHES = {"popout": PlayKind.POP_OUT, "lineout": PlayKind.LINE_OUT, "foulout": PlayKind.FOUL_OUT}


class StratUmpire(Umpire[StratCard]):
    """Resolves the plays of one Strat-style game."""

    _pitcher: ActivePitcher
    _pitcher_card: StratCard

    def __init__(self, game: GameState[StratCard], charts: StratCharts) -> None:
        super().__init__(game)
        self._charts = charts
        self._infield = StratInfield(game, charts)
        self._outfield = StratOutfield(game, charts, self._infield)
        self._limits: dict[ActivePitcher, tuple[int, int]] = {}
        self._endurance = 0  # the outs after which the pitcher can tire
        self._baserunners = 0  # that he has allowed since then, in this inning

    def take_mound(self, pitcher: ActivePitcher) -> None:
        self._pitcher, self._pitcher_card = pitcher, self.game.fielding.fielders[PITCHER].card
        if pitcher not in self._limits:
            self._limits[pitcher] = self._limits_of(pitcher)
        self._endurance, spent_after = self._limits[pitcher]
        self._baserunners = 0
        if pitcher.line.outs > spent_after:
            pitcher.condition = "spent"
        elif pitcher.days_short:
            self._tire()

    def _limits_of(self, pitcher: ActivePitcher) -> tuple[int, int]:
        """Return the outs after which a pitcher can tire, and those after which he is spent."""
        fatigue, profile = self._charts.fatigue, pitcher.profile
        innings = profile.stamina or fatigue.reliever
        if profile.real:
            innings = max(innings, real_stamina(profile, pitcher.line.gs > 0))
        return 3 * (innings - 1), 3 * (innings - 1 + fatigue.spent)

    def after(self, play: Play) -> None:
        if play.routine or self._pitcher.line.outs < self._endurance:
            return
        if play.batter_done and not play.outs:
            self._baserunners += 1
            if self._baserunners == self._charts.fatigue.baserunners:
                self._tire()

    def _tire(self) -> None:
        if self._pitcher.condition == "fresh":
            self.fire("tired")
            self._pitcher.condition = "tiring"

    def play(self) -> Play:
        game = self.game
        at = game.situation
        if at.lead:
            self._infield.take_positions(at)
            tactic = game.batting.manager.offense(game, _TACTICS[at])
            if tactic != "swing":
                self.fire(tactic)
                return self._steal(at, tactic) if tactic in _STEALS else self._bunt(at, tactic)
            if at.third:
                self._infield.ask_runner_on_third(at)
        return self._swing(at)

    def _swing(self, at: Situation) -> Play:
        """Roll on the cards and resolve the reading."""
        game = self.game
        batter, roll = game.batter.card, game.dice.read("card", 3, 6)
        if roll < CHANCES:
            cell = batter.batting[roll]
        else:
            cell = self._pitcher_card.pitching[roll - CHANCES]
        reading = cell[game.dice.roll("split", 20) - 1] if len(cell) > 1 else cell[0]
        if game.tracing:
            self._trace_reading(roll, reading)
        result, fielder, mark = reading
        if result == "strikeout":
            return moves.strikeout(at)
        if result == "WALK":
            return moves.walk(at)
        if result == "X":
            return self._x_chance(at, fielder)
        if result == "wild pitch":
            return self._loose_pitch(at, PlayKind.WILD_PITCH) if at.lead else self._swing(at)
        if result == "HOMERUN" and roll >= CHANCES and batter.weak:
            return self._single(at, "weak")
        if mark and (play := self._apply_mark(at, reading)):
            return play
        return self._resolve_result(at, result, fielder)

    def _trace_reading(self, roll: int, reading: CardReading) -> None:
        column, row = PLACES[roll % CHANCES]
        whose, column = ("batter", column) if roll < CHANCES else ("pitcher", column + 3)
        self.game.dice.note(f"{whose}'s card", (column, row), format_label(reading))

    def _apply_mark(self, at: Situation, reading: CardReading) -> Play | None:
        """Apply a reading's mark. Return the single that it makes of an out, if it does."""
        game, (_, fielder, mark) = self.game, reading
        if mark == PLUS and self._infield.is_playing_in(at, fielder):
            return self._single(at, "+ single")
        if mark == DOT and self._pitcher.condition != "fresh":
            return self._single(at, "tired single")
        if mark == INJURY:
            verdict = self._charts.injuries.rows[self.roll("injury", 20)]
            self.fire(verdict)
            if verdict == "remainder of game":
                game.injure(game.fielding.fielders[fielder] if fielder else game.batter)
        return None

    def _single(self, at: Situation, rule: str) -> Play:
        """Return the SINGLE** that a special `rule` gives."""
        self.fire(rule)
        return moves.hit(at, *HITS["SINGLE**"])

    def _loose_pitch(self, at: Situation, kind: PlayKind) -> Play:
        self.fire(kind.value)
        return moves.move_up(at, kind)

    def _resolve_result(self, at: Situation, result: str, fielder: int) -> Play:
        """Resolve a ball in play, or a hit batter."""
        if result in GROUNDERS:
            return self._infield.ground_ball(at, result, fielder)
        if result in FLIES:
            return self._outfield.fly_ball(at, result, fielder)
        if result in HITS:
            bases, stars = HITS[result]
            if stars:
                return moves.hit(at, bases, stars, fielder)
            return self._outfield.hit(at, bases, fielder)
        if result == "HBP":
            return moves.walk(at, PlayKind.HIT_BY_PITCH)
        return moves.caught(at, fielder, (), _CATCHES[result])

    def _x_chance(self, at: Situation, fielder: int) -> Play:
        """Roll on the fielder's X chart, and then for an error."""
        self.fire("X chance")
        infield, errors = self._infield, self._charts.errors
        is_playing_in = infield.is_playing_in(at, fielder)
        is_holding = infield.is_holding_runner(at, fielder)
        penalty = 1 if is_playing_in and is_holding else 0
        if penalty:
            self.fire("range penalty")
        rating, face = infield.range_rating(fielder, penalty), self.roll("range", 20)
        result, _, mark = self._charts.x_line(fielder, rating)[face]
        if self.game.tracing:
            self.game.dice.note(f"X chart, range {rating}", (face,), result + mark)
        if mark == HASH and (is_playing_in or is_holding):
            return self._single(at, "# single")
        if result == "passed ball":
            if at.lead:
                return self._loose_pitch(at, PlayKind.PASSED_BALL)
            result = "foulout"

        defense = self.game.fielding.fielders[fielder].profile.defense
        is_outfielder = fielder in OUTFIELD
        highest_error = (errors.outfield if is_outfielder else errors.infield)[defense]
        if self.roll("error", 100) > highest_error:
            return self._resolve_result(at, result, fielder)
        self.fire("error")
        if result in HITS:
            return moves.with_error(moves.hit(at, *HITS[result], fielder), fielder)
        if is_outfielder:
            return moves.error(at, fielder, 2, instead_of=fly_out(at, result, fielder))
        return moves.error(at, fielder)

    def _steal(self, at: Situation, tactic: Tactic) -> Play:
        base = 3 if tactic == "steal home" else at.stealer
        safe = self.roll("steal", 20) <= self._steal_number(at, tactic)
        return moves.steal(at, (2, 1) if tactic == "double steal" else (base,), 0 if safe else base)

    def _steal_number(self, at: Situation, tactic: Tactic) -> int:
        """Return the highest d20 roll on which a steal is safe."""
        game, steals = self.game, self._charts.steals
        base = 3 if tactic == "steal home" else at.stealer
        battery = game.fielding.fielders[CATCHER].card.arm + self._pitcher_card.hold
        jump = (steals.second, steals.third, steals.home)[base - 1]
        if base in self._infield.held:
            jump += steals.held
        return min(game.runners[base].card.running + battery + jump, steals.at_most)

    def _bunt(self, at: Situation, tactic: Tactic) -> Play:
        result = self._bunt_result(tactic, self.roll("bunt", 20))
        if result == "single":
            return moves.hit(at, 1, 1, PITCHER)
        if result == "sacrifice":
            return moves.ground_out(at, PITCHER, "advance", PlayKind.BUNT)
        if result == "lead runner out":
            return moves.fielders_choice(at, PITCHER, at.lead, kind=PlayKind.BUNT)
        play = moves.caught(at, PITCHER, kind=PlayKind.POP_OUT)
        return moves.doubled_off(play, 3) if tactic == "squeeze" else play

    def _bunt_result(self, tactic: Tactic, face: int) -> str:
        bunts = self._charts.bunts
        roll = face + self.game.runners[BATTER].card.bunting
        if self._infield.depth != "back":
            roll += bunts.drawn_in
        if tactic == "squeeze":
            roll += bunts.squeeze
        return bunts.rows[min(max(roll, 1), 20)]

    def chance(self, tactic: Tactic) -> float | None:
        if tactic in _STEALS:
            return d20_chance(self._steal_number(self.game.situation, tactic))
        if tactic in _BUNTS:
            results = (self._bunt_result(tactic, face) for face in range(1, 21))
            return d20_chance(sum(result in ("sacrifice", "single") for result in results))
        return None
