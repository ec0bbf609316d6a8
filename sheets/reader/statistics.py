"""Read the season's batting and pitching lines. What is typed over a count stands."""

from engine.model.league import League
from engine.model.statistics import StatCredit
from sheets.fields.statistics import (
    ID,
    NAME,
    PART,
    SEASON,
    STATS_TABS,
    TEAM_ID,
    StatsTab,
    stats_by_part,
)
from sheets.fields.words import slug
from sheets.grid import Grid
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.list_tab import Facts, ListTab
from sheets.reader.sources import Sources


def open_statistics(grid: Grid, diagnostics: Diagnostics) -> dict[StatsTab, ListTab]:
    return {tab: ListTab(grid, tab.title, tab.columns, diagnostics) for tab in STATS_TABS}


def line_key(facts: Facts) -> tuple[str, str]:
    """Return what tells a row from the others: the part of the year, and the player."""
    return facts.get(PART, SEASON), facts[ID]


def read_statistics(league: League, sources: Sources, diagnostics: Diagnostics) -> None:
    """Fill in the league's statistics from Commish Batting and Commish Pitching."""
    for tab, list_tab in sources.statistics.items():
        if not list_tab.tab.cells and league.rest_rules:
            _ask_about_missing(tab, diagnostics)
        elif list_tab.rows and _has_its_columns(tab, list_tab, diagnostics):
            _read_lines(league, tab, list_tab, diagnostics)
            _report_formulas(tab, list_tab, diagnostics, in_file=sources.in_file)


def _ask_about_missing(tab: StatsTab, diagnostics: Diagnostics) -> None:
    message = (
        f"This tab is gone, and with it this year's {tab.group} lines. Restore it from an earlier "
        "version of the spreadsheet, or answer restart to count from nothing."
    )
    diagnostics.insist(f"missing-{slug(tab.title)}", tab.title, message, ["restart"])


def _has_its_columns(tab: StatsTab, list_tab: ListTab, diagnostics: Diagnostics) -> bool:
    """Return whether the tab has every column of counts, and report any that is gone.

    Without one, everyone's count in it would start again unnoticed.
    """
    needed = (NAME, ID, TEAM_ID, *tab.counts)
    if lost := [field.heading for field in needed if field not in list_tab.columns]:
        diagnostics.error(
            tab.title,
            f"No column is headed {' or '.join(lost)}. Put it back; you may hide it instead.",
        )
    return not lost


def _read_lines(league: League, tab: StatsTab, list_tab: ListTab, diagnostics: Diagnostics) -> None:
    parts, counts = stats_by_part(league), tab.counts
    for row, facts in list_tab.rows.items():
        if ID not in facts:
            if PART in facts:
                diagnostics.warn(
                    list_tab.place(row, ID), "This line has no Id, so it is not counted."
                )
            continue
        part, key = line_key(facts)
        lines, name = tab.lines(parts[part]), facts.get(NAME, key)
        if key in lines:
            diagnostics.error(
                list_tab.place(row, ID), f"{name} has a line already. Delete one of them."
            )
        lines[key] = tab.line(**{field.name: facts.get(field, 0) for field in counts})
        parts[part].credits[key] = StatCredit(name, facts.get(TEAM_ID, ""))


def _report_formulas(
    tab: StatsTab, list_tab: ListTab, diagnostics: Diagnostics, *, in_file: bool
) -> None:
    counts = {list_tab.columns[field]: field for field in tab.counts}
    for (row, column), cell in list_tab.tab.cells.items():
        if cell.formula and column in counts and ID in list_tab.rows.get(row, ()):
            place, field = list_tab.place(row, counts[column]), counts[column]
            if in_file:
                diagnostics.refuse_formula(place, field)
            else:
                diagnostics.warn(place, f"{field.heading} is a formula, so no game can add to it.")
