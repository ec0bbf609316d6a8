"""Types of player, such as a quality starter, and the measures that define them."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict

from engine.model.grades import Archetype, Grade, HrControl
from engine.model.players import Attribute, Hitter, Pitcher, Player
from engine.model.positions import PITCHER_ROLES, batting_slots
from engine.rules import Rules
from engine.rules.ceilings import best_primary_grade
from engine.rules.player_value import player_worth

Measure = Literal[
    Attribute,
    "hr_control",
    "worth",
    "headline",  # a pitcher's Grade, or a batter's Hitting
    "primary",  # his best primary grade
    "peak",  # his best grade
    "weakest",  # his worst grade, where neutral HR control counts as C
    "spread",  # from his worst grade to his best
    "offense",  # Hitting and Power together
    "imbalance",  # between Hitting and Power
    "youth",
]
Measures = dict[Measure, int]

_SHORTHANDS = {"P": PITCHER_ROLES, "BAT": batting_slots(designated_hitter=True)}
_ALL_POSITIONS = frozenset(_SHORTHANDS["P"] + _SHORTHANDS["BAT"])
_LEVELS: dict[object, int] = {str(level): level for level in (*Grade, *HrControl)}


def _parse_positions(text: str) -> frozenset[str]:
    positions = frozenset(
        position for word in text.split() for position in _SHORTHANDS.get(word, (word,))
    )
    if unknown := positions - _ALL_POSITIONS:
        raise ValueError(f"{min(unknown)} is not a position")
    return positions


Positions = Annotated[frozenset[str], BeforeValidator(_parse_positions)]  # written as "2B SS CF"
GradeLevel = Annotated[int, BeforeValidator(lambda label: _LEVELS.get(label, label))]


def measure_player(player: Player, rules: Rules) -> Measures:
    """Return the measures that apply to the player. A pitcher has no power, not even a low one."""
    measures: Measures = {name: grade for name, grade in player.grades.items()}  # noqa: C416
    peak, weakest = max(measures.values()), min(measures.values())
    if isinstance(player, Pitcher):
        measures |= {"headline": player.grade, "hr_control": player.hr_control}
    else:
        hitting, power = measures["hitting"], measures["power"]
        measures |= {"headline": hitting, "offense": hitting + power}
        measures["imbalance"] = abs(hitting - power)
    return measures | {
        "worth": player_worth(player, rules, player.position),
        "primary": best_primary_grade(player, rules),
        "peak": peak,
        "weakest": min(weakest, measures.get("hr_control", weakest)),
        "spread": peak - weakest,
        "youth": -player.age,
    }


class PlayerType(BaseModel):
    """A type of player that a profile can ask for. `config/draft.toml` explains the fields."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    at: Positions = _ALL_POSITIONS
    archetypes: frozenset[Archetype] = frozenset()
    least: dict[Measure, GradeLevel] = {}
    most: dict[Measure, GradeLevel] = {}
    by: Measure | None = None

    def matches(self, player: Player, position: str, measures: Measures) -> bool:
        """Return whether the player, with these measures, is of this type at this position."""
        archetype = player.archetype if isinstance(player, Hitter) else None
        return (
            position in self.at
            and (not self.archetypes or archetype in self.archetypes)
            and all(
                name in measures and measures[name] >= level for name, level in self.least.items()
            )
            and all(
                name in measures and measures[name] <= level for name, level in self.most.items()
            )
        )

    def relaxed(self) -> Self:
        """Return the type with its positions and ranking, but no other requirement."""
        return self.model_copy(update={"archetypes": frozenset(), "least": {}, "most": {}})
