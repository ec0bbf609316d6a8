"""The computer manager."""

from collections.abc import Mapping, Sequence
from math import inf

from engine.games.core.choices import Approach, GameView, Infield, Tactic, Throw
from engine.games.core.computer_bench import LATE_INNING, ComputerBench, holds_small_lead
from engine.games.core.players import ActivePitcher
from engine.games.core.plays import Play
from engine.model.grades import Grade

BLOWOUT_MARGIN = 5
_KNOCKOUT_RUNS = 6  # with this many runs allowed, even a fresh pitcher may be relieved
_QUALITY_START = 3  # with no more runs than this, a fresh starter goes an inning past his Stamina

# How often a runner tries to steal when he can, by his speed from F to A+.
_STEAL_RATE = dict(zip(Grade, (0.0, 0.01, 0.02, 0.05, 0.10, 0.18, 0.28), strict=True))
# The highest rate of any tactic, by the lead runner's base. Pitchers' bunts and real runners'
# steals may pass it.
_MAX_TACTIC_RATE = (0.01, 0.3, 0.3, 0.3)
_MIN_TACTIC_CHANCE = 0.6
_MIN_REAL_STEAL_CHANCE = 0.35  # a real runner goes as often as he did, wise or not
_TRIES_PER_CHANCE = 1.12  # of his tries for each time on first, since he cannot always go
# The sacrifices for each plate appearance of a batter who tries whenever he can, with nobody out.
_MOST_BUNTS = 0.065
_GAMBLES = ("steal home", "bunt for a hit", "double steal")
# The chance that justifies sending a runner, by base and then by outs.
_MIN_SEND_CHANCE = {2: (0.7, 0.65, 0.6), 3: (0.8, 0.7, 0.85), 4: (0.75, 0.55, 0.35)}
_WEAK, _AVERAGE, _STRONG = Grade.C, Grade.B, Grade.A


def _is_late_and_close(game: GameView) -> bool:
    return game.inning >= LATE_INNING and -1 <= game.margin <= 1


def _is_save_situation(game: GameView) -> bool:
    return game.inning >= 9 and holds_small_lead(game)


def _has_good_odds(game: GameView, tactic: Tactic) -> bool:
    chance = game.chance(tactic)
    if chance is None:
        return True
    if tactic == "steal" and _has_steals_on_record(game, game.situation.stealer):
        return chance >= _MIN_REAL_STEAL_CHANCE
    return chance > 0 if tactic in _GAMBLES else chance >= _MIN_TACTIC_CHANCE


def _has_steals_on_record(game: GameView, base: int) -> bool:
    return game.runners[base].profile.steal_tries is not None


def _bunts_by_habit(game: GameView, bunts: float) -> bool:
    """Say whether a real hitter sacrifices now, so as to do it as often as he really did."""
    if game.situation.outs or abs(game.margin) >= BLOWOUT_MARGIN:
        return False
    return game.dice.random() < bunts / _MOST_BUNTS


def _steal_rate(game: GameView, base: int) -> float:
    """Return how often a runner tries when he can: by his real record, or else by his speed."""
    runner = game.runners[base].profile
    return (
        _STEAL_RATE[runner.speed]
        if runner.steal_tries is None
        else runner.steal_tries * _TRIES_PER_CHANCE
    )


def must_come_out(game: GameView) -> bool:
    """Say whether the pitcher must give way even to a tired reliever.

    With nobody rested, each player takes his share. Quick changes would wear them all out.
    """
    pitcher, line = game.fielding.pitcher, game.fielding.pitcher.line
    if game.fielding.pitcher_gone or line.outs >= (27 if line.gs else 9):
        return True
    return pitcher.condition == "spent" and (line.outs >= 6 or line.r >= BLOWOUT_MARGIN)


def has_no_hitter(pitcher: ActivePitcher) -> bool:
    """Say whether a starter has gone five innings without a hit."""
    line = pitcher.line
    return line.gs > 0 and line.outs >= 15 and not line.h


