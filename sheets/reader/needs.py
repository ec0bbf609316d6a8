"""Report a table of players that lacks a column without which its players cannot be read."""

from collections import Counter
from collections.abc import Iterable

from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.player_kinds import PITCHING_POSITIONS
from sheets.layout.cell_rules import TABLE, command_for
from sheets.layout.diagnostics import Diagnostics, Place
from sheets.layout.guess.questions import STRAYS
from sheets.layout.tables import POTENTIALS, PlayerTable
from sheets.tabs import LAYOUT


def check_columns(
    tables: Iterable[PlayerTable], ledgers: Iterable[PlayerTable], diagnostics: Diagnostics
) -> None:
    """Mark each such table as incomplete, with one error for all that share their headings."""
    elsewhere = {players.AGE} & {field for ledger in ledgers for field in ledger.columns}
    reported = set()
    for table in tables:
        header = table.header
        for field in (each for each in _needed(table) if each not in {*table.columns, *elsewhere}):
            table.incomplete = True
            if (id(header.entry), field) not in reported:
                reported.add((id(header.entry), field))
                diagnostics.error(
                    Place(header.tab, (header.top, header.left)),
                    f"This table has no {field.title} column. Add one headed {field.heading}, or "
                    f"say in '{LAYOUT}' which column holds it. If some rows have other columns "
                    "than the headings say, name them under the words that stand over those rows, "
                    f"as in {command_for('WORDS', TABLE)}.",
                )


def _needed(table: PlayerTable) -> list[Field]:
    lines = [line for line in table.player_lines if not line.is_on_bench]
    signed = [line for line in lines if not line.is_prospect]
    pitches = Counter(line.position in PITCHING_POSITIONS for line in signed if line.position)
    needed = [players.AGE] if lines else []
    if pitches[True] > STRAYS * table.takes_hitters:
        needed.append(players.GRADE)
    if pitches[False] > STRAYS * table.takes_pitchers or (signed and table.takes_hitters):
        needed += [players.HITTING, players.POWER, players.DEFENSE]
        needed += [] if pitches else [players.SLOT]
    if lines and not signed:
        needed.append(players.SLOT)
        needed += [] if any(each in table.columns for each in POTENTIALS) else [players.POTENTIAL]
    return needed
