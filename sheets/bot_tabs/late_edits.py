"""Put back a late edit: one that reached a Sheet between a commit's last reading and its save.

Typing goes back in its cell, or wherever the commit moved that cell's player. If rows were
inserted, deleted or sorted, the commit wrote in the wrong ones, and its cells are moved.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import groupby

from sheets.batch import Batch, CellLocation
from sheets.bot_tabs.cell_owners import BookCell, Owner, cell_owners
from sheets.bot_tabs.state import LateEdit
from sheets.grid import Formula, Grid, SavedRow, Tab, Value, a1, by_row
from sheets.layout.diagnostics import quote
from sheets.projection import grid_after, typed_values
from sheets.reader.sources import Sources
from sheets.tabs import DESK

Row = dict[int, Value]  # by column


class LateEditRepair:
    """The `batch` that puts back a grid's late edits, and the `reports` that tell of them.

    `find_sources` reads the league in a grid, which shows whose each row is.
    """

    def __init__(self, grid: Grid, find_sources: Callable[[Grid], Sources]) -> None:
        self.batch = Batch()
        self.reports: list[LateEdit] = []
        self._grid, self._find_sources = grid, find_sources
        self._saved = {(each.tab, each.row): each for each in grid.saved_rows}
        for title, rows in groupby(grid.saved_rows, key=lambda each: each.tab):
            self._repair_tab(grid.tabs[title], list(rows))

    def _repair_tab(self, tab: Tab, saved: list[SavedRow]) -> None:
        if not any(each.is_edited for each in saved):
            return
        rows = by_row(typed_values(tab))
        if not all(_is_like(_constants(each.left), rows[each.row]) for each in saved):
            for each in saved:  # the rows have moved since, so nothing can be put back by address
                self._report_unplaced(each, each.edits.keys() & each.written.keys(), alarm=True)
            return
        for each in saved:
            rows[each.row] = _constants(rows[each.row] | _as_found(each))
        targets = _find_moved_rows(saved, rows)
        moved = [each for each in saved if each.row in targets]
        self._move_writes(tab, moved, targets)
        for each in saved:
            if each.row not in targets:
                for column in each.edits:
                    self._put_back(each, column)
                self._move_new_notes(each)

    def _move_writes(
        self, tab: Tab, moved: Sequence[SavedRow], targets: Mapping[int, int | None]
    ) -> None:
        """Take a commit's writes out of the rows that they fell on, and make them where meant."""
        cells: dict[tuple[int, int], Value] = {}
        underlines = {(e.row, at): at in e.underlined for e in moved for at in e.underlines}
        for each in moved:
            cells |= {(each.row, column): value for column, value in _as_found(each).items()}
        for each in moved:
            if row := targets[each.row]:
                cells |= {(row, column): value for column, value in each.written.items()}
                underlines |= {(row, column): is_on for column, is_on in each.underlines.items()}
        for address, value in cells.items():
            self.batch.put(tab, address, value)
        if underlines:
            self.batch.underlines[tab.title] = underlines
        if lost := [e.row for e in moved if e.written and not targets[e.row]]:
            self._report(
                f"'{tab.title}' was rearranged just as Commish saved, so its changes to row "
                f"{', '.join(map(str, lost))} were taken out again. Check that tab, take the step "
                "back with `commish undo` if it is wrong, and then resume.",
                alarm=True,
            )
        elif moved:
            self._report(
                f"Rows of '{tab.title}' moved just as Commish saved. It has followed them."
            )

    def _put_back(self, saved: SavedRow, column: int) -> None:
        """Give one typed value to whoever owned its cell."""
        cell, typed = (saved.tab, (saved.row, column)), saved.edits[column]
        target = self._target_of(cell)
        if column not in saved.written:
            if target == cell:
                return  # it stands, just as if it had been typed a moment later
            if cell[1] not in self.batch.cells.get(saved.tab, ()):
                self._write(cell, saved.read.get(column))
        if target is None:
            self._report_unplaced(saved, [column], alarm=False)
        elif self._write(target, typed):
            where = "put back" if target == cell else f"moved with its row to {_name(target)}"
            self._report(f"{_name(cell)} was typed in just as Commish saved. It has been {where}.")

    def _write(self, cell: BookCell, value: Value) -> bool:
        """Write a cell, unless someone has typed in it since the save. Return whether it was."""
        title, (row, column) = cell
        saved, tab = self._saved.get((title, row)), self._grid.tabs[title]
        now = tab[row, column].formula or tab[row, column].value
        if saved and now != saved.left.get(column):
            return False
        self.batch.cells.setdefault(title, {})[row, column] = value
        return True

    def _target_of(self, cell: BookCell) -> BookCell | None:
        """Return where the commit moved a cell to, or None if it left that cell no place."""
        before, after = self._owners
        if before.get(cell) == after.get(cell):
            return cell
        target = next((at for at, owner in after.items() if owner == before.get(cell)), None)
        return None if target and self._grid.tabs[target[0]][target[1]].formula else target

    @cached_property
    def _owners(self) -> list[dict[BookCell, Owner]]:
        """The owners of the cells as the commit read them, and as it meant to leave them."""
        as_read, as_written = Batch(), Batch()
        for each in self._grid.saved_rows:
            read = dict.fromkeys(each.found | each.written) | each.read
            for batch, row in ((as_read, read), (as_written, read | each.written)):
                cells = batch.cells.setdefault(each.tab, {})
                cells |= {(each.row, column): value for column, value in row.items()}
        grids = (grid_after(self._grid, batch) for batch in (as_read, as_written))
        return [cell_owners(grid, self._find_sources(grid)) for grid in grids]

    def _move_new_notes(self, saved: SavedRow) -> None:
        """Send each new note or link after its player. Quote one that cannot follow him."""
        for column, text in sorted(saved.new_notes.items()):
            target = self._target_of(cell := (saved.tab, (saved.row, column)))
            added = f"A note or link was added to {_name(cell)} just as Commish"
            if not target:
                self._report(f"{added} moved its player away. Move it yourself: {text}")
            elif column not in saved.kept_notes:
                self._report(f"{added} wrote there. Add it again to {_name(target)}: {text}")
            elif target != cell:
                self.batch.moves[CellLocation(*cell)] = CellLocation(*target)
                self._report(f"{added} moved its player. It has followed him to {_name(target)}.")

    def _report_unplaced(self, saved: SavedRow, columns: Iterable[int], *, alarm: bool) -> None:
        for column in sorted(columns):
            # What is typed on the Desk may be a sealed bid.
            typed = "An answer" if saved.tab == DESK else quote(saved.edits[column] or "")
            self._report(
                f"{typed} was typed in {_name((saved.tab, (saved.row, column)))} just as Commish "
                "saved, and that row is no longer there. Type it again if it is still needed.",
                alarm=alarm,
            )

    def _report(self, text: str, *, alarm: bool = False) -> None:
        self.reports.append(LateEdit(text=text, alarm=alarm))


