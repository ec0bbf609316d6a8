"""The cells that save a working copy: the league's own, the journals, the Desk and Settings."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.news.edition import Edition
from bot.service import clock
from bot.service.desk import desk_page, keep_results
from bot.service.editions import save_edition
from bot.service.game_records import save_game_records
from bot.service.history import history_rows, news_rows, yearly_rows
from bot.service.pages import JournalRow, save_pages
from bot.service.results import ActionResult
from bot.service.snapshot import Snapshot
from bot.service.working_copy import WorkingCopy
from bot.text.wording import dateline
from bot.views.explanations import explain_events
from bot.views.status import Status, step_label
from engine.events import public_events
from engine.model.league import League
from sheets.batch import Batch
from sheets.bot_tabs import undo
from sheets.bot_tabs.desk import Control, write_desk
from sheets.bot_tabs.history_rows import HistoryRow
from sheets.bot_tabs.house_rules import add_house_tabs
from sheets.bot_tabs.journals import (
    HISTORY_JOURNAL,
    LOG_JOURNAL,
    NEWS_JOURNAL,
    SEASONS_JOURNAL,
    Journal,
)
from sheets.bot_tabs.rolls import write_rolls
from sheets.bot_tabs.settings import write_settings
from sheets.bot_tabs.state import MAX_NOTES
from sheets.bot_tabs.visibility import tidy_tabs
from sheets.grid import Value
from sheets.league import LayoutMap, write_league, write_map
from sheets.reader.agreement import without_mapped_answers
from sheets.tabs import SEASONS, SETTINGS


class SavedLeague(NamedTuple):
    """What saving the league leaves for the journals and for whoever asked."""

    notes: Sequence[str] = ()  # such as a formula that was not written over
    deleted: Sequence[HistoryRow] = ()  # players deleted by hand, and notes cleared from games
    undo_record: undo.UndoRecord | None = None
    layout_map: LayoutMap | None = None  # if writing may have added to it


def save_league(batch: Batch, work: WorkingCopy, done: ActionResult) -> SavedLeague:
    """Add the league's changed cells to the batch, and put what no cell holds in the state."""
    league, snapshot, state = work.league_if_readable, work.snapshot, work.state
    if done.batch or not (league and work.adopted):
        return SavedLeague()
    clock.set_deadlines(work)
    is_news = bool(done.step or public_events(done.events))
    if not (is_news or work.adopting or _cells_differ(league, snapshot.league)):
        work.store_decisions(league.decisions)
        return SavedLeague()

    written = write_league(
        snapshot.reading, league, snapshot.grid, snapshot.rules, adopt=work.adopting
    )
    batch.add(written.batch)
    record = None
    if state.memory and (is_news or done.events):
        earlier = work.earlier_steps
        record = undo.record_of(
            snapshot.reading, league, state.memory, written.batch, snapshot.grid, earlier
        )
        state.entries += 1
        state.notes = list(written.notes)[:MAX_NOTES]
    state.memory, state.answers = written.progress, {}
    if snapshot.misreadings:  # the sheet's figures now follow them, and cannot judge a correction
        state.memory = written.progress.model_copy(update={"ratings_digest": ""})
    work.store_decisions(league.decisions)
    deleted = [
        HistoryRow("Deleted by hand", name=gone.name, age=gone.age, detail=gone.ratings, id=gone.id)
        for gone in snapshot.reading.missing_players
    ]
    deleted += [HistoryRow("Schedule note", detail=note) for note in written.archived]
    return SavedLeague(written.notes, deleted, record, written.layout_map)


def _cells_differ(league: League, read: League) -> bool:
    """Whether they differ in more than decisions and settings, which are stored apart."""
    return replace(league, decisions=read.decisions, settings=read.settings) != read


def save_records(
    batch: Batch, work: WorkingCopy, done: ActionResult, saved: SavedLeague, before: Snapshot
) -> Edition | None:
    """Add box scores, the undo record and the journals' rows to the batch. Return the news."""
    save_game_records(batch, work, done.events, before)
    league, snapshot = work.league_if_readable, work.snapshot
    if not league:
        return None
    year = before.state.memory.year if before.state.memory else league.year  # as the step began
    if done.log:
        acts = [(None, each.team, each.player, each.change) for each in done.log]
        LOG_JOURNAL.append(batch, snapshot.grid, None, year, acts)
    if saved.undo_record:
        label, extends = step_label(done.step, year), work.earlier_steps is not None
        undo.push(batch, before.grid, work.state, saved.undo_record, label, extends=extends)
        when = dateline(done.step, year, league)
        write_rolls(batch, before.grid, work.state, explain_events(done.events, league, when))
    events = public_events(done.events)
    if not (events or done.step or saved.deleted or work.adopting):
        return None

    edition = save_edition(batch, work, done.step, year, events)
    step = str(done.step or "")
    journal_rows: list[tuple[Journal, Iterable[Sequence[Value]]]] = [
        (NEWS_JOURNAL, [(step, *row) for row in news_rows(edition, league)]),
        (LOG_JOURNAL, [(step, e.team, e.player, e.change, e.dice) for e in edition.log]),
        (HISTORY_JOURNAL, [*saved.deleted, *history_rows(events, league)]),
        *yearly_rows(events, league, snapshot.rules),
    ]
    for journal, rows in journal_rows:
        journal.append(batch, snapshot.grid, work.state.entries, year, rows)
    return edition


def save_layout(batch: Batch, work: WorkingCopy, saved: SavedLeague, before: Snapshot) -> None:
    """Add the layout map to the batch, once the league is adopted or has begun to be taught."""
    memory = work.state.memory
    if memory and memory.is_from_format_1 and not (work.layout_map or work.league_if_readable):
        return  # what is in doubt must be settled as format 1 would have, and not guessed anew
    if work.adopted or work.layout_map or work.state != before.state:
        found = work.layout_map or saved.layout_map or work.snapshot.reading.layout_map
        write_map(batch, before.grid, found)
        work.state.misreadings = work.snapshot.misreadings
        if memory and memory.is_from_format_1:  # from now on the map decides
            work.state.memory = memory.model_copy(update={"is_from_format_1": False})
        work.state.answers = without_mapped_answers(work.state.answers)


def save_bot_tabs(
    batch: Batch,
    work: WorkingCopy,
    status: Status,
    before: Snapshot,
    missing_news: Sequence[JournalRow],
) -> None:
    """Add changed settings, the Desk and the pages to the batch, and hide the machinery."""
    grid, state = before.grid, work.state
    if not status.adopted:
        return
    # A lost Settings tab is not replaced unasked, or the league would go on by other rules.
    if SETTINGS in grid.titles or work.adopting or work.changed_settings:
        write_settings(batch, grid, work.settings, work.changed_settings)
    add_house_tabs(batch, grid, work.tabs_to_show)
    if SEASONS in work.tabs_to_show:
        SEASONS_JOURNAL.add_tab(batch, grid)
    keep_results(work, before.state)
    write_desk(batch, grid, desk_page(status, work), {*work.desk_results, Control.PAUSE})
    save_pages(batch, work, status, grid, missing_news)
    tidy_tabs(batch, grid, work.tabs_to_show, is_first=not state.are_tabs_tidied)
    state.are_tabs_tidied = True
