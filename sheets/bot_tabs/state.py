"""The hidden State tab: one row for each thing that the bot must remember between runs."""

import json
from collections import defaultdict
from datetime import datetime
from typing import Any

from pydantic import BaseModel, ValidationError

from config.errors import CommishError
from sheets.batch import Batch, Look
from sheets.bot_tabs.tabs import STATE, chunks
from sheets.grid import Grid
from sheets.league import Memory

FORMAT = 1


class Pause(BaseModel):
    since: datetime
    until: datetime | None = None
    reason: str = ""
    alarm: bool = False  # the bot paused itself, and someone should look before it goes on


class Lease(BaseModel):
    """Says which machine is posting the unsent news, so that a second bot leaves it alone."""

    machine: str
    since: datetime


class UndoSlot(BaseModel):
    entry: int
    row: int
    label: str


class State(BaseModel):
    """The fields that vary in length come last, so that the others stay in their cells."""

    format: int = FORMAT
    commit: int = 0
    spreadsheet_id: str | None = None
    seed: str = ""
    secret: str = ""  # a fingerprint
    entries: int = 0  # steps and other acts on record; undo never lowers it
    last_run: datetime | None = None
    timetable: str = ""  # the run_at and time zone that `clock` was set for
    clock: datetime | None = None  # no run is due for any time up to this
    owed: bool = False  # a run is unfinished, and goes on as soon as it can
    pause: Pause | None = None
    stuck: str = ""  # what the commissioner has been told
    asked: list[str] = []  # and which questions
    prompted: dict[str, bool] = {}  # open decisions sent to a GM, and whether he was reminded
    notes: list[str] = []
    lease: Lease | None = None
    undo: list[UndoSlot] = []
    answers: dict[str, str] = {}  # to the reader's doubts, until `memory` takes them in
    followers: dict[str, list[str]] = {}  # Discord user ids, by team
    memory: Memory | None = None  # None until the league is adopted
    unsent: list[dict[str, Any]] = []


def read_state(grid: Grid) -> State:
    if STATE not in grid.tabs:
        return State()
    texts: dict[object, str] = defaultdict(str)
    for name, text, *_ in ([*row, None] for row in grid.tabs[STATE].rows() if row[0]):
        texts[name] += str(text)
    if texts["format"].isdigit() and int(texts["format"]) > FORMAT:
        raise CommishError(
            f"This league was saved by a newer Commish (format {texts['format']}; this one reads "
            f"up to {FORMAT}). Upgrade Commish. Nothing was changed."
        )
    try:
        return State.model_validate({name: json.loads(texts[name]) for name in State.model_fields})
    except (json.JSONDecodeError, ValidationError):
        raise CommishError(
            f"The hidden tab '{STATE}' has been edited, and cannot be read. Take back that edit, "
            "or restore an earlier version of the spreadsheet. Nothing was changed."
        ) from None


def write_state(batch: Batch, grid: Grid, state: State) -> None:
    """As JSON text, which keeps long ids from being rounded as numbers."""
    values = state.model_dump(mode="json")
    rows = [
        (name, chunk)
        for name, value in values.items()
        for chunk in chunks(json.dumps(value, separators=(",", ":")))
    ]
    batch.own_tab(grid, STATE, Look(hidden=True), rows)
