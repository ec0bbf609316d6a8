"""Write the season's statistics. A player keeps his row, so the tabs can be sorted at will."""

from collections.abc import Sequence

from engine.model.league import League
from sheets.batch import Style, TabFormat
from sheets.fields.field import Field
from sheets.fields.statistics import ID, INNINGS, RateKind, StatsTab, stats_by_part
from sheets.grid import Area
from sheets.layout.list_tab import Facts, ListTab
from sheets.reader.statistics import line_key
from sheets.writer.cells import CellWriter
from sheets.writer.formatting import LAST_FORMATTED_ROW
from sheets.writer.list_tabs import ListTabWriter


def write_statistics(
    league: League, list_tabs: dict[StatsTab, ListTab], cell_writer: CellWriter
) -> None:
    """Write Commish Batting and Commish Pitching.

    A league that has only had Instant Results gets no tabs.
    """
    for tab, list_tab in list_tabs.items():
        if (lines := tab.rows(stats_by_part(league), league)) or list_tab.rows or league.rest_rules:
            _write_lines(tab, lines, list_tab, cell_writer)


def _write_lines(
    tab: StatsTab, lines: list[Facts], list_tab: ListTab, cell_writer: CellWriter
) -> None:
    writer = ListTabWriter(list_tab, cell_writer, tab.columns)
    if not list_tab.exists:
        format_rate_columns(cell_writer.batch.new_tabs[tab.title], tab.columns)
    rows = {line_key(facts): row for row, facts in list_tab.rows.items() if ID in facts}
    dropped = {rows[key] for key in rows.keys() - set(map(line_key, lines))}
    writer.clear_notes(dropped)
    free_rows = writer.free_rows(list_tab.rows.keys() - dropped)
    for facts in lines:
        row = rows.get(line_key(facts)) or next(free_rows)
        dropped.discard(row)
        writer.write(row, facts)
    for row in dropped:
        writer.write(row, {})


def format_rate_columns(tab_format: TabFormat, columns: Sequence[Field], left: int = 1) -> None:
    """Add number formats for the columns of rates and innings."""
    for column, field in enumerate(columns, left):
        if isinstance(field.kind, RateKind) or field is INNINGS:
            shown = field.kind.number_format if isinstance(field.kind, RateKind) else "0.0"
            tab_format.styles.append(
                (Area(2, column, LAST_FORMATTED_ROW, column), Style(number_format=shown))
            )
