"""Find the tables and boxes of a Deadball league's own sheet, by a layout map.

As with any book, guessing proposes the map, the commissioner may correct it, and reading follows.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from sheets.fields import deadball, teams
from sheets.fields.field import Field, FieldIndex
from sheets.fields.meanings import OF_CARDS, OF_TEAMS
from sheets.fields.shapes import has_letters
from sheets.fields.words import match_key, mentions, tidy
from sheets.grid import Address, Grid, Value
from sheets.layout.following import entry_for, follow_table
from sheets.layout.header_search import HeaderSearch, find_headers
from sheets.layout.headers import Header
from sheets.layout.map import (
    FREE_AGENTS,
    RIGHT,
    ROSTERS,
    YOURS,
    ColumnEntry,
    LabelEntry,
    LayoutMap,
    TabEntry,
    TableEntry,
)
from sheets.layout.map_rows import correct_map
from sheets.layout.tab_index import TabIndex
from sheets.layout.titles import FREE
from sheets.layout.view import TabView
from sheets.reader.tab_roles import NOT_CURRENT

_ANCHORS = (deadball.TARGET, deadball.DIE)
_BOXES = (teams.NAME, teams.DIVISION, teams.MANAGER, teams.BALLPARK, teams.LEAGUE, teams.YEAR)
_LAST_COLUMNS = (deadball.TARGET, deadball.ON_BASE, deadball.TRAITS)  # of a table
_FARTHEST = 3  # cells from a label to its value, or from a header to its names


@dataclass(slots=True)
class RosterTab:
    """A tab that is read: what the map says it holds, its tables, and its boxes' values."""

    index: TabIndex
    holds: str
    tables: list[tuple[Header, range]]  # each with the rows under it
    boxes: dict[Field, list[tuple[Address, Value]]]


def lay_out(grid: Grid, corrections: Mapping[str, str]) -> tuple[list[RosterTab], LayoutMap]:
    """Return the tabs that hold players, and the map. `corrections` gives meanings by words."""
    headings = {
        match_key(words): named[0][1]
        for words, meaning in corrections.items()
        if (named := deadball.COLUMNS.meanings(meaning))
    }
    fields = deadball.COLUMNS.extended(headings, replace=True)
    indexes = [TabIndex(TabView(tab, None)) for tab in grid.tabs.values()]
    found = {index: _find_tables(index, fields) for index in indexes}
    layout_map = LayoutMap()
    for index, tables in found.items():
        _propose(layout_map, index, tables)
    for words, meaning in corrections.items():
        field = headings.get(match_key(words))
        name = OF_CARDS.of(field).name if field else meaning
        layout_map = correct_map(layout_map, words, name, is_team=not field)
    holds = {entry.title: entry.holds for entry in layout_map.tabs}
    tabs = [
        _follow(layout_map, index, tables, holds[index.tab.title])
        for index, tables in found.items()
        if tables and holds[index.tab.title] != YOURS
    ]
    layout_map.tables = [entry for entry in layout_map.tables if entry.tabs]
    return tabs, layout_map


def _find_tables(index: TabIndex, fields: FieldIndex) -> list[tuple[Header, range]]:
    single = [field for field in fields if field is not deadball.TARGET]  # B/T reads the same as BT
    search = HeaderSearch(fields, _ANCHORS, single, lambda header: len(header.columns) > 1)
    _part_touching_tables(index, fields)
    headers = find_headers(index, search)
    tables = [(each, each.rows(headers)) for each in headers]
    for header, rows in tables:  # so that a player called Park is not taken for a label
        for row in rows:
            if any(each.kind.fits(header.value(row, each)) for each in _ANCHORS):
                index.claim(row, header.left - 1, header.right)
    return tables


def _part_touching_tables(index: TabIndex, fields: FieldIndex) -> None:
    """Claim each column of names that starts right where a table ends, so no header crosses it."""

    def headed(*wanted: Field) -> list[Address]:
        texts = (text for text in index.texts if fields.may_mean(text, *wanted))
        return [address for text in texts for address in index.texts[text]]

    ends = {column for _, column in headed(*_LAST_COLUMNS)}
    anchors = headed(*_ANCHORS)
    for top, column in headed(deadball.NAME):
        if column - 1 in ends and any(row == top and at > column for row, at in anchors):
            for row in range(min(row for row, _ in anchors), index.last_row + 1):
                index.claim(row, column, column)


