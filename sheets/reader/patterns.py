"""Check that the layout map's patterns, such as `{years}/{salary}`, fit their columns."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from sheets.fields.formats import shared_format
from sheets.fields.meanings import OF_PLAYERS, OR, RowContext
from sheets.fields.words import is_blank
from sheets.grid import Value
from sheets.layout.diagnostics import Diagnostics, quote
from sheets.layout.following import column_entries
from sheets.reader.sources import SheetTeam
from sheets.tabs import LAYOUT

_MIN_FITTING = 0.1  # of the cells that are read by a pattern


def check_patterns(sheet_teams: list[SheetTeam], year: int, diagnostics: Diagnostics) -> None:
    """Report each pattern that fits hardly any cell of a column that is mostly filled in.

    Such a cell is taken for just one of the pattern's facts, and the others would be lost.
    """
    columns: dict[tuple[str, str], list[Value]] = defaultdict(list)
    for heading, pattern, value in _patterned_cells(sheet_teams):
        columns[heading, pattern].append(value)
    for (heading, pattern), values in columns.items():
        template, row = shared_format(pattern, OF_PLAYERS), RowContext(year)
        needed = min(2, *(len(OF_PLAYERS.mentioned_in(each)) for each in pattern.split(OR)))
        filled = [each for each in values if not is_blank(each)]
        fitting = sum(len(template.read([e], row)) >= needed for e in filled)
        if 2 * len(filled) > len(values) and fitting < _MIN_FITTING * len(filled):
            diagnostics.error(
                LAYOUT,
                f"The pattern {quote(pattern)} does not fit the cells under {quote(heading)}, "
                f"such as {quote(filled[0])}. Give that column another meaning.",
            )


def _patterned_cells(sheet_teams: list[SheetTeam]) -> Iterator[tuple[str, str, Value]]:
    """Yield the heading, pattern and value of each roster cell that is read by a pattern."""
    columns_of = cache(column_entries)
    rows = (row for team in sheet_teams for row in team.player_rows if row.group == "Roster")
    for line in (row.line for row in rows if row.line.state == "player"):
        header = line.table.header
        for at, column in columns_of(header).items() if header.sources else ():
            if "{" in column.meaning:
                yield column.heading, column.meaning, header.index.value(line.row, at)
