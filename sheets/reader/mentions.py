"""Find what a book says about its teams in passing: under a heading, by a label, or in a note."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from sheets.fields.words import tidy
from sheets.grid import Address, Value
from sheets.layout.tab_layout import TabLayout
from sheets.reader.directory import TeamDirectory
from sheets.reader.sources import SheetTeam

_REFERENCE = re.compile(r"=\$?'?(.+?)'?!\$?[A-Z]+\$?\d+")
_WIDEST_GAP = 3  # of lines that name no team, such as a division's title
_REACH = 30  # how far a heading may be from the teams' names
_NEAR = 4  # how far a note may be from a team's boxes, on a tab that teams share

TeamValues = dict[SheetTeam, Value]


class Mention(NamedTuple):
    """A cell of text that is no part of a table of players."""

    layout: TabLayout
    address: Address
    text: str

    @property
    def beside(self) -> Value:
        """The value in the next cell to the right."""
        index = self.layout.index
        return index.value(self.address[0], index.area(self.address).right + 1)

    @property
    def is_free(self) -> bool:
        """Whether it stands outside every table."""
        return not self.layout.index.is_claimed(self.address)

    @property
    def title(self) -> str:
        """The tab's title, with the words in the two rows above."""
        row, column = self.address
        above = (
            tidy(value)
            for line in (row - 2, row - 1)
            for _, value in self.layout.index.filled(line, max(column - _NEAR, 1), column)
        )
        return " ".join([self.layout.title, *above])


class MentionFinder:
    """A book's loose texts, and the teams that each is about."""

    def __init__(self, layouts: Sequence[TabLayout], sheet_teams: Sequence[SheetTeam]) -> None:
        self.directory = TeamDirectory.from_teams(sheet_teams)
        self.all = [mention for layout in layouts for mention in _mentions(layout)]

    def listed(self, heading: Mention) -> TeamValues:
        """Return each team's value under a heading, or beside it where teams run across."""
        layout, (row, column) = heading.layout, heading.address
        runs = (
            self._run(layout, row, column, lambda line, place: (line, place)),
            self._run(layout, column, row, lambda line, place: (place, line)),
        )
        longest = max(runs, key=len)
        return longest if len(longest) > 1 else {}

    def owner(self, note: Mention) -> SheetTeam | None:
        """Return the team on whose tab a note is, or among whose boxes."""
        if not note.is_free:
            return None
        title, (row, column) = note.layout.title, note.address
        if own := [team for team in self.directory.teams if team.tab == title]:
            return own[0]
        distances = {
            team: min(near)
            for team in self.directory.teams
            if (
                near := [
                    abs(place.address[0] - row) + abs(place.address[1] - column)
                    for place in team.all_places
                    if place.tab.title == title and note.layout.tables
                ]
            )
        }
        nearest = min(distances, key=distances.__getitem__, default=None)
        return nearest if nearest and distances[nearest] <= _NEAR else None

    def _run(
        self, layout: TabLayout, start: int, place: int, at: Callable[[int, int], Address]
    ) -> TeamValues:
        """Return the values in the lines after `start`, by the names that run alongside them."""
        others = sorted(range(max(place - _REACH, 1), place + _NEAR), key=lambda p: abs(p - place))
        heading = layout.index.value(*at(start, place))
        best: TeamValues = {}
        for names in others[1:]:
            found: TeamValues = {}
            last = start
            for line in count(start + 1):
                team = self._team_at(layout, at(line, names))
                value = layout.index.value(*at(line, place))
                if team in found or line - last > _WIDEST_GAP or (team and value == heading):
                    break
                if team:
                    found[team], last = value, line
            best = max(best, found, key=len)
        return best

    def _team_at(self, layout: TabLayout, address: Address) -> SheetTeam | None:
        cell = layout.tab[address]
        if isinstance(cell.value, str):
            return self.directory.find(cell.value)
        # A file may have lost a formula's result, but `=Otters!I4` still says whose row it is.
        link = _REFERENCE.fullmatch(cell.formula or "") if cell.value is None else None
        return self.directory.find(link[1]) if link else None


def _mentions(layout: TabLayout) -> Iterator[Mention]:
    of_players = {address for table in layout.tables for address in table.addresses}
    for text, addresses in layout.index.texts.items():
        yield from (Mention(layout, at, tidy(text)) for at in addresses if at not in of_players)
