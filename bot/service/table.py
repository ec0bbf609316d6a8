"""Games that people play at the table: reserving them, and taking their scores."""

from bot.lookup import GAME_NAME, find_game, find_team, open_games
from bot.service.answers import enter_score
from bot.service.working_copy import WorkingCopy
from bot.views.questions import describe_game
from config.errors import CommishError
from engine.games.play import awaits_score
from engine.model.league import Game, League


def _refuse_if_unclear(league: League, game: Game, typed: str) -> None:
    """A second score for the same teams may be a correction, or may be their next game."""
    words = GAME_NAME.fullmatch(" ".join(typed.split()))
    if not words or words["date"] or game.score or awaits_score(game, league.teams):
        return
    for other in open_games(league).values():
        if other.score and (other.away, other.home) == (game.away, game.home):
            first, second = (f"{league.date_of(each.day):%d %b}" for each in (other, game))
            raise CommishError(
                f"{describe_game(league, other)} has a score already. To correct it, name "
                f"'{typed} on {first}'. For their next game, name '{typed} on {second}'."
            )


def score(work: WorkingCopy, game: str, result: str) -> None:
    league = work.league
    found = find_game(league, game)
    _refuse_if_unclear(league, found, game)
    enter_score(found, result)
    assert found.score
    assert found.winner
    runs = "-".join(map(str, sorted(found.score, reverse=True)))
    winner = league.teams[found.winner].name
    work.remarks.append(f"{describe_game(league, found)}: {runs} to {winner}.")


def reserve(work: WorkingCopy, what: str, *, release: bool = False) -> None:
    """`what` is one game, or a team for all of its games."""
    league = work.league
    fate = "left to Commish" if release else "reserved for the table"
    is_team = any(team.name.casefold() == what.casefold() for team in league.teams.values())
    if is_team or not (what in open_games(league) or GAME_NAME.fullmatch(what)):
        team = find_team(league, what)
        team.reserved = not release
        work.remarks.append(f"{team.name}: their games are {fate}.")
        return
    game = find_game(league, what)
    if game.score:
        raise CommishError(f"{describe_game(league, game)} has a score already.")
    game.reserved = not release
    if release and awaits_score(game, league.teams):
        raise CommishError("One of those teams has all its games reserved. Release the team.")
    work.remarks.append(f"{describe_game(league, game)} is {fate}.")
