"""The standings as a DataFrame. It stands alone because pandas is slow to import."""

from pandas import DataFrame

from bot.views.standings import format_real_records
from engine.model.league import League
from engine.model.standings import standings


def standings_frame(league: League) -> DataFrame:
    """Return a row for each team, indexed by its id, in the order of the standings."""
    rows = {
        row.team.id: (division, row.team.name, *row.record, row.record.percentage, row.behind)
        for division, teams in standings(league).items()
        for row in teams
    }
    columns = ["Division", "Team", "W", "L", "Pct", "GB"]
    frame = DataFrame(list(rows.values()), index=list(rows), columns=columns)
    if real := format_real_records(league):
        frame["Real"] = [real[key] for key in rows]
    return frame
