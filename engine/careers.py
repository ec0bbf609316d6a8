"""One player's winter: retirement, the Hall of Fame path, and development (10)."""

from engine.dice import Dice
from engine.events import RatingChange
from engine.model.grades import Grade
from engine.model.players import HITTER_ATTRIBUTES, Attribute, Hitter, Pitcher, Player
from engine.ratings import move_ceiling, move_grade, move_rating
from engine.rules import Rules
from engine.rules.ceilings import best_primary_grade
from engine.tables import Chance


def retirement_chance(player: Player, rules: Rules) -> Chance | None:
    """Return his chance of retiring this winter, or None if no row applies to him.

    It is the first row that fits him, or the Hall of Fame path's if that is lower.
    """
    tables, is_pitcher = rules.retirement, isinstance(player, Pitcher)
    grades = list(player.grades.values())
    is_weak = any(grades.count(grade) >= count for grade, count in tables.weak.items())
    best = best_primary_grade(player, rules)
    chance = tables.chance(player.age, best, is_pitcher=is_pitcher, is_weak=is_weak)
    if chance is not None and player.hof_path:
        on_path = tables.pitcher_on_hof_path if is_pitcher else tables.hitter_on_hof_path
        return min(chance, on_path, key=len)
    return chance


def roll_retirement(player: Player, rules: Rules, dice: Dice) -> bool:
    """Return whether he retires this winter."""
    if player.age >= rules.retirement.age:
        return True
    chance = retirement_chance(player, rules)
    return chance is not None and chance.roll(dice, "Retires")


def develop(player: Player, rules: Rules, dice: Dice) -> list[RatingChange]:
    """Roll his winter development, apply it, and return what changed."""
    if isinstance(player, Pitcher):
        return _develop_pitcher(player, rules, dice)
    return _develop_hitter(player, rules, dice)


def _develop_pitcher(player: Pitcher, rules: Rules, dice: Dice) -> list[RatingChange]:
    tables, age = rules.development, player.age
    changes = _develop_grade(player, "grade", tables.grade[age].roll(dice, "Grade"), rules, dice)
    hr_table = tables.top_hr_control if player.grade >= tables.top_pitcher else tables.hr_control
    if steps := hr_table[age].roll(dice, "HR control"):
        changes += move_rating(player, "hr_control", steps, rules, tables.most_stamina)
    if player.stamina is not None and (steps := tables.stamina[age].roll(dice, "Stamina")):
        changes += move_rating(player, "stamina", steps, rules, tables.most_stamina)
    return changes


def _develop_hitter(player: Hitter, rules: Rules, dice: Dice) -> list[RatingChange]:
    tables, changes = rules.development, []
    primaries = tables.primaries[player.archetype]
    primary, secondary = tables.primary[player.age], tables.secondary[player.age]
    for attribute in HITTER_ATTRIBUTES:
        by_age = primary if attribute in primaries else secondary
        table = tables.clutch if attribute == "clutch" else by_age
        if steps := table.roll(dice, attribute.title()):
            changes += _develop_grade(player, attribute, steps, rules, dice)
    return changes


def _develop_grade(
    player: Player, attribute: Attribute, steps: int, rules: Rules, dice: Dice
) -> list[RatingChange]:
    """Move one grade by `steps`.

    Any improvement may bring his one breakthrough in that grade, even at its ceiling.
    """
    if steps == 0:
        return []
    ceiling_changes = []
    can_break_through = (
        attribute not in player.breakthroughs and player.ceilings[attribute] < Grade.A_PLUS
    )
    if (
        steps > 0
        and can_break_through
        and rules.development.breakthrough.roll(dice, "Breakthrough")
    ):
        player.breakthroughs |= {attribute}
        ceiling_changes = move_ceiling(player, attribute, 1)
    return move_grade(player, attribute, steps) + ceiling_changes
