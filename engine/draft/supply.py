"""Which picks leave enough hitters for every team's open slots."""

from collections.abc import Mapping
from itertools import combinations

from engine.model.positions import FREE_MOVES


def safe_moves(men: Mapping[str, int], vacant: Mapping[str, int]) -> set[tuple[str, str]]:
    """Each position and slot that can be paired, given how many there are of both.

    Some groups of positions have only just enough slots for their players. An outsider in one of those
    slots would leave a player without a team, and so a team without a player (Hall's theorem).
    """
    positions = [position for position, count in men.items() if count]
    groups = []
    for size in range(len(positions) + 1):
        for group in combinations(positions, size):
            slots = {slot for position in group for slot in FREE_MOVES[position]}
            spare = sum(men[each] for each in group) - sum(vacant.get(each, 0) for each in slots)
            groups.append((spare, group, slots))
    most = max(spare for spare, _, _ in groups)
    crowded = [(group, slots) for spare, group, slots in groups if spare == most]
    return {
        (position, slot)
        for position in positions
        for slot in FREE_MOVES[position]
        if all(position in group for group, slots in crowded if slot in slots)
    }
