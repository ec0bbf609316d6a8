"""Read a whole league: the order in which the other readers run."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from config.settings import MAX_TEAMS, Settings
from engine.model.league import League
from engine.rules import Rules
from sheets import tabs
from sheets.fields import games, players, teams
from sheets.fields.words import match_key, tidy
from sheets.grid import Grid
from sheets.layout.cell_rules import TABLE, command_for
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.list_tab import ListTab
from sheets.layout.map import FREE_AGENTS, UNDECIDED, LayoutMap
from sheets.layout.tab_layout import TabLayout
from sheets.problems import Problem
from sheets.reader import losses, progress, slots
from sheets.reader.agreement import check_agreement
from sheets.reader.bench import admit_bench
from sheets.reader.depth_charts import ChartReader, find_chart_roles
from sheets.reader.directory import TeamDirectory
from sheets.reader.duplicates import report_duplicates
from sheets.reader.identity import MissingPlayer, identify_players, identify_teams
from sheets.reader.implied import infer_facts
from sheets.reader.league_boxes import boxes_for, check_year, start_league
from sheets.reader.ledgers import current_ledgers, find_ledgers, read_ledgers
from sheets.reader.loose_facts import LooseFactReader
from sheets.reader.mapping import BookMapper
from sheets.reader.needs import check_columns
from sheets.reader.outputs import Comparison, compare_outputs
from sheets.reader.patterns import check_patterns
from sheets.reader.players import PlayerBuilder
from sheets.reader.rows import ask_about_formulas, check_remembered, read_row
from sheets.reader.schedule import read_games, report_waiting_teams
from sheets.reader.shown import ShownSetup, take_shown_setup
from sheets.reader.sources import PlayerRow, Sources
from sheets.reader.statistics import open_statistics, read_statistics
from sheets.reader.summary import describe_tabs
from sheets.reader.tab_roles import (
    BLANK,
    TabRole,
    check_unread,
    find_archives,
    find_pools,
    find_tab_role,
    tab_question,
)
from sheets.reader.team_assignment import assign_rows_to_teams
from sheets.reader.team_lists import attach_team_lists, drop_other_records, prefer_standings
from sheets.reader.teams import check_boxes, make_team, report_unknown_gms, take_full_name
from sheets.reader.unread_facts import ask_about_unread
from sheets.reader.whole_names import ask_about_codes, complete_names
from sheets.saved_progress import SavedProgress, season_of


@dataclass(slots=True, kw_only=True)
class ReadResult:
    """What one read of a book found. `league` is None if the problems leave it unreadable."""

    sources: Sources = field(repr=False)
    league: League | None = None
    problems: list[Problem] = field(default_factory=list)
    tab_summaries: list[str] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    missing_players: list[MissingPlayer] = field(default_factory=list)
    shown: ShownSetup = field(default_factory=ShownSetup)  # until the league is adopted

    @property
    def layout_map(self) -> LayoutMap:
        """How the book was read: its stored map, with whatever had to be guessed."""
        return self.sources.layout_map


def open_list_tabs(grid: Grid, diagnostics: Diagnostics) -> Sources:
    """Read the bot's list tabs, as the start of a record of sources."""
    return Sources(
        players=ListTab(grid, tabs.PLAYERS, players.PLAYERS_TAB_COLUMNS, diagnostics),
        teams_tab=ListTab(grid, tabs.TEAMS, teams.TEAMS_TAB_COLUMNS, diagnostics),
        schedule=ListTab(grid, tabs.SCHEDULE, games.SCHEDULE_COLUMNS, diagnostics),
        playoffs=ListTab(grid, tabs.PLAYOFFS, games.PLAYOFF_COLUMNS, diagnostics),
        statistics=open_statistics(grid, diagnostics),
        in_file=grid.is_file,
    )


