"""The Fast Action Cards. A card is flipped for one reading, and then it is spent."""

from collections.abc import Callable, Generator, Mapping
from math import floor
from random import Random
from typing import Any

from engine.games.core.dice import GameDice

Draw = Callable[[str], Any]  # flips the next card and reads the section of this name
_FACES = 4  # two ends on each of two sides


class Deck:
    """The Fast Action Cards, as a list of readings for each section of each face."""

    def __init__(self, sections: Mapping[str, Mapping[Any, int]]) -> None:
        """Share each section's readings evenly among the four ways up that a pile can lie."""
        self._faces = [
            {name: _face_readings(name, counts, face) for name, counts in sections.items()}
            for face in range(_FACES)
        ]
        self._piles = [list(range(len(readings["PB"]))) for readings in self._faces]

    def shuffled(self, dice: GameDice, tracing: bool) -> Draw:
        """Shuffle for one game, and return the function that draws from the pile."""
        dealer = self._deal(dice.random)
        next(dealer)

        def draw_traced(section: str) -> object:
            reading = dealer.send(section)
            dice.note(section, (reading,) if isinstance(reading, int) else (), reading)
            return reading

        return draw_traced if tracing else dealer.send

    def _deal(self, random: Callable[[], float]) -> Generator[object, str, None]:
        """Yield a reading for each section name that is sent in.

        Taking any card that is left is a shuffle. A spent pile is turned to its next face.
        """
        face = floor(random() * _FACES)
        section = yield None
        while True:
            readings, pile = self._faces[face % _FACES], self._piles[face % _FACES].copy()
            left = float(len(pile))  # a float is quicker to multiply by
            while pile:
                section = yield readings[section][pile.pop(floor(random() * left))]
                left -= 1.0
            face += 1


def _face_readings(section: str, counts: Mapping[object, int], face: int) -> list[object]:
    """Return one face's readings, in a fixed order that owes nothing to other sections."""
    readings = [reading for reading, count in counts.items() for _ in range(count)][face::_FACES]
    Random(f"{section} {face}").shuffle(readings)
    return readings
