"""The base of each part of the rules, and the rolls with modifiers that many parts have."""

from collections.abc import Mapping
from dataclasses import dataclass
from operator import itemgetter
from typing import Generic, TypeVar, dataclass_transform

from pydantic import ConfigDict

from engine.dice import Dice, Modifier
from engine.tables import FACES, ByPotential, TwoDice

T = TypeVar("T")

_AMOUNT = itemgetter(1)  # of a modifier


@dataclass_transform(kw_only_default=True)
class Section:
    """The base of each part of the rules: a frozen dataclass, which pydantic checks and fills.

    A pydantic model's fields would be several times slower to read. A section is equal only to
    itself, as its tables are, so it can key a cache.
    """

    __pydantic_config__ = ConfigDict(extra="forbid")

    def __init_subclass__(cls, *, init: bool = False, eq: bool = False) -> None:
        super().__init_subclass__()
        # Each method that is generated adds to every command's start-up, so few classes have any.
        dataclass(frozen=True, kw_only=True, init=init, eq=eq, repr=eq)(cls)


class ModifiedRoll(Section, Generic[T]):
    """A roll of two dice with modifiers, each named for the reason that it applies."""

    result: TwoDice[T]
    modifiers: dict[str, int]

    def roll(self, dice: Dice, what: str, reasons: Mapping[str, bool], *others: Modifier) -> T:
        """Roll with the modifier of each reason that is true, and with any `others`."""
        amounts, modifiers = self.modifiers, []
        for reason, applies in reasons.items():
            if applies and (amount := amounts[reason]):
                modifiers.append((reason, amount))
        modifiers += filter(_AMOUNT, others)
        return self.result.roll(dice, what, tuple(modifiers))

    def outcomes(self, reasons: Mapping[str, bool]) -> list[T]:
        """Return the result for each of the 36 ways in which the dice can fall."""
        modifier = sum(self.modifiers[reason] for reason, applies in reasons.items() if applies)
        return [self.result[sum(faces) + modifier] for faces in FACES]


class ProspectRoll(ModifiedRoll[bool]):
    """A roll about a prospect, with a further modifier for his potential."""

    result: TwoDice[bool]  # again, since pydantic does not fill in a base's type
    potential: ByPotential[int]
