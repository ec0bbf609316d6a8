"""A league's past, latest stories and box scores, kept at hand so that a look-up is free."""

from threading import Lock
from typing import NamedTuple

from bot.office.office import Office, Receipt
from bot.office.tokens import token
from engine.events import boxes_in
from engine.league.boxes import Box
from sheets.records.boxes import KEPT, read_boxes
from sheets.records.journals import NEWS_JOURNAL
from sheets.records.past import Past, read_past
from sheets.records.tabs import BOXES, NEWS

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
    def __init__(self, office: Office) -> None:
        self.clippings: list[Clipping] = []  # the latest step's first, and its best story first
        self.boxes: list[Box] = []  # oldest first
        self.past: Past | None = None  # until it has been read
        self._office = office
        self._lock = Lock()
        self._seen: tuple[int, int] | None = None  # the last entry made, and the last that stands

    @property
    def ready(self) -> bool:
        return self._seen is not None

    def follow(self, receipt: Receipt) -> None:
        """Their tabs are read only at the start, after an undo, or after another's step."""
        entries = receipt.state.entries
        *_, before, last = 0, 0, *(slot.entry for slot in receipt.state.undo)
        with self._lock:
            if self._seen == (entries, last):
                return
            is_next = (receipt.step or receipt.edition) and self._seen == (entries - 1, before)
            if is_next and self.past is not None:
                known = (_printed(receipt) if receipt.edition else []) + self.clippings
                self.boxes = (self.boxes + boxes_in(receipt.events))[-KEPT:]
                self.past.follow(receipt.appended)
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


def _printed(receipt: Receipt) -> list[Clipping]:
    league = receipt.status.league
    assert league
    assert receipt.edition
    names = {key: team.name for key, team in league.teams.items()}
    return [
        Clipping(names.get(s.team or "", ""), s.headline, s.detail, s.dice)
        for s in receipt.edition.stories
        if s.channel != "commissioner"
    ]
