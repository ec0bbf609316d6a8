"""The league's own boxes: its name, its year and the length of its season."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from typing import Any

from engine.model.league import League
from sheets.fields import teams
from sheets.fields.field import Field
from sheets.fields.words import latest_year
from sheets.layout.diagnostics import Diagnostics, Place, quoted
from sheets.layout.page import Page
from sheets.memory import Memory, progress_of

UNNAMED = "The League"
_TITLE_ROWS = 3


def frame(pages: Sequence[Page], memory: Memory | None, inquiry: Diagnostics) -> League:
    """The league with its name and year, and as yet no teams."""
    name = commonest(pages, teams.LEAGUE)
    if memory is None:
        year = commonest(pages, teams.YEAR) or _year_in_titles(pages) or _ask_year(pages, inquiry)
        return League(name=name or UNNAMED, year=year)
    league = League(**progress_of(memory))
    league.name = name or league.name
    return league


def boxes_for(field: Field, pages: Collection[Page]) -> list[Place]:
    return [box.place for page in pages for box in page.boxes if box.field is field]


def commonest(pages: Sequence[Page], field: Field) -> Any:
    """By the tabs of players, and failing them by any tab."""
    for among in ([page for page in pages if any(table.men for table in page.tables)], pages):
        values = [place.cell.value for place in boxes_for(field, among)]
        if votes := Counter(field.kind.read(value) for value in values if field.kind.fits(value)):
            return _winner(votes)
    return None


def _winner(votes: Counter[Any]) -> Any:
    return max(votes, key=lambda fact: (votes[fact], fact))


def _year_in_titles(pages: Sequence[Page]) -> int | None:
    texts = [page.title for page in pages] + [
        str(cell.value)
        for page in pages
        for (row, _), cell in page.tab.cells.items()
        if (row <= _TITLE_ROWS and isinstance(cell.value, str))
        or (page.schedules and isinstance(cell.value, date))
    ]
    votes = Counter(filter(None, map(latest_year, texts)))
    return _winner(votes) if votes else None


def _ask_year(pages: Sequence[Page], inquiry: Diagnostics) -> int:
    if not any(page.tables for page in pages):
        return 1
    message = "No box says what year it is in the league. What year is it?"
    return inquiry.ask("year", None, message, ["2028"], teams.YEAR.kind.parse) or 1


def check_year(pages: Collection[Page], year: int, inquiry: Diagnostics) -> None:
    """Year boxes are written only on tabs of players, so a formula or an overview may fall behind."""
    written = boxes_for(teams.YEAR, [page for page in pages if page.tables])
    formulas = [place for place in written if place.cell.formula]
    elsewhere = boxes_for(teams.YEAR, [page for page in pages if not page.tables])
    for place in (*elsewhere, *formulas) if formulas else ():
        value = place.cell.value
        if teams.YEAR.kind.fits(value) and teams.YEAR.kind.read(value) != year:
            inquiry.warn(
                place, f"This says {quoted(value)}, but the league has moved on to {year}."
            )
            return