def _find_moved_rows(saved: Sequence[SavedRow], rows: Mapping[int, Row]) -> dict[int, int | None]:
    """Return where each row stood at the save, if not where it was read. None is nowhere."""
    targets: dict[int, int | None] = {}
    offset = 0  # of the row above
    taken = {each.row for each in saved if not each.edits}
    for each in saved:
        likely = each.row + offset
        if not each.read:
            if offset > 0 and not rows.get(likely):
                targets[each.row] = likely
        elif not each.edits:
            offset = 0
        elif same := [row for row in rows if rows[row] == each.read and row not in taken]:
            targets[each.row] = nearest = min(same, key=lambda row: abs(row - likely))
            offset = nearest - each.row
            taken.add(nearest)
        elif not _is_like(each.read, each.found):
            targets[each.row] = None
    return targets


def _is_like(row: Row, other: Row) -> bool:
    """Whether `other` is this row with a cell or two typed over, rather than another row."""
    changed = sum(other.get(column) != value for column, value in row.items())
    return changed <= 1 or 2 * changed < len(row)


def _as_found(saved: SavedRow) -> Row:
    """Return what the commit found in each cell that it wrote."""
    return {column: saved.found.get(column) for column in saved.written}


def _constants(row: Row) -> Row:
    """Return a row without its empty cells and formulas."""
    return {at: value for at, value in row.items() if not isinstance(value, Formula | None)}


def _name(cell: BookCell) -> str:
    return f"'{cell[0]}' {a1(cell[1])}"
