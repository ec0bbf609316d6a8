"""Which picks leave enough hitters for every team's open slots."""

from collections.abc import Mapping
from itertools import combinations

from engine.model.positions import FREE_MOVES


def safe_assignments(hitters: Mapping[str, int], vacant: Mapping[str, int]) -> set[tuple[str, str]]:
    """Return each position group and slot that can be paired without leaving a team short.

    `hitters` counts the players left in each group, and `vacant` the openings in each slot. Some
    sets of groups have only just enough slots for their players. An outsider in one of those slots
    would leave a player without a team, and so a team without a player (Hall's theorem).
    """
    groups = [group for group, count in hitters.items() if count]
    subsets = []
    for size in range(len(groups) + 1):
        for subset in combinations(groups, size):
            slots = {slot for group in subset for slot in FREE_MOVES[group]}
            openings = sum(vacant.get(slot, 0) for slot in slots)
            surplus = sum(hitters[group] for group in subset) - openings
            subsets.append((surplus, subset, slots))
    greatest = max(surplus for surplus, _, _ in subsets)
    crowded = [(subset, slots) for surplus, subset, slots in subsets if surplus == greatest]
    return {
        (group, slot)
        for group in groups
        for slot in FREE_MOVES[group]
        if all(group in subset for subset, slots in crowded if slot in slots)
    }
