"""Find tables whose players run across the page, with the headings down the side."""

from collections.abc import Collection, Iterator, Sequence

from sheets.fields import players
from sheets.fields.field import FieldIndex
from sheets.fields.player_kinds import GRADES, POSITIONS
from sheets.fields.shapes import is_age, is_person_name
from sheets.fields.words import heading_text, match_key
from sheets.grid import Address, Area
from sheets.layout.mapped_headers import DOWN_A_COLUMN, find_runs
from sheets.layout.tab_index import TabIndex

_MIN_HEADINGS = 4
_FIRST_FEW = 5  # players, of whom one will have a value under any heading
_SPARE_COLUMNS = 12  # to the right of the last player, for those who will join him


def find_turned_tables(
    index: TabIndex, words: FieldIndex, known: Collection[Sequence[str]]
) -> list[Area]:
    """Return the area of each such table. An empty one needs headings that are `known`."""
    corners = {
        (rows, column)
        for text, addresses in index.texts.items()
        if words.may_mean(text, players.NAME, players.AGE)
        for row, column in addresses
        if len(rows := _heading_rows(index, (row, column))) >= _MIN_HEADINGS
        if _lists_players(index, rows, column) or _headings(index, rows, column) in known
    }
    exact = {
        (range(row, row + len(keys)), column)
        for keys in known
        for row, column in find_runs(index, keys, DOWN_A_COLUMN)
        if index.value(row - 1, column + 1) is None
    }
    taken = {(row, column) for rows, column in exact for row in rows}
    corners = exact | {(rs, c) for rs, c in corners if not any((r, c) in taken for r in rs)}
    last_column = max((column for _, column in index.cells), default=0) + _SPARE_COLUMNS
    areas = []
    for rows, column in corners:
        beside = (c for r, c in corners if c > column and set(r) & set(rows))
        areas.append(Area(rows[0], column, rows[-1], min(beside, default=last_column + 1) - 1))
    return areas


def _heading_rows(index: TabIndex, address: Address) -> range:
    """Return the rows of the unbroken run of headings through a cell, without titles."""
    row, column = address
    run = [*reversed(list(_run(index, row - 1, column, -1))), *_run(index, row, column, 1)]
    for rows in _split_at_repeats(index, run, column):
        if row in rows:
            while rows[0] != row and not any(
                index.filled(rows[0], column + 1, column + _FIRST_FEW)
            ):
                if match_key(heading_text(index.value(rows[0], column))) in ("pos", "position"):
                    break
                rows.pop(0)
            return range(rows[0] - _has_unheaded_top(index, rows[0] - 1, column), rows[-1] + 1)
    return range(0)


def _has_unheaded_top(index: TabIndex, row: int, column: int) -> bool:
    """Whether names or positions run along a row that has no heading of its own."""
    values = [value for _, value in index.filled(row, column + 1, column + _FIRST_FEW)]
    are_positions = bool(values) and all(map(POSITIONS.fits, values))
    return index.value(row, column) is None and (
        are_positions or is_person_name(index.value(row, column + 1))
    )


def _run(index: TabIndex, row: int, column: int, step: int) -> Iterator[int]:
    while (text := heading_text(index.value(row, column))) and not text.endswith(":"):
        yield row
        row += step


def _split_at_repeats(index: TabIndex, run: list[int], column: int) -> Iterator[list[int]]:
    """Split tables that follow each other with no empty row, where a heading comes again."""
    rows: list[int] = []
    seen: set[str] = set()
    for row in run:
        if (key := match_key(heading_text(index.value(row, column)))) in seen:
            ends_in_title = index.value(rows[-1], column + 1) is None
            yield rows[:-1] if ends_in_title else rows
            rows, seen = [], set()
        rows.append(row)
        seen.add(key)
    yield rows


def _headings(index: TabIndex, rows: range, column: int) -> list[str]:
    return [match_key(heading_text(index.value(row, column))) for row in rows]


def _lists_players(index: TabIndex, rows: range, column: int) -> bool:
    """Whether one of the first filled columns holds one name, an age, and a position or grade."""
    steps = range(1, _FIRST_FEW + 1)
    filled = [step for step in steps if any(index.value(row, column + step) for row in rows)]
    for step in filled[:2]:
        values = [index.value(row, column + step) for row in rows]
        rated = any(GRADES.fits(each) or POSITIONS.fits(each) for each in values)
        if rated and sum(map(is_person_name, values)) in (1, 2) and any(map(is_age, values)):
            return True
    return False
