"""Find games in weekly blocks, with both teams in one cell or each in its own."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import count, takewhile

from sheets.fields import games
from sheets.fields.field import Field
from sheets.fields.words import any_of, is_blank, match_key, mentions, split_words, tidy
from sheets.grid import Address
from sheets.layout.diagnostics import Place
from sheets.layout.game_logs import are_dates
from sheets.layout.vocabulary import heading_words
from sheets.reader.listings import BEFORE, Listing
from sheets.reader.schedule_forms.grids import SCORE_CELL
from sheets.reader.schedule_forms.page import MATCHUP, SchedulePage

_ONE_TEAM = re.compile("[@v]?T")
_WEEK = re.compile(r"(?:[^\W\d]+\.? ?#?(\d{1,3})|(\d{1,2})\w{0,2}\.? [^\W\d]+)(?: ?[-–—:(,·|].*)?")
_SIGNS = {"@": False, "at": False, "en": False, "v": True, "vs": True, "x": True}
_SIDE = any_of("team|club|side|equipo|equipe")  # as in Team 1
_TOTAL = any_of("^(r|runs|final|f|t|total|score)$")
_LONGEST_LINE = 20  # columns of a line score
_LONGEST_HEADING = 6  # words, as in a form's question
_LONGEST_SERIES = 8  # columns
_HOST = any_of("home|host|at|where|venue|site|(ball)?park|stadium|field|local")
_BELOW = "below"
_WIDEST_GAME = 4  # columns from one team to the other


def find_blocks(page: SchedulePage, *, is_known: bool) -> list[Listing]:
    """Return the games that stand under weeks' titles, or that could be nothing but games."""
    page.results = _results_that_name_teams(page)
    page.take(*(page.place(*at) for at in page.results))
    found = [*_in_one_cell(page), *_in_two_cells(page)]
    found = found or _in_two_rows(page)
    is_titled = is_known or mentions(page.layout.title, games.SCHEDULE_TITLE)
    starts = {listing.place.address for listing in found}
    kept = []
    for listing in found:
        has_week = place_in_week(page, listing, starts)
        has_runs = listing.text and listing.text.numbers
        is_plain = listing.is_home is not None or has_runs or _BELOW in listing.beside
        if (has_week or is_titled or is_plain) and listing.first != listing.second:
            page.take(*(place for place, _ in listing.names))
            if page.is_in_season(listing.place, listing.place.address[1] - 2):
                kept += _games_of_series(page, listing) or [listing]
    return kept


def _games_of_series(page: SchedulePage, listing: Listing) -> list[Listing]:
    """Return a listing for each of Game 1, Game 2 and so on, if such columns follow its teams."""
    row, column = listing.names[-1][0].address
    numbered = [
        at
        for at in range(column, column + _LONGEST_SERIES)
        if any(mentions(text, games.GAME_OF_SERIES) for text in _above(page, row, at))
    ]
    has_games = any((row, at) in page.named and (row, at) not in page.results for at in numbered)
    if len(numbered) < 2 or column in numbered or has_games:
        return []  # such headings may also number the different games of a day
    return [
        replace(listing, names=[*listing.names], beside={SCORE_CELL: page.place(row, at)})
        for at in numbered
    ]


def _results_that_name_teams(page: SchedulePage) -> set[Address]:
    """Return the cells such as `Otters 5, Larks 3` that follow their game, and so are no game.

    A team's name alone is the winner's, if that is so all down its column.
    """
    repeats = {at for at in page.named if _repeats_game(page, *at)}
    others = {column for _, column in page.named.keys() - repeats}
    return {
        at
        for at in repeats
        if len(page.named[at].numbers) == 2
        or (page.team_at(*at) and at[1] not in others and _is_third_team(page, *at))
    }


def _is_third_team(page: SchedulePage, row: int, column: int) -> bool:
    """Return whether a cell is the last of three teams, in a row with no empty column between."""

    def teams(columns: Iterator[int]) -> int:
        near = takewhile(page.filled_columns.__contains__, columns)
        return sum(len(page.named[row, at].teams) for at in near if (row, at) in page.named)

    return teams(count(column - 1, -1)) == 2 and not teams(count(column + 1))


def _repeats_game(page: SchedulePage, row: int, column: int) -> bool:
    """Return whether a cell names only teams of the nearest game on its left."""
    own = set(page.named[row, column].teams)
    playing: list[str] = []
    for at in range(column - 1, column - 2 * _WIDEST_GAME, -1):
        if text := page.named.get((row, at)):
            if text.numbers and (
                set(text.teams) == own or len(text.teams) == len(own) == 1 < len(text.numbers)
            ):
                continue  # an earlier game of the same series
            if text.numbers:
                return False
            playing = text.teams if len(text.teams) == 2 else playing + text.teams
            if len(set(playing)) == 2:
                return own <= set(playing)
    return False


