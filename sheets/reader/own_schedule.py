"""Read the rows of a league's own Schedule."""

import re
from collections import Counter
from collections.abc import Sequence
from math import inf

from engine.model.league import Game
from sheets.fields import games
from sheets.fields.field import Field
from sheets.fields.injuries import is_healthy_mark
from sheets.fields.words import any_of, is_blank, latest_year, mentions, tidy
from sheets.grid import Value
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.headers import Header
from sheets.layout.tab_layout import TabLayout
from sheets.reader.directory import TeamDirectory
from sheets.reader.list_scores import ListScoreReader
from sheets.reader.listings import Style
from sheets.reader.schedule_forms.page import TeamFinder
from sheets.reader.sources import ScheduleRow
from sheets.reader.tab_roles import NOT_CURRENT

_RUNS = re.compile("(?:m?NNm?)+")  # the shape of a score, or of a series of them
_NOT_RESERVED = any_of("sim(med)?|auto|ir|bot|instant")


def schedule_layouts(layouts: Sequence[TabLayout]) -> list[TabLayout]:
    """Return the tabs with this season's games.

    A team's tab may repeat them, and old years may be kept.
    """
    found = [
        layout
        for layout in layouts
        if layout.schedules
        and not layout.tables
        and not mentions(layout.title, NOT_CURRENT)
        and not mentions(layout.title, games.OUT_OF_SEASON)
    ]
    years = {layout: latest_year(layout.title) or inf for layout in found}
    latest = max(years.values(), default=None)
    return [layout for layout in found if years[layout] == latest]


def hides_scores(layout: TabLayout, finder: TeamFinder) -> bool:
    """Return whether a list has results but no column for runs, as with `Larks 2, Otters 1`."""
    for header in layout.schedules:
        if sum(mentions(each.text, games.GAME_OF_SERIES) for each in header.headings) > 1:
            return True
        columns = header.columns
        sides = [columns[f] for f in games.SIDES if f in columns]
        has_place = any(each in columns for each in games.SCORES)
        unread = set() if has_place else set(range(min(sides), header.right + 2))
        unread -= header.read_columns
        for row in header.rows(layout.schedules):
            cells = (header.index.value(row, at) for at in sorted(unread))
            texts = [finder.split(value) for value in cells]
            is_bare = _RUNS.fullmatch("".join(text.shape for text in texts))
            texts.append(finder.split(header.value(row, games.MATCHUP)))
            is_won = not has_place and finder.split(header.value(row, games.WINNER)).teams
            if is_bare or is_won or any(text.teams and len(text.numbers) == 2 for text in texts):
                return True
    return False


def is_reserved_mark(mark: Value) -> bool:
    """Return whether a Reserved cell reserves its game. Anything does, unless it says no."""
    return not (
        is_blank(mark) or is_healthy_mark(mark) or mentions(str(mark), _NOT_RESERVED)
    ) or mentions(str(mark), games.RESERVED_NOTE)


