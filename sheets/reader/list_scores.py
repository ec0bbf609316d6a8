"""Read the scores in a list of games, and keep the style in which they are written."""

from collections.abc import Sequence
from typing import Any

from engine.model.league import Game
from sheets.fields import games
from sheets.fields.field import Field
from sheets.fields.game_results import (
    VISITOR_FIRST,
    WINNER_FIRST,
    ShownResult,
    named_runs,
    result_pattern,
    spellings,
    unplayed_texts,
    unplayed_word,
)
from sheets.fields.game_text import GameText, split_game_text
from sheets.fields.kinds import UNREADABLE
from sheets.fields.words import any_of, mentions, tidy
from sheets.grid import Value
from sheets.layout.cell_rules import GAMES, command_for
from sheets.layout.diagnostics import Diagnostics, quote
from sheets.reader.directory import TeamDirectory
from sheets.reader.listings import NO_RESULT, PLAYED, Style, enter_score
from sheets.reader.schedule_forms.page import TeamFinder
from sheets.reader.sources import ScheduleRow

_TOO_MANY_FOR_CHANCE = 20  # wins in a row for the side that is named first
_AWAY_FIRST, _HOME_FIRST, WINNERS_RUNS_FIRST = (
    f"{{{first}}}-{{{second}}}"
    for first, second in (VISITOR_FIRST, VISITOR_FIRST[::-1], WINNER_FIRST)
)
_HEADED = {
    _HOME_FIRST: any_of("(h|home) (a|v|away|visitors?|road)"),
    _AWAY_FIRST: any_of("(a|v|away|visitors?|road) (h|home)"),
}


def _run_columns(schedule_row: ScheduleRow) -> list[Field]:
    """Return the fields that hold a row's score, from left to right."""
    columns = schedule_row.header.columns
    return sorted(columns.keys() & set(games.SCORES), key=columns.__getitem__)


