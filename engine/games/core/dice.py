"""A game's dice: one seeded stream, which a trace can watch."""

from math import floor
from random import Random

from engine.dice import Roll


class GameDice:
    """All the dice of one game, drawn in turn from one stream. `what` labels a roll in a trace."""

    __slots__ = ("random", "rolls")

    def __init__(self, stream: Random) -> None:
        self.random = stream.random  # for what no die decides: a shuffle, a manager's hunch
        self.rolls: list[Roll] = []  # since the last event of the trace

    def roll(self, what: str, sides: int) -> int:
        """Roll one die, from 1 to `sides`."""
        random = self.random  # quicker than calling it as a method
        return floor(random() * sides) + 1

    def read(self, what: str, count: int, sides: int) -> int:
        """Roll dice that are read in order, as an index: 1-1-1 is 0, 1-1-2 is 1, 6-6-6 is 215."""
        random = self.random
        outcomes: int = sides**count
        return floor(random() * outcomes)

    def note(self, what: str, faces: tuple[int, ...], result: object) -> None:
        """Show in the trace something that was drawn another way, such as a card."""


class TracedDice(GameDice):
    """Dice that roll as `GameDice` do, and keep each roll for the trace."""

    def roll(self, what: str, sides: int) -> int:
        face = super().roll(what, sides)
        self.note(f"{what} d{sides}", (face,), face)
        return face

    def read(self, what: str, count: int, sides: int) -> int:
        index = super().read(what, count, sides)
        faces = tuple(index // sides**place % sides + 1 for place in reversed(range(count)))
        self.note(what, faces, "".join(map(str, faces)))
        return index

    def note(self, what: str, faces: tuple[int, ...], result: object) -> None:
        self.rolls.append(Roll(what, faces, result))
