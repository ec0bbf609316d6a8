"""The computer manager. He goes by the book, and by the odds where a game gives them."""

from collections.abc import Mapping, Sequence
from math import inf

from engine.games.core.choices import AnyGame, Approach, Infield, Tactic, Throw, stealer
from engine.games.core.plays import Play
from engine.games.core.teams import ActivePitcher
from engine.model.grades import Grade

LATE = 7  # the inning from which one run is worth playing for
BLOWOUT = 5
_SHELLED = 6  # runs
_QUALITY_START = 3  # with no more runs than this, a fresh starter goes an inning past his Stamina

# How often a runner tries to steal when he can, by his speed from F to A+.
_STEAL_URGE = dict(zip(Grade, (0.0, 0.01, 0.02, 0.05, 0.10, 0.18, 0.28), strict=True))
_MOST_URGE = (0.01, 0.3, 0.3, 0.3)  # for any tactic but a pitcher's bunt, by the lead runner's base
_WORTH_TRYING = 0.6
_GAMBLES = ("steal home", "bunt for a hit", "double steal")
# The chance that justifies sending a runner, by base and then by outs.
_WORTH_SENDING = {2: (0.7, 0.65, 0.6), 3: (0.8, 0.7, 0.85), 4: (0.75, 0.55, 0.35)}
_WEAK, _AVERAGE, _STRONG = Grade.C, Grade.B, Grade.A


def _tight(game: AnyGame) -> bool:
    return game.inning >= LATE and -1 <= game.margin <= 1


def _save_chance(game: AnyGame) -> bool:
    return game.inning >= 9 and -3 <= game.margin <= -1


def _sound(game: AnyGame, tactic: Tactic) -> bool:
    chance = game.umpire.chance(tactic)
    if chance is None:
        return True
    return chance > 0 if tactic in _GAMBLES else chance >= _WORTH_TRYING


def _cannot_go_on(game: AnyGame) -> bool:
    """With nobody rested, each player takes his share. Quick changes would wear them all out."""
    pitcher, line = game.fielding.pitcher, game.fielding.pitcher.line
    if game.fielding.pitcher_is_hurt or line.outs >= (27 if line.gs else 9):
        return True
    return pitcher.condition == "spent" and (line.outs >= 6 or line.r >= BLOWOUT)


