"""The rows of a league's own Schedule."""

from collections import Counter
from collections.abc import Sequence
from math import inf
from typing import Any

from engine.model.league import Game
from sheets.fields import games
from sheets.fields.field import Field
from sheets.fields.injuries import says_healthy
from sheets.fields.kinds import UNREADABLE
from sheets.fields.words import any_of, is_blank, latest_year, mentions, tidy
from sheets.grid import Value
from sheets.layout.diagnostics import Diagnostics, Place
from sheets.layout.headers import Header
from sheets.layout.page import Page
from sheets.reader.directory import Directory
from sheets.reader.sources import Fixture
from sheets.reader.tab_roles import BYGONE

_OUT_OF_SEASON = any_of("playoffs?|post ?season|world series|finals$|spring training|exhibition")
_SCHEDULE = any_of("schedule|fixtures")
_IN_SEASON = any_of("regular season|opening day")
_SCORES = (games.AWAY_RUNS, games.HOME_RUNS, games.SCORE)
_TOO_MANY_FOR_CHANCE = 20  # wins in a row for the side that is named first
_SAID_NO = any_of("sim(med)?|auto|ir|bot|instant")


def schedule_pages(pages: Sequence[Page]) -> list[Page]:
    """Those with this season's games. A team's tab may repeat them, and old years may be kept."""
    found = [
        page
        for page in pages
        if page.schedules
        and not page.tables
        and not mentions(page.title, BYGONE)
        and not mentions(page.title, _OUT_OF_SEASON)
    ]
    years = {page: latest_year(page.title) or inf for page in found}
    latest = max(years.values(), default=None)
    return [page for page in found if years[page] == latest]


def reserves(mark: Value) -> bool:
    """Anything in a Reserved column reserves the game, unless it says no."""
    return not (is_blank(mark) or says_healthy(mark) or mentions(str(mark), _SAID_NO)) or mentions(
        str(mark), games.RESERVING_NOTE
    )


def enter_score(
    game: Game, runs: tuple[int | None, int | None], place: Place, inquiry: Diagnostics
) -> None:
    away, home = runs
    if away is not None and home is not None and away != home:
        game.score = away, home
    elif runs != (None, None):
        game.reserved = True  # so that what has been typed is not played over
        fault = f"{away}-{home} is a tie" if away == home else "This is half a score"
        inquiry.warn(place, f"{fault}, and so no result. The game waits until it has one.")


