"""Find what can be cut from our own tabs: a journal's oldest rows, and blank rows and columns."""

from collections.abc import Mapping
from dataclasses import replace

from sheets.backends.cell_ranges import fit_tab_format, last_address
from sheets.backends.google.echo import has_formulas
from sheets.backends.google.fetching import TabFetcher
from sheets.backends.google.ranges import band_range, tab_ranges
from sheets.backends.google.reading import (
    ERROR_TEXTS,
    EXTENT_MASK,
    TYPED_MASK,
    Outline,
    ReplyParser,
)
from sheets.backends.google.references import SEARCHED_ROWS, ReferenceSearch
from sheets.batch import Batch
from sheets.grid import Address, Band, Cell, Tab, Value
from sheets.tabs import (
    ALL,
    CAREERS,
    FORMER_PLAYERS,
    HISTORY,
    HONORS,
    PACKED,
    PAST_BATTING,
    PAST_PITCHING,
    UNDO,
)

# The journals whose values are so short that they are the cheapest way to search for formulas.
_SHORT_VALUED = (HISTORY, CAREERS, HONORS, PAST_BATTING, PAST_PITCHING)
_MAY_SHRINK = {*ALL, FORMER_PLAYERS} - {UNDO, *PACKED.values()}  # those are megabytes in few cells
_LONGEST_MEASURED = 20_000  # rows. A longer tab would take too long to read for its blanks
_MARGIN = 20, 1  # the blank rows and columns that stay, for the next steps to fill
_FIRST_DAY = 10_000  # in 1927. No smaller number is taken for a date


def top_rows(
    sheet: TabFetcher, known: Mapping[str, Tab], title: str, count: int, leaving: int
) -> list[list[Value]]:
    """Return a journal's oldest rows, or none if it is not safe to trim; see `Book.top_rows`.

    The `known` tabs have just been read.
    """
    whole = Band(title, 1, count + leaving)
    short = [Band(t, 1, SEARCHED_ROWS) for t in _SHORT_VALUED if t in sheet.outlines and t != title]
    values = sheet.get_values(list(map(band_range, [whole, *short])))
    others = {band.title: _with_formulas(band.title, values[band.title]) for band in short}
    search = ReferenceSearch(sheet, others | dict(known), {title: count + leaving})
    tab, outline = search.searched[title]
    sheet.outlines[title] = outline
    has_more = has_formulas(tab) or tab.annotated or tab.merges or outline.typed_columns
    if has_more or search.draws_on(title):
        return []
    rows = Tab(title, {at: Cell(value) for at, value in values[title].items()}).rows()[:-leaving]
    if not any(_is_unclear(value) for row in rows for value in row):
        return rows
    reply = sheet.get(TYPED_MASK, [band_range(Band(title, 1, len(rows)))])
    tab, _ = ReplyParser().tabs(reply)[title]
    return [] if has_formulas(tab) else tab.rows()


def _is_unclear(value: Value) -> bool:
    """Return whether a bare value may stand for a formula, an error, a date or an empty box."""
    if isinstance(value, str):
        return value.startswith(("=", *ERROR_TEXTS.values()))
    return value is False or (isinstance(value, int | float) and value >= _FIRST_DAY)


def _with_formulas(title: str, values: Mapping[Address, Value]) -> Tab:
    """Return a tab of those bare values that look like formulas."""
    texts = {at: value for at, value in values.items() if isinstance(value, str)}
    return Tab(title, {at: Cell(None, text) for at, text in texts.items() if text.startswith("=")})


def smaller_sizes(sheet: TabFetcher, known: Mapping[str, Tab], batch: Batch) -> dict[str, Address]:
    """Return the rows and columns that each of our hidden tabs needs, if it has some to spare.

    A tab that is shown is left alone, since someone could be typing in its blank cells.
    """
    search = ReferenceSearch(sheet, known, {})

    def may_shrink(title: str) -> bool:
        is_ours = title in _MAY_SHRINK and title not in batch.removed_tabs
        outline = sheet.outlines[title]
        can_cut = outline.is_hidden and outline.rows <= _LONGEST_MEASURED
        return is_ours and can_cut and not search.draws_on(title)

    ranges = tab_ranges(sheet.outlines, may_shrink)
    found = ReplyParser().tabs(sheet.get(EXTENT_MASK, ranges)) if ranges else {}
    sizes = {title: _needed_size(*each, batch) for title, each in found.items()}
    return {t: size for t, size in sizes.items() if size != (found[t][1].rows, found[t][1].columns)}


def with_smaller_tabs(batch: Batch) -> Batch:
    """Return the batch with few blank rows in the tabs that it adds."""
    formats = {title: fit_tab_format(batch, title, _MARGIN[0])[0] for title in batch.new_tabs}
    return replace(batch, new_tabs=formats)


def _needed_size(tab: Tab, outline: Outline, batch: Batch) -> Address:
    corners = [(area.bottom, area.right) for area in (*tab.merges, *outline.typed_columns)]
    used = [*tab.cells, *tab.annotated, *corners, last_address(batch, tab.title)]
    rows, columns = (max(edges) + margin for *edges, margin in zip(*used, _MARGIN, strict=True))
    return min(rows, outline.rows), min(columns, outline.columns)
