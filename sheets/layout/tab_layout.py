"""Find everything on one tab: its tables of players, games and teams, and its boxes."""

from dataclasses import dataclass
from itertools import takewhile

from sheets.fields import games, teams
from sheets.fields.words import match_key, tidy
from sheets.grid import Tab, Value
from sheets.layout.boxes import LabeledBox, find_boxes
from sheets.layout.headers import Header, HeaderSearch, find_headers
from sheets.layout.tab_index import TabIndex
from sheets.layout.tables import PlayerTable, find_tables

_SAMPLE_ROWS = 8


@dataclass(slots=True, eq=False)
class TabLayout:
    """Everything that was found on one tab."""

    index: TabIndex
    tables: list[PlayerTable]  # of players
    schedules: list[Header]
    team_lists: list[Header]  # a row for each team: standings, or an overview
    boxes: list[LabeledBox]

    @property
    def tab(self) -> Tab:
        return self.index.tab

    @property
    def title(self) -> str:
        return self.index.tab.title

    def synonyms(self) -> list[list[str]]:
        """Return each team's name in a list of teams, with the short names beside it."""
        found = []
        for header in self.team_lists:
            if short := [each.column for each in header.headings if each.means([teams.ALIAS])]:
                for row in range(header.bottom + 1, header.limit(self.team_lists)):
                    values = (
                        self.index.value(row, at) for at in (header.columns[teams.NAME], *short)
                    )
                    found.append([tidy(value) for value in values if _has_letters(value)])
        return found


def find_layout(tab: Tab) -> TabLayout:
    index = TabIndex(tab)
    tables = find_tables(index)
    schedules = find_headers(index, _SCHEDULES)
    team_lists = find_headers(index, _TEAM_LISTS)
    for header in (*schedules, *team_lists):
        for row in range(header.bottom + 1, header.limit([*schedules, *team_lists])):
            if sum(1 for _ in index.filled(row, header.left, header.right)) > 2:
                index.claim(row, header.left, header.right)
    return TabLayout(index, tables, schedules, team_lists, find_boxes(index, tables))


def _first_words(header: Header, column: int) -> list[str]:
    """Return the first few texts in a column that could be teams' names."""
    values = (header.index.value(header.bottom + 1 + row, column) for row in range(_SAMPLE_ROWS))
    return [tidy(value) for value in values if _has_letters(value)]


def _has_letters(value: Value) -> bool:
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
        if match_key(heading.text) in ("name", "nickname") and len(columns) > 2:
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
        for field in teams.KNOWN_BY_VALUE:
            if any(teams.is_distinctive_value(field, text) for text in texts):
                columns.setdefault(field, heading.column)
    return _has_rows_of_teams(header)


def _has_rows_of_teams(header: Header) -> bool:
    """Return whether several teams' rows follow the header.

    One team's labels over its values look like a list too, until no row like that follows.
    """
    index, column = header.index, header.columns[teams.NAME]

    def belongs(row: int) -> bool:
        labels = sum(_is_label(v) for _, v in index.filled(row, header.left, header.right))
        return labels < 2 and not index.is_claimed((row, column))

    below = takewhile(belongs, range(header.bottom + 1, header.bottom + 1 + _SAMPLE_ROWS))
    rows = [row for row in below if _has_letters(index.value(row, column))]
    if len(rows) < 2 or any(_is_label(index.value(row, column)) for row in rows[:2]):
        return False
    facts = header.columns.keys() - {teams.NAME}
    first, *others = (
        {field for field in facts if field.kind.fits(header.value(row, field))} for row in rows
    )
    return any(2 * len(first & other) >= len(first) for other in others)


def _is_label(value: Value) -> bool:
    return bool(teams.BOXES.meanings(tidy(value)))


_SIDES = (games.AWAY, games.HOME)
_SCHEDULES = HeaderSearch(
    games.COLUMNS, (*_SIDES, games.MATCHUP), (*_SIDES, games.DATE), _is_schedule
)
_TEAM_LISTS = HeaderSearch(
    teams.COLUMNS, (teams.NAME, teams.WINS, teams.DIVISION), (teams.NAME, teams.WINS), _is_team_list
)
