"""What a transaction keeps of play-by-play games, in tabs that no step reads."""

from bot.service.working_copy import WorkingCopy
from engine.events import SeasonClosed, boxes_in
from sheets.bot_tabs.box_scores import erase_boxes, write_boxes
from sheets.bot_tabs.journals import Journal
from sheets.bot_tabs.state import State
from sheets.fields.statistics import PLAYOFFS, SEASON, STATS_TABS, StatsTab
from sheets.grid import Grid
from sheets.writer.statistics import dress_figures

_FIRST_COLUMN = 3  # after a journal's Entry and Year


def keep_scores(work: WorkingCopy, grid: Grid) -> None:
    taken_back = range(_box_scores(work.state) + 1, _box_scores(work.first_state) + 1)
    erase_boxes(work.batch, grid, taken_back)
    write_boxes(work.batch, grid, boxes_in(work.events))
    for event in work.events:
        if isinstance(event, SeasonClosed) and (event.stats or event.playoff_stats):
            for tab in STATS_TABS:
                _file_season(work, grid, tab, event)


def past_seasons(grid: Grid) -> list[Journal]:
    """Those that the book has."""
    return [_journal(tab) for tab in STATS_TABS if tab.past_title in grid.titles]


def _box_scores(state: State) -> int:
    return state.memory.box_scores if state.memory else 0


def _journal(tab: StatsTab) -> Journal:
    return Journal(tab.past_title, {field.heading: field.width for field in tab.columns})


def _file_season(work: WorkingCopy, grid: Grid, tab: StatsTab, season: SeasonClosed) -> None:
    lines = tab.rows({SEASON: season.stats, PLAYOFFS: season.playoff_stats}, work.league)
    rows = ([field.kind.write(facts.get(field), ()) for field in tab.columns] for facts in lines)
    _journal(tab).append(work.batch, grid, work.state.entries, season.year, rows)
    if look := work.batch.new_tabs.get(tab.past_title):
        dress_figures(look, tab.columns, _FIRST_COLUMN)
