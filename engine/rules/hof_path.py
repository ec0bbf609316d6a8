"""The one-time check for the Hall of Fame path, which lengthens a career (10.1.1, 10.2.1)."""

from engine.dice import Dice
from engine.model.players import Pitcher, Player
from engine.rules import Rules
from engine.rules.schema import HofPathRow


def roll_hof_path(player: Player, rules: Rules, dice: Dice) -> bool:
    """Roll once, on the best row that he meets, and return whether he enters the path."""
    rows = rules.hof_path.entry["pitcher" if isinstance(player, Pitcher) else player.archetype]
    chances = [row.roll for row in rows if _meets_row(player, row)]
    return bool(chances) and max(chances, key=len).roll(dice, "Hall of Fame path")


def _meets_row(player: Player, row: HofPathRow) -> bool:
    good = {attribute for attribute, grade in player.grades.items() if grade >= row.grade}
    return len(good) >= row.count and (row.attribute is None or row.attribute in good)
