"""Everything that was found on one tab."""

from dataclasses import dataclass
from itertools import takewhile

from sheets.fields import games, teams
from sheets.fields.words import key, tidy
from sheets.grid import Tab, Value
from sheets.layout.boxes import Box, find_boxes
from sheets.layout.headers import Header, Search, find_headers
from sheets.layout.surface import Surface
from sheets.layout.tables import Table, find_tables

_SAMPLE_ROWS = 8


@dataclass(slots=True, eq=False)
class Page:
    surface: Surface
    tables: list[Table]  # of players
    schedules: list[Header]
    team_lists: list[Header]  # a row for each team: standings, or an overview
    boxes: list[Box]

    @property
    def tab(self) -> Tab:
        return self.surface.tab

    @property
    def title(self) -> str:
        return self.surface.tab.title

    def synonyms(self) -> list[list[str]]:
        """Each team's name in a list of teams, with the short names beside it."""
        found = []
        for header in self.team_lists:
            if short := [each.column for each in header.headings if each.means([teams.ALIAS])]:
                for row in range(header.bottom + 1, header.limit(self.team_lists)):
                    values = (
                        self.surface.value(row, at) for at in (header.columns[teams.NAME], *short)
                    )
                    found.append([tidy(value) for value in values if _is_wordy(value)])
        return found


def survey(tab: Tab) -> Page:
    surface = Surface(tab)
    tables = find_tables(surface)
    schedules = find_headers(surface, _SCHEDULES)
    team_lists = find_headers(surface, _TEAM_LISTS)
    for header in (*schedules, *team_lists):
        for row in range(header.bottom + 1, header.limit([*schedules, *team_lists])):
            if sum(1 for _ in surface.filled(row, header.left, header.right)) > 2:
                surface.claim(row, header.left, header.right)
    return Page(surface, tables, schedules, team_lists, find_boxes(surface, tables))


def _first_words(header: Header, column: int) -> list[str]:
    """The first few texts in a column that could be teams' names."""
    values = (header.surface.value(header.bottom + 1 + row, column) for row in range(_SAMPLE_ROWS))
    return [tidy(value) for value in values if _is_wordy(value)]


def _is_wordy(value: Value) -> bool:
    return isinstance(value, str) and any(map(str.isalpha, value))


def _is_schedule(header: Header) -> bool:
    columns = header.columns
    if games.AWAY in columns and games.HOME in columns:
        columns.pop(games.MATCHUP, None)
        return all(_first_words(header, columns[side]) for side in (games.AWAY, games.HOME))
    for heading in header.headings:
        texts = _first_words(header, heading.column)
        if heading.means([games.MATCHUP]) and any(map(games.MATCHUP_SIGN.search, texts)):
            columns[games.MATCHUP] = heading.column
            return len(columns) > 1
    return False


def _is_team_list(header: Header) -> bool:
    columns = header.columns
    for heading in header.headings:
        if key(heading.text) in ("name", "nickname") and len(columns) > 2:
            columns.setdefault(teams.NAME, heading.column)
    if teams.NAME not in columns and teams.WINS in columns and teams.LOSSES in columns:
        # Standings often head the teams with their division's name, or with nothing.
        before = range(columns[teams.WINS] - 1, max(columns[teams.WINS] - 4, 0), -1)
        if found := next((column for column in before if _first_words(header, column)), None):
            columns[teams.NAME] = found
            header.left = min(header.left, found)
    if teams.NAME not in columns or len(columns) < 2:
        return False
    for heading in header.others:
        texts = _first_words(header, heading.column)
        for field in teams.SELF_EVIDENT:
            if any(teams.is_evidently(field, text) for text in texts):
                columns.setdefault(field, heading.column)
    return _has_rows_of_teams(header)


def _has_rows_of_teams(header: Header) -> bool:
    """One team's labels over its values look like a list too, until no row like that follows."""
    surface, column = header.surface, header.columns[teams.NAME]

    def belongs(row: int) -> bool:
        labels = sum(_is_label(v) for _, v in surface.filled(row, header.left, header.right))
        return labels < 2 and not surface.is_claimed((row, column))

    below = takewhile(belongs, range(header.bottom + 1, header.bottom + 1 + _SAMPLE_ROWS))
    rows = [row for row in below if _is_wordy(surface.value(row, column))]
    if len(rows) < 2 or any(_is_label(surface.value(row, column)) for row in rows[:2]):
        return False
    facts = header.columns.keys() - {teams.NAME}
    first, *others = (
        {field for field in facts if field.kind.fits(header.value(row, field))} for row in rows
    )
    return any(2 * len(first & other) >= len(first) for other in others)


def _is_label(value: Value) -> bool:
    return bool(teams.BOXES.meanings(tidy(value)))


_SIDES = (games.AWAY, games.HOME)
_SCHEDULES = Search(games.COLUMNS, (*_SIDES, games.MATCHUP), (*_SIDES, games.DATE), _is_schedule)
_TEAM_LISTS = Search(
    teams.COLUMNS,
    (teams.NAME, teams.WINS, teams.DIVISION),
    (teams.NAME, teams.WINS),
    _is_team_list,
)
