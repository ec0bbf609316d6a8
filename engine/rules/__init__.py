"""The handbook's tables, and the calculations that follow directly from them.

`schema.Rules` is the typed form of `config/tables`, and `load_rules` reads it with a league's house
rules laid over it. `sections` has the base of its parts. The other modules apply it:

- To new players: `creation`, `naming`, `ceilings` and `hof_path`.
- To a player's value: `player_value`, `projections` and `salaries`.
- To a team: `lineups`, `qualities` and `finders`.

Start with `schema`.
"""

from engine.rules.loading import HouseRuleError, load_rules
from engine.rules.schema import Rules

__all__ = ["HouseRuleError", "Rules", "load_rules"]