class LeagueReader:
    """Reads one grid, from the layout of its tabs to the league."""

    def __init__(
        self,
        grid: Grid,
        rules: Rules,
        settings: Settings | None,
        saved: SavedProgress | None,
        answers: Mapping[str, str],
    ) -> None:
        self._titles, self._rules, self._settings = grid.titles, rules, settings
        self._saved = None if saved and saved.unconfirmed else saved
        self._diagnostics = Diagnostics({**(saved.answers if saved else {}), **answers})
        self._sources = open_list_tabs(grid, self._diagnostics)
        format_1 = bool(saved and saved.is_from_format_1)
        self._mapper = BookMapper(grid, rules, self._diagnostics, format_1=format_1)
        self._layouts: list[TabLayout] = []
        self._roles: list[TabRole] = []
        self._shown = ShownSetup()
        self._team_list_layouts: list[TabLayout] = []  # those with a table of teams

    def read(self) -> ReadResult:
        diagnostics, sources = self._diagnostics, self._sources
        reading = ReadResult(sources=sources)
        if self._saved:
            losses.ask_about_lost_tabs(sources, diagnostics)
        league = self._lay_out()
        sources.adopted = self._saved.adopted if self._saved else league.year
        directory = self._find_teams(league.year) if self._is_layout_clear() else None
        if directory and self._is_a_league():
            ignored = {e.layout for e in self._roles if e.ignored_because not in ("", BLANK)}
            in_use = [each for each in self._layouts if each not in ignored]
            read_games(league, in_use, directory, sources, self._saved, diagnostics)
            player_rows = [
                each
                for each in sources.player_rows
                if each.line.state == "player" and not each.faulty
            ]
            sources.ledgers = find_ledgers(in_use, player_rows, directory, diagnostics)
            read_ledgers(sources.ledgers, diagnostics, is_new=not self._saved)
            league.settings = self._settings or progress.infer_settings(player_rows, sources)
            reading.missing_players = self._identify(league, player_rows)
            self._make(league, [each for each in player_rows if not each.faulty])
            report_waiting_teams(league, sources, diagnostics)
            read_statistics(league, sources, diagnostics)
            check_patterns(sources.teams, league.year, diagnostics)
            reading.comparisons = compare_outputs(league, sources.teams, self._rules, diagnostics)
            sources.ratings_digest = self._mapper.ratings_digest(self._roles)
            if not self._saved or self._saved.ratings_digest not in ("", sources.ratings_digest):
                check_agreement(reading.comparisons, sources, diagnostics)
            reading.league = None if diagnostics.unreadable else league
        sources.layout_map = self._mapper.finish(self._roles)
        sources.layout_map.schedules = sources.schedule_entries
        sources.answers = diagnostics.used
        reading.shown = self._shown
        sources.unconfirmed = any(map(diagnostics.is_open, progress.QUESTIONS))
        order = {title: number for number, title in enumerate(self._titles)}
        reading.problems = sorted(
            diagnostics.problems, key=lambda each: order.get(each.tab or "", -1)
        )
        reading.tab_summaries = describe_tabs(
            self._layouts, self._roles, self._team_list_layouts, sources, self._mapper.own_tabs()
        )
        return reading

    def _lay_out(self) -> League:
        """Find every tab's tables and boxes, and return the league as far as its year."""
        mapper, saved, diagnostics = self._mapper, self._saved, self._diagnostics
        self._layouts = mapper.lay_out(season_of(saved) if saved else None)
        mapped = {tidy(each.title) for each in self._layouts if mapper.holds(each.title)}
        old = {
            each.title for each in find_archives(self._layouts, self._sources.team_tabs | mapped)
        }
        league = start_league([e for e in self._layouts if e.title not in old], saved, diagnostics)
        if not saved and mapper.depends_on_season and not diagnostics.is_open("year"):
            self._layouts = mapper.lay_out(league.year)
        self._sources.layout_map = mapper.layout_map
        self._sources.schedule_entries = mapper.layout_map.schedules
        self._sources.views = {layout.title: layout.tab for layout in self._layouts}
        current = [each for each in self._layouts if each.title not in old]
        pools = [] if saved else find_pools(current)
        charted = find_chart_roles(current, mapper.holds)
        self._roles = [
            TabRole(layout, "ignored", ignored_because="it is an old copy")
            if layout.title in old
            else charted.get(layout) or self._role_of(layout, is_pool=layout in pools)
            for layout in self._layouts
            if layout.tables or layout in charted
        ]
        return league

    def _role_of(self, layout: TabLayout, *, is_pool: bool) -> TabRole:
        known = tidy(layout.title) in self._sources.team_tabs
        holds = self._mapper.holds(layout.title) or (FREE_AGENTS if is_pool else UNDECIDED)
        return find_tab_role(layout, self._diagnostics, known=known, holds=holds)

    def _is_layout_clear(self) -> bool:
        """Ask whatever is in doubt about the tables of players, and return whether nothing is.

        Until it is settled, any other problem that was found might be only its echo.
        """
        if self._diagnostics.is_open("year") and self._mapper.depends_on_season:
            self._diagnostics.unreadable = True
            return False
        diagnostics = self._diagnostics
        unclear = {q.id for q in diagnostics.problems} & {
            tab_question(r.layout.title) for r in self._roles
        }
        ignored = [
            role.layout
            for role in self._roles
            if role.ignored_because and tab_question(role.layout.title) not in unclear
        ]
        in_use = [role.layout for role in self._roles if role.layout not in ignored]
        if self._mapper.ask_about_players(in_use, ignored):
            # What a tab is may be plain enough once its tables can be read.
            diagnostics.problems[:] = [
                each for each in diagnostics.problems if each.id not in unclear
            ]
            diagnostics.postponed |= unclear
            return False
        diagnostics.unreadable |= bool(unclear)
        return not unclear

    def _find_teams(self, year: int) -> TeamDirectory:
        diagnostics, sources = self._diagnostics, self._sources
        roles = [each for each in self._roles if not each.ignored_because]
        charted = ChartReader(roles, sources, diagnostics).read()
        tables = (table for role in roles for table in role.layout.tables)
        check_columns(tables, current_ledgers(self._layouts), diagnostics)
        directory = assign_rows_to_teams(
            [each for each in roles if each.kind not in ("depth chart", "lookup")],
            sources,
            diagnostics,
            [names for layout in self._layouts for names in layout.synonyms()],
            charted,
        )
        ignored = {each.layout for each in self._roles if each.ignored_because}
        layouts = [layout for layout in self._layouts if layout not in ignored]
        self._team_list_layouts = [
            layout
            for layout in layouts
            if attach_team_lists(layout, directory, sources, diagnostics)
        ]
        for layout in layouts if sources.teams else ():
            if not (layout.tables or layout in self._team_list_layouts):
                check_unread(layout, directory, diagnostics)
        prefer_standings(sources)
        infer_facts(self._layouts, directory, is_new=not sources.teams_tab.exists)
        for box in (teams.LEAGUE, teams.YEAR):
            sources.boxes[box] = boxes_for(box, [layout for layout in layouts if layout.tables])
        if self._saved:
            check_year(layouts, year, diagnostics)
        for team in sources.teams:
            take_full_name(team)
            slots.assign_slots(team, diagnostics)
        identify_teams(sources.teams, sources.teams_tab, sources.players, diagnostics)
        self._mapper.ask_about_teams(self._team_list_layouts, sources.teams)
        if not (sources.teams_tab.exists or diagnostics.unreadable):
            complete_names(layouts, sources.teams)
            ask_about_codes(sources.teams, diagnostics)
            LooseFactReader(layouts, sources.teams, sources.layout_map, diagnostics).read()
            ask_about_unread(layouts, sources, diagnostics)
        check_boxes(sources.teams, diagnostics)
        admit_bench(sources, diagnostics, salaries=not self._settings or self._settings.salaries)
        return TeamDirectory.from_teams(sources.teams)

    def _is_a_league(self) -> bool:
        found = len(self._sources.teams)
        if found > MAX_TEAMS:
            self._diagnostics.error(None, f"There are {found} teams, and the limit is {MAX_TEAMS}.")
        elif found < 2 and not self._diagnostics.unreadable:
            self._diagnostics.error(
                None,
                f"{'Only one team was' if found else 'No team was'} found, and a league needs two. "
                "A team's tab has headings such as Pos, Name, Age and GR, as in Appendix E, and "
                "under them a row for each player. If yours has none, name its columns, as in "
                f"{command_for('WORDS OVER THEM', TABLE)}.",
            )
        return 2 <= found <= MAX_TEAMS

    def _identify(self, league: League, player_rows: list[PlayerRow]) -> list[MissingPlayer]:
        sources, diagnostics = self._sources, self._diagnostics
        for player_row in player_rows:
            read_row(
                player_row, diagnostics, in_file=sources.in_file, salaries=league.settings.salaries
            )
            if player_row.faulty and player_row.team:
                player_row.team.faulty = True
        gone = identify_players(player_rows, sources.players, league.year)
        for player_row in (each for each in player_rows if not each.faulty):
            check_remembered(player_row, sources.players, diagnostics)
        if self._saved:  # since only a step can need the answer
            in_use = (role.layout for role in self._roles if not role.ignored_because)
            ask_about_formulas(in_use, diagnostics)
        report_duplicates([each for each in player_rows if not each.faulty], diagnostics)
        lost = {(player.team, player.place) for player in gone} if self._saved else None
        slots.check_rows(sources.teams, lost, diagnostics)
        losses.ask_about_lost_players(gone, sources, diagnostics)
        return gone

    def _make(self, league: League, player_rows: list[PlayerRow]) -> None:
        """Build the teams and their players.

        Prospects tell where the league stands, and that tells how long an injury lasts.
        """
        sources, diagnostics = self._sources, self._diagnostics
        league.teams = {
            team.id: make_team(team, self._rules, league.settings, self._saved, diagnostics)
            for team in sources.teams
        }
        league.team_codes = {team.id: set(map(match_key, team.aliases)) for team in sources.teams}
        builder = PlayerBuilder(league, self._rules, sources.players, diagnostics)
        builder.add([each for each in player_rows if each.group == "Prospect"])
        if self._saved is None:
            self._shown = take_shown_setup(league, self._layouts, sources.teams)
        if self._settings is None:
            progress.complete_settings(league, self._shown.settings, sources)
        if self._saved is None:
            progress.carry_records(league, sources, diagnostics)
            league.phase = progress.next_phase(league, sources, diagnostics)
        progress.drop_old_records(sources, diagnostics)
        drop_other_records(league, sources)
        builder.add([each for each in player_rows if each.group != "Prospect"])
        builder.report_defaults()
        report_unknown_gms(sources.teams, diagnostics)
