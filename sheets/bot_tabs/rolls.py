"""The hidden Rolls tab: why the latest steps turned out as they did, each compressed in a cell.

Rows are reused in turn, so the tab stays small and no step has to read it.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from sheets.batch import Batch, TabFormat
from sheets.book import Book
from sheets.bot_tabs.state import State
from sheets.grid import Grid, Value
from sheets.limits import CHUNK_LENGTH
from sheets.packing import DAMAGE, pack, unpack
from sheets.tabs import ROLLS

KEPT_STEPS = 24  # about three years, since a step of games has nothing to explain
ROLLS_HEADINGS = ("Entry", "Packed for the why command")


class Explanation(NamedTuple):
    """One thing that did or did not happen, and why, in sentences."""

    when: str
    topic: str
    names: str  # of the teams and people concerned, by which it is found
    outcome: str
    reason: str


def write_rolls(batch: Batch, grid: Grid, state: State, explained: Sequence[Explanation]) -> None:
    """Put a step's explanations in place of the oldest. In a huge league the last are left out."""
    if not explained:
        return
    while len(packed := _pack(explained)) > CHUNK_LENGTH:
        explained = explained[: len(explained) * 2 // 3]
    entries = state.roll_entries + [0] * (len(state.roll_entries) < KEPT_STEPS)
    place = entries.index(min(entries))
    entries[place] = state.entries
    state.roll_entries = entries if entries[-1] else entries[:-1]
    rows: dict[int, Sequence[Value]] = {place + 2: (state.entries, packed)}
    if ROLLS not in grid.titles:
        batch.new_tabs[ROLLS] = TabFormat(hidden=True)
        rows[1] = ROLLS_HEADINGS
    batch.cells[ROLLS] = {
        (row, column): value for row in rows for column, value in enumerate(rows[row], 1)
    }


def forget_rolls(state: State, undone: range) -> None:
    """Free the rows of steps that have been taken back."""
    state.roll_entries = [0 if each in undone else each for each in state.roll_entries]


def read_rolls(book: Book, state: State) -> list[Explanation]:
    """Return the explanations that stand, the latest step's first. A damaged row is skipped.

    It follows a reading of the book, which lists the tabs.
    """
    with book.lock():
        rows = [[value for value in row if value is not None] for row in book.values(ROLLS)]
    packed = {row[0]: str(row[1]) for row in rows if len(row) > 1}
    found: list[Explanation] = []
    for entry in sorted(filter(None, state.roll_entries), reverse=True):
        with suppress(*DAMAGE):
            found += _unpack(packed[entry])
    return found


def _pack(explained: Sequence[Explanation]) -> str:
    return pack(list(zip(*explained, strict=True)))  # columns compress better than rows


def _unpack(text: str) -> list[Explanation]:
    return [Explanation(*map(str, row)) for row in zip(*unpack(text), strict=True)]
