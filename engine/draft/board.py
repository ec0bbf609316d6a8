"""Who is still to be had, and at which places on a roster."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from engine.draft.kinds import Kind, Measures, measures
from engine.draft.profiles import playbook
from engine.draft.supply import safe_moves
from engine.model.players import Hitter, Player
from engine.model.positions import (
    FREE_MOVES,
    ROLES,
    batting_slots,
    natural_position,
    position_of,
    roster_slots,
)
from engine.model.teams import Team
from engine.rules import Rules


class Candidate(NamedTuple):
    man: Player
    place: str  # a slot, where SP3 is SP


class Want(NamedTuple):
    kind: str
    relaxed: bool = False

    @property
    def meaning(self) -> Kind:
        kind = playbook().kinds[self.kind]
        return kind.relaxed() if self.relaxed else kind


ANYONE = Want("player")


class Board:
    """It offers only picks after which all the teams can still fill their rosters."""

    def __init__(
        self, pool: Iterable[Player], rules: Rules, designated_hitter: bool, teams: Sequence[Team]
    ) -> None:
        self._rules, self._teams = rules, teams
        self._batting = batting_slots(designated_hitter)
        self._slots = {slot: natural_position(slot) for slot in roster_slots(designated_hitter)}
        self._pool = {player.id: player for player in pool}
        self._measures: dict[str, Measures] = {}
        self._lists: dict[tuple[Want, str, str], dict[str, Player]] = {}
        self._hitters = Counter(
            position_of(player.position)
            for player in self._pool.values()
            if isinstance(player, Hitter)
        )
        self._safe: set[tuple[str, str]] | None = None

    def measures(self, man: Player) -> Measures:
        if man.id not in self._measures:
            self._measures[man.id] = measures(man, self._rules)
        return self._measures[man.id]

    def is_a(self, kind: str, man: Player, place: str) -> bool:
        return playbook().kinds[kind].admits(man, place, self.measures(man))

    def openings(self, team: Team) -> dict[str, str]:
        """The team's first vacant slot at each place for which somebody is left."""
        found: dict[str, str] = {}
        for slot, place in self._slots.items():
            if slot not in team.roster and self.count(ANYONE, place):
                found.setdefault(place, slot)
        return found

    def options(self, team: Team) -> Iterator[tuple[Player, str]]:
        """Everyone whom a person may take, and his slot: his own, or else a free move away."""
        openings = self.openings(team)
        for player in self._pool.values():
            own = position_of(player.position)
            moves = dict.fromkeys(map(natural_position, FREE_MOVES[own]))
            if places := [at for at in moves if at in openings and self._may_fill(own, at)]:
                yield player, openings[min(places, key=lambda place: position_of(place) != own)]

    def count(self, want: Want, place: str) -> int:
        return sum(map(len, self._shortlists(want, place)))

    def best(self, want: Want, places: Iterable[str]) -> Iterator[Candidate]:
        """Everyone who ties for the best of this kind."""
        by = want.meaning.by or "worth"
        lists = [
            (at, players.values())
            for at in places
            for players in self._shortlists(want, at)
            if players
        ]
        top = max((self.measures(next(iter(players)))[by] for _, players in lists), default=0)
        for place, ranked in lists:
            for player in takewhile(lambda man: self.measures(man)[by] == top, ranked):
                yield Candidate(player, place)

    def strike(self, man: Player) -> None:
        """He must be on his team before the board is asked anything more."""
        for players in (self._pool, *self._lists.values()):
            players.pop(man.id, None)
        if isinstance(man, Hitter):
            self._hitters[position_of(man.position)] -= 1
            self._safe = None

    def _may_fill(self, position: str, place: str) -> bool:
        if place in ROLES:
            return position == place
        if self._safe is None:
            rosters = [team.roster for team in self._teams]
            vacant = {slot: sum(slot not in each for each in rosters) for slot in self._batting}
            self._safe = safe_moves(self._hitters, vacant)
        return (position, place) in self._safe

    def _shortlists(self, want: Want, place: str) -> list[dict[str, Player]]:
        """A computer GM fills a place from its own position for as long as he may."""
        if self._may_fill(own := position_of(place), place):
            return [self._ranked(want, place, own)]
        return [self._ranked(want, place, at) for at in self._hitters if self._may_fill(at, place)]

    def _ranked(self, want: Want, place: str, position: str) -> dict[str, Player]:
        """By id, and best first. Each list is sorted once, and then only shrinks."""
        if (want, place, position) not in self._lists:
            kind = want.meaning
            players = [
                player
                for player in self._pool.values()
                if position_of(player.position) == position
                and kind.admits(player, place, self.measures(player))
            ]
            players.sort(key=lambda man: -self.measures(man)[kind.by or "worth"])
            self._lists[want, place, position] = {player.id: player for player in players}
        return self._lists[want, place, position]
