"""Find a new league's whole team names, where its rosters give only cities or nicknames."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from sheets.fields.shapes import is_nickname, is_team_code
from sheets.fields.words import mentions, slug, split_words, tidy
from sheets.grid import Address
from sheets.layout.diagnostics import Diagnostics, quote
from sheets.layout.inline_labels import PARK_WORDS
from sheets.layout.tab_layout import TabLayout
from sheets.layout.vocabulary import CITY, label_words
from sheets.reader.sources import SheetTeam
from sheets.reader.team_titles import team_names_in

_CITY = re.compile(r"[A-ZÀ-Þ][\w.'’-]*(?<!['’]s)(?: [A-ZÀ-Þ][\w.'’-]*){0,2}")


def complete_names(layouts: Sequence[TabLayout], sheet_teams: Sequence[SheetTeam]) -> None:
    """Give the teams longer names, if the book has one for each, with a word of its own."""
    are_nicknames = 2 * sum(is_nickname(team.name) for team in sheet_teams) > len(sheet_teams)
    find = _with_city if are_nicknames else _with_nickname
    found: dict[SheetTeam, set[str]] = {}
    for team in sheet_teams:
        found[team] = {name for layout in layouts for name in find(layout, team.name)}
        if not found[team] or (team.named and team.tab):
            return
    words = {
        team: {w for name in names for w in split_words(name)} for team, names in found.items()
    }
    uses = Counter(word for each in words.values() for word in each)

    def is_own(name: str, team: SheetTeam) -> bool:
        return any(uses[word] == 1 for word in {*split_words(name)} - {*split_words(team.name)})

    own = {team: [each for each in names if is_own(each, team)] for team, names in found.items()}
    for team, names in own.items() if all(own.values()) else ():
        team.aliases.append(team.name)
        team.name = min(sorted(names), key=len)


def ask_about_codes(sheet_teams: Sequence[SheetTeam], diagnostics: Diagnostics) -> None:
    """Ask for the name of a team that is known only by its tab's code, where most have names."""
    coded = [team for team in sheet_teams if team.name == team.tab and is_team_code(team.tab)]
    for team in coded if 2 * len(coded) < len(sheet_teams) else ():
        message = f"Only {quote(team.name)} was found as the name of this tab's team. What is it?"
        name = diagnostics.ask(f"name-{slug(team.tab)}", team.tab, message, [team.name], tidy)
        diagnostics.unreadable |= name is None
        team.name = name or team.name


def _with_nickname(layout: TabLayout, city: str) -> Iterator[str]:
    for title in _titles_with(layout, city):
        if title.casefold().startswith(city.casefold()) and is_nickname(title[len(city) + 1 :]):
            yield title
    yield from (f"{city} {text}" for _, text in _neighbors(layout, city) if is_nickname(text))


def _with_city(layout: TabLayout, nickname: str) -> Iterator[str]:
    for title in _titles_with(layout, nickname):
        city, _, last = title.rpartition(" ")
        if last.casefold() == nickname.casefold() and _CITY.fullmatch(city):
            yield title
    for address, text in _neighbors(layout, nickname):
        if _CITY.fullmatch(text) and _is_labeled_city(layout, address):
            yield f"{text} {nickname}"


def _titles_with(layout: TabLayout, name: str) -> Iterator[str]:
    for text in layout.index.texts:
        if name.casefold() in text.casefold():
            yield from (each for each in team_names_in(text) if not mentions(each, PARK_WORDS))


def _neighbors(layout: TabLayout, name: str) -> Iterator[tuple[Address, str]]:
    for row, column in layout.index.texts.get(name, ()):
        for near in ((row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)):
            yield near, tidy(layout.index.value(*near))


def _is_labeled_city(layout: TabLayout, address: Address) -> bool:
    return any(
        row == address[0] or column == address[1]
        for text, addresses in layout.index.texts.items()
        if label_words({}).may_mean(text, CITY)
        for row, column in addresses
    )
