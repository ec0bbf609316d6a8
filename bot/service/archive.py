"""A cache of a league's past, latest stories and box scores, so that a look-up reads no tab."""

from threading import Lock

from bot.service.history import NewsRow, news_rows
from bot.service.league_service import LeagueService
from bot.service.results import TransactionResult
from engine.events import boxes_in
from engine.model.box_scores import Box
from sheets.bot_tabs.box_scores import KEPT, read_boxes
from sheets.bot_tabs.journals import NEWS_JOURNAL
from sheets.bot_tabs.past import Past, read_past
from sheets.bot_tabs.tabs import BOXES, NEWS

MAX_STORIES = 1000


class Archive:
    """What the journals hold, kept up to date from each transaction's result."""

    def __init__(self, service: LeagueService) -> None:
        self.stories: list[NewsRow] = []  # the latest step's first, and its best story first
        self.boxes: list[Box] = []  # oldest first
        self.past: Past | None = None  # until it has been read
        self._service = service
        self._lock = Lock()
        self._seen: tuple[int, int] | None = None  # the last entry made, and the last that stands

    @property
    def ready(self) -> bool:
        """Whether the journals have been read."""
        return self._seen is not None

    def follow(self, result: TransactionResult) -> None:
        """Catch up with a transaction.

        The tabs are read only at the start, after an undo, or after another process's step.
        """
        entries = result.state.entries
        *_, before, last = 0, 0, *(slot.entry for slot in result.state.undo)
        with self._lock:
            if self._seen == (entries, last):
                return
            is_next = (result.step or result.edition) and self._seen == (entries - 1, before)
            if is_next and self.past is not None:
                edition, league = result.edition, result.status.league
                stories = (news_rows(edition, league) if edition and league else []) + self.stories
                self.boxes = (self.boxes + boxes_in(result.events))[-KEPT:]
                self.past.follow(result.appended)
            else:
                stories, self.boxes = self._read_stories_and_boxes()
                self.past = read_past(self._service.book)
            self.stories, self._seen = stories[:MAX_STORIES], (entries, last)

    def _read_stories_and_boxes(self) -> tuple[list[NewsRow], list[Box]]:
        book = self._service.book
        with book.lock():
            grid = book.read(lambda title: title == BOXES)
            rows = list(NEWS_JOURNAL.standing(book.values(NEWS, last=2 * MAX_STORIES)))
        rows.sort(key=lambda row: -entry if isinstance(entry := row.get("Entry"), int) else 0)
        stories = [
            NewsRow(*(str(row.get(field.title()) or "") for field in NewsRow._fields))
            for row in rows
            if row.get("Headline")
        ]
        return stories, read_boxes(grid)
