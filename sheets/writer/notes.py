"""A player's cells in the commissioner's own columns, which go wherever he goes."""

from collections.abc import Collection
from functools import cache

from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.words import key
from sheets.grid import Value
from sheets.layout.boxes import INSETS
from sheets.layout.diagnostics import Place
from sheets.layout.tables import Line, Table
from sheets.reader.sources import Seat, Sources
from sheets.writer.cells import CellWriter

_OF_THE_ROW = ("slot", "spot", "order", "battingorder", "rank")

Notes = dict[str, Value]  # by heading


class NoteMover:
    def __init__(self, sources: Sources, pen: CellWriter, unused: Collection[Field]) -> None:
        self._players, self._pen, self._unused = sources.players, pen, unused
        self._columns = cache(self._find_columns)
        self._insets = {
            (place.tab.title, place.spot[0] - up, place.spot[1])
            for team in sources.clubs
            for field in INSETS
            for place in team.places.get(field, ())
            for up in (0, 1)  # the value, and its label
        }

    def clear(self, line: Line) -> None:
        for place in self._places(line).values():
            self._put(place, None)

    def carry(self, was: Seat | None, seat: Seat) -> Notes:
        """Returns those that his new row has no column for."""
        known = self._players.rows.get(was.row or 0, {}) if was else {}
        notes: Notes = dict(known.get(players.KEPT_NOTES, {}))
        if was is seat and not notes:
            return notes
        for name, place in self._places(was.line).items() if was else ():
            if place.cell.value is not None and place.cell.value is not False:
                notes[name] = place.cell.value
        for name, place in self._places(seat.line).items():
            if self._put(place, notes.get(name)):
                notes.pop(name, None)
        return notes

    def _put(self, place: Place, value: Value) -> bool:
        unticked = value is None and isinstance(place.cell.value, bool)
        return self._pen.put(place, False if unticked else value)

    def _places(self, line: Line) -> dict[str, Place]:
        """A formula belongs to the row rather than to the player, and so stays."""
        header = line.table.header
        surface, tab = header.surface, header.tab
        spots = {name: (line.row, column) for name, column in self._columns(line.table).items()}
        return {
            name: Place(tab, spot)
            for name, spot in spots.items()
            if not (tab[spot].formula or surface.is_covered(spot))
            if not (spot[1] > header.right and surface.is_claimed(spot))
            if (tab.title, *spot) not in self._insets
        }

    def _find_columns(self, table: Table) -> dict[str, int]:
        """The one just past the last heading counts too: remarks are jotted there."""
        header = table.header
        ours = {column for field, column in table.columns.items() if field not in self._unused}
        columns: dict[str, int] = {}
        for column in range(header.left, header.right + 2):
            name = key(header.heading_at(column))
            if column not in ours and name not in _OF_THE_ROW:
                name = name or ("beside" if column > header.right else "unheaded")
                columns[f"{name} {column - header.left}" if name in columns else name] = column
        return columns
