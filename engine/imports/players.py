"""What every imported player needs beyond his grades: ceilings, an archetype and a salary."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from engine.dice import Dice
from engine.model.grades import Archetype, Grade, HrControl
from engine.model.players import HITTER_ATTRIBUTES, Attribute, Hitter, Pitcher, Player, Traits
from engine.rules import Rules
from engine.rules.ceilings import hitter_ceilings, pitcher_ceiling
from engine.rules.hof_path import enters_hof_path
from engine.rules.lineups import replacement
from engine.rules.salaries import asking_price
from engine.step_context import StepContext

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


def new_hitter(ctx: StepContext, person: Person, grades: dict[Attribute, Grade]) -> Hitter:
    archetype = best_archetype(grades, ctx.rules)
    usual = ctx.rules.development.ceilings[archetype]
    hitter = Hitter(
        archetype=archetype,
        grades=grades,
        ceilings=hitter_ceilings(archetype, grades, ctx.rules),
        breakthroughs=frozenset(each for each in _FITTED if grades[each] > usual[each]),
        **_facts(ctx, person),
    )
    return _priced(ctx, hitter)


def new_pitcher(
    ctx: StepContext, person: Person, grade: Grade, hr_control: HrControl, stamina: int | None
) -> Pitcher:
    pitcher = Pitcher(
        grades={"grade": grade},
        ceilings={"grade": pitcher_ceiling(grade, person.age, ctx.rules)},
        hr_control=hr_control,
        stamina=stamina,
        **_facts(ctx, person),
    )
    return _priced(ctx, pitcher)


def fill_in(ctx: StepContext, slot: str, dice: Dice) -> Player:
    """An invented player with a replacement's grades (7.0), so that he flatters no team."""
    registry, age = ctx.creator.registry, ctx.rules.creation.pool.age.roll(dice, "Age")
    player = replacement(slot, ctx.rules)
    return _priced(
        ctx, replace(player, id=registry.new_id(dice), name=registry.new_name(dice), age=age)
    )


def _facts(ctx: StepContext, person: Person) -> dict[str, Any]:
    return {
        "id": ctx.creator.registry.new_id(ctx.dice.named("import", person.key)),
        "name": person.name,
        "age": person.age,
        "position": person.position,
        "traits": person.traits,
    }


def _priced(ctx: StepContext, player: P) -> P:
    player.salary = asking_price(player, ctx.rules, ctx.settings)
    if player.age >= ctx.rules.hof_path.age:
        dice = ctx.dice.named("imported veteran", player.id)
        player.hof_path = enters_hof_path(player, ctx.rules, dice)
    return player
