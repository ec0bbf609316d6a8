"""Ask about whatever a new league lacks, where its book shows signs of having it.

A misreading leaves cells that nothing accounts for. These checks look only for such cells, and so
hold for any layout. Each asks once, rather than let a default stand in for what was missed.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from sheets.fields import players, teams
from sheets.fields.field import Field
from sheets.fields.meanings import OF_TEAMS
from sheets.fields.shapes import is_age
from sheets.fields.words import any_of, mentions, slug, split_words, tidy
from sheets.layout.cell_rules import FACTS, PLAYERS, TABLE, command_for, command_for_table
from sheets.layout.diagnostics import Diagnostics, Place, quote
from sheets.layout.guess.blocks import find_unread_ledgers
from sheets.layout.guess.clues import names_in
from sheets.layout.map import LayoutMap
from sheets.layout.tab_layout import TabLayout
from sheets.layout.titles import FREE, PIPELINE
from sheets.layout.vocabulary import label_words
from sheets.reader.implied import find_division_titles
from sheets.reader.sources import PlayerRow, SheetTeam, Sources
from sheets.reader.tab_roles import IGNORE, NOT_CURRENT

_LABELED = (teams.MANAGER, teams.GM_NAME, teams.BUDGET, teams.BALLPARK)
# Words that could be about nothing else.
_OF_TEAMS = {
    teams.DEV: any_of("win now|farm first"),
    teams.BALLPARK_QUALITY: any_of("(hitter|pitcher)s park"),
}
_OF_PLAYERS = {
    players.HR_CONTROL: any_of("tough|shaky"),
    players.CEILING: any_of("ceil(ing)? [a-d]"),
    players.ARCHETYPE: any_of("hk|5t|5e|jm|journeyman"),
    players.STAMINA: any_of(r"stam(ina)? \d"),
}
_LONGEST_TEXT = 25  # words
_REACH = 8  # columns
_MANY_PLAYERS = 8


class _Sign(NamedTuple):
    """Some cells that may hold what the league lacks, and how to make that readable."""

    missing: str
    places: Sequence[Place]
    remedy: str
    rule: str = TABLE  # the kind of Cell line that would have them read as they are


def ask_about_unread(
    layouts: Sequence[TabLayout], sources: Sources, diagnostics: Diagnostics
) -> None:
    """Ask about each thing that the league lacks and its book seems to have."""
    current = [each for each in layouts if each.tables or not mentions(each.title, NOT_CURRENT)]
    rows = [each for each in sources.player_rows if each.line.state == "player"]
    signs = (
        *_signs_of_team_facts(current, sources.teams, sources.layout_map),
        *_signs_of_player_facts(current, rows),
        *_signs_of_players(current, rows, len(sources.teams)),
    )
    for missing, places, remedy, rule in (each for each in signs if each.places):
        command = _command_for(places[0], rule, current)
        diagnostics.insist(
            f"unread-{slug(missing)}",
            places[0],
            f"No {missing} could be read, but {quote(places[0].cell.value)} suggests otherwise. "
            f"{remedy}, or describe what is there, as in {command}. Answer ignore to go on "
            "without.",
            [IGNORE],
        )
    _ask_about_uneven_facts(sources.teams, diagnostics)


def _command_for(place: Place, rule: str, layouts: Sequence[TabLayout]) -> str:
    """Return a command for a cell, which is found by its label or by the words over its table."""
    index = next(each.index for each in layouts if each.tab is place.tab)
    if rule == TABLE:
        return command_for_table(index, place.address)
    (row, column), (label, colon, _) = place.address, tidy(place.cell.value).partition(":")
    words = label if colon else tidy(index.value(row, column - 1)) or label.split()[0]
    return command_for(words.rstrip(":"), rule)


def _cells(
    layouts: Sequence[TabLayout],
    test: Callable[[str], object],
    fewest: float,
    *,
    outside_tables: bool = False,
) -> list[Place]:
    """Return the cells whose texts pass a test, if there are enough of them."""
    places = [
        Place(layout.tab, address)
        for layout in layouts
        for text, addresses in layout.index.texts.items()
        if test(text)
        for address in addresses
        if not (outside_tables and layout.index.is_claimed(address))
    ]
    return places if len(places) >= fewest else []


def _signs_of_team_facts(
    layouts: Sequence[TabLayout], sheet_teams: Sequence[SheetTeam], layout_map: LayoutMap
) -> Iterator[_Sign]:
    for field in (f for f in teams.SHOWN if not any(team.shows(f) for team in sheet_teams)):
        places = []
        if field in _LABELED:
            has_label = _test_for_label(field, layout_map)
            places = _cells(layouts, has_label, len(sheet_teams), outside_tables=True)
        elif field in _OF_TEAMS:
            places = _cells(layouts, partial(mentions, pattern=_OF_TEAMS[field]), 1)
        elif field is teams.DIVISION:
            places = _division_titles(layouts)
        remedy = f"Put each team's in a cell of its own, after the label '{field.title}:'"
        yield _Sign(field.title, places, remedy, FACTS)


def _test_for_label(field: Field, layout_map: LayoutMap) -> Callable[[str], bool]:
    """Return a test for a short text with a word, or two together, that labels this field."""
    own, labels = ("", OF_TEAMS.of(field).name), label_words({})
    declined = {key for key, each in layout_map.labels.items() if each.meaning not in own}

    def has_label(text: str) -> bool:
        words = split_words(text)
        phrases = {*words, *map(str.__add__, words, words[1:])} - declined
        return len(words) <= _LONGEST_TEXT and any(labels.may_mean(each, field) for each in phrases)

    return has_label


def _division_titles(layouts: Sequence[TabLayout]) -> list[Place]:
    titles = {
        name: Place(layout.tab, address)
        for layout in layouts
        for address, name in find_division_titles(layout)
        if len(name.split()) < 3
    }
    return [*titles.values()] if len(titles) > 1 else []


def _signs_of_player_facts(
    layouts: Sequence[TabLayout], rows: Sequence[PlayerRow]
) -> Iterator[_Sign]:
    tables = [table for each in layouts for table in each.tables + each.ledgers]
    for field, words in _OF_PLAYERS.items():
        if not any(field in table.columns for table in tables):
            places = _cells(layouts, partial(mentions, pattern=words), _MANY_PLAYERS)
            yield _Sign(field.title, places, f"Give it a column headed {field.heading}")
    yield _Sign("contracts", [*_figures_beside(rows)], "Head them Yrs and Salary")
    ledgers = [*find_unread_ledgers(layouts)]
    yield _Sign("further table of players", ledgers, "Give it headings such as Name and Salary")


def _figures_beside(rows: Sequence[PlayerRow]) -> Iterator[Place]:
    """Yield each heading of figures past the end of a roster that has no contracts."""
    tables = dict.fromkeys(row.line.table for row in rows if row.slot)
    for table in (each for each in tables if players.YEARS not in each.columns):
        header, index = table.header, table.header.index
        for column, _ in index.filled(header.bottom, header.right + 1, header.right + _REACH):
            cells = [(line.row, column) for line in table.player_lines]
            texts = (tidy(index.value(*at)) for at in cells if not index.is_claimed(at))
            if sum(any(map(str.isdigit, text)) for text in texts) == len(cells) > 2:
                yield Place(header.tab, (header.bottom, column))


def _signs_of_players(
    layouts: Sequence[TabLayout], rows: Sequence[PlayerRow], team_count: int
) -> Iterator[_Sign]:
    groups, remedy = {row.group for row in rows}, "Give each a row, under headings"
    if "Prospect" not in groups:
        places = _cells(layouts, _is_like_prospect, team_count / 2)
        has_several = any(len(names_in(tidy(each.cell.value))) > 1 for each in places)
        yield _Sign("prospects", places, remedy, PLAYERS if has_several else TABLE)
    if "Free agent" not in groups:
        pools = [each for each in layouts if mentions(each.title, FREE)]
        yield _Sign("free agents", _cells(pools, names_in, _MANY_PLAYERS), remedy)


def _is_like_prospect(text: str) -> bool:
    words = split_words(text)
    has_figures = any(map(is_age, words)) and any(map(players.POTENTIAL.kind.fits, words))
    return has_figures and (mentions(text, PIPELINE) or bool(names_in(text)))


def _ask_about_uneven_facts(sheet_teams: Sequence[SheetTeam], diagnostics: Diagnostics) -> None:
    """Ask about a fact that several teams have and most lack, since theirs were likely missed."""
    for field in (teams.DIVISION, teams.MANAGER, teams.BUDGET, teams.BALLPARK):
        lacking = [team for team in sheet_teams if not team.has_value(field)]
        if len(sheet_teams) - 2 >= len(lacking) >= len(sheet_teams) / 2:
            diagnostics.insist(
                f"uneven-{slug(field.title)}",
                lacking[0].tab or None,
                f"Some teams have a {field.title}, but none was found for the {lacking[0].name} "
                f"and {len(lacking) - 1} more. Give it as the others do, or describe its cell, as "
                f"in {command_for('FIRST WORDS', FACTS)}. Answer ignore to go on without.",
                [IGNORE],
            )