class ComputerManager(ComputerBench):
    """A `Manager` who goes by the book, and by the odds where a rule set gives them."""

    runs_before_visit = _KNOCKOUT_RUNS

    def offense(self, game: GameView, options: Sequence[Tactic]) -> Tactic:
        bunts = game.batter.profile.bunts
        if bunts and "bunt" in options and _bunts_by_habit(game, bunts):
            return "bunt"
        random = game.dice.random  # quicker than calling it as a method
        draw = random()
        if draw > _MAX_TACTIC_RATE[game.situation.lead] and game.batter.slot != "P":
            tries = game.situation.first and game.runners[1].profile.steal_tries
            if not tries or draw > tries * _TRIES_PER_CHANCE:
                return "swing"
        if -BLOWOUT_MARGIN < game.margin < BLOWOUT_MARGIN:
            for tactic in options[1:]:
                if draw < self._attempt_rate(game, tactic) and _has_good_odds(game, tactic):
                    return tactic
        return "swing"

    def _attempt_rate(self, game: GameView, tactic: Tactic) -> float:
        """Return how often to try a tactic now.

        All are measured against one random draw, so each gets only what earlier ones have left.
        """
        situation, batter = game.situation, game.batter.profile
        if tactic == "steal":
            base = situation.stealer
            return _steal_rate(game, base) / (1 if base == 1 else 5)
        if tactic == "bunt for a hit":
            return 0.01 if batter.speed >= _STRONG else 0
        if tactic == "double steal":
            return min(_steal_rate(game, base) for base in (1, 2)) / 2
        if tactic == "steal home":
            return 0.01 if situation.outs == 2 and game.runners[3].profile.speed >= _STRONG else 0
        if tactic == "hit and run":
            contact_hitter = batter.power <= _WEAK and batter.strikeouts < 1
            return 0.08 if contact_hitter and situation.outs < 2 else 0
        if batter.pitches:
            return 0.9 if tactic == "bunt" else 0.1
        if tactic == "bunt" and (situation.outs or batter.bunts is not None):
            return 0
        if batter.hitting > _WEAK:
            return 0
        return 0.3 if _is_late_and_close(game) else 0.03

    def send(
        self, game: GameView, runner: int, base: int, chance: float | None, ball: Play | None = None
    ) -> bool:
        outs = game.situation.outs
        if chance is None:
            return outs == 2 or game.runners[runner].profile.speed >= _AVERAGE
        if ball is None and _has_steals_on_record(game, runner):
            return chance >= _MIN_REAL_STEAL_CHANCE
        return chance >= _MIN_SEND_CHANCE[base][outs]

    def on_contact(self, game: GameView) -> bool:
        return game.situation.outs == 1 or game.runners[3].profile.speed >= _AVERAGE

    def walks_batter(self, game: GameView) -> bool:
        return _is_late_and_close(game) and game.situation.outs > 0 and self._batter_edge(game) >= 3

    def approach(self, game: GameView, options: Sequence[Approach]) -> Approach:
        situation = game.situation
        if situation.first or not situation.lead or situation.outs < 2:
            return options[0]
        edge = self._batter_edge(game)
        preferred: Approach = "pitch around" if edge >= 3 else "pitch carefully"
        return preferred if edge >= 2 and preferred in options else options[0]

    def _batter_edge(self, game: GameView) -> int:
        """Return by how many grades the batter outhits the player on deck."""
        return game.batter.profile.hitting - game.on_deck.profile.hitting

    def infield(self, game: GameView, options: Sequence[Infield]) -> Infield:
        situation = game.situation
        preferred: Infield = "back"
        run_threatens = situation.third and situation.outs < 2
        if run_threatens and game.inning >= LATE_INNING - 1 and -2 <= game.margin <= 1:
            preferred = "corners in" if situation.first and situation.outs else "in"
        elif situation.lead and not situation.outs and game.batter.profile.pitches:
            preferred = "corners in"
        elif game.inning > LATE_INNING and game.margin == -1 and not situation.lead:
            preferred = "guard the line"
        return preferred if preferred in options else options[0]

    def holds(self, game: GameView, runner: int) -> bool:
        speed = game.runners[runner].profile.speed
        return runner == game.situation.stealer and speed >= (_AVERAGE if runner == 1 else _STRONG)

    def throw(
        self,
        game: GameView,
        base: int,
        options: Mapping[Throw, float | None],
        ball: Play | None = None,
    ) -> Throw:
        if "indifference" in options:
            harmless = game.inning >= 9 and -game.margin > len(game.situation.runners)
            return "indifference" if harmless and not game.situation.third else "lead runner"
        if base == 4 and game.inning >= 9 and game.margin in (-1, 0) and "lead runner" in options:
            return "lead runner"
        # Without stated odds, a play on a runner is taken to be a toss-up.
        outs = {to: 0.5 if chance is None else 1 - chance for to, chance in options.items()}
        worth: dict[Throw, float] = {"lead runner": 1.5 if base == 4 else 1, "trail runner": 1}
        return max(options, key=lambda to: outs[to] * worth[to] if to in worth else 0.25)

    def visits_mound(self, game: GameView) -> bool:
        pitcher = game.fielding.pitcher
        line = pitcher.line
        if not game.leading_off:
            if pitcher.condition == "fresh":
                return line.r >= _KNOCKOUT_RUNS
            in_trouble = len(game.situation.runners) > 1 and (line.outs >= 15 or not line.gs)
            return pitcher.condition == "spent" or in_trouble
        closing = not line.gs and pitcher.role != "closer" and _is_save_situation(game)
        return closing or self.has_finished(pitcher)

    def has_finished(self, pitcher: ActivePitcher) -> bool:
        """Say whether a pitcher should not start another inning."""
        line = pitcher.line
        if pitcher.condition == "spent":
            return True
        if not line.gs:
            return line.outs >= 5 or (line.outs > 0 and pitcher.condition == "tiring")
        if line.outs < 15:
            return line.r >= _KNOCKOUT_RUNS
        if not line.h or (not line.r and line.h <= 3 and pitcher.condition == "fresh"):
            return False  # he may finish a no-hitter, or a shutout of three hits or fewer
        innings = pitcher.profile.stamina or 5
        if line.r <= _QUALITY_START:
            innings += 1
        return pitcher.condition == "tiring" or line.outs >= 3 * innings

    def bats_for_pitcher(self, game: GameView) -> bool:
        """Bat for one who has finished, and for any other if the team is behind late."""
        pitcher = game.batting.pitcher
        needs_runs = game.margin < 0 and game.inning >= LATE_INNING - bool(game.situation.lead)
        return self.has_finished(pitcher) or (needs_runs and not has_no_hitter(pitcher))

    def reliever(self, game: GameView, bullpen: Sequence[ActivePitcher]) -> ActivePitcher | None:
        """Choose who comes in, usually the reliever who has waited longest.

        Without a bench, five players have to share some 500 innings.
        """
        close = game.inning > LATE_INNING and -3 <= game.margin <= 0
        decided = game.inning > LATE_INNING and not close  # so a rested closer will not be missed
        best, choice = (-inf, 0), None
        for pitcher in bullpen:
            if pitcher.days_short or pitcher.role == "starter":
                continue
            rest = inf if pitcher.days_idle is None else pitcher.days_idle - pitcher.streak
            if pitcher.role == "closer":
                if close and game.inning >= 9:
                    return pitcher
                if not decided or rest < 2:
                    continue
            # Of players equally rested, the best for a close game and the least for the others.
            priority = rest, pitcher.profile.grade if close else -pitcher.profile.grade
            if priority > best:
                best, choice = priority, pitcher
        if choice or not must_come_out(game):
            return choice
        return min(bullpen, key=lambda pitcher: pitcher.days_short)
