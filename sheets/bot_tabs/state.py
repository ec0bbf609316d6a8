"""The hidden State tab: one row for each thing that the bot must remember between runs."""

import json
from collections import defaultdict
from datetime import datetime
from typing import Any

from pydantic import BaseModel

from config.errors import CommishError
from sheets.batch import Batch, TabFormat
from sheets.bot_tabs import migrations
from sheets.columns import filled_columns
from sheets.grid import Grid
from sheets.league import SavedProgress
from sheets.limits import split_into_chunks
from sheets.reader.misreadings import Misreading
from sheets.tabs import STATE

MAX_NOTES = 10

# A tab that lacks one of these has been damaged. A row that is newer may be absent.
_REQUIRED_ROWS = frozenset({
    "format", "commit", "spreadsheet_id", "seed", "secret", "entries", "last_run", "timetable",
    "clock", "owed", "pause", "stuck", "asked", "prompted", "notes", "lease", "undo", "answers",
    "followers", "memory", "unsent",
})  # fmt: skip


class Pause(BaseModel):
    """A stop of the league's clock."""

    since: datetime
    until: datetime | None = None
    reason: str = ""
    alarm: bool = False  # the bot paused itself, and someone should look before it goes on


class Lease(BaseModel):
    """Which machine is posting the unsent news, so that a second bot leaves it alone."""

    machine: str
    since: datetime
    counted: list[str] = []  # the posts whose `tries` already include this run's


class NumberedQuestion(BaseModel):
    """An open decision as it was put to a GM, who answers it by its number."""

    number: int
    commit: int  # from which its prompt was written


class KeptReceipt(BaseModel):
    """What a GM was told of one transaction, sealed with the league's secret."""

    gm: str
    entry: int  # `State.entries` as that transaction left it
    text: str


class LateEdit(BaseModel):
    """What became of an edit that was made just as a commit was saved."""

    text: str
    alarm: bool = False  # it could not be put right, so someone should look


class SentPoll(BaseModel):
    """A poll in Discord whose final counts have not been read."""

    channel: str  # the kind of post that carried it, such as "news"
    message: int
    answers: list[str]
    closes: datetime


class UndoSlot(BaseModel):
    """A command that can be taken back, and the row of the Undo tab that holds its record."""

    entry: int  # of its last step
    row: int
    label: str  # of its first step
    steps: int = 1

    @property
    def entries(self) -> range:
        return range(self.entry - self.steps + 1, self.entry + 1)

    @property
    def description(self) -> str:
        """What a message calls the command."""
        return self.label if self.steps == 1 else f"{self.steps} steps that began with {self.label}"


class State(BaseModel):
    """All that the bot remembers of a league. Each field is a row of the State tab.

    A new field needs a default and an entry in `migrations`. The fields that vary in length come
    last, so that the others stay in their cells.
    """

    format: int = migrations.FORMAT
    commit: int = 0
    spreadsheet_id: str | None = None
    seed: str = ""
    secret: str = ""  # a fingerprint
    seals_only: bool = False  # the secret seals answers, and plays no part in the dice
    entries: int = 0  # steps and other acts on record; undo never lowers it
    last_run: datetime | None = None
    timetable: str = ""  # the run_at and time zone that `clock` was set for
    clock: datetime | None = None  # no run is due for any time up to this
    owed: bool = False  # a run is unfinished, and goes on as soon as it can
    pause: Pause | None = None
    stuck: str = ""  # what the commissioner has been told
    asked: list[str] = []  # and which questions
    announced: dict[str, bool] = {}  # awaited games told to the channel, and if they stop everyone
    prompted: dict[str, bool] = {}  # open decisions sent to a GM, and whether a reminder went
    notes: list[str] = []  # for the Desk, about the last step
    desk_results: dict[str, str] = {}  # of what was last ticked or typed there, by label or id
    desk_preview: list[str] = []
    trade_odds: dict[str, list[str]] = {}  # what each open trade would do to them, by its id
    are_tabs_tidied: bool = False  # after which only new tabs are hidden
    lease: Lease | None = None
    late_edits: list[LateEdit] = []  # of which the commissioner is yet to be told
    posting_fault: str = ""  # why the unsent posts have not gone
    tries: dict[str, list[datetime]] = {}  # by id, when an unsent post may have reached a webhook
    undo: list[UndoSlot] = []
    unpacked: dict[str, int] = {}  # journals that could not be packed, with their lengths then
    roll_entries: list[int] = []  # the entry that each row of the Rolls tab holds, or 0 if undone
    answers: dict[str, str] = {}  # to the reader's questions, until `memory` takes them in
    followers: dict[str, list[str]] = {}  # Discord user ids, by team
    gms: dict[str, str] | None = None  # the people who ran teams at the last run, by team
    first_gms: dict[str, str] = {}  # the first `gms`, for undo records that name no owners
    member_names: dict[str, str] = {}  # of those who have been GMs, by Discord user id
    channels: dict[str, datetime] = {}  # by id, since when the league has used each of its own
    tabs: dict[str, str] = {}  # every tab at the last save, and the new title of a renamed one
    questions: dict[str, NumberedQuestion] = {}  # by the keys of `prompted`
    last_replies: dict[str, int] = {}  # by GM, the id of the last direct message that was taken
    misreadings: list[Misreading] = []  # that came from format 1, until they are settled
    receipts: dict[str, list[KeptReceipt]] = {}  # the latest few, by team
    polls: dict[str, SentPoll] = {}  # by each poll's key, oldest first
    votes: dict[str, dict[str, int]] = {}  # of the latest polls, by key and then by answer
    memory: SavedProgress | None = None  # None until the league is adopted
    unsent: list[dict[str, Any]] = []  # posts


def read_state(grid: Grid) -> State:
    """Parse the State tab, upgraded to the current format. A book without one has a blank state."""
    if STATE not in grid.tabs:
        return State()
    texts: dict[str, str] = defaultdict(str)
    tab = grid.tabs[STATE]
    names, values = filled_columns(tab, 2)
    for row in sorted(row for row, column in tab.cells if column == names):
        texts[str(tab[row, names].value)] += str(tab[row, values].value)
    try:
        stored_format = int(texts["format"])
        migrations.refuse_newer(stored_format)
        rows = migrations.migrate_state(_parse_rows(texts), stored_format)
        if _REQUIRED_ROWS.issubset(rows):
            return State.model_validate(rows)
    except (LookupError, ValueError):  # which JSON's and pydantic's errors both are
        pass
    raise CommishError(
        f"The hidden tab '{STATE}' has been edited, and cannot be read. Take back that edit, "
        "or restore an earlier version of the spreadsheet. Nothing was changed."
    )


def _parse_rows(texts: dict[str, str]) -> migrations.Document:
    """Parse each row's JSON. A row that is neither JSON nor ours is someone's note."""
    rows = {}
    for name, text in texts.items():
        try:
            rows[name] = json.loads(text)
        except ValueError:
            if name in State.model_fields:
                raise
    return rows


def write_state(batch: Batch, grid: Grid, state: State) -> None:
    """Write each field as JSON text, which keeps long ids from being rounded as numbers."""
    values = state.model_dump(mode="json")
    rows = [
        (name, chunk)
        for name, value in values.items()
        for chunk in split_into_chunks(json.dumps(value, separators=(",", ":")))
    ]
    columns = filled_columns(grid.tabs.get(STATE), 2)
    batch.write_tab(grid, STATE, TabFormat(hidden=True), rows, columns)