class OwnScheduleReader:
    """Reads games from the schedule tabs that the commissioner made."""

    def __init__(
        self, directory: TeamDirectory, style: Style, diagnostics: Diagnostics, *, in_file: bool
    ) -> None:
        self._directory, self._diagnostics, self._in_file = directory, diagnostics, in_file
        self._style = style

    def read(self, layouts: Sequence[TabLayout]) -> list[ScheduleRow]:
        """Return the rows that hold games. The games have no days yet."""
        schedule_rows = self._read_all(self._without_extracts(layouts))
        self._check_repeats(schedule_rows)
        return schedule_rows

    def _without_extracts(self, layouts: Sequence[TabLayout]) -> list[TabLayout]:
        """Leave out a tab such as This Week, whose games and scores the Schedule has too."""
        titled = [layout for layout in layouts if mentions(layout.title, games.SCHEDULE_TITLE)]
        if len(titled) in (0, len(layouts)):
            return list(layouts)
        trial = OwnScheduleReader(
            self._directory,
            dict(self._style),
            Diagnostics(self._diagnostics.answers),
            in_file=False,
        )

        def tally(among: Sequence[TabLayout]) -> Counter[tuple[str, str, bool]]:
            found = [each.game for each in trial._read_all(among) if each.game]
            listed = [(game.away, game.home, False) for game in found]
            return Counter(listed + [(game.away, game.home, True) for game in found if game.score])

        whole = tally(titled)
        return [layout for layout in layouts if layout in titled or tally([layout]) - whole]

    def _check_repeats(self, schedule_rows: Sequence[ScheduleRow]) -> None:
        first: dict[object, ScheduleRow] = {}
        for each in schedule_rows:
            if each.game and (day := each.date_cell.value):
                other = first.setdefault((day, each.game.away, each.game.home), each)
                if other.header.tab is not each.header.tab:
                    self._diagnostics.error(
                        each.place(games.DATE),
                        f"This game is also in {other.place(games.DATE)}. Keep the games and their "
                        "scores on one tab, and put Backup in the other's title.",
                    )
                    return

    def _read_all(self, layouts: Sequence[TabLayout]) -> list[ScheduleRow]:
        schedule_rows = []
        for layout in sorted(layouts, key=lambda layout: layout.title):
            for header in layout.schedules:
                rows = header.rows([*layout.schedules, *layout.team_lists])
                schedule_rows += self._rows(header, rows)
        if schedule_rows:
            ListScoreReader(self._directory, self._style, self._diagnostics).read(schedule_rows)
        return schedule_rows

    def _rows(self, header: Header, rows: range) -> list[ScheduleRow]:
        found, in_season = [], True
        for row in rows:
            schedule_row = ScheduleRow(header, row, None)
            away, home = sides_as_typed(schedule_row)
            if is_blank(away) or is_blank(home):
                in_season = _is_in_season(header, row, in_season)
                self._check_lone_team(schedule_row, away or home)
            elif in_season and self._is_game(away, home):
                self._read_game(schedule_row, away, home)
                found.append(schedule_row)
        return found

    def _check_lone_team(self, schedule_row: ScheduleRow, name: Value) -> None:
        header = schedule_row.header
        filled = list(header.filled(schedule_row.row))
        idle = any(mentions(str(value), games.NO_GAME) for _, value in filled)
        if games.AWAY in header.columns and self._directory.find(name) and not idle:
            side = games.AWAY if is_blank(schedule_row.value(games.AWAY)) else games.HOME
            self._diagnostics.error(
                header.place(schedule_row.row, side), f"This game has no {side.heading} team."
            )

    def _is_game(self, away: Value, home: Value) -> bool:
        unknown = [str(side) for side in (away, home) if not self._directory.find(side)]
        return not any(
            mentions(side, games.NO_GAME) or games.COLUMNS.meanings(side) for side in unknown
        )

    def _read_game(self, schedule_row: ScheduleRow, away: Value, home: Value) -> None:
        header, row = schedule_row.header, schedule_row.row
        sides = (games.AWAY, games.HOME) if games.AWAY in header.columns else (games.MATCHUP,) * 2
        places = [header.place(row, side) for side in sides]
        first, second = (
            self._directory.require(name, place, self._diagnostics)
            for name, place in zip((away, home), places, strict=True)
        )
        marks = [schedule_row.value(each) for each in (*games.SCORES, games.HOW)]
        text = " ".join(mark for mark in marks if isinstance(mark, str))
        if (
            not first
            or not second
            or mentions(text, games.CALLED_OFF)
            or mentions(text, games.OUT_OF_SEASON)
        ):
            return
        if first is second:
            self._diagnostics.error(places[1], f"The {first.name} cannot play themselves.")
        self._refuse_formulas(schedule_row, (*sides, *games.SCORES))
        game = schedule_row.game = Game(0, first.id, second.id)
        game.reserved = (
            is_reserved_mark(schedule_row.value(games.RESERVED))
            or mentions(text, games.RESERVED_WORDS)
            or is_reserved_by_note(schedule_row)
        )

    def _refuse_formulas(self, schedule_row: ScheduleRow, fields: Sequence[Field]) -> None:
        header = schedule_row.header
        for field in fields if self._in_file else ():
            if (
                field in header.columns
                and header.tab[schedule_row.row, header.columns[field]].formula
            ):
                self._diagnostics.refuse_formula(header.place(schedule_row.row, field), field)


def is_reserved_by_note(schedule_row: ScheduleRow) -> bool:
    return mentions(tidy(schedule_row.value(games.NOTES)), games.RESERVED_NOTE)


def sides_as_typed(schedule_row: ScheduleRow) -> tuple[Value, Value]:
    """Return the away team and the home team. `at` has them in that order, and `v` the other."""
    columns = schedule_row.header.columns
    if games.AWAY in columns:
        schedule_row.home_first = columns[games.HOME] < columns[games.AWAY]
        return schedule_row.value(games.AWAY), schedule_row.value(games.HOME)
    parts = games.MATCHUP_SIGN.split(tidy(schedule_row.value(games.MATCHUP)), maxsplit=1)
    if len(parts) == 1:
        return None, None
    schedule_row.home_first = bool(parts[1])
    return (parts[2], parts[0]) if schedule_row.home_first else (parts[0], parts[2])


def _is_in_season(header: Header, row: int, so_far: bool) -> bool:
    text = " ".join(str(value) for _, value in header.filled(row))
    if mentions(text, games.IN_SEASON):
        return "end" not in text.lower()
    return so_far and not (mentions(text, games.OUT_OF_SEASON) and len(text.split()) <= 4)
