"""Games, from the league's own Schedule or from ours."""

import re
from collections.abc import Sequence
from datetime import date

from engine.league.league import Game
from sheets.fields import games
from sheets.fields.field import Field
from sheets.fields.injuries import says_healthy
from sheets.fields.kinds import UNREADABLE
from sheets.fields.words import any_of, as_date, is_blank, mentions, tidy
from sheets.grid import Value
from sheets.layout.headers import Header
from sheets.layout.inquiry import Inquiry, Place, quoted
from sheets.layout.ledger import Ledger
from sheets.layout.page import Page
from sheets.memory import Memory
from sheets.reader.directory import Directory
from sheets.reader.purposes import BYGONE
from sheets.reader.sources import Fixture, Sources

_OUT_OF_SEASON = any_of("playoffs?|post ?season|world series|finals?$|spring training|exhibition")
_IN_SEASON = any_of("regular season|opening day")
_SAID_NO = any_of("sim(med)?|auto|ir|bot|instant")
_SAME_SEASON = 7  # days that the first game may move, and leave the other days' numbers alone

Score = tuple[int, int] | None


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
    years = {page: max(re.findall(r"\b\d{4}\b", page.title), default="latest") for page in found}
    latest = max(years.values(), default="")
    return [page for page in found if years[page] == latest]


def read_our_games(
    ledger: Ledger, directory: Directory, inquiry: Inquiry
) -> list[tuple[int, Game]]:
    found = []
    for row, facts in ledger.rows.items():
        if games.AWAY not in facts and games.HOME not in facts:
            continue
        if lacking := [each for each in (games.DAY, games.AWAY, games.HOME) if each not in facts]:
            if is_blank(ledger.place(row, lacking[0]).cell.value):
                inquiry.error(
                    ledger.place(row, lacking[0]), f"This game has no {lacking[0].heading}."
                )
            continue
        away, home = directory.find(facts[games.AWAY]), directory.find(facts[games.HOME])
        away = away or directory.require(facts[games.AWAY], ledger.place(row, games.AWAY), inquiry)
        home = home or directory.require(facts[games.HOME], ledger.place(row, games.HOME), inquiry)
        if not away or not home:
            continue
        game = Game(facts[games.DAY], away.id, home.id, round=facts.get(games.ROUND, 0))
        game.reserved = games.RESERVED in facts and _reserves(facts[games.RESERVED])
        game.dice = facts.get(games.DICE, "")
        runs = facts.get(games.AWAY_RUNS), facts.get(games.HOME_RUNS)
        if runs != (None, None):
            _enter_score(game, runs, ledger.place(row, games.AWAY_RUNS), inquiry)
        found.append((row, game))
    return found


def _reserves(mark: Value) -> bool:
    """Anything in a Reserved column reserves the game, unless it says no."""
    return not (is_blank(mark) or says_healthy(mark) or mentions(str(mark), _SAID_NO)) or mentions(
        str(mark), games.RESERVING_NOTE
    )


def _enter_score(
    game: Game, runs: tuple[int | None, int | None], place: Place, inquiry: Inquiry
) -> None:
    away, home = runs
    if away is not None and home is not None and away != home:
        game.score = away, home
    elif runs != (None, None):
        game.reserved = True  # so that what has been typed is not played over
        fault = f"{away}-{home} is a tie" if away == home else "This is half a score"
        inquiry.warn(place, f"{fault}, and so no result. The game waits until it has one.")


