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

# The 36 ways in which two dice can fall, and each read as a number from 11 to 66.
FACES = tuple((first, second) for first in range(1, 7) for second in range(1, 7))
D66_ROLLS = tuple(10 * first + second for first, second in FACES)
_ASCENDING_ROLLS = tuple(10 * first + second for first, second in FACES if first <= second)

_UNBOUNDED = 10**6
_RANGE = re.compile(r"([<>]?)(-?\d+)(?:(\+)|(?:-| to )(-?\d+))?")


class RowRange(NamedTuple):
    """The numbers that a row covers, both ends included, and its label as written."""

    low: int
    high: int
    label: str


def is_range(label: str) -> bool:
    """Return whether this is a row's label, such as 11, 11-16, 35+ or <27."""
    return _RANGE.fullmatch(label) is not None


def is_table(value: object) -> bool:
    """Return whether a TOML value is a table of rows, each labeled with a range."""
    return isinstance(value, dict) and bool(value) and all(map(is_range, value))


def _parse_range(label: str) -> RowRange:
    if not (match := _RANGE.fullmatch(label)):
        raise ValueError(f"row '{label}' should be a roll or a range, such as 11, 11-16 or 35+")
    comparison, first, plus, last = match.groups()
    low = int(first)
    if comparison == "<":
        return RowRange(-_UNBOUNDED, low - 1, label)
    if comparison == ">":
        return RowRange(low + 1, _UNBOUNDED, label)
    high = _UNBOUNDED if plus else int(last or first)
    if high < low:
        raise ValueError(f"row {label} runs backwards")
    return RowRange(low, high, label)


def _rolls_in(row_range: RowRange, possible: tuple[int, ...]) -> tuple[int, ...]:
    for end in (row_range.low, row_range.high):
        if abs(end) != _UNBOUNDED and end not in possible:
            raise ValueError(f"row {row_range.label} has {end}, which these dice cannot roll")
    return tuple(roll for roll in possible if row_range.low <= roll <= row_range.high)


class RangeTable(Generic[T]):
    """The base of all tables: results by range, such as `{"11-16": result}`.

    `rows` keeps them as they were written.
    """

    def __init__(self, rows: Mapping[str, T]) -> None:
        if not rows:
            raise ValueError("it has no rows")
        self.rows = rows
        self._ranges = sorted(map(_parse_range, rows))
        for earlier, later in pairwise(self._ranges):
            if later.low <= earlier.high:
                raise ValueError(f"row {later.label} overlaps row {earlier.label}")

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        results = handler.generate_schema(get_args(source)[0])
        rows = core_schema.dict_schema(core_schema.str_schema(), results)
        return core_schema.no_info_after_validator_function(cls, rows)


class NumberTable(RangeTable[T]):
    """A table that is looked up by a number, such as an age. Its first and last rows are open."""

    step: ClassVar[int] = 1
    covers: ClassVar[tuple[int, int] | None] = None  # numbers that must be in a row as written

    def __init__(self, rows: Mapping[str, T]) -> None:
        super().__init__(rows)
        for earlier, later in pairwise(self._ranges):
            if later.low > earlier.high + self.step:
                missing = earlier.high + self.step
                raise ValueError(f"no row has {missing}, after row {earlier.label}")
        first, last = self._ranges[0], self._ranges[-1]
        if self.covers and first.low > self.covers[0]:
            raise ValueError(f"no row has {first.low - self.step}, before row {first.label}")
        if self.covers and last.high < self.covers[1]:
            raise ValueError(f"no row has {last.high + self.step}, after row {last.label}")
        self._limits = [row_range.low for row_range in self._ranges[1:]]
        self._results = [rows[row_range.label] for row_range in self._ranges]

    def __getitem__(self, number: int) -> T:
        return self._results[bisect_right(self._limits, number)]


class ByPotential(NumberTable[T]):
    """A table by a prospect's potential, from 20 to 80 in fives."""

    step = 5
    covers = 20, 80


class ByAge(NumberTable[T]):
    """A table by a player's age."""

    covers = 21, 45


class BySum(NumberTable[T]):
    """A table by the sum of eight or nine grades."""

    covers = 9, 56


class ByRating(NumberTable[T]):
    """A table by Team Rating (A.1)."""

    covers = -25, 25


class TwoDice(NumberTable[T]):
    """A table rolled with the sum of two dice, which modifiers may carry past either end."""

    covers = 2, 12

    def __init__(self, rows: Mapping[str, T]) -> None:
        super().__init__(rows)
        # The total from which the result is yes, if the table is only a no and then a yes.
        self.least_to_pass = self._limits[0] if self._results == [False, True] else None

    def roll(self, dice: Dice, what: str, modifiers: tuple[Modifier, ...] = ()) -> T:
        faces = FACES[dice.below(36)]
        total = faces[0] + faces[1]
        for _, amount in modifiers:
            total += amount
        return dice.note(what, faces, self[total], modifiers, self.least_to_pass)


class DiceTable(RangeTable[T]):
    """A table with one result for each roll that its dice can show."""

    possible: ClassVar[tuple[int, ...]]

    def __init__(self, rows: Mapping[str, T]) -> None:
        super().__init__(rows)
        range_by_roll = {
            roll: row_range
            for row_range in self._ranges
            for roll in _rolls_in(row_range, self.possible)
        }
        for before, roll in pairwise((0, *self.possible)):
            if roll not in range_by_roll:
                where = f"after row {range_by_roll[before].label}" if before else "the lowest roll"
                raise ValueError(f"no row has {roll}, {where}")
        self.results = tuple(rows[range_by_roll[roll].label] for roll in self.possible)

    def __getitem__(self, roll: int) -> T:
        return self.results[self.possible.index(roll)]


class OneDie(DiceTable[T]):
    """A table rolled with one die."""

    possible = (1, 2, 3, 4, 5, 6)

    def roll(self, dice: Dice, what: str) -> T:
        face = dice.d6()
        return dice.note(what, (face,), self.results[face - 1])


class D66(DiceTable[T]):
    """A table rolled with two dice, read in the order thrown, from 11 to 66."""

    possible = D66_ROLLS

    def roll(self, dice: Dice, what: str) -> T:
        index = dice.below(36)
        return dice.note(what, FACES[index], self.results[index])


class AscendingDice(DiceTable[T]):
    """A table rolled with two dice, read with the lower first (1.6), which gives 21 rows."""

    possible = _ASCENDING_ROLLS

    def roll(self, dice: Dice, what: str, modifiers: tuple[Modifier, ...] = ()) -> T:
        """Roll for a result. Modifiers move it by rows."""
        low, high = sorted(FACES[dice.below(36)])
        row = self.possible.index(10 * low + high)
        for _, rows in modifiers:
            row += rows
        result = self.results[min(max(row, 0), len(self.results) - 1)]
        return dice.note(what, (low, high), result, modifiers)


class Chance:
    """A target range such as 11-26. Its length is its chances in 36."""

    def __init__(self, label: str) -> None:
        self.label = label
        rolls = _rolls_in(_parse_range(label), D66_ROLLS) if label != "never" else ()
        self.hits = tuple(roll in rolls for roll in D66_ROLLS)
        self._count = len(rolls)

    def __len__(self) -> int:
        return self._count

    def roll(self, dice: Dice, what: str) -> bool:
        """Return whether two dice land in the range."""
        index = dice.below(36)
        return dice.note(f"{what} on {self.label}", FACES[index], self.hits[index])

    @classmethod
    def _parse(cls, label: object) -> Self:
        return cls(str(label))

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(cls._parse)
