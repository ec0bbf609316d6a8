"""Find the game or the date that someone named."""

import re
from datetime import date
from typing import NamedTuple

from bot.lookup.teams import find_team
from config.errors import CommishError
from engine.games.holds import is_awaiting_score
from engine.model.league import Game, League
from engine.model.teams import Team
from sheets.fields.name_matching import match_names
from sheets.fields.words import split_words
from sheets.saved_progress import game_keys

_GAME_NAME = re.compile(
    r"(?P<teams>.+?(?: at |@).+?)(?: on (?P<date>[^@]*\d[^@]*)| ?\((?P<shown>[^()]*\d[^()]*)\))?",
    re.IGNORECASE,
)
_AT = re.compile(r" at |@", re.IGNORECASE)


class NamedGame(NamedTuple):
    """The teams of a game as someone named it, and its date as typed, if it was."""

    away: Team
    home: Team
    when: str

    def matches(self, league: League, game: Game) -> bool:
        """Return whether this could be the game that was meant."""
        if (game.away, game.home) != (self.away.id, self.home.id):
            return False
        day, words = league.date_of(game.day), split_words(self.when)
        months = f"{day:%b}".casefold(), f"{day:%B}".casefold()
        return self.when.casefold() in ("", day.isoformat(), f"playoff round {game.round}") or any(
            {word.lstrip("0") for word in words} == {str(day.day), m} for m in months
        )


def open_games(league: League) -> dict[str, Game]:
    """Return the games that the league has not passed, soonest first, each under a lasting key."""
    games = [*league.schedule, *league.playoffs]
    named = sorted(zip(game_keys(games), games, strict=True), key=lambda each: each[1].day)
    return {key: game for key, game in named if not game.counted}


def is_game_name(league: League, typed: str) -> bool:
    """Return whether the words are meant as a game, by its key or its teams, and not as a team."""
    return typed in open_games(league) or bool(_GAME_NAME.fullmatch(typed))


def find_game(league: League, typed: str) -> Game:
    """Return the game named as in "Owls at Foxes on 12 Apr".

    Without a date, it is the next that awaits a score, or else the next without one.
    """
    games = open_games(league)
    if typed in games:
        return games[typed]
    named = parse_game(league, typed)
    found = [game for game in games.values() if named.matches(league, game)]
    if not found:
        when = f" on {named.when}" if named.when else ""
        raise CommishError(f"No game of {named.away.name} at {named.home.name} is to come{when}.")
    return min(
        found, key=lambda game: (not is_awaiting_score(game, league.teams), bool(game.score))
    )


def parse_game(league: League, typed: str) -> NamedGame:
    """Return the teams and any date in "Owls at Foxes on 12 Apr", whether or not they will meet."""
    if not (words := _GAME_NAME.fullmatch(" ".join(typed.split()))):
        raise CommishError(
            f"'{typed}' is not a game to come. Name one as in 'Owls at Foxes', visitors first, "
            "or 'Owls at Foxes on 12 Apr'."
        )
    text, names = words["teams"], {key: team.name for key, team in league.teams.items()}
    splits = [(text[: sign.start()], text[sign.end() :]) for sign in _AT.finditer(text)]
    # A team's own name may have "at" in it.
    sides = max(splits, key=lambda pair: sum(bool(match_names(each, names)) for each in pair))
    away, home = (find_team(league, side) for side in sides)
    if away is home:
        raise CommishError(f"Both of those name {away.name}. A game takes two teams.")
    return NamedGame(away, home, words["date"] or words["shown"] or "")


def parse_date(typed: str) -> date:
    """Return the date that is written as in 2028-07-31."""
    try:
        return date.fromisoformat(typed)
    except ValueError:
        raise CommishError(f"{typed!r} is not a date. Write it as in 2028-07-31.") from None
