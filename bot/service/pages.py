"""The tabs that show the league to anyone who opens the book: its front page and latest news."""

from collections.abc import Iterable, Sequence

from bot.service.working_copy import WorkingCopy
from bot.text.templates import capitalize_first
from bot.text.wording import dateline
from bot.views.front_page import front_sections
from bot.views.status import Status, step_label
from config.steps import Step
from engine.model.league import League
from sheets.batch import Batch
from sheets.book import Book
from sheets.bot_tabs.front_page import write_front_page
from sheets.bot_tabs.journals import NEWS_JOURNAL, UNDONE
from sheets.bot_tabs.news_page import MAX_ROWS, StepNews, read_news_page, write_news_page
from sheets.bot_tabs.visibility import visible_tabs
from sheets.grid import Grid, Value
from sheets.tabs import LATEST_NEWS, NEWS

JournalRow = dict[str, Value]

_STEPS = {step.value: step for step in Step}


def read_missing_news(book: Book, grid: Grid) -> list[JournalRow]:
    """Return the end of the News journal, if the book has no page that shows it."""
    if LATEST_NEWS in grid.titles or NEWS not in grid.titles:
        return []
    return list(NEWS_JOURNAL.active_rows(book.values(NEWS, last=2 * MAX_ROWS)))


def save_pages(
    batch: Batch, work: WorkingCopy, status: Status, grid: Grid, missing: Sequence[JournalRow]
) -> None:
    """Add the cells of the pages that change. `missing` is from `read_missing_news`."""
    league = status.league
    added = NEWS_JOURNAL.by_heading(batch.appended.get(NEWS, ()))
    undone = {row["Entry"] for row in added if row["Step"] == UNDONE}
    news = [
        *_by_step(added, league),
        *_by_step(missing),
        *read_news_page(grid),
    ]
    news = [step for step in news if step.entry not in undone]
    if news or NEWS in grid.titles:
        write_news_page(batch, grid, news)
    if league:
        headlines = [headline for step in news for headline, _ in step.stories]
        sections = front_sections(league, work.snapshot.rules, headlines)
        heading = league.name or "The league", status.summary
        write_front_page(batch, grid, heading, sections, visible_tabs(grid, batch))


def _by_step(rows: Iterable[JournalRow], league: League | None = None) -> list[StepNews]:
    """Group a journal's rows by entry, newest first. Only new ones have a `league` to date them."""
    steps: dict[int, StepNews] = {}
    for row in rows:
        entry, year, step = row.get("Entry"), row.get("Year"), _STEPS.get(str(row.get("Step")))
        if isinstance(entry, int) and isinstance(year, int) and row.get("Headline"):
            when = dateline(step, year, league) if league else step_label(step, year)
            stories = steps.setdefault(entry, StepNews(entry, capitalize_first(when), [])).stories
            stories.append((str(row["Headline"]), str(row.get("Story") or "")))
    return list(steps.values())[::-1]
