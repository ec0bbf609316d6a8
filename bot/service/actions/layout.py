"""Actions that store a book's layout map, and correct it."""

from bot.service.results import ActionResult
from bot.service.working_copy import WorkingCopy
from sheets.batch import Batch
from sheets.league import correct_map, write_map
from sheets.tabs import LAYOUT


def teach_layout(work: WorkingCopy, words: str = "", meaning: str = "") -> ActionResult:
    """Store the layout map, with what any `words` mean. The league need not be adopted."""
    work.layout_map = work.snapshot.reading.layout_map
    if not words:
        return ActionResult(remarks=[f"The tab '{LAYOUT}' shows how your tabs are read."])
    corrected, batch = correct_map(work.layout_map, words, meaning), Batch()
    write_map(batch, work.snapshot.grid, corrected)
    work.reload_after(batch)
    work.layout_map = corrected
    return ActionResult(remarks=[f"'{words}' is now read as: {meaning}."])
