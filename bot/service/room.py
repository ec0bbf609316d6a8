"""Keep a book small: pack its journals, and clear what a commit has copied.

If a Sheet is full all the same, `make_room` packs nearly all of every journal.
"""

from dataclasses import replace

from bot.service.planning import RESTORED, Plan
from sheets.batch import Batch
from sheets.book import Book, BookFullError
from sheets.bot_tabs.desk import Control
from sheets.bot_tabs.journal_trimming import (
    KEPT_ROWS,
    MOST_AT_ONCE,
    pack_journal,
    pack_longest_journal,
    packable_journals,
)
from sheets.bot_tabs.journals import Journal
from sheets.bot_tabs.state import LateEdit, read_state, write_state
from sheets.grid import Grid
from sheets.tabs import is_typed_in

# A Sheet's commit copies the rows that it writes, and the copy is read until another replaces it.
_MOST_ROWS_LEFT_IN_COPY = 100  # a larger copy is replaced at once
_MOST_ROWS_COPIED_TO_PACK = 300  # a step that copies more leaves packing to a later one
_KEPT_ROWS_WHEN_FULL = 100  # of each journal

_RETRY_DIVISOR = 8  # if Google has no room to pack some rows, an eighth of them are tried


def pack_journals(plan: Plan, book: Book, *, may_go_on: bool) -> Plan:
    """Have a step also pack the oldest rows of a journal that has grown too long."""
    if not plan.result.step or _should_wait(plan, book, may_go_on=may_go_on):
        return plan
    remarks = pack_longest_journal(plan.batch, book, plan.snapshot.grid, plan.work.state)
    return replace(plan, result=replace(plan.result, remarks=[*plan.result.remarks, *remarks]))


def _should_wait(plan: Plan, book: Book, *, may_go_on: bool) -> bool:
    """Return whether a step has much to fetch from a Sheet already, and the journals can wait."""
    grid = plan.snapshot.grid
    reads_twice = may_go_on and not plan.work.earlier_steps  # for itself, and for the next step
    is_busy = not grid.is_file and (reads_twice or _copied_rows(plan) > _MOST_ROWS_COPIED_TO_PACK)
    return is_busy and all(book.length(e.title) < 3 * KEPT_ROWS for e in packable_journals(grid))


def must_replace_copy(plan: Plan) -> bool:
    """Return whether a commit's copy may show a sealed bid, or would swell the next reading."""
    has_typed = plan.snapshot.desk.answers or Control.PLAYERS in plan.work.desk_results
    return not plan.snapshot.grid.is_file and bool(
        has_typed or _copied_rows(plan) > _MOST_ROWS_LEFT_IN_COPY
    )


def _copied_rows(plan: Plan) -> int:
    """Return about how many rows a plan's commit to a Sheet will copy."""
    cells, trimmed = plan.batch.cells, plan.batch.trimmed
    written = {(title, row) for title in filter(is_typed_in, cells) for row, _ in cells[title]}
    return len(written) + sum(map(len, trimmed.values()))


def make_room(book: Book, grid: Grid) -> Grid | None:
    """Pack all that can be packed. Return the book as that leaves it, or None if nothing was.

    It stops early if an edit meets one of its commits, so that the edit can be put back.
    """
    first, most = grid, MOST_AT_ONCE
    for journal in packable_journals(grid):
        while most and not grid.has_late_edits and _is_worth_packing(book, journal):
            try:
                if not (after := _pack(book, grid, journal, most)):
                    break
                grid, most = after, min(2 * most, MOST_AT_ONCE)
            except BookFullError:  # rows are copied before they go, so even this needs some room
                most = min(most, book.length(journal.title)) // _RETRY_DIVISOR
    return None if grid is first else grid


def _is_worth_packing(book: Book, journal: Journal) -> bool:
    return book.length(journal.title) > 2 * _KEPT_ROWS_WHEN_FULL


def _pack(book: Book, grid: Grid, journal: Journal, most: int) -> Grid | None:
    batch, state = Batch(), read_state(grid)
    if not pack_journal(batch, book, grid, journal, most=most, leaving=_KEPT_ROWS_WHEN_FULL):
        return None
    if grid.last_commit > state.commit:  # it is an old version, which this commit would hide
        state.late_edits.append(LateEdit(text=RESTORED, alarm=True))
    state.commit += 1
    write_state(batch, grid, state)
    return book.commit(replace(batch, read=grid), state.commit)
