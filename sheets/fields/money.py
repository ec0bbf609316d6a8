"""Sums of money, which the league counts in millions."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from sheets.fields.kinds import Habit, Kind
from sheets.fields.words import tidy
from sheets.grid import Value

MILLION = 1_000_000

_SUM = re.compile(
    r"([$€£] ?|)(\d[\d., ]*?|\.\d+)( ?(?:mm?|mil|mill|million|k)\.?|)( ?[$€£]|)", re.IGNORECASE
)
_GROUPED = re.compile(r"\d{1,3}([., ])\d{3}(?:\1\d{3})+(?:[.,]\d\d)?|\d{3}([., ])000")


class _Manner(NamedTuple):
    """How a sum is written."""

    per_million: int = 1
    text: bool = False
    before: str = ""
    after: str = ""
    point: str = "."
    grouping: str = ""


@lru_cache(maxsize=4096, typed=True)
def _take_apart(value: Value) -> tuple[float, _Manner]:
    if not (parts := _SUM.fullmatch(tidy(value))):
        raise ValueError(value)
    before, digits, unit, after = parts.groups()
    grouping = ""
    if grouped := _GROUPED.fullmatch(digits):
        grouping = grouped[1] or grouped[2]
    elif "k" in unit.lower():
        digits = digits.replace(",", "")
    digits = digits.replace(grouping, "") if grouping else digits
    number = float(digits.replace(",", "."))
    if unit:
        per_million = 1_000 if "k" in unit.lower() else 1
    elif 1_000 <= number < 100_000:
        raise ValueError(value)  # thousands, or a slip of the finger
    else:
        per_million = 1 if number < 1_000 else MILLION
    point = "," if "," in digits else "."
    manner = _Manner(per_million, isinstance(value, str), before, unit + after, point, grouping)
    return round(number / per_million, 6), manner


class Money(Kind):
    advice = "is not a sum of money. Use millions, such as 4.5 or $4.5M, or 4500000."

    def parse(self, value: Value) -> float:
        return _take_apart(value)[0]

    def styled(self, fact: float, habit: Habit) -> Value:
        manners = [
            _take_apart(value)[1] for value in habit if self.fits(value) and self.read(value)
        ]
        usual = Counter(manner._replace(point=".") for manner in manners).most_common(1)
        manner = usual[0][0] if usual else _Manner()
        number = round(fact * manner.per_million, 6)
        number = int(number) if number % 1 == 0 else number
        if not manner.text:
            return number
        point = "," if any(each.point == "," for each in manners) else "."
        digits = f"{number:_}".replace(".", point).replace("_", manner.grouping)
        return f"{manner.before}{digits}{manner.after}"
