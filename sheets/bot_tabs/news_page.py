"""The Latest News tab: the newest stories first. The News journal keeps them all."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from sheets.batch import Batch, Style
from sheets.bot_tabs.formatting import BANNER, DETAIL, SECTION
from sheets.bot_tabs.pages import Page, PageColumn, PageRow
from sheets.columns import find_columns
from sheets.grid import Grid, Tab
from sheets.tabs import LATEST_NEWS, NEWS

NEWS_HEADINGS = ("Latest news", "Newest first", "Entry")
MAX_ROWS = 120  # every step reads and rewrites them
_MAX_PER_STEP = 40
# A long story's sections get rows of their own, since a row cannot grow tall enough for them all.
_SECTION_START, _SECTION_MARK = re.compile(r"\n\n(.+):\n"), "▸ "
_COLUMNS = (PageColumn(21, Style(bold=True)), PageColumn(30), PageColumn(7, Style(size=8)))


class StepNews(NamedTuple):
    """The stories of one entry, best first."""

    entry: int
    dateline: str
    stories: list[tuple[str, str]]  # each a headline, and the rest


def read_news_page(grid: Grid) -> list[StepNews]:
    """Return what the page shows. A row with no headline is the dateline of those below it."""
    tab = grid.tabs.get(LATEST_NEWS) or Tab(LATEST_NEWS)
    headlines, bodies, entries = find_columns(tab, NEWS_HEADINGS)
    steps: dict[int, StepNews] = {}
    dateline = ""
    for (row, column), (entry, *_) in sorted(tab.cells.items()):
        if column == entries and isinstance(entry, int):
            headline, body = (str(tab[row, at].value or "") for at in (headlines, bodies))
            if headline.startswith(_SECTION_MARK) and entry in steps:
                stories, heading = steps[entry].stories, headline.removeprefix(_SECTION_MARK)
                stories[-1] = stories[-1][0], f"{stories[-1][1]}\n\n{heading}:\n{body}"
            elif headline:
                steps.setdefault(entry, StepNews(entry, dateline, [])).stories.append(
                    (headline, body)
                )
            else:
                dateline = body
    return list(steps.values())


def write_news_page(batch: Batch, grid: Grid, steps: Sequence[StepNews]) -> None:
    """Show as many of these steps' stories as the page has room for."""
    rows = list(_news_rows(steps))[:MAX_ROWS]
    if rows and rows[-1].style is SECTION:
        rows.pop()
    footer = PageRow([None, f"Every story is kept in the hidden tab {NEWS}."], DETAIL)
    columns = find_columns(grid.tabs.get(LATEST_NEWS), NEWS_HEADINGS)
    page = Page(LATEST_NEWS, dict(zip(columns, _COLUMNS, strict=True)))
    page.write(batch, grid, [PageRow(NEWS_HEADINGS, BANNER), *rows, footer])


def _news_rows(steps: Iterable[StepNews]) -> Iterable[PageRow]:
    for dateline, same_date in groupby(steps, lambda step: step.dateline):
        for number, step in enumerate(same_date):
            if not number:
                yield PageRow([None, dateline, step.entry], SECTION)
            for headline, body in step.stories[:_MAX_PER_STEP]:
                opening, *sections = _SECTION_START.split(body)
                yield PageRow([headline, opening, step.entry])
                for heading, text in zip(sections[::2], sections[1::2], strict=True):
                    yield PageRow([_SECTION_MARK + heading, text, step.entry])
