"""The handbook's scales (1.2)."""

from collections.abc import Sequence
from enum import IntEnum, StrEnum
from typing import Self


class Scale(IntEnum):
    """Numbered levels that the handbook prints as words: `Grade("B+")` is `Grade(5)`."""

    label: str

    def __new__(cls, value: int, label: str = "") -> Self:
        level = int.__new__(cls, value)
        level._value_ = value
        level.label = label
        return level

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return next((level for level in cls if level.label == value), None)

    @classmethod
    def average(cls, levels: Sequence[int]) -> Self:
        """The nearest level, halves rounding up (3.4.1)."""
        return cls((2 * sum(levels) + len(levels)) // (2 * len(levels)))

    def moved(self, steps: int) -> Self:
        """This many levels up or down, stopping at either end."""
        scale = type(self)
        return scale(min(max(self + steps, 1), len(scale)))

    def __str__(self) -> str:
        return self.label

    def __format__(self, spec: str) -> str:
        return format(self.label, spec)


class Grade(Scale):
    F = 1, "F"
    D = 2, "D"
    C = 3, "C"
    B = 4, "B"
    B_PLUS = 5, "B+"
    A = 6, "A"
    A_PLUS = 7, "A+"


class HrControl(Scale):
    SHAKY = 1, "SHAKY"
    SEMI_SHAKY = 2, "SHAKY•"
    NEUTRAL = 3, "neutral"
    SEMI_TOUGH = 4, "TOUGH•"
    TOUGH = 5, "TOUGH"


class Archetype(StrEnum):
    ELITE = "5E"
    FIVE_TOOL = "5T"
    HERO = "HE"
    HR_KING = "HK"
    DEFENSIVE_SPECIALIST = "DS"
    JOURNEYMAN = "JM"
