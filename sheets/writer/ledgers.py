"""Writing our own list tabs. Rows stay where they are, so that few cells change."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

from sheets.fields.field import Field
from sheets.layout.ledger import Facts, Ledger
from sheets.writer.cells import CellWriter
from sheets.writer.looks import list_look


class LedgerWriter:
    def __init__(self, ledger: Ledger, pen: CellWriter, fields: Sequence[Field]) -> None:
        self._ledger, self._batch = ledger, pen.batch
        self._columns = dict(ledger.columns)
        self._width = 0
        if not ledger.exists:
            self._batch.new_tabs[ledger.tab.title] = list_look(fields)
        for field in fields:
            self._column(field)

    def free_rows(self, kept: Collection[int]) -> Iterator[int]:
        return (row for row in count(self._ledger.top + 1) if row not in kept)

    def write(self, row: int, facts: Facts) -> None:
        """Make a row hold these facts and no others."""
        tab, old = self._ledger.tab, self._ledger.rows.get(row, {})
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
        """So that what someone has typed beside one player or game does not pass to the next."""
        tab, ours = self._ledger.tab, set(self._columns.values())
        for spot in tab.cells if rows else ():
            if spot[0] in rows and spot[1] not in ours:
                self._batch.put(tab, spot, None)

    def _column(self, field: Field) -> int:
        """A column is added when there is first something to put in it."""
        if field not in self._columns:
            tab = self._ledger.tab
            self._width = (self._width or max((column for _, column in tab.cells), default=0)) + 1
            self._columns[field] = self._width
            self._batch.put(tab, (self._ledger.top, self._width), field.heading)
        return self._columns[field]
