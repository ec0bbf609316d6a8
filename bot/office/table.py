"""Games that people play at the table: reserving them, and taking their scores."""

import re

from bot.office.answers import enter_score
from bot.office.questions import describe_game, find_team
from bot.office.work import Work
from config.errors import CommishError
from engine.games.play import awaits_score
from engine.league.league import Game, League
from sheets.memory import game_keys

_GAME = re.compile(r"(?P<away>.+?) (?:at|@) (?P<home>.+?)(?: on (?P<date>\d.*))?", re.IGNORECASE)


def open_games(league: League) -> dict[str, Game]:
    """Those that the league has not passed, soonest first, each under a name that lasts."""
    games = [*league.schedule, *league.playoffs]
    named = sorted(zip(game_keys(games), games, strict=True), key=lambda each: each[1].day)
    return {key: game for key, game in named if not game.counted}


def find_game(league: League, typed: str) -> Game:
    """Without a date, it is the next that awaits a score, or else the next without one."""
    games = open_games(league)
    if typed in games:
        return games[typed]
    if not (words := _GAME.fullmatch(" ".join(typed.split()))):
        raise CommishError(
            f"'{typed}' is not a game to come. Name one as in 'Owls at Foxes', visitors first, "
            "or 'Owls at Foxes on 12 Apr'."
        )
    away, home = find_team(league, words["away"]), find_team(league, words["home"])
    found = [game for game in games.values() if (game.away, game.home) == (away.id, home.id)]
    if when := words["date"]:
        found = [game for game in found if _falls_on(league, game, when)]
    if not found:
        raise CommishError(
            f"No game of {away.name} at {home.name} is to come{f' on {when}' if when else ''}."
        )
    return min(found, key=lambda game: (not awaits_score(game, league.teams), bool(game.score)))


def _falls_on(league: League, game: Game, typed: str) -> bool:
    day = league.date_of(game.day)
    spellings = day.isoformat(), f"{day.day} {day:%b}", f"{day.day} {day:%B}"
    return typed.lstrip("0").title() in spellings


def _refuse_if_unclear(league: League, game: Game, typed: str) -> None:
    """A second score for the same teams may be a correction, or may be their next game."""
    words = _GAME.fullmatch(" ".join(typed.split()))
    if not words or words["date"] or game.score or awaits_score(game, league.teams):
        return
    for other in open_games(league).values():
        if other.score and (other.away, other.home) == (game.away, game.home):
            first, second = (f"{league.date_of(each.day):%d %b}" for each in (other, game))
            raise CommishError(
                f"{describe_game(league, other)} has a score already. To correct it, name "
                f"'{typed} on {first}'. For their next game, name '{typed} on {second}'."
            )


def score(work: Work, game: str, result: str) -> None:
    league = work.league
    found = find_game(league, game)
    _refuse_if_unclear(league, found, game)
    enter_score(found, result)
    assert found.score
    assert found.winner
    runs = "-".join(map(str, sorted(found.score, reverse=True)))
    winner = league.teams[found.winner].name
    work.remarks.append(f"{describe_game(league, found)}: {runs} to {winner}.")


def reserve(work: Work, what: str, *, release: bool = False) -> None:
    """`what` is one game, or a team for all of its games."""
    league = work.league
    fate = "left to Commish" if release else "reserved for the table"
    is_team = any(team.name.casefold() == what.casefold() for team in league.teams.values())
    if is_team or not (what in open_games(league) or _GAME.fullmatch(what)):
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
