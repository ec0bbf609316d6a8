"""What every imported player needs beyond his grades: ceilings, an archetype and a salary."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from engine.dice import Dice
from engine.model.grades import Archetype, Grade, HrControl
from engine.model.players import HITTER_ATTRIBUTES, Attribute, Hitter, Pitcher, Player, Traits
from engine.rules import Rules
from engine.rules.ceilings import hitter_ceilings, pitcher_ceiling
from engine.rules.hof_path import roll_hof_path
from engine.rules.lineups import replacement_player
from engine.rules.salaries import asking_price
from engine.step_context import StepContext

P = TypeVar("P", bound=Player)

_PLAINEST_FIRST = tuple(map(Archetype, ("JM", "DS", "HK", "HE", "5T", "5E")))
_FITTED_ATTRIBUTES = HITTER_ATTRIBUTES[:-1]  # Clutch may be above any archetype's ceiling


class PlayerIdentity(NamedTuple):
    """Who an imported player is, apart from his grades."""

    key: str
    name: str
    age: int
    position: str
    traits: Traits


def best_archetype(grades: Mapping[Attribute, Grade], rules: Rules) -> Archetype:
    """Return the archetype whose ceilings he exceeds least, then falls short of least (C.2)."""

    def misfit(archetype: Archetype) -> tuple[int, int]:
        gaps = [
            grades[each] - rules.development.ceilings[archetype][each]
            for each in _FITTED_ATTRIBUTES
        ]
        return sum(gap for gap in gaps if gap > 0), -sum(gap for gap in gaps if gap < 0)

    return min(_PLAINEST_FIRST, key=misfit)


def new_hitter(
    ctx: StepContext, identity: PlayerIdentity, grades: dict[Attribute, Grade]
) -> Hitter:
    """Build a hitter. A grade above his archetype's ceiling has used up its breakthrough."""
    archetype = best_archetype(grades, ctx.rules)
    usual_ceilings = ctx.rules.development.ceilings[archetype]
    hitter = Hitter(
        archetype=archetype,
        grades=grades,
        ceilings=hitter_ceilings(archetype, grades, ctx.rules),
        breakthroughs=frozenset(
            each for each in _FITTED_ATTRIBUTES if grades[each] > usual_ceilings[each]
        ),
        **_identity_fields(ctx, identity),
    )
    return _with_salary_and_hof_path(ctx, hitter)


def new_pitcher(
    ctx: StepContext,
    identity: PlayerIdentity,
    grade: Grade,
    hr_control: HrControl,
    stamina: int | None,
) -> Pitcher:
    pitcher = Pitcher(
        grades={"grade": grade},
        ceilings={"grade": pitcher_ceiling(grade, identity.age, ctx.rules)},
        hr_control=hr_control,
        stamina=stamina,
        **_identity_fields(ctx, identity),
    )
    return _with_salary_and_hof_path(ctx, pitcher)


def fill_in(ctx: StepContext, slot: str, dice: Dice) -> Player:
    """Invent a player with a replacement's grades (7.0), so that he flatters no team."""
    registry, age = ctx.player_factory.registry, ctx.rules.creation.pool.age.roll(dice, "Age")
    player = replacement_player(slot, ctx.rules)
    return _with_salary_and_hof_path(
        ctx, replace(player, id=registry.new_id(dice), name=registry.new_name(dice), age=age)
    )


def _identity_fields(ctx: StepContext, identity: PlayerIdentity) -> dict[str, Any]:
    return {
        "id": ctx.player_factory.registry.new_id(ctx.dice.named("import", identity.key)),
        "name": identity.name,
        "age": identity.age,
        "position": identity.position,
        "traits": identity.traits,
    }


def _with_salary_and_hof_path(ctx: StepContext, player: P) -> P:
    player.salary = asking_price(player, ctx.rules, ctx.settings)
    if player.age >= ctx.rules.hof_path.age:
        dice = ctx.dice.named("imported veteran", player.id)
        player.hof_path = roll_hof_path(player, ctx.rules, dice)
    return player
