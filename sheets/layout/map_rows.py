"""The layout map as lines of words, which a commissioner can read and correct."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple, get_args

from config.errors import CommishError
from sheets.fields.game_pattern import parse_game_patterns
from sheets.fields.kinds import ChoiceKind
from sheets.fields.meanings import OF_PLAYERS, OF_TEAMS, Meanings
from sheets.fields.words import match_key, tidy
from sheets.layout import cell_rules
from sheets.layout import map as layout
from sheets.layout.diagnostics import quote
from sheets.layout.map import (
    MEANINGS,
    UNDECIDED,
    YOURS,
    CellEntry,
    ColumnEntry,
    LabelEntry,
    LayoutMap,
    ScheduleEntry,
    Subject,
    TabEntry,
    TableEntry,
    WordEntry,
    check_meaning,
)
from sheets.layout.view import word_key

_TAB, _COLUMN, LABEL, _CELL = "Tab", "Column", "Label", "Cell"
TABLE_OF, _WORD_FOR = "Table of ", "Word for "
_SCHEDULE_AS = "Schedule as "
_NO_HEADING, _NOT_KNOWN, _ANYTHING = "(no heading)", "not known yet", "whatever is found"
_DOWN, _ACROSS = "a row for each", "a column for each"
_TAB_OPTIONS = (
    layout.ROSTERS,
    layout.SHARED,
    layout.FREE_AGENTS,
    layout.DEPTH_CHART,
    layout.LOOKUP,
    YOURS,
    _ANYTHING,
)
_CELL_OPTIONS = (cell_rules.TITLE, cell_rules.SKIP_ROW, YOURS)
_NEEDS = {
    cell_rules.TABLE: "Each column needs a meaning or a pattern, and one a Name or a Team Name. ",
    cell_rules.PLAYERS: "It needs {name}, and ends with the sign between players and three dots. ",
    cell_rules.FACTS: "Each part in braces must be something that a label can mean, or {yours}. ",
    cell_rules.GAMES: "It must name both teams, say who is at home, and have {runs} in pairs. ",
}
_MAX_LIST_LENGTH = 250  # characters in a drop-down, which is about all that Excel takes


class MapRow(NamedTuple):
    """One line of the tab."""

    what: str
    words: str
    meaning: str
    how: str = ""
    example: str = ""
    options: Sequence[str] = ()


# Empty lines for the commissioner to fill in, each with an example of another kind.
SPARE_ROWS = [
    MapRow(_CELL, "", "", "", f"{kind}: {example}", _CELL_OPTIONS)
    for kind, example in cell_rules.EXAMPLES.items()
]


def describe_mistake(row: MapRow) -> str:
    """Return what to tell the commissioner of a line that `add_row` refuses."""
    is_pattern = row.what == _SCHEDULE_AS + layout.BY_PATTERN
    typed = f"{cell_rules.GAMES}: {row.how}" if is_pattern else row.meaning
    mistake = f"{quote(typed)} is not something that {quote(row.words)} can be read as."
    return f"{mistake} {_advice(typed)}"


def names_a_team(holds: str) -> bool:
    """Return whether what a tab is said to hold can only be a team's name."""
    others = (*_TAB_OPTIONS, layout.OLD_COPY, UNDECIDED, _NOT_KNOWN)
    return holds.lower() not in map(str.lower, others)


def add_row(layout_map: LayoutMap, row: MapRow) -> None:
    """Add one line to a map. Raise ValueError if its meaning is not one that it can have."""
    meaning = UNDECIDED if row.meaning in (_NOT_KNOWN, _ANYTHING) else row.meaning
    if cell_rules.split_meaning(meaning)[0] or (row.what == _CELL and meaning):
        _add_rule(layout_map, row.words, meaning)  # whichever line it was typed in
        if row.what == _COLUMN:
            _add_entry(layout_map, row, UNDECIDED)
    elif row.what == LABEL and "{" in meaning:
        _add_rule(layout_map, row.words, f"{cell_rules.FACTS}: {meaning}")
    elif row.what != _SCHEDULE_AS + layout.BY_PATTERN:
        _add_entry(layout_map, row, meaning)
    elif meaning:
        parse_game_patterns(row.how)
        _add_entry(layout_map, row, meaning)


