"""The standings, as text that fits a phone and as rows for a wider screen."""

from collections.abc import Callable, Sequence
from itertools import islice

from bot.text.grammar import one_line
from bot.text.names import short_names
from bot.text.scores import format_record, records_in
from bot.text.tables import PHONE_WIDTH, table_lines
from bot.views.labels import format_rate
from engine.model.league import Game, League
from engine.model.standings import (
    Standing,
    WildCardRace,
    games_behind,
    playoff_places,
    real_records,
    standings,
    team_records,
    wild_card_races,
)
from engine.model.teams import WinLossRecord

MAX_ROWS = 36

_MAX_HOLDERS, _MAX_CHASERS = 6, 3  # shown above and below the wild-card line
_PLAYOFF_LINE = "-" * PHONE_WIDTH


def standings_text(league: League, latest: Sequence[Game] = ()) -> str:
    """Return the standings as a table, with a column for the `latest` games if any are given.

    A replay has the real records there instead. A line marks the last wild card.
    """
    form = records_in(latest)
    heading, beside = "Real", format_real_records(league)
    if form and not beside:
        heading = "Last"
        beside = {key: format_record(form.get(key, WinLossRecord())) for key in league.teams}

    def cells(row: Standing) -> tuple[str, ...]:
        cells = format_record(row.record), _format_behind(row.behind)
        return (*cells, beside[row.team.id]) if beside else cells

    headings = ("W-L", "GB", heading) if beside else ("W-L", "GB")
    table, races = division_table(league, headings, cells), list(wild_card_races(league))
    if not (races and any(record.games for record in team_records(league).values())):
        return table
    if len(races) == len({team.division for team in league.playing_teams.values()}) == 1:
        return _with_line_after(table, playoff_places(league))
    return "\n\n".join(
        [table, *(_wild_card_table(league, race, headings, cells) for race in races)]
    )


def standings_table(league: League) -> tuple[list[str], list[list[object]]]:
    """Return the headings and a row for each team. A replay has a column of real records."""
    real, rows = format_real_records(league), []
    for division, table in standings(league).items():
        for team, record, behind in table:
            figures = *record, format_rate(record.percentage), f"{behind:.1f}"
            rows.append([division, team.name, *figures, *([real[team.id]] if real else [])])
    return ["Division", "Team", "W", "L", "Pct", "GB", *(["Real"] if real else [])], rows


def _wild_card_table(
    league: League,
    race: WildCardRace,
    headings: Sequence[str],
    cells: Callable[[Standing], Sequence[str]],
) -> str:
    """Return the teams on either side of the last wild card, with their games behind it."""
    names, records = short_names(league), team_records(league)
    holders, rows = race.holders[-_MAX_HOLDERS:], [("Wild card", *headings)]
    for key in (*holders, *race.chasers[:_MAX_CHASERS]):
        behind = games_behind(records[key], records[holders[-1]])
        rows.append((names[key], *cells(Standing(league.teams[key], records[key], behind))))
    return _with_line_after(_format_blocks([rows]), len(holders))


def _format_behind(games: float) -> str:
    """Format games behind. A team that is ahead of the last wild card has a plus."""
    return f"{'+' if games < 0 else ''}{abs(games):.1f}" if games else "-"


def _with_line_after(table: str, teams: int) -> str:
    """Draw the playoff line under a table's first teams, if it shows that many."""
    heading, *rows = table.split("\n")
    if teams <= MAX_ROWS:
        rows.insert(teams, _PLAYOFF_LINE)
    return "\n".join([heading, *rows])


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
