"""The playoff odds in words and tables, and what a trade or signing would do to them.

Importing this module loads numpy. Callers that seldom need it go through `lazy_odds`.
"""

from collections.abc import Mapping

from bot.messages.posts import Embed
from bot.pictures.figures import Graph
from bot.pictures.season import odds_graph
from bot.text.grammar import chance, join_with_and
from bot.text.names import name, short_names
from bot.views.standings import MOST_ROWS, by_division
from config.errors import CommishError
from engine.forecast.odds import FINISHES, Odds, earlier_odds, odds
from engine.forecast.over import is_over
from engine.forecast.what_if import after_signing, after_trade
from engine.model.decisions import Trade
from engine.model.league import League
from engine.model.players import Player
from engine.model.standings import Standing, standings
from engine.rules import Rules

METHOD = f"From {FINISHES:,} simulated finishes, starting from today's rosters."

_MAX_LEADERS = MOST_ROWS // 4


def odds_card(league: League, rules: Rules) -> Embed:
    """Return every team's odds, with a graph of the season so far."""
    team_odds = odds(league, rules)

    def cells(row: Standing) -> tuple[str, ...]:
        team = team_odds[row.team.id]
        return chance(team.division), chance(team.playoffs), chance(team.title)

    return Embed(
        title="Playoff odds",
        text=" ".join(filter(None, (METHOD, _magic_numbers(league, team_odds)))),
        table=by_division(league, ("1st", "In", "Title"), cells),
        picture=_graph_so_far(league, rules, team_odds),
    )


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
    return odds_graph(league, earlier_odds(league, rules) | {max(days): today})


def trade_effects(league: League, rules: Rules, trade: Trade) -> list[str]:
    """Return a line for each of the two teams on how the trade would change its odds."""
    return _effects(league, after_trade(league, rules, trade), rules, trade.team, trade.partner)


def signing_effects(league: League, rules: Rules, team: str, player: Player) -> list[str]:
    """Return a line on how signing the player would change the team's odds."""
    return _effects(league, after_signing(league, rules, team, player), rules, team)


def _effects(league: League, changed: League, rules: Rules, *teams: str) -> list[str]:
    if is_over(league):
        raise CommishError(f"The {league.year} season is over. Ask again when the new year begins.")
    before, after = odds(league, rules), odds(changed, rules)
    return [
        f"{name(league.teams[key].name)}: {_describe_change(before[key], after[key])}"
        for key in teams
    ]


def _describe_change(before: Odds, after: Odds) -> str:
    if before == after:
        return f"no change. Playoffs {chance(after.playoffs)}, title {chance(after.title)}."
    return (
        f"playoffs {chance(before.playoffs)} → {chance(after.playoffs)}, "
        f"title {chance(before.title)} → {chance(after.title)}, "
        f"wins {before.wins:.1f} → {after.wins:.1f}."
    )
