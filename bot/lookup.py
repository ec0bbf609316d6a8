"""Find the player, team or game that a person means by what they typed."""

import re
from collections.abc import Iterable

from config.errors import CommishError
from engine.games.play import is_awaiting_score
from engine.model.decisions import Trade
from engine.model.league import Game, League
from engine.model.players import Player, Prospect
from engine.model.teams import Team
from sheets.saved_progress import game_keys

GAME_NAME = re.compile(
    r"(?P<away>.+?) (?:at|@) (?P<home>.+?)(?: on (?P<date>\d.*))?", re.IGNORECASE
)


def find_player(men: Iterable[Player | Prospect], typed: str) -> Player | Prospect:
    by_id = {player.id: player for player in men}
    return by_id[match_name({key: player.name for key, player in by_id.items()}, typed, "player")]


def find_team(league: League, typed: str) -> Team:
    names = {key: team.name for key, team in league.teams.items()}
    return league.teams[match_name(names, typed, "team")]


def find_trade(league: League, team: Team, gives: str, gets: str) -> Trade:
    """Return the trade of one of this team's players for one on whichever other team has him."""
    ours = find_player((*team.players, *team.prospects), gives)
    others = [
        (owner, player) for owner, player in league.all_players() if owner and owner is not team
    ]
    theirs = find_player((player for _, player in others), gets)
    partner = next(owner for owner, player in others if player is theirs)
    return Trade.between(team.id, ours.id, partner.id, theirs.id)


def match_name(names: dict[str, str], typed: str, kind: str) -> str:
    """Return the key that `typed` picks out: an id, a whole name, or a part of one name only."""
    word = " ".join(typed.split()).casefold()
    found = (
        [key for key in names if key.casefold() == word]
        or [key for key, name in names.items() if name.casefold() == word]
        or [key for key, name in names.items() if word in name.casefold()]
    )
    if len(found) == 1:
        return found[0]
    choices = ", ".join(f"{names[key]} ({key})" for key in (found or list(names))[:12])
    trouble = "could be more than one" if found else "is not a"
    raise CommishError(f"'{typed.strip()}' {trouble} {kind} here. Try one of: {choices}.")


def open_games(league: League) -> dict[str, Game]:
    """Return the games that the league has not passed, soonest first, each under a lasting key."""
    games = [*league.schedule, *league.playoffs]
    named = sorted(zip(game_keys(games), games, strict=True), key=lambda each: each[1].day)
    return {key: game for key, game in named if not game.counted}


def find_game(league: League, typed: str) -> Game:
    """Return the game named as in "Owls at Foxes on 12 Apr".

    Without a date, it is the next that awaits a score, or else the next without one.
    """
    games = open_games(league)
    if typed in games:
        return games[typed]
    if not (words := GAME_NAME.fullmatch(" ".join(typed.split()))):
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
    return min(
        found, key=lambda game: (not is_awaiting_score(game, league.teams), bool(game.score))
    )


def _falls_on(league: League, game: Game, typed: str) -> bool:
    day = league.date_of(game.day)
    spellings = day.isoformat(), f"{day.day} {day:%b}", f"{day.day} {day:%B}"
    return typed.lstrip("0").title() in spellings