def _in_one_cell(page: SchedulePage) -> Iterator[Listing]:
    for (row, column), text in page.free(MATCHUP).items():
        place = page.place(row, column)
        listing = Listing(place, text, text.teams[0], text.teams[1], text.is_home, [(place, text)])
        listing.beside = _cells_after(page, (row, column), column)
        if listing.is_home is None:
            _take_host(page, listing, row, column)
        yield listing


def _take_host(page: SchedulePage, listing: Listing, row: int, column: int) -> None:
    """Say who is at home by a later cell that names the host or its park, or else by capitals."""
    if at := _host_column(page, row, column):
        listing.is_home = page.host_at(row, at) == listing.first
        listing.beside.pop(f"+{at - listing.place.address[1]}", None)
        listing.names += (
            [(page.place(row, at), page.named[row, at])] if page.names_host(row, at) else []
        )
    elif host := page.in_capitals([text for _, text in listing.names]):
        listing.is_home = host == listing.first


def _in_two_cells(page: SchedulePage) -> Iterator[Listing]:
    cells = page.free(_ONE_TEAM)
    for row, column in list(cells):
        ahead = range(column + 1, column + _WIDEST_GAME + 1)
        other = next((at for at in ahead if (row, at) in cells), None)
        if (row, column) not in cells or other is None or not page.team_at(row, column):
            continue
        if _has_opponent_in_column(page, row, column, other):
            continue
        names = [(page.place(row, at), cells.pop((row, at))) for at in (column, other)]
        first, second = (text.teams[0] for _, text in names)
        listing = Listing(names[0][0], None, first, second, names[1][1].is_home, names)
        for at in range(column + 1, other):
            if (sign := match_key(tidy(page.value(row, at)))) in _SIGNS:
                listing.is_home = _SIGNS[sign]
            listing.beside[f"+{at - column}"] = page.place(row, at)
        listing.beside |= _cells_after(page, (row, other), column)
        if column > 1 and (row, column - 1) not in page.named:
            listing.beside = {BEFORE: page.place(row, column - 1)} | listing.beside
        heading = _heading_over(page, row, column)
        listing.won = True if heading is games.WINNER else None
        if listing.is_home is None and heading in (games.HOME, games.AWAY):
            listing.is_home = heading is games.HOME
        if listing.is_home is None:
            _take_host(page, listing, row, other)
        if listing.is_home is not None or not _are_separate_lists(page, row, column, other):
            yield listing


def _has_opponent_in_column(page: SchedulePage, row: int, column: int, other: int) -> bool:
    """Return whether a team plays the one over or under it, and not the `other` in its row."""
    sides = {_side_beside(page, row + step, column) for step in (-1, 0, 1)}
    is_apart = not page.filled_columns >= set(range(column + 2, other))  # past its runs
    is_paired = any(_is_scoreboard(page, top, column) for top in (row - 1, row))
    return sides >= {True, False} or (is_apart and is_paired)


def _is_scoreboard(page: SchedulePage, row: int, column: int) -> bool:
    """Return whether a team stands over another, with no third above or below."""
    return [(row + step, column) in page.named for step in range(-1, 3)] == [0, 1, 1, 0]


def _side_beside(page: SchedulePage, row: int, column: int) -> bool | None:
    """Return whether the word before a team is Home, or None unless it is that or Away."""
    meanings = heading_words("games", {}).meanings(tidy(page.value(row, column - 1)))
    return next((f is games.HOME for _, f in meanings if f in (games.HOME, games.AWAY)), None)


def _host_column(page: SchedulePage, row: int, column: int) -> int | None:
    """Return a later column that names the home team or its park, as after Winner and Loser."""
    ahead = (at for at in range(column + 1, column + _WIDEST_GAME) if page.host_at(row, at))
    hosts = (
        at
        for at in ahead
        if page.names_host(row, at) or any(mentions(t, _HOST) for t in _above(page, row, at))
    )
    return next(hosts, None)


