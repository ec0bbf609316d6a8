"""One reading of a book, from the first look at its tabs to the league."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from config.settings import MAX_TEAMS, Settings
from engine.model.league import League
from engine.rules import Rules
from sheets import tabs
from sheets.fields import games, players, teams
from sheets.fields.words import slug, tidy
from sheets.grid import OURS, Grid
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.ledger import Ledger
from sheets.layout.page import Page, survey
from sheets.memory import Memory
from sheets.problems import Problem
from sheets.reader import progress, slots
from sheets.reader.directory import Directory
from sheets.reader.duplicates import report_doubles
from sheets.reader.frame import boxes_for, check_year, commonest, frame
from sheets.reader.identity import Vanished, identify_clubs, identify_men
from sheets.reader.implied import imply_facts
from sheets.reader.lists import attach_team_lists, prefer_standings, spare_other_records
from sheets.reader.outputs import Comparison, compare
from sheets.reader.players import Maker
from sheets.reader.rows import read_row
from sheets.reader.schedule import read_games
from sheets.reader.seating import seat_everyone
from sheets.reader.sources import Seat, Sources
from sheets.reader.statistics import open_statistics, read_statistics
from sheets.reader.summary import describe
from sheets.reader.tab_roles import Purpose, check_unread, purpose_of
from sheets.reader.teams import (
    check_boxes,
    check_crowding,
    make_team,
    report_unknown_gms,
    take_full_name,
)

_A_WHOLE_LIST = 5


@dataclass(slots=True, kw_only=True)
class Reading:
    sources: Sources = field(repr=False)
    league: League | None = None
    problems: list[Problem] = field(default_factory=list)
    understood: list[str] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    vanished: list[Vanished] = field(default_factory=list)


def open_ledgers(grid: Grid, inquiry: Diagnostics) -> Sources:
    return Sources(
        players=Ledger(grid, tabs.PLAYERS, players.PLAYERS_COLUMNS, inquiry),
        clubs_tab=Ledger(grid, tabs.CLUBS, teams.CLUBS_COLUMNS, inquiry),
        schedule=Ledger(grid, tabs.SCHEDULE, games.SCHEDULE_COLUMNS, inquiry),
        playoffs=Ledger(grid, tabs.PLAYOFFS, games.PLAYOFF_COLUMNS, inquiry),
        statistics=open_statistics(grid, inquiry),
        in_file=grid.is_file,
    )


class Reader:
    def __init__(
        self,
        grid: Grid,
        rules: Rules,
        settings: Settings | None,
        memory: Memory | None,
        answers: Mapping[str, str],
    ) -> None:
        self._titles, self._rules, self._settings = grid.titles, rules, settings
        self._memory = None if memory and memory.unconfirmed else memory
        self._inquiry = Diagnostics({**(memory.answers if memory else {}), **answers})
        self._sources = open_ledgers(grid, self._inquiry)
        self._pages = [
            survey(tab)
            for title, tab in grid.tabs.items()
            if not title.startswith(OURS) or title in (tabs.FREE_AGENTS, tabs.RESERVES)
        ]
        self._purposes: list[Purpose] = []
        self._listing: list[Page] = []  # those with a table of teams

    def read(self) -> Reading:
        inquiry, sources = self._inquiry, self._sources
        reading = Reading(sources=sources)
        self._check_ledgers()
        league = frame(self._pages, self._memory, inquiry)
        sources.adopted = self._memory.adopted if self._memory else league.year
        directory = self._find_teams(league.year)
        if self._is_a_league():
            read_games(league, self._pages, directory, sources, self._memory, inquiry)
            seats = [seat for seat in sources.seats if seat.line.state == "man" and not seat.faulty]
            league.settings = self._settings or progress.first_settings(seats, sources)
            reading.vanished = self._identify(league, seats)
            self._make(league, [seat for seat in seats if not seat.faulty])
            read_statistics(league, sources, inquiry)
            reading.comparisons = compare(league, sources.clubs, self._rules, inquiry)
            reading.league = None if inquiry.unreadable else league
        sources.answers = inquiry.used
        sources.unconfirmed = any(map(inquiry.is_open, progress.QUESTIONS))
        order = {title: number for number, title in enumerate(self._titles)}
        reading.problems = sorted(inquiry.problems, key=lambda each: order.get(each.tab or "", -1))
        reading.understood = describe(self._pages, self._purposes, self._listing, sources)
        return reading

    def _check_ledgers(self) -> None:
        for ledger in (self._sources.players, self._sources.clubs_tab):
            if self._memory and not ledger.exists:
                answer = self._inquiry.choose(
                    f"missing-{slug(ledger.tab.title)}",
                    ledger.tab.title,
                    "This tab is gone, and with it what the team tabs have no box for. Restore "
                    "it from an earlier version of the spreadsheet, or answer rebuild to go on "
                    "without what it held.",
                    ["rebuild"],
                )
                self._inquiry.unreadable |= answer is None

    def _find_teams(self, year: int) -> Directory:
        inquiry, sources = self._inquiry, self._sources
        known = {facts.get(teams.TAB) for facts in sources.clubs_tab.rows.values()}
        self._purposes = [
            purpose_of(page, inquiry, known=tidy(page.title) in known)
            for page in self._pages
            if page.tables
        ]
        directory = seat_everyone(
            [each for each in self._purposes if not each.why],
            sources,
            inquiry,
            [names for page in self._pages for names in page.synonyms()],
        )
        ignored = {each.page for each in self._purposes if each.why}
        pages = [page for page in self._pages if page not in ignored]
        self._listing = [page for page in pages if attach_team_lists(page, directory, sources)]
        for page in pages if sources.clubs else ():
            if page.tables:
                check_crowding(page, inquiry)
            else:
                check_unread(page, directory, inquiry)
        prefer_standings(sources)
        imply_facts(self._pages, directory)
        for box in (teams.LEAGUE, teams.YEAR):
            sources.boxes[box] = boxes_for(box, [page for page in pages if page.tables])
        if self._memory:
            check_year(pages, year, inquiry)
        for team in sources.clubs:
            take_full_name(team)
            slots.assign_slots(team, inquiry)
        identify_clubs(sources.clubs, sources.clubs_tab, sources.players, inquiry)
        check_boxes(sources.clubs, inquiry)
        return Directory.of(sources.clubs)

    def _is_a_league(self) -> bool:
        found = len(self._sources.clubs)
        if found > MAX_TEAMS:
            self._inquiry.error(None, f"There are {found} teams, and the limit is {MAX_TEAMS}.")
        elif found < 2 and not self._inquiry.unreadable:
            self._inquiry.error(
                None,
                f"{'Only one team was' if found else 'No team was'} found, and a league needs two. "
                "A team's tab has headings such as Pos, Name, Age and GR, as in Appendix E, and "
                "under them a row for each man.",
            )
        return 2 <= found <= MAX_TEAMS

    def _identify(self, league: League, seats: list[Seat]) -> list[Vanished]:
        sources, inquiry = self._sources, self._inquiry
        for seat in seats:
            read_row(seat, inquiry, in_file=sources.in_file, salaries=league.settings.salaries)
            if seat.faulty and seat.club:
                seat.club.faulty = True
        gone = identify_men(seats, sources.players, league.year)
        report_doubles([seat for seat in seats if not seat.faulty], inquiry)
        lost = {(player.team, player.place) for player in gone} if self._memory else None
        slots.check_rows(sources.clubs, lost, inquiry)
        self._check_pool(gone)
        return gone

    def _check_pool(self, gone: list[Vanished]) -> None:
        """A whole list that vanishes is more often an accident than a decision."""
        lost = sum(player.place == "Free agent" for player in gone)
        pool = (seat for seat in self._sources.seats if seat.group == "Free agent")
        if lost >= _A_WHOLE_LIST and all(seat.is_reserve for seat in pool):
            self._inquiry.choose(
                "free-agents-gone",
                None,
                f"The list of {lost} free agents is gone. Put it back, under a title such as Free "
                "Agents, or answer yes to go on without them.",
                ["yes"],
            )

    def _make(self, league: League, seats: list[Seat]) -> None:
        """Prospects tell where the league stands, and that tells how long an injury lasts."""
        sources, inquiry = self._sources, self._inquiry
        league.teams = {team.id: make_team(team, self._rules, inquiry) for team in sources.clubs}
        maker = Maker(league, self._rules, sources.players, inquiry)
        maker.add([seat for seat in seats if seat.group == "Prospect"])
        if self._settings is None:
            progress.complete_settings(league, commonest(self._pages, teams.SEASON_LENGTH))
        if self._memory is None:
            progress.carry_records(league, sources, inquiry)
            league.phase = progress.next_phase(league, sources, inquiry)
        progress.spare_old_records(sources, inquiry)
        spare_other_records(league, sources)
        maker.add([seat for seat in seats if seat.group != "Prospect"])
        maker.report_stand_ins()
        report_unknown_gms(sources.clubs, inquiry)
