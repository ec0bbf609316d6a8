"""Kinds of player, such as a quality starter, and the measures that they are told by."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict

from engine.model.grades import Archetype, Grade, HrControl
from engine.model.players import Attribute, Hitter, Pitcher, Player
from engine.model.positions import ROLES, batting_slots
from engine.rules import Rules
from engine.rules.ceilings import best_primary
from engine.rules.player_value import worth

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

_GROUPS = {"P": ROLES, "BAT": batting_slots(designated_hitter=True)}
_EVERYWHERE = frozenset(_GROUPS["P"] + _GROUPS["BAT"])
_LEVELS: dict[object, int] = {str(level): level for level in (*Grade, *HrControl)}


def _places(text: str) -> frozenset[str]:
    places = frozenset(place for word in text.split() for place in _GROUPS.get(word, (word,)))
    if unknown := places - _EVERYWHERE:
        raise ValueError(f"{min(unknown)} is not a position")
    return places


Places = Annotated[frozenset[str], BeforeValidator(_places)]  # slots, where SP3 is SP
Level = Annotated[int, BeforeValidator(lambda label: _LEVELS.get(label, label))]


def measures(man: Player, rules: Rules) -> Measures:
    """He has only those that apply to him: a pitcher has no power, however little."""
    found: Measures = {name: grade for name, grade in man.grades.items()}  # noqa: C416
    peak, weakest = max(found.values()), min(found.values())
    if isinstance(man, Pitcher):
        found |= {"headline": man.grade, "hr_control": man.hr_control}
    else:
        hitting, power = found["hitting"], found["power"]
        found |= {"headline": hitting, "offense": hitting + power}
        found["imbalance"] = abs(hitting - power)
    return found | {
        "worth": worth(man, rules, man.position),
        "primary": best_primary(man, rules),
        "peak": peak,
        "weakest": min(weakest, found.get("hr_control", weakest)),
        "spread": peak - weakest,
        "youth": -man.age,
    }


class Kind(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    at: Places = _EVERYWHERE
    archetypes: frozenset[Archetype] = frozenset()
    least: dict[Measure, Level] = {}
    most: dict[Measure, Level] = {}
    by: Measure | None = None

    def admits(self, man: Player, place: str, his: Measures) -> bool:
        archetype = man.archetype if isinstance(man, Hitter) else None
        return (
            place in self.at
            and (not self.archetypes or archetype in self.archetypes)
            and all(name in his and his[name] >= level for name, level in self.least.items())
            and all(name in his and his[name] <= level for name, level in self.most.items())
        )

    def relaxed(self) -> Self:
        """The same job, for anyone who can do it."""
        return self.model_copy(update={"archetypes": frozenset(), "least": {}, "most": {}})
