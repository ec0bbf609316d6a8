"""The odds in words and tables, and what a trade or signing would do to them."""

from collections.abc import Mapping

from bot.messages.posts import Embed
from bot.pictures.figures import Graph
from bot.pictures.season import odds_graph
from bot.text.grammar import chance, listed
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

_MOST_LEADERS = MOST_ROWS // 4


def odds_card(league: League, rules: Rules) -> Embed:
    found = odds(league, rules)

    def cells(row: Standing) -> tuple[str, ...]:
        team = found[row.team.id]
        return chance(team.division), chance(team.playoffs), chance(team.title)

    return Embed(
        title="Playoff odds",
        text=" ".join(filter(None, (METHOD, _magic_numbers(league, found)))),
        table=by_division(league, ("1st", "In", "Title"), cells),
        picture=_so_far(league, rules, found),
    )


def _magic_numbers(league: League, found: Mapping[str, Odds]) -> str:
    names, leaders = short_names(league), [rows[0].team.id for rows in standings(league).values()]
    numbers = sorted((found[key].magic_number or 0, names[key]) for key in leaders)
    near = league.season_games / 4  # nobody counts down from 120
    told = [f"{team} {number}" for number, team in numbers if 0 < number <= near][:_MOST_LEADERS]
    return f"Magic numbers: {listed(told)}." if told else ""


def _so_far(league: League, rules: Rules, found: Mapping[str, Odds]) -> Graph | None:
    """None until a game has been played."""
    if not (days := [game.day for game in league.schedule if game.score]):
        return None
    today = {key: team.playoffs for key, team in found.items()}
    return odds_graph(league, earlier_odds(league, rules) | {max(days): today})


def trade_lines(league: League, rules: Rules, trade: Trade) -> list[str]:
    """Nothing, for a trade that cannot be made or a season that is over."""
    try:
        return trade_effects(league, rules, trade)
    except CommishError:
        return []


def trade_effects(league: League, rules: Rules, trade: Trade) -> list[str]:
    return _effects(league, after_trade(league, rules, trade), rules, trade.team, trade.partner)


def signing_effects(league: League, rules: Rules, team: str, player: Player) -> list[str]:
    return _effects(league, after_signing(league, rules, team, player), rules, team)


def _effects(now: League, then: League, rules: Rules, *teams: str) -> list[str]:
    if is_over(now):
        raise CommishError(f"The {now.year} season is over. Ask again when the new year begins.")
    before, after = odds(now, rules), odds(then, rules)
    return [f"{name(now.teams[key].name)}: {_change(before[key], after[key])}" for key in teams]


def _change(before: Odds, after: Odds) -> str:
    if before == after:
        return f"no change. Playoffs {chance(after.playoffs)}, title {chance(after.title)}."
    return (
        f"playoffs {chance(before.playoffs)} → {chance(after.playoffs)}, "
        f"title {chance(before.title)} → {chance(after.title)}, "
        f"wins {before.wins:.1f} → {after.wins:.1f}."
    )
