"""Find the bot's tabs again after someone has renamed them."""

import re
from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace

from sheets import tabs
from sheets.batch import Batch
from sheets.book import Book
from sheets.bot_tabs.alignment import RECORD_HEADINGS, align_with_headings
from sheets.bot_tabs.chronicle import CHRONICLE_HEADINGS
from sheets.bot_tabs.desk import NEEDS_ATTENTION
from sheets.bot_tabs.front_page import STANDINGS_HEADINGS
from sheets.bot_tabs.journal_packs import packed_headings
from sheets.bot_tabs.news_page import NEWS_HEADINGS
from sheets.bot_tabs.rolls import ROLLS_HEADINGS
from sheets.bot_tabs.state import read_state
from sheets.fields import games
from sheets.fields.statistics import STATS_TABS
from sheets.fields.words import any_of, mentions
from sheets.grid import Band, Grid, Tab, Value

_TOP_ROWS = 40
_COPY = any_of("copy|backup|bak|old")
_HOUSE_RULE = re.compile(r"# House rules go|\s*\[[a-z_.]+\]|\s*[a-z_]+\.\S+ *=")
_PACKED = re.compile(r"e[AFJN][A-Za-z0-9+/]{40,}")  # zlib's header, in base 64

# The words by which each tab is known. They all stand near its top.
_WORDS = {
    tabs.STATE: {"format", "commit", "spreadsheet_id", "seed"},
    tabs.PLAYERS: {"Id", "Name", "Place", "Ratings"},
    tabs.TEAMS: {"Id", "Team Name", "Finders Made For"},
    tabs.SCHEDULE: {field.heading for field in games.SCHEDULE_COLUMNS},
    tabs.PLAYOFFS: {field.heading for field in games.PLAYOFF_COLUMNS},
    tabs.STANDINGS: {"Division", "Team", "W", "L", "Pct", "GB", "GP", "RS", "RA", "Team Grade"},
    tabs.FREE_AGENTS: {"FREE AGENT PITCHERS", "FREE AGENT POSITION PLAYERS"},
    tabs.RESERVES: {"Team", "List", "Pos", "Name", "Prev Season"},
    tabs.LAYOUT: {"Your words", "Commish reads it as"},
    tabs.DESK: {NEEDS_ATTENTION, "Id"},
    tabs.LATEST_NEWS: set(NEWS_HEADINGS),
    tabs.FRONT_PAGE: set(STANDINGS_HEADINGS),
    tabs.SETTINGS: {"Setting", "Value", "Meaning"},
    tabs.CHARTS: {"deadball", "statis-pro", "grass", "strat"},
    tabs.ROLLS: set(ROLLS_HEADINGS),
    tabs.CHRONICLE: set(CHRONICLE_HEADINGS),
    tabs.WORDING: {"Story", "A line of your own for it"},
    **{title: set(headings) for title, headings in RECORD_HEADINGS.items()},
    **{packed: set(packed_headings(title)) for title, packed in tabs.PACKED.items()},
    **{tab.title: {field.heading for field in tab.columns} for tab in STATS_TABS},
}
_PATTERNS = {tabs.HOUSE_RULES: _HOUSE_RULE, tabs.UNDO: _PACKED}  # these have no headings


