"""Work out what a person means by what they typed: a player, a team, a game, a date or an answer.

Every name goes through `match_name`, so all front ends accept and refuse the same words.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple, TypeVar

from config.errors import CommishError
from config.spelling import did_you_mean
from engine.front_office.contracts import RAISE
from engine.games.holds import is_awaiting_score
from engine.model.decisions import NO, YES, Decision, Topic, Trade
from engine.model.league import Game, League
from engine.model.players import Player, Prospect
from engine.model.positions import roster_slots
from engine.model.teams import Team
from sheets.fields.name_matching import is_short_for, match_names
from sheets.fields.words import match_key, split_words
from sheets.saved_progress import game_keys

GAME_NAME = re.compile(
    r"(?P<teams>.+?(?: at |@).+?)(?: on (?P<date>[^@]*\d[^@]*)| ?\((?P<shown>[^()]*\d[^()]*)\))?",
    re.IGNORECASE,
)

# What the buttons say. Every front end takes these words as answers.
ANSWER_LABELS = {
    Topic.PICK: {YES: "Take the advised man"},
    Topic.KEEP: {YES: "Keep", NO: "Drop"},
    Topic.CALL_UP: {NO: "Not yet"},
    Topic.SIGN: {NO: "Sign nobody"},
    Topic.OFFER: {YES: "Offer", RAISE: "Offer a raise", NO: "Let him go"},
    Topic.CONSENT: {YES: "Agree", NO: "Refuse"},
    Topic.APPROVE: {YES: "Approve", NO: "Reject"},
    Topic.PLAYOFFS: {YES: "Start the playoffs"},
    Topic.CHAMPION: {NO: "Nobody"},
    Topic.FIELD: {YES: "Those teams"},
    Topic.WINTER: {YES: "Start winter"},
    Topic.REPLACE_GM: {YES: "Replace him", NO: "Keep him"},
    Topic.BY_HAND: {YES: "Done"},
}
ABOVE_ASKING_PRICE = "Offer more than he asks"  # RAISE, for a player who was paid more than that
APPROVE_ALL = "Approve all"  # of the trades between computer teams, in answer to any one of them

_SYNONYMS = {
    **dict.fromkeys(("y", "true", "ok", "approve", "accept", "agree", "keep", "done"), YES),
    **dict.fromkeys(("n", "false", "none", "nobody", "reject", "refuse", "drop", "pass"), NO),
    match_key(ABOVE_ASKING_PRICE): RAISE,
}
_AT = re.compile(r" at |@", re.IGNORECASE)
_LIST_SEPARATOR = re.compile(r",(?![^()]*\))(?: *then )?")  # a comma outside parentheses
_PLAYER_DESCRIPTION = re.compile(r"\([^()]*,[^()]*\)")  # such as "(SS, 27, B/C/A/C)"
_MAX_CHOICES = 12

_Player = TypeVar("_Player", bound=Player | Prospect)
_Owner = TypeVar("_Owner", bound=Team | None)

Details = Callable[[str], Sequence[str]]  # by key: what tells one name from its namesakes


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


def match_name(
    names: Mapping[str, str], typed: str, kind: str, details: Details = lambda _: ()
) -> str:
    """Return the key that `typed` picks out, or raise. A team may be named as a sheet would.

    A name may be followed by some of its `details`, as in "Smith SS" or "Al Smith (SS, 27)".
    """
    found = _keys_named(names, typed, kind) or _keys_described(names, typed, kind, details)
    if len(found) == 1:
        return found[0]
    if not names:
        raise CommishError(f"'{typed.strip()}' is not a {kind} here. There are none to pick from.")
    if not found and (suggestion := did_you_mean(typed, names.values())):
        raise CommishError(f"'{typed.strip()}' is not a {kind} here. {suggestion}")
    shown = {key: _describe(names[key], details(key)) for key in (found or [*names])[:_MAX_CHOICES]}
    texts = list(shown.values())
    # Only players who are alike in every detail need their ids.
    choices = (
        text if texts.count(text) == 1 else f"{key} for {text}" for key, text in shown.items()
    )
    trouble = "could be more than one" if found else "is not a"
    raise CommishError(
        f"'{typed.strip()}' {trouble} {kind} here. Try one of: {'; '.join(choices)}."
    )


def _describe(name: str, details: Sequence[str]) -> str:
    return f"{name} ({', '.join(details)})" if details else name


def _keys_named(names: Mapping[str, str], typed: str, kind: str) -> list[str]:
    text = _normalize(typed)
    by_id = [key for key in names if key.casefold() == text]
    return by_id or match_names(typed, names, fragments=True, short_forms=kind == "team")


def _keys_described(names: Mapping[str, str], typed: str, kind: str, details: Details) -> list[str]:
    """Return the keys that best fit a name with details after it."""
    words = re.findall(r"[^\s(),]+", typed)
    for length in range(len(words) - 1, 0, -1):
        if not (keys := _keys_named(names, " ".join(words[:length]), kind)):
            continue
        rest = words[length:]
        fits = {key: sum(_is_detail(word, details(key)) for word in rest) for key in keys}
        # A description that was copied from elsewhere also has his grades.
        needed = min(2, len(rest)) if _PLAYER_DESCRIPTION.search(typed) else len(rest)
        return [key for key in keys if needed <= fits[key] == max(fits.values())]
    return []


def _is_detail(word: str, details: Sequence[str]) -> bool:
    return any(is_short_for(word, each) for each in details)


def _normalize(typed: str) -> str:
    return " ".join(typed.split()).casefold()


def match_team(league: League, names: Mapping[str, str], typed: str) -> str:
    """Return which of these teams is named, perhaps by a code that only the sheet gives it."""
    coded = [key for key, codes in league.team_codes.items() if match_key(typed) in codes]
    return coded[0] if len(coded) == 1 else match_name(names, typed, "team")


def find_team(league: League, typed: str) -> Team:
    names = {key: team.name for key, team in league.teams.items()}
    return league.teams[match_team(league, names, typed)]


def find_gm_team(league: League, typed: str) -> Team:
    """Return the team that is named, or raise unless a person runs it."""
    if not (team := find_team(league, typed)).human_gm:
        raise CommishError(f"The computer runs {team.name}. Give the team to a person first.")
    return team


def find_optional_team(league: League, typed: str | None) -> Team | None:
    """Return the team that was named, or None if the name was left out."""
    return find_team(league, typed) if typed else None


def find_player(players: Iterable[_Player], typed: str, team: Team | None = None) -> _Player:
    """Return the one whom `typed` means, among a team's players or else among free agents."""
    return find_player_and_team(((team, player) for player in players), typed)[1]


