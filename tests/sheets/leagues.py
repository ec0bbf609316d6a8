"""A league in a book in memory, read and written as a step would."""

import json
from copy import deepcopy
from dataclasses import replace
from functools import cache

from sheets.grid import Cell, Tab
from sheets.league import SavedProgress, empty_read_result, write_league, write_map
from sheets.tabs import BOT_PREFIX
from testing.comparing import differences
from testing.leagues import RULES
from testing.paths import WORKBOOKS
from testing.readings import read_league_once
from testing.stand_ins.memory_book import MemoryBook
from testing.workbooks import sample_grid


def expected_in(name):
    """Return the expected contents of a sample workbook, from the JSON file beside it."""
    return json.loads((WORKBOOKS / f"{name}.json").read_text(encoding="utf-8"))


def address_of(cell):
    letters = cell.rstrip("0123456789")
    column = sum((ord(c) - 64) * 26**n for n, c in enumerate(reversed(letters)))
    return int(cell[len(letters) :]), column


class StoredLeague:
    """A league in a book in memory. Index it by title and A1 address to read or type a cell."""

    def __init__(self, grid=None, *, google=False, **answers):
        self.book = MemoryBook(grid, spreadsheet_id="an-id" if google else None)
        self.settings = self.memory = self.written = None
        self.answers = answers
        self._spare = None, None  # what `league` read from, and its reading, for the next write

    @classmethod
    def adopted(cls, grid, **options):
        """Adopt a grid, or the sample workbook of that name."""
        if isinstance(grid, str):
            return _adopted_sample(grid, **options).copy()
        stored = cls(grid, **options)
        stored.write(stored.league(), adopt=True)
        return stored

    @classmethod
    def new(cls, league):
        stored = cls()
        stored.write(league)
        return stored

    def copy(self):
        stored = StoredLeague(self.book.read(lambda title: True))
        stored.settings, stored.memory = self.settings, deepcopy(self.memory)
        stored.written, stored.answers = self.written, dict(self.answers)
        return stored

    def read(self):
        self.grid = self.book.read(lambda title: True)
        return read_league_once(self.grid, RULES, self.settings, self.memory, self.answers)

    def league(self):
        reading = self.read()
        assert reading.league, "\n".join(map(str, reading.problems))
        self._spare = self._inputs(), reading
        return deepcopy(reading.league)

    def _inputs(self):
        return self.book.reread(), self.settings, deepcopy(self.memory), dict(self.answers)

    def write(self, league, *, adopt=False, reading=None):
        inputs, spare = self._spare
        reading = reading or (spare if inputs == self._inputs() else self.read())
        reading = reading if self.grid.titles else empty_read_result(self.grid)
        self.written = write_league(reading, league, self.grid, RULES, adopt=adopt)
        write_map(self.written.batch, self.grid, self.written.layout_map)
        self.book.commit(self.written.batch, len(self.book.commits) + 1)
        self.settings = league.settings
        self.memory = SavedProgress.model_validate_json(self.written.progress.model_dump_json())
        return self.written

    def round_trip(self, league, reading=None):
        """Write a league, assert that it reads back the same, and return that read for reuse."""
        self.write(league, reading=reading)
        reading = self.read()
        assert reading.league, "\n".join(map(str, reading.problems))
        assert differences(reading.league, league) == []
        return reading

    def __getitem__(self, at):
        return self.book.tabs[at[0]][address_of(at[1])].value

    def __setitem__(self, at, value):
        self.book.edit(at[0], address_of(at[1]), value)

    def changed_user_cells(self):
        return {
            t: cells
            for t, cells in self.written.batch.cells.items()
            if not t.startswith(BOT_PREFIX)
        }

    def rename(self, old, new):
        self.book.tabs = {
            (new if title == old else title): replace(tab, title=new) if title == old else tab
            for title, tab in self.book.tabs.items()
        }

    def insert_row(self, title, before):
        self.book.tabs[title] = move_cells(
            self.book.tabs[title], lambda r, c: (r + (r >= before), c)
        )


@cache
def _adopted_sample(name, **options):
    return StoredLeague.adopted(sample_grid(name), **options)


def move_cells(tab, move):
    cells = {move(*address): cell for address, cell in tab.cells.items()}
    merges = [type(a)(*move(a.top, a.left), *move(a.bottom, a.right)) for a in tab.merges]
    return Tab(tab.title, cells, merges)


def places(reading):
    return [(problem.level, problem.tab, problem.cell) for problem in reading.problems]


def with_tab(stored, title, rows, **options):
    cells = {
        (row, column): Cell(value)
        for row, values in enumerate(rows, 1)
        for column, value in enumerate(values, 1)
        if value is not None
    }
    stored.book.tabs[title] = Tab(title, cells, **options)
    return stored


@cache
def _read_sample(name):
    return StoredLeague(sample_grid(name)).league()


def sample_league(name):
    """Return a copy of the league of a sample workbook, which is read only once."""
    return deepcopy(_read_sample(name))


def clean_league():
    return sample_league("clean")


def small_league():
    """Return three of the sample's teams, without what the generated layouts have no cell for."""
    league = clean_league()
    league.teams = {key: league.teams[key] for key in ("otters", "coyotes", "voyageurs")}
    for team in league.teams.values():
        team.finders, team.flashy = {}, False
    return league
