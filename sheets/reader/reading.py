"""One reading of a book, from the first look at its tabs to the league."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from config.settings import MAX_GAMES, MAX_TEAMS, Settings
from engine.league.league import Game, League
from engine.league.players import Prospect
from engine.league.positions import DH
from engine.league.standings import records
from engine.rules import Rules
from sheets import tabs
from sheets.fields import games, men, teams
from sheets.fields.field import Field
from sheets.fields.words import is_blank, slug, tidy
from sheets.grid import OURS, Grid
from sheets.layout.inquiry import Inquiry, Place, quoted
from sheets.layout.ledger import Ledger
from sheets.layout.page import Page, survey
from sheets.memory import Memory, game_keys, progress_of
from sheets.problems import Problem
from sheets.reader import progress, slots
from sheets.reader.directory import Directory
from sheets.reader.identity import identify_clubs, identify_men, known_looks
from sheets.reader.men import Maker, read_row, report_doubles
from sheets.reader.outputs import Comparison, compare
from sheets.reader.purposes import Purpose, purpose_of
from sheets.reader.schedule import TheirSchedule, read_our_games, schedule_pages
from sheets.reader.seating import seat_everyone
from sheets.reader.sources import Seat, Sources
from sheets.reader.summary import describe
from sheets.reader.teams import attach_team_lists, make_team, take_full_name

UNNAMED = "The League"
_FEWEST_GAMES = 4
_A_YEAR = re.compile(r"\b(?:18|19|20|21)\d\d\b")


class Vanished(NamedTuple):
    """A man whom Commish Players knows, and whom someone has taken out of the sheet."""

    id: str
    name: str
    age: int | None
    team: str | None  # its id
    place: str  # a slot, or Prospect, Free agent or Injured list
    ratings: str


@dataclass(slots=True, kw_only=True)
class Reading:
    sources: Sources = field(repr=False)
    league: League | None = None
    problems: list[Problem] = field(default_factory=list)
    understood: list[str] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    vanished: list[Vanished] = field(default_factory=list)


def open_ledgers(grid: Grid, inquiry: Inquiry) -> Sources:
    return Sources(
        players=Ledger(grid, tabs.PLAYERS, men.PLAYERS_COLUMNS, inquiry),
        clubs_tab=Ledger(grid, tabs.CLUBS, teams.CLUBS_COLUMNS, inquiry),
        schedule=Ledger(grid, tabs.SCHEDULE, games.SCHEDULE_COLUMNS, inquiry),
        playoffs=Ledger(grid, tabs.PLAYOFFS, games.PLAYOFF_COLUMNS, inquiry),
    )


def today_in(league: League) -> date | None:
    """The date of the last league day that is over, where days have dates."""
    return league.date_of(league.day) if league.opening_day > date.min else None


class Reader:
    def __init__(
        self,
        grid: Grid,
        rules: Rules,
        settings: Settings | None,
        memory: Memory | None,
        answers: Mapping[str, str],
    ) -> None:
        self._grid, self._rules, self._settings = grid, rules, settings
        self._memory = None if memory and memory.unconfirmed else memory
        self._inquiry = Inquiry({**(memory.answers if memory else {}), **answers})
        self._sources = open_ledgers(grid, self._inquiry)
        self._pages = [
            survey(tab)
            for title, tab in grid.tabs.items()
            if not title.startswith(OURS) or title in (tabs.FREE_AGENTS, tabs.RESERVES)
        ]
        self._purposes: list[Purpose] = []
        self._listing: list[Page] = []  # those with a table of teams
        self._scheduling: list[Page] = []

    def read(self) -> Reading:
        inquiry, sources = self._inquiry, self._sources
        reading = Reading(sources=sources)
        league = self._frame()
        directory = self._find_teams(league.year)
        if self._is_a_league():
            self._read_games(league, directory)
            reading.vanished = self._read_men_and_teams(league)
            reading.comparisons = compare(league, sources.clubs, self._rules, inquiry)
            reading.league = None if inquiry.unreadable else league
        sources.answers = inquiry.used
        sources.unconfirmed = any(map(inquiry.is_open, progress.QUESTIONS))
        order = {title: number for number, title in enumerate(self._grid.titles)}
        reading.problems = sorted(inquiry.problems, key=lambda each: order.get(each.tab or "", -1))
        reading.understood = describe(
            self._pages, self._purposes, self._listing, self._scheduling, sources
        )
        return reading

    def _frame(self) -> League:
        """The league with its name and year, and as yet no teams."""
        name = self._commonest(teams.LEAGUE)
        if self._memory is None:
            return League(name=name or UNNAMED, year=self._commonest(teams.YEAR) or self._year())
        league = League(**progress_of(self._memory))
        league.name = name or league.name
        self._check_ledgers()
        return league

    def _commonest(self, box: Field) -> Any:
        """By the tabs of men, and failing them by any tab."""
        found = [
            (page, each.place) for page in self._pages for each in page.boxes if each.field is box
        ]
        self._sources.boxes[box] = [
            place for page, place in found if any(table.men for table in page.tables)
        ]
        for places in (self._sources.boxes[box], [place for _, place in found]):
            values = [place.cell.value for place in places if box.kind.fits(place.cell.value)]
            if votes := Counter(map(box.kind.read, values)):
                return max(votes, key=lambda fact: (votes[fact], fact))
        return None

    def _year(self) -> int:
        """No box gives it, but a title or a date may."""
        tops = [page.title for page in self._pages] + [
            str(cell.value)
            for page in self._pages
            for (row, _), cell in page.tab.cells.items()
            if (row <= 3 and isinstance(cell.value, str))
            or (page.schedules and isinstance(cell.value, date))
        ]
        if years := Counter(year for text in tops for year in _A_YEAR.findall(text)):
            return int(max(years, key=lambda year: (years[year], year)))
        if not any(page.tables for page in self._pages):
            return 1
        message = "No box says what year it is in the league. What year is it?"
        return self._inquiry.ask("year", None, message, ["2028"], teams.YEAR.kind.parse) or 1

    def _check_ledgers(self) -> None:
        for ledger in (self._sources.players, self._sources.clubs_tab):
            if not ledger.exists:
                self._inquiry.choose(
                    f"missing-{slug(ledger.tab.title)}",
                    ledger.tab.title,
                    "This tab is gone, and with it what the team tabs have no box for. Restore "
                    "it from an earlier version of the spreadsheet, or answer rebuild to go on "
                    "without what it held.",
                    ["rebuild"],
                )

    def _find_teams(self, year: int) -> Directory:
        inquiry, sources = self._inquiry, self._sources
        known = {facts.get(teams.TAB) for facts in sources.clubs_tab.rows.values()}
        known_tabs = {page.title for page in self._pages if tidy(page.title) in known}
        self._purposes = [
            purpose_of(page, known_tabs, inquiry) for page in self._pages if page.tables
        ]
        used = [each for each in self._purposes if each.kind != "ignored"]
        directory = seat_everyone(used, sources, inquiry)
        ignored = {each.page for each in self._purposes if each.why}
        for page in self._pages:
            if page not in ignored:
                lists = attach_team_lists(page, directory, year, in_file=self._grid.is_file)
                self._listing += [page] * bool(lists)
                sources.has_standings |= any(
                    each in header.columns for header in lists for each in teams.RECORDS
                )
        for club in sources.clubs:
            take_full_name(club)
            slots.assign_slots(club, inquiry)
        identify_clubs(sources.clubs, sources.clubs_tab, sources.players, inquiry)
        self._watch_year(year, ignored)
        directory = Directory(sources.clubs)
        for club in sources.clubs:
            directory.alias(club, club.id)
            directory.alias(club, club.known.get(teams.NAME, ""))
        return directory

    def _watch_year(self, year: int, ignored: set[Page]) -> None:
        """The league's boxes are written where it has men. A Year elsewhere is not ours."""
        for box in (teams.LEAGUE, teams.YEAR):
            found = [
                (page, each.place)
                for page in self._pages
                for each in page.boxes
                if each.field is box and page not in ignored
            ]
            self._sources.boxes[box] = [place for page, place in found if page.tables]
        stale = [
            place
            for page, place in found
            if (place.cell.formula or not page.tables) and self._memory
            if teams.YEAR.kind.fits(place.cell.value)
            and teams.YEAR.kind.read(place.cell.value) != year
            if page.tables or page in self._listing
        ]
        if stale:
            place = min(stale, key=lambda each: each.cell.formula is not None)
            self._inquiry.warn(
                place,
                f"This says {quoted(place.cell.value)}, but the league has moved on to {year}.",
            )

    def _is_a_league(self) -> bool:
        found = len(self._sources.clubs)
        if found > MAX_TEAMS:
            self._inquiry.error(None, f"There are {found} teams, and the limit is {MAX_TEAMS}.")
        elif found < 2 and not self._inquiry.unreadable:
            self._inquiry.error(
                None,
                f"{'Only one team was' if found else 'No team was'} found, and a league needs two. "
                "A team's tab has headings such as Pos, Name, Age and GR, as in Appendix E.",
            )
        return 2 <= found <= MAX_TEAMS

    def _read_games(self, league: League, directory: Directory) -> None:
        sources, inquiry, memory = self._sources, self._inquiry, self._memory
        for ledger in (sources.schedule, sources.playoffs):
            sources.game_rows[ledger.tab.title] = read_our_games(ledger, directory, inquiry)
        league.playoffs = [game for _, game in sources.game_rows[tabs.PLAYOFFS]]
        league.schedule = [game for _, game in sources.game_rows[tabs.SCHEDULE]]
        if league.keeps_schedule or not league.schedule:
            self._read_their_games(league, directory)
        league.schedule.sort(key=lambda game: game.day)
        if memory is None:
            league.day = progress.days_over(league)
        for played in (league.schedule, league.playoffs):
            self._count(played, league.day)

    def _read_their_games(self, league: League, directory: Directory) -> None:
        sources, memory = self._sources, self._memory
        pages = schedule_pages(self._pages)
        theirs = TheirSchedule(directory, sources, self._inquiry, in_file=self._grid.is_file)
        opening_day = theirs.read(pages, league.year, memory if league.keeps_schedule else None)
        if schedule := [each.game for each in sources.fixtures if each.game]:
            league.schedule, league.opening_day, league.keeps_schedule = schedule, opening_day, True
            self._scheduling = pages
            self._check_score_columns()
        elif memory and (memory.keeps_schedule or memory.day) and not self._inquiry.unreadable:
            title = "Schedule" if memory.keeps_schedule else tabs.SCHEDULE
            self._inquiry.error(None, f"The league's {title} tab is gone or empty. Put it back.")

    def _check_score_columns(self) -> None:
        for header in dict.fromkeys(each.header for each in self._sources.fixtures):
            if games.SCORE not in header.columns and games.HOME_RUNS not in header.columns:
                self._inquiry.error(
                    Place(header.tab, (header.top, header.right + 1)),
                    "This schedule has nowhere for scores. Add columns headed Away Score and "
                    "Home Score.",
                )

    def _count(self, played: list[Game], day: int) -> None:
        memory = self._memory
        for game in played:
            game.counted = game.score is not None and (memory is None or game.day <= day)
        if memory and (memory.out_of_turn or memory.reversed_reservations):
            odd, reversed_ = set(memory.out_of_turn), set(memory.reversed_reservations)
            for name, game in zip(game_keys(played), played, strict=True):
                game.counted ^= name in odd and game.score is not None
                game.reserved ^= name in reversed_

    def _read_men_and_teams(self, league: League) -> list[Vanished]:
        sources, inquiry = self._sources, self._inquiry
        seats = [seat for seat in sources.seats if seat.line.state == "man" and not seat.faulty]
        league.settings = self._settings or self._infer_settings(seats)
        for seat in seats:
            read_row(seat, inquiry, in_file=self._grid.is_file, salaries=league.settings.salaries)
            if seat.faulty and seat.club:
                seat.club.faulty = True
        gone = [
            Vanished(
                facts[men.ID],
                looks.name,
                looks.age,
                looks.team or None,
                looks.whereabouts,
                looks.card,
            )
            for row in identify_men(seats, sources.players, league.year)
            for facts in [sources.players.rows[row]]
            for looks in [known_looks(facts)]
        ]
        seats = [seat for seat in seats if not seat.faulty]
        report_doubles(seats, inquiry)
        self._check_rows(gone)
        self._make(league, seats)
        return gone

    def _make(self, league: League, seats: list[Seat]) -> None:
        sources, inquiry = self._sources, self._inquiry
        league.teams = {club.id: make_team(club, self._rules, inquiry) for club in sources.clubs}
        maker = Maker(
            rules=self._rules,
            players=sources.players,
            inquiry=inquiry,
            salaries=league.settings.salaries,
            today=today_in(league),
            games_played={},
        )
        prospects = [seat for seat in seats if seat.group == "Prospect"]
        self._seat(league, maker, prospects)
        if self._settings is None:
            self._finish_settings(league)
        if self._memory is None:
            progress.carry_records(league, sources, inquiry)
            league.phase = progress.next_phase(league, sources, inquiry)
        maker.games_played = {team: record.games for team, record in records(league).items()}
        self._seat(league, maker, [seat for seat in seats if seat.group != "Prospect"])

    @staticmethod
    def _seat(league: League, maker: Maker, seats: list[Seat]) -> None:
        for seat in sorted(seats, key=lambda seat: seat.id):
            man = seat.man = maker.make(seat)
            if isinstance(man, Prospect):
                league.teams[seat.team].prospects.append(man)
            elif seat.slot:
                league.teams[seat.team].roster[seat.slot] = man
            else:
                (league.teams[seat.team].injured_list if seat.club else league.free_agents).append(
                    man
                )

    def _check_rows(self, gone: list[Vanished]) -> None:
        """A slot without a row is a mistake at first, and later when its man went with it."""
        lost = {(man.team, man.place): man.name for man in gone}
        for club, slot in slots.missing_rows(self._sources.clubs):
            place = slots.where_it_belongs(club, slot)
            listed = men.TEAM in club.seats[0].line.table.columns
            if self._memory is None and (
                listed or (slot[:2] in ("SP", "RP") and _unnumbered(club.seats))
            ):
                self._inquiry.warn(place, f"The {club.name} have no {slot}, so the slot is vacant.")
            elif (self._memory is None or (club.id, slot) in lost) and not listed:
                club.faulty = True
                self._inquiry.error(
                    place,
                    f"The {club.name} have no row for {slot}. Put it back: if the slot is vacant, "
                    f"the row needs only {slot} in it.",
                )

    def _infer_settings(self, seats: list[Seat]) -> Settings:
        return Settings(
            designated_hitter=any(seat.slot == DH for seat in seats or self._sources.seats),
            salaries=any(
                not is_blank(seat.line.value(men.SALARY)) and seat.line.value(men.SALARY) != 0
                for seat in seats
                if seat.club
            ),
            approve_trades=True,
            approve_winter=True,
        )

    def _finish_settings(self, league: League) -> None:
        length = league.season_games if league.schedule else self._commonest(teams.SEASON_LENGTH)
        budgets = {team.budget for team in league.teams.values()} - {None}
        league.settings = league.settings.changed(
            games=min(max(length or league.settings.games, _FEWEST_GAMES), MAX_GAMES),
            caps=("none", "flat", "tiered")[min(len(budgets), 2)],
        )


def _unnumbered(seats: list[Seat]) -> bool:
    return not any(seat.line.position == "SP1" for seat in seats)
