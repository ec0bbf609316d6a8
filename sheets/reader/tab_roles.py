"""What each tab of players is for: one team's, several teams', the free agents', or nothing of ours."""

import re
import string
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from engine.model.positions import FIELDERS, STARTERS
from sheets import tabs
from sheets.fields import players, teams
from sheets.fields.words import ASIDE, any_of, is_blank, key, mentions, slug, tidy, words
from sheets.grid import Spot
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.page import Page
from sheets.layout.tables import CLOSING, Table
from sheets.reader.directory import Directory, is_short_for

FREE = any_of(
    "free ?agents?|free agency|fas?|unsigned|available|waivers?|(player|open) (pool|market)"
)
INJURED = any_of("injured|injuries|disabled|il|dl")
BYGONE = any_of(
    "retired|retirees|retirements|hall of fame|hof|history|archived?|backup|copy|template|blank|"
    "example|sample|alumni|draft|trades?|transactions|stats|leaders|all stars?|awards|old$|^old"
)
_SPARE = any_of("copy of|copy( \\d+)?$|backup|archived?")
_SECTION_WORDS = any_of(
    "the|and|team|teams|rosters?|sheet|pitch(ing|ers?)|staff|starting|starters|rotation|bullpen|"
    "relievers|relief|closers?|position|players?|hitt(ing|ers?)|batt(ing|ers?)|lineup|prospects?|"
    r"pipeline|farm|system|minors|infield(ers)?|outfield(ers)?|bench|injured|list|p|h|(19|20)\d\d"
)
_LEADING_WORDS = any_of(r"the|roster|prospects|\d{4}")
_DIVIDER = re.compile(r" [-–—] |[—|·:,]")
_UNTITLED = re.compile(r"(sheet|team|tab|club) ?\d*")
_PLACEHOLDER = re.compile(
    r"[\[<(].*[\]>)]|(new |your )?team( name)?( here)?|name|x+|\?+", re.IGNORECASE
)
IGNORE = "ignore"
_TEAM, _FREE_AGENTS = "team", "free agents"
_FEWEST_SLOTS = 5

Kind = Literal["teams", "shared", "free agents", "ignored"]


@dataclass(slots=True, eq=False)
class Purpose:
    page: Page
    kind: Kind
    names: list[tuple[Spot, str]] = field(default_factory=list)  # where each team's part begins
    named: bool = False
    why: str = ""  # it is ignored


def own_words(text: str) -> list[str]:
    """The parts of a title that could name a team: `⚾ OTTERS ROSTER | Lakes` has two."""
    names = []
    for part in _DIVIDER.split(tidy(ASIDE.sub(" ", text))):
        kept = [word for word in part.split() if key(word)]
        while kept and mentions(kept[-1], _SECTION_WORDS):
            kept.pop()
        while kept and mentions(kept[0], _LEADING_WORDS):
            kept.pop(0)
        name = " ".join(kept)
        names += [string.capwords(name) if name.isupper() and len(name) > 4 else name] * bool(name)
    return names


def tab_question(title: str) -> str:
    return f"tab-{slug(title)}"


def purpose_of(page: Page, inquiry: Diagnostics, *, known: bool) -> Purpose:
    """A `known` tab is one that Commish Clubs gives as a team's."""
    if page.title in (tabs.FREE_AGENTS, tabs.RESERVES):
        return Purpose(page, "shared" if page.title == tabs.RESERVES else "free agents")
    if not known and key(inquiry.answers.get(question := tab_question(page.title), "")) == IGNORE:
        inquiry.used[question] = IGNORE
        return Purpose(page, "ignored", why="you said so")
    _extend_free_titles(page)
    names = _name_boxes(page)
    peopled = any(table.men for table in page.tables)
    if names and (known or peopled or not mentions(page.title, BYGONE)):
        return Purpose(page, "teams", names, named=True)
    if known:
        return Purpose(page, "teams", _captions(page))
    if peopled and mentions(page.title, _SPARE):
        return Purpose(page, "ignored", why="its title says that it is a spare copy")
    if mentions(page.title, FREE) or (
        mentions(page.tables[0].title, FREE) and not _is_roster(page.tables)
    ):
        return Purpose(page, "free agents")
    if not peopled and not any(players.TEAM in table.columns for table in page.tables):
        return Purpose(page, "ignored", why="it is a blank template")
    if mentions(page.title, BYGONE) and not key(page.title).startswith("roster"):
        return Purpose(page, "ignored", why="its title says that it is not part of today's league")
    return _by_contents(page, inquiry)


