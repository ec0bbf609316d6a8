"""Make room in a full Sheet, by packing its journals further than a step would."""

from dataclasses import replace

from sheets.batch import Batch
from sheets.book import Book, BookFullError
from sheets.bot_tabs.journal_trimming import MOST_AT_ONCE, pack_journal, packable_journals
from sheets.bot_tabs.journals import Journal
from sheets.bot_tabs.state import read_state, write_state
from sheets.grid import Grid

LEFT_ROWS = 100  # of each journal

_SHRINKAGE = 8  # of a packing that Google has refused


def make_room(book: Book, grid: Grid) -> Grid | None:
    """Pack all that can be packed. Return the book as that leaves it, or None if nothing was.

    It stops early if an edit meets one of its commits, so that the edit can be put back.
    """
    first, most = grid, MOST_AT_ONCE
    for journal in packable_journals(grid):
        while most and not grid.has_late_edits and book.length(journal.title) > 2 * LEFT_ROWS:
            try:
                if not (after := _pack(book, grid, journal, most)):
                    break
                grid, most = after, min(2 * most, MOST_AT_ONCE)
            except BookFullError:  # rows are copied before they go, so even this needs some room
                most = min(most, book.length(journal.title)) // _SHRINKAGE
    return None if grid is first else grid


def _pack(book: Book, grid: Grid, journal: Journal, most: int) -> Grid | None:
    batch, state = Batch(), read_state(grid)
    if not pack_journal(batch, book, grid, journal, most=most, leaving=LEFT_ROWS):
        return None
    state.commit += 1
    write_state(batch, grid, state)
    return book.commit(replace(batch, read=grid), state.commit)
