"""A commissioner's pattern for a game's cells, such as `{visitor} | {home} | {runs}-{runs}`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from sheets.fields.game_results import RUNS_OF
from sheets.fields.meanings import OR
from sheets.fields.patterns import ANY_TEXT, NEXT_CELL, WholePattern
from sheets.grid import Address

VISITOR, HOME, WINNER, LOSER = ROLES = ("visitor", "home", "winner", "loser")
OPPOSITE = {VISITOR: HOME, HOME: VISITOR, WINNER: LOSER, LOSER: WINNER}
DATE = "date"

_RUNS = "runs"
_NEXT_ROW = " // "


class PatternCell(NamedTuple):
    """One of a pattern's cells, and how many rows and columns it is from the first."""

    offset: Address
    pattern: WholePattern

    @property
    def runs(self) -> list[str]:
        return [name for name in self.pattern.names if _RUNS in name]

    @property
    def roles(self) -> list[str]:
        return [name for name in self.pattern.names if name in ROLES]

    @property
    def is_result(self) -> bool:
        """Whether it cannot be filled in until the game has been played."""
        return bool(self.runs) or WINNER in self.roles or LOSER in self.roles


class GamePattern(NamedTuple):
    """The cells that say who plays and when, and those of each result. A series has several."""

    fixture: Sequence[PatternCell]
    results: Sequence[Sequence[PatternCell]]

    @property
    def cells(self) -> list[PatternCell]:
        return sorted(chain(self.fixture, *self.results), key=lambda cell: cell.offset)

    @property
    def names_both_teams(self) -> bool:
        """Whether its teams are still known once the results are cleared."""
        return {role for cell in self.fixture for role in cell.roles} == {VISITOR, HOME}


@lru_cache(maxsize=32)
def parse_game_patterns(text: str) -> list[GamePattern]:
    """Return the patterns that `or` joins. Raise ValueError unless each tells a whole game."""
    return [_parse(each) for each in text.split(OR)]


def _parse(text: str) -> GamePattern:
    cells = [
        PatternCell((row, column), WholePattern(each.strip()))
        for row, line in enumerate(text.split(_NEXT_ROW))
        for column, each in enumerate(NEXT_CELL.split(line))
        if each.strip() not in ("", ANY_TEXT)
    ]
    names = {name for cell in cells for name in cell.pattern.names}
    roles = [role for cell in cells for role in cell.roles]
    has_teams = {VISITOR, HOME} <= names or ({WINNER, LOSER} <= names and names & {VISITOR, HOME})
    if not (has_teams and names <= {*ROLES, *RUNS_OF.values(), _RUNS, DATE, ANY_TEXT}):
        raise ValueError(text)
    results = [_with_whose_runs(each, roles[0]) for each in _by_game(cells)]
    pattern = GamePattern([cell for cell in cells if not cell.is_result], results or [[]])
    if not pattern.names_both_teams and len(results) != 1:
        raise ValueError(text)
    return pattern


def _by_game(cells: Sequence[PatternCell]) -> Iterator[list[PatternCell]]:
    """Yield the cells of each result. The next begins with a third number of runs."""
    group: list[PatternCell] = []
    for cell in (each for each in cells if each.is_result):
        if cell.runs and sum(len(each.runs) for each in group) >= 2:
            yield group
            group = []
        group.append(cell)
    yield from [group] if group else []


def _with_whose_runs(cells: Sequence[PatternCell], first_role: str) -> list[PatternCell]:
    """Say whose each `{runs}` is. They follow the teams in their cell, or else in the pattern."""
    first = next((cell.roles[0] for cell in cells if cell.runs and cell.roles), first_role)
    order = iter((RUNS_OF[first], RUNS_OF[OPPOSITE[first]]))
    named = [
        cell._replace(
            pattern=cell.pattern.renamed(
                [next(order, name) if name == _RUNS else name for name in cell.pattern.names]
            )
        )
        for cell in cells
    ]
    runs = sorted(name for cell in named for name in cell.runs)
    if runs not in (sorted((RUNS_OF[role], RUNS_OF[OPPOSITE[role]])) for role in ROLES):
        raise ValueError(runs)
    return named
