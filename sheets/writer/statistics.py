"""Writing the season's lines. A player keeps his row, so the tabs can be sorted at will."""

from collections.abc import Sequence

from engine.model.league import League
from sheets.batch import Look, Style
from sheets.fields.field import Field
from sheets.fields.statistics import ID, INNINGS, Rate, StatsTab, parts_of
from sheets.grid import Area
from sheets.layout.ledger import Facts, Ledger
from sheets.reader.statistics import line_key
from sheets.writer.cells import CellWriter
from sheets.writer.ledgers import LedgerWriter
from sheets.writer.looks import FAR


def write_statistics(league: League, ledgers: dict[StatsTab, Ledger], pen: CellWriter) -> None:
    """A league that has only had Instant Results gets no tabs."""
    for tab, ledger in ledgers.items():
        if (lines := tab.rows(parts_of(league), league)) or ledger.rows or league.rest_rules:
            _write_lines(tab, lines, ledger, pen)


def _write_lines(tab: StatsTab, lines: list[Facts], ledger: Ledger, pen: CellWriter) -> None:
    writer = LedgerWriter(ledger, pen, tab.columns)
    if not ledger.exists:
        dress_figures(pen.batch.new_tabs[tab.title], tab.columns)
    rows = {line_key(facts): row for row, facts in ledger.rows.items() if ID in facts}
    dropped = {rows[key] for key in rows.keys() - set(map(line_key, lines))}
    writer.clear_notes(dropped)
    free_rows = writer.free_rows(ledger.rows.keys() - dropped)
    for facts in lines:
        row = rows.get(line_key(facts)) or next(free_rows)
        dropped.discard(row)
        writer.write(row, facts)
    for row in dropped:
        writer.write(row, {})


def dress_figures(look: Look, columns: Sequence[Field], left: int = 1) -> None:
    for column, field in enumerate(columns, left):
        if isinstance(field.kind, Rate) or field is INNINGS:
            shown = field.kind.number_format if isinstance(field.kind, Rate) else "0.0"
            look.styles.append((Area(2, column, FAR, column), Style(number_format=shown)))
