"""Write the bot's list tabs. Rows stay where they are, so that few cells change."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

from sheets.fields.field import Field
from sheets.layout.list_tab import Facts, ListTab
from sheets.writer.cells import CellWriter
from sheets.writer.formatting import list_format


class ListTabWriter:
    """Writes rows of one list tab, adding the tab and any of `fields` that it lacks."""

    def __init__(self, list_tab: ListTab, cell_writer: CellWriter, fields: Sequence[Field]) -> None:
        self._list_tab, self._batch = list_tab, cell_writer.batch
        self._columns = dict(list_tab.columns)
        self._width = 0
        if not list_tab.exists:
            self._batch.new_tabs[list_tab.tab.title] = list_format(fields)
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

    def clear_notes(self, rows: Collection[int]) -> None:
        """Clear what people typed beside these rows, so that it does not pass to the next ones."""
        if not rows:
            return
        tab, ours = self._list_tab.tab, set(self._columns.values())
        for address in tab.cells:
            if address[0] in rows and address[1] not in ours:
                self._batch.put(tab, address, None)

    def _column(self, field: Field) -> int:
        """Return a field's column, adding it if there is none yet."""
        if field not in self._columns:
            tab = self._list_tab.tab
            self._width = (self._width or max((column for _, column in tab.cells), default=0)) + 1
            self._columns[field] = self._width
            self._batch.put(tab, (self._list_tab.top, self._width), field.heading)
        return self._columns[field]