def _add_entry(layout_map: LayoutMap, row: MapRow, meaning: str) -> None:
    if row.what == _TAB:
        same = (
            each for each in (*_TAB_OPTIONS, layout.OLD_COPY) if each.lower() == meaning.lower()
        )
        layout_map.tabs.append(TabEntry(row.words, next(same, meaning), row.example))
    elif row.what.startswith(TABLE_OF) and (subject := _subject(row.what)):
        is_read, across = meaning.lower() != YOURS, row.how == _ACROSS
        is_ledger = meaning.lower() == layout.LEDGER and subject == "players"
        layout_map.tables.append(TableEntry(subject, [], is_read, across, is_ledger))
    elif row.what.startswith(_SCHEDULE_AS):
        form, is_read = row.what.removeprefix(_SCHEDULE_AS), meaning.lower() != YOURS
        layout_map.schedules.append(ScheduleEntry(form, row.words, is_read, row.how, row.example))
    elif row.what == _COLUMN and layout_map.tables:
        table, heading = layout_map.tables[-1], "" if row.words == _NO_HEADING else row.words
        checked = check_meaning(meaning, MEANINGS[table.subject])
        formulas = layout.KEPT if match_key(row.how) == match_key(layout.KEPT) else UNDECIDED
        table.columns.append(ColumnEntry(heading, checked, row.example, formulas))
    elif row.what == LABEL:
        side = row.how.lower() if row.how.lower() in layout.SIDES else layout.NEAREST
        entry = LabelEntry(
            row.words, check_meaning(meaning, OF_TEAMS, templates=False), side, row.example
        )
        layout_map.labels[match_key(row.words)] = entry
    elif row.what.startswith(_WORD_FOR):
        name = row.what.removeprefix(_WORD_FOR)
        if not (kind := _kind_named(name)).fits(meaning) and meaning:
            raise ValueError(meaning)
        layout_map.words.append(WordEntry(name, row.words, meaning and str(kind.read(meaning))))


def _subject(what: str) -> Subject | None:
    subjects: tuple[Subject, ...] = get_args(Subject)
    return next((each for each in subjects if each == what.removeprefix(TABLE_OF)), None)


def _kind_named(name: str) -> ChoiceKind:
    meaning = OF_PLAYERS.named(name) or OF_TEAMS.named(name)
    if not (meaning and isinstance(meaning.field.kind, ChoiceKind)):
        raise ValueError(name)
    return meaning.field.kind


def correct_map(layout_map: LayoutMap, words: str, meaning: str, *, is_team: bool) -> LayoutMap:
    """Return the map as it would be if each line for these words were given this meaning.

    A tab takes a meaning that is not in its list only if that `is_team`, the name of one.
    """
    rows, corrected = map_rows(layout_map), LayoutMap()
    chosen = [row for row in rows if word_key(row.words) == word_key(words)]
    if not chosen:
        near = get_close_matches(words, {row.words for row in rows})
        advice = f" Did you mean {quote(near[0])}?" if near else ""
        raise CommishError(f"No tab, heading, label or word is {quote(words)}.{advice}")
    taken, fits_tab = 0, is_team or not names_a_team(meaning)
    changing = [row for row in chosen if fits_tab or row.what != _TAB]
    for row in rows:
        try:
            add_row(corrected, row._replace(meaning=meaning) if row in changing else row)
            taken += row in changing
        except ValueError:  # Power may head a player's grade, and label a team's quality
            add_row(corrected, row)
    if not taken:
        options = ", ".join(chosen[0].options) + (", or a team's name" * (chosen[0].what == _TAB))
        raise CommishError(f"{quote(words)} cannot be read as {quote(meaning)}. Try: {options}.")
    changed = []
    for table, old in zip(corrected.tables, layout_map.tables, strict=True):
        table.tabs, table.example = old.tabs, old.example
        changed += [table] if table.columns != old.columns else []
    if meaning.lower() not in (YOURS, UNDECIDED) and not any(each.is_read for each in changed):
        for table in changed:
            table.is_read = True  # or the correction would come to nothing
    return corrected


def with_rule(layout_map: LayoutMap, words: str, meaning: str) -> LayoutMap:
    """Return the map with a Cell line, or a pattern for a tab's games, in place of any before."""
    taught = layout_map.copy()
    try:
        _add_rule(taught, tidy(words), tidy(meaning))
    except ValueError:
        raise CommishError(f"{quote(meaning)} cannot be followed. {_advice(meaning)}") from None
    return taught


