"""The season's batting and pitching lines. What is typed over a count stands."""

from engine.model.league import League
from engine.model.statistics import Credit
from sheets.fields.statistics import (
    ID,
    NAME,
    PART,
    SEASON,
    STATS_TABS,
    TEAM_ID,
    StatsTab,
    parts_of,
)
from sheets.fields.words import slug
from sheets.grid import Grid
from sheets.layout.diagnostics import Diagnostics
from sheets.layout.ledger import Facts, Ledger
from sheets.reader.sources import Sources


def open_statistics(grid: Grid, inquiry: Diagnostics) -> dict[StatsTab, Ledger]:
    return {tab: Ledger(grid, tab.title, tab.columns, inquiry) for tab in STATS_TABS}


def line_key(facts: Facts) -> tuple[str, str]:
    """What tells a row from the others: the part of the year, and the player."""
    return facts.get(PART, SEASON), facts[ID]


def read_statistics(league: League, sources: Sources, inquiry: Diagnostics) -> None:
    for tab, ledger in sources.statistics.items():
        if not ledger.tab.cells and league.rest_rules:
            _ask_about_missing(tab, inquiry)
        elif ledger.rows and _has_its_columns(tab, ledger, inquiry):
            _read_lines(league, tab, ledger, inquiry)
            _report_formulas(tab, ledger, inquiry, in_file=sources.in_file)


def _ask_about_missing(tab: StatsTab, inquiry: Diagnostics) -> None:
    message = (
        f"This tab is gone, and with it this year's {tab.group} lines. Restore it from an earlier "
        "version of the spreadsheet, or answer restart to count from nothing."
    )
    if inquiry.choose(f"missing-{slug(tab.title)}", tab.title, message, ["restart"]) is None:
        inquiry.unreadable = True


def _has_its_columns(tab: StatsTab, ledger: Ledger, inquiry: Diagnostics) -> bool:
    """Without one, everyone's count in it would start again unnoticed."""
    needed = (NAME, ID, TEAM_ID, *tab.counts)
    if lost := [field.heading for field in needed if field not in ledger.columns]:
        inquiry.error(
            tab.title,
            f"No column is headed {' or '.join(lost)}. Put it back; you may hide it instead.",
        )
    return not lost


def _read_lines(league: League, tab: StatsTab, ledger: Ledger, inquiry: Diagnostics) -> None:
    parts, counts = parts_of(league), tab.counts
    for row, facts in ledger.rows.items():
        if ID not in facts:
            if PART in facts:
                inquiry.warn(ledger.place(row, ID), "This line has no Id, so it is not counted.")
            continue
        part, key = line_key(facts)
        lines, name = tab.lines(parts[part]), facts.get(NAME, key)
        if key in lines:
            inquiry.error(ledger.place(row, ID), f"{name} has a line already. Delete one of them.")
        lines[key] = tab.line(**{field.name: facts.get(field, 0) for field in counts})
        parts[part].credits[key] = Credit(name, facts.get(TEAM_ID, ""))


def _report_formulas(tab: StatsTab, ledger: Ledger, inquiry: Diagnostics, *, in_file: bool) -> None:
    counts = {ledger.columns[field]: field for field in tab.counts}
    for (row, column), cell in ledger.tab.cells.items():
        if cell.formula and column in counts and ID in ledger.rows.get(row, ()):
            place, field = ledger.place(row, counts[column]), counts[column]
            if in_file:
                inquiry.refuse_formula(place, field)
            else:
                inquiry.warn(place, f"{field.heading} is a formula, so no game can add to it.")
