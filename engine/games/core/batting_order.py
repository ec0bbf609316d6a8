"""The batting order: as a GM has set it, and as the computer fills it in."""

from collections.abc import Mapping, Sequence

from engine.games.core.computer_bench import batting_value
from engine.games.core.profiles import PlayerProfile
from engine.model.players import Hitter
from engine.model.teams import Team

# The best hitter bats third, the next fourth, and so on: each spot's rank, from 0.
_RANK_BY_SPOT = (3, 2, 0, 1, 4, 5, 6, 7, 8)


def named_slots(team: Team, hitters: Mapping[str, Hitter]) -> tuple[str, ...]:
    """Return the slots of today's `hitters` in the GM's order, as far as it goes.

    A player whom he has not named bats in the place of the regular whose slot he fills.
    """
    slots = {player.id: slot for slot, player in hitters.items()}
    for slot, regular in team.roster.items():
        if slot in hitters and hitters[slot].id not in team.batting_order:
            slots.setdefault(regular.id, slot)
    return tuple(dict.fromkeys(slots[key] for key in team.batting_order if key in slots))


def fill_order(players: Mapping[str, PlayerProfile], named: Sequence[str]) -> list[str]:
    """Return every slot in batting order. The others follow any that are `named`, best first."""
    others = (slot for slot in players if slot not in named)
    ranked = sorted(others, key=lambda slot: -batting_value(players[slot]))
    if named:
        return [*named, *ranked]
    return [ranked[rank] for rank in _RANK_BY_SPOT[: len(ranked)]]
