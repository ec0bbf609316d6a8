"""Who is still to be had, and at which places on a roster."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from engine.draft.kinds import Kind, Measures, measures
from engine.draft.profiles import playbook
from engine.league.players import Player
from engine.league.positions import natural_position, position_of, roster_slots
from engine.league.teams import Team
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
    """A man is drafted only at his own position. So an exact pool fills every roster."""

    def __init__(self, pool: Iterable[Player], rules: Rules, designated_hitter: bool) -> None:
        self._rules = rules
        self._slots = {slot: natural_position(slot) for slot in roster_slots(designated_hitter)}
        self._pool = {man.id: man for man in pool}
        self._measures: dict[str, Measures] = {}
        self._lists: dict[tuple[Want, str], dict[str, Player]] = {}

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
            if slot not in team.roster and self.left(ANYONE, place):
                found.setdefault(place, slot)
        return found

    def left(self, want: Want, place: str) -> dict[str, Player]:
        """By id, and best first. Each list is sorted once, and then only shrinks."""
        if (want, place) not in self._lists:
            kind, position = want.meaning, position_of(place)
            men = [
                man
                for man in self._pool.values()
                if position_of(man.position) == position
                and kind.admits(man, place, self.measures(man))
            ]
            men.sort(key=lambda man: -self.measures(man)[kind.by or "worth"])
            self._lists[want, place] = {man.id: man for man in men}
        return self._lists[want, place]

    def best(self, want: Want, places: Iterable[str]) -> Iterator[Candidate]:
        """Everyone who ties for the best of this kind."""
        by = want.meaning.by or "worth"
        lists = {place: men.values() for place in places if (men := self.left(want, place))}
        top = max((self.measures(next(iter(men)))[by] for men in lists.values()), default=0)
        for place, ranked in lists.items():
            for man in takewhile(lambda man: self.measures(man)[by] == top, ranked):
                yield Candidate(man, place)

    def strike(self, man: Player) -> None:
        for men in (self._pool, *self._lists.values()):
            men.pop(man.id, None)
