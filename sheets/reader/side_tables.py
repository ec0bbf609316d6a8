"""Copy players' facts from a table that is kept apart from the rosters, such as of contracts.

Such a table is matched by name, and only read. What it gave is then kept in Commish Players.
"""

from collections.abc import Iterator, Sequence

from sheets import tabs
from sheets.fields import players
from sheets.fields.field import Field
from sheets.fields.words import match_key, mentions, slug, tidy
from sheets.layout.diagnostics import Diagnostics, Place
from sheets.layout.headers import Header
from sheets.layout.names import whole_name
from sheets.layout.tab_layout import TabLayout
from sheets.reader.sources import PlayerRow
from sheets.reader.tab_roles import IGNORE, NOT_CURRENT

COPY = "copy"

_OPTIONAL = (
    players.YEARS,
    players.SALARY,
    players.STAMINA,
    players.HR_CONTROL,
    players.CEILING,
    players.CLUTCH,
    players.ARCHETYPE,
)


def copy_side_tables(
    layouts: Sequence[TabLayout], player_rows: Sequence[PlayerRow], diagnostics: Diagnostics
) -> None:
    """Ask about each table that has what the rosters lack, and add its facts to their rows."""
    signed = [each for each in player_rows if each.team and each.group != "Prospect"]
    for layout in (each for each in layouts if not mentions(each.title, NOT_CURRENT)):
        for header in layout.own_tables:
            found = list(_missing_facts(header, layout, signed))
            if found and _wants_copy(header, found, diagnostics):
                for player_row, field, place in found:
                    player_row.facts[field] = field.kind.read(place.cell.value)


def _missing_facts(
    header: Header, layout: TabLayout, signed: Sequence[PlayerRow]
) -> Iterator[tuple[PlayerRow, Field, Place]]:
    """Yield each cell of a table that holds a fact for which its player's row has no column."""
    fields = [field for field in _OPTIONAL if field in header.columns]
    if not fields or players.NAME not in header.columns:
        return
    by_name = {match_key(tidy(each.line.value(players.NAME))): each for each in signed}
    others = [*layout.own_tables, *(table.header for table in layout.tables)]
    for row in range(header.bottom + 1, header.limit(others)):
        name = match_key(tidy(whole_name(None, header.value(row, players.NAME), inverted=True)))
        if not (player_row := by_name.get(name)):
            continue
        for field in fields:
            place = header.place(row, field)
            if field not in player_row.line.table.columns and field.kind.fits(place.cell.value):
                yield player_row, field, place


def _wants_copy(
    header: Header, found: Sequence[tuple[PlayerRow, Field, Place]], diagnostics: Diagnostics
) -> bool:
    titles = " and ".join(dict.fromkeys(field.title for _, field, _ in found))
    answer = diagnostics.choose(
        f"copy-{slug(titles)}",
        Place(header.tab, (header.top, header.left)),
        f"This table gives {titles}, which the rosters do not. Answer {COPY} to start from it: "
        f"Commish then keeps them in '{tabs.PLAYERS}', and leaves this table as it is. To have "
        "them kept up in your own sheet, add the columns to the rosters instead.",
        [COPY, IGNORE],
    )
    diagnostics.unreadable |= answer is None
    return answer == COPY