def check_unread(page: Page, directory: Directory, inquiry: Diagnostics) -> None:
    """A tab with a team's boxes and no table that could be read may hold a team all the same."""
    names = [name for _, name in _name_boxes(page)]
    described = any(box.field in teams.SHOWN[1:] for box in page.boxes)
    if (
        names
        and described
        and not (any(map(directory.find, names)) or mentions(page.title, BYGONE))
    ):
        inquiry.choose(
            tab_question(page.title),
            page.title,
            f"This tab names the {names[0]}, but no table of their players was found. Give it "
            "headings such as Pos, Name, Age and GR, or answer ignore.",
            [IGNORE],
        )


def _extend_free_titles(page: Page) -> None:
    """One Free Agents title may stand over a table of pitchers and then one of hitters."""
    for before, table in pairwise(page.tables):
        if (
            mentions(before.title, FREE)
            and not mentions(table.title, FREE)
            and (players.TEAM in table.columns) == (players.TEAM in before.columns)
            and not _is_roster([table])
            and not any(line.position in STARTERS for line in table.lines)
            and not _is_set_apart(table, before)
        ):
            table.title += " | Free Agents"


def _is_set_apart(table: Table, before: Table) -> bool:
    """By any words between the two that say more than Hitters or Bullpen."""
    header = table.header
    last = max((line.row for line in before.men), default=before.header.bottom)
    rows = range(last + 1, header.top) if header.overlaps(before.header) else [header.top - 1]
    texts = [
        tidy(v) for row in rows for _, v in header.surface.filled(row, header.left, header.right)
    ]
    return any(own_words(text) or mentions(text, INJURED) for text in texts)


def _by_contents(page: Page, inquiry: Diagnostics) -> Purpose:
    owned = [table for table in page.tables if not mentions(table.title, FREE)]
    if all(players.TEAM in table.columns for table in owned):
        return Purpose(page, "shared")
    captions = _captions(page)
    if len(captions) > 1 or _is_roster(page.tables) or not any(t.has_ratings for t in page.tables):
        return Purpose(page, "teams", captions)
    answer = inquiry.choose(
        tab_question(page.title),
        page.title,
        "This tab lists players, but does not say whose they are. What is it?",
        (_FREE_AGENTS, _TEAM, IGNORE),
    )
    if answer == _TEAM:
        return Purpose(page, "teams", captions)
    if answer == _FREE_AGENTS:
        return Purpose(page, "free agents")
    return Purpose(page, "ignored", why="it is not clear what it is")


def _name_boxes(page: Page) -> list[tuple[Spot, str]]:
    return [
        (box.label, name)
        for box in page.boxes
        if box.field is teams.NAME
        and not box.place.cell.error
        and not is_blank(name := tidy(box.place.cell.value))
        and not _PLACEHOLDER.fullmatch(name)
    ]


def _slots(tables: list[Table]) -> Counter[str | None]:
    return Counter(
        line.position
        for table in tables
        for line in table.lines
        if line.state != "blank"
        and not line.is_prospect
        and not mentions(f"{table.title} {line.section}", FREE)
    )


def _is_roster(tables: list[Table]) -> bool:
    """One player to a position, where a pool of players has several."""
    slots = _slots(tables)
    single = [slots[slot] for slot in (*FIELDERS, "CL", "SP1", "SP2", "SP3", "RP1", "RP2")]
    if single.count(1) >= _FEWEST_SLOTS and sum(count > 1 for count in single) <= 1:
        return True
    return slots["SP"] in (5, 6) and slots["CL"] == 1


def _captions(page: Page) -> list[tuple[Spot, str]]:
    """Teams' names from titles, where no box gives them."""
    titles = _titles(page)
    slots = _slots(page.tables)
    name = next(iter(own_words(page.title)), "")
    if len(titles) > 1 and (max(slots["SS"], slots["SP1"], slots["CL"]) > 1 or not name):
        return [(spot, parts[0]) for spot, parts in titles]
    untitled = not name or _UNTITLED.fullmatch(" ".join(words(page.title)))
    for title in (part for _, parts in titles for part in parts):
        if untitled or (len(title) > len(name) and is_short_for(name, title)):
            return [((0, 0), title)]
    return [((0, 0), name or tidy(page.title))]


def _titles(page: Page) -> list[tuple[Spot, list[str]]]:
    """Lone texts above or among the tables that say more than Pitchers or Bullpen."""
    surface = page.surface
    boxed = {spot for box in page.boxes for spot in (box.label, box.place.spot)}
    edges = {table.header.left + step for table in page.tables for step in (-1, 0, 1)} | {1}
    return sorted(
        (spot, parts)
        for text, spots in surface.texts.items()
        for spot in spots
        if spot[1] in edges and spot not in boxed and not surface.is_claimed(spot)
        if surface.value(spot[0], spot[1] + 1) is None
        if not (teams.BOXES.meanings(text) or mentions(text, CLOSING) or mentions(text, FREE))
        if (parts := own_words(text))
    )
