"""A Google Sheet as a book. Its markers say whether anyone else has committed."""

import json
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from secrets import token_hex
from tempfile import gettempdir
from typing import Self
from uuid import NAMESPACE_URL, uuid5

from sheets import limits
from sheets.backends.google import markers
from sheets.backends.google.client import Client
from sheets.backends.google.errors import Json, NotEmptyError, RefusedError
from sheets.backends.google.reading import (
    CELLS_MASK,
    OUTLINE_MASK,
    Outline,
    Reader,
    Reading,
    outline_of,
)
from sheets.backends.google.values import VALUES_MASK, pages, read_values
from sheets.backends.google.writing import Update
from sheets.backends.locking import WriterLock
from sheets.batch import Batch
from sheets.book import OvertakenError
from sheets.grid import Grid, Tab, Value


class GoogleBook:
    def __init__(self, spreadsheet_id: str, client: Client) -> None:
        self.id = spreadsheet_id
        self.name = f"https://docs.google.com/spreadsheets/d/{spreadsheet_id}"
        self._client = client
        # Users of one machine may not open each other's files, so each has a lock of their own.
        lock = uuid5(NAMESPACE_URL, f"{self.name} {Path.home()}")
        self._lock = WriterLock(Path(gettempdir(), f"commish-{lock}.lock"), self.name)
        self._wanted: Callable[[str], bool] = lambda _: True
        self._unmade = False
        self._outlines: dict[str, Outline] = {}  # of every tab, in order
        self._markers: dict[int, str] = {}  # those that were there when the book was read
        self._reader = Reader()

    @classmethod
    def create(cls, spreadsheet_id: str, client: Client) -> Self:
        """An empty Sheet as a book with no tabs. Its first commit removes the blank one."""
        book = cls(spreadsheet_id, client)
        book._unmade = True
        book.read(lambda _: True)
        return book

    def lock(self) -> AbstractContextManager[object]:
        return self._lock.held()

    def read(self, wanted: Callable[[str], bool]) -> Grid:
        self._wanted = wanted
        self._markers = self._list_tabs()
        return self.reread()

    def reread(self) -> Grid:
        if not self._outlines:
            return self.read(self._wanted)
        try:
            tabs = self._fetch()
        except RefusedError:  # a tab has been renamed or deleted since they were listed
            self._list_tabs()
            tabs = self._fetch()
        return self._grid(tabs)

    def values(self, title: str, last: int | None = None) -> list[list[Value]]:
        rows: list[list[Value]] = []
        for tab in _ranges(self._outlines, title.__eq__):
            for cells in pages(self._outlines[title], last):
                rows += read_values(self._client.get(self.id, VALUES_MASK, [f"{tab}!{cells}"]))
        return rows

    def commit(self, batch: Batch, number: int, *, echo: bool = True) -> Grid | None:
        limits.check_batch(batch)
        if not self._outlines:
            self._markers = self._list_tabs()
        if self._unmade:
            batch = replace(batch, removed_tabs=list(self._outlines))
        update, token = Update(batch, self._outlines), token_hex(8)
        # Markers that were already ahead of the counter come from a past that was rolled back.
        ahead = {n: old for n, old in self._markers.items() if n >= number}
        aged = {n: old for n, old in self._markers.items() if n < number - markers.KEPT}
        opening = [*markers.delete(ahead), markers.claim(number, token), *markers.delete(aged)]
        body: Json = {"requests": opening + update.requests}
        if ranges := _ranges(update.outlines, self._wanted) if echo else []:
            body |= {"includeSpreadsheetInResponse": True, "responseRanges": ranges}
        mask = f"updatedSpreadsheet({CELLS_MASK})" if ranges else "spreadsheetId"
        reply = self._client.update(self.id, mask, body, landed=lambda: self._landed(number, token))
        self._outlines, self._unmade = update.outlines, False
        self._markers = {n: old for n, old in self._markers.items() if n not in ahead | aged}
        del update, body  # so that their memory can hold the echo
        if reply and ranges:
            return self._grid(self._reader.tabs(reply))
        return self.reread() if echo else None

    def safeguard(self) -> None:
        return None

    def check_writable(self) -> None:
        """Raises ViewOnlyError, which only a write can bring out. This one changes nothing."""
        body = {"requests": markers.delete({1: "no commit has this token"})}
        self._client.update(self.id, "spreadsheetId", body, landed=lambda: False)

    def _list_tabs(self) -> dict[int, str]:
        """Learns the tabs, and returns the markers."""
        spreadsheet = json.loads(self._client.get(self.id, f"{OUTLINE_MASK},{markers.MASK}"))
        sheets = spreadsheet["sheets"]
        limits.check_tabs(self.name, len(sheets))
        self._outlines = {sheet["properties"]["title"]: outline_of(sheet) for sheet in sheets}
        return markers.found_in(spreadsheet)

    def _fetch(self) -> Reading:
        ranges = _ranges(self._outlines, (lambda _: True) if self._unmade else self._wanted)
        if not ranges:  # to name none is to ask for all
            return {}
        return self._reader.tabs(self._client.get(self.id, CELLS_MASK, ranges))

    def _grid(self, found: Reading) -> Grid:
        self._outlines |= {title: outline for title, (_, outline) in found.items()}
        if self._unmade:
            if len(found) < len(self._outlines) or any(tab.cells for tab, _ in found.values()):
                raise NotEmptyError(
                    f"{self.name} already has something in it, and is kept. A new league needs "
                    "an empty Sheet: make one at https://sheets.new and share it in the same way."
                )
            return Grid({}, (), self.id)
        tabs = {title: Tab(title) for title in self._outlines if self._wanted(title)}
        for title, (tab, _) in found.items():
            tabs[title] = Tab(title, dict(tab.cells), list(tab.merges))
        return Grid(tabs, tuple(self._outlines), self.id)

    def _landed(self, number: int, token: str) -> bool:
        holder = markers.found_in(json.loads(self._client.get(self.id, markers.MASK))).get(number)
        if holder not in (None, token, self._markers.get(number)):
            raise OvertakenError(
                "Another run of Commish changed the Sheet first. Nothing was written; try again."
            )
        return holder == token


def _ranges(outlines: Mapping[str, Outline], wanted: Callable[[str], bool]) -> list[str]:
    """Titles are always quoted, since one may look like a cell or a named range."""
    titles = (title for title, tab in outlines.items() if tab.has_cells and wanted(title))
    return ["'" + title.replace("'", "''") + "'" for title in titles]
