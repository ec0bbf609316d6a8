"""The `Book` protocol, implemented for a Google Sheet."""

import json
from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from pathlib import Path
from secrets import token_hex
from tempfile import gettempdir
from typing import Self
from uuid import NAMESPACE_URL, uuid5

from sheets import limits
from sheets.backends.google import markers, trimming
from sheets.backends.google.client import Client
from sheets.backends.google.committing import build_requests
from sheets.backends.google.echo import foresee_tabs, has_formulas, unforeseen_tabs
from sheets.backends.google.errors import Json, NotEmptyError, RefusedError, SheetFullError
from sheets.backends.google.fetching import TabFetcher
from sheets.backends.google.late_edits import find_late_edits
from sheets.backends.google.ranges import band_range, tab_ranges
from sheets.backends.google.reading import (
    CELLS_MASK,
    ENTRIES_MASK,
    TYPED_MASK,
    ParsedTabs,
    ReplyParser,
)
from sheets.backends.google.values import RESULTS, page_ranges, read_values
from sheets.backends.locking import WriterLock
from sheets.batch import Batch
from sheets.book import WriteConflictError
from sheets.grid import Address, Band, Grid, Tab, Value, column_of
from sheets.projection import digest_in
from sheets.tabs import BOXES, LAST_SAVE, STATE