def _add_rule(layout_map: LayoutMap, words: str, meaning: str) -> None:
    kind, text = cell_rules.split_meaning(meaning)
    if kind == cell_rules.GAMES:
        parse_game_patterns(text)
        others = [each for each in layout_map.schedules if word_key(each.tab) != word_key(words)]
        layout_map.schedules = [*others, ScheduleEntry(layout.BY_PATTERN, words, style=text)]
    else:
        cell_rules.parse_rule(words, meaning)
        cells = [each for each in layout_map.cells if word_key(each.words) != word_key(words)]
        layout_map.cells = [*cells, CellEntry(words, meaning)]


def _advice(meaning: str) -> str:
    kind, _ = cell_rules.split_meaning(meaning)
    if kind in cell_rules.EXAMPLES:
        return f"{_NEEDS.get(kind, '')}Type something like {kind}: {cell_rules.EXAMPLES[kind]}"
    return "Choose from the cell's list, or empty it to have Commish guess again."


def map_rows(layout_map: LayoutMap) -> list[MapRow]:
    """Return the map as the tab's lines: its tabs, then each table, its labels, and its words."""
    rows = [
        MapRow(_TAB, each.title, each.holds or _ANYTHING, "", each.first_words, _TAB_OPTIONS)
        for each in layout_map.tabs
    ]
    for table in layout_map.tables:
        listed = layout.LEDGER if table.is_ledger else table.subject
        meaning, how = listed if table.is_read else YOURS, _ACROSS if table.across else _DOWN
        options = (table.subject, *[layout.LEDGER] * (table.subject == "players"), YOURS)
        rows.append(
            MapRow(
                TABLE_OF + table.subject,
                describe_tabs(table.tabs),
                meaning,
                how,
                table.example,
                options,
            )
        )
        rows += [
            _meaning_row(_COLUMN, each.heading or _NO_HEADING, each, MEANINGS[table.subject])
            for each in table.columns
        ]
    rows += [_meaning_row(LABEL, each.text, each, OF_TEAMS) for each in layout_map.labels.values()]
    rows += map(_schedule_row, layout_map.schedules)
    rows += [MapRow(_CELL, *each, options=_CELL_OPTIONS) for each in layout_map.cells]
    return rows + [
        MapRow(
            _WORD_FOR + each.subject,
            each.text,
            each.value or _NOT_KNOWN,
            options=_kind_named(each.subject).options,
        )
        for each in layout_map.words
    ]


def meanings_by_words(layout_map: LayoutMap) -> dict[tuple[str, str], str]:
    """Return the meaning of each line that `correct_map` can name, by its kind and its words."""
    return {
        (row.what, row.words): UNDECIDED if row.meaning in (_NOT_KNOWN, _ANYTHING) else row.meaning
        for row in map_rows(layout_map)
        if row.words != _NO_HEADING and not row.what.startswith(TABLE_OF)
    }


def _schedule_row(entry: ScheduleEntry) -> MapRow:
    options = ("games", YOURS)
    what, meaning = _SCHEDULE_AS + entry.form, options[not entry.is_read]
    return MapRow(what, entry.tab, meaning, entry.style, entry.example, options)


def describe_tabs(titles: Sequence[str]) -> str:
    """Return where a table was found, such as `on Otters and 7 more tabs`."""
    more = len(titles) - 1
    return f"on {titles[0]}{f' and {more} more' if more else ''}" if titles else ""


def _meaning_row(
    what: str, words: str, entry: ColumnEntry | LabelEntry, allowed: Meanings
) -> MapRow:
    """Return a line whose drop-down offers the meanings that its example could have."""
    fitting = _fitting_names(allowed, entry.example)
    options: list[str] = []
    for name in dict.fromkeys(
        (YOURS, *([entry.meaning] if allowed.named(entry.meaning) else []), *fitting)
    ):
        if len(",".join((*options, name))) <= _MAX_LIST_LENGTH:
            options.append(name)
    how = entry.side if isinstance(entry, LabelEntry) else entry.formulas
    return MapRow(what, words, entry.meaning or _NOT_KNOWN, how, entry.example, options)


@lru_cache(maxsize=256)
def _fitting_names(allowed: Meanings, example: str) -> tuple[str, ...]:
    return tuple(each.name for each in allowed.all if not example or each.could_be(example))
