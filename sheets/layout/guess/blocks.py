"""Find players that no known heading accounts for, by their values and in either direction."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from sheets.fields import players, teams
from sheets.fields.field import Field
from sheets.fields.player_kinds import POSITIONS
from sheets.fields.shapes import (
    has_age,
    has_grades,
    has_letters,
    has_potential,
    position_in,
    starts_with_name,
)
from sheets.fields.tokens import is_prose, tokenize
from sheets.fields.words import heading_text, match_key, mentions, tidy
from sheets.grid import Address, Value
from sheets.layout.diagnostics import Place
from sheets.layout.tab_index import TabIndex
from sheets.layout.tab_layout import TabLayout
from sheets.layout.titles import FREE

_REACH = 8  # cells from a grade or position to the same player's name and age
_TELLING_FACTS = (
    players.YEARS,
    players.SALARY,
    players.CEILING,
    players.HR_CONTROL,
    players.ARCHETYPE,
)
_MIN_LISTED = 5  # names in a row
_MAX_GAP = 2  # lines between the headings and the first player

_ValueAt = Callable[[int, int], Value]  # by line, and then place along it


class UnreadPlayer(NamedTuple):
    """A line of cells that holds a name, an age, and a grade or potential."""

    name: Address
    across: bool  # the line is a column
    headings: dict[str, Field]  # over his age and position, by their keys


def find_unread_players(index: TabIndex) -> list[UnreadPlayer]:
    """Return the players on a tab that belong to no table."""
    texts = [
        (text, address)
        for text, addresses in index.texts.items()
        if not is_prose(text)
        for address in addresses
        if not index.is_claimed(address)
    ]
    names = [address for text, address in texts if starts_with_name(text)]
    named_rows, named_columns = {row for row, _ in names}, {column for _, column in names}
    starts = [at for text, at in texts if has_grades(text) or position_in(text)]

    def unclaimed(row: int, column: int) -> Value:
        return None if index.is_claimed((row, column)) else index.value(row, column)

    def unclaimed_across(column: int, row: int) -> Value:
        return unclaimed(row, column)

    found: dict[Address, UnreadPlayer] = {}
    for row, column in starts:
        if row in named_rows and (at := _player_on(unclaimed, row, column)):
            headings = _headings(index.value, row, at)
            name = row, at[players.NAME]
            found.setdefault(name, UnreadPlayer(name, False, headings))
        elif column in named_columns and (at := _player_on(unclaimed_across, column, row)):
            headings = _headings(lambda line, place: index.value(place, line), column, at)
            name = at[players.NAME], column
            found.setdefault(name, UnreadPlayer(name, True, headings))
    return sorted(found.values())


def without_mentions(
    unread: list[UnreadPlayer], layout: TabLayout, layouts: Collection[TabLayout]
) -> list[UnreadPlayer]:
    """Leave out those who have a row in some table that is read, as in a list of leaders."""
    names = {line.name for each in layouts for line in each.player_lines} if unread else set()
    return [e for e in unread if names.isdisjoint(tokenize(layout.tab[e.name].value).words)]


def _player_on(value_at: _ValueAt, line: int, start: int) -> dict[Field, int] | None:
    """Return where a player's name, age and position are on a line, if it holds one."""
    values = {place: value_at(line, place) for place in _unbroken(value_at, line, start)}
    if not any(map(has_age, values.values())):
        return None
    names = [p for p, v in values.items() if starts_with_name(v)]
    names = [place for place in names if not teams.BOXES.meanings(tidy(values[place]))]
    if not names:
        return None
    name = min(names, key=lambda place: (place > start + 3, abs(place - start)))
    nearest = sorted(values, key=lambda place: (place < name, abs(place - name)))
    age = next((place for place in nearest if has_age(values[place])), None)
    slot = next(
        (
            p
            for p in sorted(values, key=lambda p: abs(p - name))
            if POSITIONS.fits(values[p]) and abs(p - name) <= 2
        ),
        None,
    )
    is_rated = any(
        has_grades(value) or has_potential(value)
        for place, value in values.items()
        if place not in (age, slot) or place == name
    )
    if age is None or not is_rated:
        return None
    return {players.NAME: name, players.AGE: age} | ({players.SLOT: slot} if slot else {})


def _unbroken(value_at: _ValueAt, line: int, start: int) -> Iterator[int]:
    """Yield the filled places on both sides of a start, up to a gap of two."""
    yield start
    for step in (-1, 1):
        gap = 0
        for place in range(start + step, max(start + step * _REACH, 0), step):
            gap = gap + 1 if value_at(line, place) is None else 0
            if gap > 1:
                break
            if not gap:
                yield place


def _headings(value_at: _ValueAt, line: int, places: dict[Field, int]) -> dict[str, Field]:
    """Return the words over a player's age and position, if he is the first of his table."""
    for above in range(line - 1, line - 2 - _MAX_GAP, -1):
        if (over_age := value_at(above, places[players.AGE])) is None:
            continue
        if has_age(over_age) or not has_letters(over_age) or tidy(over_age)[0].isdigit():
            break
        keys = {
            match_key(heading_text(value_at(above, places[field]))): field
            for field in places.keys() - {players.NAME}
        }
        if places[players.AGE] == places[players.NAME]:
            keys[match_key(heading_text(over_age))] = players.NAME
        return {key: field for key, field in keys.items() if key}
    return {}


def find_unread_ledgers(layouts: Sequence[TabLayout]) -> Iterator[Place]:
    """Yield the top of each unread list of players that could give what no table does."""
    tables = [table for each in layouts for table in each.tables + each.ledgers]
    signed = [table for table in tables if not mentions(table.header.tab.title, FREE)]
    missing = [f for f in _TELLING_FACTS if not any(f in table.columns for table in signed)]
    lines = [line for table in tables for line in table.player_lines] if missing else []
    names = {n for e in lines for n in (e.value(players.NAME), e.place(players.NAME).cell.value)}
    for index in (each.index for each in layouts):
        listed = {at for name in names & index.texts.keys() for at in index.texts[str(name)]}
        for row, column in sorted(at for at in listed if not index.is_claimed(at)):
            is_list = all((row + step, column) in listed for step in range(_MIN_LISTED))
            beside = [value for _, value in index.filled(row, column + 1, column + 3)]
            has_fact = any(field.kind.fits(value) for field in missing for value in beside)
            if is_list and has_fact and (row - 1, column) not in listed:
                yield Place(index.tab, (row, column))
