"""Show a tab as the layout map's Cell lines say that it is to be read.

This comes before any guessing. Cells are hidden or reworded, headings are put over tables, and a
cell of several facts or players is divided over rows that the real tab does not have.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from sheets.fields import teams
from sheets.fields.formats import shared_format
from sheets.fields.meanings import OF_PLAYERS, OF_TEAMS, RowContext
from sheets.fields.patterns import Span
from sheets.fields.words import is_blank, tidy
from sheets.grid import Address, Area, Cell, Tab, Value
from sheets.layout import cell_rules
from sheets.layout.cell_rules import CellRule
from sheets.layout.map import YOURS, TableEntry

_SPARE_PLACES = 6  # in a cell of players, for those who will join them
_HIDING = (YOURS, cell_rules.SKIP_ROW)
_NO_FACT = "-"
_OUTSIDE_BRACKETS = r"(?![^(]*\))"


class _Spot(NamedTuple):
    """A real cell, or one in the rows that are shown under a real row."""

    row: int
    column: int
    below: int = 0


class _DividedCell(NamedTuple):
    """A real cell, where its parts are shown, and how they make its text again."""

    address: Address
    parts: Sequence[_Spot]
    join: Callable[[Sequence[str]], str]


class TaughtTable(NamedTuple):
    """Headings that are only shown."""

    entry: TableEntry
    corner: Address
    end: int | None  # the row after its last, if it is all in one real cell


class Misfit(NamedTuple):
    """A cell that has a rule's words, and a text that does not fit the rule's pattern."""

    rule: CellRule
    address: Address
    text: str


class _Changes:
    """What some rules do to a tab, by its real rows."""

    def __init__(self, real: Tab) -> None:
        self.real = real
        self.shown = {_Spot(*at): cell for at, cell in real.cells.items()}
        self.locked: set[Address] = set()  # not to be written, or only through their parts
        self.skipped_rows: set[int] = set()
        self.added_rows: dict[int, int] = {}  # how many under each real row
        self.titles: set[str] = set()
        self.tables: list[tuple[TableEntry, _Spot, int | None]] = []  # with how many rows
        self.divided: list[_DividedCell] = []
        self.misfits: list[Misfit] = []
        self.count = 0  # of the cells that some rule is for

    def apply(self, rule: CellRule) -> None:
        found = [
            (address, end)
            for address, cell in sorted(self.real.cells.items())
            if cell.value is not None and _Spot(*address) in self.shown
            if address not in self.locked
            if (end := rule.end_of_words(str(cell.value))) is not None
        ]
        if rule.kind == cell_rules.TABLE and not found and rule.end_of_words(self.real.title):
            found = [((0, 1), 0)]  # over the tab's first row
        for address, end in found:
            self.count += 1
            self._apply_at(rule, address, end)

    def _apply_at(self, rule: CellRule, address: Address, end: int) -> None:
        match rule.kind:
            case cell_rules.TITLE:
                self.titles.add(str(self.real[address].value))
            case cell_rules.SKIP_ROW:
                self.skipped_rows.add(address[0])
                self.shown = {at: c for at, c in self.shown.items() if at.row != address[0]}
            case cell_rules.SAME_AS:
                self.shown[_Spot(*address)] = self.real[address]._replace(value=rule.text)
            case cell_rules.TEAM:
                self._cover(address, f"{teams.NAME.title}: {rule.text}")
            case cell_rules.TABLE:
                self.titles.add(str(self.real[address].value))
                self._add_headings(rule, address[0], max(address[1] - rule.shift, 1))
            case cell_rules.PLAYERS:
                self._divide_players(rule, address, end)
            case cell_rules.FACTS:
                self._divide_facts(rule, address, end)
            case _:
                self._cover(address)

    def _cover(self, address: Address, text: str = "") -> None:
        """Hide a cell, or show a text in its place."""
        self.locked.add(address)
        self.shown.pop(_Spot(*address), None)
        if text:
            self.shown[_Spot(*address)] = Cell(text)

    def _make_room(self, row: int, count: int) -> None:
        self.added_rows[row] = max(self.added_rows.get(row, 0), count)

    def _add_headings(self, rule: CellRule, row: int, left: int, length: int | None = None) -> None:
        assert rule.table
        for column, each in enumerate(rule.table.columns, left):
            self.shown[_Spot(row, column, 1)] = Cell(each.heading)
        self._make_room(row, 1 if length is None else length + 2)
        self.tables.append((rule.table, _Spot(row, left, 1), length))

    def _beside(self, address: Address) -> Address:
        merged = (area.right for area in self.real.merges if area.contains(address))
        return address[0], next(merged, address[1]) + 1

    def _divide_players(self, rule: CellRule, label: Address, end: int) -> None:
        """Show a row for each player who follows the words, in their cell or in the next."""
        words, beside = str(self.real[label].value), self._beside(label)
        is_beside = end == len(words) and self.real[beside].value is not None
        address, start = (beside, 0) if is_beside else (label, end)
        cell, (row, column) = self.real[address], label
        between = re.escape(rule.separator.strip(" ")) + _OUTSIDE_BRACKETS
        listed = str(cell.value)[start:].strip().removesuffix(".")
        texts = [each.strip() for each in re.split(between, listed) if not is_blank(each)]
        self.misfits += [
            Misfit(rule, address, each) for each in texts if not _is_player(rule, each)
        ]
        parts = [_Spot(row, column, n + 2) for n in range(len(texts) + _SPARE_PLACES)]
        self._cover(address)
        self._cover(label, words[:end])
        self.titles.add(words[:end])
        self._add_headings(rule, row, column, len(parts))
        for spot, text in zip(parts, texts, strict=False):
            self.shown[spot] = cell._replace(value=text)
        join = partial(_join_players, str(cell.value)[:start], rule.separator)
        self.divided.append(_DividedCell(address, parts, join))

    def _divide_facts(self, rule: CellRule, label: Address, end: int) -> None:
        """Show a labeled cell for each fact: in the words' cell, or in one next to them."""
        words, (row, column) = str(self.real[label].value), label
        is_alone = end == len(words)
        near = [(self._beside(label), 0), ((row + 1, column), 0)] if is_alone else [(label, end)]
        for address, start in [(label, 0), *near]:
            cell = self.real[address]
            if spans := _find_facts(rule, str(cell.value or ""), start):
                break
        else:
            self.misfits += [] if is_alone else [Misfit(rule, label, words)]
            return
        text, parts = str(cell.value), [_Spot(row, column, n) for n in range(len(spans))]
        self._cover(address)
        self._cover(label)
        self._make_room(row, len(parts) - 1)
        for spot, (name, (first, last)) in zip(parts, spans.items(), strict=True):
            self.shown[spot] = cell._replace(value=f"{name}: {text[first:last]}")
        self.divided.append(_DividedCell(address, parts, partial(_join_facts, text, spans)))


