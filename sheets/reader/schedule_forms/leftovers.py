"""Find the cells that look like games or results, and that no schedule has read."""

import re
from collections.abc import Sequence

from sheets.fields import games
from sheets.fields.game_text import OTHER, TEAM, GameText
from sheets.fields.words import mentions
from sheets.grid import Address
from sheets.reader.listings import BLOCKS, Listing
from sheets.reader.schedule_forms.page import SchedulePage
from sheets.reader.schedule_forms.result_style import TIME_OR_DATE

FEWEST_GAMES = 4  # fewer are a jotting
_LIKE_A_GAME = re.compile(r".*(?:[@v]T|T.*N.*T.*N|Tx?T.*NN).*")  # shapes of cells
_LIKE_A_RESULT = re.compile(r"mNN|NNm")
_LIKE_A_SCORE = re.compile(r"m?NNm?")
_MOST_RUNS = 20
_NEAR = 4  # columns

Cells = dict[Address, GameText]


def strays_among(page: SchedulePage, rest: Cells, listings: Sequence[Listing]) -> Cells:
    """Return those of the `rest` that stand among a tab's listings, or else its unused scores."""
    return (_strays(rest, listings) or _unused_results(page, listings)) if listings else {}


def unread_games(page: SchedulePage, rest: Cells) -> Cells:
    """Return the cells that look like a schedule, in a book in which none was found."""
    layout = page.layout
    like_games = {at: text for at, text in rest.items() if _LIKE_A_GAME.fullmatch(text.shape)}
    results = {at: text for at, text in rest.items() if _LIKE_A_RESULT.fullmatch(text.shape)}
    named = {at: text for at, text in rest.items() if text.teams}
    is_titled = mentions(layout.title, games.SCHEDULE_TITLE) and not layout.team_lists
    has_results = mentions(layout.title, games.RESULTS_TITLE) and not layout.tables
    if (is_titled or has_results) and len(named) >= page.finder.count * (2 if is_titled else 3):
        return named
    found = like_games | (results if named and not layout.team_lists else {})
    return found if len(found) >= FEWEST_GAMES else {}


def unread_scores(page: SchedulePage, rest: Cells) -> Cells:
    """Return the cells outside every table that hold a score, if there are many."""
    found = {
        at: text
        for at, text in rest.items()
        if len(text.numbers) == 2 and max(text.numbers) < _MOST_RUNS
        if _LIKE_A_SCORE.fullmatch(text.shape) or text.teams
        if not (page.layout.index.is_claimed(at) or TIME_OR_DATE.search(text.text))
    }
    return found if len(found) >= page.finder.count else {}


def _unused_results(page: SchedulePage, listings: Sequence[Listing]) -> Cells:
    """Return the scores that follow a game that was read, and are no game's result."""
    rows = {each.place.address[0] for each in listings}
    used = {place.address for each in listings for place in each.result_places.values()}
    unused = {at: page.named[at] for at in sorted(page.results - used) if at[0] in rows}
    return {at: text for at, text in unused.items() if text.numbers}


def _strays(rest: Cells, listings: Sequence[Listing]) -> Cells:
    """Return the unread cells among a schedule's own that look like a game or a result."""
    rows = [each.place.address[0] for each in listings]
    near = range(min(rows), max(rows) + 2)
    columns = {each.place.address[1] for each in listings}
    around = range(min(columns) - _NEAR, max(columns) + _NEAR + 1)
    results = _LIKE_A_RESULT if any(each.holds_score for each in listings) else _LIKE_A_SCORE
    has_cells_of_teams = any(each.form == BLOCKS and not each.text for each in listings)

    def is_stray(row: int, column: int, text: GameText) -> bool:
        if results.fullmatch(text.shape):
            return column in around and not TIME_OR_DATE.search(text.text)
        beside = [rest.get((row, column + step)) for step in range(_NEAR + 1)]
        words = [each for each in beside if each and set(each.shape) & {TEAM, OTHER}]
        is_half = has_cells_of_teams and len(words) > 1 and any(each.teams for each in words)
        return column in columns and (_is_like_a_game(text) or is_half)

    return {
        (row, column): text
        for (row, column), text in rest.items()
        if row in near and is_stray(row, column, text) and not mentions(text.text, games.NO_GAME)
    }


def _is_like_a_game(text: GameText) -> bool:
    has_sign = bool(games.MATCHUP_SIGN.search(f" {text.text}"))
    has_runs = bool(text.teams) and len(text.numbers) > 1
    is_off = mentions(text.text, games.CALLED_OFF)
    return (has_sign or has_runs or len(text.teams) > 1) and not is_off