def find_players(players: Sequence[_Player], typed: str, team: Team | None) -> list[_Player]:
    """Return those whom a list with commas between means, in its order."""
    names = filter(None, map(str.strip, _LIST_SEPARATOR.split(typed)))
    if not (found := [find_player(players, name, team) for name in names]):
        raise CommishError("Name the players, with commas between.")
    return found


def parse_slot(typed: str) -> str:
    """Return the roster slot that is typed, in any case and with any spaces."""
    slots = roster_slots(designated_hitter=True)
    if (slot := "".join(typed.split()).upper()) not in slots:
        raise CommishError(f"'{typed.strip()}' is not a slot. Use one of: {', '.join(slots)}.")
    return slot


def find_player_and_team(
    players: Iterable[tuple[_Owner, _Player]], typed: str
) -> tuple[_Owner, _Player]:
    """Return the pair of a team and a player, such as `all_players` yields, that `typed` means."""
    pairs = {player.id: (team, player) for team, player in players}
    names = {key: player.name for key, (_, player) in pairs.items()}
    return pairs[match_name(names, typed, "player", lambda key: player_details(*pairs[key]))]


def player_details(team: Team | None, player: Player | Prospect) -> tuple[str, ...]:
    """Return what tells a player from his namesakes: his position, age and team."""
    return player.position, str(player.age), team.name if team else "free agent"


def signed_players(teams: Iterable[Team]) -> list[tuple[Team, Player | Prospect]]:
    """Return these teams' players and prospects, each with his team."""
    return [(team, player) for team in teams for player in (*team.players, *team.prospects)]


def players_by_id(league: League) -> dict[str, Player | Prospect]:
    """Return everyone whom a decision may be about, or offer as an option."""
    return {player.id: player for _, player in league.all_players()}


