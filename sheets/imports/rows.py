"""One line of a table, which knows where it came from and so can say what is wrong with it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from config.errors import CommishError
from sheets.fields.words import is_blank, tidy

_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '’]\d{3})+(?=[.,]\d{1,2}$|$)", re.ASCII)
_COUNT = re.compile(r"\+?(\d{1,6})(?:[.,]0+)?", re.ASCII)
_DECIMAL = re.compile(r"[-+]?(\d{1,6}(\.\d{0,20})?|\.\d{1,20})", re.ASCII)
_INNINGS = re.compile(
    r"(\d{0,6})(?:[.,](?:0*|(10*|33*)|(20*|6+7|7))| ?(?:(1/3|⅓)|(2/3|⅔)))?", re.ASCII
)
_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x1f\x7f-\x9f]")
_MISSING = frozenset({"null", "nan", "\\n"})
_HANDS: dict[str, Literal["L", "R", "S"]] = {"L": "L", "R": "R", "S": "S", "B": "S"}


class RowError(CommishError):
    """A line that cannot be read."""


@dataclass(frozen=True, slots=True)
class Row:
    source: str
    line: int
    cells: dict[str, str]

    def error(self, message: str) -> RowError:
        return RowError(f"{self.source}, line {self.line}: {message}")

    def text(self, column: str) -> str:
        """Empty where the column is missing or the cell stands for nothing."""
        text = tidy(_CONTROL.sub(" ", self.cells.get(column, "")))
        return "" if is_blank(text) or text.lower() in _MISSING else text

    def required(self, column: str) -> str:
        if not (text := self.text(column)):
            raise self.error(f"{column} is empty. Fill it in, or delete the line.")
        return text

    def count(self, column: str) -> int | None:
        cell = self.cells.get(column, "")
        if len(cell) < 7 and cell.isascii() and cell.isdigit():
            return int(cell)
        if not (text := self.text(column)):
            return None
        if match := _COUNT.fullmatch(_ungrouped(text)):
            return int(match[1])
        raise self._unreadable(column, "a whole number, such as 12")

    def decimal(self, column: str) -> Fraction | None:
        if not (text := self.text(column).replace(",", ".").replace("−", "-")):
            return None
        if _DECIMAL.fullmatch(text):
            return Fraction(text)
        raise self._unreadable(column, "a number, such as 0.975")

    def outs(self, column: str) -> int | None:
        """Innings as outs: 60.1 is sixty innings and a third."""
        if not (text := self.text(column)):
            return None
        if match := _INNINGS.fullmatch(_ungrouped(text)):
            thirds = 1 if match[2] or match[4] else 2 if match[3] or match[5] else 0
            return 3 * int(match[1] or 0) + thirds
        raise self._unreadable(column, "innings, such as 60, 60.1 or 60.2")

    def counts(self, columns: Iterable[str]) -> dict[str, Fraction | int]:
        return {each: count for each in columns if (count := self.count(each)) is not None}

    def bats(self, column: str) -> Literal["L", "R", "S"] | None:
        text = self.text(column).upper()
        if text and text[0] not in _HANDS:
            raise self._unreadable(column, "L, R or S")
        return _HANDS.get(text[:1])

    def throws(self, column: str) -> Literal["L", "R"] | None:
        hand = self.bats(column)
        return None if hand == "S" else hand

    def _unreadable(self, column: str, wanted: str) -> RowError:
        return self.error(f"{column} is {self.text(column)[:40]!r}. It should be {wanted}.")


def _ungrouped(text: str) -> str:
    """Without thousands separators, which no count or innings figure could mean otherwise."""
    return _GROUPED.sub(lambda match: re.sub(r"\D", "", match[0]), text, count=1)
