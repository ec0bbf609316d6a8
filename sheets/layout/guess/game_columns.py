"""Propose what each column of a list of games means."""

from sheets.fields import games
from sheets.fields.meanings import OF_GAMES
from sheets.layout.guess.evidence import GuessContext
from sheets.layout.guess.other_tables import MAX_ROWS, build_entry, column_span, drop_new_words
from sheets.layout.headers import Header
from sheets.layout.map import TableEntry


def propose_game_table(
    header: Header, rows: range, earlier: TableEntry | None, context: GuessContext
) -> TableEntry:
    """Return the entry for a table that has a row for each game."""
    drop_new_words(header, "games", context)
    _assign_score_columns(header)
    header.right = max(header.right, *header.columns.values(), 0)
    values = {
        at: [header.index.value(row, at) for row in rows[:MAX_ROWS]] for at in column_span(header)
    }
    known = {at: OF_GAMES.of(field).name for field, at in header.columns.items()}
    return build_entry("games", header, known, values, earlier)


def _assign_score_columns(header: Header) -> None:
    """Decide which columns hold the score.

    Two columns headed R go with the teams in order, and one alone holds the whole score.
    """
    columns = header.columns
    columns.pop(games.RUNS, None)
    if games.AWAY_RUNS in columns and games.HOME_RUNS in columns:
        return
    for each in games.SCORES:
        columns.pop(each, None)
    runs = [each.column for each in header.headings if each.means([games.RUNS, *games.SCORES])]
    if len(runs) == 1 and (area := header.index.area((header.top, runs[0]))).right > area.left:
        runs.append(area.right)
    if len(runs) == 1:
        columns[games.SCORE] = runs[0]
    elif runs:
        home_first = columns.get(games.HOME, 0) < columns.get(games.AWAY, 0)
        columns[games.AWAY_RUNS], columns[games.HOME_RUNS] = runs[1::-1] if home_first else runs[:2]