class TheirSchedule:
    def __init__(
        self, directory: Directory, sources: Sources, inquiry: Inquiry, *, in_file: bool
    ) -> None:
        self._directory, self._sources, self._inquiry = directory, sources, inquiry
        self._in_file = in_file

    def read(self, pages: Sequence[Page], year: int, memory: Memory | None) -> date:
        """Fills in the sources' fixtures, and returns the date of day 1."""
        fixtures = self._sources.fixtures
        for page in sorted(pages, key=lambda page: page.title):
            for header in page.schedules:
                _tell_runs_apart(header)
                fixtures += self._rows(header, header.limit([*page.schedules, *page.team_lists]))
        self._check_order_of_runs()
        opening = memory.opening_day if memory else date(max(year, 1), 4, 1)
        if memory and memory.formula_days and self._recall_days(memory):
            return opening
        if not self._read_dates(year):
            _number_days(fixtures)
            return opening
        first = min(each.date for each in fixtures if each.game and each.date)
        if not (memory and memory.day and abs((first - opening).days) < _SAME_SEASON):
            opening = first
        for each in fixtures:
            if each.game and each.date:
                each.game.day = (each.date - opening).days + 1
        return opening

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
            side = games.AWAY if is_blank(_value(fixture, games.AWAY)) else games.HOME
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
        marks = [_value(fixture, each) for each in (*_SCORES, games.HOW)]
        said = " ".join(mark for mark in marks if isinstance(mark, str))
        if not first or not second or (said and mentions(said, games.CALLED_OFF)):
            return
        if first is second:
            self._inquiry.error(places[1], f"The {first.name} cannot play themselves.")
        self._refuse_formulas(fixture, (*sides, *_SCORES))
        game = fixture.game = Game(0, first.id, second.id)
        game.reserved = (
            _reserves(_value(fixture, games.RESERVED))
            or mentions(said, games.RESERVING)
            or mentions(tidy(_value(fixture, games.NOTES)), games.RESERVING_NOTE)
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
            if winner := self._directory.find(_value(fixture, games.WINNER)):
                away, home = sorted((away, home), reverse=winner.id == game.away)
        else:
            away, home = runs
        place = fixture.header.place(fixture.row, next(each for each in _SCORES if each in columns))
        _enter_score(game, (away, home), place, self._inquiry)

    def _runs(self, fixture: Fixture, field: Field) -> object:
        value = _value(fixture, field)
        if (runs := field.kind.read(value)) is not UNREADABLE:
            return runs
        if mentions(str(value), games.RESERVING):
            return None
        return self._inquiry.read(fixture.header.place(fixture.row, field), field)

    def _check_order_of_runs(self) -> None:
        scored = [
            (each, score)
            for each in self._sources.fixtures
            if games.SCORE in each.header.columns and games.WINNER not in each.header.columns
            if each.game and (score := each.game.score)
        ]
        if len(scored) >= 20 and all((s[0] > s[1]) != each.home_first for each, s in scored):
            self._inquiry.error(
                scored[0][0].header.place(scored[0][0].row, games.SCORE),
                "Every score has the larger number first, so who won is not known. Add a column "
                "headed Winner, or give the runs in the order of the teams.",
            )

    def _recall_days(self, memory: Memory) -> bool:
        fixtures = [each for each in self._sources.fixtures if each.game]
        days = [day for day, rows in memory.formula_days for _ in range(rows)]
        if len(days) != len(fixtures) or not any(map(_is_uncalculated, fixtures)):
            return False
        for each, day in zip(fixtures, days, strict=True):
            assert each.game is not None
            each.game.day = day
        self._type_dates(memory.year)
        return True

    def _type_dates(self, year: int) -> None:
        fixtures = self._sources.fixtures
        typed = {_value(each, games.DATE) for each in fixtures}
        texts = {tidy(value) for value in typed if not is_blank(value) and not as_date(value)}
        form = self._sources.date_form = games.date_form(texts, year) if texts else None
        dates = {value: games.typed_date(value, form, year) for value in typed}
        for each in fixtures:
            each.date = dates[_value(each, games.DATE)]

    def _read_dates(self, year: int) -> bool:
        """A row without a date is on the day of the row above."""
        self._type_dates(year)
        fixtures = [each for each in self._sources.fixtures if each.game]
        if not any(each.date for each in fixtures):
            return False
        above = None
        for each in fixtures:
            typed = _value(each, games.DATE)
            if each.date is None and (not is_blank(typed) or not above or _is_uncalculated(each)):
                column = games.DATE if games.DATE in each.header.columns else games.HOME
                fault = f"{quoted(typed)} is not a date" if typed else "This game has no date"
                self._inquiry.error(each.header.place(each.row, column), f"{fault}. Type one.")
            above = each.date = each.date or above
        return True


_SCORES = (games.AWAY_RUNS, games.HOME_RUNS, games.SCORE)


def _value(fixture: Fixture, field: Field) -> Value:
    header = fixture.header
    cell = header.surface.cells.get((fixture.row, header.columns.get(field, 0)))
    return cell.value if cell else None


def _is_uncalculated(fixture: Fixture) -> bool:
    cell = fixture.header.tab[fixture.row, fixture.header.columns.get(games.DATE, 0)]
    return cell.formula is not None and cell.value is None


def _sides(fixture: Fixture) -> tuple[Value, Value]:
    """The away team and the home team. `Otters at Larks` has the one order, and `v` the other."""
    columns = fixture.header.columns
    if games.AWAY in columns:
        fixture.home_first = columns[games.HOME] < columns[games.AWAY]
        return _value(fixture, games.AWAY), _value(fixture, games.HOME)
    parts = games.MATCHUP_SIGN.split(tidy(_value(fixture, games.MATCHUP)), maxsplit=1)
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
    columns.pop(games.AWAY_RUNS, None), columns.pop(games.HOME_RUNS, None)
    runs = [each.column for each in header.headings if each.means([games.RUNS, *_SCORES])]
    if len(runs) == 1 and (area := header.surface.area((header.top, runs[0]))).right > area.left:
        runs.append(area.right)
    if len(runs) == 1:
        columns[games.SCORE] = runs[0]
    elif runs:
        home_first = columns.get(games.HOME, 0) < columns.get(games.AWAY, 0)
        columns[games.AWAY_RUNS], columns[games.HOME_RUNS] = runs[1::-1] if home_first else runs[:2]


def _number_days(fixtures: Sequence[Fixture]) -> None:
    """By the Day column where it counts days. Otherwise a day ends when a team comes up again."""
    numbered = [
        (each.game, games.DAY.kind.read(_value(each, games.DAY))) for each in fixtures if each.game
    ]
    typed = all(type(day) is int for _, day in numbered)
    today = 1
    playing: set[str] = set()
    for game, day in numbered:
        if game.away in playing or game.home in playing:
            today, playing = today + 1, set()
        playing |= {game.away, game.home}
        game.day = day if typed else today
