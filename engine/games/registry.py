"""The play-by-play rule sets, by the name that a league's `rules` setting gives them."""

from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal

from config.errors import CommishError

if TYPE_CHECKING:  # `commish charts` needs the names below, and must not load the engine
    from engine.games.core.rules import RuleSet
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
def rule_set(name: str, own_charts: str = "") -> "RuleSet[Any]":
    """Return the rule set of this name, importing it on first use.

    `own_charts` is TOML text. Each chart in it takes the place of the shipped one.
    """
    if name not in RULE_SETS:
        raise CommishError(
            f"There is no play-by-play game called {name!r}. Choose from {', '.join(RULE_SETS)}."
        )
    module, attribute = RULE_SETS[name]
    rules: RuleSet[Any] = getattr(import_module(module), attribute)(own_charts)
    return rules


def league_rule_set(name: str, rules: "Rules") -> "RuleSet[Any]":
    """Return the rule set as this league plays it, with any charts and cards of its own."""
    return rule_set(name, rules.own_charts.get(name, ""))
