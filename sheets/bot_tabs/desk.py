"""The Desk tab: where the league stands, and tick boxes that work on a phone."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.model.decisions import NO, YES
from sheets.batch import Batch, Look, Style
from sheets.bot_tabs.tabs import DESK, HEADING, NAVY
from sheets.grid import Area, Grid, Tab, Value

_PAUSE = "Pause the league"
_HEADINGS = ("Needs attention", "Yes", "No", "Or type it", "If nobody answers", "Id")
_YES, _NO, _TYPED, _ID = (_HEADINGS[column] for column in (1, 2, 3, 5))
_TABLE_ROW = 7


class Matter(NamedTuple):
    """A row of the Desk's table. One with an id can be answered."""

    text: str
    id: str = ""
    options: tuple[str, ...] = ()
    silence: str = ""


class DeskPage(NamedTuple):
    title: str
    standing: str
    last_run: str
    next_run: str
    paused: bool
    matters: Sequence[Matter]


class DeskMarks(NamedTuple):
    """What the commissioner has ticked or typed."""

    pause: bool | None  # None if there is no box
    answers: dict[str, str]


def read_desk(grid: Grid) -> DeskMarks:
    rows = grid.tabs[DESK].rows() if DESK in grid.tabs else []
    pause = next(
        (_ticked([*row, None][row.index(_PAUSE) + 1]) for row in rows if _PAUSE in row), None
    )
    top = next((number for number, row in enumerate(rows) if _ID in row), len(rows))
    answers = {}
    for row in rows[top + 1 :]:
        cells = dict(zip(rows[top], row, strict=True))
        given = [word for word, box in ((YES, _YES), (NO, _NO)) if _ticked(cells.get(box))]
        given += [str(cells[_TYPED])] if cells.get(_TYPED) is not None else []
        if cells[_ID] and given:
            answers[str(cells[_ID])] = " and ".join(dict.fromkeys(given))
    return DeskMarks(pause, answers)


def _ticked(value: Value) -> bool:
    return str(value).strip().lower() in ("true", "yes", "y", "x", "1", "✓", "✔")


def write_desk(batch: Batch, grid: Grid, page: DeskPage) -> None:
    rows: list[Sequence[Value]] = [
        (page.title,),
        (page.standing,),
        (page.last_run,),
        (page.next_run,),
        (_PAUSE, page.paused),
        (),
        _HEADINGS,
        *(map(_row, page.matters) if page.matters else [("Nothing.",)]),
    ]
    batch.own_tab(grid, DESK, _look(), rows)
    tab = grid.tabs.get(DESK) or Tab(DESK)
    had = {spot for spot, cell in tab.cells.items() if isinstance(cell.value, bool)}
    had = {spot for spot in had if spot[1] <= len(_HEADINGS)}
    wanted = {
        (row, column)
        for row, values in enumerate(rows, 1)
        for column, value in enumerate(values, 1)
        if isinstance(value, bool)
    }
    if had != wanted:
        batch.tick_boxes[DESK] = {spot: spot in wanted for spot in sorted(had ^ wanted)}


def _row(matter: Matter) -> Sequence[Value]:
    yes, no = (False if word in matter.options else None for word in (YES, NO))
    return matter.text, yes, no, None, matter.silence, matter.id


def _look() -> Look:
    width, bottom = len(_HEADINGS), _TABLE_ROW + 200
    return Look(
        colour=NAVY,
        widths={1: 58, 2: 8, 3: 8, 4: 16, 5: 30, 6: 28},
        styles=[
            (Area(1, 1, 1, width), Style(bold=True, size=14, colour="FFFFFF", fill=NAVY)),
            (Area(2, 1, bottom, 1), Style(wrap=True)),
            (Area(2, 1, 2, 1), Style(bold=True)),
            (Area(_TABLE_ROW, 1, _TABLE_ROW, width), HEADING),
            (Area(_TABLE_ROW + 1, 4, bottom, 4), Style(number_format="@")),
            (Area(_TABLE_ROW + 1, 5, bottom, width), Style(wrap=True, colour="595959")),
        ],
    )
