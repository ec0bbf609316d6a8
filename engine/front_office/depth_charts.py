"""Finding a newcomer a slot, by the chain of moves that costs his team least."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from math import inf

from engine.front_office.appraisals import Weights
from engine.model.positions import FREE_MOVES, PITCHING_STAFF, POSSIBLE_MOVES, batting_slots
from engine.rules.projections import ROLE_INDEX, ROLES, SLOT_INDEX, Projection

_OPEN_SLOT_RANK = -1000.0  # an open slot is used before anyone, however poor, is let go
_ROUNDING = 1e-9

# A chart numbers its slots, since its search is much quicker in lists than in dicts.
_NUMBERS = {
    slot: number
    for slots in (PITCHING_STAFF, batting_slots(designated_hitter=True))
    for number, slot in enumerate(slots)
}
_MOST_SLOTS = max(_NUMBERS.values()) + 1


@dataclass(frozen=True, slots=True, eq=False)
class SlotGroup:
    """The slots of one role that a position is open to. A player is worth the same in each."""

    index: int  # of the role, in a projection
    numbers: tuple[int, ...]


_shared_group = cache(SlotGroup)


def _by_role(slots: Iterable[str]) -> tuple[SlotGroup, ...]:
    return tuple(
        _shared_group(ROLE_INDEX[role], tuple(_NUMBERS[slot] for slot in same))
        for role, same in groupby(slots, ROLES.__getitem__)
    )


SLOT_GROUPS = {position: _by_role(slots) for position, slots in POSSIBLE_MOVES.items()}

# A slot, all those that its player could move to, and for each role its slots and his loss there.
_Mover = tuple[int, frozenset[int], list[tuple[tuple[int, ...], float]]]


class DepthChart:
    """What it would cost a team to free each of its pitchers' slots, or each of its hitters'.

    It knows the players only by their projections, and never changes, so valuations can share it.
    """

    def __init__(
        self,
        slots: tuple[str, ...],
        holders: Sequence[Projection | None],
        kept: Sequence[str],
        weights: Weights,
    ) -> None:
        """`holders` has None for each open slot. The players in the `kept` slots may not leave."""
        self._slots, self._holders, self._weights = slots, holders, weights
        # The best way to free each slot: its rank (the lower the better), the wins that it costs,
        # and its chain, in which each slot's player moves to the next and the last one's leaves.
        self._ranks, self._costs = [inf] * _MOST_SLOTS, [inf] * _MOST_SLOTS
        self._chains: list[tuple[str, ...]] = [()] * _MOST_SLOTS
        self._shorten(self._try_releases(kept))
        self._cheapest = {group: self._cheapest_of(group.numbers) for group in _groups_of(slots)}
        self.group_costs = {group: self._costs[each] for group, each in self._cheapest.items()}

    def _try_releases(self, kept: Sequence[str]) -> list[_Mover]:
        """Free each slot by letting its player go, and return those who could move instead."""
        ranks, costs, chains, (present, future) = (
            self._ranks,
            self._costs,
            self._chains,
            self._weights,
        )
        movers: list[_Mover] = []
        for number, slot in enumerate(self._slots):
            if (holder := self._holders[number]) is None:
                ranks[number], costs[number], chains[number] = _OPEN_SLOT_RANK, 0.0, (slot,)
                continue
            wins, index = holder.wins, SLOT_INDEX[slot]
            here = present * wins[index] + future * wins[index + 1]
            if slot not in kept:
                ranks[number], costs[number], chains[number] = here, here, (slot,)
            targets, groups = _TARGETS[slot][holder.position]
            moves = []
            for group in groups:
                there = present * wins[group.index] + future * wins[group.index + 1]
                moves.append((group.numbers, here - there))
            if moves:
                movers.append((number, targets, moves))
        return movers

    def _shorten(self, movers: list[_Mover]) -> None:
        """Try moving each slot's player on, until that frees no slot for less.

        This is the Bellman-Ford search for shortest paths.
        """
        ranks, costs, chains = self._ranks, self._costs, self._chains
        changed = set(range(_MOST_SLOTS))
        while changed:
            tried, changed = changed, set()
            for number, targets, moves in movers:
                if targets.isdisjoint(tried):
                    continue
                slot, least = self._slots[number], ranks[number]
                for numbers, loss in moves:
                    for target in numbers:
                        if ranks[target] + loss < least and slot not in chains[target]:
                            ranks[number] = least = ranks[target] + loss
                            costs[number] = costs[target] + loss
                            chains[number] = (slot, *chains[target])
                            changed.add(number)

    def _cheapest_of(self, numbers: Sequence[int]) -> int:
        """Return the slot that costs least to free or, at the same cost, takes the fewest moves."""
        ranks, chains, best = self._ranks, self._chains, numbers[0]
        for number in numbers[1:]:
            saving = ranks[best] - ranks[number]
            if saving > _ROUNDING or (
                saving >= -_ROUNDING and len(chains[number]) < len(chains[best])
            ):
                best = number
        return best

    def holder(self, slot: str) -> Projection | None:
        return self._holders[_NUMBERS[slot]]

    def chain_from(self, slot: str) -> tuple[str, ...]:
        """Return the chain of moves that frees a slot, which is empty if none does."""
        return self._chains[_NUMBERS[slot]] if slot in self._slots else ()

    def best_fit(self, newcomer: Projection) -> tuple[tuple[str, ...], float]:
        """Return the chain that frees the slot where he does most good, and the wins gained."""
        (present, future), gain, least = self._weights, -inf, inf
        chain: tuple[str, ...] = ()
        for group in SLOT_GROUPS[newcomer.position]:
            number = self._cheapest[group]
            worth = present * newcomer.wins[group.index] + future * newcomer.wins[group.index + 1]
            if (rank := self._ranks[number] - worth) < least - _ROUNDING:
                chain, gain, least = self._chains[number], worth - self._costs[number], rank
        return chain, gain

    def cheapest_slot(self, position: str) -> str:
        """Return the slot at a position that costs least to free, or "" if none can be freed."""
        chain = self._chains[self._cheapest_of([_NUMBERS[slot] for slot in FREE_MOVES[position]])]
        return chain[0] if chain else ""


# A team's chart is often the same for a call-up, for trade talks and for the market.
depth_chart = lru_cache(maxsize=128)(DepthChart)


@cache
def _groups_of(slots: tuple[str, ...]) -> set[SlotGroup]:
    """Return the groups of every position that belongs in a chart of these slots."""
    positions = [key for key, moves in POSSIBLE_MOVES.items() if moves[0] in slots]
    return {group for position in positions for group in SLOT_GROUPS[position]}


def _targets(slot: str, position: str) -> tuple[frozenset[int], tuple[SlotGroup, ...]]:
    """Return where a player could usefully move. One starter's slot is as good as another's."""
    if (role := ROLES[slot]) == "RP":  # a starter whom the same plan sent there cannot go back
        return frozenset(), ()
    others = [each for each in POSSIBLE_MOVES[position] if each != slot]
    useful = [each for each in others if role == "fielder" or ROLES[each] != role]
    return frozenset(_NUMBERS[each] for each in useful), _by_role(useful)


_TARGETS = {slot: {each: _targets(slot, each) for each in POSSIBLE_MOVES} for slot in ROLES}
