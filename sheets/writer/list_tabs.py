"""Write the bot's list tabs. Rows stay where they are, so that few cells change."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

from sheets.fields.field import Field
from sheets.fields.words import tidy
from sheets.layout.list_tab import Facts, ListTab
from sheets.tabs import PLAYERS, TEAMS
from sheets.writer.cells import CellWriter
from sheets.writer.formatting import list_format, plain_list_format


class ListTabWriter:
    """Writes rows of one list tab, adding the tab and any of `fields` that it lacks."""

    def __init__(self, list_tab: ListTab, cell_writer: CellWriter, fields: Sequence[Field]) -> None:
        self._list_tab, self._batch = list_tab, cell_writer.batch
        self._columns = dict(list_tab.columns)
        self._width = 0
        if not list_tab.exists:
            title = list_tab.tab.title
            format_of = plain_list_format if title in (PLAYERS, TEAMS) else list_format
            self._batch.new_tabs[title] = format_of(fields)
        for field in fields:
            self._column(field)

    def free_rows(self, kept: Collection[int]) -> Iterator[int]:
        """Yield, without end, the numbers of the rows under the header that are not kept."""
        return (row for row in count(self._list_tab.top + 1) if row not in kept)

    def write(self, row: int, facts: Facts) -> None:
        """Make a row hold these facts and no others."""
        tab, old = self._list_tab.tab, self._list_tab.rows.get(row, {})
        for field in old.keys() - facts.keys():
            self._batch.put(tab, (row, self._columns[field]), None)
        for field, fact in facts.items():
            if old.get(field) != fact:
                value = field.kind.write(fact, ())
                if value is not None and value != "":
                    self._batch.put(tab, (row, self._column(field)), value)
                elif field in old:
                    self._batch.put(tab, (row, self._columns[field]), None)

    def clear_notes(self, rows: Collection[int]) -> dict[int, list[str]]:
        """Clear and return what people typed beside these rows, lest it pass to the next ones."""
        tab, ours = self._list_tab.tab, set(self._columns.values())
        notes: dict[int, list[str]] = {}
        for (row, column), cell in sorted(tab.cells.items()) if rows else ():
            if row in rows and column not in ours and cell.formula is None:
                self._batch.put(tab, (row, column), None)
                notes.setdefault(row, []).append(tidy(cell.value))
        return notes

    def _column(self, field: Field) -> int:
        """Return a field's column, adding it if there is none yet."""
        if field not in self._columns:
            tab = self._list_tab.tab
            self._width = (self._width or max((column for _, column in tab.cells), default=0)) + 1
            self._columns[field] = self._width
            self._batch.put(tab, (self._list_tab.top, self._width), field.heading)
        return self._columns[field]
