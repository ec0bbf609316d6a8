"""The action that takes back the last step."""

from dataclasses import replace

from bot.service import clock
from bot.service.game_records import past_season_journals
from bot.service.outbox import notice
from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from config.errors import CommishError
from sheets.bot_tabs.journals import JOURNALS, UNDONE
from sheets.bot_tabs.reversal import build_reversal
from sheets.bot_tabs.state import MAX_NOTES
from sheets.bot_tabs.undo import DEPTH, read_record
from sheets.tabs import UNDO, is_live


def tabs_for_undo(title: str) -> bool:
    """Whether `undo` needs this tab to be read. Pass it to `transact` with the action."""
    return is_live(title) or title == UNDO


def undo(work: WorkingCopy, entry: int | None = None) -> ActionResult:
    """Take back the last step, post a correction, and pause. With `entry`, it must be that step.

    It needs no readable league, since a step may be what the commissioner wants to escape.
    """
    work.require_adoption()
    state, grid = work.state, work.snapshot.grid
    if entry is not None and [slot.entry for slot in state.undo[-1:]] != [entry]:
        raise CommishError("That is no longer the last step, so nothing was taken back.")
    if not state.undo:
        raise CommishError(f"There is no step to take back. Undo reaches {DEPTH} steps at most.")
    slot = state.undo.pop()
    record = read_record(grid, slot)
    batch, clashes = build_reversal(record, grid)
    state.memory, state.owed, state.notes = record.memory, False, clashes[:MAX_NOTES]
    work.reload_after(batch)
    work.amend_decisions(lambda decision: replace(decision, deadline=None))
    clock.start_pause(work, reason=f"The commissioner took back {slot.label}.")
    for journal in (*JOURNALS, *past_season_journals(grid)):
        row = (UNDONE, None, f"Taken back: {slot.label}")
        journal.append(batch, grid, slot.entry, record.memory.year, [row])
    correction = f"The commissioner has taken back {slot.label}. Its news no longer stands."
    return ActionResult(
        batch=batch,
        posts=[notice("news", "Correction", correction)],
        remarks=[f"Took back {slot.label}. The clock is paused.", *clashes],
    )
