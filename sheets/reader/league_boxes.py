"""Read the league's own boxes: its name, its year and the length of its season."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date
from typing import Any

from config.settings import DEFAULT_YEAR
from engine.model.league import League
from sheets.fields import teams
from sheets.fields.field import Field
from sheets.fields.games import RESULTS_TITLE, TIMESTAMP
from sheets.fields.meanings import season_in
from sheets.fields.words import any_of, from_capitals, latest_year, mentions, tidy
from sheets.grid import Value
from sheets.layout.diagnostics import Diagnostics, Place, quote
from sheets.layout.tab_layout import TabLayout
from sheets.saved_progress import SavedProgress, copy_shared_fields

UNNAMED = "The League"
_TITLE_ROWS = 3
_YEARS_OFFERED = 5
_COVER = 12  # cells, or rows, of a tab that is only a title page
_LIKELY_YEARS = range(1871, 2100)  # as a number that stands by itself
_OF_THE_PAST = any_of("stats|statistics|leaders|final|champions?|awards|est|since|founded")
_NO_NAME = any_of("our|my|this|a|in|for|of|to|minor|major|big")
_OF_THE_LEAGUE = any_of("league")
_LEAGUE_NAME = re.compile(r"(?:[A-Z][^\W\d_]+ ){1,4}(?:League|LEAGUE)\b")


def start_league(
    layouts: Sequence[TabLayout], saved: SavedProgress | None, diagnostics: Diagnostics
) -> League:
    """Return the league with its name, year and saved progress, and as yet no teams."""
    name = most_common_fact(layouts, teams.LEAGUE)
    if saved is None:
        year = (
            most_common_fact(layouts, teams.YEAR)
            or _year_in_titles(layouts)
            or _ask_year(layouts, diagnostics)
        )
        return League(name=name or _name_in_titles(layouts) or UNNAMED, year=year)
    league = League(**copy_shared_fields(saved))
    league.name = name or league.name
    return league


def boxes_for(field: Field, layouts: Collection[TabLayout]) -> list[Place]:
    """Return the place of every box for this field on these tabs."""
    return [box.place for layout in layouts for box in layout.boxes if box.field is field]


def most_common_fact(layouts: Sequence[TabLayout], field: Field) -> Any:
    """Return the fact that most boxes give: on the tabs of players, or failing them on any tab."""
    for among in (
        [layout for layout in layouts if layout.player_lines],
        layouts,
    ):
        values = [place.cell.value for place in boxes_for(field, among)]
        if votes := Counter(field.kind.read(value) for value in values if field.kind.fits(value)):
            return _winner(votes)
    return None


def _winner(votes: Counter[Any]) -> Any:
    return max(votes, key=lambda fact: (votes[fact], fact))


def _year_in_titles(layouts: Sequence[TabLayout]) -> int | None:
    """Return the year that the likeliest kind of text names: a banner, a title or date, a cover."""
    titles = [layout.title for layout in layouts] + _texts_at_top(layouts, _TITLE_ROWS)
    of_games = (e for e in layouts if e.schedules or mentions(e.title, RESULTS_TITLE))
    dates: list[str] = []
    stamps: list[str] = []  # a form's, which say only when a score was typed
    for layout in of_games:
        values = (cell.value for cell in layout.tab.cells.values())
        found = stamps if any(mentions(text, TIMESTAMP) for text in layout.index.texts) else dates
        found += [str(value) for value in values if isinstance(value, date)]
    banners = [text for text in titles if mentions(text, _OF_THE_LEAGUE)]
    covers = _texts_at_top([each for each in layouts if len(each.tab.cells) < _COVER], _COVER)
    for texts in (banners, titles + dates, stamps, covers):
        years = (latest_year(text) for text in texts if not mentions(text, _OF_THE_PAST))
        if votes := Counter(filter(None, years)):
            return int(_winner(votes))
    return None


def _texts_at_top(layouts: Sequence[TabLayout], rows: int) -> list[str]:
    return [
        str(cell.value)
        for layout in layouts
        for at, cell in layout.tab.cells.items()
        if at[0] <= rows and _is_title(cell.value) and not layout.index.is_claimed(at)
        if layout.tab.source_column(at[1]) == at[1]
    ]


def _is_title(value: Value) -> bool:
    return isinstance(value, str) or value in _LIKELY_YEARS


def _name_in_titles(layouts: Sequence[TabLayout]) -> str | None:
    """Return the league's name from a banner, or failing that from any other text."""
    banners: Counter[str] = Counter()
    others: Counter[str] = Counter()
    for layout in layouts:
        for text, addresses in layout.index.texts.items():
            is_free = "league" in text.lower() and not layout.index.is_claimed(addresses[0])
            found = _LEAGUE_NAME.search(_capitalized(text)) if is_free else None
            if found and (name := from_capitals(found[0])) != UNNAMED:
                is_banner = min(addresses)[0] <= _TITLE_ROWS or found[0] == _capitalized(text)
                if is_banner or not mentions(name, _NO_NAME):
                    (banners if is_banner else others)[name.removeprefix("The ")] += 1
    return _winner(banners or others) if banners or others else None


def _capitalized(text: str) -> str:
    """Return a text that is typed in lower case with capitals, up to a league's name."""
    name, league, rest = tidy(text).partition(" league")
    is_name = text.islower() and league and not mentions(name, _NO_NAME)
    return f"{name}{league}".title() + rest if is_name else tidy(text)


def years_named(layouts: Sequence[TabLayout]) -> list[int]:
    """Return the years in any cell or title, whatever they are the years of, commonest first."""
    values = [cell.value for layout in layouts for cell in layout.tab.cells.values()]
    texts = Counter((*map(tidy, values), *(layout.title for layout in layouts)))
    uses: Counter[int] = Counter()
    for text, count in texts.items():
        uses.update({year: count} if (year := season_in(text, None)) else {})
    return sorted(uses, key=lambda year: (-uses[year], year))


def _ask_year(layouts: Sequence[TabLayout], diagnostics: Diagnostics) -> int:
    if not any(layout.tables for layout in layouts):
        return 1
    options = [str(year) for year in sorted(years_named(layouts)[:_YEARS_OFFERED])]
    if "year" not in diagnostics.answers and not options:
        diagnostics.warn(None, f"No year was found, so it is taken as {DEFAULT_YEAR}.")
        return DEFAULT_YEAR  # the adoption interview asks
    message = "No box says what year it is in the league. What year is it?"
    return diagnostics.ask("year", None, message, options, teams.YEAR.kind.parse) or 1


def check_year(layouts: Collection[TabLayout], year: int, diagnostics: Diagnostics) -> None:
    """Warn of a Year box that has fallen behind the league.

    They are written only on tabs of players, so a formula or an overview may be out of date.
    """
    written = boxes_for(teams.YEAR, [layout for layout in layouts if layout.tables])
    formulas = [place for place in written if place.cell.formula]
    elsewhere = boxes_for(teams.YEAR, [layout for layout in layouts if not layout.tables])
    for place in (*elsewhere, *formulas) if formulas else ():
        value = place.cell.value
        if teams.YEAR.kind.fits(value) and teams.YEAR.kind.read(value) != year:
            diagnostics.warn(
                place, f"This says {quote(value)}, but the league has moved on to {year}."
            )
            return
