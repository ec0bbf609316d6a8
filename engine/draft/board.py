"""The draft board: who is still available, and at which positions."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from engine.draft.player_types import Measures, PlayerType, measure_player
from engine.draft.profiles import draft_config
from engine.draft.supply import safe_assignments
from engine.model.players import Hitter, Player
from engine.model.positions import (
    FREE_MOVES,
    PITCHER_ROLES,
    batting_slots,
    natural_position,
    roster_slots,
    table_position,
)
from engine.model.teams import Team
from engine.rules import Rules


class DraftCandidate(NamedTuple):
    """A player, at a position that he could fill."""

    player: Player
    position: str


class PlayerQuery(NamedTuple):
    """A type of player to look for on the board."""

    type_name: str
    relaxed: bool = False  # drop the type's requirements, and keep its positions and ranking

    @property
    def player_type(self) -> PlayerType:
        player_type = draft_config().player_types[self.type_name]
        return player_type.relaxed() if self.relaxed else player_type


ANYONE = PlayerQuery("player")


class DraftBoard:
    """The players who are left in a draft.

    It offers only picks after which all the teams can still fill their rosters.
    """

    def __init__(
        self, pool: Iterable[Player], rules: Rules, designated_hitter: bool, teams: Sequence[Team]
    ) -> None:
        self._rules, self._teams = rules, teams
        self._batting_slots = batting_slots(designated_hitter)
        self._positions_by_slot = {
            slot: natural_position(slot) for slot in roster_slots(designated_hitter)
        }
        self._pool = {player.id: player for player in pool}
        self._measures: dict[str, Measures] = {}
        self._rankings: dict[tuple[PlayerQuery, str, str], dict[str, Player]] = {}
        self._hitter_counts = Counter(
            table_position(player.position)
            for player in self._pool.values()
            if isinstance(player, Hitter)
        )
        self._safe_assignments: set[tuple[str, str]] | None = None  # worked out when needed

    def measures(self, player: Player) -> Measures:
        """Return the player's measures, which are worked out once."""
        if player.id not in self._measures:
            self._measures[player.id] = measure_player(player, self._rules)
        return self._measures[player.id]

    def is_of_type(self, type_name: str, player: Player, position: str) -> bool:
        player_type = draft_config().player_types[type_name]
        return player_type.matches(player, position, self.measures(player))

    def openings(self, team: Team) -> dict[str, str]:
        """Return the team's first vacant slot at each position for which somebody is left."""
        found: dict[str, str] = {}
        for slot, position in self._positions_by_slot.items():
            if slot not in team.roster and self.count(ANYONE, position):
                found.setdefault(position, slot)
        return found

    def options(self, team: Team) -> Iterator[tuple[Player, str]]:
        """Yield everyone a person may take, with a slot: the player's own, or a free move away."""
        openings = self.openings(team)
        for player in self._pool.values():
            group = table_position(player.position)
            reachable = dict.fromkeys(map(natural_position, FREE_MOVES[group]))
            allowed = [at for at in reachable if at in openings and self._can_fill(group, at)]
            if allowed:
                position = next((at for at in allowed if table_position(at) == group), allowed[0])
                yield player, openings[position]

    def count(self, query: PlayerQuery, position: str) -> int:
        """Return how many players of this type are left for the position."""
        return sum(map(len, self._shortlists(query, position)))

    def best(self, query: PlayerQuery, positions: Iterable[str]) -> Iterator[DraftCandidate]:
        """Yield everyone who ties for the best of this type at these positions."""
        measure = query.player_type.by or "worth"

        def score(player: Player) -> int:
            return self.measures(player)[measure]

        rankings = [
            (position, ranking.values())
            for position in positions
            for ranking in self._shortlists(query, position)
            if ranking
        ]
        top = max((score(next(iter(players))) for _, players in rankings), default=0)
        for position, players in rankings:
            for player in takewhile(lambda each: score(each) == top, players):
                yield DraftCandidate(player, position)

    def remove(self, player: Player) -> None:
        """Take a drafted player off the board.

        He must be on his team before the board is asked anything more.
        """
        for players in (self._pool, *self._rankings.values()):
            players.pop(player.id, None)
        if isinstance(player, Hitter):
            self._hitter_counts[table_position(player.position)] -= 1
            self._safe_assignments = None

    def _can_fill(self, group: str, position: str) -> bool:
        """Return whether a player of this group can take the position and leave no team short."""
        if position in PITCHER_ROLES:
            return group == position
        if self._safe_assignments is None:
            rosters = [team.roster for team in self._teams]
            vacant = {
                slot: sum(slot not in each for each in rosters) for slot in self._batting_slots
            }
            self._safe_assignments = safe_assignments(self._hitter_counts, vacant)
        return (group, position) in self._safe_assignments

    def _shortlists(self, query: PlayerQuery, position: str) -> list[dict[str, Player]]:
        """Return the rankings from which a computer GM may fill the position.

        He keeps to the position's own group for as long as he can.
        """
        if self._can_fill(own_group := table_position(position), position):
            return [self._ranking(query, position, own_group)]
        return [
            self._ranking(query, position, group)
            for group in self._hitter_counts
            if self._can_fill(group, position)
        ]

    def _ranking(self, query: PlayerQuery, position: str, group: str) -> dict[str, Player]:
        """Return the group's matching players by id, best first.

        Each ranking is sorted once, and then only shrinks.
        """
        if (query, position, group) not in self._rankings:
            player_type = query.player_type
            players = [
                player
                for player in self._pool.values()
                if table_position(player.position) == group
                and player_type.matches(player, position, self.measures(player))
            ]
            players.sort(key=lambda player: -self.measures(player)[player_type.by or "worth"])
            self._rankings[query, position, group] = {player.id: player for player in players}
        return self._rankings[query, position, group]
