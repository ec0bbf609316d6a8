"""A tab as the reader and writer see it: a row for each player, and a cell for each field.

A view hides two things about the real tab. A table whose players run across the page is turned
upright, and a wall chart's teams come one after another. And a field that shares a cell, or is
kept in another form, gets a column of its own beyond the tab's last. `translate` carries changes
back to the real cells.
"""

from bisect import bisect_right
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from config.errors import CommishError
from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.formats import CellFormat, SeasonSalaries, Values, years_in
from sheets.fields.meanings import RowContext
from sheets.fields.words import is_blank, tidy
from sheets.grid import Address, Area, Cell, Tab, Value
from sheets.tabs import LAYOUT

_FIRST_ADDED_COLUMN = 100_000  # past any that a spreadsheet can have
_MAX_SAMPLES = 60
_RATINGS = (players.GRADE, players.HITTING)  # one of which a write must leave in the cell
_LATEST_POTENTIALS = (players.POTENTIAL, players.POTENTIALS[1])


@dataclass(slots=True, eq=False)
class Binding:
    """A format, the cells that it reads, and the added columns that show its fields."""

    format: CellFormat
    sources: Sequence[Address]  # for the first of its rows
    rows: range
    columns: Mapping[Field, int]  # every field of the table, this format's among them
    words: Mapping[Field, Mapping[str, str]]  # the commissioner's, each with the handbook's
    own_columns: Mapping[Field, int]  # real ones, where other players have some of its fields

    def sources_at(self, row: int) -> list[Address]:
        return [(top + row - self.rows.start, column) for top, column in self.sources]

    def read(self, cells: Sequence[Value], context: RowContext) -> Values:
        """Return the values in some cells, in the handbook's words."""
        values = self.format.read(cells, context)
        return {f: _to_handbook(f, value, self.words.get(f, {})) for f, value in values.items()}

    def write(
        self, wanted: Values, old: Sequence[Value], context: RowContext, samples: Sequence[Value]
    ) -> Sequence[Value]:
        """Return the cells for some values, in the commissioner's words where those read back.

        One may not, if it passes for part of a name, as in `Al Ott, Ace`.
        """
        own = {f: _to_own(f, value, self.words.get(f, {})) for f, value in wanted.items()}
        cells = self.format.write(own, old, context, samples)
        written = self.format.read(cells, context)
        lost = {f: value for f, value in wanted.items() if own[f] != value and f not in written}
        return self.format.write(own | lost, old, context, samples) if lost else cells


class _TurnedTable(NamedTuple):
    first_row: int  # in the view
    area: Area  # on the real tab

    @property
    def rows(self) -> range:
        return range(self.first_row, self.first_row + self.area.right - self.area.left + 1)


