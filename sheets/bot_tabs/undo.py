"""The hidden Undo tab: what each of the last commands changed, compressed, in a row of its own."""

from collections.abc import Collection, Mapping
from datetime import date
from hashlib import blake2b
from typing import Any, NamedTuple

from config.errors import CommishError
from engine.model.league import League
from sheets.batch import Batch, TabFormat
from sheets.bot_tabs import migrations
from sheets.bot_tabs.game_notes import GameNotes, game_notes
from sheets.bot_tabs.league_facts import FactChange, changes_between
from sheets.bot_tabs.state import State, UndoSlot
from sheets.grid import Address, Grid, Tab, Value
from sheets.league import FormerRow, ReadResult, SavedProgress, former_rows
from sheets.limits import split_into_chunks
from sheets.packing import DAMAGE, pack, unpack
from sheets.projection import grid_after
from sheets.tabs import FORMER_PLAYERS, UNDO

DEPTH = 20
_EDITED = "edited"  # between two steps of a command: a digest that no tab has


class OverwrittenCells(NamedTuple):
    """The cells of one tab as they were, to be put back to the letter if their rows are intact."""

    values: dict[Address, Value]  # none for a tab that was added
    underlines: dict[Address, bool]
    is_added: bool
    digest: str = ""  # of how they were left

    def digest_of(self, tab: Tab) -> str:
        """Return a digest of the rows that were written, or of an added tab in any order."""
        rows = {row for row, _ in (*self.values, *self.underlines)}
        typed = [
            str(cell.value) if self.is_added else f"{address}{cell.value}"
            for address, cell in tab.cells.items()
            if cell.formula is None and (self.is_added or address[0] in rows)
        ]
        text = "\0".join(sorted(each.removesuffix(".0") for each in typed))
        return blake2b(text.encode(errors="replace"), digest_size=8).hexdigest()

    def is_intact(self, tab: Tab | None) -> bool:
        """Return whether the rows are still as they were left."""
        return tab is not None and self.digest_of(tab) == self.digest

    def then(self, later: "OverwrittenCells") -> "OverwrittenCells":
        """Return these cells and those of a later step, without a digest."""
        if self.is_added:
            return self._replace(digest="")
        values, underlines = later.values | self.values, later.underlines | self.underlines
        return OverwrittenCells(values, underlines, is_added=False)


class UndoRecord(NamedTuple):
    """All that is needed to take back one command."""

    memory: SavedProgress  # as it was before
    changes: dict[str, FactChange]
    former: dict[str, FormerRow]  # by player id
    game_notes: GameNotes  # of last season, if a new year began
    tabs: dict[str, OverwrittenCells]


class FormatOneTab(NamedTuple):
    """What a step did to one tab, as format 1 recorded it."""

    before: dict[Address, Value]  # of the cells that were written
    after: dict[Address, Value]  # of the whole tab
    underlines: dict[Address, bool]  # as they were set
    is_added: bool


class FormatOneRecord(NamedTuple):
    """A record that holds cells and no facts. `format_one_undo` converts it when it is used."""

    memory: SavedProgress
    tabs: dict[str, FormatOneTab]


def record_of(
    reading: ReadResult,
    league: League,
    memory: SavedProgress,
    batch: Batch,
    grid: Grid,
    earlier: UndoRecord | None = None,
) -> UndoRecord:
    """Return the record that takes `league` back to what was read, and the batch out of the grid.

    It takes back as well the `earlier` steps of the same command.
    """
    assert reading.league
    changes, former = changes_between(reading.league, league), former_rows(reading, league)
    notes = game_notes(reading) if league.year != reading.league.year else {}
    record = UndoRecord(memory, changes, former, notes, _overwritten(batch, grid))
    if earlier:
        record = _joined(earlier, record, grid)
    after = grid_after(grid, batch)
    for title, cells in record.tabs.items():
        if not cells.digest:
            record.tabs[title] = cells._replace(digest=cells.digest_of(after.tabs[title]))
    return record


def _joined(earlier: UndoRecord, later: UndoRecord, between: Grid) -> UndoRecord:
    """Return one record for two steps, given the grid that the later began with."""
    changes, former = earlier.changes | later.changes, later.former | earlier.former
    for key in earlier.changes.keys() & later.changes.keys():
        changes[key] = earlier.changes[key].then(later.changes[key])
    for key in earlier.former.keys() & later.former.keys():  # notes are read only as he leaves
        former[key] = former[key]._replace(notes=later.former[key].notes)
    tabs = earlier.tabs | later.tabs
    for title in earlier.tabs.keys() & later.tabs.keys():
        cells = earlier.tabs[title]
        is_intact = cells.is_intact(between.tabs.get(title))
        tabs[title] = cells.then(later.tabs[title]) if is_intact else cells._replace(digest=_EDITED)
    changes = {key: change for key, change in changes.items() if change.names}
    return UndoRecord(earlier.memory, changes, former, earlier.game_notes | later.game_notes, tabs)


