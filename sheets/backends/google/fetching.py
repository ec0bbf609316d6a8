"""Fetch a Sheet's tabs, and check whether they have changed."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress

from sheets import limits
from sheets.backends.google import markers
from sheets.backends.google.client import Client
from sheets.backends.google.errors import RefusedError
from sheets.backends.google.ranges import band_range, quoted, tab_ranges
from sheets.backends.google.reading import (
    ENTRIES_MASK,
    OUTLINE_MASK,
    SIZES_MASK,
    Outline,
    ParsedTabs,
    ReplyParser,
    parse_outline,
)
from sheets.backends.google.values import AS_TYPED, BareTabs, as_entries, read_bare_tabs
from sheets.grid import Band, Tab, Value
from sheets.projection import entries_of
from sheets.tabs import BOXES, LAST_SAVE, STATE, UNDO


class TabFetcher:
    """Makes the reads of one Sheet, and keeps the outlines of its tabs.

    A long tab is one with headings, which a step adds to and does not read. Its edges come with
    the other tabs, since a new row must go under its headings, and a new box score must take the
    oldest one's row, however they have been sorted.
    """

    def __init__(self, spreadsheet_id: str, name: str, client: Client) -> None:
        self.wanted: Callable[[str], bool] = lambda _: True
        self.outlines: dict[str, Outline] = {}  # of every tab, in order
        self.is_new = False  # then every tab is fetched, to make sure that it is empty
        self.is_copy_checked = False  # the last commit's, so that it need not be fetched again
        self.first_rows: dict[str, list[Value]] | None = None  # None until they are fetched
        self.box_numbers: list[Value] | None = None  # likewise
        self.parser = ReplyParser()
        self._id, self._name, self._client = spreadsheet_id, name, client

    def get(self, mask: str, ranges: Sequence[str] = ()) -> bytes:
        """Return the masked fields as JSON, for these ranges or else every tab."""
        return self._client.get(self._id, mask, ranges)

    def get_values(self, ranges: Sequence[str]) -> BareTabs:
        """Return the bare values of ranges that start in the first column, formulas as typed."""
        return read_bare_tabs(self._client.get_values(self._id, AS_TYPED, ranges)) if ranges else {}

    def list_tabs(self) -> tuple[dict[str, Outline], dict[int, str]]:
        """Return the outlines of the tabs, and the commit markers."""
        mask = OUTLINE_MASK if self.wanted(STATE) else SIZES_MASK  # no step follows the second
        spreadsheet = json.loads(self.get(f"{mask},{markers.MASK}"))
        sheets = spreadsheet["sheets"]
        limits.check_tabs(self._name, len(sheets))
        outlines = {sheet["properties"]["title"]: parse_outline(sheet) for sheet in sheets}
        return outlines, markers.parse(spreadsheet)

    def is_fetched(self, title: str) -> bool:
        if title == LAST_SAVE:
            return self.wanted(STATE) and not self.is_copy_checked
        return self.is_new or self.wanted(title)

    def fetch(self, mask: str) -> ParsedTabs:
        """Return the wanted tabs."""
        try:
            return self._fetch_listed(mask)
        except RefusedError:  # a tab has been renamed or deleted since they were listed
            self.outlines, _ = self.list_tabs()
            return self._fetch_listed(mask)

    def _fetch_listed(self, mask: str) -> ParsedTabs:
        if not (ranges := tab_ranges(self.outlines, self.is_fetched)):
            return {}  # since to name none is to ask for all
        long_tabs = self._long_tabs() if self.first_rows is None else []
        found = self.parser.tabs(self.get(mask, ranges + self._edges(long_tabs)))
        if self.first_rows is None:
            self._note_edges({t: entries_of(found[t][0]) for t in long_tabs if t in found})
        return {title: each for title, each in found.items() if title not in long_tabs}

    def is_unchanged(self, tabs: Mapping[str, Tab], *, with_notes: bool) -> bool:
        """Return whether these tabs' entries are as given, and if asked their notes and links."""
        if not (ranges := tab_ranges(self.outlines, tabs.__contains__)):
            return False
        long_tabs = self._long_tabs()
        ranges += self._edges(long_tabs)
        found = (
            self._fetch_if_notes_stand(ranges, tabs) if with_notes else self.fetch_entries(ranges)
        )
        if not found:
            return False
        if long_tabs:
            self._note_edges({title: found.get(title, {}) for title in long_tabs})
        return all(found.get(title, {}) == entries_of(tab) for title, tab in tabs.items())

    def fetch_entries(self, ranges: Sequence[str]) -> BareTabs | None:
        """Return what is entered in these ranges, or None if a tab is no longer as listed."""
        outlines = dict(self.outlines)  # since another thread may be reading
        with suppress(RefusedError, KeyError):
            return {t: as_entries(each, outlines[t]) for t, each in self.get_values(ranges).items()}
        return None

    def _fetch_if_notes_stand(self, ranges: Sequence[str], noted: Collection[str]) -> BareTabs:
        """Return what is entered in these ranges, or nothing if a tab's notes or links differ."""
        with suppress(RefusedError):
            found = ReplyParser().tabs(self.get(ENTRIES_MASK, ranges))
            listed = found.keys() & noted
            if all(self.outlines[t].attachments == found[t][1].attachments for t in listed):
                return {title: entries_of(tab) for title, (tab, _) in found.items()}
        return {}

    def notice_changes(self) -> bool:
        """Take in the tabs' present sizes, filters and Tables. Return whether any has changed."""
        now, is_affected = {tab.id: tab for tab in self.list_tabs()[0].values()}, False
        for tab in self.outlines.values():
            new = now.get(tab.id, tab)
            tab.is_hidden = new.is_hidden
            shape = new.columns, new.has_filter, new.typed_columns
            if new.rows < tab.rows or shape != (tab.columns, tab.has_filter, tab.typed_columns):
                tab.rows, (tab.columns, tab.has_filter, tab.typed_columns) = new.rows, shape
                is_affected = True
        return is_affected

    def _long_tabs(self) -> list[str]:
        titles = (title for title, tab in self.outlines.items() if tab.has_cells)
        unread = [title for title in titles if not self.is_fetched(title)]
        return [title for title in unread if title not in (UNDO, LAST_SAVE) and self.wanted(STATE)]

    def _edges(self, long_tabs: Collection[str]) -> list[str]:
        ranges = [band_range(Band(title, 1, 1)) for title in long_tabs]
        if BOXES in long_tabs:
            ranges.append(f"{quoted(BOXES)}!A1:A{self.outlines[BOXES].rows}")
        return ranges

    def _note_edges(self, found: BareTabs) -> None:
        self.first_rows = {
            title: _in_order({column: v for (row, column), v in entries.items() if row == 1})
            for title, entries in found.items()
        }
        if (boxes := found.get(BOXES)) is not None:
            self.box_numbers = _in_order({row: v for (row, at), v in boxes.items() if at == 1})


def _in_order(values: Mapping[int, Value]) -> list[Value]:
    """Return the cells of a row or a column, given by their numbers."""
    return [values.get(number) for number in range(1, max(values, default=0) + 1)]
