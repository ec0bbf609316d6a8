"""The standings, as text that fits a phone."""

from collections.abc import Callable, Sequence
from itertools import islice

from bot.text.grammar import one_line
from bot.text.names import short_names
from bot.text.scores import format_record, records_in
from bot.text.tables import PHONE_WIDTH, table_lines
from engine.model.league import Game, League
from engine.model.standings import Standing, real_records, standings
from engine.model.teams import WinLossRecord

MAX_ROWS = 36


def standings_text(league: League, latest: Sequence[Game] = ()) -> str:
    """Return the standings as a table, with a column for the `latest` games if any are given.

    A replay has the real records there instead.
    """
    form = records_in(latest)
    heading, beside = "Real", format_real_records(league)
    if form and not beside:
        heading = "Last"
        beside = {key: format_record(form.get(key, WinLossRecord())) for key in league.teams}

    def cells(row: Standing) -> tuple[str, ...]:
        cells = format_record(row.record), f"{row.behind:.1f}" if row.behind else "-"
        return (*cells, beside[row.team.id]) if beside else cells

    return division_table(league, ("W-L", "GB", heading) if beside else ("W-L", "GB"), cells)


def format_real_records(league: League) -> dict[str, str]:
    """Return each team's real record in a replay, with a dash for one that is not known."""
    return {
        key: format_record(each) if each.games else "-"
        for key, each in real_records(league).items()
    }


def division_table(
    league: League, headings: Sequence[str], cells: Callable[[Standing], Sequence[str]]
) -> str:
    """Return a table with a row of `cells` for each team, in the order of the standings.

    A big league shows only its best.
    """
    divisions, names = standings(league), short_names(league)
    if len(league.playing_teams) > MAX_ROWS:
        depth = max(MAX_ROWS // len(divisions), 1)
        divisions = {name: rows[:depth] for name, rows in divisions.items()}
    if len(divisions) > MAX_ROWS // 2:  # their headings would outnumber the teams
        leaders = [rows[0] for rows in divisions.values()]
        divisions = {"Leaders": sorted(leaders, key=lambda row: -row.record.percentage)[:MAX_ROWS]}
    blocks = [
        [(division, *headings), *((names[row.team.id], *cells(row)) for row in rows)]
        for division, rows in divisions.items()
    ]
    text = _format_blocks(blocks)
    hidden = len(league.playing_teams) - sum(map(len, divisions.values()))
    return f"{text}\n\n…and {hidden} more" if hidden else text


def _format_blocks(blocks: Sequence[Sequence[Sequence[str]]]) -> str:
    """Lay blocks of rows out as one table, with a blank line between blocks."""
    rows = [(one_line(name, PHONE_WIDTH), *figures) for block in blocks for name, *figures in block]
    lines = iter(table_lines(rows, PHONE_WIDTH))
    return "\n\n".join("\n".join(islice(lines, len(block))) for block in blocks)
