"""One reading of a book: its paperwork, its league, and everything that is wrong with either."""

from dataclasses import dataclass, replace
from functools import cached_property

from bot.text.wording import HouseLineError, check_lines
from config.errors import CommishError
from config.settings import Settings
from engine.model.league import League
from engine.rules import Rules
from sheets.bot_tabs.desk import DeskMarks, read_desk
from sheets.bot_tabs.house_rules import HouseLine, card_warnings, read_house_lines, read_house_rules
from sheets.bot_tabs.settings import read_settings
from sheets.bot_tabs.state import State, read_state
from sheets.bot_tabs.tabs import SETTINGS, WORDING
from sheets.grid import Grid
from sheets.league import Reading, blank_reading, read_league
from sheets.problems import BookError, Problem

_NO_SETTINGS = (
    "This tab is gone. Put it back from an earlier version of the spreadsheet. Or change any "
    "setting with `commish set`, which makes a new tab with the usual values for the rest."
)


class NotAdoptedError(CommishError):
    def __init__(self) -> None:
        super().__init__("Commish does not run this league yet. Start with: commish adopt BOOK")


@dataclass(frozen=True)
class Snapshot:
    grid: Grid
    state: State
    desk: DeskMarks
    own_settings: Settings | None  # None until the league has a Settings tab
    rules: Rules
    house_lines: list[tuple[str, str]]
    paperwork_problems: list[Problem]

    @classmethod
    def of(cls, grid: Grid) -> "Snapshot":
        state = read_state(grid)  # first, since it refuses a newer format
        settings, problems = read_settings(grid)
        rules, rule_problems = read_house_rules(grid)
        lines = read_house_lines(grid)
        problems += rule_problems + _line_problems(lines)
        if state.memory and SETTINGS not in grid.titles:
            problems.append(Problem(level="error", message=_NO_SETTINGS, tab=SETTINGS))
        return cls(grid, state, read_desk(grid), settings, rules, [x[1:] for x in lines], problems)

    @cached_property
    def reading(self) -> Reading:
        if not self.grid.titles:
            return blank_reading(self.grid)
        state = self.state
        return read_league(self.grid, self.rules, self.own_settings, state.memory, state.answers)

    def with_season_of(self, games: int) -> "Snapshot":
        """How long the season is decides how far on a set of won-lost records is."""
        return replace(self, own_settings=self.settings.changed(games=games))

    @property
    def adopted(self) -> bool:
        return self.state.memory is not None

    @property
    def settings(self) -> Settings:
        return self.own_settings or (self.reading.league or League(name="", year=0)).settings

    @property
    def problems(self) -> list[Problem]:
        cards = card_warnings(self.grid, self.rules, self.reading.league)
        return [*self.paperwork_problems, *cards, *self.reading.problems]

    def at_level(self, level: str) -> list[Problem]:
        return [problem for problem in self.problems if problem.level == level]

    @property
    def league(self) -> League:
        """Raises BookError if it cannot be trusted."""
        if (errors := self.at_level("error")) or self.reading.league is None:
            raise BookError(errors or self.at_level("question"))
        return self.reading.league


def _line_problems(lines: list[HouseLine]) -> list[Problem]:
    problems = []
    for line in lines:
        try:
            check_lines([line[1:]])
        except HouseLineError as error:
            cell = f"B{line.row}"
            problems.append(Problem(level="error", message=str(error), tab=WORDING, cell=cell))
    return problems