def _is_player(rule: CellRule, text: str) -> bool:
    assert rule.table
    pattern = shared_format(rule.table.columns[0].meaning, OF_PLAYERS)
    return len(pattern.read([text], RowContext(None))) > 2


def _join_players(label: str, separator: str, texts: Sequence[str]) -> str:
    listed = separator.join(filter(None, texts))
    return f"{label} {listed}" if label[-1:].strip() and listed else label + listed


def _find_facts(rule: CellRule, text: str, start: int) -> dict[str, Span]:
    """Return where each fact is in a text, by its label. The team's name comes first."""

    def fits(name: str, part: str) -> bool:
        meaning = OF_TEAMS.named(name)
        return not meaning or part == _NO_FACT or meaning.fits(part)

    for pattern in rule.patterns:
        if spans := pattern.find(text, fits, start):
            named = zip(map(OF_TEAMS.named, pattern.names), spans, strict=True)
            found = [(meaning.field, span) for meaning, span in named if meaning]
            found.sort(key=lambda each: each[0] is not teams.NAME)
            return {field.title: span for field, span in found}
    return {}


def _join_facts(text: str, spans: Mapping[str, Span], labeled: Sequence[str]) -> str:
    for (first, last), each in sorted(zip(spans.values(), labeled, strict=True), reverse=True):
        text = text[:first] + (each.partition(":")[2].strip() or _NO_FACT) + text[last:]
    return text


class TaughtTab(Tab):
    """A tab with some rules applied. Changes to it can be carried back to the real one."""

    __slots__ = ("_changes", "_parts", "_rules", "count", "misfits", "tables", "titles")

    def __init__(self, real: Tab, rules: Sequence[CellRule]) -> None:
        self._rules = rules
        changes = self._changes = _Changes(real)
        for rule in sorted(rules, key=lambda each: each.kind not in _HIDING):
            changes.apply(rule)
        cells = {self._address(spot): cell for spot, cell in changes.shown.items()}
        merges = [
            Area(*self._address(_Spot(*area[:2])), *self._address(_Spot(*area[2:])))
            for area in real.merges
        ]
        super().__init__(real.title, cells, merges)
        self._parts = {self._address(at): each for each in changes.divided for at in each.parts}
        self.titles, self.misfits = changes.titles, changes.misfits
        self.count = changes.count
        self.tables = [
            TaughtTable(entry, at := self._address(spot), length and at[0] + length + 1)
            for entry, spot, length in changes.tables
        ]

    def in_place(self) -> "TaughtTab":
        """Return the tab with only the rules that add no rows, so that its addresses are real."""
        kinds = (*_HIDING, cell_rules.SAME_AS)
        return TaughtTab(self._changes.real, [each for each in self._rules if each.kind in kinds])

    def _address(self, spot: _Spot) -> Address:
        added = sum(count for row, count in self._changes.added_rows.items() if row < spot.row)
        return spot.row + added + spot.below, spot.column

    def real_address(self, address: Address) -> Address | None:
        if divided := self._parts.get(address):
            return divided.address
        changes, (row, column) = self._changes, address
        for above, count in sorted(changes.added_rows.items()):
            if above < row <= above + count:
                return None
            row -= count if above < row else 0
        return (
            None
            if row in changes.skipped_rows or (row, column) in changes.locked
            else (row, column)
        )

    def real_changes(self, changes: Mapping[Address, Value]) -> dict[Address, Value]:
        found = super().real_changes(changes)
        for divided in filter(None, map(self._parts.get, changes)):
            parts = map(self._address, divided.parts)
            texts = [tidy(changes.get(at, self[at].value)) for at in parts]
            found[divided.address] = divided.join(texts) or None
        return found
