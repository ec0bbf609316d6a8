"""Work out what a person means by what they typed: a player, a team, a game, a date or an answer.

Every name goes through `match_name`, so all front ends accept and refuse the same words.
"""

import re
from collections.abc import Iterable
from datetime import date
from typing import TypeVar

from config.errors import CommishError
from engine.games.play import is_awaiting_score
from engine.model.decisions import NO, YES, Decision, Topic, Trade
from engine.model.league import Game, League
from engine.model.players import Player, Prospect
from engine.model.teams import Team
from sheets.fields.name_matching import match_names
from sheets.saved_progress import game_keys

GAME_NAME = re.compile(
    r"(?P<away>.+?) (?:at|@) (?P<home>.+?)(?: on (?P<date>\d.*))?", re.IGNORECASE
)

_SYNONYMS = {
    **dict.fromkeys(("y", "true", "ok", "approve", "accept", "keep", "done"), YES),
    **dict.fromkeys(("n", "false", "none", "reject", "refuse", "drop", "pass"), NO),
}
_PLAYER_DESCRIPTION = re.compile(r"\([^()]*,[^()]*\)")  # such as "(SS, 27, B/C/A/C)"

_Player = TypeVar("_Player", bound=Player | Prospect)
_Owner = TypeVar("_Owner", bound=Team | None)


def match_name(names: dict[str, str], typed: str, kind: str) -> str:
    """Return the key that `typed` picks out, or raise. A team may be named as a sheet would."""
    by_id = [key for key in names if key.casefold() == _normalize(typed)]
    found = by_id or match_names(typed, names, fragments=True, short_forms=kind == "team")
    if len(found) == 1:
        return found[0]
    if not names:
        raise CommishError(f"'{typed.strip()}' is not a {kind} here. There are none to pick from.")
    choices = ", ".join(f"{names[key]} ({key})" for key in (found or list(names))[:12])
    trouble = "could be more than one" if found else "is not a"
    raise CommishError(f"'{typed.strip()}' {trouble} {kind} here. Try one of: {choices}.")


def _normalize(typed: str) -> str:
    return " ".join(typed.split()).casefold()


def find_team(league: League, typed: str) -> Team:
    names = {key: team.name for key, team in league.teams.items()}
    return league.teams[match_name(names, typed, "team")]


def find_optional_team(league: League, typed: str | None) -> Team | None:
    """Return the team that was named, or None if the name was left out."""
    return find_team(league, typed) if typed else None


def find_player(players: Iterable[_Player], typed: str) -> _Player:
    by_id = {player.id: player for player in players}
    return by_id[match_name({key: player.name for key, player in by_id.items()}, typed, "player")]


def find_player_and_team(
    players: Iterable[tuple[_Owner, Player | Prospect]], typed: str
) -> tuple[_Owner, Player | Prospect]:
    """Return the pair of a team and a player, such as `all_players` yields, that `typed` means."""
    pairs = {player.id: (team, player) for team, player in players}
    return pairs[find_player((player for _, player in pairs.values()), typed).id]


def signed_players(teams: Iterable[Team]) -> list[tuple[Team, Player | Prospect]]:
    """Return these teams' players and prospects, each with his team."""
    return [(team, player) for team in teams for player in (*team.players, *team.prospects)]


def players_by_id(league: League) -> dict[str, Player | Prospect]:
    """Return everyone whom a decision may be about, or offer as an option."""
    return {player.id: player for _, player in league.all_players()}


def find_trade(league: League, team: Team, gives: str, gets: str) -> Trade:
    """Return the trade of one of this team's players for one on whichever other team has him."""
    ours = find_player((*team.players, *team.prospects), gives)
    others = signed_players(other for other in league.teams.values() if other is not team)
    partner, theirs = find_player_and_team(others, gets)
    return Trade.between(team.id, ours.id, partner.id, theirs.id)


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


def parse_date(typed: str) -> date:
    """Return the date that is written as in 2028-07-31."""
    try:
        return date.fromisoformat(typed)
    except ValueError:
        raise CommishError(f"{typed!r} is not a date. Write it as in 2028-07-31.") from None


def parse_answer(league: League, decision: Decision, typed: str) -> str:
    """Return the option, or the list of players' ids, that a typed answer means.

    An answer that names nothing comes back as it is, for the engine to refuse.
    """
    word = _normalize(typed)
    options = {option.casefold(): option for option in decision.options}
    if option := options.get(word) or options.get(_SYNONYMS.get(word, "")):
        return option
    if decision.topic is Topic.CHAMPION:
        return find_team(league, typed).id
    everyone = players_by_id(league)
    offered = [everyone[key] for key in decision.options if key in everyone]
    if not offered:
        return typed
    names = split_names(typed)
    if decision.topic is Topic.PICK:
        _refuse_if_undraftable(league, offered, names[0])
    return ",".join(dict.fromkeys(find_player(offered, name).id for name in names if name))


def split_names(typed: str) -> list[str]:
    """Return the names in a list, without the descriptions that `describe_player` adds to them."""
    return [name.strip() for name in _PLAYER_DESCRIPTION.sub("", typed).split(",")]


def _refuse_if_undraftable(
    league: League, offered: Iterable[Player | Prospect], typed: str
) -> None:
    """Raise if this is the whole name of a player who is not on offer.

    It must not pass for a part of another player's name.
    """

    def is_among(players: Iterable[Player | Prospect]) -> bool:
        return any(player.name.casefold() == _normalize(typed) for player in players)

    if is_among(offered):
        return
    for team in league.teams.values():
        if is_among(team.players):
            raise CommishError(f"{typed} has been drafted by the {team.name}. Name another.")
    if is_among(league.free_agents):
        raise CommishError(
            f"You have no slot for {typed}, or only one that would leave another team short at "
            "his position. Name another."
        )
