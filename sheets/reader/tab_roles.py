"""Decide what each tab of players is for: one team, several, the free agents, or nothing."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import inf
from typing import Literal

from engine.model.positions import FIELDERS, STARTERS
from sheets import tabs
from sheets.fields import players, teams
from sheets.fields.player_kinds import GROUPS
from sheets.fields.shapes import share
from sheets.fields.words import any_of, is_blank, latest_year, match_key, mentions, slug, tidy
from sheets.grid import Address, Value
from sheets.layout.cell_rules import TABLE, TEAM, command_for
from sheets.layout.depth_chart import ChartCell
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.map import FREE_AGENTS, LOOKUP, ROSTERS, SHARED, UNDECIDED
from sheets.layout.tab_layout import TabLayout
from sheets.layout.tables import PlayerTable, TableLine
from sheets.layout.titles import FREE, INJURED
from sheets.reader.directory import TeamDirectory
from sheets.reader.team_titles import count_slots, find_team_titles, team_names_in

NOT_CURRENT = any_of(
    "retired|retirees|retirements|hall of fame|hof|history|archived?|backup|copy|template|blank|"
    "example|sample|alumni|draft|trades?|transactions|stats|leaders|all stars?|awards|old$|^old"
)
_SPARE = any_of("copy of|copy( \\d+)?$|backup|archived?")
_PLACEHOLDER = re.compile(
    r"[\[<(].*[\]>)]|(new |your )?team( name)?( here)?|name|x+|\?+", re.IGNORECASE
)
IGNORE = "ignore"
BLANK = "it is a blank template"  # which leaves its games to be read, if it has any
_TEAM, _FREE_AGENTS = "team", "free agents"
_FEWEST_SLOTS = 5
_RETIRING_AGE = 35

RoleKind = Literal["teams", "shared", "free agents", "depth chart", "lookup", "ignored"]


@dataclass(slots=True, eq=False)
class TabRole:
    """What one tab of players is for, and the names of the teams on it."""

    layout: TabLayout
    kind: RoleKind
    names: list[tuple[Address, str]] = field(default_factory=list)  # where each team's part begins
    named: bool = False
    ignored_because: str = ""
    team_name: str = ""  # as the commissioner gave it, for a tab that does not say whose it is
    chart_cells: list[ChartCell] = field(default_factory=list)  # of a depth chart


def tab_question(title: str) -> str:
    """Return the id of the question that asks what a tab is."""
    return f"tab-{slug(title)}"


def find_tab_role(
    layout: TabLayout, diagnostics: Diagnostics, *, known: bool, holds: str = UNDECIDED
) -> TabRole:
    """Return what a tab of players is for: as the layout map `holds`, or else as it seems.

    A `known` tab is one that Commish Clubs gives as a team's.
    """
    if layout.title in (tabs.FREE_AGENTS, tabs.RESERVES):
        return TabRole(layout, "shared" if layout.title == tabs.RESERVES else "free agents")
    if not known and diagnostics.has_answer(question := tab_question(layout.title), IGNORE):
        diagnostics.used[question] = IGNORE
        return TabRole(layout, "ignored", ignored_because="you said so")
    _extend_free_titles(layout)
    if holds in (SHARED, FREE_AGENTS):
        return TabRole(layout, "shared" if holds == SHARED else "free agents")
    if holds not in (UNDECIDED, ROSTERS, LOOKUP):  # a lookup tab comes here if its chart is gone
        titles = find_team_titles(layout)
        is_one_roster = len(titles) == 1 and _is_roster(layout.tables)
        names = [(titles[0][0], holds)] if is_one_roster else titles
        return TabRole(layout, "teams", names, team_name=holds)
    return _guess_role(layout, diagnostics, known=known or holds == ROSTERS)


def _guess_role(layout: TabLayout, diagnostics: Diagnostics, *, known: bool) -> TabRole:
    names = _name_boxes(layout)
    has_players = bool(layout.player_lines)
    if names and (known or has_players or not mentions(layout.title, NOT_CURRENT)):
        return TabRole(layout, "teams", names, named=True)
    if known:
        return TabRole(layout, "teams", find_team_titles(layout))
    if has_players and mentions(layout.title, _SPARE):
        return TabRole(layout, "ignored", ignored_because="its title says that it is a spare copy")
    if mentions(layout.title, FREE) or (
        mentions(layout.tables[0].title, FREE) and not _is_roster(layout.tables)
    ):
        return TabRole(layout, "free agents")
    if not has_players and not any(players.TEAM in table.columns for table in layout.tables):
        return _role_of_empty_tab(layout, diagnostics)
    if mentions(layout.title, NOT_CURRENT) and not match_key(layout.title).startswith("roster"):
        return TabRole(
            layout,
            "ignored",
            ignored_because="its title says that it is not part of today's league",
        )
    return _by_contents(layout, diagnostics)


def _role_of_empty_tab(layout: TabLayout, diagnostics: Diagnostics) -> TabRole:
    """Return what a tab with headings but no players is for. It may be a team's, emptied."""
    is_template = mentions(layout.title, NOT_CURRENT) or _PLACEHOLDER.fullmatch(tidy(layout.title))
    if is_template or not _is_roster(layout.tables):
        return TabRole(layout, "ignored", ignored_because=BLANK)
    answer = diagnostics.choose(
        tab_question(layout.title),
        layout.title,
        "This tab is laid out like a team's, but has no players. Put them back, or answer team if "
        "all its slots are vacant, or ignore if it is no team.",
        (_TEAM, IGNORE),
    )
    if answer == _TEAM:
        return TabRole(layout, "teams", find_team_titles(layout))
    return TabRole(layout, "ignored", ignored_because="it has no players")


