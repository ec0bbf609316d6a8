"""Find columns of opponents: each team's log, or a matrix of days by teams."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby, pairwise

from sheets.fields import games
from sheets.fields.game_text import GameText
from sheets.fields.words import is_blank, match_key, mentions, tidy
from sheets.grid import Address
from sheets.layout.game_logs import (
    are_dates,
    are_day_numbers,
    day_number,
    is_opponent_heading,
    log_columns,
    venue_marks,
)
from sheets.reader.listings import Listing
from sheets.reader.schedule_forms.page import OPPONENT, SchedulePage

_WIDEST_GAP = 4  # rows, between two games or under a title
_MIN_GAMES = 2
_MAX_DAY = 1000

Cells = Mapping[Address, GameText]


def team_rows(page: SchedulePage) -> Iterator[tuple[int, dict[int, str]]]:
    """Yield each row that could head a table with teams, and the team in each of its columns."""
    fewest = max(min(3, page.finder.count), page.finder.count // 2)
    for row, cells in groupby(page.free(OPPONENT), key=lambda at: at[0]):
        heads = {column: page.team_at(row, column) for _, column in cells}
        if all(heads.values()) and len(set(heads.values())) == len(heads) >= fewest:
            yield row, heads


def find_matrices(page: SchedulePage) -> list[Listing]:
    """Return the listings under a row of teams, where the columns agree on each day's games."""
    found: list[Listing] = []
    for top, heads in team_rows(page):
        cells = page.free(OPPONENT)
        if (top, min(heads)) not in cells or _heads_logs(page, top, heads):
            continue
        rows = _matrix_rows(cells, top, heads)
        met = [
            (row, team, text.teams[0])
            for row in rows
            for column, team in heads.items()
            if (text := cells.get((row, column)))
        ]
        among = {(row, a, b) for row, a, b in met if b in heads.values()}
        agreed = sum(a != b and (row, b, a) in among for row, a, b in among)
        if len(rows) >= _MIN_GAMES and agreed > 0.7 * len(among):
            found += _matrix(page, cells, top, heads, rows)
    return found


def _heads_logs(page: SchedulePage, top: int, heads: Mapping[int, str]) -> bool:
    """Return whether a row of teams is the titles of logs side by side, or one of their rows."""
    near = (tidy(page.value(top + step, column)) for column in heads for step in (-1, 1))
    corner = page.value(top, min(heads) - 1)
    is_a_day = isinstance(corner, date) or (isinstance(corner, int) and corner < _MAX_DAY)
    is_under_games = any(
        OPPONENT.fullmatch(page.finder.split(page.value(top - 1, at)).shape) for at in heads
    )
    return is_a_day or is_under_games or any(map(is_opponent_heading, near))


def _matrix_rows(cells: Cells, top: int, heads: Mapping[int, str]) -> list[int]:
    rows, row = [top], top
    while (row := row + 1) <= rows[-1] + _WIDEST_GAP:
        texts = [(cells[row, at], team) for at, team in heads.items() if (row, at) in cells]
        if texts and all(text.teams == [team] for text, team in texts):
            break  # the teams again, over the next month
        rows += [row] if texts else []
    return rows[1:]


def _matrix(
    page: SchedulePage, cells: Cells, top: int, heads: Mapping[int, str], rows: Sequence[int]
) -> Iterator[Listing]:
    left, width = min(heads), min(b - a for a, b in pairwise(heads))
    for column, team in heads.items():
        listings = {
            row: _listing(page, (row, column), team, (top, column))
            for row in rows
            if (row, column) in cells
        }
        for row, listing in listings.items():
            listing.block, listing.number = (page.place(top, left).address[0], row), None
            if row + 1 not in rows and rows[1] - rows[0] == 2:
                listing.beside["next"] = page.place(row + 1, column)
        _add_days(page, listings, range(max(left - 3, 1), left))
        beside = range(column + 1, column + width)
        _add_cells(page, listings, {at: f"+{at - column}" for at in beside})
        yield from _in_season(page, listings, left - 3 if not page.is_turned else 1)


def find_logs(page: SchedulePage) -> list[Listing]:
    """Return the listings of each column of opponents whose team can be told."""
    found: list[Listing] = []
    cells = [at for at in page.free(OPPONENT) if not page.names_host(*at)]
    for column, addresses in groupby(sorted(cells, key=lambda at: at[::-1]), key=lambda at: at[1]):
        for rows in _runs(page, column, [row for row, _ in addresses]):
            found += _log(page, column, rows)
    return found


def _runs(page: SchedulePage, column: int, rows: Sequence[int]) -> Iterator[list[int]]:
    """Split a column's opponents wherever a heading or a team's title stands between them."""
    run = [rows[0]]
    for above, row in pairwise(rows):
        between = range(above + 1, row)
        is_split = len(between) > _WIDEST_GAP or any(
            _is_break(page, line, column) for line in between
        )
        if is_split or (between and _is_title(page, row, column)):
            yield run
            run = []
        run.append(row)
    yield run


def _is_break(page: SchedulePage, row: int, column: int) -> bool:
    value = page.value(row, column)
    if is_blank(value):
        return any((row, at) in page.named for at in range(column - 3, column))
    return (
        day_number(page.value(row, column - 1)) is None
        and (
            is_opponent_heading(tidy(value))
            or page.value(row - 1, column) is None
            or bool(page.team_at(row - 1, column) and page.value(row - 2, column) is None)
        )
        and not mentions(tidy(value), games.NO_GAME)
    )


def _is_title(page: SchedulePage, row: int, column: int) -> bool:
    is_alone = all(page.value(row, column + step) is None for step in (-1, 1))
    return is_alone and bool(page.team_at(row, column))


