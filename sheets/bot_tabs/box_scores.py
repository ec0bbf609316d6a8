"""Commish Boxes: the latest box scores. Rows are reused in turn, so no step has to read them."""

from collections.abc import Iterable
from contextlib import suppress

from pydantic import TypeAdapter, ValidationError

from engine.model.box_scores import Box, TeamLines
from sheets.batch import Batch, Style
from sheets.bot_tabs.tabs import BOXES, listing
from sheets.grid import Area, Grid, Value

KEPT = 1_000

_SIDE = {"": 26, " Innings": 14, " R": 8, " H": 8, " E": 8}
_COLUMNS = {
    "Game": 7,
    "Year": 7,
    "Day": 6,
    "Round": 7,
    **{side + part: width for side in ("Away", "Home") for part, width in _SIDE.items()},
    "Win": 22,
    "Loss": 22,
    "Save": 22,
    "Box": 40,  # the whole of it, and the only cell that is read back
}
_BOX = TypeAdapter(Box)


def write_boxes(batch: Batch, grid: Grid, boxes: Iterable[Box]) -> None:
    rows = {_row_of(box.number): box for box in boxes}
    if not rows:
        return
    if BOXES not in grid.titles:
        # Or a spreadsheet would read 000 100 000 as a number when someone edits its cell.
        innings = [at for at, heading in enumerate(_COLUMNS, 1) if heading.endswith("Innings")]
        as_text = ((Area(2, at, KEPT + 1, at), Style(number_format="@")) for at in innings)
        batch.new_tabs[BOXES] = listing(list(_COLUMNS.values()), *as_text)
    _put(batch, 1, _COLUMNS)
    for row, box in rows.items():
        _put(batch, row, _cells(box))


def erase_boxes(batch: Batch, grid: Grid, numbers: range) -> None:
    """For games that have been taken back."""
    for number in numbers[-KEPT:] if BOXES in grid.titles else ():
        _put(batch, _row_of(number), [None] * len(_COLUMNS))


def read_boxes(grid: Grid) -> list[Box]:
    """Oldest first. A row that has been spoilt is passed over, since nothing depends on it."""
    found = {}
    for cell in grid.tabs[BOXES].cells.values() if BOXES in grid.tabs else ():
        if isinstance(cell.value, str) and cell.value.startswith("{"):
            with suppress(ValidationError):
                box = _BOX.validate_json(cell.value)
                found[box.number] = box
    return [found[number] for number in sorted(found)]


def _row_of(number: int) -> int:
    return 2 + (number - 1) % KEPT


def _put(batch: Batch, row: int, values: Iterable[Value]) -> None:
    cells = {(row, column): value for column, value in enumerate(values, 1)}
    batch.cells.setdefault(BOXES, {}).update(cells)


def _cells(box: Box) -> list[Value]:
    when = box.number, box.year, box.day, box.round or None
    decisions = (box.credited(column) or None for column in ("w", "losses", "sv"))
    whole = _BOX.dump_json(box, exclude_defaults=True).decode()
    return [*when, *_side(box.away), *_side(box.home), *decisions, whole]


def _side(team: TeamLines) -> tuple[Value, ...]:
    return team.name, team.by_inning, team.runs, team.hits, team.errors
