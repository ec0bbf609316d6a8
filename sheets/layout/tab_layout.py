"""Everything that was found on one tab: its tables of players, games and teams, and its boxes."""

from dataclasses import dataclass, field

from sheets.fields import teams
from sheets.fields.shapes import has_letters
from sheets.fields.words import tidy
from sheets.grid import Tab
from sheets.layout.boxes import LabeledBox
from sheets.layout.headers import Header
from sheets.layout.tab_index import TabIndex
from sheets.layout.tables import PlayerTable, TableLine
from sheets.layout.taught_tab import TaughtTab
from sheets.layout.view import TabView


@dataclass(slots=True, eq=False)
class TabLayout:
    """Everything that was found on one tab."""

    tab: TabView
    index: TabIndex
    taught: TaughtTab | None = None  # the tab as the map's Cell lines show it
    tables: list[PlayerTable] = field(default_factory=list)  # of players
    ledgers: list[PlayerTable] = field(default_factory=list)  # of more about the same players
    schedules: list[Header] = field(default_factory=list)
    team_lists: list[Header] = field(default_factory=list)  # standings, or an overview
    boxes: list[LabeledBox] = field(default_factory=list)
    own_tables: list[Header] = field(default_factory=list)  # the commissioner's, and not read

    @property
    def title(self) -> str:
        return self.tab.title

    @property
    def player_lines(self) -> list[TableLine]:
        return [line for table in self.tables for line in table.player_lines]

    @property
    def in_place(self) -> Tab:
        """The tab with its real addresses, and without what the map hides."""
        return self.taught.in_place() if self.taught else self.tab.real

    def synonyms(self) -> list[list[str]]:
        """Return each team's name in a list of teams, with the short names beside it."""
        found = []
        for header in self.team_lists:
            short = [each.column for each in header.headings if each.means([teams.ALIAS])]
            short += [header.columns[teams.ALIAS]] if teams.ALIAS in header.columns else []
            for row in header.rows(self.team_lists) if short else ():
                values = (self.index.value(row, at) for at in (header.columns[teams.NAME], *short))
                found.append([tidy(value) for value in values if has_letters(value)])
        return found
