"""Playing one of the league's games, by whichever rules it has chosen."""

from engine.dice import Dice
from engine.games.in_full import play_by_play
from engine.games.instant import instant_result
from engine.league.boxes import Box
from engine.league.grades import Grade
from engine.league.league import Game
from engine.league.qualities import dynamic_grade
from engine.league.teams import Team
from engine.turn import Turn


def awaits_score(game: Game, teams: dict[str, Team]) -> bool:
    """Whether it is to be played at the table, and has not been."""
    return game.score is None and (
        game.reserved or teams[game.away].reserved or teams[game.home].reserved
    )


def pass_game(turn: Turn, game: Game, dice: Dice) -> Box | None:
    """Play it, unless its score was typed. Either way, both rotations move on."""
    away, home = turn.league.teams[game.away], turn.league.teams[game.home]
    grades = _next_starter(turn, away), _next_starter(turn, home)
    game.counted = True
    if game.score is not None:
        return None
    if (name := turn.playoff_rules if game.round else turn.season_rules) != "instant":
        return play_by_play(turn, game, name, dice)
    game.score, game.dice = instant_result(*grades, turn.rules, dice)
    return None


def _next_starter(turn: Turn, team: Team) -> Grade:
    """Give him the ball, and give the Team Grade for his game."""
    lineup, qualities = turn.sides[team.id]
    team.last_starter = lineup.starter_after(team.last_starter)
    if turn.settings.dynamic_team_grade:
        return dynamic_grade(qualities, lineup.rotation[team.last_starter].grade, turn.rules)
    return qualities.team_grade
