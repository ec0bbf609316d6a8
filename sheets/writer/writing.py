"""Write a whole league: the order in which the other writers run."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from config.errors import CommishError
from engine.model.league import League
from engine.rules import Rules
from sheets import tabs
from sheets.batch import Batch, TabFormat
from sheets.fields import games, teams
from sheets.grid import Grid, Tab
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.finder import LayoutFinder
from sheets.layout.guess.evidence import GuessContext
from sheets.layout.map import ROSTERS, UNDECIDED, LayoutMap
from sheets.layout.tables import TableLine
from sheets.reader.cleared_values import rule_values
from sheets.reader.reading import ReadResult
from sheets.reader.slots import assign_slots
from sheets.reader.sources import Sources, TableEnd
from sheets.reader.tab_roles import find_tab_role
from sheets.reader.team_assignment import assign_rows_to_teams
from sheets.saved_progress import SavedProgress, copy_shared_fields, game_keys, season_of
from sheets.writer import template
from sheets.writer.cells import CellWriter
from sheets.writer.depth_charts import ChartWriter
from sheets.writer.games import (
    formula_days,
    games_for_bot_schedule,
    write_bot_schedule,
    write_own_schedule,
)
from sheets.writer.ledgers import write_ledger
from sheets.writer.placement import FormerRow, assign_rows, list_placements
from sheets.writer.players import PlayerWriter
from sheets.writer.statistics import write_statistics
from sheets.writer.teams import write_teams


class WriteResult(NamedTuple):
    """The changes that store a league, and the progress to save with them."""

    batch: Batch
    progress: SavedProgress
    layout_map: LayoutMap  # with the tabs that were added
    notes: list[str]  # formulas that the step would have changed
    archived: list[str]  # marks and notes that were cleared from a schedule


def _with_tables_of(tab: Tab, layout_map: LayoutMap, context: GuessContext) -> LayoutMap:
    """Return the map with a template's tables, which take nothing from the book's similar ones."""
    finder = LayoutFinder(LayoutMap(), context)
    finder.find([tab])
    known = [entry.headings for entry in layout_map.tables]
    new = [entry for entry in finder.map.tables if entry.headings not in known]
    return replace(layout_map, tables=[*layout_map.tables, *new])


class LeagueWriter:
    """Works out the changes between a league as it was read and as it is now."""

    def __init__(
        self, reading: ReadResult, league: League, grid: Grid, rules: Rules, *, adopt: bool
    ) -> None:
        self._before, self._league, self._rules = reading.league, league, rules
        self._cell_writer = CellWriter(grid, adopt=adopt)
        self._has_added_team = False
        found = reading.sources
        # New tabs are added to a copy, so that one reading can be written more than once.
        self._sources = replace(
            found,
            teams=list(found.teams),
            player_rows=list(found.player_rows),
            table_ends=list(found.table_ends),
            views=dict(found.views),
            boxes={box: list(places) for box, places in found.boxes.items()},
        )

    def write(self, former: Mapping[str, FormerRow]) -> WriteResult:
        league, sources, cell_writer = self._league, self._sources, self._cell_writer
        self._add_tabs()
        placements = list_placements(league, sources, former)
        chart_writer = ChartWriter(sources.chart, sources, cell_writer) if sources.chart else None
        if chart_writer:
            chart_writer.place(placements)
            chart_writer.clear_finders()
        assign_rows(placements, sources.player_rows, sources.table_ends, self._open_reserves)
        hidden_reservations = self._write_games()
        if chart_writer:
            sources.teams = [*map(chart_writer.with_new_rows, sources.teams)]
        write_teams(league, sources, self._rules, cell_writer)
        write_statistics(league, sources.statistics, cell_writer)
        before = self._before or league
        salaries_switched = before.settings.salaries != league.settings.salaries
        PlayerWriter(league, sources, cell_writer).write(placements, rewrite_all=salaries_switched)
        for place in sources.boxes.get(teams.YEAR, ()):
            cell_writer.write_fact(place, teams.YEAR, league.year, output=True)
        for place in sources.boxes.get(teams.LEAGUE, ()):
            if before.name != league.name or place.tab.title in cell_writer.batch.new_tabs:
                cell_writer.write_fact(place, teams.LEAGUE, league.name)
        lines = [each.new_row.line for each in placements if each.new_row]
        for ledger in sources.ledgers:
            lines += write_ledger(ledger, placements, league, cell_writer)
        self._translate(lines)
        if chart_writer:
            chart_writer.write(league)
        progress = self._saved_progress(hidden_reservations)
        return WriteResult(
            cell_writer.batch, progress, sources.layout_map, cell_writer.notes, cell_writer.archived
        )

    def _translate(self, player_lines: list[TableLine]) -> None:
        """Turn the changes, which were made to views of the tabs, into changes to real cells."""
        batch, rows = self._cell_writer.batch, defaultdict(set)
        for line in player_lines:
            rows[line.table.header.tab.title].add(line.row)
        for title, view in self._sources.views.items():
            changes = view.translate(
                batch.cells.pop(title, {}), season_of(self._league), rows[title]
            )
            if title in batch.new_tabs:  # which has none of its template's cells yet
                batch.cells[title] = changes
            else:
                for address, value in changes.items():
                    batch.put(view.real, address, value)
            if underlines := batch.underlines.get(title):
                moved = {view.real_address(at): is_on for at, is_on in underlines.items()}
                batch.underlines[title] = {at: is_on for at, is_on in moved.items() if at}
        batch.cells = {title: cells for title, cells in batch.cells.items() if cells}

    def _add_tabs(self) -> None:
        league, sources = self._league, self._sources
        in_book = {team.id: team for team in sources.teams}
        if folded := in_book.keys() - league.teams.keys():
            raise CommishError(
                f"The {in_book[min(folded)].name} are in the spreadsheet but no longer in the "
                f"league. To fold a team, delete its tab and its row of {tabs.TEAMS}."
            )
        titles = list(self._cell_writer.grid.titles)
        for team in league.teams.values():
            if team.id not in in_book:
                titles.append(template.title_for(team.name, titles))
                sheet = template.TeamTabTemplate(titles[-1], team)
                self._add(sheet.tab, sheet.tab_format, ROSTERS)
                sheet_team = sources.teams[-1]
                sheet_team.id = team.id
                assign_slots(sheet_team, Diagnostics({}))
        has_pool = any(
            each.group == "Free agent" and not each.is_reserve for each in sources.player_rows
        )
        has_pool |= any(table_end.group == "Free agent" for table_end in sources.table_ends)
        if not (has_pool or sources.chart) and tabs.FREE_AGENTS not in titles:
            self._add(*template.free_agents_tab())

    def _add(self, tab: Tab, tab_format: TabFormat, holds: str = UNDECIDED) -> None:
        """Add a tab from a template, and read it to learn where its facts go."""
        batch, sources, diagnostics = self._cell_writer.batch, self._sources, Diagnostics({})
        batch.new_tabs[tab.title] = tab_format
        context = GuessContext(self._rules, {}, season_of(self._league))
        if holds != ROSTERS or not self._has_added_team:  # each team's tab has the same tables
            sources.layout_map = _with_tables_of(tab, sources.layout_map, context)
        self._has_added_team |= holds == ROSTERS
        finder = LayoutFinder(sources.layout_map, context)
        [layout] = finder.find([tab])
        sources.views[tab.title] = layout.tab
        batch.cells[tab.title] = {at: cell.value for at, cell in layout.tab.source.cells.items()}
        sources.layout_map = sources.layout_map.with_tab(finder.map, tab.title, holds)
        found: Sources = replace(sources, teams=[], player_rows=[], table_ends=[])
        assign_rows_to_teams([find_tab_role(layout, diagnostics, known=True)], found, diagnostics)
        sources.teams += found.teams
        sources.player_rows += found.player_rows
        sources.table_ends += found.table_ends
        for box in layout.boxes:
            if box.field in (teams.LEAGUE, teams.YEAR):
                sources.boxes.setdefault(box.field, []).append(box.place)

    def _open_reserves(self) -> TableEnd:
        if tabs.RESERVES in self._cell_writer.grid.titles:
            raise CommishError(
                f"'{tabs.RESERVES}' has no room: its header row must be there, with nothing but "
                "players under it. If it lists nobody, delete the tab."
            )
        self._add(*template.reserves_tab())
        return self._sources.table_ends[-1]

    def _write_games(self) -> dict[str, bool]:
        league, sources, cell_writer = self._league, self._sources, self._cell_writer
        hidden_reservations = {}
        if league.keeps_schedule and self._before:
            hidden_reservations = write_own_schedule(league, self._before, sources, cell_writer)
        ours = games_for_bot_schedule(league, self._before, sources)
        write_bot_schedule(
            ours, sources.schedule, games.SCHEDULE_COLUMNS, league, sources, cell_writer
        )
        write_bot_schedule(
            league.playoffs, sources.playoffs, games.PLAYOFF_COLUMNS, league, sources, cell_writer
        )
        return hidden_reservations

    def _saved_progress(self, hidden_reservations: dict[str, bool]) -> SavedProgress:
        league = self._league
        same_year = self._before and self._before.year == league.year
        reopened = self._sources.reopened if same_year else ()
        out_of_turn = [
            name
            for played in (league.schedule, league.playoffs)
            if reopened or any(game.counted != (game.day <= league.day) for game in played)
            for name, game in zip(game_keys(played), played, strict=True)
            if (game.counted or name in reopened) != (game.day <= league.day)
        ]
        return SavedProgress(
            **copy_shared_fields(league),
            out_of_turn=tuple(out_of_turn),
            reservations=hidden_reservations,
            adopted=self._sources.adopted or league.year,
            formula_days=formula_days(self._sources) if self._cell_writer.grid.is_file else (),
            team_values=rule_values(league),
            ratings_digest=self._sources.ratings_digest,
            answers=self._sources.answers,
            unconfirmed=self._sources.unconfirmed,
        )
