"""The parts of `bot.views.odds` for callers that only sometimes need them.

The odds need numpy, which is slow to import and which most steps can do without.
"""

from importlib import import_module
from types import ModuleType

from bot.messages.posts import Embed
from config.errors import CommishError
from engine.model.decisions import Trade
from engine.model.league import League
from engine.rules import Rules


def odds_embed(league: League, rules: Rules) -> Embed:
    """Return every team's odds, with a graph of the season so far."""
    embed: Embed = _odds_views().odds_embed(league, rules)
    return embed


def possible_trade_effects(league: League, rules: Rules, trade: Trade) -> list[str]:
    """Return a trade's effects on the odds, or none if it cannot be made or the season is over."""
    try:
        effects: list[str] = _odds_views().trade_effects(league, rules, trade)
    except CommishError:
        return []
    return effects


def _odds_views() -> ModuleType:
    return import_module("bot.views.odds")
