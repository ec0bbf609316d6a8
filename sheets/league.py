"""From a spreadsheet to a league, and back. Whatever is written reads back the same."""

from collections.abc import Mapping

from config.settings import Settings
from engine.model.league import League
from engine.rules import Rules
from sheets.grid import Grid
from sheets.layout.diagnostics import Diagnostics
from sheets.memory import Memory
from sheets.reader.identity import Vanished
from sheets.reader.outputs import Comparison
from sheets.reader.reading import Reader, Reading, open_ledgers
from sheets.tabs import LEAGUE_TABS
from sheets.writer.writing import Writer, Written

__all__ = [
    "LEAGUE_TABS",
    "Comparison",
    "Memory",
    "Reading",
    "Vanished",
    "Written",
    "blank_reading",
    "read_league",
    "write_league",
]


def read_league(
    grid: Grid,
    rules: Rules,
    settings: Settings | None,
    memory: Memory | None,
    answers: Mapping[str, str],
) -> Reading:
    """The grid must hold the commissioner's tabs and LEAGUE_TABS.

    Without settings they are inferred, and without a memory so is where the league stands.
    `answers` are new ones, which count before those in the memory.
    """
    return Reader(grid, rules, settings, memory, answers).read()


def blank_reading(grid: Grid) -> Reading:
    """For writing a whole league into a book that has none."""
    return Reading(sources=open_ledgers(grid, Diagnostics({})))


def write_league(
    reading: Reading, league: League, grid: Grid, rules: Rules, *, adopt: bool = False
) -> Written:
    """The cells that must change for the grid to hold this league, a changed copy of the one read.

    With `adopt`, only our own tabs are written.
    """
    return Writer(reading, league, grid, rules, adopt=adopt).write()
