"""Read one of the bot's tabs that is a plain list: a header row, and a row for each thing."""

from collections.abc import Sequence
from typing import Any

from sheets.fields.field import Field
from sheets.fields.kinds import UNREADABLE
from sheets.fields.words import match_key
from sheets.grid import Grid, Tab
from sheets.layout.diagnostics import Diagnostics, Place

Facts = dict[Field, Any]

_TITLE_ROWS = 20  # that someone may put above the header


class ListTab:
    """A list tab's columns, and the facts in each row.

    Its columns may be moved, and its rows sorted. It is empty where the book lacks the tab.
    """

    def __init__(
        self, grid: Grid, title: str, fields: Sequence[Field], diagnostics: Diagnostics
    ) -> None:
        self.exists = title in grid.tabs
        self.tab = grid.tabs.get(title) or Tab(title)
        self.top, self.columns = self._header(fields)
        self.rows: dict[int, Facts] = {}
        if self.columns:
            self._read(diagnostics)
        elif self.tab.cells:
            headings = ", ".join(field.heading for field in fields[:3])
            diagnostics.error(title, f"The header row ({headings} and so on) is gone. Put it back.")

    def place(self, row: int, field: Field) -> Place:
        return Place(self.tab, (row, self.columns.get(field, 1)))

    def _header(self, fields: Sequence[Field]) -> tuple[int, dict[Field, int]]:
        by_heading = {match_key(field.heading): field for field in fields}
        rows: dict[int, dict[Field, int]] = {}
        for (row, column), cell in sorted(
            item for item in self.tab.cells.items() if item[0][0] <= _TITLE_ROWS
        ):
            if field := by_heading.get(match_key(str(cell.value))):
                rows.setdefault(row, {}).setdefault(field, column)
        headers = (item for item in rows.items() if fields[0] in item[1] and len(item[1]) > 1)
        return next(headers, (1, {}))

    def _read(self, diagnostics: Diagnostics) -> None:
        readers = {column: (field, field.kind.read) for field, column in self.columns.items()}
        rows: dict[int, Facts] = {}
        top = self.top
        for (row, column), cell in self.tab.cells.items():
            if row > top and column in readers:
                field, read = readers[column]
                fact = read(cell.value)
                if fact is UNREADABLE or cell.error:
                    diagnostics.read(Place(self.tab, (row, column)), field)
                elif fact is not None:
                    if row not in rows:
                        rows[row] = {}
                    rows[row][field] = fact
        self.rows = dict(sorted(rows.items()))
