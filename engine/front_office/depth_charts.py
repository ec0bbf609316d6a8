"""Finding a newcomer a slot, by the chain of moves that costs his team least."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache
from math import inf

from engine.front_office.moves import RosterMove
from engine.model.players import Player
from engine.model.positions import FREE_MOVES, POSSIBLE_MOVES
from engine.model.teams import Team
from engine.rules.player_value import slot_holder
from engine.rules.projections import ROLES
from engine.rules.schema import Role

_OPEN_SLOT_RANK = -1000.0  # an open slot is used before anyone, however poor, is let go
_ROUNDING = 1e-9

_Targets = Mapping[str, Role]  # slots, each with its role
# A slot, its player's worth there and in each role, and where he could move.
_Holder = tuple[str, float, Mapping[Role, float], _Targets]


@dataclass(slots=True)
class Opening:
    """A way to free a slot."""

    rank: float  # the lower is the better
    cost: float  # the wins that the team loses, before the newcomer adds his
    slots: tuple[str, ...]  # each one's player moves to the next
    released: Player | None  # the player in the last, unless it is open

    def __lt__(self, other: "Opening") -> bool:
        """Return whether it is the cheaper or, at the same cost, the shorter."""
        if abs(self.rank - other.rank) > _ROUNDING:
            return self.rank < other.rank
        return len(self.slots) < len(other.slots)


class DepthChart:
    """What it would cost a team to free each of its pitchers' slots, or each of its hitters'."""

    def __init__(
        self,
        team: Team,
        slots: Collection[str],
        worths: Callable[[Player], Mapping[Role, float]],
        keep: Collection[str],
    ) -> None:
        """`worths` gives a player's worth in each role, and `keep` the ids of those who stay."""
        self._roster, self._worths = team.roster.copy(), worths
        self._openings: dict[str, Opening] = {}  # a slot that cannot be freed is absent
        self._best_among: dict[tuple[str, ...], dict[Role, Opening]] = {}  # by slots
        holders: list[_Holder] = []
        for slot in slots:
            if not (player := slot_holder(team, slot)):
                self._openings[slot] = Opening(_OPEN_SLOT_RANK, 0.0, (slot,), None)
                continue
            worth = worths(player)
            here = worth[ROLES[slot]]
            if player.id not in keep:
                self._openings[slot] = Opening(here, here, (slot,), player)
            if targets := _targets(slot, player.position):
                holders.append((slot, here, worth, targets))
        self._shorten(holders)

    def _shorten(self, holders: list[_Holder]) -> None:
        """Try moving each slot's player on, until that frees no slot for less.

        This is the Bellman-Ford search for shortest paths.
        """
        openings, to_try = self._openings, holders
        while to_try:
            improved = set()
            for slot, here, worth, targets in to_try:
                least = openings[slot].rank if slot in openings else inf
                for target, role in targets.items():
                    onward, loss = openings.get(target), here - worth[role]
                    if onward and onward.rank + loss < least and slot not in onward.slots:
                        least, chain = onward.rank + loss, (slot, *onward.slots)
                        openings[slot] = Opening(least, onward.cost + loss, chain, onward.released)
                        improved.add(slot)
            to_try = [holder for holder in holders if not improved.isdisjoint(holder[-1])]

    def openings_for(self, position: str) -> dict[Role, Opening]:
        """Return the best opening in each role that a player of this position can fill."""
        slots = POSSIBLE_MOVES[position]
        if (best := self._best_among.get(slots)) is None:
            best = self._best_among[slots] = {}
            for slot in slots:
                opening, role = self._openings.get(slot), ROLES[slot]
                if opening and (role not in best or opening < best[role]):
                    best[role] = opening
        return best

    def best_fit(self, player: Player) -> tuple[Opening | None, float]:
        """Return the opening where he does most good, if there is any, and the wins it gains."""
        worth, best, gain, least = self._worths(player), None, -inf, inf
        for role, opening in self.openings_for(player.position).items():
            if (rank := opening.rank - worth[role]) < least - _ROUNDING:
                best, gain, least = opening, worth[role] - opening.cost, rank
        return best, gain

    def cheapest_slot(self, position: str) -> str:
        """Return the slot at a position that costs least to free, or "" if none can be freed."""
        openings = [self._openings[slot] for slot in FREE_MOVES[position] if slot in self._openings]
        return min(openings).slots[0] if openings else ""

    def plan_move(self, player: Player, slot: str = "") -> RosterMove | None:
        """Plan his arrival in `slot`, or where he does most good, if room can be made."""
        if not (opening := self._openings.get(slot) if slot else self.best_fit(player)[0]):
            return None
        roster, chain = self._roster, opening.slots
        movers = [player, *(roster[each] for each in chain[:-1])]
        return RosterMove(list(zip(chain, movers, strict=True)), roster.get(chain[-1]))


@cache
def _targets(slot: str, position: str) -> _Targets:
    """Return where a player could usefully move. One starter's slot is as good as another's."""
    if (role := ROLES[slot]) == "RP":  # a starter whom the same plan sent there cannot go back
        return {}
    others = [each for each in POSSIBLE_MOVES[position] if each != slot]
    return {each: ROLES[each] for each in others if role == "fielder" or ROLES[each] != role}
