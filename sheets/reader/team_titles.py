"""Find teams' names in the titles on a tab, where no box gives them."""

import re
from collections import Counter

from sheets.fields import players, teams
from sheets.fields.name_matching import is_short_for
from sheets.fields.shapes import is_person_name
from sheets.fields.tokens import is_known_value, is_prose
from sheets.fields.words import (
    PARENTHETICAL,
    any_of,
    from_capitals,
    match_key,
    mentions,
    plain_words,
    split_words,
    tidy,
)
from sheets.grid import Address
from sheets.layout.inline_labels import PARK_WORDS
from sheets.layout.tab_layout import TabLayout
from sheets.layout.tables import PlayerTable
from sheets.layout.titles import CLOSING, FREE
from sheets.reader.directory import TeamDirectory
from sheets.reader.sources import SheetTeam

_SECTION_WORDS = any_of(
    "the|and|team|teams|rosters?|sheet|pitch(ing|ers?)|staff|starting|starters|rotation|bullpen|"
    "relievers|relief|closers?|position|players?|hitt(ing|ers?)|batt(ing|ers?)|lineup|prospects?|"
    r"pipeline|farm|system|minors|infield(ers)?|outfield(ers)?|bench|injured|list|p|h|"
    r"payroll|contracts|salaries|cap|depth|chart|cards?|page|(19|20)\d\d"
)


_LEADING_WORDS = any_of(r"the|go|roster|prospects|\d{4}|\d\d?$")


_DIVIDER = re.compile(r" [-–—] |[—|·:,]")


_UNTITLED = re.compile(r"(sheet|team|tab|club) ?\d*")


_Title = tuple[Address, list[str]]  # with its parts that could name a team


def team_names_in(text: str) -> list[str]:
    """Return the parts of a title that could name a team: `⚾ OTTERS ROSTER | Lakes` has two."""
    names = []
    for part in _DIVIDER.split(tidy(PARENTHETICAL.sub(" ", text))):
        kept = [word for word in part.split() if match_key(word)]
        while kept and mentions(kept[-1], _SECTION_WORDS):
            kept.pop()
        while kept and mentions(kept[0], _LEADING_WORDS):
            kept.pop(0)
        name = " ".join(kept).rstrip("!")
        names += [from_capitals(name)] if name else []
    return names


def count_slots(tables: list[PlayerTable]) -> Counter[str | None]:
    """Return how many rows each roster position has."""
    return Counter(
        line.position
        for table in tables
        for line in table.lines
        if line.state != "blank"
        and not line.is_prospect
        and not mentions(f"{table.title} {line.section}", FREE)
    )


def find_team_titles(layout: TabLayout) -> list[tuple[Address, str]]:
    """Return teams' names from titles, where no box gives them."""
    slots = count_slots(layout.tables)
    team_count = max(slots["SS"], slots["SP1"], slots["CL"])
    headings = _name_headings(layout) if team_count != 1 else []
    titles = headings or _without_repeats(_titles(layout), team_count)
    name = next(iter(team_names_in(layout.title)), "")
    is_of_prospects = not team_count and len(titles) > 2
    if len(titles) > 1 and (team_count > 1 or headings or is_of_prospects or not name):
        titles = titles if headings else _one_for_each_team(titles, layout, team_count)
        return [(address, parts[0]) for address, parts in titles]
    untitled = not name or _UNTITLED.fullmatch(plain_words(layout.title))
    for title in (part for _, parts in titles for part in parts):
        is_longer = len(title) > len(name)
        shares_word = bool(set(split_words(title)) & set(split_words(name)))
        if (
            untitled
            or (is_longer and shares_word)
            or (is_longer and is_short_for(name.rstrip("'’ 0123456789") or name, title))
            or (is_longer and _is_code_for(name, title))
        ):
            return [((0, 0), title)]
    return [((0, 0), name or tidy(layout.title))]


def _is_code_for(code: str, name: str) -> bool:
    """Whether a few capitals are some of a name's letters from its first, as in ODL."""
    letters = ".*".join(match_key(code))
    return code.isupper() and len(code) <= 4 and bool(re.match(letters, match_key(name)))


