"""The playoff odds in words and tables, and what a trade or signing would do to them.

Importing this module loads numpy. Callers that seldom need it use `config.lazy`.
"""

from collections.abc import Mapping

from bot.messages.posts import Embed
from bot.pictures.figures import Graph
from bot.pictures.season import odds_graph
from bot.text.grammar import format_chance, join_with_and
from bot.text.names import display_name, short_names
from bot.text.scores import format_record
from bot.views.standings import MAX_ROWS, division_table
from config.errors import CommishError
from engine.forecast.odds import SIMULATIONS, Odds, forecast_odds, playoff_odds_by_day
from engine.forecast.season_end import is_season_over
from engine.forecast.strength import goes_by_real_records
from engine.forecast.what_if import league_after_signing, league_after_trade
from engine.model.decisions import Trade
from engine.model.league import League
from engine.model.players import Player
from engine.model.standings import Standing, standings
from engine.rules import Rules

ODDS_HEADINGS = ("Division", "Team", "W-L", "Wins", "First", "Playoffs", "Title", "Magic")

_MAX_LEADERS = MAX_ROWS // 4


def odds_method_note(league: League) -> str:
    """Return the sentence that says where the odds come from."""
    basis = "the teams' real records" if goes_by_real_records(league) else "today's rosters"
    return f"From {SIMULATIONS:,} simulated finishes, starting from {basis}."


def odds_embed(league: League, rules: Rules) -> Embed:
    """Return every team's odds, with a graph of the season so far."""
    team_odds = forecast_odds(league, rules)

    def cells(row: Standing) -> tuple[str, ...]:
        team = team_odds[row.team.id]
        return format_chance(team.division), format_chance(team.playoffs), format_chance(team.title)

    return Embed(
        title="Playoff odds",
        text=" ".join(filter(None, (odds_method_note(league), _magic_numbers(league, team_odds)))),
        table=division_table(league, ("1st", "In", "Title"), cells),
        picture=_graph_so_far(league, rules, team_odds),
    )


def odds_rows(league: League, rules: Rules) -> list[tuple[object, ...]]:
    """Return a row under `ODDS_HEADINGS` for each team, for a screen wider than a phone's."""
    return [
        (
            row.team.division,
            row.team.name,
            format_record(row.record),
            round(odds.wins),
            *map(format_chance, (odds.division, odds.playoffs, odds.title)),
            None if row.behind else odds.magic_number,
        )
        for row, odds in _standings_with_odds(league, rules)
    ]


def odds_document(league: League, rules: Rules) -> dict[str, object]:
    """Return every team's odds as a JSON document."""
    rows = _standings_with_odds(league, rules)
    return {"teams": [{"team": row.team.name, **odds._asdict()} for row, odds in rows]}


def _standings_with_odds(league: League, rules: Rules) -> list[tuple[Standing, Odds]]:
    team_odds = forecast_odds(league, rules)
    return [(row, team_odds[row.team.id]) for rows in standings(league).values() for row in rows]


def _magic_numbers(league: League, team_odds: Mapping[str, Odds]) -> str:
    """Return a sentence with the division leaders' magic numbers, if any is low enough."""
    names, leaders = short_names(league), [rows[0].team.id for rows in standings(league).values()]
    numbers = sorted((team_odds[key].magic_number or 0, names[key]) for key in leaders)
    highest_shown = league.season_games / 4  # nobody counts down from 120
    parts = [f"{team} {number}" for number, team in numbers if 0 < number <= highest_shown][
        :_MAX_LEADERS
    ]
    return f"Magic numbers: {join_with_and(parts)}." if parts else ""


def _graph_so_far(league: League, rules: Rules, team_odds: Mapping[str, Odds]) -> Graph | None:
    """Return the graph of the odds through the season, or None until a game has been played."""
    if not (days := [game.day for game in league.schedule if game.score]):
        return None
    today = {key: team.playoffs for key, team in team_odds.items()}
    return odds_graph(league, playoff_odds_by_day(league, rules) | {max(days): today})


def trade_effects(league: League, rules: Rules, trade: Trade) -> list[str]:
    """Return a line for each of the two teams on how the trade would change its odds."""
    return _effects(
        league, league_after_trade(league, rules, trade), rules, trade.team, trade.partner
    )


def signing_effects(league: League, rules: Rules, team: str, player: Player) -> list[str]:
    """Return a line on how signing the player would change the team's odds."""
    return _effects(league, league_after_signing(league, rules, team, player), rules, team)


def _effects(league: League, changed: League, rules: Rules, *teams: str) -> list[str]:
    if is_season_over(league):
        raise CommishError(f"The {league.year} season is over. Ask again when the new year begins.")
    if league.playing_teams.keys().isdisjoint(teams):
        raise CommishError(f"The {league.teams[teams[0]].name} have no games in {league.year}.")
    before, after = forecast_odds(league, rules), forecast_odds(changed, rules)
    return [
        f"{display_name(league.teams[key].name)}: {_describe_change(before[key], after[key])}"
        for key in teams
        if key in before
    ]


def _describe_change(before: Odds, after: Odds) -> str:
    if before == after:
        playoffs, title = format_chance(after.playoffs), format_chance(after.title)
        return f"no change. Playoffs {playoffs}, title {title}."
    return (
        f"playoffs {format_chance(before.playoffs)} → {format_chance(after.playoffs)}, "
        f"title {format_chance(before.title)} → {format_chance(after.title)}, "
        f"wins {before.wins:.1f} → {after.wins:.1f}."
    )
