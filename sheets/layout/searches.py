"""How the header of each kind of table is told from other rows of words."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile

from sheets.fields import games, players, teams
from sheets.fields.field import Field
from sheets.fields.shapes import has_age, has_letters, starts_with_name
from sheets.fields.words import match_key, tidy
from sheets.grid import Value
from sheets.layout.guess.evidence import player_rows
from sheets.layout.header_search import HeaderSearch
from sheets.layout.headers import Header
from sheets.layout.map import Subject
from sheets.layout.tables import POTENTIALS, RATINGS
from sheets.layout.vocabulary import BORN, CITY, NICKNAME, built_in_words, label_words

_SAMPLE_ROWS = 8


def _first_words(header: Header, column: int) -> list[str]:
    """Return the first few texts in a column that could be teams' names."""
    values = (header.index.value(header.bottom + 1 + row, column) for row in range(_SAMPLE_ROWS))
    return [tidy(value) for value in values if has_letters(value)]


def _is_player_header(header: Header) -> bool:
    columns = header.columns
    named = players.NAME in columns or players.GIVEN_NAME in columns or players.SURNAME in columns
    keys = named + (players.AGE in columns or BORN in columns) + (players.SLOT in columns)
    rated = any(each in columns for each in (*RATINGS, *POTENTIALS))
    is_ledger = named and (players.YEARS in columns or players.SALARY in columns)
    return len(columns) >= 3 and (is_ledger or keys >= 2 - (rated and len(columns) > 3))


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


def _find_team_names(header: Header) -> None:
    """Give a header a column of teams' names, if it has one under some other heading."""
    columns = header.columns
    for heading in header.headings:
        if match_key(heading.text) in ("name", "nickname") and len(columns) > 2:
            columns.setdefault(teams.NAME, heading.column)
    if NICKNAME in columns and CITY in columns:
        columns.setdefault(teams.NAME, columns[NICKNAME])
    if teams.NAME not in columns and teams.WINS in columns and teams.LOSSES in columns:
        # Standings often head the teams with their division's name, or with nothing.
        before = range(columns[teams.WINS] - 1, max(columns[teams.WINS] - 4, 0), -1)
        named = (at for at in before if at != columns.get(teams.ALIAS) and _first_words(header, at))
        if found := next(named, None) or columns.get(teams.ALIAS):
            columns[teams.NAME] = found
            header.left = min(header.left, found)
    if teams.NAME not in columns and len(columns.keys() & set(teams.FACTS)) > 2:
        _take_first_column_as_names(header)


def _is_team_list(header: Header) -> bool:
    _find_team_names(header)
    columns = header.columns
    if teams.NAME not in columns or len(columns) < 2:
        return False
    for heading in header.others:
        texts = _first_words(header, heading.column)
        for field in teams.KNOWN_BY_VALUE:
            if any(teams.is_distinctive_value(field, text) for text in texts):
                columns.setdefault(field, heading.column)
    return _has_rows_of_teams(header)


def _take_first_column_as_names(header: Header) -> None:
    """Find the teams under a title, such as their division's, or under no heading at all."""
    first = header.headings[0]
    is_title = len(first.text.split()) > 1 and all(rank for rank, _ in first.meanings)
    column = header.left if is_title or not first.meanings else header.left - 1
    names = _first_words(header, column)[:3] if column else []
    if len(set(names)) == 3:
        header.columns = {field: at for field, at in header.columns.items() if at != column}
        header.columns[teams.NAME], header.left = column, column


def _has_rows_of_teams(header: Header) -> bool:
    """Return whether several teams' rows follow the header.

    One team's labels over its values look like a list too, until no row like that follows.
    """
    index, column = header.index, header.columns[teams.NAME]

    def belongs(row: int) -> bool:
        labels = sum(_is_label(v) for _, v in header.filled(row))
        return labels < 2 and not index.is_claimed((row, column))

    below = takewhile(belongs, range(header.bottom + 1, header.bottom + 1 + _SAMPLE_ROWS))
    rows = [row for row in below if has_letters(index.value(row, column))]
    if len(rows) < 2 or any(_is_label(index.value(row, column)) for row in rows[:2]):
        return False
    facts = header.columns.keys() - {teams.NAME}
    first, *others = (
        {field for field in facts if field.kind.fits(header.value(row, field))} for row in rows
    )
    return any(2 * len(first & other) >= len(first) for other in others)


def _is_label(value: Value) -> bool:
    return bool(label_words({}).meanings(tidy(value)))


_SIDES = (games.AWAY, games.HOME)

SEARCHES: dict[Subject, HeaderSearch] = {
    "players": HeaderSearch(
        players.COLUMNS,
        (players.NAME, players.AGE, BORN),
        (players.NAME, players.AGE, players.SLOT, players.TEAM),
        _is_player_header,
    ),
    "games": HeaderSearch(
        games.COLUMNS, (*_SIDES, games.MATCHUP), (*_SIDES, games.DATE), _is_schedule
    ),
    "teams": HeaderSearch(
        teams.COLUMNS,
        (teams.NAME, teams.WINS, teams.DIVISION, teams.MANAGER, CITY),
        (teams.NAME, teams.WINS),
        _is_team_list,
    ),
}


def is_complete(subject: Subject, header: Header) -> bool:
    """Return whether the map has left a table the columns that say what each row is about."""
    columns = header.columns
    if subject == "games":
        return games.MATCHUP in columns or all(side in columns for side in _SIDES)
    return (players.NAME if subject == "players" else teams.NAME) in columns


def is_row_of_teams(header: Header, own: Mapping[str, Field]) -> bool:
    """Whether a header is really a row of teams or games, mistaken for one by a team's name."""

    def is_team(row: int) -> bool:
        text = tidy(header.value(row, players.NAME))
        is_usual = built_in_words("players").meanings(text)
        return own.get(match_key(text)) is players.NAME and not is_usual

    return is_team(header.bottom) and (is_team(header.bottom - 1) or is_team(header.bottom + 1))


def stands_over_players(header: Header) -> bool:
    """Whether players follow a header, even though few of its words are known."""
    below = range(header.bottom + 1, header.bottom + 4)
    rows = (
        header.index.filled(row, header.left - 1, header.right)
        for row in player_rows(header, below)
    )
    has_names = any(starts_with_name(value) for row in rows for _, value in row)
    under = header.filled(header.bottom + 1)
    is_whole = len(header.headings) >= 3 or any(
        starts_with_name(v) and has_age(v) for _, v in under
    )
    return has_names and is_whole and not any(h.is_data for h in header.headings)


def is_subtitle(header: Header) -> bool:
    """Whether it is a lone word such as Bullpen, over rows that go on past it without headings."""
    index, beside = header.index, header.right + 1
    is_lone = sum(1 for _ in index.filled(header.bottom, header.left, beside)) == 1
    return is_lone and index.value(header.bottom + 1, beside) is not None


def was_found_in_format_1(header: Header) -> bool:
    """Whether a header of players has enough of the words that format 1 knew."""
    words = built_in_words("players")
    known = {
        field: each.column for each in header.headings for _, field in words.meanings(each.text)[:1]
    }
    return _is_player_header(replace(header, columns=known))
