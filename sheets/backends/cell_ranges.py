"""Where a batch's cells and dressing fall on a tab."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from config.errors import CommishError
from sheets.batch import Batch, Look
from sheets.grid import Area, Spot, a1

SPARE_ROWS = 1_000  # how far below a new tab's contents its dressing may reach


def reach(batch: Batch, title: str) -> Spot:
    """The last row and column that the batch addresses. Appended rows count only for width."""
    spots = [
        (1, 1),
        *batch.cells.get(title, ()),
        *batch.underlines.get(title, ()),
        *batch.tick_boxes.get(title, ()),
        *((1, len(row)) for row in batch.appended.get(title, ())),
    ]
    return _corner(spots)


def cut_short(area: Area, rows: int, spare: int) -> Area:
    """It may reach this many `spare` rows below a tab's `rows`."""
    return area._replace(bottom=min(area.bottom, max(rows, area.top) + spare))


def fitted_look(batch: Batch, title: str) -> tuple[Look, Spot]:
    """A new tab's look, with areas that run far down cut short, and the size that it needs."""
    look = batch.new_tabs[title]
    rows, columns = reach(batch, title)
    rows += len(batch.appended.get(title, ()))

    def cut(area: Area) -> Area:
        return cut_short(area, rows, SPARE_ROWS)

    look = replace(
        look,
        styles=[(cut(area), style) for area, style in look.styles],
        drop_downs=[(cut(area), options) for area, options in look.drop_downs],
        tints=[(cut(area), fills) for area, fills in look.tints],
    )
    areas = [
        *look.merges,
        *look.tick_boxes,
        *(area for area, _ in (*look.styles, *look.drop_downs, *look.tints)),
    ]
    frame = (look.frozen_rows + 1, max(look.widths, default=1))  # some row must be left to scroll
    return look, _corner([(rows, columns), frame, *((area.bottom, area.right) for area in areas)])


def refuse_taken(batch: Batch, titles: Iterable[str]) -> None:
    """To a spreadsheet, titles that differ only in their capitals are the same."""
    kept = {title.casefold(): title for title in titles if title not in batch.removed_tabs}
    for title in batch.new_tabs:
        if taken := kept.get(title.casefold()):
            raise CommishError(
                f"Commish needs a tab called '{title}'. Rename the tab '{taken}': to exactly that "
                "if it is Commish's, or else to something different. Nothing was changed."
            )


def refuse_covered(batch: Batch, title: str, merges: Iterable[Area]) -> None:
    """A value written under a merged cell would be seen by nobody."""
    cells = batch.cells.get(title)
    if not cells:
        return
    for area in merges:
        for spot in spots_in(area)[1:]:
            if cells.get(spot) is not None:
                raise CommishError(
                    f"'{title}' {a1(spot)} is merged into {a1((area.top, area.left))}, so it "
                    "cannot be written. Unmerge those cells. Nothing was changed."
                )


def spots_in(area: Area) -> list[Spot]:
    columns = range(area.left, area.right + 1)
    return [(row, column) for row in range(area.top, area.bottom + 1) for column in columns]


def _corner(spots: Sequence[Spot]) -> Spot:
    return max(row for row, _ in spots), max(column for _, column in spots)