def _propose(
    layout_map: LayoutMap, index: TabIndex, tables: Sequence[tuple[Header, range]]
) -> None:
    """Add a tab to the map, with any tables and labels that are new."""
    title = index.tab.title
    is_read = tables and not mentions(title, NOT_CURRENT)
    holds = FREE_AGENTS if mentions(title, FREE) else ROSTERS
    layout_map.tabs.append(TabEntry(title, holds if is_read else YOURS))
    for header, rows in tables:
        if not entry_for(layout_map, "cards", header):
            layout_map.tables.append(_propose_table(header, rows))
    for _, label, value in _labeled_values(index) if tables else ():
        known = (field for _, field in teams.BOXES.meanings(label) if field in _BOXES)
        meaning = next((OF_TEAMS.of(field).name for field in known), YOURS)
        layout_map.labels.setdefault(
            match_key(label), LabelEntry(label, meaning, RIGHT, tidy(value))
        )


def _propose_table(header: Header, rows: range) -> TableEntry:
    fields = {at: field for field, at in header.columns.items() if field is not deadball.NAME}
    fields |= {e.column: deadball.TARGET for e in header.headings if e.means([deadball.TARGET])}
    fields |= {e.column: deadball.HANDS for e in header.headings if e.text.upper() == "B/T"}
    fields[_name_column(header, rows, set(fields))] = deadball.NAME
    columns = [
        ColumnEntry(header.heading_at(at), OF_CARDS.of(fields[at]).name if at in fields else YOURS)
        for at in range(min(header.left, *fields), header.right + 1)
    ]
    return TableEntry("cards", columns)


def _name_column(header: Header, rows: range, taken: set[int]) -> int:
    """Return the column of names, which may have a title over it, or no heading at all."""
    nearby = range(max(header.left - _FARTHEST, 1), header.right + 1)
    anchor = next(each.column for each in header.headings if each.means(_ANCHORS))
    rated = [row for row in rows if header.index.value(row, anchor) is not None]

    def evidence(column: int) -> tuple[bool, bool, int, int]:
        texts = [tidy(header.index.value(row, column)) for row in rated]
        is_headed = any(e.column == column and e.means([deadball.NAME]) for e in header.headings)
        is_full = 2 * sum(map(has_letters, texts)) > len(texts)
        names = sum(" " in text for text in texts)
        return is_full, is_headed and column < anchor, names, -abs(column - header.left)

    return max((at for at in nearby if at not in taken), key=evidence, default=header.right + 1)


def _labeled_values(index: TabIndex) -> Iterator[tuple[Address, str, Value]]:
    """Yield each label with its value, which is in the same cell or a little to its right."""
    for text, addresses in index.texts.items():
        label, colon, inline = map(str.strip, text.partition(":"))
        if not match_key(label) or not (colon or teams.BOXES.meanings(label)):
            continue
        for row, column in (at for at in addresses if not index.is_claimed(at)):
            edge = index.area((row, column)).right
            beside = (value for _, value in index.filled(row, edge + 1, edge + _FARTHEST))
            value = inline or next(beside, None)
            if value and not tidy(value).endswith(":"):
                yield (row, column), label, value


def _follow(
    layout_map: LayoutMap, index: TabIndex, tables: Sequence[tuple[Header, range]], holds: str
) -> RosterTab:
    tab = RosterTab(index, holds, [], {})
    for header, rows in tables:
        entry = entry_for(layout_map, "cards", header)
        assert entry  # since one was proposed for every table
        follow_table(header, entry, rows, layout_map)
        tab.tables.append((header, rows))
    for address, label, value in sorted(_labeled_values(index), key=lambda each: each[0]):
        if meaning := OF_TEAMS.named(layout_map.labels[match_key(label)].meaning):
            tab.boxes.setdefault(meaning.field, []).append((address, value))
    return tab
