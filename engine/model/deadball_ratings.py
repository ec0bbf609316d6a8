"""The ratings that a player brought with him from a Deadball league's own sheet."""

from typing import NamedTuple

PITCH_DICE = (20, 12, 8, 6, 4, 0, -4, -6, -8, -12, -20)
MAX_TARGET, MAX_ON_BASE = 60, 70  # any higher, and an inning might never end


class DeadballRatings(NamedTuple):
    """A player's Deadball card. What is None comes from his grades, as for anyone else."""

    target: int | None = None
    on_base: int | None = None
    die: int | None = None  # one of PITCH_DICE: its sides, with the sign that it is added with
    traits: tuple[str, ...] = ()  # all that he has, such as "S+", whether they are played or not


def die_name(die: int) -> str:
    """Return a pitch die as the game prints it, such as "d8" or "-d4"."""
    if not die:
        return "none"
    return f"d{die}" if die > 0 else f"-d{-die}"