def find_archives(layouts: Sequence[TabLayout], known: Collection[str]) -> list[TabLayout]:
    """Return the tabs titled with a year whose players are also on a later or undated tab."""
    dated = {each: latest_year(each.title) or inf for each in layouts if each.tables}
    if all(year == inf for year in dated.values()):
        return []
    names = {each: {line.name for line in each.player_lines} for each in dated}
    return [
        each
        for each, year in dated.items()
        if tidy(each.title) not in known
        if 3 * len(set().union(*(names[each] & names[o] for o in dated if dated[o] > year)))
        > len(names[each])
    ]


def find_pools(layouts: Sequence[TabLayout]) -> list[TabLayout]:
    """Return the tabs that must hold the free agents, in a book where no words say that any does.

    Their players have no team, no contract and no other row, and are too young to have retired.
    """
    lines = {each: each.player_lines for each in layouts}
    if any(_says_free_agent(line) for found in lines.values() for line in found):
        return []
    names = Counter(line.value(players.NAME) for found in lines.values() for line in found)

    def is_unsigned(line: TableLine) -> bool:
        has_ties = line.value(players.TEAM) or line.value(players.YEARS) or line.is_prospect
        return not has_ties and names[line.value(players.NAME)] == 1

    return [
        each
        for each, found in lines.items()
        if found and all(map(is_unsigned, found)) and not mentions(each.title, NOT_CURRENT)
        if not (_is_roster(each.tables) or _name_boxes(each) or count_slots(each.tables)["SP1"])
        if share([line.value(players.AGE) for line in found], _is_young) > 0.5
    ]


def _says_free_agent(line: TableLine) -> bool:
    table = line.table
    words = (
        f"{table.header.tab.title} | {table.title} | {line.section} | {line.value(players.TEAM)}"
    )
    return mentions(words, FREE) or GROUPS.read(line.value(players.GROUP)) == "Free agent"


def _is_young(age: Value) -> bool:
    return players.AGE.kind.read(age) in range(_RETIRING_AGE)


def check_unread(layout: TabLayout, directory: TeamDirectory, diagnostics: Diagnostics) -> None:
    """Ask about a tab that has a team's boxes, but no table that could be read."""
    names = [name for _, name in _name_boxes(layout)]
    described = any(box.field in teams.SHOWN[1:] for box in layout.boxes)
    if (
        names
        and described
        and not (any(map(directory.find, names)) or mentions(layout.title, NOT_CURRENT))
    ):
        diagnostics.choose(
            tab_question(layout.title),
            layout.title,
            f"This tab names the {names[0]}, but no table of their players was found. Give it "
            "headings such as Pos, Name, Age and GR, or name their columns, as in "
            f"{command_for('WORDS OVER THEM', TABLE)}. Answer ignore if it is no team's.",
            [IGNORE],
        )


def _extend_free_titles(layout: TabLayout) -> None:
    """Extend one Free Agents title from a table of pitchers to the hitters after it."""
    for before, table in pairwise(layout.tables):
        if (
            mentions(before.title, FREE)
            and not mentions(table.title, FREE)
            and (players.TEAM in table.columns) == (players.TEAM in before.columns)
            and not _is_roster([table])
            and not any(line.position in STARTERS for line in table.lines)
            and not _is_set_apart(table, before)
        ):
            table.title += " | Free Agents"


def _is_set_apart(table: PlayerTable, before: PlayerTable) -> bool:
    """Return whether any words between two tables say more than Hitters or Bullpen."""
    header = table.header
    last = max((line.row for line in before.player_lines), default=before.header.bottom)
    rows = range(last + 1, header.top) if header.overlaps(before.header) else [header.top - 1]
    texts = [tidy(v) for row in rows for _, v in header.filled(row)]
    return any(team_names_in(text) or mentions(text, INJURED) for text in texts)


def _by_contents(layout: TabLayout, diagnostics: Diagnostics) -> TabRole:
    owned = [table for table in layout.tables if not mentions(table.title, FREE)]
    if all(players.TEAM in table.columns for table in owned):
        return TabRole(layout, "shared")
    captions = find_team_titles(layout)
    if (
        len(captions) > 1
        or _is_roster(layout.tables)
        or not any(t.has_ratings for t in layout.tables)
    ):
        return TabRole(layout, "teams", captions)
    answer = diagnostics.choose(
        tab_question(layout.title),
        layout.title,
        "This tab lists players, but does not say whose they are. What is it? If it has several "
        f"teams, give one column the meaning Team in '{tabs.LAYOUT}', or name each by the words "
        f"at its start, as in {command_for('WORDS', TEAM)}.",
        (_FREE_AGENTS, _TEAM, IGNORE),
    )
    if answer == _TEAM:
        return TabRole(layout, "teams", captions)
    if answer == _FREE_AGENTS:
        return TabRole(layout, "free agents")
    return TabRole(layout, "ignored", ignored_because="it is not clear what it is")


def _name_boxes(layout: TabLayout) -> list[tuple[Address, str]]:
    return [
        (box.label, name)
        for box in layout.boxes
        if box.field is teams.NAME
        and not box.place.cell.error
        and not is_blank(name := tidy(box.place.cell.value))
        and not _PLACEHOLDER.fullmatch(name)
    ]


def _is_roster(tables: list[PlayerTable]) -> bool:
    """Return whether there is one player to a position, where a pool would have several."""
    slots = count_slots(tables)
    single = [slots[slot] for slot in (*FIELDERS, "CL", "SP1", "SP2", "SP3", "RP1", "RP2")]
    if single.count(1) >= _FEWEST_SLOTS and sum(count > 1 for count in single) <= 1:
        return True
    return slots["SP"] in (5, 6) and slots["CL"] == 1
