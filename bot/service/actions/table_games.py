"""Actions for games that people play at the table: reserving them, and entering their scores."""

import re

from bot.lookup import find_game, find_team, is_game_name, open_games, parse_game
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from bot.text.scores import format_score
from bot.views.questions import describe_game
from config.errors import CommishError
from engine.games.holds import is_awaiting_score
from engine.model.league import Game, League

_SCORE = re.compile(r"\s*(\d{1,2})\s*(?:[-–:, ]|to)\s*(\d{1,2})\s*")


def score(work: WorkingCopy, game: str, result: str) -> ActionResult:
    """Enter a game's result, such as "3-5" for "Owls at Foxes"."""
    league = work.league
    found = find_game(league, game)
    _refuse_if_unclear(league, found, game)
    enter_score(found, result)
    assert found.winner
    runs, winner = format_score(found), league.teams[found.winner].name
    return ActionResult(remarks=[f"{describe_game(league, found)}: {runs} to {winner}."])


def reserve(work: WorkingCopy, what: str, *, release: bool = False) -> ActionResult:
    """Keep one game, or all of a team's, for the table. `release` hands it back."""
    league = work.league
    fate = "left to Commish" if release else "reserved for the table"
    is_team = any(team.name.casefold() == what.casefold() for team in league.teams.values())
    if is_team or not is_game_name(league, what):
        team = find_team(league, what)
        team.reserved = not release
        return ActionResult(remarks=[f"{team.name}: their games are {fate}."])
    game = find_game(league, what)
    if game.score:
        raise CommishError(f"{describe_game(league, game)} has a score already.")
    game.reserved = not release
    if release and is_awaiting_score(game, league.teams):
        raise CommishError("One of those teams has all its games reserved. Release the team.")
    return ActionResult(remarks=[f"{describe_game(league, game)} is {fate}."])


def enter_score(game: Game, typed: str) -> None:
    """Give a game its score as typed, with the visitors' runs first."""
    game.score, game.dice = parse_score(typed), ""


def parse_score(typed: str) -> tuple[int, int]:
    """Return the visitors' runs and the home team's."""
    runs = _SCORE.fullmatch(typed)
    if not runs or int(runs[1]) == int(runs[2]):
        raise CommishError(f"'{typed}' is not a result. Give the visitors' runs first, as in 3-5.")
    return int(runs[1]), int(runs[2])


def _refuse_if_unclear(league: League, game: Game, typed: str) -> None:
    """Raise if a second score for these teams could be a correction, or their next game."""
    is_exact = typed in open_games(league) or parse_game(league, typed).when
    if is_exact or game.score or is_awaiting_score(game, league.teams):
        return
    for other in open_games(league).values():
        if other.score and (other.away, other.home) == (game.away, game.home):
            first, second = (f"{league.date_of(each.day):%d %b}" for each in (other, game))
            raise CommishError(
                f"{describe_game(league, other)} has a score already. To correct it, name "
                f"'{typed} on {first}'. For their next game, name '{typed} on {second}'."
            )
