"""The handbook's scales (1.2)."""

from enum import IntEnum, StrEnum
from functools import cache
from typing import Any, Self

from pydantic_core import CoreSchema, core_schema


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
    def _validate(cls, value: Any) -> Self:
        try:
            return cls(value)
        except ValueError:
            raise ValueError(f"'{value}' should be one of {', '.join(map(str, cls))}") from None

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(cls._validate)

    @classmethod
    @cache
    def _clamp(cls, value: int) -> Self:
        # Cached, since calling an enum is slow and every change of lineup does it.
        return cls(min(max(value, 1), len(cls)))

    @classmethod
    @cache
    def average(cls, total: int, count: int) -> Self:
        """Return the level nearest to `total` over `count`, halves rounding up (3.4.1)."""
        return cls._clamp((2 * total + count) // (2 * count))

    def moved_by(self, steps: int) -> Self:
        """Return the level this many steps up or down, stopping at either end."""
        return self._clamp(self + steps)

    def __str__(self) -> str:
        return self.label

    def __format__(self, spec: str) -> str:
        return format(self.label, spec)


class Grade(Scale):
    """A letter grade, of a player or a team."""

    F = 1, "F"
    D = 2, "D"
    C = 3, "C"
    B = 4, "B"
    B_PLUS = 5, "B+"
    A = 6, "A"
    A_PLUS = 7, "A+"


class HrControl(Scale):
    """How well a pitcher prevents home runs. The handbook's dot marks a "semi" level."""

    SHAKY = 1, "SHAKY"
    SEMI_SHAKY = 2, "SHAKY•"
    NEUTRAL = 3, "neutral"
    SEMI_TOUGH = 4, "TOUGH•"
    TOUGH = 5, "TOUGH"


class ScoringQuality(Scale):
    """A team's Scoring quality (3.2)."""

    LOW = 1, "LOW"
    SEMI_LOW = 2, "LOW•"
    NEUTRAL = 3, "neutral"
    SEMI_HIGH = 4, "HIGH•"
    HIGH = 5, "HIGH"


class PowerQuality(Scale):
    """A team's Power quality (3.1)."""

    WEAK = 1, "WEAK"
    SEMI_WEAK = 2, "WEAK•"
    NEUTRAL = 3, "neutral"
    SEMI_STRONG = 4, "STRONG•"
    STRONG = 5, "STRONG"


class DefenseQuality(Scale):
    """A team's Defense quality (3.3)."""

    POROUS = 1, "POROUS"
    SEMI_POROUS = 2, "POROUS•"
    NEUTRAL = 3, "neutral"
    SEMI_SOLID = 4, "SOLID•"
    SOLID = 5, "SOLID"


class Archetype(StrEnum):
    """The kind of hitter that a position player is, which sets his ceilings (1.2.3)."""

    ELITE = "5E"
    FIVE_TOOL = "5T"
    HERO = "HE"
    HR_KING = "HK"
    DEFENSIVE_SPECIALIST = "DS"
    JOURNEYMAN = "JM"
