"""Infer facts about teams that have no box: a division in a title, or a GM's ways in one cell."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from math import inf

from sheets.fields import teams
from sheets.fields.words import from_capitals, tidy
from sheets.grid import Address
from sheets.layout.headers import Header
from sheets.layout.list_tab import Facts
from sheets.layout.tab_layout import TabLayout
from sheets.reader.directory import TeamDirectory
from sheets.reader.sources import SheetTeam
from sheets.reader.team_titles import team_in_title, team_names_in

_PARTS = re.compile(r" [-–—•] |[—|·:;,/()]")
_DIVISION = re.compile(r"(.+) div(?:ision|\.)?|divisi[oó]ne? (.+)", re.IGNORECASE)
_ORNAMENT = re.compile(r"^\W+|[^\w.]+$")
_PLAIN_NAME = re.compile(r"[^\W\d_]+(?:[ -][^\W\d_]+)?")

Divisions = dict[SheetTeam, str]


def infer_facts(layouts: Sequence[TabLayout], directory: TeamDirectory, *, is_new: bool) -> None:
    """Fill in each team's `implied` facts. Weaker signs count only in a league that `is_new`."""
    sheet_teams = directory.teams
    by_title = {layout.title: layout for layout in layouts}
    for team in sheet_teams:
        team.implied |= _gm_qualities(team, by_title)
    if any(teams.DIVISION in team.places for team in sheet_teams):
        return
    titled = {team: name for team in sheet_teams if (name := _title_over(team, by_title))}
    listed = [dict(_listed(layout, directory)) for layout in layouts]
    weaker = (_beside_names, _over_names, _under_banners, _by_tab) if is_new else ()
    for found in chain([titled], listed, (guess(directory, by_title) for guess in weaker)):
        if _divides_league(found, sheet_teams):
            for team, name in found.items():
                team.implied[teams.DIVISION] = name
            return


def _beside_names(directory: TeamDirectory, layouts: dict[str, TabLayout]) -> Divisions:
    """Return each team with what follows its name in a title, as in `Otters (Lakes)`."""
    found = {}
    for team in directory.teams:
        for _, text in _titles_over(team, layouts):
            name, *rest = [part.strip() for part in _PARTS.split(text) if part.strip()] or [""]
            if rest and directory.find(name) is team and _could_be_division(rest[0]):
                found[team] = from_capitals(rest[0])
    return found


def _over_names(directory: TeamDirectory, layouts: dict[str, TabLayout]) -> Divisions:
    """Return each team with the division that is named over it, on a tab without its roster."""
    found = {}
    for layout in (each for each in layouts.values() if not each.tables):
        titles = sorted(find_division_titles(layout))
        firsts = ((min(addresses), text) for text, addresses in layout.index.texts.items())
        # From the bottom up, so that a later mention, as among past champions, gives way.
        for (row, column), text in sorted(firsts, reverse=True) if titles else ():
            over = (name for (top, left), name in titles[::-1] if top < row and left <= column)
            if (team := team_in_title(text, directory)) and (name := next(over, None)):
                found[team] = name
    return found


def find_division_titles(layout: TabLayout) -> Iterator[tuple[Address, str]]:
    """Yield each cell that names a division as one, with that name."""
    for text, addresses in layout.index.texts.items():
        if "div" in text.casefold() and (name := _division_in(text)):
            yield from ((address, name) for address in addresses)


def _under_banners(directory: TeamDirectory, layouts: dict[str, TabLayout]) -> Divisions:
    """Return each team with the nearest title above it that it shares with its neighbors."""
    found = {}
    places = (place for team in directory.teams for place in team.all_places)
    other_facts = {tidy(place.cell.value) for place in places}  # such as a ballpark's name
    for team in directory.teams:
        index = layouts[team.player_rows[0].tab].index
        for (row, column), text in _titles_over(team, layouts):
            is_alone = len(index.texts[text]) == 1 and not any(
                index.value(row, column + step) for step in (-1, 1)
            )
            is_free = (
                is_alone and not index.is_claimed((row, column)) and tidy(text) not in other_facts
            )
            if is_free and _could_be_division(text) and not directory.find(text):
                found[team] = from_capitals(tidy(text))
    return found


