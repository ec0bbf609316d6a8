"""Choose a roster from a source that lists players' positions, and has no statistics."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from engine.imports.roster_selection import pick_lineup, slot_fit, usual_position
from engine.model.players import Traits
from engine.model.positions import (
    CLOSER,
    DH,
    PITCHER_ROLES,
    PITCHING_STAFF,
    RELIEVERS,
    STARTERS,
    batting_slots,
    natural_position,
)


@dataclass(frozen=True, slots=True, kw_only=True)
class ListedPlayer:
    """A player in a source that lists his positions, and has no statistics."""

    key: str
    name: str
    team_id: str | None  # None for a free agent
    positions: Sequence[str]  # keys of FREE_MOVES, his main one first
    age: int | None = None
    traits: Traits = field(default_factory=Traits)

    @property
    def is_pitcher(self) -> bool:
        return self.positions[0] in PITCHER_ROLES

    @property
    def games(self) -> dict[str, int]:
        """A stand-in for games played, which favors his main position."""
        return dict.fromkeys(self.positions, 1) | {self.positions[0]: 4}

    def position_in(self, slot: str) -> str:
        """Return his position in a roster slot. As a DH, or with no slot, it is his main one."""
        return usual_position(self.games) if slot in ("", DH) else natural_position(slot)


def pick_listed_staff(players: Sequence[ListedPlayer]) -> dict[str, str]:
    """Return a player's key for each pitching slot that can be filled.

    Each role takes its own players in order. Spare pitchers then fill what is left.
    """
    waiting = [player for player in players if player.is_pitcher]
    keys_by_slot: dict[str, str] = {}
    order = (
        (STARTERS, ("SP",)),
        ((CLOSER,), ("CL",)),
        ((CLOSER, *RELIEVERS), ("RP", "CL")),
        (PITCHING_STAFF, PITCHER_ROLES),
    )
    for slots, roles in order:
        vacant = [slot for slot in slots if slot not in keys_by_slot]
        eligible = [player for player in waiting if player.positions[0] in roles]
        for slot, player in zip(vacant, eligible, strict=False):
            keys_by_slot[slot] = player.key
            waiting.remove(player)
    return keys_by_slot


def pick_listed_lineup(
    hitters: Iterable[tuple[ListedPlayer, int]], designated_hitter: bool
) -> dict[str, str]:
    """Return a player's key for each batting slot. Each hitter comes with his claim's weight."""
    slots = batting_slots(designated_hitter)
    return pick_lineup(
        {
            player.key: {slot: weight * slot_fit(player.games, slot) for slot in slots}
            for player, weight in hitters
        }
    )
