"""Write a step's news from what the book remembers, and save what later stories may recall."""

import logging
from collections.abc import Sequence

from bot.news.chronicle import Chronicle
from bot.news.context import Background
from bot.news.edition import Edition, write_edition
from bot.service.working_copy import WorkingCopy
from config.steps import Step
from engine.events import Event, GamesPlayed
from sheets.batch import Batch
from sheets.bot_tabs.chronicle import read_chronicle, write_chronicle
from sheets.bot_tabs.game_notes import remarks_on
from sheets.grid import Grid

log = logging.getLogger(__name__)


def save_edition(
    batch: Batch, work: WorkingCopy, step: Step | None, year: int, events: Sequence[Event]
) -> Edition:
    """Return the news of these events, and add what it remembers to the batch."""
    snapshot, league = work.snapshot, work.league
    chronicle = Chronicle.from_stored(read_chronicle(snapshot.grid))
    played = (game for each in events if isinstance(each, GamesPlayed) for game in each.games)
    background = Background(
        chronicle=chronicle,
        house_lines=snapshot.house_lines,
        votes=work.state.votes,
        game_notes=remarks_on(snapshot.reading, league, [each for each in played if not each.dice]),
        on_fault=log_fault,
    )
    edition = write_edition(step, year, events, league, snapshot.rules, background)
    if edition.remembered:
        chronicle = chronicle.plus(edition.remembered, work.state.entries, year)
        write_chronicle(batch, snapshot.grid, chronicle.to_stored())
    return edition


def log_fault(error: Exception) -> None:
    """Log a bug in one story. The same dice would meet it again, so it must not stop the step."""
    log.error("Commish has a bug, and has left a story out of the news.", exc_info=error)


def forget_news(batch: Batch, grid: Grid, first_entry: int) -> None:
    """Take the steps from this entry on out of the chronicle."""
    chronicle = Chronicle.from_stored(read_chronicle(grid))
    write_chronicle(batch, grid, chronicle.before(first_entry).to_stored())
