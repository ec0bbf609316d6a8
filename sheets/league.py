"""Read a league from a grid, and write it back. Whatever is written reads back the same."""

from collections.abc import Mapping

from config.settings import Settings
from engine.model.league import League
from engine.rules import Rules
from sheets.grid import Grid
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.map import LayoutMap
from sheets.layout.map_rows import MapRow, correct_map, map_rows, with_rule
from sheets.layout.map_tab import write_map
from sheets.reader.identity import MissingPlayer
from sheets.reader.outputs import Comparison
from sheets.reader.reading import LeagueReader, ReadResult, open_list_tabs
from sheets.reader.shown import ShownSetup
from sheets.saved_progress import SavedProgress
from sheets.tabs import LEAGUE_TABS
from sheets.writer.former_rows import former_rows, notes_by_player, set_moves_between
from sheets.writer.placement import FormerRow
from sheets.writer.writing import LeagueWriter, WriteResult

__all__ = [
    "LEAGUE_TABS",
    "Comparison",
    "FormerRow",
    "LayoutMap",
    "MapRow",
    "MissingPlayer",
    "ReadResult",
    "SavedProgress",
    "ShownSetup",
    "WriteResult",
    "correct_map",
    "empty_read_result",
    "former_rows",
    "map_rows",
    "notes_by_player",
    "read_league",
    "set_moves_between",
    "with_rule",
    "write_league",
    "write_map",
]


def read_league(
    grid: Grid,
    rules: Rules,
    settings: Settings | None,
    saved: SavedProgress | None,
    answers: Mapping[str, str],
) -> ReadResult:
    """Read the league in a grid, which must hold the commissioner's tabs and LEAGUE_TABS.

    Without settings they are inferred, and without saved progress so is where the league stands.
    `answers` are new ones, which count before those that were saved.
    """
    return LeagueReader(grid, rules, settings, saved, answers).read()


def empty_read_result(grid: Grid) -> ReadResult:
    """Return the read result to use for writing a whole league into a book that has none."""
    return ReadResult(sources=open_list_tabs(grid, Diagnostics({})))


def write_league(
    reading: ReadResult,
    league: League,
    grid: Grid,
    rules: Rules,
    *,
    adopt: bool = False,
    former: Mapping[str, FormerRow] | None = None,
) -> WriteResult:
    """Work out the cells that must change for the grid to hold `league`.

    With `adopt`, only our own tabs are written. `former` rows, by player id, are for undo.
    """
    return LeagueWriter(reading, league, grid, rules, adopt=adopt).write(former or {})
