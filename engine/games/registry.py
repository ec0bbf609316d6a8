"""The play-by-play rule sets, by the name that a league's `rules` setting gives them."""

from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal

from config.errors import CommishError
from engine.model.real_stats import NO_REAL_TOTALS, RealTotals

if TYPE_CHECKING:  # `commish charts` needs the names below, and must not load the games
    from engine.games.core.rules import RuleSet
    from engine.model.league import League
    from engine.rules import Rules

GameName = Literal["deadball", "statis-pro", "grass", "strat"]

# A league pays the cost of importing only the game that it plays.
RULE_SETS = {
    "deadball": ("engine.games.deadball.rules", "Deadball"),
    "statis-pro": ("engine.games.statis_pro.rules", "StatisPro"),
    "grass": ("engine.games.grass.rules", "Grass"),
    "strat": ("engine.games.strat.rules", "Strat"),
}


@lru_cache(16)
def rule_set(
    name: str, own_charts: str = "", totals: RealTotals = NO_REAL_TOTALS
) -> "RuleSet[Any]":
    """Return the rule set of this name, importing it on first use.

    `own_charts` is TOML text. Each chart in it takes the place of the shipped one.
    """
    if name not in RULE_SETS:
        raise CommishError(
            f"There is no play-by-play game called {name!r}. Choose from {', '.join(RULE_SETS)}."
        )
    module, attribute = RULE_SETS[name]
    rules: RuleSet[Any] = getattr(import_module(module), attribute)(own_charts, totals)
    return rules


def league_rule_set(name: str, rules: "Rules", league: "League") -> "RuleSet[Any]":
    """Return the rule set as this league plays it, with its real season and its own charts."""
    return rule_set(name, rules.own_charts.get(name, ""), league.real_totals)
