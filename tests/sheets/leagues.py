"""A league in a book in memory, read and written as a step would."""

import json
import pickle
from dataclasses import replace
from functools import cache
from pathlib import Path

from config.environment import Environment
from engine.model.players import Prospect
from engine.rules import load_rules
from sheets.backends.opening import open_book
from sheets.grid import OURS, Cell, Tab
from sheets.league import Memory, blank_reading, read_league, write_league
from testing.stand_ins.memory_book import MemoryBook

WORKBOOKS = Path(__file__).parent.parent / "workbooks"
RULES = load_rules()


@cache
def sample(name):
    return open_book(str(WORKBOOKS / f"{name}.xlsx"), Environment()).read(lambda title: True)


def notes_on(name):
    return json.loads((WORKBOOKS / f"{name}.json").read_text(encoding="utf-8"))


def spot_of(cell):
    letters = cell.rstrip("0123456789")
    column = sum((ord(c) - 64) * 26**n for n, c in enumerate(reversed(letters)))
    return int(cell[len(letters) :]), column


class Kept:
    def __init__(self, grid=None, *, google=False, **answers):
        self.book = MemoryBook(grid, spreadsheet_id="an-id" if google else None)
        self.settings = self.memory = self.written = None
        self.answers = answers

    @classmethod
    def adopted(cls, grid, **options):
        kept = cls(sample(grid) if isinstance(grid, str) else grid, **options)
        kept.write(kept.league(), adopt=True)
        return kept

    @classmethod
    def new(cls, league):
        kept = cls()
        kept.write(league)
        return kept

    def copy(self):
        kept = Kept(self.book.read(lambda title: True))
        kept.settings, kept.memory = self.settings, self.memory
        return kept

    def read(self):
        self.grid = self.book.read(lambda title: True)
        return read_league(self.grid, RULES, self.settings, self.memory, self.answers)

    def league(self):
        reading = self.read()
        assert reading.league, "\n".join(map(str, reading.problems))
        return pickle.loads(pickle.dumps(reading.league))  # several times faster than deepcopy

    def write(self, league, *, adopt=False, reading=None):
        reading = reading or self.read()
        reading = reading if self.grid.titles else blank_reading(self.grid)
        self.written = write_league(reading, league, self.grid, RULES, adopt=adopt)
        self.book.commit(self.written.batch, len(self.book.commits) + 1)
        self.settings = league.settings
        self.memory = Memory.model_validate_json(self.written.memory.model_dump_json())
        return self.written

    def round_trip(self, league, reading=None):
        """Gives the reading afterwards, which spares the next trip one of its own."""
        self.write(league, reading=reading)
        reading = self.read()
        assert reading.league, "\n".join(map(str, reading.problems))
        assert differences(reading.league, league) == []
        return reading

    def __getitem__(self, at):
        return self.book.tabs[at[0]][spot_of(at[1])].value

    def __setitem__(self, at, value):
        self.book.edit(at[0], spot_of(at[1]), value)

    def theirs_changed(self):
        return {t: cells for t, cells in self.written.batch.cells.items() if not t.startswith(OURS)}

    def rename(self, old, new):
        self.book.tabs = {
            (new if title == old else title): replace(tab, title=new) if title == old else tab
            for title, tab in self.book.tabs.items()
        }

    def insert_row(self, title, before):
        self.book.tabs[title] = moved(self.book.tabs[title], lambda r, c: (r + (r >= before), c))


def moved(tab, move):
    cells = {move(*spot): cell for spot, cell in tab.cells.items()}
    merges = [type(a)(*move(a.top, a.left), *move(a.bottom, a.right)) for a in tab.merges]
    return Tab(tab.title, cells, merges)


def differences(found, wanted, path="league"):
    """Where two leagues differ, which says more than a failed `==` on thousands of players."""
    if found == wanted:
        return []
    if type(found) is type(wanted) and hasattr(found, "__dataclass_fields__"):
        pairs = {n: (getattr(found, n), getattr(wanted, n)) for n in found.__dataclass_fields__}
        if path.startswith("league.schedule") and not found.dice:
            del pairs["dice"]  # their own Schedule has no cell for it
    elif isinstance(found, dict) and isinstance(wanted, dict):
        pairs = {key: (found.get(key), wanted.get(key)) for key in {**found, **wanted}}
    elif isinstance(found, list) and isinstance(wanted, list) and len(found) == len(wanted):
        pairs = dict(enumerate(zip(found, wanted, strict=True)))
    else:
        return [f"{path}: {found!r:.300} != {wanted!r:.300}"]
    return [line for key, pair in pairs.items() for line in differences(*pair, f"{path}.{key}")][:9]


def as_published(man):
    """A player with the keys that league.json uses."""
    facts = {"name": man.name, "age": man.age, "position": man.position}
    if isinstance(man, Prospect):
        return facts | {"archetype": man.archetype}
    facts |= {name: str(grade) for name, grade in man.grades.items()}
    facts |= {"years": man.years, "salary": man.salary}
    if "grade" not in man.grades:
        return facts | {"archetype": man.archetype}
    pitching = {"hr_control": str(man.hr_control), "ceiling": str(man.ceilings["grade"])}
    return facts | pitching | {"stamina": man.stamina}


def assert_same_men(found, published, but=frozenset()):
    by_name = {player.name: as_published(player) for player in found}
    assert len(by_name) == len(published)
    for wanted in published:
        facts = by_name[wanted["name"]]
        shared = (facts.keys() & wanted.keys()) - but
        assert {key: facts[key] for key in shared} == {key: wanted[key] for key in shared}


def places(reading):
    return [(problem.level, problem.tab, problem.cell) for problem in reading.problems]


def with_tab(kept, title, rows, **options):
    cells = {
        (row, column): Cell(value)
        for row, values in enumerate(rows, 1)
        for column, value in enumerate(values, 1)
        if value is not None
    }
    kept.book.tabs[title] = Tab(title, cells, **options)
    return kept
