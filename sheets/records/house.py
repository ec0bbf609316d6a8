"""The tabs where a league keeps its own rules and its own lines for the news."""

import re
from typing import NamedTuple

from engine.rules import HouseRuleError, Rules, load_rules
from sheets.batch import Batch, Look, Style
from sheets.grid import Area, Grid
from sheets.problems import Problem
from sheets.records.tabs import HOUSE_RULES, NAVY, WORDING, listing

_INTRODUCTION = (
    "# House rules go in this column, a line to a row, written like the shipped tables.",
    "# Give only what differs. To try the example below, take the # off its two lines.",
    "# [injuries]",
    '# check = "11-12"',
)
_PLAIN_QUOTES = str.maketrans("“”\N{NO-BREAK SPACE}", '"" ')  # phones type the others


class HouseLine(NamedTuple):
    row: int
    story: str
    line: str


def add_house_tabs(batch: Batch, grid: Grid) -> None:
    if HOUSE_RULES not in grid.titles:
        text = Area(1, 1, 200, 1), Style(number_format="@")
        look = Look(colour=NAVY, widths={1: 110}, styles=[text])
        batch.own_tab(grid, HOUSE_RULES, look, [(line,) for line in _INTRODUCTION])
    if WORDING not in grid.titles:
        batch.own_tab(grid, WORDING, listing((28, 90)), [("Story", "A line of your own for it")])


def read_house_rules(grid: Grid) -> tuple[Rules, list[Problem]]:
    """With a problem come the handbook's rules, so that the rest can still be checked."""
    cells = grid.tabs[HOUSE_RULES].cells if HOUSE_RULES in grid.tabs else {}
    lines = [
        (row, line)
        for (row, column), cell in sorted(cells.items())
        if column == 1 and cell.value is not None
        for line in str(cell.value).translate(_PLAIN_QUOTES).splitlines()
        if not line.lstrip().startswith("#")
    ]
    try:
        return load_rules("\n".join(line for _, line in lines)), []
    except HouseRuleError as error:
        message = re.sub(r" \(at [^)]*\)", "", str(error))
        cell = f"A{_row_at_fault(error, lines)}"
        return load_rules(""), [Problem(level="error", message=message, tab=HOUSE_RULES, cell=cell)]


def _row_at_fault(error: HouseRuleError, lines: list[tuple[int, str]]) -> int:
    if not error.path:
        numbered = re.search(r"\(at line (\d+)", str(error))
        return lines[int(numbered[1]) - 1 if numbered else -1][0]
    # Follow the path down the page, and then on to the table's row if the message names one.
    at = 0
    for name in (*error.path, *re.findall(r"(?:^|: |after |before )row ([^\s.]+)", str(error))):
        named = re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])")
        at = next((i for i in range(at, len(lines)) if named.search(lines[i][1])), at)
    return lines[at][0]


def read_house_lines(grid: Grid) -> list[HouseLine]:
    rows = grid.tabs[WORDING].rows() if WORDING in grid.tabs else []
    return [
        HouseLine(number, str(row[0] or "").strip(), str(row[1]).strip())
        for number, row in enumerate(rows, 1)
        if number > 1 and len(row) > 1 and row[1] is not None
    ]
