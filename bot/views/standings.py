"""The standings: as text that fits a phone, and as a DataFrame for reports."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size

from bot.text.grammar import one_line
from bot.text.names import short_names
from bot.text.scores import records_in, won_lost
from engine.model.league import Game, League
from engine.model.standings import Standing, standings
from engine.model.teams import Record

if TYPE_CHECKING:
    from pandas import DataFrame

PHONE_WIDTH = 30
MOST_ROWS = 36


def standings_text(league: League, latest: Sequence[Game] = ()) -> str:
    """With `latest`, a column for those games."""
    form = records_in(latest)

    def cells(row: Standing) -> tuple[str, ...]:
        cells = won_lost(row.record), f"{row.behind:.1f}" if row.behind else "-"
        return (*cells, won_lost(form.get(row.team.id, Record()))) if form else cells

    return by_division(league, ("W-L", "GB", "Last")[: 3 if form else 2], cells)


def by_division(
    league: League, headings: Sequence[str], cells: Callable[[Standing], Sequence[str]]
) -> str:
    """A row for each team, in the order of the standings. A big league shows only its best."""
    divisions, names = standings(league), short_names(league)
    if len(league.teams) > MOST_ROWS:
        depth = max(MOST_ROWS // len(divisions), 1)
        divisions = {name: rows[:depth] for name, rows in divisions.items()}
    if len(divisions) > MOST_ROWS // 2:  # their headings would outnumber the teams
        leaders = [rows[0] for rows in divisions.values()]
        divisions = {"Leaders": sorted(leaders, key=lambda row: -row.record.percentage)[:MOST_ROWS]}
    blocks = [
        [(division, *headings), *((names[row.team.id], *cells(row)) for row in rows)]
        for division, rows in divisions.items()
    ]
    _, *columns = zip(*(line for block in blocks for line in block), strict=True)
    widths = [max(map(len, column)) + 1 for column in columns]
    text = "\n\n".join("\n".join(_line(line, widths) for line in block) for block in blocks)
    hidden = len(league.teams) - sum(map(len, divisions.values()))
    return f"{text}\n\n…and {hidden} more" if hidden else text


def _line(cells: Sequence[str], widths: Sequence[int]) -> str:
    name, room = one_line(cells[0], PHONE_WIDTH), PHONE_WIDTH - sum(widths)
    if cell_len(name) > room:
        name = set_cell_size(name, room - 1).rstrip() + "…"
    return set_cell_size(name, room) + "".join(map(str.rjust, cells[1:], widths))


def standings_frame(league: League) -> "DataFrame":
    """A row for each team, indexed by its id, in the order of the standings."""
    from pandas import DataFrame  # slow to import, and no edition needs it

    rows = {
        row.team.id: (division, row.team.name, *row.record, row.record.percentage, row.behind)
        for division, teams in standings(league).items()
        for row in teams
    }
    columns = ["Division", "Team", "W", "L", "Pct", "GB"]
    return DataFrame(list(rows.values()), index=list(rows), columns=columns)
