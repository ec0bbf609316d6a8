"""Facts about teams that have no box: a division in a title, or a GM's ways in one cell."""

import re
import string
from collections import Counter
from collections.abc import Iterator, Sequence

from sheets.fields import teams
from sheets.fields.words import tidy
from sheets.layout.headers import Header
from sheets.layout.ledger import Facts
from sheets.layout.page import Page
from sheets.reader.directory import Directory
from sheets.reader.sources import Club

GM_QUALITIES = (teams.RISK, teams.DEV, teams.BUILD)

_PARTS = re.compile(r" [-–—] |[—|·:;,/()]")
_DIVISION = re.compile(r"(.+) div(?:ision|\.)?", re.IGNORECASE)

Divisions = dict[Club, str]


def imply_facts(pages: Sequence[Page], directory: Directory) -> None:
    clubs = directory.clubs
    by_title = {page.title: page for page in pages}
    for team in clubs:
        team.implied = _gm_qualities(team, by_title)
    if any(teams.DIVISION in team.places for team in clubs):
        return
    titled = {team: name for team in clubs if (name := _title_over(team, by_title))}
    for found in (titled, *(dict(_listed(page, directory)) for page in pages)):
        if _divides_league(found, clubs):
            for team, name in found.items():
                team.implied[teams.DIVISION] = name
            return


def _divides_league(found: Divisions, clubs: list[Club]) -> bool:
    sizes = Counter(found.values())
    return len(found) == len(clubs) and len(sizes) > 1 and min(sizes.values()) > 1


def _division_in(text: str) -> str | None:
    """Lakes, in `Port Alder Otters - LAKES DIVISION`."""
    found = (_DIVISION.fullmatch(part.strip()) for part in _PARTS.split(tidy(text)))
    name = next((each[1] for each in found if each), None)
    return string.capwords(name) if name and name.isupper() and len(name) > 4 else name


def _title_over(club: Club, pages: dict[str, Page]) -> str | None:
    """The nearest above the team's first player, or else the tab's own."""
    seat = club.seats[0]
    titles = [
        (row, name)
        for text, spots in pages[seat.tab].surface.texts.items()
        if "div" in text.casefold() and (name := _division_in(text))
        for row, _ in spots
        if row < seat.line.row
    ]
    return max(titles)[1] if titles else _division_in(seat.tab)


def _listed(page: Page, directory: Directory) -> Iterator[tuple[Club, str]]:
    """Standings name a division over its teams, with or without the word."""
    for header in page.team_lists:
        column, above = header.columns[teams.NAME], _caption(header)
        for row in range(header.top, header.limit(page.team_lists)):
            value = header.surface.merged_value(row, column)
            if team := directory.find(value):
                yield from [(team, _division_in(above) or above)] * bool(above)
            elif isinstance(value, str) and not teams.COLUMNS.meanings(value):
                above = tidy(value)


def _caption(header: Header) -> str:
    above = header.surface.filled(header.top - 1, header.left, header.right)
    return tidy(next((value for _, value in above), None))


def _gm_qualities(club: Club, pages: dict[str, Page]) -> Facts:
    """From a cell such as `Aggressive / Win Now / Balanced`, on the team's tab or in its row."""
    if any(each in club.places for each in GM_QUALITIES):
        return {}
    texts = list(pages[club.tab].surface.texts) if club.tab else []
    for tab, (row, _), _ in club.places.get(teams.GM_NAME, ()):
        if tab.title != club.tab:
            texts += [str(cell.value) for spot, cell in tab.cells.items() if spot[0] == row]
    for text in texts:
        facts = {
            field: field.kind.read(part)
            for part in _PARTS.split(text)
            for field in GM_QUALITIES
            if field.kind.fits(part)
        }
        if len(facts) > 1:
            return facts
    return {}
