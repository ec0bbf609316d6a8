"""Columns of players' facts that hold formulas, and where a change to such a fact must go.

A formula is never written over. So the map either reads and writes a typed cell that the formula
is made from, or marks the column as `KEPT`, and then Commish Players holds the fact.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sheets.fields import meanings, players
from sheets.fields.field import Field
from sheets.fields.meanings import OF_PLAYERS, Meaning, RowContext
from sheets.fields.shapes import share
from sheets.fields.words import is_blank, match_key, slug
from sheets.grid import Value
from sheets.layout.diagnostics import Place, quote
from sheets.layout.following import column_entries
from sheets.layout.map import KEPT, YOURS, ColumnEntry, Doubt
from sheets.layout.tab_layout import TabLayout
from sheets.layout.tables import PlayerTable, TableLine
from sheets.tabs import BOT_PREFIX, PLAYERS

_FIELDS = frozenset(players.FACTS) - {players.NAME}  # he is known by the name that his row shows
_REFERENCE = re.compile(r"(?<![\w!])[A-Z]{1,3}\d+")
_LEAST_SALARY = 0.1  # in millions


class _FormulaInput(NamedTuple):
    """A typed column that a formula refers to, and one way to read it."""

    column: ColumnEntry
    meaning: Meaning


class _FormulaColumn(NamedTuple):
    """One table's column that has formulas, and no word in the map on what to do about them."""

    column: ColumnEntry
    place: Place  # of the first formula
    inputs: Mapping[str, _FormulaInput]  # by the answer that chooses each

    @property
    def question(self) -> str:
        return f"formula-{slug(self.column.heading or self.column.meaning)}"


def is_kept(line: TableLine, field: Field) -> bool:
    """Whether a player's cell is a formula that gives way to what Commish Players holds."""
    if field not in _FIELDS or not line.place(field).cell.formula:
        return False
    return _entry_for(line.table, field).formulas == KEPT


def formula_doubts(layouts: Iterable[TabLayout]) -> Iterator[tuple[Doubt, Place]]:
    """Yield one question for each heading whose formulas are in the way."""
    for question, found in _by_question(layouts).items():
        first, inputs = found[0], _options(found)
        choice = (
            "Name the cell of the row that Commish should write and read instead, or have it keep"
            if inputs
            else "Type the values in their place, or have Commish keep"
        )
        message = (
            f"{quote(first.column.heading or first.column.meaning)} has formulas, which Commish "
            f"never writes over, and a step may have to change it. {choice} the values in "
            f"{PLAYERS}, where they count whatever the formulas show."
        )
        yield Doubt(question, message, [*inputs, PLAYERS], first.column.heading), first.place


def apply_formula_answers(layouts: Iterable[TabLayout], answers: Mapping[str, str]) -> bool:
    """Put the answers into the tables' entries, and return whether there were any."""
    if not any(question.startswith("formula-") for question in answers):
        return False
    changed = False
    for question, found in _by_question(layouts).items():
        answer = match_key(answers.get(question, ""))
        for option in (each for each in (*_options(found), PLAYERS) if match_key(each) == answer):
            changed = True
            for each in found:
                _apply(each, option)
    return changed


def _apply(found: _FormulaColumn, option: str) -> None:
    if chosen := found.inputs.get(option):
        found.column.meaning, chosen.column.meaning = YOURS, chosen.meaning.name
    else:
        found.column.formulas = KEPT


def _options(found: Sequence[_FormulaColumn]) -> list[str]:
    return list(dict.fromkeys(option for each in found for option in each.inputs))


def _by_question(layouts: Iterable[TabLayout]) -> dict[str, list[_FormulaColumn]]:
    grouped: dict[str, list[_FormulaColumn]] = {}
    theirs = (
        layout
        for layout in layouts
        if not layout.title.startswith(BOT_PREFIX)
        if any(cell.formula for cell in layout.tab.cells.values())
    )
    for table in (table for layout in theirs for table in layout.tables):
        for found in _formula_columns(table):
            grouped.setdefault(found.question, []).append(found)
    return grouped


def _formula_columns(table: PlayerTable) -> Iterator[_FormulaColumn]:
    tab = table.header.tab
    lines = [line for line in table.lines if line.state != "blank" and not line.is_on_bench]
    for field, at in table.columns.items():
        if field in _FIELDS and (computed := [e for e in lines if tab[e.row, at].formula]):
            column = _entry_for(table, field)
            if not column.formulas:
                is_whole = len(computed) == len(lines) and OF_PLAYERS.named(column.meaning)
                inputs = _inputs(computed, field) if is_whole and "{" not in column.meaning else {}
                yield _FormulaColumn(column, computed[0].place(field), inputs)


def _entry_for(table: PlayerTable, field: Field) -> ColumnEntry:
    header = table.header
    return column_entries(header)[header.tab.source_column(header.columns[field])]


def _inputs(lines: Sequence[TableLine], field: Field) -> dict[str, _FormulaInput]:
    """Return the unread, typed columns that the formulas refer to, in each way that they fit."""
    header, inputs = lines[0].table.header, {}
    formula = (lines[0].place(field).cell.formula or "").replace("$", "")
    for at, column in column_entries(header).items():
        cells = [header.tab[line.row, at] for line in lines]
        is_named = Place(header.tab, (lines[0].row, at)).a1 in _REFERENCE.findall(formula)
        is_used = is_named or f"{column.heading}]" in formula  # as in an Excel Table
        is_free = at not in header.read_columns and not any(cell.formula for cell in cells)
        values = [cell.value for cell in cells if not is_blank(cell.value)]
        for meaning in OF_PLAYERS.all if column.heading and is_used and is_free else ():
            if meaning.field is field and _suits(meaning, values):
                inputs[f"{column.heading} as {meaning.name}"] = _FormulaInput(column, meaning)
    return inputs


def _suits(meaning: Meaning, values: Sequence[Value]) -> bool:
    if meaning in meanings.BY_SEASON or share(values, meaning.could_be) < 1:
        return False
    sums = (meaning.conversion.decode(value, RowContext(None)) for value in values)
    return meaning.field is not players.SALARY or all(
        players.SALARY.kind.read(each) >= _LEAST_SALARY for each in sums
    )
