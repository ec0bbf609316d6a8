"""Parse the cells in one row of an imported table."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from config.errors import CommishError
from sheets.fields.words import is_blank, tidy

_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '’]\d{3})+(?=[.,]\d{1,2}$|$)", re.ASCII)
_COUNT = re.compile(r"\+?(\d{1,6})(?:[.,]0+)?", re.ASCII)
_DECIMAL = re.compile(r"[-+]?(\d{1,6}(\.\d{0,20})?|\.\d{1,20})", re.ASCII)
_INNINGS = re.compile(
    r"(?P<whole>\d{0,6})"
    r"(?:[.,](?:0*|(?P<point_one>10*|33*)|(?P<point_two>20*|6+7|7))"
    r"| ?(?:(?P<one_third>1/3|⅓)|(?P<two_thirds>2/3|⅔)))?",
    re.ASCII,
)
_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f-\x9f]")
_MAX_ERRORS = 20
_MISSING = frozenset({"null", "nan", "\\n"})
_HANDS: dict[str, Literal["L", "R", "S"]] = {"L": "L", "R": "R", "S": "S", "B": "S"}


class SourceRowError(CommishError):
    """A line that cannot be read."""


@dataclass(frozen=True, slots=True)
class SourceRow:
    """One row of a table, which knows its file and line and so can say what is wrong with it.

    A parsing method returns None for an empty cell, and raises SourceRowError for a bad one.
    """

    source: str
    line: int
    cells: dict[str, str]

    def error(self, message: str) -> SourceRowError:
        """Return an error that names this row's file and line."""
        return SourceRowError(f"{self.source}, line {self.line}: {message}")

    def text(self, column: str) -> str:
        """Return the cell's text, which is empty if the column is missing or it is a blank."""
        text = tidy(_CONTROL.sub(" ", self.cells.get(column, "")))
        return "" if is_blank(text) or text.lower() in _MISSING else text

    def required(self, column: str) -> str:
        """Return the cell's text, which must not be empty."""
        if not (text := self.text(column)):
            raise self.error(f"{column} is empty. Fill it in, or delete the line.")
        return text

    def count(self, column: str) -> int | None:
        """Return the cell as a whole number."""
        cell = self.cells.get(column, "")
        if len(cell) < 7 and cell.isascii() and cell.isdigit():
            return int(cell)
        if not (text := self.text(column)):
            return None
        if match := _COUNT.fullmatch(_without_grouping(text)):
            return int(match[1])
        raise self._unreadable(column, "a whole number, such as 12")

    def decimal(self, column: str) -> Fraction | None:
        if not (text := self.text(column).replace(",", ".").replace("−", "-")):
            return None
        if _DECIMAL.fullmatch(text):
            return Fraction(text)
        raise self._unreadable(column, "a number, such as 0.975")

    def outs(self, column: str) -> int | None:
        """Return innings as outs: 60.1 is sixty innings and a third."""
        if not (text := self.text(column)):
            return None
        if match := _INNINGS.fullmatch(_without_grouping(text)):
            outs = 3 * int(match["whole"] or 0)
            if match["point_one"] or match["one_third"]:
                return outs + 1
            if match["point_two"] or match["two_thirds"]:
                return outs + 2
            return outs
        raise self._unreadable(column, "innings, such as 60, 60.1 or 60.2")

    def counts(self, columns: Iterable[str]) -> dict[str, Fraction | int]:
        """Return the whole numbers in these columns, leaving out the empty ones."""
        return {each: count for each in columns if (count := self.count(each)) is not None}

    def bats(self, column: str) -> Literal["L", "R", "S"] | None:
        text = self.text(column).upper()
        if text and text[0] not in _HANDS:
            raise self._unreadable(column, "L, R or S")
        return _HANDS.get(text[:1])

    def throws(self, column: str) -> Literal["L", "R"] | None:
        hand = self.bats(column)
        return None if hand == "S" else hand

    def _unreadable(self, column: str, wanted: str) -> SourceRowError:
        return self.error(f"{column} is {self.text(column)[:40]!r}. It should be {wanted}.")


def raise_errors(errors: Sequence[str]) -> None:
    """Raise one error that lists the first of these, if there are any."""
    if errors:
        more = len(errors) - _MAX_ERRORS
        rest = [f"{more} more lines need mending."] if more > 0 else []
        raise CommishError("\n".join([*errors[:_MAX_ERRORS], *rest]))


def _without_grouping(text: str) -> str:
    """Remove thousands separators, which could mean nothing else in a count or in innings."""
    return _GROUPED.sub(lambda match: re.sub(r"\D", "", match[0]), text, count=1)
