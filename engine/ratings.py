"""Moving a player's ratings. Each function returns what changed, which may be nothing."""

from collections.abc import Mapping

from engine.events import RatingChange
from engine.model.players import Attribute, Pitcher, Player, Rating
from engine.rules import Rules


def move_grade(player: Player, attribute: Attribute, steps: int) -> list[RatingChange]:
    """Move a grade up or down.

    A gain stops at his ceiling. A grade that was typed above it is left there.
    """
    before = player.grades[attribute]
    after = min(before.moved_by(steps), max(player.ceilings[attribute], before))
    player.grades[attribute] = after
    return _change_if_any(attribute, before, after)


def move_ceiling(player: Player, attribute: Attribute, steps: int) -> list[RatingChange]:
    """Move a grade's ceiling up or down.

    A ceiling that falls takes down a grade that had reached it.
    """
    before = max(player.ceilings[attribute], player.grades[attribute])
    after = player.ceilings[attribute] = before.moved_by(steps)
    grade_changes = move_grade(player, attribute, -1) if player.grades[attribute] > after else []
    return grade_changes + _change_if_any(attribute, before, after, ceiling=True)


def move_rating(
    player: Player, rating: Rating, steps: int, rules: Rules, most_stamina: Mapping[str, int]
) -> list[RatingChange]:
    """Move any rating, within its limits. One that he does not have is ignored."""
    if rating != "hr_control" and rating != "stamina":
        return move_grade(player, rating, steps) if rating in player.grades else []
    if not isinstance(player, Pitcher):
        return []
    if rating == "hr_control":
        control, player.hr_control = player.hr_control, player.hr_control.moved_by(steps)
        return _change_if_any(rating, control, player.hr_control)
    if (before := player.stamina) is None or player.position not in most_stamina:
        return []
    least, most = rules.development.least_stamina[player.position], most_stamina[player.position]
    player.stamina = min(max(before + steps, min(least, before)), max(most, before))
    return _change_if_any(rating, before, player.stamina)


def _change_if_any(
    rating: str, before: int, after: int, *, ceiling: bool = False
) -> list[RatingChange]:
    return [RatingChange(rating, before, after, ceiling)] if after != before else []