def _listed_names(typed: str, players: Iterable[Player | Prospect]) -> list[str]:
    """Return the entries of a list of at least one player. A name may have a comma of its own."""
    names = {_normalize(player.name) for player in players}
    entries: list[str] = []
    for entry in filter(None, map(str.strip, _LIST_SEPARATOR.split(typed))):
        if entries and _normalize(f"{entries[-1]}, {entry}") in names:
            entries[-1] += f", {entry}"
        else:
            entries.append(entry)
    if not entries:
        raise CommishError("Name at least one player. Put commas between several.")
    return entries


def _refuse_bench_players(
    teams: Iterable[Team], names: Iterable[str], others: Iterable[Player | Prospect]
) -> None:
    """Raise if a name is a bench player's, lest it pass for a like name among the `others`."""
    unmatched = set(map(_normalize, names)) - {_normalize(player.name) for player in others}
    for player in (each for team in teams for each in team.bench):
        if _normalize(player.name) in unmatched:
            raise CommishError(f"{player.name} is on the bench, and cannot be traded from there.")


def find_on_one_team(teams: Collection[Team], typed: str) -> tuple[Team, list[str]]:
    """Return which of these teams has all the players in a list, and their ids."""
    others = signed_players(teams)
    first, *rest = _listed_names(typed, (player for _, player in others))
    _refuse_bench_players(teams, [first, *rest], (player for _, player in others))
    partner, player = find_player_and_team(others, first)
    ids = [player.id]
    for name in rest:
        try:
            ids.append(find_player((*partner.players, *partner.prospects), name, partner).id)
        except CommishError as error:
            raise CommishError(
                f"{player.name} is with {partner.name}, so the others must be too. {error}"
            ) from None
    return partner, ids


def find_trade(league: League, team: Team, gives: str, gets: str) -> Trade:
    """Return the trade of some of this team's players for some of one other team's."""
    _, ours = find_on_one_team([team], gives)
    partner, theirs = find_on_one_team(other_teams(league, team), gets)
    return Trade.between(team.id, ours, partner.id, theirs)


def other_teams(league: League, team: Team) -> list[Team]:
    return [other for other in league.teams.values() if other is not team]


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
    if not (words := GAME_NAME.fullmatch(" ".join(typed.split()))):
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


def parse_answer(league: League, decision: Decision, typed: str) -> str:
    """Return the option, or the list of players' ids, that a typed answer means.

    An answer that names nothing comes back as it is, for the engine to refuse.
    """
    # A format-1 Desk joins a tick and typed words with "and".
    meant = {option_named(decision, part) for part in typed.split(" and ")}
    if len(meant) == 1 and (option := meant.pop()):
        return option
    if decision.topic is Topic.CHAMPION:
        return find_team(league, typed).id
    if decision.topic is Topic.FIELD:
        return _parse_teams(league, typed)
    everyone = players_by_id(league)
    offered = [everyone[key] for key in decision.options if key in everyone]
    if not offered:
        return typed
    names = [name.strip() for name in _LIST_SEPARATOR.split(typed)]
    if decision.topic is Topic.PICK:
        _refuse_if_undraftable(league, offered, split_names(typed)[0])
    return ",".join(dict.fromkeys(find_player(offered, name).id for name in names if name))


def _parse_teams(league: League, typed: str) -> str:
    """Return the ids of the teams in a typed list, joined by commas."""
    if typed.strip().casefold() == NO:  # which is also a part of many a team's name
        raise CommishError("Name the teams that took part, with commas between.")
    names = filter(None, map(str.strip, _LIST_SEPARATOR.split(typed)))
    return ",".join(dict.fromkeys(find_team(league, name).id for name in names))


def option_named(decision: Decision, typed: str) -> str | None:
    """Return the option that these words are a name for, if they are."""
    labels = ANSWER_LABELS.get(decision.topic, {})
    meanings = _SYNONYMS | {match_key(label): option for option, label in labels.items()}
    if decision.topic is Topic.REPLACE_GM:  # where to keep is to say no
        meanings |= {"keep": NO, "drop": YES, "replace": YES}
    meanings |= {match_key(option): option for option in decision.options}
    option = meanings.get(match_key(typed))
    return option if option in decision.options else None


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