def _one_for_each_team(titles: list[_Title], layout: TabLayout, team_count: int) -> list[_Title]:
    """Where each team has several lines over its players, keep the first that is its own."""
    rows = sorted(
        (line.row, t.header.left, t.header.right) for t in layout.tables for line in t.player_lines
    )
    groups: dict[object, list[_Title]] = {}
    for title in titles:
        row, column = title[0]
        below = (
            at
            for at in rows
            if at[0] > row and at[1] - 1 <= max(column, at[1] * (column == 1)) <= at[2]
        )
        groups.setdefault(next(below, None), []).append(title)
    groups.pop(None, None)
    if not groups or len(groups) != team_count:
        return titles
    lines = min(map(len, groups.values()))
    levels = zip(*(group[-lines:] for group in groups.values()), strict=True)
    own = (level for level in levels if len({parts[0] for _, parts in level}) == team_count)
    return sorted(next(own, titles))


def _without_repeats(titles: list[_Title], team_count: int) -> list[_Title]:
    """Drop the titles that every team has, such as Hitters in another language."""
    uses = Counter(parts[0] for _, parts in titles)
    rarer = [(address, parts) for address, parts in titles if uses[parts[0]] < team_count]
    return rarer if len({parts[0] for _, parts in rarer}) >= team_count > 1 else titles


def _titles(layout: TabLayout) -> list[_Title]:
    """Return the lone texts above or among the tables that say more than Pitchers or Bullpen."""
    index = layout.index
    boxed = {address for box in layout.boxes for address in box.cells}
    inline = {box.label for box in layout.boxes if box.cells[0] == box.cells[1] and box.text}
    edges = {table.header.left + step for table in layout.tables for step in (-1, 0, 1)} | {1}
    free = {
        at: text
        for text, addresses in index.texts.items()
        for at in addresses
        if at not in boxed and not index.is_claimed(at)
    }
    pairs = _cities_and_nicknames(free, layout)
    lone = {
        (row, column): text
        for (row, column), text in free.items()
        if index.value(row, column + 1) is None or (row, column + 1) in inline
        if (row, column - 1) not in pairs
    }
    titles = sorted(
        (address, parts)
        for address, text in (lone | pairs).items()
        if address[1] in edges and not is_prose(text)
        if not (teams.BOXES.meanings(text) or mentions(text, CLOSING) or mentions(text, FREE))
        if (parts := team_names_in(text))
    )
    # A title that every team has is a section's, in whatever language.
    uses, team_count = Counter(parts[0] for _, parts in titles), count_slots(layout.tables)["SS"]
    own = [title for title in titles if uses[title[1][0]] < team_count]
    return own if len(own) >= team_count > 1 else titles


def _cities_and_nicknames(free: dict[Address, str], layout: TabLayout) -> dict[Address, str]:
    """Return the titles that are in two cells. A label would stand beside each team's name."""
    index, is_shared = layout.index, count_slots(layout.tables)["SS"] > 1
    return {
        (row, column): f"{city} {nickname}"
        for (row, column), city in free.items()
        if (nickname := free.get((row, column + 1))) and index.value(row, column + 2) is None
        if len(index.texts[city]) == len(index.texts[nickname]) == 1
        if is_shared or layout.title in (city, nickname)
        if " " not in nickname and is_person_name(f"{city} {nickname}")
    }


def _name_headings(layout: TabLayout) -> list[_Title]:
    """Return the teams' names where they stand as the Name headings of tables that are alike."""
    by_entry: dict[int, list[_Title]] = {}
    for header in (table.header for table in layout.tables):
        heading = header.heading_at(header.columns[players.NAME])
        if not players.COLUMNS.meanings(heading) and (parts := team_names_in(heading)):
            by_entry.setdefault(id(header.entry), []).append(((header.top, header.left), parts))
    distinct = (
        found
        for found in by_entry.values()
        if len({parts[0] for _, parts in found}) == len(found) > 1
    )
    return sorted(each for found in distinct for each in found)


def team_in_title(text: str, directory: TeamDirectory) -> SheetTeam | None:
    """Return the team that a cell names, as a ballpark that is called after it does not."""
    team = None if is_prose(text) else directory.find(text)
    if team is None or is_known_value(text):
        return None
    words, own = set(split_words(text)), set(split_words(team.name))
    has_whole_name = own <= words and not mentions(text, PARK_WORDS)
    is_code = text.isupper() and is_short_for(text, team.name)
    return team if has_whole_name or words <= own or is_code else None
