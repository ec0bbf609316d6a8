"""Find the columns of a team's game log, which may stand right beside its roster."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from itertools import pairwise

from sheets.fields.game_text import OPPONENT_HEADING, VENUE_MARKS, split_game_text
from sheets.fields.words import any_of, is_blank, match_key, mentions, tidy
from sheets.grid import Value
from sheets.layout.tab_index import TabIndex

RESULT_HEADING = any_of(
    "res|results?|w l|wl|outcome|resultado|resultat|ergebnis|risultato|esito|uitslag"
)
SCORE_HEADING = any_of("score|final|marcador|pointage|placar|punteggio")
FOR_HEADING = any_of("^(r|rs|rf|runs|runs (for|scored)|for|us|we|scored|cf|ca?rreras|a favor)$")
AGAINST_HEADING = any_of("^(ra|(runs )?(against|allowed)|them|they|cc|en contra|opp (r|runs))$")

_RESULT_HEADINGS = (RESULT_HEADING, SCORE_HEADING, FOR_HEADING, AGAINST_HEADING)
_MARKED = re.compile(r"(?:@|vs?\.? |at )\s*[^\W\d]|.*\w \([HA]\)$", re.IGNORECASE)
_DAY_TEXT = re.compile(r"(?:[^\W\d]{1,9}[., ]*|#){0,2}(\d{1,3})\.?")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE_TEXT = re.compile(
    rf"^(?!(?:w|l|won|lost|win|loss)\b)(?:[a-z]+,? )?"
    rf"(?:\d+[-/.]\d+(?:[-/.]\d+)?|{_MONTH} \d\d?(?:, \d+)?|\d+[ -]{_MONTH}.*)$",
    re.IGNORECASE,
)
_WEEKDAY = re.compile(r"(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?", re.IGNORECASE)
_RESULT_SHAPES = ("m", "mNN", "NNm", "NN", "N")
_MIN_GAMES = 3
_MAX_SIDE_COLUMNS = 6

ValueAt = Callable[[int, int], Value]


def day_number(value: Value) -> int | None:
    """Return the number in a cell such as `4`, `G4` or `Day 4`."""
    found = _DAY_TEXT.fullmatch(tidy(value))
    return int(found[1]) if found else None


def are_dates(values: Sequence[Value]) -> bool:
    """Return whether most of the filled cells are dates, typed as text or not."""
    filled = [value for value in values if not is_blank(value)]
    if 2 * sum(isinstance(value, date) for value in filled) > len(filled):
        return True
    typed = sum(isinstance(value, str) and bool(_DATE_TEXT.search(value)) for value in filled)
    return 2 * typed > len(filled) and 2 * len(filled) >= len(values)


def are_day_numbers(values: Sequence[Value]) -> bool:
    numbers = [number for value in values if (number := day_number(value)) is not None]
    is_rising = all(a <= b for a, b in pairwise(numbers)) and len(set(numbers)) > 1
    return is_rising and len(numbers) >= 0.8 * len(values)


def venue_marks(values: Sequence[Value]) -> tuple[str, str] | None:
    """Return the marks for home and away, if that is what a column holds."""
    keys = {match_key(tidy(value)) for value in values}
    return next((pair for pair in VENUE_MARKS if keys == set(pair)), None)


def log_columns(value_at: ValueAt, column: int, rows: Sequence[int], heading_row: int) -> range:
    """Return the columns of the log whose opponents are in these rows of `column`."""

    def leads(at: int) -> bool:
        values = [value_at(row, at) for row in rows]
        is_weekday = all(_WEEKDAY.fullmatch(tidy(value)) for value in values)
        return (
            is_weekday or bool(venue_marks(values)) or are_day_numbers(values) or are_dates(values)
        )

    def follows(at: int) -> bool:
        values, heading = [value_at(row, at) for row in rows], tidy(value_at(heading_row, at))
        if venue_marks(values) or any(mentions(heading, each) for each in _RESULT_HEADINGS):
            return True
        shapes = [split_game_text(value).shape for value in values if not is_blank(value)]
        after = tidy(value_at(heading_row, at + 1))
        is_before_results = any(mentions(after, each) for each in _RESULT_HEADINGS)
        if not shapes or (is_before_results and set(shapes) == {"N"}):
            return bool(heading) or is_before_results
        return 2 * sum(shape in _RESULT_SHAPES for shape in shapes) > len(shapes) and not (
            len(shapes) == len(rows) and are_day_numbers(values)
        )

    left = right = column
    while left > max(1, column - _MAX_SIDE_COLUMNS) and leads(left - 1):
        left -= 1
    while right < column + _MAX_SIDE_COLUMNS and follows(right + 1):
        right += 1
    return range(left, right + 1)


def claim_logs(index: TabIndex) -> None:
    """Claim a tab's logs, so that their headings are taken for no label and no player's column."""
    starts = [
        (row + is_heading, column)
        for text, addresses in index.texts.items()
        if (is_heading := len(text) < 13 and is_opponent_heading(text)) or _MARKED.match(text)
        for row, column in addresses
    ]
    for top, column in sorted(starts):
        if index.is_claimed((top, column)) or not _starts_log(index, top, column):
            continue
        bottom = top
        while isinstance(index.value(bottom + 1, column), str):
            bottom += 1
        rows = range(top, bottom + 1)
        columns = log_columns(index.value, column, rows, top - 1)
        # Alone, or with no count of games or dates, it could be a column of some other table.
        for row in range(top - 1, bottom + 1) if columns.start < column else ():
            index.claim(row, columns.start, columns[-1])


def is_opponent_heading(text: str) -> bool:
    return mentions(text, OPPONENT_HEADING) and not mentions(text, AGAINST_HEADING)


def _starts_log(index: TabIndex, top: int, column: int) -> bool:
    texts = [index.value(row, column) for row in range(top, top + _MIN_GAMES)]
    if not all(isinstance(text, str) for text in texts):
        return False
    is_headed = is_opponent_heading(tidy(index.value(top - 1, column)))
    return is_headed or all(_MARKED.match(str(text)) for text in texts)
