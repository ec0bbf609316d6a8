"""The handbook's tables, as shipped or with a league's house rules laid over them."""

from engine.rules.loading import HouseRuleError, load_rules
from engine.rules.schema import Rules

__all__ = ["HouseRuleError", "Rules", "load_rules"]
