"""The tabs where a league keeps its own rules, charts and cards, and its lines for the news."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple, Self

from engine.games.core.charts import PLAYER_TABLE
from engine.games.core.profiles import profile_of
from engine.games.registry import RULE_SETS, league_rule_set, rule_set
from engine.model.league import League
from engine.model.players import Prospect
from engine.rules import HouseRuleError, Rules, load_rules
from sheets.batch import Batch, Style, TabFormat
from sheets.bot_tabs.formatting import NAVY, table_format
from sheets.columns import filled_columns, find_columns
from sheets.grid import Area, Grid, Tab, a1
from sheets.problems import Problem
from sheets.tabs import CHARTS, HOUSE_RULES, WORDING

HOUSE_TABS = (HOUSE_RULES, WORDING, CHARTS)

_INTRODUCTION = (
    "# House rules go in this column, a line to a row, written like the shipped tables.",
    "# Give only what differs. To try the example below, take the # off its two lines.",
    "# [injuries]",
    '# check = "11-12"',
)
_WORDING_HEADINGS = ("Story", "A line of your own for it")
_PLAIN_QUOTES = str.maketrans("“”\N{NO-BREAK SPACE}", '"" ')  # phones type the others


class HouseLine(NamedTuple):
    """A line of the league's own wording for one kind of story."""

    cell: str
    story: str
    line: str


class _TomlColumn(NamedTuple):
    """TOML typed down a column, with one or more lines to a cell."""

    tab: str
    number: int
    lines: list[tuple[int, str]]  # each with its row

    @classmethod
    def read(cls, grid: Grid, title: str, number: int, first_row: int = 1) -> Self:
        cells = grid.tabs[title].cells if title in grid.tabs else {}
        lines = [
            (row, line)
            for (row, column), cell in sorted(cells.items())
            if column == number and row >= first_row and cell.value is not None
            for line in str(cell.value).translate(_PLAIN_QUOTES).splitlines()
            if line.strip() and not line.lstrip().startswith("#")
        ]
        return cls(title, number, lines)

    @property
    def toml(self) -> str:
        return "\n".join(line for _, line in self.lines)

    def cell(self, row: int) -> str:
        return a1((row, self.number))

    def problem(
        self, error: HouseRuleError, level: Literal["error", "warning"] = "error"
    ) -> Problem:
        """Return an error as a problem that points at the cell that caused it."""
        message = re.sub(r" \(at [^)]*\)", "", str(error))
        return Problem(level=level, message=message, tab=self.tab, cell=self.cell(self._row(error)))

    def _row(self, error: HouseRuleError) -> int:
        lines = self.lines
        if not error.path:
            numbered = re.search(r"\(at line (\d+)", str(error))
            return lines[int(numbered[1]) - 1 if numbered else -1][0]
        # Follow the path down the page, and then on to the table's row if the message names one.
        at = 0
        for name in (*error.path, *re.findall(r"(?:^|: |after |before )row ([^\s.]+)", str(error))):
            named = re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])")
            at = next((i for i in range(at, len(lines)) if named.search(lines[i][1])), at)
        return lines[at][0]


def add_house_tabs(batch: Batch, grid: Grid, wanted: Collection[str]) -> None:
    """Add whichever of the `HOUSE_TABS` are wanted, and the book lacks."""
    missing = set(wanted).difference(grid.titles)
    if HOUSE_RULES in missing:
        text = Area(1, 1, 200, 1), Style(number_format="@")
        tab_format = TabFormat(color=NAVY, widths={1: 110}, styles=[text])
        batch.write_tab(grid, HOUSE_RULES, tab_format, [(line,) for line in _INTRODUCTION])
    if CHARTS in missing:
        text = Area(2, 1, 200, len(RULE_SETS)), Style(number_format="@")
        hints = [f"# Yours go below. To list ours: commish charts {game}" for game in RULE_SETS]
        batch.write_tab(
            grid, CHARTS, table_format([60] * len(RULE_SETS), text), [[*RULE_SETS], hints]
        )
    if WORDING in missing:
        batch.write_tab(grid, WORDING, table_format((28, 90)), [_WORDING_HEADINGS])


def read_house_rules(grid: Grid) -> tuple[Rules, list[Problem]]:
    """Return the rules with the league's overrides, and any problems in those.

    What has a problem is left as shipped, so that the rest can still be checked.
    """
    [number] = filled_columns(grid.tabs.get(HOUSE_RULES), 1)
    column, problems = _TomlColumn.read(grid, HOUSE_RULES, number), []
    try:
        rules = load_rules(column.toml)
    except HouseRuleError as error:
        rules, problems = load_rules(""), [column.problem(error)]
    own_charts = {}
    for game, column in _chart_columns(grid):
        if game not in RULE_SETS or game in own_charts:
            problems.append(_misplaced_column_problem(column))
            continue
        try:
            rule_set(game, column.toml)
            own_charts[game] = column.toml
        except HouseRuleError as error:
            problems.append(column.problem(error))
    if own_charts:
        rules = replace(rules, own_charts=own_charts)
    return rules, problems


def _chart_columns(grid: Grid) -> Iterator[tuple[str, _TomlColumn]]:
    """Yield each column of the Charts tab that holds anything, with its heading."""
    if not (tab := grid.tabs.get(CHARTS)):
        return
    for number in sorted({column for _, column in tab.cells}):
        if (column := _TomlColumn.read(grid, CHARTS, number, first_row=2)).lines:
            yield str(tab[1, number].value or "").strip().casefold(), column


def _misplaced_column_problem(column: _TomlColumn) -> Problem:
    message = f"Each game takes one column, headed with its name: {', '.join(RULE_SETS)}."
    return Problem(level="error", message=message, tab=CHARTS, cell=column.cell(1))


def card_warnings(grid: Grid, rules: Rules, league: League | None) -> list[Problem]:
    """Warn of the league's own cards that do not match exactly one player.

    These are not errors, since a player with a card of his own may retire, or meet a namesake.
    """
    if not (league and rules.own_charts):
        return []
    everyone = [
        profile_of(player) for _, player in league.all_players() if not isinstance(player, Prospect)
    ]
    return [
        column.problem(HouseRuleError((PLAYER_TABLE, name), doubt), "warning")
        for game, column in _chart_columns(grid)
        if rules.own_charts.get(game) == column.toml
        for name, doubt in league_rule_set(game, rules, league).own_cards.warnings(everyone).items()
    ]


def read_house_lines(grid: Grid) -> list[HouseLine]:
    """Return the lines that the Wording tab holds."""
    tab = grid.tabs.get(WORDING) or Tab(WORDING)
    stories, lines = find_columns(tab, _WORDING_HEADINGS)
    return [
        HouseLine(a1((row, lines)), str(tab[row, stories].value or "").strip(), str(line).strip())
        for (row, column), (line, *_) in sorted(tab.cells.items())
        if row > 1 and column == lines and line is not None
    ]
