"""Read ledgers: tables that are kept apart from the rosters, and give facts such as contracts.

A ledger's rows are matched to players by name. It counts for the facts that a player's own row has
no column for. Commish Players holds those too, for anyone whom the ledger does not list.
"""

from collections.abc import Iterator, Sequence

from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.kinds import UNREADABLE
from sheets.fields.words import is_blank, latest_year, match_key, mentions, slug
from sheets.layout.diagnostics import Diagnostics, quote
from sheets.layout.tab_layout import TabLayout
from sheets.layout.tables import PlayerTable, TableLine
from sheets.reader.directory import TeamDirectory
from sheets.reader.sources import Ledger, PlayerRow
from sheets.reader.tab_roles import IGNORE, NOT_CURRENT
from sheets.tabs import LAYOUT


def find_ledgers(
    layouts: Sequence[TabLayout],
    player_rows: Sequence[PlayerRow],
    directory: TeamDirectory,
    diagnostics: Diagnostics,
) -> list[Ledger]:
    """Return the ledgers that give something that the rosters do not, each with its players."""
    if not (tables := list(current_ledgers(layouts))):
        return []
    by_name: dict[str, list[PlayerRow]] = {}
    for each in (each for each in player_rows if each.group != "Prospect"):
        by_name.setdefault(match_key(each.line.name), []).append(each)
    ledgers = []
    for table in tables:
        rows = {line: found for line in table.lines if (found := _match(line, by_name, directory))}
        on_payroll = [each for each in rows.values() if each.team and each.group != "Bench"]
        counted = on_payroll or list(rows.values())
        fields = [
            field
            for field in (players.AGE, *players.LEDGER_FACTS)
            if field in table.columns
            if sum(_lacks(each, field) for each in counted) > len(counted) / 8
        ]
        if players.AGE in table.columns and 2 * len(rows) < len(table.player_lines):
            _ask_about_strangers(table, diagnostics)
        elif fields:
            ledgers.append(Ledger(table, fields, rows))
    return ledgers


def _ask_about_strangers(table: PlayerTable, diagnostics: Diagnostics) -> None:
    diagnostics.insist(
        f"rows-{slug(table.header.tab.title)}",
        table.player_lines[0].place(players.NAME),
        "These players are on no roster, and no grades or potentials were found for them. Say in "
        f"'{LAYOUT}' which columns hold those, or answer ignore if they are not in the league.",
        [IGNORE],
    )


def current_ledgers(layouts: Sequence[TabLayout]) -> Iterator[PlayerTable]:
    """Yield the ledgers that are not an earlier year's."""
    years = {each: latest_year(each.title) for each in layouts if each.ledgers}
    latest = max(filter(None, years.values()), default=None)
    for layout, year in years.items():
        if year in (None, latest) and not mentions(layout.title, NOT_CURRENT):
            yield from layout.ledgers


def _match(
    line: TableLine, by_name: dict[str, list[PlayerRow]], directory: TeamDirectory
) -> PlayerRow | None:
    found = by_name.get(match_key(line.name), [])
    if len(found) > 1:
        team = directory.find(line.value(players.TEAM))
        found = [each for each in found if each.team is team]
    return found[0] if len(found) == 1 else None


def _lacks(player_row: PlayerRow, field: Field) -> bool:
    """Whether his own table has no column for a fact, or fills it in for free agents alone."""
    line = player_row.line
    is_for_others = field is players.SALARY and player_row.team and is_blank(line.value(field))
    return line.could_have(field) and bool(field not in line.table.columns or is_for_others)


def read_ledgers(ledgers: Sequence[Ledger], diagnostics: Diagnostics, *, is_new: bool) -> None:
    """Add what the ledgers give to each player's facts. A formula counts only in a new league."""
    for ledger in reversed(ledgers):
        for line, player_row in ledger.rows.items():
            for field in (each for each in ledger.fields if _lacks(player_row, each)):
                place = line.place(field)
                if is_blank(place.cell.value) or (place.cell.formula and not is_new):
                    continue
                is_paid = player_row.team and player_row.group != "Bench"
                is_moot = not (is_paid or field.kind.fits(place.cell.value))
                if not is_moot and (fact := diagnostics.read(place, field)) is not UNREADABLE:
                    player_row.facts[field] = fact
        _report_strangers(ledger, diagnostics)


def _report_strangers(ledger: Ledger, diagnostics: Diagnostics) -> None:
    strangers = [line for line in ledger.table.player_lines if line not in ledger.rows]
    if strangers:
        others = f" or {len(strangers) - 1} more" if len(strangers) > 1 else ""
        name = quote(strangers[0].value(players.NAME))
        diagnostics.warn(
            strangers[0].place(players.NAME),
            f"It is not clear which player is meant by {name}{others}, so the row is left alone. "
            "Spell the name as his roster does.",
        )
