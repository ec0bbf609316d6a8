"""Geometry and checks that every backend needs in order to apply a batch."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from config.errors import CommishError
from sheets.batch import Batch, Restyling, TabFormat
from sheets.grid import Address, Area, a1

SPARE_ROWS = 1_000  # how far below a new tab's contents its formatting may reach


def last_address(batch: Batch, title: str) -> Address:
    """Return the last row and column that the batch addresses on a tab.

    Appended rows count only for width.
    """
    restyling = batch.restyled.get(title) or Restyling()
    addresses = [
        (1, max(restyling.widths, default=1)),
        *((area.bottom, area.right) for area, _ in restyling.styles),
        *batch.cells.get(title, ()),
        *(to.address for to in batch.moves.values() if to and to.tab == title),
        *batch.underlines.get(title, ()),
        *batch.tick_boxes.get(title, ()),
        *((1, len(row)) for row in batch.appended.get(title, ())),
    ]
    return _corner(addresses)


def clip_area(area: Area, rows: int, spare: int) -> Area:
    """Clip an area to at most `spare` rows below a tab's `rows`."""
    return area._replace(bottom=min(area.bottom, max(rows, area.top) + spare))


def fit_tab_format(batch: Batch, title: str, spare: int = SPARE_ROWS) -> tuple[TabFormat, Address]:
    """Return a new tab's format, with very tall areas clipped, and the size that it needs."""
    tab_format = batch.new_tabs[title]
    rows, columns = last_address(batch, title)
    rows += len(batch.appended.get(title, ()))

    def cut(area: Area) -> Area:
        return clip_area(area, rows, spare)

    tab_format = replace(
        tab_format,
        styles=[(cut(area), style) for area, style in tab_format.styles],
        drop_downs=[(cut(area), options) for area, options in tab_format.drop_downs],
        tints=[(cut(area), fills) for area, fills in tab_format.tints],
    )
    areas = [
        *tab_format.merges,
        *tab_format.tick_boxes,
        *(area for area, _ in (*tab_format.styles, *tab_format.drop_downs, *tab_format.tints)),
    ]
    frame = (
        tab_format.frozen_rows + 1,
        max(tab_format.widths, default=1),
    )  # some row must be left to scroll
    return tab_format, _corner(
        [(rows, columns), frame, *((area.bottom, area.right) for area in areas)]
    )


def check_titles_free(batch: Batch, titles: Iterable[str]) -> None:
    """Raise CommishError if a new tab's title is already in use.

    To a spreadsheet, titles that differ only in their capitals are the same.
    """
    kept = {title.casefold(): title for title in titles if title not in batch.removed_tabs}
    for title in batch.new_tabs:
        if taken := kept.get(title.casefold()):
            raise CommishError(
                f"Commish needs a tab called '{title}'. Rename the tab '{taken}': to exactly that "
                "if it is Commish's, or else to something different. Nothing was changed."
            )


def check_not_merged(batch: Batch, title: str, merges: Iterable[Area]) -> None:
    """Raise CommishError if the batch writes under a merged cell, where nobody would see it."""
    written = {at for at, value in batch.cells.get(title, {}).items() if value is not None}
    for area in merges:
        corner = area.top, area.left
        if hidden := next((at for at in inside(area, written) if at != corner), None):
            raise CommishError(
                f"'{title}' {a1(hidden)} is merged into {a1(corner)}, so it "
                "cannot be written. Unmerge those cells. Nothing was changed."
            )


def inside(area: Area, addresses: Collection[Address]) -> list[Address]:
    """Return those addresses that are in an area, quickly however large either is."""
    if area.size <= len(addresses):
        return [address for address in addresses_in(area) if address in addresses]
    return sorted(filter(area.contains, addresses))


def without_cell(area: Area, address: Address) -> list[Area]:
    """Return the rectangles that cover an area but for one cell."""
    if not area.contains(address):
        return [area]
    row, column = address
    pieces = (
        area._replace(bottom=row - 1),
        Area(row, area.left, row, column - 1),
        Area(row, column + 1, row, area.right),
        area._replace(top=row + 1),
    )
    return [piece for piece in pieces if piece.top <= piece.bottom and piece.left <= piece.right]


def addresses_in(area: Area) -> list[Address]:
    columns = range(area.left, area.right + 1)
    return [(row, column) for row in range(area.top, area.bottom + 1) for column in columns]


def _corner(addresses: Sequence[Address]) -> Address:
    return max(row for row, _ in addresses), max(column for _, column in addresses)
