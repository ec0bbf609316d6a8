"""Box scores and past seasons' statistics, which go in tabs that no step reads."""

from collections.abc import Sequence

from bot.service.snapshot import Snapshot
from bot.service.working_copy import WorkingCopy
from engine.events import Event, SeasonClosed, box_scores_in
from sheets.batch import Batch
from sheets.bot_tabs.box_scores import erase_box_scores, write_box_scores
from sheets.bot_tabs.journals import STATS_JOURNALS
from sheets.bot_tabs.state import State
from sheets.fields.statistics import PLAYOFFS, SEASON, STATS_TABS, StatsTab
from sheets.grid import Grid
from sheets.writer.statistics import format_rate_columns

_FIRST_COLUMN = 3  # after a journal's Entry and Year


def save_game_records(
    batch: Batch, work: WorkingCopy, events: Sequence[Event], before: Snapshot
) -> None:
    """Add new box scores and a closed season's statistics, and erase box scores taken back."""
    taken_back = range(_box_score_count(work.state) + 1, _box_score_count(before.state) + 1)
    erase_box_scores(batch, before.grid, taken_back)
    write_box_scores(batch, before.grid, box_scores_in(events))
    for event in events:
        if isinstance(event, SeasonClosed) and (event.stats or event.playoff_stats):
            for tab in STATS_TABS:
                _save_season(batch, work, before.grid, tab, event)


def _box_score_count(state: State) -> int:
    return state.memory.box_scores if state.memory else 0


def _save_season(
    batch: Batch, work: WorkingCopy, grid: Grid, tab: StatsTab, season: SeasonClosed
) -> None:
    lines = tab.rows({SEASON: season.stats, PLAYOFFS: season.playoff_stats}, work.league)
    rows = ([field.kind.write(facts.get(field), ()) for field in tab.columns] for facts in lines)
    STATS_JOURNALS[tab.past_title].append(batch, grid, work.state.entries, season.year, rows)
    if look := batch.new_tabs.get(tab.past_title):
        format_rate_columns(look, tab.columns, _FIRST_COLUMN)
