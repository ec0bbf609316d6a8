"""One player's winter: retirement, the Hall of Fame path, and development (10)."""

from engine.dice import Dice
from engine.events import Change
from engine.model.grades import Grade
from engine.model.players import HITTER_ATTRIBUTES, Attribute, Hitter, Pitcher, Player
from engine.ratings import move_ceiling, move_grade, move_rating
from engine.rules import Rules
from engine.rules.ceilings import best_primary
from engine.tables import Chance


def retirement_chance(player: Player, rules: Rules) -> Chance | None:
    """The first row that fits him, or the Hall of Fame path's if that is kinder."""
    tables, pitches = rules.retirement, isinstance(player, Pitcher)
    rows = (tables.pitcher if pitches else tables.hitter)[player.age]
    grades = list(player.grades.values())
    weak = any(grades.count(grade) >= count for grade, count in tables.weak.items())
    fitting = ("weak" if weak else "", best_primary(player, rules).label, "Any")
    chance = next((row for name in fitting for key, row in rows.items() if key == name), None)
    if chance is not None and player.hof_path:
        on_path = tables.pitcher_on_hof_path if pitches else tables.hitter_on_hof_path
        return min(chance, on_path, key=len)
    return chance


def retires(player: Player, rules: Rules, dice: Dice) -> bool:
    if player.age >= rules.retirement.age:
        return True
    chance = retirement_chance(player, rules)
    return chance is not None and chance.roll(dice, "Retires")


def develop(player: Player, rules: Rules, dice: Dice) -> list[Change]:
    if isinstance(player, Pitcher):
        return _develop_pitcher(player, rules, dice)
    return _develop_hitter(player, rules, dice)


def _develop_pitcher(player: Pitcher, rules: Rules, dice: Dice) -> list[Change]:
    tables, age = rules.development, player.age
    changes = _move(player, "grade", tables.grade[age].roll(dice, "Grade"), rules, dice)
    hr_table = tables.top_hr_control if player.grade >= tables.top_pitcher else tables.hr_control
    if steps := hr_table[age].roll(dice, "HR control"):
        changes += move_rating(player, "hr_control", steps, rules, tables.most_stamina)
    if player.stamina is not None and (steps := tables.stamina[age].roll(dice, "Stamina")):
        changes += move_rating(player, "stamina", steps, rules, tables.most_stamina)
    return changes


def _develop_hitter(player: Hitter, rules: Rules, dice: Dice) -> list[Change]:
    tables, changes = rules.development, []
    for attribute in HITTER_ATTRIBUTES:
        primary = attribute in tables.primaries[player.archetype]
        by_age = tables.primary if primary else tables.secondary
        table = tables.clutch if attribute == "clutch" else by_age[player.age]
        changes += _move(player, attribute, table.roll(dice, attribute.title()), rules, dice)
    return changes


def _move(
    player: Player, attribute: Attribute, steps: int, rules: Rules, dice: Dice
) -> list[Change]:
    """Any improvement may bring his one breakthrough in that grade, even at its ceiling."""
    if steps == 0:
        return []
    raised = []
    possible = attribute not in player.breakthroughs and player.ceilings[attribute] < Grade.A_PLUS
    if steps > 0 and possible and rules.development.breakthrough.roll(dice, "Breakthrough"):
        player.breakthroughs |= {attribute}
        raised = move_ceiling(player, attribute, 1)
    return move_grade(player, attribute, steps) + raised
