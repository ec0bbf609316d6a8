"""Arrange a league on the tabs of a drawn layout, and record the map that describes them."""

from random import Random
from typing import NamedTuple

from sheets.grid import Cell, Grid, Tab
from sheets.layout.map import (
    FREE_AGENTS,
    NEAREST,
    ROSTERS,
    SHARED,
    YOURS,
    ColumnEntry,
    LabelEntry,
    LayoutMap,
    TabEntry,
    TableEntry,
    WordEntry,
)
from testing.drawn_layouts.columns import ColumnDrawer, DrawnColumn, facts_of
from testing.drawn_layouts.words import LANGUAGES, draw_words

_ARRANGEMENTS = (
    *["a tab each"] * 3,
    "blocks side by side",
    "players as columns",
    "teams stacked",
    "teams side by side",
    "one list",
    "a list for each kind",
)
_TO_VALUE = {"right": (0, 1), "below": (1, 0), "left": (0, -1), "above": (-1, 0)}
_BENCH = (("Skip", 31), ("Moe", 33))


class _Block(NamedTuple):
    title: str
    columns: list[DrawnColumn]
    rows: list[dict]


class DrawnBook:
    """A league in a layout that a seed chooses. `grid` holds it, and `map` describes it.

    `choices` says what was drawn. A keyword argument fixes one of them.
    """

    def __init__(self, league, seed, **fixed):
        self._league, self._dice = league, Random(seed)
        pick = self._dice.choice
        self.choices = {
            "language": pick(["English", "English", *LANGUAGES]),
            "arrangement": pick(_ARRANGEMENTS),
            "labels": pick(["right", "right", "in the cell", "in a table", *_TO_VALUE]),
            "free agents": pick(["one tab", "one tab", "a tab for each role"]),
        }
        for option in ("shuffled", "title for name", "city", "thousands", "bench", "archive"):
            self.choices[option] = self._dice.random() < 0.25
        self.choices |= fixed
        self._words = draw_words(self._dice, self.choices["language"])
        self._drawer = ColumnDrawer(self._dice, self._words, league.year)
        self._order = self._dice.random()
        self._tabs, self.map = {}, LayoutMap()
        self._arrange()
        self.map.words = [
            WordEntry(name, own, handbook)
            for name, words in self._drawer.own_words.items()
            for handbook, own in words.items()
        ]
        self.grid = Grid(self._tabs, tuple(self._tabs))

    def _arrange(self):
        arrangement, teams = self.choices["arrangement"], [*self._league.teams.values()]
        is_list = "list" in arrangement
        if is_list:
            self._lists(teams)
        elif arrangement.startswith("teams"):
            tab, top, left = self._tab(self._words["rosters"], ROSTERS), 1, 1
            for team in teams:
                bottom, right = self._team(tab, team, top, left)
                top, left = (bottom + 2, 1) if arrangement == "teams stacked" else (1, right + 3)
        else:
            for team in teams:
                self._team(self._tab(_nickname(team), ROSTERS), team, 1, 1)
            if self.choices["archive"]:
                self._archive(teams[0])
        if is_list or self.choices["labels"] == "in a table":
            self._table_of_teams(teams)
        if arrangement != "one list":
            self._free_agents()

    def _tab(self, title, holds):
        self._tabs[title] = Tab(title)
        self.map.tabs.append(TabEntry(title, holds))
        return self._tabs[title]

    def _archive(self, team):
        old = self._tab(f"{_nickname(team)} {self._league.year - 1}", YOURS)
        old.cells = {
            address: Cell(cell.value - 1) if cell.value == self._league.year else cell
            for address, cell in self._tabs[_nickname(team)].cells.items()
        }

    def _columns(self, *groups):
        """Return a table's columns. Shuffling moves whole groups, the same way in every table."""
        drawer = self._drawer
        groups = [[drawer.plain("Position")], drawer.person, *filter(None, groups)]
        if self.choices["shuffled"]:
            Random(self._order).shuffle(groups)
        return [column for group in groups for column in group]

    def _blocks(self, rows, terms, before=()):
        """Return the pitchers, hitters and prospects among these rows, as blocks."""
        drawer, archetype = self._drawer, [self._drawer.plain("Archetype")]
        kinds = {
            "pitchers": ("Grade", drawer.pitching, terms, drawer.extras),
            "hitters": ("Hitting", drawer.batting, archetype, terms, drawer.extras),
            "prospects": ("Spring", archetype, drawer.potentials),
        }
        return [
            _Block(self._words[kind], [*before, *self._columns(*groups)], listed)
            for kind, (sign, *groups) in kinds.items()
            if (listed := [row for row in rows if sign in row])
        ]

    def bench_of(self, team):
        """Return the name and age of each player on a team's bench."""
        drawn = self.choices["bench"] and "list" not in self.choices["arrangement"]
        return [(f"{name} {_nickname(team)}on", age) for name, age in _BENCH if drawn]

    def _team(self, tab, team, top, left):
        """Write one team's part of a tab, and return its last row and column."""
        if self.choices["labels"] == "in a table":
            _put(tab, top, left, [team.name])
            top += 2
        else:
            top = self._boxes(tab, self._team_facts(team) | self._league_facts(), top, left)
        rows = _rows_of(team)
        model = facts_of(team.roster["C"], "UT")
        rows += [model | {"Name": name, "Age": age} for name, age in self.bench_of(team)]
        bottom, right = top, left + 10
        for block in self._blocks(rows, self._drawer.contract):
            end = self._block(tab, block, top, left)
            bottom, right = max(bottom, end[0]), max(right, end[1])
            if self.choices["arrangement"] == "blocks side by side":
                left = end[1] + 3
            else:
                top = end[0] + 2
        return bottom, right

    def _block(self, tab, block, top, left, *, titled=True):
        """Write a table under its title, and return its last row and column."""
        columns = block.columns
        if titled and self.choices["title for name"] and any(c.meaning == "Name" for c in columns):
            columns = [
                c._replace(heading=block.title) if c.meaning == "Name" else c for c in columns
            ]
        elif titled:
            _put(tab, top, left, [block.title])
            top += 1
        across = self.choices["arrangement"] == "players as columns"
        return self._table(tab, "players", columns, block.rows, (top, left), across=across)

    def _table(self, tab, subject, columns, rows, corner, *, across=False):
        entry = TableEntry(subject, [ColumnEntry(c.heading, c.meaning) for c in columns])
        entry.across = across
        self.map.tables += [entry] * (entry not in self.map.tables)
        lines = [[int(c.heading) if c.heading.isdecimal() else c.heading for c in columns]]
        lines += [[column.cell(row) for column in columns] for row in rows]
        lines = [*zip(*lines, strict=True)] if across else lines
        for row, values in enumerate(lines, corner[0]):
            _put(tab, row, corner[1], values)
        return corner[0] + len(lines) - 1, corner[1] + len(lines[0]) - 1

    def _lists(self, teams):
        drawer, name = self._drawer, self._dice.choice([_nickname, lambda team: team.name])
        rows = [row | {"Team": name(team)} for team in teams for row in _rows_of(team)]
        team = [drawer.plain("Team")]
        if self.choices["arrangement"] == "a list for each kind":
            for block in self._blocks(rows, drawer.contract, team):
                self._block(self._tab(block.title, SHARED), block, 1, 1, titled=False)
            return
        rows = [row | {"List": "Prospect" if "Spring" in row else "Roster"} for row in rows]
        rows += [facts_of(player) | {"List": "FA"} for player in self._league.free_agents]
        ratings = drawer.pitching, drawer.batting, [drawer.plain("Archetype")]
        groups = [drawer.plain("List")], *ratings, drawer.contract, drawer.potentials, drawer.extras
        tab = self._tab(self._words["rosters"], SHARED)
        self._table(tab, "players", team + self._columns(*groups), rows, (1, 1))

    def _free_agents(self):
        title, rows = self._words["free agents"], [*map(facts_of, self._league.free_agents)]
        pools = {title: rows}
        if self.choices["free agents"] == "a tab for each role":
            pools = {}
            for row in rows:
                role = row["Position"] if "Grade" in row else self._words["hitters"]
                pools.setdefault(f"{title} {role}", []).append(row)
        for tab_title, pool in pools.items():
            tab, top = self._tab(tab_title, FREE_AGENTS), 1
            for block in self._blocks(pool, self._drawer.price):
                top = self._block(tab, block, top, 1)[0] + 2

    def _league_facts(self):
        return {"League": self._league.name, "Year": self._league.year}

    def _team_facts(self, team):
        city = team.name.rpartition(" ")[0]
        name = {"City": city, "Nickname": _nickname(team)}
        if not self.choices["city"] or self.choices["labels"] == "in the cell":
            name = {"Team Name": team.name}
        budget = {"Budget": self._drawer.millions(team.budget)}
        if self.choices["thousands"]:
            budget = {"Budget in thousands": round(team.budget * 1000)}
        return name | {
            "Division": team.division,
            "Manager": team.manager,
            "GM Name": team.gm.name,
            "Risk": str(team.gm.risk),
            "Dev": str(team.gm.dev),
            "Build": str(team.gm.build),
            **budget,
            "Ballpark Name": team.ballpark,
            "Ballpark Quality": str(team.ballpark_quality),
        }

    def _word_for(self, meaning):
        return self._words[meaning.removesuffix(" in thousands")]

    def _boxes(self, tab, facts, top, left):
        """Write labels with their values, and return the row for whatever comes next."""
        side = self.choices["labels"] if self.choices["labels"] != "in a table" else "right"
        down, over = _TO_VALUE.get(side, (0, 0))
        for number, (meaning, value) in enumerate(facts.items()):
            label = self._word_for(meaning)
            row = top + number // 4 * (3 if down else 1) + (down < 0)
            column = left + number % 4 * 3 + (over < 0)
            _put(tab, row, column, [f"{label}: {value}" if side == "in the cell" else label])
            if side in _TO_VALUE:
                _put(tab, row + down, column + over, [value])
            self.map.labels[label] = LabelEntry(label, meaning, side if down or over else NEAREST)
        return row + 3

    def _table_of_teams(self, teams):
        tab, rows = self._tab(self._words["teams"], ""), [*map(self._team_facts, teams)]
        columns = [
            DrawnColumn(self._word_for(meaning), meaning, lambda row, key=meaning: row[key])
            for meaning in rows[0]
        ]
        self._table(tab, "teams", columns, rows, (self._boxes(tab, self._league_facts(), 1, 1), 1))


def _nickname(team):
    return team.name.split()[-1]


def _rows_of(team):
    roster = [facts_of(player, slot) for slot, player in team.roster.items()]
    return [*roster, *map(facts_of, team.prospects)]


def _put(tab, row, left, values):
    tab.cells |= {(row, at): Cell(v) for at, v in enumerate(values, left) if v is not None}