def _could_be_division(text: str) -> bool:
    is_a_quality = any(field.kind.fits(text) for field in teams.KNOWN_BY_VALUE)
    return bool(_PLAIN_NAME.fullmatch(tidy(text)) and team_names_in(text)) and not is_a_quality


def _by_tab(directory: TeamDirectory, _: dict[str, TabLayout]) -> Divisions:
    """Return each team with its tab's title, for a book that has a tab for each division."""
    tabs = {
        team: {row.tab for row in team.player_rows if row.slot or row.group == "Roster"}
        for team in directory.teams
    }
    titles = {
        team: from_capitals(tidy(min(found))) for team, found in tabs.items() if len(found) == 1
    }
    return {team: title for team, title in titles.items() if not any(map(str.isdigit, title))}


def _divides_league(found: Divisions, sheet_teams: list[SheetTeam]) -> bool:
    sizes = Counter(found.values())
    return len(found) == len(sheet_teams) and len(sizes) > 1 and min(sizes.values()) > 1


def _division_in(text: str) -> str | None:
    """Return the division that a title names: Lakes, in `Port Alder Otters - LAKES DIVISION`."""
    found = (_DIVISION.fullmatch(_ORNAMENT.sub("", part)) for part in _PARTS.split(tidy(text)))
    name = next((each[1] or each[2] for each in found if each), None)
    return name and from_capitals(name)


def _title_over(team: SheetTeam, layouts: dict[str, TabLayout]) -> str | None:
    """Return the division in the nearest title above the team's first player, or in the tab's."""
    nearest_first = (text for _, text in reversed(_titles_over(team, layouts)))
    texts = (*nearest_first, team.player_rows[0].tab)
    return next(filter(None, (_division_in(t) for t in texts if "div" in t.casefold())), None)


def _titles_over(team: SheetTeam, layouts: dict[str, TabLayout]) -> list[tuple[Address, str]]:
    """Return the texts above a team's first player, the nearest last.

    Those over a table farther to the right are another team's.
    """
    line = team.player_rows[0].line
    layout, right = layouts[team.player_rows[0].tab], line.table.header.right
    beside = (table.header.left for table in layout.tables if table.header.left > right)
    edge = inf if team.tab else min(beside, default=inf)
    return sorted(
        (address, text)
        for text, addresses in layout.index.texts.items()
        for address in addresses
        if address[0] < line.row and address[1] < edge
    )


def _listed(layout: TabLayout, directory: TeamDirectory) -> Iterator[tuple[SheetTeam, str]]:
    """Yield each team with the division that the standings name over it."""
    for header in layout.team_lists:
        column, above = header.columns[teams.NAME], _caption(header)
        for row in range(header.top, header.limit(layout.team_lists)):
            value = header.index.merged_value(row, column)
            if team := directory.find(value):
                yield from [(team, _division_in(above) or above)] * bool(above)
            elif isinstance(value, str) and not teams.COLUMNS.meanings(value):
                above = tidy(value)


def _caption(header: Header) -> str:
    above = header.filled(header.top - 1)
    return tidy(next((value for _, value in above), None))


def _gm_qualities(team: SheetTeam, layouts: dict[str, TabLayout]) -> Facts:
    """Read a cell such as `Aggressive / Win Now / Balanced`, on the team's tab or in its row."""
    if any(each in team.places for each in teams.GM_QUALITIES):
        return {}
    texts = list(layouts[team.tab].index.texts) if team.tab else []
    for tab, (row, column), _ in team.places.get(teams.GM_NAME, ()):
        if tab.title != team.tab:
            # Another team's may stand farther along the row, so the first after his name leads.
            in_row = sorted((at[1] < column, at) for at in tab.cells if at[0] == row)
            texts += [str(tab[address].value) for _, address in in_row]
            texts += [str(tab[row + step, column].value) for step in range(1, 6)]  # or under it
    for text in texts:
        facts = {
            field: field.kind.read(part)
            for part in _PARTS.split(text)
            for field in teams.GM_QUALITIES
            if field.kind.fits(part)
        }
        if len(facts) > 1:
            return facts
    return {}