def _log(page: SchedulePage, column: int, rows: list[int]) -> list[Listing]:
    opponents = [page.named[row, column].teams[0] for row in rows]
    heading = tidy(page.value(rows[0] - 1, column))
    if _is_title(page, rows[0], column) and opponents.count(opponents[0]) == 1 and not heading:
        rows = rows[1:]
    if len(rows) < _MIN_GAMES:
        return []
    top = next((r for r in (rows[0] - 1, rows[0] - 2) if page.value(r, column)), rows[0] - 1)
    if match_key(tidy(page.value(top, column))) == "team" or page.counts_innings(top, column):
        return []  # a scoreboard
    columns = log_columns(page.value, column, rows, top)
    if not (owners := _owners(page, column, rows, columns)):
        return []
    listings = {row: _listing(page, (row, column), *owners[row], take=False) for row in rows}
    _add_days(page, listings, range(max(columns.start - 2, 1), column))
    others = {at: _key(page, top, at, column) for at in columns if at != column}
    _add_cells(page, listings, others, results_after=column)
    if not _is_log(page, list(listings.values()), tidy(page.value(top, column))):
        return []
    for listing in listings.values():
        listing.block = ()
        page.take(*(place for place, _ in listing.names))
    return list(_in_season(page, listings, columns.start - 1))


def _key(page: SchedulePage, top: int, column: int, opponents: int) -> str:
    """Return what a style calls a column: its heading, unless an earlier one has that too."""
    heading = tidy(page.value(top, column))
    is_repeat = any(tidy(page.value(top, at)) == heading for at in range(opponents, column))
    return heading if heading and not is_repeat else f"{column - opponents:+}"


def _is_log(page: SchedulePage, listings: Sequence[Listing], heading: str) -> bool:
    """Return whether these are games, where a record against each team would have one row."""
    venues = {listing.is_home for listing in listings}
    has_days = any(listing.number or listing.date_place for listing in listings)
    has_repeats = len({(each.first, each.second) for each in listings}) < len(listings)
    has_results = any(
        page.finder.split(place.cell.value).shape in ("mNN", "NNm")
        for listing in listings
        for place in listing.beside.values()
    )
    if len(venues) > 1 or has_results:
        return True
    return (is_opponent_heading(heading) or venues != {None}) and (has_days or has_repeats)


def _owners(
    page: SchedulePage, column: int, rows: Sequence[int], columns: range
) -> dict[int, tuple[str, Address | None]]:
    """Return whose game each row is, and the cell that says so."""
    opponents = {row: page.named[row, column].teams[0] for row in rows}
    for at in range(column - 1, max(column - 5, 0), -1):
        if not any(page.value(row, at) for row in rows) and at < columns.start:
            break
        if all(page.team_at(row, at) not in ("", opponents[row]) for row in rows):
            # `Larks | @ Otters` all the way down lists each game once, as a week's block does.
            signs = {page.named[row, column].is_home for row in rows}
            is_log = len(signs) > 1 or None in signs
            return {row: (page.team_at(row, at), (row, at)) for row in rows if is_log}
    absent = {team.id for team in page.finder.directory.teams} - set(opponents.values())
    titles = [
        (-row, abs(at - columns.start), text.teams[0], (row, at))
        for (row, at), text in page.named.items()
        if rows[0] - _WIDEST_GAP <= row < rows[0] and columns.start - 1 <= at < columns.stop
        if len(text.teams) == 1 and text.teams[0] in absent and text.venue is None
    ]
    on_tab = [team.id for team in page.finder.directory.teams if team.tab == page.layout.title]
    on_tab = on_tab or page.finder.split(page.layout.title).teams
    if len(on_tab) == 1 and on_tab[0] in absent:
        return dict.fromkeys(rows, (on_tab[0], None))
    if titles:
        return dict.fromkeys(rows, min(titles)[2:])
    return dict.fromkeys(rows, (absent.pop(), None)) if len(absent) == 1 else {}


def _listing(
    page: SchedulePage, address: Address, team: str, title: Address | None, *, take: bool = True
) -> Listing:
    text = page.named[address]
    names = [(page.place(*at), page.named[at]) for at in (address, title) if at]
    if take:
        page.take(*(place for place, _ in names))
    return Listing(page.place(*address), text, team, text.teams[0], text.is_home, names)


def _add_days(page: SchedulePage, listings: Mapping[int, Listing], columns: range) -> None:
    """Give listings their dates and numbers, from the nearest columns that hold such things."""
    for column in columns:
        values = [page.shown(row, column) for row in listings]
        if are_dates(values):
            for row, listing in listings.items():
                listing.date_place = page.place(row, column)
        elif are_day_numbers(values):
            for listing, value in zip(listings.values(), values, strict=True):
                listing.number = day_number(value)


def _add_cells(
    page: SchedulePage,
    listings: Mapping[int, Listing],
    keys: Mapping[int, str],
    results_after: int = 0,
) -> None:
    """Read a column that says home or away, and keep the others as places for results."""
    for column, key in keys.items():
        marks = venue_marks([page.value(row, column) for row in listings])
        for row, listing in listings.items():
            if marks:
                listing.is_home = match_key(tidy(page.value(row, column))) == marks[0]
            elif column > results_after:
                listing.beside[key] = page.place(row, column)


def _in_season(page: SchedulePage, listings: Mapping[int, Listing], left: int) -> Iterator[Listing]:
    """Yield this season's listings. Where only one venue is marked, the rest are the other."""
    marked = {listing.is_home for listing in listings.values()} - {None}
    for listing in listings.values():
        if listing.is_home is None and len(marked) == 1:
            listing.is_home = marked == {False}
        if page.is_in_season(listing.place, left):
            yield listing
