"""The players whom a league's team brings to a play-by-play game, and their rest between games."""

from typing import Any

from engine.games.core.profiles import profile_of
from engine.games.core.teams import ActiveTeam, GameRoster
from engine.games.usage.bench import Depth
from engine.model.teams import Team
from engine.rules.lineups import Lineup, is_replacement

RestByKey = dict[str, tuple[int, int, int, int]]  # as in `League.rest`


class Squad:
    """A team's available players. One serves for every game until someone is hurt or returns."""

    def __init__(
        self, team: Team, lineup: Lineup, depth: Depth | None, league_rest: RestByKey
    ) -> None:
        self.team = team
        self.players = {player.id: player for player in team.players_with_bench}
        self._lineup = lineup = depth.lineup if depth else lineup
        self._depth = depth
        self._league_rest = league_rest
        self._keys = keys = _rest_keys(team, lineup)
        self._rest = {
            player: league_rest[key] for player, key in keys.items() if key in league_rest
        }
        self._profiles = {
            key: profile_of(player) for key, player in self.players.items() if not player.injury
        }
        self._starting_slots = {player.id: slot for slot, player in lineup.rotation.items()}
        self._rosters: dict[str, GameRoster] = {}  # by the starter's slot

    def roster(self, starter: str) -> GameRoster:
        """Return the regulars and the bench, with the pitcher in this slot to start."""
        if starter not in self._lineup.rotation:  # he has been hurt since
            starter = self._lineup.starter_after(starter)
        if starter not in self._rosters:
            roster = GameRoster.from_lineup(
                self.team, self._lineup, starter, self._rest, profiles=self._profiles
            )
            self._rosters[starter] = self._depth.added_to(roster) if self._depth else roster
        return self._rosters[starter]

    def record_pitchers(self, played_team: ActiveTeam[Any]) -> None:
        """Save the rest of those who pitched, and who started.

        The rotation goes on from whoever started, since a tired player gives up his turn.
        """
        for player, rest in played_team.rest.items():
            self._rest[player] = self._league_rest[self._keys[player]] = rest
        if slot := self._starting_slots.get(played_team.pitchers[0].id):
            self.team.last_starter = slot


def _rest_keys(team: Team, lineup: Lineup) -> dict[str, str]:
    """Return the key in `League.rest` of anyone who could pitch, by his id.

    Every team's replacement for a slot has the same id, but each needs his own rest.
    """
    staff = (*lineup.rotation.values(), *lineup.bullpen.values(), lineup.closer)
    return {
        player.id: f"{team.id} {player.id}" if is_replacement(player) else player.id
        for player in (*staff, *team.players_with_bench)
    }
