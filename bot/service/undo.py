"""Taking back the last step."""

from dataclasses import replace

from bot.service import clock
from bot.service.scorekeeping import past_seasons
from bot.service.working_copy import WorkingCopy
from config.errors import CommishError
from sheets.bot_tabs.journals import JOURNALS, UNDONE
from sheets.bot_tabs.reversal import reverse
from sheets.bot_tabs.tabs import UNDO, is_live
from sheets.bot_tabs.undo import DEPTH, read_record


def tabs_for_undo(title: str) -> bool:
    return is_live(title) or title == UNDO


def undo(work: WorkingCopy) -> None:
    """It needs no readable league, since a step may be what the commissioner wants to escape."""
    work.require_adoption()
    state, grid = work.state, work.sitting.grid
    if not state.undo:
        raise CommishError(f"There is no step to take back. Undo reaches {DEPTH} steps at most.")
    slot = state.undo.pop()
    record = read_record(grid, slot)
    work.batch, clashes = reverse(record, grid)
    state.memory, state.owed, state.notes = record.memory, False, clashes[:10]
    work.foresee(work.batch)
    work.amend_decisions(lambda decision: replace(decision, deadline=None))
    clock.pause(work, reason=f"The commissioner took back {slot.label}.")
    for journal in (*JOURNALS, *past_seasons(grid)):
        row = (UNDONE, None, f"Taken back: {slot.label}")
        journal.append(work.batch, grid, slot.entry, record.memory.year, [row])
    correction = f"The commissioner has taken back {slot.label}. Its news no longer stands."
    work.announce("news", "Correction", correction)
    work.remarks += [f"Took back {slot.label}. The clock is paused.", *clashes]
