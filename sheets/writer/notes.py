"""Move a player's cells in the commissioner's own columns along with him."""

from collections.abc import Collection
from functools import cache

from engine.model.league import League
from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.words import match_key
from sheets.grid import Value
from sheets.layout.boxes import INSETS
from sheets.layout.diagnostics import Place
from sheets.layout.tables import PlayerTable, TableLine
from sheets.reader.sources import PlayerRow, Sources
from sheets.writer.cells import CellWriter

_ROW_HEADINGS = ("slot", "spot", "order", "battingorder", "rank")

Notes = dict[str, Value]  # by heading


def unused_fields(league: League) -> tuple[Field, ...]:
    """Return the fields whose columns count as notes: with salaries off, the salary's."""
    return () if league.settings.salaries else (players.SALARY,)


class NoteMover:
    """Moves the cells in columns that the bot does not use from one row to another."""

    def __init__(
        self, sources: Sources, cell_writer: CellWriter, unused: Collection[Field]
    ) -> None:
        self._players, self._cell_writer, self._unused = sources.players, cell_writer, unused
        self._columns = cache(self._find_columns)
        self._insets = {
            (place.tab.title, place.address[0] - up, place.address[1])
            for team in sources.teams
            for field in INSETS
            for place in team.places.get(field, ())
            for up in (0, 1)  # the value, and its label
        }

    def clear(self, line: TableLine) -> None:
        for place in self.places(line).values():
            self._put(place, None)

    def read(self, player_row: PlayerRow) -> Notes:
        """Return a player's notes, with those that his row has no column for."""
        return self._kept(player_row) | {
            name: place.cell.value
            for name, place in self.places(player_row.line).items()
            if place.cell.value is not None and place.cell.value is not False
        }

    def carry(self, old_row: PlayerRow | None, player_row: PlayerRow, former: Notes) -> Notes:
        """Copy a player's notes to his new row, and return those that it has no column for.

        One who returns to the league has no old row, and gets his `former` notes.
        """
        if old_row is player_row and not self._kept(player_row):
            return {}
        notes = self.read(old_row) if old_row else dict(former)
        for name, place in self.places(player_row.line).items():
            if self._put(place, notes.get(name)):
                notes.pop(name, None)
        return notes

    def _kept(self, player_row: PlayerRow) -> Notes:
        known = self._players.rows.get(player_row.list_row or 0, {})
        return dict(known.get(players.KEPT_NOTES, {}))

    def _put(self, place: Place, value: Value) -> bool:
        unticked = value is None and isinstance(place.cell.value, bool)
        return self._cell_writer.put(place, False if unticked else value)

    def places(self, line: TableLine) -> dict[str, Place]:
        """Return the cells of a row that hold notes, by heading.

        A formula belongs to the row rather than to the player, and so stays.
        """
        header = line.table.header
        index, tab = header.index, header.tab
        addresses = {name: (line.row, column) for name, column in self._columns(line.table).items()}
        return {
            name: Place(tab, address)
            for name, address in addresses.items()
            if not (tab[address].formula or index.is_covered(address))
            if not (address[1] > header.right and index.is_claimed(address))
            if (tab.title, *address) not in self._insets
        }

    def _find_columns(self, table: PlayerTable) -> dict[str, int]:
        """Return a table's columns of notes, by heading.

        The one just past the last heading counts too: remarks are jotted there.
        """
        header = table.header
        ours = header.read_columns - {table.columns.get(field) for field in self._unused}
        columns: dict[str, int] = {}
        for column in range(header.left, header.right + 2):
            name = match_key(header.heading_at(column))
            if not (column in ours or name in _ROW_HEADINGS or header.numbers_rows(column)):
                name = name or ("beside" if column > header.right else "unheaded")
                columns[f"{name} {column - header.left}" if name in columns else name] = column
        return columns