def _overwritten(batch: Batch, grid: Grid) -> dict[str, OverwrittenCells]:
    tabs = {title: OverwrittenCells({}, {}, is_added=True) for title in batch.new_tabs}
    for title in (title for title in {**batch.cells, **batch.underlines} if title not in tabs):
        tab = grid.tabs[title]
        tabs[title] = OverwrittenCells(
            {address: tab[address].value for address in batch.cells.get(title, ())},
            {address: tab[address].underline for address in batch.underlines.get(title, ())},
            is_added=False,
        )
    tabs.pop(FORMER_PLAYERS, None)  # its rows come and go with their players
    return tabs


def push(
    batch: Batch, grid: Grid, state: State, record: UndoRecord, label: str, *, extends: bool
) -> None:
    """Add a record to the Undo tab, whose rows are reused in turn so that no step reads it.

    One that `extends` the last by another step takes its place.
    """
    if UNDO not in grid.titles:
        batch.new_tabs[UNDO] = TabFormat(hidden=True)
    if extends:
        *kept, last = state.undo
        slot = last.model_copy(update={"entry": state.entries, "steps": last.steps + 1})
    else:
        kept = state.undo[-(DEPTH - 1) :]
        row = min(set(range(1, DEPTH + 1)) - {slot.row for slot in kept})
        slot = UndoSlot(entry=state.entries, row=row, label=label)
    pieces = split_into_chunks(_pack(record))
    cells: list[Value] = [slot.entry, len(pieces), *pieces]
    batch.cells[UNDO] = {(slot.row, column): value for column, value in enumerate(cells, 1)}
    state.undo = [*kept, slot]


def read_record(grid: Grid, slot: UndoSlot) -> UndoRecord | FormatOneRecord:
    """Return a command's record, or raise if its row has been damaged."""
    try:
        row = grid.tabs[UNDO].rows()[slot.row - 1]
        entry, count, *pieces = (value for value in row if value is not None)
        if entry == slot.entry:
            return _unpack("".join(map(str, pieces[: int(str(count))])))
    except DAMAGE:
        pass
    raise CommishError(
        f"The hidden tab '{UNDO}' has lost its record of {slot.description}, so that cannot be "
        "undone. Restore an earlier version of the spreadsheet instead. Nothing was changed."
    )


def _pack(record: UndoRecord) -> str:
    document = record._asdict() | {
        "format": migrations.FORMAT,
        "memory": record.memory.model_dump(mode="json"),
        "tabs": {
            title: [_columns(values), _columns(underlines), *rest]
            for title, (values, underlines, *rest) in record.tabs.items()
        },
    }
    return pack(document, default=lambda day: {"date": str(day)})


def _columns(cells: Mapping[Address, Value]) -> list[Collection[Value]]:
    """Return rows, columns and values as three lists, which compress far better than triples."""
    spots = sorted(cells)
    return [*zip(*spots, strict=True), [cells[spot] for spot in spots]] if spots else [[], [], []]


def _unpack(text: str) -> UndoRecord | FormatOneRecord:
    document = unpack(text)
    stored_format = document.get("format", 1)
    progress = migrations.migrate_memory(document["memory"], stored_format)
    memory, tabs = SavedProgress.model_validate(progress), document["tabs"].items()
    if stored_format == 1:
        return FormatOneRecord(
            memory,
            {
                title: FormatOneTab(_cells(*before), _cells(*after), _cells(*underlines), added)
                for title, (before, after, underlines, added) in tabs
            },
        )
    return UndoRecord(
        memory,
        {key: FactChange(*change) for key, change in document["changes"].items()},
        {key: _former_row(*row) for key, row in document["former"].items()},
        {key: _notes(notes) for key, notes in document["game_notes"].items()},
        {
            title: OverwrittenCells(_cells(*values), _cells(*underlines), *rest)
            for title, (values, underlines, *rest) in tabs
        },
    )


def _value(stored: Any) -> Value:
    return date.fromisoformat(stored["date"]) if isinstance(stored, dict) else stored


def _notes(stored: dict[str, Any]) -> dict[str, Value]:
    return {name: _value(note) for name, note in stored.items()}


def _former_row(number: int, notes: dict[str, Any], *injury: Any) -> FormerRow:
    return FormerRow(number, _notes(notes), *map(_value, injury))


def _cells(rows: list[int], columns: list[int], values: list[Any]) -> dict[Address, Any]:
    return dict(zip(zip(rows, columns, strict=True), map(_value, values), strict=True))
