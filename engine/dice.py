"""Dice that are named rather than drawn in turn.

A roll depends only on the league's seed and on what it is for, so a preview is the real run, a
retry cannot roll again, and one team's rolls do not depend on another's.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from hashlib import blake2b
from random import Random
from typing import NamedTuple, TypeVar

T = TypeVar("T")

Modifier = tuple[str, int]  # the reason, and the amount

_MIN_POOL = 1 << 64  # with fewer states than this left, a draw could be measurably uneven


class Roll(NamedTuple):
    """The record of one roll: what it was for, what the dice showed, and what that meant."""

    what: str
    faces: tuple[int, ...]
    result: object
    modifiers: tuple[Modifier, ...] = ()
    needs: int | None = None  # the least total that passes, for a sum that passes or fails

    def __str__(self) -> str:
        faces = "-".join(map(str, self.faces))
        modifiers = "".join(f", {amount:+} {reason}" for reason, amount in self.modifiers)
        result = self.result
        if isinstance(result, bool):
            result = "yes" if result else "no"
        return f"{self.what} [{faces}{modifiers}]: {result}"


def format_rolls(rolls: Iterable[Roll]) -> str:
    return "; ".join(map(str, rolls))


@lru_cache(maxsize=8)
def _refill_hasher(number: int) -> blake2b:
    """Return the hasher for a pool's nth refill. To copy one is much quicker than to make one."""
    return blake2b(digest_size=32, salt=number.to_bytes(8))


class Dice:
    """The dice for one purpose. `rolls` keeps what they showed."""

    __slots__ = ("_key", "_pool", "_refills", "rolls")

    def __init__(self, key: bytes) -> None:
        self._key = key
        self._pool = 0  # random bits not yet used
        self._refills = 0
        self.rolls: list[Roll] = []

    @classmethod
    def seeded(cls, seed: object, secret: str = "") -> "Dice":
        """Return a league's dice. Without its secret, the seed tells nothing about them."""
        return cls(blake2b(f"{seed}\0{secret}".encode()).digest())

    def named(self, *purpose: object) -> "Dice":
        """Return fresh dice for a narrower purpose. The same purpose always gets the same dice."""
        return Dice(blake2b("\0".join(map(str, purpose)).encode(), key=self._key).digest())

    def below(self, count: int) -> int:
        """Draw a number from 0 to `count` - 1."""
        if self._pool < _MIN_POOL:
            self._refills += 1
            hasher = _refill_hasher(self._refills).copy()
            hasher.update(self._key)
            self._pool = int.from_bytes(hasher.digest())
        self._pool, drawn = divmod(self._pool, count)
        return drawn

    def d6(self) -> int:
        return self.below(6) + 1

    def note(
        self,
        what: str,
        faces: tuple[int, ...],
        result: T,
        modifiers: tuple[Modifier, ...] = (),
        needs: int | None = None,
    ) -> T:
        """Add a roll to `rolls`, and return its result."""
        # This is `Roll(...)` at half the cost, and a year has thousands.
        self.rolls.append(tuple.__new__(Roll, (what, faces, result, modifiers, needs)))
        return result

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def stream(self) -> Random:
        """Return a fast generator, for a purpose that needs hundreds of rolls in turn."""
        return Random(self._key)

    def shuffle_key(self, subject: object) -> bytes:
        """Return a sort key that puts subjects in random order, whichever others are sorted."""
        return self.named(subject)._key