class ListScoreReader:
    """Gives the games of a list their scores, and fills in what `style` lacks."""

    def __init__(self, directory: TeamDirectory, style: Style, diagnostics: Diagnostics) -> None:
        self._directory, self._style, self._diagnostics = directory, style, diagnostics
        self._finder = TeamFinder(directory)
        self._unplayed = {style.get(NO_RESULT, "")}
        self._shown: list[ShownResult] = []

    def read(self, schedule_rows: Sequence[ScheduleRow]) -> None:
        rows = [(each, each.game) for each in schedule_rows if each.game]
        self._settle_unplayed([each for each, _ in rows])
        self._settle_order(rows)
        for schedule_row, game in rows:
            if runs := self._score(schedule_row, game):
                place = schedule_row.place(_run_columns(schedule_row)[0])
                enter_score(game, runs, place, self._diagnostics)
            schedule_row.reserved = game.reserved
        self._check_order_of_runs(schedule_rows)
        self._settle_pattern([each for each, _ in rows])

    def _settle_unplayed(self, rows: Sequence[ScheduleRow]) -> None:
        for field in games.SCORES:
            column = [self._split(each.value(field)) for each in rows]
            self._unplayed |= unplayed_texts(column)
            if field is games.SCORE and (word := unplayed_word(column, self._unplayed)):
                self._style.setdefault(NO_RESULT, word)

    def _settle_order(self, rows: Sequence[tuple[ScheduleRow, Game]]) -> None:
        """Notice runs that are not in the order of the teams, by a heading or by the winners."""
        is_first_larger, home_wins = [], 0
        for each, game in rows:
            runs = [each.value(field) for field in _run_columns(each)]
            winner = self._directory.find(each.value(games.WINNER))
            if winner and len(runs) == 2 and type(runs[0]) is int and type(runs[1]) is int:
                is_first_larger.append(runs[0] > runs[1])
                home_wins += (winner.id == game.home) != each.home_first
        if home_wins > 1 and all(is_first_larger):
            self._style.setdefault(PLAYED, WINNERS_RUNS_FIRST)
        for header in {each.header for each, _ in rows}:
            heading = header.heading_at(header.columns.get(games.SCORE, 0))
            for pattern in (key for key, words in _HEADED.items() if mentions(heading, words)):
                self._style.setdefault(PLAYED, pattern)

    def _settle_pattern(self, rows: Sequence[ScheduleRow]) -> None:
        """Give each row the style in which to write its score."""
        shows_winner = all(games.WINNER in each.header.columns for each in rows)
        pattern = result_pattern(self._shown, shows_winner=shows_winner)
        if pattern not in ("", _AWAY_FIRST, _HOME_FIRST):
            self._style.setdefault(PLAYED, pattern)
        sides = games.SIDES if self._style else ()
        fixtures = [self._split(each.value(side)) for each in rows for side in sides]
        names = spellings([*fixtures, *(each.text for each in self._shown)])
        for each in rows:
            each.style, each.spellings = self._style, names

    def _split(self, value: Value) -> GameText:
        """Split a cell, without the slow search for teams if it holds no more than a number."""
        return self._finder.split(value) if isinstance(value, str) else split_game_text(value)

    def _score(self, schedule_row: ScheduleRow, game: Game) -> tuple[int | None, int | None] | None:
        if games.SCORE not in schedule_row.header.columns:
            away, home = (self._runs(schedule_row, each) for each in games.SCORES[:2])
            if UNREADABLE in (away, home):
                return None
            if self._style.get(PLAYED) == WINNERS_RUNS_FIRST and None not in (away, home):
                return self._by_winner(schedule_row, game, (away, home))
            return None if away is home is None else (away, home)
        text = self._split(schedule_row.value(games.SCORE))
        score = named_runs(text, game.away, game.home) or self._bare_score(schedule_row, game, text)
        if score and score[0] != score[1]:
            self._shown.append(ShownResult(text, game.away, game.home, score))
        return score

    def _bare_score(
        self, schedule_row: ScheduleRow, game: Game, text: GameText
    ) -> tuple[int, int] | None:
        """Read a score that names no team: by the Winner column, or in the order of the teams."""
        if text.teams:
            self._diagnostics.error(
                schedule_row.place(games.SCORE),
                f"{quote(text.text)} does not say clearly who won this game, and by what score. "
                "Give each of its teams with its runs, as in Larks 2, Otters 5, or describe a "
                f"game's cells, as in {command_for(schedule_row.header.tab.title, GAMES)}.",
            )
            return None
        if (runs := self._runs(schedule_row, games.SCORE)) in (None, UNREADABLE):
            return None
        pattern = self._style.get(PLAYED, "")
        is_home_first = pattern == _HOME_FIRST if pattern in _HEADED else schedule_row.home_first
        return self._by_winner(schedule_row, game, runs[::-1] if is_home_first else runs)

    def _by_winner(
        self, schedule_row: ScheduleRow, game: Game, runs: tuple[int, int]
    ) -> tuple[int, int] | None:
        """Give the Winner the larger number. Without one, the style must follow the teams."""
        if winner := self._directory.find(schedule_row.value(games.WINNER)):
            away, home = sorted(runs, reverse=winner.id == game.away)
            return away, home
        if "{winner" in self._style.get(PLAYED, "") and runs[0] != runs[1]:
            self._diagnostics.error(
                schedule_row.place(_run_columns(schedule_row)[0]),
                "This score does not say who won. Name the winner, as the other games do.",
            )
            return None
        return runs

    def _runs(self, schedule_row: ScheduleRow, field: Field) -> Any:
        value = schedule_row.value(field)
        if tidy(value) in self._unplayed:
            return None
        if (runs := field.kind.read(value)) is not UNREADABLE:
            return runs
        if mentions(str(value), games.RESERVED_WORDS):
            return None
        return self._diagnostics.read(schedule_row.place(field), field)

    def _check_order_of_runs(self, schedule_rows: Sequence[ScheduleRow]) -> None:
        scored = [
            (each, runs)
            for each in schedule_rows
            if each.game and each.game.score and games.WINNER not in each.header.columns
            if (runs := games.SCORE.kind.read(each.value(games.SCORE))) not in (None, UNREADABLE)
        ]
        if len(scored) >= _TOO_MANY_FOR_CHANCE and all(a > b for _, (a, b) in scored):
            self._diagnostics.error(
                scored[0][0].place(games.SCORE),
                "Every score has the larger number first, so who won is not known. Add a column "
                "headed Winner, or give the runs in the order of the teams, or describe a game's "
                f"cells, as in {command_for(scored[0][0].header.tab.title, GAMES)}.",
            )
