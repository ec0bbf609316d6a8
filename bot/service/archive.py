"""A league's past, latest stories and box scores, kept at hand so that a look-up is free."""

from threading import Lock
from typing import NamedTuple

from bot.messages.button_ids import token
from bot.service.league_service import LeagueService, TransactionResult
from engine.events import boxes_in
from engine.model.box_scores import Box
from sheets.bot_tabs.box_scores import KEPT, read_boxes
from sheets.bot_tabs.journals import NEWS_JOURNAL
from sheets.bot_tabs.past import Past, read_past
from sheets.bot_tabs.tabs import BOXES, NEWS

MOST_STORIES = 1000


class Clipping(NamedTuple):
    team: str  # its name
    headline: str
    story: str
    dice: str

    @property
    def key(self) -> str:
        return token(self.headline, self.story, self.dice)


class Archive:
    def __init__(self, service: LeagueService) -> None:
        self.clippings: list[Clipping] = []  # the latest step's first, and its best story first
        self.boxes: list[Box] = []  # oldest first
        self.past: Past | None = None  # until it has been read
        self._office = service
        self._lock = Lock()
        self._seen: tuple[int, int] | None = None  # the last entry made, and the last that stands

    @property
    def ready(self) -> bool:
        return self._seen is not None

    def follow(self, result: TransactionResult) -> None:
        """Their tabs are read only at the start, after an undo, or after another's step."""
        entries = result.state.entries
        *_, before, last = 0, 0, *(slot.entry for slot in result.state.undo)
        with self._lock:
            if self._seen == (entries, last):
                return
            is_next = (result.step or result.edition) and self._seen == (entries - 1, before)
            if is_next and self.past is not None:
                known = (_printed(result) if result.edition else []) + self.clippings
                self.boxes = (self.boxes + boxes_in(result.events))[-KEPT:]
                self.past.follow(result.appended)
            else:
                known, self.boxes = self._read()
                self.past = read_past(self._office.book)
            self.clippings, self._seen = known[:MOST_STORIES], (entries, last)

    def _read(self) -> tuple[list[Clipping], list[Box]]:
        book = self._office.book
        with book.lock():
            grid = book.read(lambda title: title == BOXES)
            rows = list(NEWS_JOURNAL.standing(book.values(NEWS, last=2 * MOST_STORIES)))
        rows.sort(key=lambda row: -entry if isinstance(entry := row.get("Entry"), int) else 0)
        return [
            Clipping(*(str(row.get(field.title()) or "") for field in Clipping._fields))
            for row in rows
            if row.get("Headline")
        ], read_boxes(grid)


def _printed(result: TransactionResult) -> list[Clipping]:
    league = result.status.league
    assert league
    assert result.edition
    names = {key: team.name for key, team in league.teams.items()}
    return [
        Clipping(names.get(s.team or "", ""), s.headline, s.detail, s.dice)
        for s in result.edition.stories
        if s.channel != "commissioner"
    ]
