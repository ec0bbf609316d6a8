"""Find a grid of home teams by visitors, whose cells hold days, dates or scores, or of series."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date

from sheets.fields import games
from sheets.fields.words import is_blank, mentions, split_words, tidy
from sheets.layout.game_logs import are_dates
from sheets.layout.vocabulary import heading_words
from sheets.reader.listings import Listing
from sheets.reader.schedule_forms.logs import team_rows
from sheets.reader.schedule_forms.page import RECORDS_TITLE, SchedulePage

SCORE_CELL = "cell"

_DAYS = re.compile(r"(?:[^\W\d]+ ?)?\d{1,3}(?: ?[,;& ] ?\d{1,3})*")
_SCORE = re.compile(r"\d\d? ?[-–—:] ?\d\d?(?: ?\(\d+\))?")
_HOST = re.compile("@T")  # the shape of a cell
_SERIES = re.compile(r"(?:games? )?(\d{1,3}) ?(?:[-–—]|to) ?(\d{1,3})", re.IGNORECASE)


def find_grids(page: SchedulePage, *, is_known: bool) -> list[Listing]:
    """Return a listing for each game in a grid. A row's team is `first`."""
    found: list[Listing] = []
    for top, heads in team_rows(page):
        left = min(heads) - 1
        sides = {row: page.team_at(row, left) for row in range(top + 1, top + 1 + len(heads))}
        if sorted(sides.values()) != sorted(heads.values()):
            continue
        is_home = _are_rows_at_home(page, top, left)
        cells = list(_cells(page, top, left, heads, sides))
        page.take(*(place for cell in cells for place, _ in cell.names))
        page.take(*(cell.place for cell in cells))
        is_titled = is_home is not None or mentions(page.layout.title, games.SCHEDULE_TITLE)
        is_of_records = is_home is None and mentions(page.layout.title, RECORDS_TITLE)
        if is_known or not (is_of_records or _is_head_to_head(cells, is_titled=is_titled)):
            listings = [each for cell in cells for each in _games(cell, cells)]
            for listing in listings:
                listing.is_home = is_home
            found += [each for each in listings if page.is_in_season(each.place, left - 1)]
    return found


def find_series(page: SchedulePage) -> Iterator[Listing]:
    """Yield the games of a grid with hosts such as `at Otters` over it, and `1 to 4` beside it."""
    hosts = page.free(_HOST)
    for top, count in Counter(row for row, _ in hosts).items():
        heads = {column: text for (row, column), text in hosts.items() if row == top}
        if not count == len({text.teams[0] for text in heads.values()}) == page.finder.count:
            continue
        row = top + 1
        while series := _SERIES.fullmatch(tidy(page.value(row, min(heads) - 1))):
            for column, host in heads.items():
                if visitor := page.team_at(row, column):
                    place = page.place(row, column)
                    names = [(place, page.named[row, column]), (page.place(top, column), host)]
                    page.take(*(each for each, _ in names))
                    for day in range(int(series[1]), int(series[2]) + 1):
                        yield Listing(place, None, host.teams[0], visitor, True, names, number=day)
            page.take(page.place(row, min(heads) - 1))
            row += 1


def _cells(
    page: SchedulePage, top: int, left: int, heads: Mapping[int, str], sides: Mapping[int, str]
) -> Iterator[Listing]:
    for row, first in sides.items():
        for column, second in heads.items():
            names = [(page.place(*at), page.named[at]) for at in ((row, left), (top, column))]
            if first != second:
                yield Listing(page.place(row, column), None, first, second, None, names)


def _are_rows_at_home(page: SchedulePage, top: int, left: int) -> bool | None:
    """Read a corner such as `Home \\ Away`, or a label beside the rows or over the columns."""
    words = heading_words("games", {})
    labels = (top, left, True), (top + 1, left - 1, True), (top - 1, left + 1, False)
    for row, column, is_of_rows in labels:
        text = tidy(page.shown(row, column))
        for field in (f for word in split_words(text) for _, f in words.meanings(word)):
            if field in (games.HOME, games.AWAY):
                return (field is games.HOME) == is_of_rows
    return None


def _days(cell: Listing) -> list[int]:
    text = tidy(cell.place.cell.value)
    return [int(day) for day in re.findall(r"\d+", text)] if _DAYS.fullmatch(text) else []


def _is_head_to_head(cells: list[Listing], *, is_titled: bool) -> bool:
    """Return whether the cells are records, which mirror each other, or counts, which repeat."""
    texts = {(each.first, each.second): tidy(each.place.cell.value) for each in cells}
    scores = {pair: re.findall(r"\d+", t) for pair, t in texts.items() if _SCORE.fullmatch(t)}
    if scores:
        return all(scores.get(pair[::-1]) == runs[::-1] for pair, runs in scores.items())
    if are_dates([each.place.cell.value for each in cells]):
        return False
    busy = Counter((team, day) for each in cells for day in _days(each) for team in each.pair)
    if busy:
        return len(busy) < 0.8 * busy.total()
    return not is_titled or any(not is_blank(text) for text in texts.values())


def _games(cell: Listing, cells: list[Listing]) -> Iterator[Listing]:
    value = cell.place.cell.value
    has_scores = any(_SCORE.fullmatch(tidy(each.place.cell.value)) for each in cells)
    is_calendar = not has_scores and any(not is_blank(each.place.cell.value) for each in cells)
    if isinstance(value, date) or (not _SCORE.fullmatch(tidy(value)) and are_dates([value])):
        cell.date_place = cell.place if is_calendar else None
        yield cell
    elif days := _days(cell):
        for day in days:
            number = day if is_calendar else None
            yield Listing(
                cell.place, None, cell.first, cell.second, None, cell.names, number=number
            )
    elif not (is_calendar and is_blank(value)):
        cell.beside[SCORE_CELL] = cell.place
        yield cell
