"""Playing the league's games, by whichever rules it has chosen."""

from functools import cached_property

from engine.dice import Dice
from engine.games.instant import instant_result
from engine.games.play_by_play import PlayByPlay
from engine.games.recorded_games import record_result
from engine.model.box_scores import BoxScore
from engine.model.grades import Grade
from engine.model.league import Game, GameStart
from engine.rules.qualities import dynamic_grade
from engine.step_context import StepContext


class GameResolver:
    """Resolves the games of one step, of the season or of the playoffs, by the rules `name`."""

    def __init__(self, ctx: StepContext, name: str) -> None:
        self._ctx, self._name = ctx, name
        self._is_dynamic = ctx.settings.dynamic_team_grade

    @cached_property
    def _play_by_play(self) -> PlayByPlay:
        return PlayByPlay(self._ctx, self._name)

    def resolve(self, game: Game, dice: Dice, early: GameStart | None = None) -> BoxScore | None:
        """Play a game unless its score was typed, and return its box score if it has one.

        Either way, both rotations move on, unless one did so for this game `early`.
        """
        ctx = self._ctx
        away = early.grade if early and early.team == game.away else self._next_starter(game.away)
        home = early.grade if early and early.team == game.home else self._next_starter(game.home)
        game.counted = True
        box = None
        if game.score is None:
            if self._name == "instant":
                game.score, game.dice = instant_result(away, home, ctx.rules, dice)
            else:
                box = self._play_by_play.play(game, dice, early)
        record_result(ctx.league, game, box)
        return box

    def start_early(self, key: str) -> GameStart:
        """Do a team's part of a game for which its opponent is not ready."""
        grade = self._next_starter(key)
        return GameStart(key, self._ctx.league.teams[key].last_starter, grade)

    def _next_starter(self, key: str) -> Grade:
        """Move on to a team's next starter, and return the Team Grade for his game."""
        ctx = self._ctx
        team, rated = ctx.league.teams[key], ctx.rated_lineups[key]
        team.last_starter = slot = rated.lineup.starter_after(team.last_starter)
        if self._is_dynamic:
            return dynamic_grade(rated.qualities, rated.lineup.rotation[slot].grade, ctx.rules)
        return rated.qualities.team_grade
