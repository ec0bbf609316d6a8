"""The game loop and its scorer. A rule set says what happened; this decides what it counts as."""

from config.errors import CommishError
from engine.dice import Dice
from engine.games.core import moves
from engine.games.core.choices import Tactic
from engine.games.core.computer_manager import ComputerManager
from engine.games.core.dice import GameDice, TracedDice
from engine.games.core.earned_runs import ErrorlessInning
from engine.games.core.players import Batter, CardT, Rest
from engine.games.core.plays import (
    BASES_EMPTY,
    BATTER,
    GROUNDED,
    ImpossiblePlayError,
    Play,
    Situation,
    walk_off,
)
from engine.games.core.results import GameResult, award_save, award_win
from engine.games.core.rules import RuleSet
from engine.games.core.state import INNINGS
from engine.games.core.substitutions import SubstitutingGame
from engine.games.core.teams import ActiveTeam, GameRoster
from engine.games.core.trace import TracedPlay
from engine.model.play_kinds import PlayKind
from engine.model.stat_lines import BattingLine, PitchingLine

# An owner's charts can make a game that never ends. No real one comes near these limits.
_MAX_INNINGS = 200
_MAX_PLAYS_IN_HALF = 200
_MAX_RUNS = 99  # the most that a Schedule holds


class _EndlessGameError(Exception):
    """A game has passed one of the limits above."""


def play_ball(
    rule_set: RuleSet[CardT],
    away: GameRoster,
    home: GameRoster,
    dice: Dice,
    day: int = 0,
    trace: bool = False,
) -> GameResult:
    """Play one game on league day `day`. The same dice give the same game, traced or not."""
    game_dice = TracedDice(dice.stream()) if trace else GameDice(dice.stream())
    game = GameLoop(rule_set, away, home, game_dice, day, trace)
    try:
        game.play_game()
    except _EndlessGameError as error:
        raise CommishError(
            f"{away.name} at {home.name} cannot be finished by {rule_set.title}: {error}. "
            "Mend the league's own charts and cards, in the tab Commish Charts."
        ) from None
    result = game.finish()
    # The two point at each other. Leaving them to the garbage collector costs about 5% of a game.
    del game.umpire
    return result