class TheirSchedule:
    def __init__(self, directory: Directory, inquiry: Diagnostics, *, in_file: bool) -> None:
        self._directory, self._inquiry, self._in_file = directory, inquiry, in_file

    def read(self, pages: Sequence[Page]) -> list[Fixture]:
        """Their games have no days yet."""
        fixtures = self._read_all(self._without_extracts(pages))
        self._check_order_of_runs(fixtures)
        self._check_repeats(fixtures)
        return fixtures

    def _without_extracts(self, pages: Sequence[Page]) -> list[Page]:
        """A tab such as This Week, whose games and scores the Schedule has too, adds nothing."""
        titled = [page for page in pages if mentions(page.title, _SCHEDULE)]
        if len(titled) in (0, len(pages)):
            return list(pages)
        trial = TheirSchedule(self._directory, Diagnostics(self._inquiry.answers), in_file=False)

        def tally(among: Sequence[Page]) -> Counter[tuple[str, str, bool]]:
            found = [each.game for each in trial._read_all(among) if each.game]
            listed = [(game.away, game.home, False) for game in found]
            return Counter(listed + [(game.away, game.home, True) for game in found if game.score])

        whole = tally(titled)
        return [page for page in pages if page in titled or tally([page]) - whole]

    def _check_repeats(self, fixtures: Sequence[Fixture]) -> None:
        first: dict[object, Fixture] = {}
        for each in fixtures:
            if each.game and (day := each.date_cell.value):
                other = first.setdefault((day, each.game.away, each.game.home), each)
                if other.header.tab is not each.header.tab:
                    self._inquiry.error(
                        each.place(games.DATE),
                        f"This game is also in {other.place(games.DATE)}. Keep the games and their "
                        "scores on one tab, and put Backup in the other's title.",
                    )
                    return

    def _read_all(self, pages: Sequence[Page]) -> list[Fixture]:
        fixtures = []
        for page in sorted(pages, key=lambda page: page.title):
            for header in page.schedules:
                _tell_runs_apart(header)
                found = self._rows(header, header.limit([*page.schedules, *page.team_lists]))
                if found and not any(each in header.columns for each in _SCORES):
                    self._inquiry.error(
                        Place(header.tab, (header.top, header.right + 1)),
                        "This schedule has nowhere for scores. Add columns headed Away Score and "
                        "Home Score.",
                    )
                fixtures += found
        return fixtures

    def _rows(self, header: Header, limit: int) -> list[Fixture]:
        found, in_season = [], True
        for row in range(header.bottom + 1, limit):
            fixture = Fixture(header, row, None)
            away, home = _sides(fixture)
            if is_blank(away) or is_blank(home):
                in_season = _is_in_season(header, row, in_season)
                self._check_lone_team(fixture, away or home)
            elif in_season and self._is_game(away, home):
                self._read_game(fixture, away, home)
                found.append(fixture)
        return found

    def _check_lone_team(self, fixture: Fixture, name: Value) -> None:
        header = fixture.header
        filled = list(header.surface.filled(fixture.row, header.left, header.right))
        idle = any(mentions(str(value), games.NO_GAME) for _, value in filled)
        if games.AWAY in header.columns and self._directory.find(name) and not idle:
            side = games.AWAY if is_blank(fixture.value(games.AWAY)) else games.HOME
            self._inquiry.error(
                header.place(fixture.row, side), f"This game has no {side.heading} team."
            )

    def _is_game(self, away: Value, home: Value) -> bool:
        unknown = [str(side) for side in (away, home) if not self._directory.find(side)]
        return not any(
            mentions(side, games.NO_GAME) or games.COLUMNS.meanings(side) for side in unknown
        )

    def _read_game(self, fixture: Fixture, away: Value, home: Value) -> None:
        header, row = fixture.header, fixture.row
        sides = (games.AWAY, games.HOME) if games.AWAY in header.columns else (games.MATCHUP,) * 2
        places = [header.place(row, side) for side in sides]
        first, second = (
            self._directory.require(name, place, self._inquiry)
            for name, place in zip((away, home), places, strict=True)
        )
        marks = [fixture.value(each) for each in (*_SCORES, games.HOW)]
        said = " ".join(mark for mark in marks if isinstance(mark, str))
        if (
            not first
            or not second
            or mentions(said, games.CALLED_OFF)
            or mentions(said, _OUT_OF_SEASON)
        ):
            return
        if first is second:
            self._inquiry.error(places[1], f"The {first.name} cannot play themselves.")
        self._refuse_formulas(fixture, (*sides, *_SCORES))
        game = fixture.game = Game(0, first.id, second.id)
        game.reserved = (
            reserves(fixture.value(games.RESERVED))
            or mentions(said, games.RESERVING)
            or is_reserved_by_note(fixture)
        )
        self._read_score(fixture, game)
        fixture.reserved = game.reserved

    def _refuse_formulas(self, fixture: Fixture, fields: Sequence[Field]) -> None:
        header = fixture.header
        for field in fields if self._in_file else ():
            if field in header.columns and header.tab[fixture.row, header.columns[field]].formula:
                self._inquiry.refuse_formula(header.place(fixture.row, field), field)

    def _read_score(self, fixture: Fixture, game: Game) -> None:
        columns = fixture.header.columns
        runs = [self._runs(fixture, each) for each in _SCORES if each in columns]
        if UNREADABLE in runs or not any(each is not None for each in runs):
            return
        if games.SCORE in columns:
            away, home = runs[0][::-1] if fixture.home_first else runs[0]
            if winner := self._directory.find(fixture.value(games.WINNER)):
                away, home = sorted((away, home), reverse=winner.id == game.away)
        else:
            away, home = runs
        place = fixture.place(next(each for each in _SCORES if each in columns))
        enter_score(game, (away, home), place, self._inquiry)

    def _runs(self, fixture: Fixture, field: Field) -> Any:
        value = fixture.value(field)
        if (runs := field.kind.read(value)) is not UNREADABLE:
            return runs
        if mentions(str(value), games.RESERVING):
            return None
        return self._inquiry.read(fixture.place(field), field)

    def _check_order_of_runs(self, fixtures: Sequence[Fixture]) -> None:
        scored = [
            (each, score)
            for each in fixtures
            if games.SCORE in each.header.columns and games.WINNER not in each.header.columns
            if each.game and (score := each.game.score)
        ]
        if len(scored) >= _TOO_MANY_FOR_CHANCE and all(
            (s[0] > s[1]) != each.home_first for each, s in scored
        ):
            self._inquiry.error(
                scored[0][0].header.place(scored[0][0].row, games.SCORE),
                "Every score has the larger number first, so who won is not known. Add a column "
                "headed Winner, or give the runs in the order of the teams.",
            )


def is_reserved_by_note(fixture: Fixture) -> bool:
    return mentions(tidy(fixture.value(games.NOTES)), games.RESERVING_NOTE)


def _sides(fixture: Fixture) -> tuple[Value, Value]:
    """The away team and the home team. `Otters at Larks` has the one order, and `v` the other."""
    columns = fixture.header.columns
    if games.AWAY in columns:
        fixture.home_first = columns[games.HOME] < columns[games.AWAY]
        return fixture.value(games.AWAY), fixture.value(games.HOME)
    parts = games.MATCHUP_SIGN.split(tidy(fixture.value(games.MATCHUP)), maxsplit=1)
    if len(parts) == 1:
        return None, None
    fixture.home_first = bool(parts[1])
    return (parts[2], parts[0]) if fixture.home_first else (parts[0], parts[2])


def _is_in_season(header: Header, row: int, so_far: bool) -> bool:
    said = " ".join(
        str(value) for _, value in header.surface.filled(row, header.left, header.right)
    )
    if mentions(said, _IN_SEASON):
        return "end" not in said.lower()
    return so_far and not (mentions(said, _OUT_OF_SEASON) and len(said.split()) <= 4)


def _tell_runs_apart(header: Header) -> None:
    """Two columns headed R go with the teams in order, and one alone holds the whole score."""
    columns = header.columns
    columns.pop(games.RUNS, None)
    if games.AWAY_RUNS in columns and games.HOME_RUNS in columns:
        return
    for each in _SCORES:
        columns.pop(each, None)
    runs = [each.column for each in header.headings if each.means([games.RUNS, *_SCORES])]
    if len(runs) == 1 and (area := header.surface.area((header.top, runs[0]))).right > area.left:
        runs.append(area.right)
    if len(runs) == 1:
        columns[games.SCORE] = runs[0]
    elif runs:
        home_first = columns.get(games.HOME, 0) < columns.get(games.AWAY, 0)
        columns[games.AWAY_RUNS], columns[games.HOME_RUNS] = runs[1::-1] if home_first else runs[:2]