class Computer:
    patience = _SHELLED

    def offense(self, game: AnyGame, options: Sequence[Tactic]) -> Tactic:
        random = game.dice.random  # quicker than calling it as a method
        hunch = random()
        if hunch > _MOST_URGE[game.situation.lead] and game.batter.slot != "P":
            return "swing"
        if -BLOWOUT < game.margin < BLOWOUT:
            for tactic in options[1:]:
                if hunch < self._urge(game, tactic) and _sound(game, tactic):
                    return tactic
        return "swing"

    def _urge(self, game: AnyGame, tactic: Tactic) -> float:
        """Measured against one hunch, so a tactic gets only what earlier ones have left."""
        at, batter = game.situation, game.batter.profile
        if tactic == "steal":
            base = stealer(at)
            return _STEAL_URGE[game.runners[base].profile.speed] / (1 if base == 1 else 5)
        if tactic == "bunt for a hit":
            return 0.01 if batter.speed >= _STRONG else 0
        if tactic == "double steal":
            return min(_STEAL_URGE[game.runners[base].profile.speed] for base in (1, 2)) / 2
        if tactic == "steal home":
            return 0.01 if at.outs == 2 and game.runners[3].profile.speed >= _STRONG else 0
        if tactic == "hit and run":
            return 0.08 if at.outs < 2 and batter.power <= _WEAK and batter.strikeouts < 1 else 0
        if batter.pitches:
            return 0.9 if tactic == "bunt" else 0.1
        if batter.hitting > _WEAK or (at.outs and tactic == "bunt"):
            return 0
        return 0.3 if _tight(game) else 0.03

    def send(
        self, game: AnyGame, runner: int, base: int, chance: float | None, ball: Play | None = None
    ) -> bool:
        outs = game.situation.outs
        if chance is None:
            return outs == 2 or game.runners[runner].profile.speed >= _AVERAGE
        return chance >= _WORTH_SENDING[base][outs]

    def on_contact(self, game: AnyGame) -> bool:
        return game.situation.outs == 1 or game.runners[3].profile.speed >= _AVERAGE

    def walks_batter(self, game: AnyGame) -> bool:
        return _tight(game) and game.situation.outs > 0 and self._danger(game) >= 3

    def approach(self, game: AnyGame, options: Sequence[Approach]) -> Approach:
        at = game.situation
        if at.first or not at.lead or at.outs < 2:
            return options[0]
        danger = self._danger(game)
        wish: Approach = "pitch around" if danger >= 3 else "pitch carefully"
        return wish if danger >= 2 and wish in options else options[0]

    def _danger(self, game: AnyGame) -> int:
        """By how many grades the batter outhits the player on deck."""
        return game.batter.profile.hitting - game.on_deck.profile.hitting

    def infield(self, game: AnyGame, options: Sequence[Infield]) -> Infield:
        at = game.situation
        wish: Infield = "back"
        if at.third and at.outs < 2 and game.inning >= LATE - 1 and -2 <= game.margin <= 1:
            wish = "corners in" if at.first and at.outs else "in"
        elif at.lead and not at.outs and game.batter.profile.pitches:
            wish = "corners in"
        elif game.inning > LATE and game.margin == -1 and not at.lead:
            wish = "guard the line"
        return wish if wish in options else options[0]

    def holds(self, game: AnyGame, runner: int) -> bool:
        speed = game.runners[runner].profile.speed
        return runner == stealer(game.situation) and speed >= (_AVERAGE if runner == 1 else _STRONG)

    def throw(
        self,
        game: AnyGame,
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

    def visits_mound(self, game: AnyGame) -> bool:
        pitcher = game.fielding.pitcher
        line = pitcher.line
        if not game.leading_off:
            if pitcher.condition == "fresh":
                return line.r >= _SHELLED
            in_trouble = len(game.situation.runners) > 1 and (line.outs >= 15 or not line.gs)
            return pitcher.condition == "spent" or in_trouble
        if pitcher.condition == "spent":
            return True
        if not line.gs:
            closing = pitcher.role != "closer" and _save_chance(game)
            return closing or line.outs >= 5 or (line.outs > 0 and pitcher.condition == "tiring")
        if line.outs < 15:
            return line.r >= _SHELLED
        if not line.h or (not line.r and line.h <= 3 and pitcher.condition == "fresh"):
            return False  # a gem is his to finish
        innings = (pitcher.profile.stamina or 5) + (line.r <= _QUALITY_START)
        return pitcher.condition == "tiring" or line.outs >= 3 * innings

    def reliever(self, game: AnyGame, bullpen: Sequence[ActivePitcher]) -> ActivePitcher | None:
        """Five players share some 500 innings, so the one who has waited longest usually goes."""
        close = game.inning > LATE and -3 <= game.margin <= 0
        decided = game.inning > LATE and not close  # so a rested closer will not be missed
        best, choice = (-inf, 0), None
        for arm in bullpen:
            if arm.short or arm.role == "starter":
                continue
            rest = inf if arm.idle is None else arm.idle - arm.streak
            if arm.role == "closer":
                if close and game.inning >= 9:
                    return arm
                if not decided or rest < 2:
                    continue
            # Of players equally rested, the best for a close game and the least for the others.
            claim = rest, arm.profile.grade if close else -arm.profile.grade
            if claim > best:
                best, choice = claim, arm
        if choice or not _cannot_go_on(game):
            return choice
        return min(bullpen, key=lambda arm: arm.short)
