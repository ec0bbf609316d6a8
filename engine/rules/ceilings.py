"""How good a player can become (1.2.3, 2.1.1), and which of his grades count most."""

from collections.abc import Mapping

from engine.model.grades import Archetype, Grade
from engine.model.players import HITTER_ATTRIBUTES, Attribute, Pitcher, Player
from engine.rules import Rules


def pitcher_ceiling(grade: Grade, age: int, rules: Rules) -> Grade:
    """Return a new team's pitcher's ceiling: one grade up if he is young (2.1.1)."""
    return grade.moved_by(1) if age < rules.creation.room_to_grow_under else grade


def hitter_ceilings(
    archetype: Archetype, grades: Mapping[Attribute, Grade], rules: Rules
) -> dict[Attribute, Grade]:
    """Return the archetype's ceilings, except that a grade above one is its own ceiling."""
    usual = rules.development.ceilings[archetype]
    return {each: max(usual[each], grades[each]) for each in HITTER_ATTRIBUTES}


def best_primary_grade(player: Player, rules: Rules, *, for_contract: bool = False) -> Grade:
    """Return the best of his primary grades.

    A Journeyman has no primary, so all of his grades count, except Clutch in a contract (11.3).
    """
    if isinstance(player, Pitcher):
        return player.grades["grade"]
    journeyman = HITTER_ATTRIBUTES[:-1] if for_contract else HITTER_ATTRIBUTES
    primaries = rules.development.primaries[player.archetype] or journeyman
    return max(map(player.grades.__getitem__, primaries))