class GameLoop(SubstitutingGame[CardT]):
    """Asks a rule set's umpire for one play after another, and scores each."""

    __slots__ = ("_of_record", "_traced_rules", "_walk_off")

    def __init__(
        self,
        rules: RuleSet[CardT],
        away: GameRoster,
        home: GameRoster,
        dice: GameDice,
        day: int,
        trace: bool,
    ) -> None:
        away_team = ActiveTeam(
            away, away.manager or ComputerManager(), rules.card, day, rules.may_start
        )
        home_team = ActiveTeam(
            home, home.manager or ComputerManager(), rules.card, day, rules.may_start
        )
        super().__init__(away_team, home_team, dice, day, trace)
        self._errorless = {}
        self._of_record = self.home.pitcher, self.away.pitcher  # for the win and the loss
        self._walk_off: tuple[Batter[CardT], Play] | None = None
        self._traced_rules = 0  # how many of `fired` the trace has shown
        self.umpire = rules.umpire(self)

    def chance(self, tactic: Tactic) -> float | None:
        return self.umpire.chance(tactic)

    def play_game(self) -> None:
        """Play half-innings until one team has won."""
        for _ in range(2 * _MAX_INNINGS):
            self.start_half()
            if not self.play_half():
                raise _EndlessGameError("an inning goes on and on without a third out")
            if self.batting.runs > _MAX_RUNS:
                raise _EndlessGameError(f"one side has scored more than {_MAX_RUNS} runs")
            if self.over:
                return
        raise _EndlessGameError(f"it is still tied after {_MAX_INNINGS} innings")

    def start_half(self) -> None:
        """Change sides, and let the fielding team change its pitcher and fielders."""
        batting, fielding = self.fielding, self.batting
        self.batting, self.fielding = batting, fielding
        if batting is self.away:
            self.inning += 1
        self.sudden_death = batting is self.home and self.inning >= INNINGS
        self.margin = -self.margin
        self.situation = BASES_EMPTY
        self.leading_off = self.new_batter = True
        if self._errorless:
            self._errorless = {}
        batting.innings.append(0)
        self.batter = self.runners[BATTER] = batting.order[batting.up]
        if fielding.bench:
            self._set_defense()
        considers_change = fielding.pitcher_gone or fielding.manager.visits_mound(self)
        if not (considers_change and self._relieve()):
            self.umpire.take_mound(fielding.pitcher)

    def play_half(self, plays: int = _MAX_PLAYS_IN_HALF) -> bool:  # noqa: C901
        """Make up to so many plays, and say whether the half-inning ended.

        This is kept in one piece for speed.
        """
        umpire, batting, fielding = self.umpire, self.batting, self.fielding
        defense, runners, tracing = fielding.manager, self.runners, self.tracing
        runs_before_visit, bench = defense.runs_before_visit, batting.bench
        situation = self.situation
        for _ in range(plays):
            if bench and self.new_batter:
                self._offer_pinch_players()
            batter, pitcher = self.batter, fielding.pitcher
            if situation.suits_intentional_walk and self.new_batter and defense.walks_batter(self):
                play = moves.walk(situation, PlayKind.INTENTIONAL_WALK)
            else:
                play = umpire.play()
            if play.before is not situation:
                raise ImpossiblePlayError(f"{play} cannot happen in {situation}")

            line, pitching = batter.line, pitcher.line
            if not play.routine:
                batter.charged_to = pitcher
                play = self._score_play(play, line, pitching)
            if self._errorless:
                for inning in self._errorless.values():
                    inning.follow(play, runners)
            if tracing:
                self._trace_play(play)
            pitching.outs += play.outs
            if play.origins:
                first, second, third = play.origins
                runners[1], runners[2], runners[3] = runners[first], runners[second], runners[third]
            self.situation = situation = play.after
            self.leading_off = False
            self.new_batter = done = play.batter_done
            if done:
                line.pa += 1
                if play.at_bat:
                    line.ab += 1
                pitching.bf += 1
                batting.up = up = (batting.up + 1) % 9
                self.batter = runners[BATTER] = batting.order[up]
            umpire.after(play)

            if play.retires_side or self.over:
                self._end_half(play)
                return True
            if self._injured:
                self._remove_injured()
            if pitcher.condition == "fresh" and pitching.r < runs_before_visit:
                continue
            if done and defense.visits_mound(self):
                self._relieve()
        return False

    def _end_half(self, play: Play) -> None:
        self.batting.left_on_base += play.left_on_base
        if self.inning >= INNINGS and self.margin:
            self.over = self.sudden_death or self.margin < 0
        if self._injured:
            self._remove_injured()

    def _score_play(self, play: Play, batting: BattingLine, pitching: PitchingLine) -> Play:
        """Record a play, and return it as scored, which a winning run may cut short."""
        if self.sudden_death and play.scorers:
            play = walk_off(play, 1 - self.margin)
        if play.hit:
            batting.h += 1
            pitching.h += 1
        elif play.strikeout:
            batting.so += 1
            pitching.so += 1
        if play.itemized:
            self._itemize(play, batting, pitching)
        if pitching.inherited and play.kind in GROUNDED:
            self._transfer_charges(play)
        if play.scorers:
            batting.rbi += play.rbi
            for base in play.scorers:
                self._score_run(self.runners[base])
            if self.sudden_death and self.margin > 0:
                self.over = True
                self._walk_off = self.batter, play
        return play

    def _itemize(self, play: Play, batting: BattingLine, pitching: PitchingLine) -> None:
        """Record whatever a play adds besides hits, strikeouts, runs and outs."""
        for column in play.batting:
            setattr(batting, column, getattr(batting, column) + 1)
        for column in play.pitching:
            setattr(pitching, column, getattr(pitching, column) + 1)
        if not (play.steals or play.errors or play.errorless):
            return
        for move in play.steals:
            line = self.runners[move.start].line
            if move.out:
                line.cs += 1
            else:
                line.sb += 1
        for position in play.errors:
            self.fielding.errors += 1
            self.fielding.fielders[position].line.e += 1
        if play.errorless:
            self._start_errorless_innings(play.before)

    def _start_errorless_innings(self, situation: Situation) -> None:
        for base in (BATTER, *situation.runners):
            pitcher = self.runners[base].charged_to
            if pitcher not in self._errorless:
                self._errorless[pitcher] = ErrorlessInning(pitcher, situation, self.runners)

    def _transfer_charges(self, play: Play) -> None:
        """Keep a pitcher charged with a runner whom a fielder's choice swaps for another."""
        starts = (*play.before.runners, BATTER)
        charges = [self.runners[start].charged_to for start in starts]
        safe = [start for start in starts if play.base_of(start)]
        if BATTER in safe:
            for start, pitcher in zip(safe, charges, strict=False):
                self.runners[start].charged_to = pitcher

    def _score_run(self, runner: Batter[CardT]) -> None:
        charged, pitcher = runner.charged_to, self.fielding.pitcher
        runner.line.r += 1
        charged.line.r += 1
        if charged not in self._errorless:  # otherwise, his errorless inning decides
            charged.line.er += 1
        if charged is not pitcher:
            pitcher.line.inherited_scored += 1
        self.batting.runs += 1
        self.batting.innings[-1] += 1
        self.margin += 1
        if self.margin == 1:
            self._of_record = self.batting.pitcher, charged

    def _trace_play(self, play: Play) -> None:
        event = TracedPlay(
            inning=self.inning,
            bottom=self.batting is self.home,
            play=play,
            runners={base: self.runners[base].name for base in (BATTER, *play.before.runners)},
            pitcher=self.fielding.pitcher.name,
            fielders={number: player.name for number, player in self.fielding.fielders.items()},
            score=(self.away.runs, self.home.runs),
            rolls=tuple(self.dice.rolls),
            rules=tuple(self.fired[self._traced_rules :]),
        )
        self.events.append(event)
        self.dice.rolls.clear()
        self._traced_rules = len(self.fired)

    def finish(self) -> GameResult:
        """Award the win, loss and save, work out the pitchers' rest, and return the result."""
        winning_team = self.home if self.home.runs > self.away.runs else self.away
        winner, loser = self._of_record
        winner = award_win(winning_team.pitchers, winner)
        loser.line.losses = 1
        save = award_save(winning_team.pitchers, winner)
        self._finish_team(self.away)
        self._finish_team(self.home)
        return GameResult(
            self.away, self.home, winner, loser, save, self._walk_off, self.fired, self.events
        )

    def _finish_team(self, team: ActiveTeam[CardT]) -> None:
        if len(team.pitchers) == 1:
            line = team.pitcher.line
            line.cg, line.sho = 1, int(not line.r)
        if len(team.batters) > 9:
            team.batters.sort(key=lambda player: player.spot)
        for pitcher in team.pitchers:
            if pitcher.id:
                days, debt = self.umpire.rest_after(pitcher)
                ready = self.day + days + 1
                team.rest[pitcher.id] = Rest(self.day, ready, pitcher.streak + 1, debt)
