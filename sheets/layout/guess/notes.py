"""What a book says about itself, such as a key to its grades, for guessing to draw on."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property

from sheets.fields.field import Field
from sheets.fields.words import tidy
from sheets.grid import Tab, Value

_DEFINITION = re.compile(r"([^=,;:.()]+?) ?= ?([^=,;:.()]+)")
_MIN_WORDS = 3  # in a note, as against a heading or a name


class BookNotes:
    """A book's remarks and keys. Nothing is looked at until something is in doubt."""

    def __init__(self, tabs: Sequence[Tab]) -> None:
        self._tabs = tabs

    @cached_property
    def texts(self) -> list[str]:
        """The texts that are long enough to explain something."""
        values = dict.fromkeys(cell.value for tab in self._tabs for cell in tab.cells.values())
        return [v for v in values if isinstance(v, str) and len(v.split()) >= _MIN_WORDS]

    @cached_property
    def _pairs(self) -> set[tuple[str, str]]:
        """Each word with what it is said to equal, or with the only other cell in its row."""
        pairs = [found.groups() for text in self.texts for found in _DEFINITION.finditer(text)]
        lists = [(a.split("/"), b.split("/")) for a, b in pairs]  # as in `T / S = tough / shaky`
        pairs += [pair for a, b in lists if len(a) == len(b) for pair in zip(a, b, strict=True)]
        for tab in self._tabs:
            for (row, column), cell in tab.cells.items():
                around = ((row, column + step) in tab.cells for step in (-1, 1, 2))
                if tuple(around) == (False, True, False):
                    pairs.append((tidy(cell.value), tidy(tab[row, column + 1].value)))
        return {(tidy(a).casefold(), tidy(b)) for pair in pairs for a, b in (pair, pair[::-1])}

    def key_to(self, field: Field, values: Collection[Value]) -> dict[Value, str]:
        """Return the handbook's word for each of these values that the book explains."""
        found: dict[Value, str] = {}
        for value in set(values):
            key = tidy(value).casefold()
            meant = {field.kind.read(b) for a, b in self._pairs if a == key and field.kind.fits(b)}
            found |= {value: str(meant.pop())} if len(meant) == 1 else {}
        return found

    @cached_property
    def _lone_texts(self) -> list[set[Value]]:
        """For each tab, the texts that it has just once, and their last words. Then the titles."""
        counts = (Counter(cell.value for cell in tab.cells.values()) for tab in self._tabs)
        lone = [{value for value, count in each.items() if count == 1} for each in counts]
        nicknames: list[set[Value]] = [{tidy(v).rpartition(" ")[2] for v in each} for each in lone]
        return [*lone, *nicknames, {tab.title for tab in self._tabs}]

    def lists_all(self, values: set[Value]) -> bool:
        """Whether some tab lists nearly all of these once each, as one of teams does."""
        return any(len(values & each) >= max(len(values) - 1, 2) for each in self._lone_texts)
