"""Put back what a commit wrote over unseen, and tell the commissioner.

`sheets.bot_tabs.late_edits` works out the cells.
"""

from dataclasses import replace

from bot.service import clock
from bot.service.notices import notice
from bot.service.results import ActionResult
from bot.service.snapshot import Snapshot
from bot.service.working_copy import WorkingCopy
from sheets.book import Book
from sheets.bot_tabs.journal_trimming import take_back_packing
from sheets.bot_tabs.late_edits import LateEditRepair
from sheets.bot_tabs.state import MAX_NOTES, write_state
from sheets.grid import Grid


def put_back(book: Book, grid: Grid) -> Grid:
    """Put back a grid's late edits, and return the book as that leaves it.

    It is a commit of its own, since only Google can work out a formula that is put back.
    """
    snapshot = Snapshot.from_grid(grid)
    repair = LateEditRepair(grid, lambda other: replace(snapshot, grid=other).reading.sources)
    state = snapshot.state.model_copy(deep=True)
    state.commit += 1
    state.late_edits += repair.reports + take_back_packing(repair.batch, book, grid)
    write_state(repair.batch, grid, state)
    return book.commit(replace(repair.batch, read=grid), state.commit) or book.reread()


def report(work: WorkingCopy) -> ActionResult:
    """Tell of the edits that have been put back, and pause if any could not be."""
    edits, work.state.late_edits = work.state.late_edits, []
    result = ActionResult()
    if texts := [edit.text for edit in edits if not edit.alarm]:
        post = notice("commissioner", "Someone was typing as Commish saved", *texts)
        result = ActionResult(remarks=texts, posts=[post])
    if reasons := [edit.text for edit in edits if edit.alarm]:
        result = result.then(clock.raise_alarm(work, " ".join(reasons[:MAX_NOTES])))
    return result


def show_on_desk(work: WorkingCopy) -> None:
    """Add the same to the Desk's notes, once any step has written its own."""
    texts = [edit.text for edit in work.snapshot.state.late_edits if not edit.alarm]
    work.state.notes = [*texts, *work.state.notes][:MAX_NOTES]