class TabView(Tab):
    """One tab, with the tables in `turned` upright. Formats are added with `bind`."""

    __slots__ = (
        "_added",
        "_bindings",
        "_by_column",
        "_inside",
        "_last_row",
        "_turned",
        "real",
        "season",
        "source",
    )

    def __init__(
        self,
        real: Tab,
        season: int | None,
        turned: Sequence[Area] = (),
        source: Tab | None = None,
    ) -> None:
        """Start from `source`, if the real tab has been taught or rearranged."""
        source = self.source = source or real
        super().__init__(real.title, dict(source.cells), source.merges)
        self.real, self.season = real, season
        self._bindings: list[Binding] = []
        self._by_column: dict[int, Binding] = {}
        self._inside: dict[Address, Address] = {}  # real cells that show a part of another
        self._added = count(_FIRST_ADDED_COLUMN)
        self._turned: list[_TurnedTable] = []
        for area in sorted(turned):
            self._turned.append(_TurnedTable(area.top + self._rows_added(), area))
        if turned:
            self.cells = {self._view_address(at): cell for at, cell in source.cells.items()}
            self.merges = self._moved_merges()
        self._last_row = max(self.cells, default=(0, 0))[0]

    def _rows_added(self, up_to: float = float("inf")) -> int:
        return sum(len(each.rows) for each in self._turned if each.area.top <= up_to)

    def _view_address(self, address: Address) -> Address:
        row, column = address
        for first_row, area in self._turned:
            if area.top <= row <= area.bottom and area.left <= column <= area.right:
                return first_row + column - area.left, area.left + row - area.top
        return row + self._rows_added(row), column

    def _moved_merges(self) -> list[Area]:
        merges = self.source.merges
        corners = ((self._view_address(a[:2]), self._view_address(a[2:])) for a in merges)
        return [
            Area(*first, *last)
            for first, last in corners
            if self.is_turned(first[0]) == self.is_turned(last[0])
        ]

    def is_turned(self, row: int) -> bool:
        return any(row in each.rows for each in self._turned)

    @property
    def end_of_turned(self) -> int:
        """The row after the last turned table, or 0 if there is none."""
        return self._turned[-1].rows.stop if self._turned else 0

    def next_break(self, row: int) -> int | None:
        """Return the next row at which a turned table begins or ends, which no table crosses."""
        breaks = [edge for each in self._turned for edge in (each.rows.start, each.rows.stop)]
        later = bisect_right(breaks, row)
        return breaks[later] if later < len(breaks) else None

    def real_address(self, address: Address) -> Address | None:
        found = self._source_address(address)
        return found and self.source.real_address(found)

    def real_changes(self, changes: Mapping[Address, Value]) -> dict[Address, Value]:
        moved = {to: value for at, value in changes.items() if (to := self._source_address(at))}
        return self.source.real_changes(moved)

    def _source_address(self, address: Address) -> Address | None:
        row, column = self._inside.get(address, address)
        if binding := self._by_column.get(column):
            row, column = binding.sources_at(row)[0]
        for each in self._turned:
            if row in each.rows:
                real_row = each.area.top + column - each.area.left
                inside = each.area.top <= real_row <= each.area.bottom
                return (real_row, each.area.left + row - each.first_row) if inside else None
        row -= sum(len(each.rows) for each in self._turned if each.first_row < row)
        return row, column

    def source_column(self, column: int) -> int:
        """Return the first column that an added one is read from, or any other column itself."""
        binding = self._by_column.get(column)
        return binding.sources[0][1] if binding else column

    def add_columns(self, fields: Sequence[Field]) -> dict[Field, int]:
        """Return a new column for each of these fields, for a binding to fill."""
        return {field: next(self._added) for field in fields}

    def bind(self, binding: Binding) -> None:
        """Fill in the added columns of a format's fields. Bind one that gives Years first."""
        self._bindings.append(binding)
        columns = {field: binding.columns[field] for field in binding.format.fields}
        self._by_column |= dict.fromkeys(columns.values(), binding)
        for row in range(binding.rows.start, min(binding.rows.stop, self._last_row + 1)):
            cells = [self[address] for address in binding.sources_at(row)]
            if not any(cell.value is not None or cell.formula for cell in cells):
                continue
            model = next((cell for cell in cells if cell.error or cell.formula), cells[0])
            is_uncalculated = any(cell.formula and cell.value is None for cell in cells)
            values = {} if is_uncalculated else self._read(binding, row, self.season, {})
            for field, column in columns.items():
                value = model.value if model.error else values.get(field)
                if value is not None or model.formula:
                    self.cells[row, column] = model._replace(value=value)
        for field in binding.own_columns:
            self._show_in_own_column(
                binding, field, binding.rows[: self._last_row + 1 - binding.rows.start]
            )

    def _show_in_own_column(self, binding: Binding, field: Field, rows: range) -> None:
        """Show a part of a cell, as in `Eli Yancey (CI)`, where its own column does not give it.

        That column may have a word such as Prospect instead, which marks empty rows as well.
        """
        pairs = {(row, binding.own_columns[field]): (row, binding.columns[field]) for row in rows}
        inside = {
            own
            for own, part in pairs.items()
            if field.kind.fits(self[part].value) and not field.kind.fits(self[own].value)
        }
        marks = {self[own].value for own in inside} - {None}
        for own, part in pairs.items():
            if own in inside or self[own].value in marks:
                self._inside[own] = part
                self.cells.pop(own, None)
                self.cells |= {own: self[part]} if part in self.cells else {}

    def shifted(self, address: Address, columns: int) -> Address:
        """Return the address that reads the cells so many columns on, as this one reads its own."""
        row, column = address
        if not (binding := self._by_column.get(column)):
            return row, column + columns
        added = self.add_columns(binding.format.fields)
        sources = [(top, left + columns) for top, left in binding.sources]
        self.bind(replace(binding, sources=sources, columns=added))
        return row, next(added[field] for field, at in binding.columns.items() if at == column)

    def _read(
        self, binding: Binding, row: int, season: int | None, changes: Mapping[Address, Value]
    ) -> Values:
        cells = [self[address].value for address in binding.sources_at(row)]
        return binding.read(cells, self._context(binding, row, season, changes))

    def _context(
        self, binding: Binding, row: int, season: int | None, changes: Mapping[Address, Value]
    ) -> RowContext:
        years = row, binding.columns.get(players.YEARS, 0)
        return RowContext(season, years_in(changes.get(years, self[years].value)))

    def seasons_left(self, column: int, season: int) -> int | None:
        """Return how many seasons an added column can show, if they each need a real column."""
        binding = self._by_column.get(column)
        if binding and isinstance(binding.format, SeasonSalaries):
            return sum(each >= season for each in binding.format.seasons)
        return None

    def translate(
        self, changes: Mapping[Address, Value], season: int, player_rows: Collection[int]
    ) -> dict[Address, Value]:
        """Return the changes to real cells that make these changes to the view.

        When the season turns, each of `player_rows` is checked, changed or not.
        """
        inside = self._inside | self._inside_for_new_prospects(changes)
        changes = {inside.get(at, at): value for at, value in changes.items()}
        plain = {at: value for at, value in changes.items() if at[1] not in self._by_column}
        changed_rows = {row for row, _ in changes}
        for binding in self._bindings:
            has_aged = binding.format.needs_season and season != self.season
            for row in changed_rows | set(player_rows if has_aged else ()):
                if row in binding.rows:
                    plain |= self._write(binding, row, season, changes)
        return self.real_changes(plain)

    def _inside_for_new_prospects(self, changes: Mapping[Address, Value]) -> dict[Address, Address]:
        """Return the empty cells whose facts go in the one that is given a potential."""
        return {
            (row, own): (row, binding.columns[field])
            for (row, column), value in changes.items()
            if value and (binding := self._by_column.get(column))
            if column in map(binding.columns.get, _LATEST_POTENTIALS)
            for field, own in binding.own_columns.items()
            if (row, own) not in self.cells
        }

    def _write(
        self, binding: Binding, row: int, season: int, changes: Mapping[Address, Value]
    ) -> dict[Address, Value]:
        """Return the real cells of one format in one row, if they no longer show what is wanted."""
        addresses = {field: (row, binding.columns[field]) for field in binding.format.fields}
        wanted = {field: changes.get(at, self[at].value) for field, at in addresses.items()}
        name = row, binding.columns.get(players.NAME, 0)
        # A word such as `neutral` reads as an empty cell does, but must leave with its player.
        is_cleared = changes.get(name, "") is None and not changes.keys().isdisjoint(
            addresses.values()
        )
        if not is_cleared and _agree(wanted, self._read(binding, row, season, changes)):
            return {}
        sources, is_same_player = binding.sources_at(row), name not in changes
        old = [self[address].value if is_same_player else None for address in sources]
        context = self._context(binding, row, season, changes)
        cells = binding.write(wanted, old, context, self._samples(binding))
        if is_same_player and _is_rated(wanted) and not _is_rated(binding.read(cells, context)):
            raise CommishError(
                f"Nothing was saved, since a player's ratings in '{self.title}' would be lost: "
                f"they do not fit that column's pattern. Correct the pattern in '{LAYOUT}'."
            )
        return dict(zip(sources, cells, strict=True))

    def _samples(self, binding: Binding) -> list[Value]:
        rows = binding.rows[:_MAX_SAMPLES]
        cells: list[Cell] = [self[at] for row in rows for at in binding.sources_at(row)]
        return [cell.value for cell in cells if not (cell.formula or is_blank(cell.value))]


def _agree(wanted: Values, shown: Values) -> bool:
    return all(f.kind.read(shown.get(f)) == f.kind.read(value) for f, value in wanted.items())


def _is_rated(values: Values) -> bool:
    return any(map(values.get, _RATINGS))


def _to_handbook(field: Field, value: Value, words: Mapping[str, str]) -> Value:
    """Translate a word. One that the handbook has too is theirs only in just that letter case."""
    form = tidy if words and field.kind.fits(value) else word_key
    return next((theirs for own, theirs in words.items() if form(own) == form(value)), value)


def _to_own(field: Field, value: Value, words: Mapping[str, str]) -> Value:
    if value is None:
        return None
    fact = field.kind.read(value)
    return next((own for own, theirs in words.items() if field.kind.read(theirs) == fact), value)


def word_key(value: Value) -> str:
    """Return the form in which a commissioner's own words are compared. `+` and `++` differ."""
    return tidy(value).casefold()
