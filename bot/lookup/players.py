"""Find the players, the slot or the trade that someone named."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

from bot.lookup.names import match_name, normalize, split_list
from bot.lookup.teams import other_teams
from config.errors import CommishError
from engine.model.decisions import Trade
from engine.model.league import League
from engine.model.players import Player, Prospect
from engine.model.positions import roster_slots
from engine.model.teams import Team

_Player = TypeVar("_Player", bound=Player | Prospect)
_Owner = TypeVar("_Owner", bound=Team | None)


def find_player(players: Iterable[_Player], typed: str, team: Team | None = None) -> _Player:
    """Return the one whom `typed` means, among a team's players or else among free agents."""
    return find_player_and_team(((team, player) for player in players), typed)[1]


def find_players(players: Sequence[_Player], typed: str, team: Team | None) -> list[_Player]:
    """Return those whom a list with commas between means, in its order."""
    if not (found := [find_player(players, name, team) for name in split_list(typed)]):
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
    names = {normalize(player.name) for player in players}
    entries: list[str] = []
    for entry in split_list(typed):
        if entries and normalize(f"{entries[-1]}, {entry}") in names:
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
    unmatched = set(map(normalize, names)) - {normalize(player.name) for player in others}
    for player in (each for team in teams for each in team.bench):
        if normalize(player.name) in unmatched:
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