class GoogleBook:
    """A book kept in a Google Sheet. Its commit markers show whether anyone else has written."""

    def __init__(self, spreadsheet_id: str, client: Client) -> None:
        self.id = spreadsheet_id
        self.name = f"https://docs.google.com/spreadsheets/d/{spreadsheet_id}"
        self.location: str | None = f"{client.origin} {spreadsheet_id}"
        self._client = client
        # Users of one machine may not open each other's files, so each has a lock of their own.
        lock = uuid5(NAMESPACE_URL, f"{self.name} {Path.home()}")
        self._lock = WriterLock(Path(gettempdir(), f"commish-{lock}.lock"), self.name)
        self._sheet = TabFetcher(spreadsheet_id, self.name, client)
        self._markers: dict[int, str] = {}  # those that were there when the book was read
        self._tabs: dict[str, Tab] | None = None  # the wanted ones, as last read or written
        self._unforeseen: set[str] = set()  # those of them whose values alone are known
        self._has_committed = False  # since the tabs were listed
        self._has_formulas = True  # in the wanted tabs, as far as is known

    @classmethod
    def create(cls, spreadsheet_id: str, client: Client) -> Self:
        """Open an empty Sheet as a book with no tabs. Its first commit removes the blank one."""
        book = cls(spreadsheet_id, client)
        book._sheet.is_new = True
        book.read(lambda _: True)
        return book

    def lock(self) -> AbstractContextManager[object]:
        return self._lock.held()

    def read(self, wanted: Callable[[str], bool]) -> Grid:
        sheet, self._tabs, self._has_committed = self._sheet, None, False
        sheet.wanted, sheet.is_copy_checked = wanted, False
        if wanted(STATE):
            sheet.first_rows = None
        sheet.outlines, self._markers = sheet.list_tabs()
        if markers.saw_no_formulas(self._markers):
            found = sheet.fetch(TYPED_MASK)
            if not any(has_formulas(tab) for tab, _ in found.values()):
                return self._fresh_grid(found)
        return self._fresh_grid(sheet.fetch(CELLS_MASK))

    def reread(self, *, with_notes: bool = False) -> Grid:
        sheet, tabs = self._sheet, self._tabs
        if not sheet.outlines:
            return self.read(sheet.wanted)
        if tabs and not self._unforeseen and sheet.is_unchanged(tabs, with_notes=with_notes):
            return self._grid_of(tabs)
        if with_notes and sheet.wanted(STATE):
            sheet.first_rows = None
        return self._fresh_grid(sheet.fetch(CELLS_MASK))

    def recall(self) -> Grid | None:
        if not (self._has_committed and (tabs := self._tabs)):
            return None
        if not (ranges := tab_ranges(self._sheet.outlines, self._unforeseen.__contains__)):
            return self._grid_of(tabs)
        with suppress(RefusedError):  # a tab has been renamed or deleted
            return self._updated_grid(tabs, ReplyParser().tabs(self._sheet.get(CELLS_MASK, ranges)))
        return None

    def values(self, title: str, last: int | None = None) -> list[list[Value]]:
        rows: list[list[Value]] = []
        for tab in tab_ranges(self._sheet.outlines, title.__eq__):
            for cells in page_ranges(self._sheet.outlines[title], last):
                rows += read_values(self._client.get_values(self.id, RESULTS, [f"{tab}!{cells}"]))
        return rows

    def first_row(self, title: str) -> list[Value]:
        return (self._sheet.first_rows or {}).get(title, [])

    def length(self, title: str) -> int:
        return self._sheet.outlines[title].rows

    def top_rows(self, title: str, count: int, leaving: int) -> list[list[Value]]:
        known = {each: tab for each, tab in (self._tabs or {}).items() if each != title}
        with suppress(RefusedError):  # a tab has been renamed or deleted since they were listed
            return trimming.top_rows(self._sheet, known, title, count, leaving)
        return []

    def digests(self, bands: Collection[Band]) -> list[bytes] | None:
        outlines = self._sheet.outlines
        listed = (band for band in bands if (tab := outlines.get(band.title)) and tab.has_cells)
        found = self._sheet.fetch_entries(list(map(band_range, listed)))
        return [digest_in(band, found.get(band.title, {})) for band in bands] if found else None

    def forget_cells(self) -> None:
        self._sheet.parser, self._tabs = ReplyParser(), None

    def column(self, title: str, number: int) -> list[Value]:
        if (title, number) == (BOXES, 1) and self._sheet.box_numbers is not None:
            return self._sheet.box_numbers
        return column_of(self.values(title), number)

    def commit(
        self, batch: Batch, number: int, *, echo: bool = True, with_results: bool = True
    ) -> Grid | None:
        limits.check_batch(batch)
        sheet = self._sheet
        if not sheet.outlines:
            sheet.outlines, self._markers = sheet.list_tabs()
        if sheet.is_new:
            batch = replace(batch, removed_tabs=list(sheet.outlines))
        before, self._tabs = (self._tabs or {}) if batch.read else {}, None
        sheet.is_copy_checked, sheet.box_numbers = False, None
        unread = sheet.outlines.keys() - before.keys() - {LAST_SAVE, *batch.removed_tabs}
        self._unforeseen |= set(filter(sheet.wanted, unread | unforeseen_tabs(batch, before)))
        shown = {LAST_SAVE} if before or echo else set()
        if (before and with_results) or (echo and not before):
            shown |= self._unforeseen - batch.new_tabs.keys()
        found = self._send_or_mend(batch, number, shown, before)
        self._has_committed = True
        if found is not None and (before or echo):
            grid = self._updated_grid(foresee_tabs(batch, before), found)
            if not grid.has_late_edits:
                return grid if echo else None
        return self._fresh_grid(sheet.fetch(CELLS_MASK)) if echo else None

    def check_and_back_up(self) -> None:
        return None

    def check_writable(self) -> None:
        """Raise ViewOnlyError unless the account may edit the Sheet.

        Only a write can tell, so this sends one that adds a marker and takes it away again.
        """
        number, token = markers.FIRST_TRIAL, token_hex(8)
        body = {"requests": [markers.create(number, token), *markers.delete({number: token})]}
        self._client.update(self.id, "spreadsheetId", body, is_applied=lambda: False)

    def _send_or_mend(
        self, batch: Batch, number: int, shown: Collection[str], known: Mapping[str, Tab]
    ) -> ParsedTabs | None:
        """Send a batch, and once more if what made Google refuse it can be mended."""
        try:
            return self._send(batch, number, shown, {})
        except SheetFullError:
            self._sheet.notice_changes()
            sizes = trimming.smaller_sizes(self._sheet, known, batch)
            if not (sizes or batch.new_tabs):
                raise
            return self._send(trimming.with_smaller_tabs(batch), number, shown, sizes)
        except RefusedError:
            if not self._sheet.notice_changes():
                raise
            return self._send(batch, number, shown, {})

    def _send(
        self, batch: Batch, number: int, shown: Collection[str], sizes: Mapping[str, Address]
    ) -> ParsedTabs | None:
        """Commit a batch. Return the `shown` tabs as it left them, unless the reply lacks them."""
        sheet = self._sheet
        requests, outlines = build_requests(batch, sheet.outlines, sizes)
        token = token_hex(8) + ("" if self._has_formulas else markers.NO_FORMULAS)
        opening, kept_markers = markers.open_commit(self._markers, number, token)
        body: Json = {"requests": opening + requests}
        has_copy = LAST_SAVE in outlines and outlines[LAST_SAVE].rows > 1
        titles = {t for t in shown if sheet.is_fetched(t) and (has_copy or t != LAST_SAVE)}
        # Google does not say that a reply can show a tab which the same batch adds.
        can_show = titles <= sheet.outlines.keys()
        mask = "spreadsheetId"
        if ranges := tab_ranges(outlines, titles.__contains__) if can_show else []:
            body |= {"includeSpreadsheetInResponse": True, "responseRanges": ranges}
            # Entries show whether the copy differs. If it does, the book is read in full.
            mask = f"updatedSpreadsheet({ENTRIES_MASK if titles == {LAST_SAVE} else CELLS_MASK})"
        reply = self._client.update(
            self.id, mask, body, is_applied=lambda: self._is_committed(number, token)
        )
        sheet.outlines, sheet.is_new, self._markers = outlines, False, kept_markers
        del requests, body  # so that their memory can hold the echo
        return ReplyParser().tabs(reply) if reply and can_show else None

    def _is_committed(self, number: int, token: str) -> bool:
        """Return whether our commit was applied. Raise if another writer took its number."""
        holder = markers.parse(json.loads(self._sheet.get(markers.MASK))).get(number)
        if holder not in (None, token, self._markers.get(number)):
            raise WriteConflictError(
                "Another run of Commish changed the Sheet first. Nothing was written; try again."
            )
        return holder == token

    def _fresh_grid(self, found: ParsedTabs) -> Grid:
        """Return the grid of a whole reading."""
        self._unforeseen = set()
        return self._grid(found)

    def _updated_grid(self, tabs: Mapping[str, Tab], found: ParsedTabs) -> Grid:
        """Return the grid of these tabs, of which some have just been `found` in the Sheet."""
        self._unforeseen -= found.keys()
        return self._grid({t: (tab, self._sheet.outlines[t]) for t, tab in tabs.items()} | found)

    def _grid(self, found: ParsedTabs) -> Grid:
        sheet = self._sheet
        sheet.outlines |= {title: outline for title, (_, outline) in found.items()}
        if sheet.is_new:
            if len(found) < len(sheet.outlines) or any(tab.cells for tab, _ in found.values()):
                raise NotEmptyError(
                    f"{self.name} already has something in it, and is kept. A new league needs "
                    "an empty Sheet: make one at https://sheets.new and share it in the same way."
                )
            self._has_formulas = False
            return Grid({}, (), self.id)
        wanted = (title for title in sheet.outlines if title != LAST_SAVE and sheet.wanted(title))
        tabs = {title: found[title][0] if title in found else Tab(title) for title in wanted}
        saved_rows, edited_trim = find_late_edits(found, sheet.outlines, self.id)
        grid = replace(self._grid_of(tabs), saved_rows=saved_rows, edited_trim=edited_trim)
        sheet.is_copy_checked = not grid.has_late_edits
        self._tabs = tabs if sheet.is_copy_checked else None
        self._has_formulas = any(map(has_formulas, tabs.values()))
        return grid

    def _grid_of(self, tabs: Mapping[str, Tab]) -> Grid:
        """Return a grid with its own copy of these tabs."""
        return Grid(
            {t: replace(e, cells=dict(e.cells), merges=list(e.merges)) for t, e in tabs.items()},
            tuple(title for title in self._sheet.outlines if title != LAST_SAVE),
            self.id,
            last_commit=markers.last_commit(self._markers),
        )
