"""Propose what each column of a list of games means."""

from collections import Counter

from sheets.fields import games
from sheets.fields.game_text import NUMBER, OTHER, split_game_text
from sheets.fields.meanings import OF_GAMES
from sheets.fields.words import is_blank, split_words
from sheets.grid import Value
from sheets.layout.guess.evidence import GuessContext
from sheets.layout.guess.other_tables import MAX_ROWS, build_entry, drop_new_words
from sheets.layout.headers import Header
from sheets.layout.map import TableEntry

_MOST_RUNS = 30


def propose_game_table(
    header: Header, rows: range, earlier: TableEntry | None, context: GuessContext
) -> TableEntry:
    """Return the entry for a table that has a row for each game."""
    drop_new_words(header, "games", context)
    _assign_score_columns(header, rows[:MAX_ROWS])
    header.right = max(header.right, *header.columns.values(), 0)
    values = {at: [header.index.value(row, at) for row in rows[:MAX_ROWS]] for at in header.span}
    if not (context.format_1 or header.columns.keys() & set(games.SCORES)):
        _take_runs_by_values(header, values)
    known = {at: OF_GAMES.of(field).name for field, at in header.columns.items()}
    return build_entry("games", header, known, values, earlier)


def _assign_score_columns(header: Header, rows: range) -> None:
    """Decide which columns hold the score.

    Two columns headed R go with the teams in order, and one alone holds the whole score,
    unless it heads a score that is spread over several cells.
    """
    columns = header.columns
    columns.pop(games.RUNS, None)
    if games.AWAY_RUNS in columns and games.HOME_RUNS in columns:
        return
    for each in games.SCORES:
        columns.pop(each, None)
    runs = [each.column for each in header.headings if each.means([games.RUNS, *games.SCORES])]
    shapes = {at: _usual_shape(header, at, rows) for at in runs}
    if whole := [at for at in runs if shapes[at].count(NUMBER) == 2]:
        for at in (at for at in runs if set(shapes[at]) == {OTHER}):
            columns.setdefault(games.WINNER, at)
        runs = whole if len(whole) == 1 else runs
    elif len(runs) == 1 and (spread := _spread_score(header, runs[0], rows)):
        runs = spread
    elif len(runs) == 1 and (area := header.index.area((header.top, runs[0]))).right > area.left:
        runs.append(area.right)
    if len(runs) == 1:
        columns[games.SCORE] = runs[0]
    elif runs:
        home_first = columns.get(games.HOME, 0) < columns.get(games.AWAY, 0)
        columns[games.AWAY_RUNS], columns[games.HOME_RUNS] = runs[1::-1] if home_first else runs[:2]


def _usual_shape(header: Header, column: int, rows: range) -> str:
    shapes = Counter(split_game_text(header.index.value(row, column)).shape for row in rows)
    return max(filter(None, shapes), key=shapes.__getitem__, default="")


def _spread_score(header: Header, column: int, rows: range) -> list[int]:
    """Return the two columns of runs in a score such as `5 | - | 3`, which has one heading."""
    near = [
        at
        for at in range(max(column - 2, 1), column + 3)
        if at == column or not header.heading_at(at)
        if _usual_shape(header, at, rows) == NUMBER
    ]
    return near if len(near) == 2 and near[0] <= column <= near[1] else []


def _take_runs_by_values(header: Header, values: dict[int, list[Value]]) -> None:
    """Take the only two unread columns that hold runs. Either may repeat the Home heading."""
    runs = [each for each in header.others if _holds_runs(values[each.column])]
    if len(runs) != 2:
        return
    columns = header.columns
    home = set(split_words(header.heading_at(columns.get(games.HOME, 0))))
    named = [bool(home) and home <= set(split_words(each.text)) for each in runs]
    home_first = columns.get(games.HOME, 0) < columns.get(games.AWAY, 0)
    away_runs, home_runs = runs[::-1] if (named[0] if any(named) else home_first) else runs
    columns[games.AWAY_RUNS], columns[games.HOME_RUNS] = away_runs.column, home_runs.column


def _holds_runs(values: list[Value]) -> bool:
    """Whether they are small numbers that vary, and do not count up as days or series do."""
    filled = [each for each in values if not is_blank(each)]
    runs = [each for each in filled if type(each) is int and 0 <= each <= _MOST_RUNS]
    return len(runs) == len(filled) and len(set(runs)) > 3 and runs != sorted(runs)
