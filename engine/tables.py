"""The kinds of table that the handbook prints. Each refuses a gap or an overlap in its rows."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from itertools import pairwise
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, get_args

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from engine.dice import Dice, Modifier

T = TypeVar("T")

FACES = tuple((first, second) for first in range(1, 7) for second in range(1, 7))
D66_ROLLS = tuple(10 * first + second for first, second in FACES)
_ASCENDING_ROLLS = tuple(10 * first + second for first, second in FACES if first <= second)

_ENDLESS = 10**6
_RANGE = re.compile(r"([<>]?)(-?\d+)(?:(\+)|(?:-| to )(-?\d+))?")


class Span(NamedTuple):
    low: int
    high: int
    label: str


def is_range(label: str) -> bool:
    return _RANGE.fullmatch(label) is not None


def _span(label: str) -> Span:
    if not (match := _RANGE.fullmatch(label)):
        raise ValueError(f"row '{label}' should be a roll or a range, such as 11, 11-16 or 35+")
    side, first, plus, last = match.groups()
    low = int(first)
    if side:
        return Span(-_ENDLESS, low - 1, label) if side == "<" else Span(low + 1, _ENDLESS, label)
    high = _ENDLESS if plus else int(last or first)
    if high < low:
        raise ValueError(f"row {label} runs backwards")
    return Span(low, high, label)


def _rolls_in(span: Span, possible: tuple[int, ...]) -> tuple[int, ...]:
    for end in (span.low, span.high):
        if abs(end) != _ENDLESS and end not in possible:
            raise ValueError(f"row {span.label} has {end}, which these dice cannot roll")
    return tuple(roll for roll in possible if span.low <= roll <= span.high)


class Table(Generic[T]):
    """Rows such as `{"11-16": result}`, which are kept in `rows` as they were written."""

    def __init__(self, rows: Mapping[str, T]) -> None:
        if not rows:
            raise ValueError("it has no rows")
        self.rows = rows
        self._spans = sorted(map(_span, rows))
        for earlier, later in pairwise(self._spans):
            if later.low <= earlier.high:
                raise ValueError(f"row {later.label} overlaps row {earlier.label}")

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        results = handler.generate_schema(get_args(source)[0])
        rows = core_schema.dict_schema(core_schema.str_schema(), results)
        return core_schema.no_info_after_validator_function(cls, rows)


class Bands(Table[T]):
    """Looked up by a number, such as an age. The first and last rows are open-ended."""

    step: ClassVar[int] = 1
    covers: ClassVar[tuple[int, int] | None] = None  # numbers that must be in a row as written

    def __init__(self, rows: Mapping[str, T]) -> None:
        super().__init__(rows)
        for earlier, later in pairwise(self._spans):
            if later.low > earlier.high + self.step:
                missing = earlier.high + self.step
                raise ValueError(f"no row has {missing}, after row {earlier.label}")
        first, last = self._spans[0], self._spans[-1]
        if self.covers and first.low > self.covers[0]:
            raise ValueError(f"no row has {first.low - self.step}, before row {first.label}")
        if self.covers and last.high < self.covers[1]:
            raise ValueError(f"no row has {last.high + self.step}, after row {last.label}")
        self._limits = [span.low for span in self._spans[1:]]
        self._results = [rows[span.label] for span in self._spans]

    def __getitem__(self, number: int) -> T:
        return self._results[bisect_right(self._limits, number)]


class ByPotential(Bands[T]):
    step = 5
    covers = 20, 80


class ByAge(Bands[T]):
    covers = 21, 45


class BySum(Bands[T]):
    """By the sum of eight or nine grades."""

    covers = 9, 56


class ByRating(Bands[T]):
    covers = -25, 25


class TwoDice(Bands[T]):
    """The sum of two dice, which modifiers may carry past either end."""

    covers = 2, 12

    def roll(self, dice: Dice, what: str, modifiers: tuple[Modifier, ...] = ()) -> T:
        faces = FACES[dice.below(36)]
        total = sum(faces) + sum([amount for _, amount in modifiers])
        return dice.note(what, faces, self[total], modifiers)


class Listed(Table[T]):
    """One result for each roll that the dice can show."""

    possible: ClassVar[tuple[int, ...]]

    def __init__(self, rows: Mapping[str, T]) -> None:
        super().__init__(rows)
        spans = {roll: span for span in self._spans for roll in _rolls_in(span, self.possible)}
        for before, roll in pairwise((0, *self.possible)):
            if roll not in spans:
                where = f"after row {spans[before].label}" if before else "the lowest roll"
                raise ValueError(f"no row has {roll}, {where}")
        self.results = tuple(rows[spans[roll].label] for roll in self.possible)

    def __getitem__(self, roll: int) -> T:
        return self.results[self.possible.index(roll)]


class OneDie(Listed[T]):
    possible = (1, 2, 3, 4, 5, 6)

    def roll(self, dice: Dice, what: str) -> T:
        face = dice.d6()
        return dice.note(what, (face,), self.results[face - 1])


class D66(Listed[T]):
    """Two dice read in the order thrown, from 11 to 66."""

    possible = D66_ROLLS

    def roll(self, dice: Dice, what: str) -> T:
        index = dice.below(36)
        return dice.note(what, FACES[index], self.results[index])


class Ascending(Listed[T]):
    """Two dice read with the lower first (1.6), which gives 21 rows."""

    possible = _ASCENDING_ROLLS

    def roll(self, dice: Dice, what: str, modifiers: tuple[Modifier, ...] = ()) -> T:
        """Modifiers move the result by rows."""
        low, high = sorted(FACES[dice.below(36)])
        row = self.possible.index(10 * low + high) + sum(rows for _, rows in modifiers)
        result = self.results[min(max(row, 0), len(self.results) - 1)]
        return dice.note(what, (low, high), result, modifiers)


class Chance:
    """A target range such as 11-26. Its length is its chances in 36."""

    def __init__(self, label: str) -> None:
        self.label = label
        rolls = _rolls_in(_span(label), D66_ROLLS) if label != "never" else ()
        self.hits = tuple(roll in rolls for roll in D66_ROLLS)

    def __len__(self) -> int:
        return sum(self.hits)

    def roll(self, dice: Dice, what: str) -> bool:
        index = dice.below(36)
        return dice.note(f"{what} on {self.label}", FACES[index], self.hits[index])

    @classmethod
    def _from_toml(cls, label: object) -> Self:
        return cls(str(label))

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(cls._from_toml)
