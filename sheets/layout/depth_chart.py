"""Find the cells of a depth chart, which holds only names. The ratings are on other tabs.

A chart has teams along one side and positions along the other. One of free agents has positions
alone. Everything here speaks of positions down a margin, and a tab is also tried the other way.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.model.positions import DH, FREE_MOVES, PITCHING_STAFF, natural_position
from sheets.fields import teams
from sheets.fields.player_kinds import POSITIONS
from sheets.fields.players import Group
from sheets.fields.shapes import has_letters, is_person_name
from sheets.fields.words import is_blank, mentions, split_words, tidy
from sheets.grid import Tab, Value
from sheets.layout.diagnostics import Place
from sheets.layout.tables import holds_name
from sheets.layout.titles import BENCH, FREE, INJURED, PIPELINE

_MIN_POSITIONS = 5
_MIN_NAMES = 3  # in a team's column
_SPARE_CELLS = 30  # after the last free agent, for those who will join him


@dataclass(frozen=True, slots=True, eq=False)
class ChartCell:
    """A cell of a depth chart that holds a name, or could."""

    place: Place
    team: Place | None  # the cell that names his team
    group: Group | None  # None for a list that is no part of the league
    position: str | None = None  # a roster slot, or what a free agent plays

    @property
    def name(self) -> str:
        value = self.place.cell.value
        return tidy(value) if holds_name(value) else ""


def name_key(name: Value) -> str:
    """Return the form in which names are joined, in which the surname may come first."""
    return " ".join(sorted(split_words(tidy(name))))


class _Page:
    """A tab as it stands, or with its rows and columns exchanged."""

    def __init__(self, tab: Tab, *, is_turned: bool) -> None:
        self._tab, self._is_turned = tab, is_turned
        filled = [at[::-1] if is_turned else at for at in tab.cells]
        self.last_row = max((row for row, _ in filled), default=0)
        self.last_column = max((column for _, column in filled), default=0)
        found = {(at[1], position) for at in filled if (position := _position(self.value(*at)))}
        counts = Counter(column for column, _ in found)
        self.margin = min((at for at, n in counts.items() if n >= _MIN_POSITIONS), default=0)

    def place(self, row: int, column: int) -> Place:
        return Place(self._tab, (column, row) if self._is_turned else (row, column))

    def value(self, row: int, column: int) -> Value:
        return self.place(row, column).cell.value

    def label(self, row: int) -> str:
        return tidy(self.value(row, self.margin))

    def named_columns(self, row: int) -> list[int]:
        columns = range(self.margin + 1, self.last_column + 1)
        return [column for column in columns if is_person_name(self.value(row, column))]

    def is_covered(self, place: Place) -> bool:
        """Return whether a cell is hidden under a merge, or by the layout map."""
        at, tab = place.address, self._tab
        return not tab.real_address(at) or any(a.contains(at) and a[:2] != at for a in tab.merges)


def find_chart_cells(tab: Tab) -> list[ChartCell]:
    """Return the cells of a tab's depth chart, or none if it has no such chart."""
    for page in (_Page(tab, is_turned=False), _Page(tab, is_turned=True)):
        find = _free_agent_cells if mentions(tab.title, FREE) else _team_cells
        if page.margin and (cells := [e for e in find(page) if not page.is_covered(e.place)]):
            return cells
    return []


def _position(value: Value) -> str | None:
    position: str = POSITIONS.read(value)
    return position if position in FREE_MOVES or position in PITCHING_STAFF else None


def _free_agent_cells(page: _Page) -> Iterator[ChartCell]:
    for row in range(1, page.last_row + 1):
        if position := _position(page.label(row)):
            for column in range(page.margin + 1, page.last_column + _SPARE_CELLS):
                value = page.value(row, column)
                if is_blank(value) or is_person_name(value):
                    yield ChartCell(
                        page.place(row, column), None, "Free agent", natural_position(position)
                    )


def _team_cells(page: _Page) -> Iterator[ChartCell]:
    """Yield the cells under each row of teams. A chart may have one for each division."""
    slot_rows = [row for row in range(1, page.last_row + 1) if _position(page.label(row))]
    counts = Counter(column for row in slot_rows for column in page.named_columns(row))
    columns = sorted(column for column, count in counts.items() if count >= _MIN_NAMES)
    first = page.label(slot_rows[0])
    blocks = [
        (top, row)
        for above, row in zip([0, *slot_rows], slot_rows, strict=False)
        if page.label(row) == first
        if (top := _row_of_teams(page, range(above + 1, row), columns))
    ]
    ends = [top for top, _ in blocks[1:]] + [page.last_row + 1]
    for (top, start), end in zip(blocks, ends, strict=False):
        for row, group, slot in _lists(page, range(start, end)):
            for column in (each for each in columns if has_letters(page.value(top, each))):
                place, team = page.place(row, column), page.place(top, column)
                if not mentions(tidy(team.cell.value), FREE):
                    yield ChartCell(place, team, group, slot)
                elif slot and not _has_own_positions(page, top + 1, column):
                    yield ChartCell(place, None, "Free agent", natural_position(slot))


def _has_own_positions(page: _Page, row: int, column: int) -> bool:
    """Return whether a list that starts in this cell has positions beside it, so is no chart."""
    beside = {column - 1, column + 1} - {page.margin}
    return any(_position(page.value(row, at)) for at in beside)


def _row_of_teams(page: _Page, rows: range, columns: Sequence[int]) -> int | None:
    """Return the first row that has different words over most columns, and is no other fact."""
    for row in rows:
        names = [value for column in columns if has_letters(value := page.value(row, column))]
        facts = {field for _, field in teams.BOXES.meanings(page.label(row))}
        is_full = len(set(names)) == len(names) > max(1, len(columns) / 2)
        if is_full and (not facts or teams.NAME in facts) and _list_named(page.label(row)) is None:
            return row
    return None


def _list_named(label: str) -> Group | None:
    if mentions(label, PIPELINE):
        return "Prospect"
    if mentions(label, INJURED):
        return "Injured list"
    return "Bench" if mentions(label, BENCH) else None


def _lists(page: _Page, rows: range) -> Iterator[tuple[int, Group | None, str | None]]:
    """Yield each row that is for players, with its list and its roster slot."""
    taken: set[str] = set()
    group: Group | None = None
    for row in rows:
        label, has_names = page.label(row), bool(page.named_columns(row))
        if (position := _position(label)) and (slot := _free_slot(position, taken)):
            taken.add(slot)
            group = None
            yield row, "Roster", slot
            continue
        if has_letters(label) and not position:
            group = _list_named(label)
        is_title = has_letters(label) and not any(map(str.isdigit, label))
        is_fact = not group and teams.BOXES.meanings(label)
        if (has_names or (group and label and not is_title)) and not is_fact:
            yield row, group, None


def _free_slot(position: str, taken: set[str]) -> str | None:
    """Return the slot that a label stands for: the third SP is SP3, and the first OF is LF."""
    slots = FREE_MOVES[position] if position in ("SP", "RP", "OF") else (position,)
    is_slot = position not in ("C/1B", "CI", "MI")
    free = (each for each in slots if each not in taken and (each != DH or position == DH))
    return next(free, None) if is_slot else None
