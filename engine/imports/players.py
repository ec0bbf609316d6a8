"""What every imported player needs beyond his grades: ceilings, an archetype and a salary."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from engine.dice import Dice
from engine.league.ceilings import hitter_ceilings, pitcher_ceiling
from engine.league.grades import Archetype, Grade, HrControl
from engine.league.hof_path import enters_hof_path
from engine.league.lineups import replacement
from engine.league.players import HITTER_ATTRIBUTES, Attribute, Hitter, Pitcher, Player, Traits
from engine.league.salaries import asking_price
from engine.rules import Rules
from engine.turn import Turn

P = TypeVar("P", bound=Player)

_PLAINEST_FIRST = tuple(map(Archetype, ("JM", "DS", "HK", "HE", "5T", "5E")))
_FITTED = HITTER_ATTRIBUTES[:-1]  # Clutch may be above any archetype's ceiling


class Person(NamedTuple):
    key: str
    name: str
    age: int
    position: str
    traits: Traits


def best_archetype(grades: Mapping[Attribute, Grade], rules: Rules) -> Archetype:
    """The one whose ceilings he passes by least, and then falls short of by least (C.2)."""

    def misfit(archetype: Archetype) -> tuple[int, int]:
        gaps = [grades[each] - rules.development.ceilings[archetype][each] for each in _FITTED]
        return sum(gap for gap in gaps if gap > 0), -sum(gap for gap in gaps if gap < 0)

    return min(_PLAINEST_FIRST, key=misfit)


def new_hitter(turn: Turn, person: Person, grades: dict[Attribute, Grade]) -> Hitter:
    archetype = best_archetype(grades, turn.rules)
    usual = turn.rules.development.ceilings[archetype]
    hitter = Hitter(
        archetype=archetype,
        grades=grades,
        ceilings=hitter_ceilings(archetype, grades, turn.rules),
        breakthroughs=frozenset(each for each in _FITTED if grades[each] > usual[each]),
        **_facts(turn, person),
    )
    return _priced(turn, hitter)


def new_pitcher(
    turn: Turn, person: Person, grade: Grade, hr_control: HrControl, stamina: int | None
) -> Pitcher:
    pitcher = Pitcher(
        grades={"grade": grade},
        ceilings={"grade": pitcher_ceiling(grade, person.age, turn.rules)},
        hr_control=hr_control,
        stamina=stamina,
        **_facts(turn, person),
    )
    return _priced(turn, pitcher)


def fill_in(turn: Turn, slot: str, dice: Dice) -> Player:
    """An invented man with a replacement's grades (7.0), so that he flatters no team."""
    registry, age = turn.creator.registry, turn.rules.creation.pool.age.roll(dice, "Age")
    man = replacement(slot, turn.rules)
    return _priced(
        turn, replace(man, id=registry.new_id(dice), name=registry.new_name(dice), age=age)
    )


def _facts(turn: Turn, person: Person) -> dict[str, Any]:
    return {
        "id": turn.creator.registry.new_id(turn.dice.named("import", person.key)),
        "name": person.name,
        "age": person.age,
        "position": person.position,
        "traits": person.traits,
    }


def _priced(turn: Turn, player: P) -> P:
    player.salary = asking_price(player, turn.rules, turn.settings)
    if player.age >= turn.rules.hof_path.age:
        dice = turn.dice.named("imported veteran", player.id)
        player.hof_path = enters_hof_path(player, turn.rules, dice)
    return player