def _in_two_rows(page: SchedulePage) -> list[Listing]:
    """Return games set out as on a scoreboard: one team over the other, with runs beside."""
    cells, found = page.free(_ONE_TEAM), []
    seconds: set[Address] = set()
    for row, column in cells:
        sides = [_side_beside(page, at, column) for at in (row, row + 1)]
        is_labeled = set(sides) == {True, False} and (row, column) not in seconds
        if (_is_scoreboard(page, row, column) or is_labeled) and (row + 1, column) in cells:
            seconds.add((row + 1, column))
            names = [(page.place(at, column), cells[at, column]) for at in (row, row + 1)]
            first, second = (text.teams[0] for _, text in names)
            total = _total_column(page, row, column)
            runs = {"+1": page.place(row, total), _BELOW: page.place(row + 1, total)}
            is_home = sides[0] if is_labeled else names[1][1].is_home
            found.append(Listing(names[0][0], None, first, second, is_home, names, runs))
    return found if len(found) >= page.finder.count else []


def _total_column(page: SchedulePage, row: int, column: int) -> int:
    """Return the column of a scoreboard's runs, which in a line score follows the innings."""
    top = next((at for at in range(row - 1, 0, -1) if page.counts_innings(at, column)), None)
    if top:
        ahead = range(column + 1, column + _LONGEST_LINE)
        totals = (at for at in ahead if mentions(tidy(page.value(top, at)), _TOTAL))
        return next(totals, column + 1)
    return column + 1


def _cells_after(page: SchedulePage, address: Address, start: int) -> dict[str, Place]:
    row, column = address
    found = {}
    for at in range(column + 1, column + _WIDEST_GAME + 2):
        is_past_gap = at > column + 2 and not page.filled_columns >= set(range(column + 1, at + 1))
        if is_past_gap or ((row, at) in page.named and (row, at) not in page.results):
            break
        found[f"+{at - start}"] = page.place(row, at)
    return found


def _above(page: SchedulePage, row: int, column: int) -> Iterator[str]:
    """Yield the texts over a column of teams, from the nearest."""
    for line in range(row - 1, 0, -1):
        if (line, column) not in page.named and isinstance(text := page.value(line, column), str):
            yield tidy(text)


def _heading_over(page: SchedulePage, row: int, column: int) -> Field | None:
    meanings = heading_words("games", {}).meanings
    fields = (
        field
        for text in _above(page, row, column)
        for words in (text, *split_words(text)[:_LONGEST_HEADING])
        for _, field in meanings(words)
    )
    return next((f for f in fields if f in (games.HOME, games.AWAY, games.WINNER)), None)


def _are_separate_lists(page: SchedulePage, row: int, *columns: int) -> bool:
    """Return whether each column is under a week of its own, as rankings are."""
    top = next(line for line in range(row, -1, -1) if (line, columns[0]) not in page.named)
    titles = [tidy(page.value(top, column)) for column in columns]
    return all(_WEEK.fullmatch(title) and not mentions(title, _SIDE) for title in titles)


def place_in_week(page: SchedulePage, listing: Listing, starts: set[Address]) -> bool:
    """Give a listing the week or date beside or over it, and return whether there is one."""
    row, column = listing.place.address
    lefts = [column]
    if listing.text:  # a week's games may run along one row
        first = next(at for at in range(column, 0, -1) if (row, at - 1) not in starts)
        lefts = [first if isinstance(page.value(row, first - 1), str | date) else column]
    while lefts[-1] > max(lefts[0] - 2, 1) and (row, lefts[-1] - 1) not in page.named:
        if any((row, lefts[-1] - 1 - step) in starts for step in (1, 2)) and len(lefts) > 1:
            break
        lefts.append(lefts[-1] - 1)
    for line in range(row, 0, -1):
        for at in (*lefts, *([column + 1] if line < row else [])):
            value = page.value(line, at)
            if is_blank(value) or isinstance(value, int | float) or (line, at) in page.named:
                continue
            is_score = page.finder.split(value).shape == "NN" and "/" not in tidy(value)
            if not is_score and are_dates([value]):
                if any(mentions(text, games.TIMESTAMP) for text in _above(page, line, at)):
                    return True
                listing.date_place, listing.block = page.place(line, at), (0, line, at)
                return True
            if (week := _WEEK.fullmatch(tidy(value))) and not _counts_games(page, line, at, row):
                listing.block = (int(week[1] or week[2]), line, at)
                return True
    return False


def _counts_games(page: SchedulePage, line: int, column: int, row: int) -> bool:
    """Return whether a cell is one of Game 1, Game 2 and so on, beside each game of a week."""
    is_beside = line == row or any((line, column + step) in page.named for step in (1, 2))
    return is_beside and split_words(tidy(page.value(line, column)))[0] in ("game", "gm")
