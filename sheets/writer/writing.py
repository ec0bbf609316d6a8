"""One writing of a league."""

from dataclasses import replace
from typing import NamedTuple

from config.errors import CommishError
from engine.model.league import League
from engine.rules import Rules
from sheets import tabs
from sheets.batch import Batch, Look
from sheets.fields import games, teams
from sheets.grid import Grid, Tab
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.page import survey
from sheets.memory import Memory, game_keys, progress_of
from sheets.reader.reading import Reading
from sheets.reader.seating import seat_everyone
from sheets.reader.slots import assign_slots
from sheets.reader.sources import Opening, Sources
from sheets.reader.tab_roles import purpose_of
from sheets.writer import template
from sheets.writer.cells import CellWriter
from sheets.writer.games import formula_days, write_our_games, write_their_games
from sheets.writer.placing import place_everyone, postings_of
from sheets.writer.players import MenWriter
from sheets.writer.statistics import write_statistics
from sheets.writer.teams import write_teams


class Written(NamedTuple):
    batch: Batch
    memory: Memory
    notes: list[str]  # formulas that the step would have changed


class Writer:
    def __init__(
        self, reading: Reading, league: League, grid: Grid, rules: Rules, *, adopt: bool
    ) -> None:
        self._before, self._league, self._rules = reading.league, league, rules
        self._pen = CellWriter(grid, adopt=adopt)
        found = reading.sources
        # New tabs are added to a copy, so that one reading can be written more than once.
        self._sources = replace(
            found,
            clubs=list(found.clubs),
            seats=list(found.seats),
            openings=list(found.openings),
            boxes={box: list(places) for box, places in found.boxes.items()},
        )

    def write(self) -> Written:
        league, sources, pen = self._league, self._sources, self._pen
        self._add_tabs()
        postings = postings_of(league, sources)
        place_everyone(postings, sources.seats, sources.openings, self._open_reserves)
        unshown = self._write_games()
        write_teams(league, sources, self._rules, pen)
        write_statistics(league, sources.statistics, pen)
        before = self._before or league
        paid_anew = before.settings.salaries != league.settings.salaries
        MenWriter(league, sources, pen).write(postings, all_anew=paid_anew)
        for place in sources.boxes.get(teams.YEAR, ()):
            pen.state(place, teams.YEAR, league.year, output=True)
        for place in sources.boxes.get(teams.LEAGUE, ()):
            if before.name != league.name or place.tab.title in pen.batch.new_tabs:
                pen.state(place, teams.LEAGUE, league.name)
        pen.batch.cells = {title: cells for title, cells in pen.batch.cells.items() if cells}
        return Written(pen.batch, self._memory(unshown), pen.notes)

    def _add_tabs(self) -> None:
        league, sources = self._league, self._sources
        seated = {team.id: team for team in sources.clubs}
        if folded := seated.keys() - league.teams.keys():
            raise CommishError(
                f"The {seated[min(folded)].name} are in the spreadsheet but no longer in the "
                f"league. To fold a team, delete its tab and its row of {tabs.CLUBS}."
            )
        titles = list(self._pen.grid.titles)
        for team in league.teams.values():
            if team.id not in seated:
                titles.append(template.title_for(team.name, titles))
                sheet = template.TeamSheet(titles[-1], team)
                self._add(sheet.tab, sheet.look)
                club = sources.clubs[-1]
                club.id = team.id
                assign_slots(club, Diagnostics({}))
        has_pool = any(seat.group == "Free agent" and not seat.is_reserve for seat in sources.seats)
        has_pool |= any(opening.group == "Free agent" for opening in sources.openings)
        if not has_pool and tabs.FREE_AGENTS not in titles:
            self._add(*template.free_agents_tab())

    def _add(self, tab: Tab, look: Look) -> None:
        batch, sources, inquiry = self._pen.batch, self._sources, Diagnostics({})
        batch.new_tabs[tab.title] = look
        batch.cells[tab.title] = {spot: cell.value for spot, cell in tab.cells.items()}
        page = survey(tab)
        found: Sources = replace(sources, clubs=[], seats=[], openings=[])
        seat_everyone([purpose_of(page, inquiry, known=True)], found, inquiry)
        sources.clubs += found.clubs
        sources.seats += found.seats
        sources.openings += found.openings
        for box in page.boxes:
            if box.field in (teams.LEAGUE, teams.YEAR):
                sources.boxes.setdefault(box.field, []).append(box.place)

    def _open_reserves(self) -> Opening:
        if tabs.RESERVES in self._pen.grid.titles:
            raise CommishError(
                f"'{tabs.RESERVES}' has no room: its header row must be there, with nothing but "
                "players under it. If it lists nobody, delete the tab."
            )
        self._add(*template.reserves_tab())
        return self._sources.openings[-1]

    def _write_games(self) -> dict[str, bool]:
        league, sources, pen = self._league, self._sources, self._pen
        unshown = {}
        if league.keeps_schedule and self._before:
            unshown = write_their_games(league, self._before, sources, pen)
        ours = [] if league.keeps_schedule else league.schedule
        write_our_games(ours, sources.schedule, games.SCHEDULE_COLUMNS, league, sources, pen)
        write_our_games(
            league.playoffs, sources.playoffs, games.PLAYOFF_COLUMNS, league, sources, pen
        )
        return unshown

    def _memory(self, unshown: dict[str, bool]) -> Memory:
        league = self._league
        same_year = self._before and self._before.year == league.year
        reopened = self._sources.reopened if same_year else ()
        odd = [
            name
            for played in (league.schedule, league.playoffs)
            if reopened or any(game.counted != (game.day <= league.day) for game in played)
            for name, game in zip(game_keys(played), played, strict=True)
            if (game.counted or name in reopened) != (game.day <= league.day)
        ]
        return Memory(
            **progress_of(league),
            out_of_turn=tuple(odd),
            reservations=unshown,
            adopted=self._sources.adopted or league.year,
            formula_days=formula_days(self._sources) if self._pen.grid.is_file else (),
            answers=self._sources.answers,
            unconfirmed=self._sources.unconfirmed,
        )
