"""The `Book` protocol, implemented for a Google Sheet."""

import json
from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from secrets import token_hex
from tempfile import gettempdir
from typing import Self
from uuid import NAMESPACE_URL, uuid5

from sheets import limits
from sheets.backends.google import markers, references
from sheets.backends.google.client import Client
from sheets.backends.google.echo import foresee_tabs, has_formulas
from sheets.backends.google.errors import Json, NotEmptyError, RefusedError
from sheets.backends.google.last_save import LastSaveUpdate, untrim_tabs
from sheets.backends.google.late_edits import find_late_edits
from sheets.backends.google.reading import (
    CELLS_MASK,
    OUTLINE_MASK,
    TYPED_MASK,
    Outline,
    ParsedTabs,
    ReplyParser,
    parse_outline,
)
from sheets.backends.google.values import AS_TYPED, RESULTS, page_ranges, read_entries, read_values
from sheets.backends.google.writing import BatchUpdate
from sheets.backends.locking import WriterLock
from sheets.batch import Batch
from sheets.book import WriteConflictError
from sheets.grid import Address, Grid, Tab, Value, a1, column_of
from sheets.projection import digest_of, entries_of, grid_after
from sheets.tabs import BOXES, LAST_SAVE, STATE, UNDO

_SEARCHED_ROWS = 1_000  # of a long tab, for formulas. One that is filled down starts at the top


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
        self._wanted: Callable[[str], bool] = lambda _: True
        self._is_new = False
        self._is_copy_checked = False  # the last commit's, so that a reread need not fetch it
        self._outlines: dict[str, Outline] = {}  # of every tab, in order
        self._markers: dict[int, str] = {}  # those that were there when the book was read
        self._first_rows: dict[str, list[Value]] | None = None  # None until they are fetched
        self._box_numbers: list[Value] | None = None  # likewise
        self._tabs: dict[str, Tab] | None = None  # the wanted ones, as last read or written
        self._has_committed = False  # since the tabs were listed
        self._has_formulas = True  # in the wanted tabs, as far as is known
        self._reader = ReplyParser()

    @classmethod
    def create(cls, spreadsheet_id: str, client: Client) -> Self:
        """Open an empty Sheet as a book with no tabs. Its first commit removes the blank one."""
        book = cls(spreadsheet_id, client)
        book._is_new = True
        book.read(lambda _: True)
        return book

    def lock(self) -> AbstractContextManager[object]:
        return self._lock.held()

    def read(self, wanted: Callable[[str], bool]) -> Grid:
        self._wanted, self._is_copy_checked, self._has_committed = wanted, False, False
        self._tabs = None
        if wanted(STATE):
            self._first_rows = None
        self._outlines, self._markers = self._list_tabs()
        if markers.saw_no_formulas(self._markers):
            found = self._fetch(TYPED_MASK)
            if not any(has_formulas(tab) for tab, _ in found.values()):
                return self._grid(found)
        return self._grid(self._fetch(CELLS_MASK))

    def reread(self, *, with_notes: bool = False) -> Grid:
        if not self._outlines:
            return self.read(self._wanted)
        if (tabs := self._tabs) and not with_notes and self._is_unchanged(tabs):
            return self._grid_of(tabs)
        if with_notes and self._wanted(STATE):
            self._first_rows = None
        return self._grid(self._fetch(CELLS_MASK))

    def recall(self) -> Grid | None:
        return self._grid_of(tabs) if self._has_committed and (tabs := self._tabs) else None

    def values(self, title: str, last: int | None = None) -> list[list[Value]]:
        rows: list[list[Value]] = []
        for tab in _ranges(self._outlines, title.__eq__):
            for cells in page_ranges(self._outlines[title], last):
                rows += read_values(self._client.get_values(self.id, RESULTS, [f"{tab}!{cells}"]))
        return rows

    def first_row(self, title: str) -> list[Value]:
        return (self._first_rows or {}).get(title, [])

    def length(self, title: str) -> int:
        return self._outlines[title].rows

    def top_rows(self, title: str, count: int) -> list[list[Value]]:
        try:
            if self._is_referred_to(title):
                return []
            reply = self._client.get(self.id, TYPED_MASK, [f"{_quoted(title)}!1:{count}"])
        except RefusedError:  # a tab has been renamed or deleted since they were listed
            return []
        tab, outline = ReplyParser().tabs(reply)[title]
        self._outlines[title] = outline
        has_more = has_formulas(tab) or tab.annotated or tab.merges or outline.typed_columns
        return [] if has_more else tab.rows()

    def _is_referred_to(self, title: str) -> bool:
        ranges = _ranges(self._outlines, lambda each: each != LAST_SAVE and self._wanted(each))
        ranges += [f"{_quoted(each)}!1:{_SEARCHED_ROWS}" for each in self._long_tabs()]
        searches = (references.OBJECTS_MASK, ()), (references.FORMULAS_MASK, ranges)
        replies = (self._client.get(self.id, *search) for search in searches)
        return any(references.refers_to(each, title, self._outlines[title].id) for each in replies)

    def digests(self, titles: Collection[str]) -> dict[str, bytes] | None:
        outlines = dict(self._outlines)  # since another thread may be reading
        found = self._fetch_entries(_ranges(outlines, titles.__contains__), outlines)
        return {title: digest_of(found.get(title, {})) for title in titles} if found else None

    def forget_cells(self) -> None:
        self._reader, self._tabs = ReplyParser(), None

    def column(self, title: str, number: int) -> list[Value]:
        if (title, number) == (BOXES, 1) and self._box_numbers is not None:
            return self._box_numbers
        return column_of(self.values(title), number)

    def commit(
        self, batch: Batch, number: int, *, echo: bool = True, with_results: bool = True
    ) -> Grid | None:
        limits.check_batch(batch)
        if not self._outlines:
            self._outlines, self._markers = self._list_tabs()
        if self._is_new:
            batch = replace(batch, removed_tabs=list(self._outlines))
        before, self._tabs = self._tabs if batch.read else None, None
        self._is_copy_checked, self._box_numbers = False, None
        send = partial(
            self._send_batch, batch, number, before, echo=echo, with_results=with_results
        )
        try:
            found = send()
        except RefusedError:
            if not self._notice_changes():
                raise
            found = send()
        self._has_committed = True
        if echo:
            grid = self._grid_after(batch, found)
            if self._has_formulas and not with_results:
                self._tabs = None  # since their results may be old
            return grid
        if before and batch == Batch(cells={STATE: batch.cells.get(STATE, {})}, read=batch.read):
            # No row was copied, so no edit can have been written over.
            self._tabs = grid_after(Grid(before, ()), batch).tabs
        return None

    def check_and_back_up(self) -> None:
        return None

    def check_writable(self) -> None:
        """Raise ViewOnlyError unless the account may edit the Sheet.

        Only a write can tell, so this sends one that adds a marker and takes it away again.
        """
        number, token = markers.FIRST_TRIAL, token_hex(8)
        body = {"requests": [markers.create(number, token), *markers.delete({number: token})]}
        self._client.update(self.id, "spreadsheetId", body, is_applied=lambda: False)

    def _send_batch(
        self,
        batch: Batch,
        number: int,
        before: Mapping[str, Tab] | None,
        *,
        echo: bool,
        with_results: bool,
    ) -> ParsedTabs | None:
        """Commit a batch. With `echo`, return the tabs that it did not add, if the reply came."""
        old_titles = self._outlines.keys() - batch.new_tabs.keys()
        requests, outlines = _build_requests(batch, self._outlines)
        token = token_hex(8) + ("" if self._has_formulas else markers.NO_FORMULAS)
        # Markers that were already ahead of the counter come from a past that was rolled back.
        ahead = {n: old for n, old in self._markers.items() if n >= number}
        aged = {n: old for n, old in self._markers.items() if n < number - markers.KEPT}
        opening = [*markers.delete(ahead), markers.create(number, token), *markers.delete(aged)]
        body: Json = {"requests": opening + requests}
        # Google does not say that a reply can show a tab which the same batch adds.
        has_unseen_copy = LAST_SAVE in outlines.keys() - old_titles and outlines[LAST_SAVE].rows > 1
        has_unseen_rows = any(map(self._wanted, batch.new_tabs.keys() & batch.appended.keys()))
        can_echo = echo and not (has_unseen_copy or has_unseen_rows)
        known = before if before and can_echo else {}
        foreseen = foresee_tabs(batch, known, outlines, with_results=with_results) if known else {}
        unknown = {t: tab for t, tab in outlines.items() if t in old_titles and t not in foreseen}
        ranges = _ranges(unknown, self._is_fetched) if can_echo else []
        if ranges:
            body |= {"includeSpreadsheetInResponse": True, "responseRanges": ranges}
        mask = f"updatedSpreadsheet({CELLS_MASK})" if ranges else "spreadsheetId"
        reply = self._client.update(
            self.id, mask, body, is_applied=lambda: self._is_committed(number, token)
        )
        self._outlines, self._is_new = outlines, False
        self._markers = {n: old for n, old in self._markers.items() if n not in ahead | aged}
        del requests, body  # so that their memory can hold the echo
        return foreseen | ReplyParser().tabs(reply) if reply and ranges else None

    def _grid_after(self, batch: Batch, found: ParsedTabs | None) -> Grid:
        """Return the book after a commit. An edit that met it calls for a whole reading."""
        if found is None or (grid := self._grid(found)).has_late_edits:
            return self._grid(self._fetch(CELLS_MASK))
        added = grid_after(Grid({}, ()), batch).tabs  # nobody can have typed in these yet
        for title in filter(self._wanted, added):
            grid.tabs[title], self._tabs = added[title], None  # since its formats are not known
        return grid

    def _notice_changes(self) -> bool:
        """Take in the tabs' present sizes, filters and Tables. Return whether any has changed."""
        now, is_affected = {tab.id: tab for tab in self._list_tabs()[0].values()}, False
        for tab in self._outlines.values():
            new = now.get(tab.id, tab)
            shape = new.columns, new.has_filter, new.typed_columns
            if new.rows < tab.rows or shape != (tab.columns, tab.has_filter, tab.typed_columns):
                tab.rows, (tab.columns, tab.has_filter, tab.typed_columns) = new.rows, shape
                is_affected = True
        return is_affected

    def _list_tabs(self) -> tuple[dict[str, Outline], dict[int, str]]:
        """Return the outlines of the tabs, and the commit markers."""
        spreadsheet = json.loads(self._client.get(self.id, f"{OUTLINE_MASK},{markers.MASK}"))
        sheets = spreadsheet["sheets"]
        limits.check_tabs(self.name, len(sheets))
        outlines = {sheet["properties"]["title"]: parse_outline(sheet) for sheet in sheets}
        return outlines, markers.parse(spreadsheet)

    def _is_fetched(self, title: str) -> bool:
        if title == LAST_SAVE:
            return self._wanted(STATE) and not self._is_copy_checked
        return self._is_new or self._wanted(title)

    def _fetch(self, mask: str) -> ParsedTabs:
        try:
            return self._fetch_listed(mask)
        except RefusedError:  # a tab has been renamed or deleted since they were listed
            self._outlines, _ = self._list_tabs()
            return self._fetch_listed(mask)

    def _fetch_listed(self, mask: str) -> ParsedTabs:
        ranges = _ranges(self._outlines, self._is_fetched)
        if not ranges:  # to name none is to ask for all
            return {}
        long_tabs = self._long_tabs() if self._first_rows is None else []
        found = self._reader.tabs(self._client.get(self.id, mask, ranges + self._edges(long_tabs)))
        if self._first_rows is None:
            self._note_edges({t: entries_of(found[t][0]) for t in long_tabs if t in found})
        return {title: each for title, each in found.items() if title not in long_tabs}

    def _is_unchanged(self, tabs: Mapping[str, Tab]) -> bool:
        """Return whether all that is entered in these tabs is as they have it."""
        long_tabs = self._long_tabs()
        ranges = _ranges(self._outlines, tabs.__contains__) + self._edges(long_tabs)
        if not (found := self._fetch_entries(ranges, self._outlines)):
            return False
        if long_tabs:
            self._note_edges({title: found.get(title, {}) for title in long_tabs})
        return all(found.get(title, {}) == entries_of(tab) for title, tab in tabs.items())

    def _fetch_entries(
        self, ranges: list[str], outlines: Mapping[str, Outline]
    ) -> dict[str, dict[Address, Value]] | None:
        """Return what is entered in these ranges, or None if a tab is no longer as listed."""
        with suppress(RefusedError, KeyError):
            if ranges:
                return read_entries(self._client.get_values(self.id, AS_TYPED, ranges), outlines)
        return None

    def _edges(self, long_tabs: Collection[str]) -> list[str]:
        """Return the ranges of the long tabs that a commit must know.

        A new row must go under its headings, and a new box score must take the oldest one's row,
        however they have been sorted.
        """
        ranges = [f"{_quoted(t)}!A1:{a1((1, self._outlines[t].columns))}" for t in long_tabs]
        if BOXES in long_tabs:
            ranges.append(f"{_quoted(BOXES)}!A1:A{self._outlines[BOXES].rows}")
        return ranges

    def _note_edges(self, found: Mapping[str, Mapping[Address, Value]]) -> None:
        self._first_rows = {
            title: _in_order({column: v for (row, column), v in entries.items() if row == 1})
            for title, entries in found.items()
        }
        if (boxes := found.get(BOXES)) is not None:
            self._box_numbers = _in_order({row: v for (row, at), v in boxes.items() if at == 1})

    def _long_tabs(self) -> list[str]:
        """Return the tabs with headings that a step adds to, and does not read."""
        titles = (title for title, tab in self._outlines.items() if tab.has_cells)
        unread = [title for title in titles if not self._is_fetched(title)]
        return [title for title in unread if title not in (UNDO, LAST_SAVE) and self._wanted(STATE)]

    def _grid(self, found: ParsedTabs) -> Grid:
        self._outlines |= {title: outline for title, (_, outline) in found.items()}
        if self._is_new:
            if len(found) < len(self._outlines) or any(tab.cells for tab, _ in found.values()):
                raise NotEmptyError(
                    f"{self.name} already has something in it, and is kept. A new league needs "
                    "an empty Sheet: make one at https://sheets.new and share it in the same way."
                )
            self._has_formulas = False
            return Grid({}, (), self.id)
        wanted = (title for title in self._outlines if title != LAST_SAVE and self._wanted(title))
        tabs = {title: found[title][0] if title in found else Tab(title) for title in wanted}
        saved_rows, edited_trim = find_late_edits(found, self._outlines, self.id)
        grid = replace(self._grid_of(tabs), saved_rows=saved_rows, edited_trim=edited_trim)
        self._is_copy_checked = not grid.has_late_edits
        self._tabs = tabs if self._is_copy_checked else None
        self._has_formulas = any(map(has_formulas, tabs.values()))
        return grid

    def _grid_of(self, tabs: Mapping[str, Tab]) -> Grid:
        """Return a grid with its own copy of these tabs."""
        return Grid(
            {t: replace(e, cells=dict(e.cells), merges=list(e.merges)) for t, e in tabs.items()},
            tuple(title for title in self._outlines if title != LAST_SAVE),
            self.id,
            last_commit=markers.last_commit(self._markers),
        )

    def _is_committed(self, number: int, token: str) -> bool:
        """Return whether our commit was applied. Raise if another writer took its number."""
        holder = markers.parse(json.loads(self._client.get(self.id, markers.MASK))).get(number)
        if holder not in (None, token, self._markers.get(number)):
            raise WriteConflictError(
                "Another run of Commish changed the Sheet first. Nothing was written; try again."
            )
        return holder == token


