"""Which league day each row of their Schedule falls on."""

from collections.abc import Sequence
from datetime import date

from engine.model.league import Game
from sheets.fields import games
from sheets.fields.words import as_date, is_blank, tidy
from sheets.layout.diagnostics import Diagnostics, quoted
from sheets.memory import Memory
from sheets.reader.sources import Fixture, Sources

_SAME_SEASON = 7  # days that the first game may move, and leave the other days' numbers alone

Rows = Sequence[tuple[Fixture, Game]]


def assign_days(sources: Sources, year: int, memory: Memory | None, inquiry: Diagnostics) -> date:
    """Returns the date of day 1."""
    sources.date_form = _read_dates(sources.fixtures, year)
    rows = [(fixture, fixture.game) for fixture in sources.fixtures if fixture.game]
    opening = memory.opening_day if memory else date(max(year, 1), 4, 1)
    if memory and _recall_days(rows, memory):
        return opening
    if not any(fixture.date for fixture, _ in rows):
        _number_days(rows)
        return opening
    _fill_down(rows, inquiry)
    first = min(fixture.date for fixture, _ in rows if fixture.date)
    if not (memory and memory.day and abs((first - opening).days) < _SAME_SEASON):
        opening = first
    for fixture, game in rows:
        game.day = ((fixture.date or first) - opening).days + 1
    return opening


def _read_dates(fixtures: Sequence[Fixture], year: int) -> str | None:
    """Returns the form of those that are typed as text."""
    typed = {each.date_cell.value for each in fixtures}
    texts = {tidy(value) for value in typed if not is_blank(value) and not as_date(value)}
    form = games.date_form(texts, year) if texts else None
    dates = {value: games.typed_date(value, form, year) for value in typed}
    for each in fixtures:
        each.date = dates[each.date_cell.value]
    return form


def _is_uncalculated(fixture: Fixture) -> bool:
    return fixture.date_cell.formula is not None and fixture.date_cell.value is None


def _recall_days(rows: Rows, memory: Memory) -> bool:
    days = [day for day, count in memory.formula_days for _ in range(count)]
    if len(days) != len(rows) or not any(_is_uncalculated(fixture) for fixture, _ in rows):
        return False
    for (_, game), day in zip(rows, days, strict=True):
        game.day = day
    return True


def _fill_down(rows: Rows, inquiry: Diagnostics) -> None:
    """A row without a date is on the day of the row above."""
    above, uncalculated = None, []
    for fixture, _ in rows:
        typed = fixture.date_cell.value
        if _is_uncalculated(fixture):
            uncalculated.append(fixture)
        elif fixture.date is None and not (above and is_blank(typed)):
            column = games.DATE if games.DATE in fixture.header.columns else games.HOME
            fault = f"{quoted(typed)} is not a date" if typed else "This game has no date"
            inquiry.error(fixture.place(column), f"{fault}. Type one, such as 2028-04-03.")
        above = fixture.date = fixture.date or above
    for fixture in uncalculated[:1]:
        inquiry.error(
            fixture.place(games.DATE),
            "The dates are formulas that have not been calculated. Open the file in a spreadsheet "
            "program, and save it.",
        )


def _number_days(rows: Rows) -> None:
    """By the Day column where it counts days. Otherwise a day ends when a team comes up again."""
    numbers = [games.DAY.kind.read(fixture.value(games.DAY)) for fixture, _ in rows]
    numbered = all(type(number) is int for number in numbers)
    today = 1
    playing: set[str] = set()
    for (_, game), number in zip(rows, numbers, strict=True):
        if game.away in playing or game.home in playing:
            today, playing = today + 1, set()
        playing |= {game.away, game.home}
        game.day = number if numbered else today
