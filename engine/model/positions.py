"""Roster slots (2.1), and who may fill them without losing a defense grade (1.2.5, 4.2)."""

from collections.abc import Iterable

STARTERS = ("SP1", "SP2", "SP3", "SP4", "SP5", "SP6")
RELIEVERS = ("RP1", "RP2", "RP3", "RP4")
CLOSER = "CL"
PITCHING_STAFF = (*STARTERS, *RELIEVERS, CLOSER)
FIELDERS = ("C", "1B", "2B", "SS", "3B", "LF", "CF", "RF")
DH = "DH"
BENCH = "Bench"  # where a player is who has no slot
_BATTERS_WITH_DH = (*FIELDERS, DH)

PITCHER_ROLES = ("SP", "RP", "CL")
PROSPECT_GROUPS = ("C/1B", "CI", "MI", "OF")

_CORNERS = ("1B", "3B", DH)
_MIDDLE = ("2B", "SS", DH)
_OUTFIELD = ("LF", "CF", "RF", DH)

# A player's natural position, or a prospect's group, and the slots open to him.
FREE_MOVES: dict[str, tuple[str, ...]] = {
    "SP": STARTERS,
    "RP": RELIEVERS,
    "CL": (CLOSER,),
    "C": ("C", DH),
    "C/1B": ("C", "1B", DH),
    **dict.fromkeys(("1B", "3B", "CI"), _CORNERS),
    **dict.fromkeys(("2B", "SS", "MI"), _MIDDLE),
    **dict.fromkeys(("LF", "CF", "RF", "OF"), _OUTFIELD),
    DH: ("1B", "LF", "RF", DH),
}

# The slots that a player may be moved to. A starter or closer may also become a reliever (10.0).
POSSIBLE_MOVES = FREE_MOVES | {role: FREE_MOVES[role] + RELIEVERS for role in ("SP", "CL")}


def batting_slots(designated_hitter: bool) -> tuple[str, ...]:
    return _BATTERS_WITH_DH if designated_hitter else FIELDERS


def roster_slots(designated_hitter: bool) -> tuple[str, ...]:
    return PITCHING_STAFF + batting_slots(designated_hitter)


def eligible_slots(position: str, designated_hitter: bool) -> tuple[str, ...]:
    """Return the slots that a player of this position, or a prospect of this group, may fill."""
    slots = FREE_MOVES[position]
    return slots if designated_hitter or slots[-1] != DH else slots[:-1]


def slots_played(games: Iterable[tuple[str, int]]) -> dict[str, int]:
    """Return a real player's games by slot. Those at a group, such as OF, count at each in it."""
    return {
        slot: count
        for position, count in games
        for slot in (FREE_MOVES[position][:-1] if position in PROSPECT_GROUPS else (position,))
    }


def table_position(slot: str) -> str:
    """Return the position that the creation tables use for a slot: SP3 is SP, and LF is OF."""
    if slot in PITCHING_STAFF:
        return slot[:2]
    return "OF" if slot in ("LF", "CF", "RF") else slot


def natural_position(slot: str) -> str:
    """Return the position of a player who is created for a slot: SP3 is SP, and LF is LF."""
    return table_position(slot) if slot in PITCHING_STAFF else slot
