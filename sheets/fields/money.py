"""Sums of money, which the league counts in millions."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from sheets.fields.kinds import ColumnSamples, ValueKind
from sheets.fields.words import tidy
from sheets.grid import Value

MILLION = 1_000_000

_SUM = re.compile(
    r"([$€£] ?|)(\d[\d., ]*?|\.\d+)( ?(?:mm?|mil|mill|million|k)\.?|)( ?[$€£]|)", re.IGNORECASE
)
_ASKING = re.compile(r"^(?:asks|asking|wants) ", re.IGNORECASE)
_PLAIN = re.compile(r"[$€£]? ?(\d{1,3}(?:[,. ]\d{3})+|\d+(?:\.\d+)?) ?[$€£]?")
_GROUPED = re.compile(r"\d{1,3}([., ])\d{3}(?:\1\d{3})+(?:[.,]\d\d)?|\d{3}([., ])000")


class _MoneyNotation(NamedTuple):
    """How a sum is written."""

    per_million: int = 1
    text: bool = False
    before: str = ""
    after: str = ""
    point: str = "."
    grouping: str = ""


@lru_cache(maxsize=4096, typed=True)
def _parse_money(value: Value) -> tuple[float, _MoneyNotation]:
    """Return a sum in millions, and the notation that it was written in."""
    if not (parts := _SUM.fullmatch(_ASKING.sub("", tidy(value)))):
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
    notation = _MoneyNotation(
        per_million, isinstance(value, str), before, unit + after, point, grouping
    )
    return round(number / per_million, 6), notation


def plain_number(value: Value) -> float | None:
    """Return a number that names no unit, such as `4500` or `$4,500`, or else None."""
    if isinstance(value, int | float):
        return None if isinstance(value, bool) else value
    found = _PLAIN.fullmatch(tidy(value))
    return float(re.sub(r"[, ]|\.(?=\d{3}\b)", "", found[1])) if found else None


class MoneyKind(ValueKind):
    """A sum in millions, however it is written: `4.5`, `$4.5M`, `4,5` or `4500000`."""

    advice = "is not a sum of money. Use millions, such as 4.5 or $4.5M, or 4500000."

    def parse(self, value: Value) -> float:
        return _parse_money(value)[0]

    def to_cell_like(self, fact: float, samples: ColumnSamples) -> Value:
        notations = [
            _parse_money(value)[1] for value in samples if self.fits(value) and self.read(value)
        ]
        usual = Counter(notation._replace(point=".") for notation in notations).most_common(1)
        notation = usual[0][0] if usual else _MoneyNotation()
        number = round(fact * notation.per_million, 6)
        number = int(number) if number % 1 == 0 else number
        if not notation.text:
            return number
        point = "," if any(each.point == "," for each in notations) else "."
        digits = f"{number:_}".replace(".", point).replace("_", notation.grouping)
        return f"{notation.before}{digits}{notation.after}"
