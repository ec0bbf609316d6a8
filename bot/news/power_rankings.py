"""The weekly column's order of the teams: by record, by runs and by recent form."""

from bot.news import past
from bot.news.context import NewsContext
from bot.text.scores import RunTotals, records_in, run_totals
from engine.model.teams import WinLossRecord

_RECENT_DAYS = 14
_FORECAST_GAMES = 10  # the preview counts as much as this many games, so it fades as they go by


def rank_teams(ctx: NewsContext) -> list[str]:
    """Return the ids of the playing teams, strongest first."""
    league = ctx.league
    played = [game for game in league.schedule if game.counted]
    runs = run_totals(played)
    form = records_in([game for game in played if game.day > league.day - _RECENT_DAYS])
    forecasts = {each.team: each.wins for each in ctx.earlier.all(past.Expectation, year=ctx.year)}

    def strength(team: str) -> float:
        record = ctx.record(team)
        _, scored, allowed = runs.get(team, RunTotals(0, 0, 0))
        by_runs = (scored**2 + 1) / (scored**2 + allowed**2 + 2)  # Bill James's formula
        recent = form.get(team, WinLossRecord()).percentage
        shown = 0.75 * record.percentage + 0.18 * by_runs + 0.07 * recent
        expected = forecasts[team] / league.season_games if team in forecasts else 0.5
        total = shown * record.games + expected * _FORECAST_GAMES
        return total / (record.games + _FORECAST_GAMES)

    return sorted(ctx.games_out, key=strength, reverse=True)