class RetitledBook:
    """A `Book` whose tabs from the bot have their usual titles, whatever they are now called."""

    def __init__(self, book: Book) -> None:
        self.name, self.location = book.name, book.location
        self._book = book
        self._wanted: Callable[[str], bool] = lambda _: True
        self._renamed: dict[str, str] = {}  # the present title, by the usual one

    def lock(self) -> AbstractContextManager[object]:
        return self._book.lock()

    def read(self, wanted: Callable[[str], bool]) -> Grid:
        self._wanted = wanted
        return self._retitled(self._book.read(lambda title: wanted(self._usual_title(title))))

    def reread(self, *, with_notes: bool = False) -> Grid:
        return self._retitled(self._book.reread(with_notes=with_notes))

    def recall(self) -> Grid | None:
        return self._retitled(grid) if (grid := self._book.recall()) else None

    def values(self, title: str, last: int | None = None) -> list[list[Value]]:
        return self._book.values(self._renamed.get(title, title), last)

    def first_row(self, title: str) -> list[Value]:
        return self._book.first_row(self._renamed.get(title, title))

    def length(self, title: str) -> int:
        return self._book.length(self._renamed.get(title, title))

    def top_rows(self, title: str, count: int, leaving: int) -> list[list[Value]]:
        return self._book.top_rows(self._renamed.get(title, title), count, leaving)

    def digests(self, bands: Collection[Band]) -> list[bytes] | None:
        return self._book.digests(
            [b._replace(title=self._renamed.get(b.title, b.title)) for b in bands]
        )

    def forget_cells(self) -> None:
        self._book.forget_cells()

    def column(self, title: str, number: int) -> list[Value]:
        return self._book.column(self._renamed.get(title, title), number)

    def commit(
        self, batch: Batch, number: int, *, echo: bool = True, with_results: bool = True
    ) -> Grid | None:
        batch = align_with_headings(batch, self).retitled(self._renamed)
        grid = self._book.commit(batch, number, echo=echo, with_results=with_results)
        return self._retitled(grid) if grid else None

    def check_writable(self) -> None:
        self._book.check_writable()

    def check_and_back_up(self) -> str | None:
        return self._book.check_and_back_up()

    def _usual_title(self, title: str) -> str:
        return next((usual for usual, now in self._renamed.items() if now == title), title)

    def _retitled(self, grid: Grid) -> Grid:
        grid = _without_old_saves(grid)
        if self._wanted(tabs.STATE):  # a narrower reading goes by the last full one
            self._renamed = _find_renamed(grid, self._renamed)
        if not self._renamed:
            return grid
        grid = grid.retitled({now: usual for usual, now in self._renamed.items()})
        wanted = {title: tab for title, tab in grid.tabs.items() if self._wanted(title)}
        return replace(grid, tabs=wanted, renamed=self._renamed)


def titles_to_save(grid: Grid, batch: Batch) -> dict[str, str]:
    """Return `State.tabs` for the book as this batch will leave it."""
    kept = (title for title in grid.titles if title not in batch.removed_tabs)
    return {title: grid.renamed.get(title, "") for title in sorted({*kept, *batch.new_tabs})}


def _without_old_saves(grid: Grid) -> Grid:
    """Leave out a renamed Last Save tab, whose copied rows are no part of the league.

    The next save makes that tab again.
    """
    old = {title for title, tab in grid.tabs.items() if _PACKED.match(str(tab[1, 1].value))}
    kept = {title: tab for title, tab in grid.tabs.items() if title not in old}
    return replace(grid, tabs=kept, titles=tuple(t for t in grid.titles if t not in old))


def _find_renamed(grid: Grid, known: Mapping[str, str]) -> dict[str, str]:
    """Return the present title of each renamed tab, by its usual one.

    Only a title that is new since the last save can be one, so that a copy which was there before
    is never taken for a tab that has been deleted.
    """
    originals = [tab for title, tab in grid.tabs.items() if not mentions(title, _COPY)]
    if not (state_tab := grid.tabs.get(tabs.STATE) or _find_tab(tabs.STATE, originals)):
        return {}
    saved = read_state(Grid({tabs.STATE: state_tab}, (tabs.STATE,))).tabs
    old_titles = {now or usual for usual, now in saved.items()}
    new_tabs = [tab for title, tab in grid.tabs.items() if title not in old_titles]
    renamed = {} if state_tab.title == tabs.STATE else {tabs.STATE: state_tab.title}
    for usual in saved.keys() & set(tabs.ALL) - {tabs.STATE, *grid.titles}:
        if now := next((t for t in (known.get(usual), saved.get(usual)) if t in grid.titles), None):
            renamed[usual] = now
        elif tab := _find_tab(usual, new_tabs):
            renamed[usual] = tab.title
    return renamed


def _find_tab(usual: str, candidates: list[Tab]) -> Tab | None:
    """Return the tab that holds what this tab of ours does, passing over copies of it."""
    found = [tab for tab in candidates if _kind_of(tab) == usual]
    found = [tab for tab in found if not mentions(tab.title, _COPY)] or found
    return min(found, key=lambda tab: len(tab.title), default=None)


def _kind_of(tab: Tab) -> str | None:
    """Return the usual title of the bot's tab that this one looks like, if any."""
    texts = {str(cell.value) for (row, _), cell in tab.cells.items() if row <= _TOP_ROWS}
    if fitting := [title for title, words in _WORDS.items() if words <= texts]:
        return max(fitting, key=lambda title: len(_WORDS[title]))
    return next((t for t, pattern in _PATTERNS.items() if any(map(pattern.match, texts))), None)