def _in_order(values: Mapping[int, Value]) -> list[Value]:
    """Return the cells of a row or a column, given by their numbers."""
    return [values.get(number) for number in range(1, max(values, default=0) + 1)]


def _build_requests(
    batch: Batch, before: Mapping[str, Outline]
) -> tuple[list[Json], dict[str, Outline]]:
    """Return the requests for a batch, after any that keep what it replaces, and the outlines."""
    untrims, before = untrim_tabs(batch, before)  # first, while the last copy is still there
    if batch.read is None:
        update = BatchUpdate(batch, before)
        return untrims + update.requests, update.outlines
    keeping = LastSaveUpdate(batch, batch.read, before)
    update = BatchUpdate(batch, {**before, LAST_SAVE: keeping.outline})
    if keeping.outline.rows == 1:  # with nothing to copy, a new hidden tab may as well be last
        return untrims + update.requests + keeping.requests, update.outlines
    return untrims + keeping.requests + update.requests, update.outlines


def _ranges(outlines: Mapping[str, Outline], wanted: Callable[[str], bool]) -> list[str]:
    """Return an A1 range for each wanted tab."""
    return [_quoted(title) for title, tab in outlines.items() if tab.has_cells and wanted(title)]


def _quoted(title: str) -> str:
    """Quote a title for a range, since it may look like a cell or a named range."""
    return "'" + title.replace("'", "''") + "'"
