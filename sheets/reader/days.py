"""Work out which league day each row of the league's own Schedule falls on."""

from collections.abc import Sequence
from datetime import date

from engine.model.league import Game
from sheets.fields import games
from sheets.fields.words import as_date, is_blank, tidy
from sheets.grid import Value
from sheets.layout.diagnostics import Diagnostics, quote
from sheets.reader.sources import ScheduleRow, Sources
from sheets.saved_progress import SavedProgress

_SAME_SEASON = 7  # days that the first game may move, and leave the other days' numbers alone

Rows = Sequence[tuple[ScheduleRow, Game]]


def assign_days(
    sources: Sources, year: int, saved: SavedProgress | None, diagnostics: Diagnostics
) -> date:
    """Give each game its day, and return the date of day 1."""
    sources.date_form = _read_dates(sources.schedule_rows, year)
    rows = [(each, each.game) for each in sources.schedule_rows if each.game]
    opening_day = _usual_opening(year, saved)
    if saved and _recall_days(rows, saved):
        return opening_day
    if not any(schedule_row.date for schedule_row, _ in rows):
        _number_days(rows)
        return opening_day
    _fill_down(rows, diagnostics)
    return _count_from_opening([(game, row.date) for row, game in rows], saved)


def assign_listed_days(sources: Sources, year: int, saved: SavedProgress | None) -> date:
    """Count days by the dates, if every game has one, and return the date of day 1."""
    # A file may lose the results of its formulas, and the days must not change when it does.
    cells = {
        each: each.date_place.cell.value
        for each in sources.listings
        if each.date_place and not (sources.in_file and each.date_place.cell.formula)
    }
    sources.date_form, dates = _parse_dates(set(cells.values()), year)
    for listing, value in cells.items():
        listing.date = dates[value]
    dated: list[tuple[Game, date | None]] = []
    for each in sources.listed_games:
        if day := next((listing.date for listing in each.listings if listing.date), None):
            dated.append((each.game, day))
        elif dated and any(e in cells and is_blank(cells[e]) for e in each.listings):
            dated.append((each.game, dated[-1][1]))
        else:
            return _usual_opening(year, saved)
    return _count_from_opening(dated, saved)


def _usual_opening(year: int, saved: SavedProgress | None) -> date:
    return saved.opening_day if saved else date(max(year, 1), 4, 1)


def _count_from_opening(
    dated: Sequence[tuple[Game, date | None]], saved: SavedProgress | None
) -> date:
    opening_day = first = min(day for _, day in dated if day)
    if saved and saved.day and abs((first - saved.opening_day).days) < _SAME_SEASON:
        opening_day = saved.opening_day
    for game, day in dated:
        game.day = ((day or first) - opening_day).days + 1
    return opening_day


def _parse_dates(typed: set[Value], year: int) -> tuple[str | None, dict[Value, date | None]]:
    """Return the format of the dates that are typed as text, and each cell's date."""
    texts = {tidy(value) for value in typed if not is_blank(value) and not as_date(value)}
    form = games.guess_date_format(texts, year) if texts else None
    return form, {value: games.parse_date(value, form, year) for value in typed}


def _read_dates(schedule_rows: Sequence[ScheduleRow], year: int) -> str | None:
    """Read each row's date, and return the format of those that are typed as text."""
    form, dates = _parse_dates({each.date_cell.value for each in schedule_rows}, year)
    for each in schedule_rows:
        each.date = dates[each.date_cell.value]
    return form


def _is_uncalculated(schedule_row: ScheduleRow) -> bool:
    return schedule_row.date_cell.formula is not None and schedule_row.date_cell.value is None


def _recall_days(rows: Rows, saved: SavedProgress) -> bool:
    days = [day for day, count in saved.formula_days for _ in range(count)]
    if len(days) != len(rows) or not any(
        _is_uncalculated(schedule_row) for schedule_row, _ in rows
    ):
        return False
    for (_, game), day in zip(rows, days, strict=True):
        game.day = day
    return True


def _fill_down(rows: Rows, diagnostics: Diagnostics) -> None:
    """Put each row without a date on the day of the row above."""
    above, uncalculated = None, []
    for schedule_row, _ in rows:
        typed = schedule_row.date_cell.value
        if _is_uncalculated(schedule_row):
            uncalculated.append(schedule_row)
        elif schedule_row.date is None and not (above and is_blank(typed)):
            column = games.DATE if games.DATE in schedule_row.header.columns else games.HOME
            fault = f"{quote(typed)} is not a date" if typed else "This game has no date"
            diagnostics.error(schedule_row.place(column), f"{fault}. Type one, such as 2028-04-03.")
        above = schedule_row.date = schedule_row.date or above
    for schedule_row in uncalculated[:1]:
        diagnostics.error(
            schedule_row.place(games.DATE),
            "The dates are formulas that have not been calculated. Open the file in a spreadsheet "
            "program, and save it.",
        )


def _number_days(rows: Rows) -> None:
    """Number the days of a schedule that has no dates.

    By the Day column where it counts days. Otherwise a day ends when a team comes up again.
    """
    numbers = [games.DAY.kind.read(schedule_row.value(games.DAY)) for schedule_row, _ in rows]
    numbered = all(type(number) is int for number in numbers)
    today = 1
    playing: set[str] = set()
    for (_, game), number in zip(rows, numbers, strict=True):
        if game.away in playing or game.home in playing:
            today, playing = today + 1, set()
        playing |= {game.away, game.home}
        game.day = number if numbered else today
