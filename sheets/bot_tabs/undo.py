"""The hidden Undo tab: each of the last steps' changes, compressed, in a row of its own."""

import json
import zlib
from base64 import b64decode, b64encode
from datetime import date
from typing import Any, NamedTuple

from config.errors import CommishError
from sheets.batch import Batch, TabFormat
from sheets.bot_tabs import migrations
from sheets.bot_tabs.state import State, UndoSlot
from sheets.grid import Address, Grid, Value
from sheets.league import SavedProgress
from sheets.limits import split_into_chunks
from sheets.projection import grid_after, typed_values
from sheets.tabs import UNDO

DEPTH = 20


class TabChange(NamedTuple):
    """What one step did to one tab."""

    before: dict[Address, Value]  # of the cells that were written
    after: dict[Address, Value]  # the whole tab, so that rows can be found again if they move
    underlines: dict[Address, bool]  # as they were set
    added: bool


class UndoRecord(NamedTuple):
    """All that is needed to take back one step."""

    memory: SavedProgress  # as it was before
    tabs: dict[str, TabChange]


def record_of(batch: Batch, grid: Grid, memory: SavedProgress) -> UndoRecord:
    """Return the record that takes back this batch."""
    after, tabs = grid_after(grid, batch), {}
    for title in {**batch.cells, **batch.underlines}:
        old = grid.tabs.get(title)
        tabs[title] = TabChange(
            {spot: old[spot].value if old else None for spot in batch.cells.get(title, {})},
            typed_values(after.tabs[title]),
            batch.underlines.get(title, {}),
            added=title in batch.new_tabs,
        )
    return UndoRecord(memory, tabs)


def push(batch: Batch, grid: Grid, state: State, record: UndoRecord, label: str) -> None:
    """Add a record to the Undo tab, whose rows are reused in turn so that no step reads it."""
    if UNDO not in grid.titles:
        batch.new_tabs[UNDO] = TabFormat(hidden=True)
    kept = state.undo[-(DEPTH - 1) :]
    row = min(set(range(1, DEPTH + 1)) - {slot.row for slot in kept})
    pieces = split_into_chunks(_pack(record))
    cells: list[Value] = [state.entries, len(pieces), *pieces]
    batch.cells[UNDO] = {(row, column): value for column, value in enumerate(cells, 1)}
    state.undo = [*kept, UndoSlot(entry=state.entries, row=row, label=label)]


def read_record(grid: Grid, slot: UndoSlot) -> UndoRecord:
    """Return a step's record, or raise if its row has been damaged."""
    try:
        entry, count, *pieces = grid.tabs[UNDO].rows()[slot.row - 1]
        if entry == slot.entry:
            return _unpack("".join(map(str, pieces[: int(str(count))])))
    except (LookupError, ValueError, zlib.error):  # zlib checks its own checksum
        pass
    raise CommishError(
        f"The hidden tab '{UNDO}' has lost its record of {slot.label}, so that cannot be undone. "
        "Restore an earlier version of the spreadsheet instead. Nothing was changed."
    )


def _pack(record: UndoRecord) -> str:
    tabs = {
        title: [*(_columns(cells) for cells in change[:3]), change.added]
        for title, change in record.tabs.items()
    }
    document: dict[str, Any] = {"memory": record.memory.model_dump(mode="json"), "tabs": tabs}
    if migrations.FORMAT > 1:  # a record that names no format is in the first
        document["format"] = migrations.FORMAT
    text = json.dumps(document, separators=(",", ":"), default=lambda day: {"date": str(day)})
    return b64encode(zlib.compress(text.encode(), 3)).decode()


def _columns(cells: Any) -> list[Any]:
    """Return rows, columns and values as three lists, which compress far better than triples."""
    spots = sorted(cells)
    return [*zip(*spots, strict=True), [cells[spot] for spot in spots]] if spots else [[], [], []]


def _unpack(text: str) -> UndoRecord:
    document = json.loads(zlib.decompress(b64decode(text)))
    tabs = {
        title: TabChange(_cells(*before), _cells(*after), _cells(*underlines), added)
        for title, (before, after, underlines, added) in document["tabs"].items()
    }
    memory = migrations.migrate_memory(document["memory"], document.get("format", 1))
    return UndoRecord(SavedProgress.model_validate(memory), tabs)


def _cells(rows: list[int], columns: list[int], values: list[Any]) -> dict[Address, Any]:
    return {
        (row, column): date.fromisoformat(value["date"]) if isinstance(value, dict) else value
        for row, column, value in zip(rows, columns, values, strict=True)
    }
