"""The action that takes back the last command."""

from dataclasses import replace

from bot.service import clock
from bot.service.editions import forget_news
from bot.service.notices import notice
from bot.service.results import ActionResult
from bot.service.snapshot import Snapshot
from bot.service.working_copy import WorkingCopy
from config.errors import CommishError
from sheets.bot_tabs.format_one_undo import convert_record
from sheets.bot_tabs.journals import ALL_JOURNALS, UNDONE
from sheets.bot_tabs.reversal import CurrentBook, Reversal, UndoRefusedError, build_reversal
from sheets.bot_tabs.rolls import forget_rolls
from sheets.bot_tabs.state import UndoSlot
from sheets.bot_tabs.undo import DEPTH, FormatOneRecord, read_record
from sheets.grid import Grid
from sheets.league import ReadResult, SavedProgress
from sheets.tabs import UNDO, is_live


def tabs_for_undo(title: str) -> bool:
    """Whether `undo` needs this tab to be read. Pass it to `transact` with the action."""
    return is_live(title) or title == UNDO


def undo(work: WorkingCopy, entry: int | None = None) -> ActionResult:
    """Take back the last command, post a correction, and pause. With `entry`, it must end there."""
    work.require_adoption()
    state, grid = work.state, work.snapshot.grid
    if entry is not None and [slot.entry for slot in state.undo[-1:]] != [entry]:
        raise CommishError("That is no longer the last step, so nothing was taken back.")
    if not state.undo:
        raise CommishError(f"There is no step to take back. Undo reaches {DEPTH} commands at most.")
    slot = state.undo.pop()
    reversal, what = _reverse(work, slot), slot.description
    state.memory, state.owed, state.notes = reversal.memory, False, []
    state.receipts = {
        team: [each for each in kept if each.entry < slot.entries.start]
        for team, kept in state.receipts.items()
    }
    forget_rolls(state, slot.entries)
    forget_news(reversal.batch, grid, slot.entries.start)
    work.layout_map = reversal.layout_map
    work.reload(replace(work.snapshot, grid=reversal.applied_to(grid), state=state.model_copy()))
    work.amend_decisions(lambda decision: replace(decision, deadline=None))
    clock.start_pause(work, reason=f"The commissioner took back {what}.")
    row = (UNDONE, None, f"Taken back: {what}")
    for journal in ALL_JOURNALS:
        for each in slot.entries if journal.title in grid.titles else ():
            journal.append(reversal.batch, grid, each, reversal.memory.year, [row])
    correction = f"The commissioner has taken back {what}. That news no longer stands."
    return ActionResult(
        batch=reversal.batch,
        posts=[notice("news", "Correction", correction)],
        remarks=[f"Took back {what}. The clock is paused."],
    )


def _reverse(work: WorkingCopy, slot: UndoSlot) -> Reversal:
    """Return the reversal of a command, or raise with all that stands in its way."""
    record, book = read_record(work.snapshot.grid, slot), _current_book(work.snapshot)
    try:
        if isinstance(record, FormatOneRecord):
            record = convert_record(record, book, work.state.first_gms)
        return build_reversal(record, book)
    except UndoRefusedError as error:
        lines = (
            f"Nothing was changed, since {slot.description} cannot be taken back whole:",
            *(f"- {reason}" for reason in error.reasons),
            "Then undo again. Afterward you can make your own changes once more.",
        )
        raise CommishError("\n".join(lines)) from None


def _current_book(snapshot: Snapshot) -> CurrentBook:
    def read(grid: Grid, memory: SavedProgress) -> ReadResult:
        state = snapshot.state.model_copy(update={"memory": memory})
        return replace(snapshot, grid=grid, state=state).reading

    assert snapshot.state.memory
    return CurrentBook(
        grid=snapshot.grid,
        memory=snapshot.state.memory,
        reading=snapshot.reading,
        rules=snapshot.rules,
        read=read,
    )
