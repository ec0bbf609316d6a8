"""Read and write names as `Otis Hawtrey`, as `Hawtrey, Otis`, or in two columns."""

import re
from collections.abc import Sequence

from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.shapes import share, starts_with_name
from sheets.fields.words import is_blank, match_key, tidy
from sheets.grid import Value
from sheets.layout.headers import Header

# A sign that the commissioner puts beside a name, such as a star or an emoji.
_MARK = r"[*†‡\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]"
_MARKED = re.compile(rf"(?:{_MARK}+ )?(\w[\w ,.'’-]*?) ?{_MARK}*")
_SAMPLE_ROWS = 5
_SUFFIXES = frozenset(("jr", "sr", "ii", "iii", "iv"))


def pair_name_columns(header: Header, rows: range) -> None:
    """Decide which of a header's columns hold names.

    Of two columns, the surname's counts as Name. A typed column of whole names comes first.
    """
    columns = header.columns
    if (at := columns.get(players.NAME)) and _heads_next_column(header, at, rows):
        columns[players.NAME] = at + 1
    given, surname = columns.pop(players.GIVEN_NAME, None), columns.pop(players.SURNAME, None)
    if given and not surname and (surname := _headed_last(header, given)):
        _release(header, surname)
    if not surname:
        return
    if whole := columns.get(players.NAME):
        cells = [cell for row in rows if (cell := header.tab[row, whole]).value or cell.formula]
        if 2 * sum(not cell.formula and " " in tidy(cell.value) for cell in cells) > len(cells):
            return
    columns[players.NAME] = surname
    if given := given or whole:
        columns[players.GIVEN_NAME] = given


def _heads_next_column(header: Header, column: int, rows: range) -> bool:
    """Whether a title such as Lineup stands over the positions, and the names have no heading."""
    own, beside = (
        share([header.index.value(row, at) for row in rows[:_SAMPLE_ROWS]], starts_with_name)
        for at in (column, column + 1)
    )
    return column < header.right and not header.heading_at(column + 1) and own < 0.5 < beside


def _headed_last(header: Header, given: int) -> int | None:
    beside = (given + 1, given - 1)
    return next(
        (column for column in beside if match_key(header.heading_at(column)) == "last"), None
    )


def _release(header: Header, column: int) -> None:
    """Take a column away from the field that has it.

    Last alone would be last season's potential, which may have a column of its own.
    """
    for field in [field for field, at in header.columns.items() if at == column]:
        if other := next((each for each in header.others if each.means([field])), None):
            header.columns[field] = other.column
        else:
            del header.columns[field]


def _is_inverted(name: Value) -> bool:
    """Return whether a name has the surname first, and then a comma."""
    surname, _, given = tidy(name).rpartition(",")
    return bool(surname and given) and match_key(given) not in _SUFFIXES


def are_inverted(names: Sequence[Value]) -> bool:
    """Return whether most of these names have the surname first."""
    return 2 * sum(map(_is_inverted, names)) > len(names)


def whole_name(given: Value, name: Value, *, inverted: bool) -> Value:
    """Join a name's cells into one name, with the given name first and without a mark."""
    if isinstance(name, str) and (marked := _MARKED.fullmatch(tidy(name))):
        name = marked[1]
    if inverted and _is_inverted(name):
        name, _, given = tidy(name).rpartition(",")
    if is_blank(given):
        return name
    return tidy(given if is_blank(name) else f"{given} {name}")


def name_parts(name: str, *, split: bool, inverted: bool) -> dict[Field, Value]:
    """Return the cells that `whole_name` would make this name from."""
    given, _, surname = name.partition(" ")
    if split:
        return {players.GIVEN_NAME: given if surname else None, players.NAME: surname or name}
    return {players.NAME: f"{surname}, {given}" if inverted and surname else name}
