"""Writes facts into cells: only where they differ, in the column's style, never over a formula."""

from typing import Any

from sheets.batch import Batch
from sheets.fields.field import Field
from sheets.fields.kinds import Habit
from sheets.fields.words import is_blank
from sheets.grid import OURS, Grid, Value
from sheets.layout.diagnostics import Place, quoted


class CellWriter:
    def __init__(self, grid: Grid, *, adopt: bool) -> None:
        self.grid = grid
        self.batch = Batch()
        self.notes: list[str] = []
        self._adopt = adopt

    def may_write(self, place: Place) -> bool:
        title = place.tab.title
        ours = title.startswith(OURS) or title in self.batch.new_tabs
        return (ours or not self._adopt) and place.cell.formula is None

    def put(self, place: Place, value: Value) -> bool:
        """Whether the cell will hold the value."""
        if not self.may_write(place):
            return place.cell.value == value
        if place.label:
            value = f"{place.label}{'' if value is None else value}"
        self.batch.cells.get(place.tab.title, {}).pop(place.spot, None)
        self.batch.put(place.tab, place.spot, value)
        return True

    def state(
        self,
        place: Place,
        field: Field,
        fact: Any,
        habit: Habit | None = None,
        *,
        output: bool = False,
    ) -> bool:
        """Make a cell say this. Returns whether it can be relied on to, at the next reading."""
        cell, kind = place.cell, field.kind
        wanted = kind.blank if fact in (None, "") else fact
        if kind.read(cell.value) == wanted and not (output and cell.value is None):
            return not (cell.formula and self.grid.is_file)
        if cell.formula and not output and not self._adopt and cell.value is not None:
            self.notes.append(
                f"{place} is a formula, so it still shows {quoted(cell.value)}. {field.heading} "
                f"would have become {quoted(kind.write(wanted, ())) if wanted else 'empty'}."
            )
        own = () if is_blank(cell.value) else (cell.value,)
        return self.put(place, kind.write(wanted, habit or own))
