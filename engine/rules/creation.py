"""New players (2.1, 2.2), prospects (4.5) and rookies (4.8)."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from engine.dice import Dice
from engine.model.grades import Archetype, Grade
from engine.model.league import League
from engine.model.players import HITTER_ATTRIBUTES, Attribute, Hitter, Pitcher, Player, Prospect
from engine.model.positions import ROLES, position_of
from engine.rules import Rules
from engine.rules.ceilings import hitter_ceilings, pitcher_ceiling
from engine.rules.hof_path import enters_hof_path
from engine.rules.naming import Registry
from engine.rules.salaries import asking_price
from engine.rules.schema import PlayerTables
from engine.tables import D66


class Creator:
    """Rolls up people for one league. Nobody joins it until the caller puts him there."""

    def __init__(self, league: League, rules: Rules) -> None:
        self._league = league
        self._rules = rules

    @cached_property
    def registry(self) -> Registry:
        return Registry(self._league)

    def founder(self, position: str, dice: Dice) -> Player:
        """A player for a new team or a draft (2.1), with a salary and no contract yet."""
        player = self._veteran(self._rules.creation.new_team, position, dice)
        if isinstance(player, Pitcher):
            player.ceilings["grade"] = pitcher_ceiling(player.grade, player.age, self._rules)
        else:
            player.ceilings = hitter_ceilings(player.archetype, player.grades, self._rules)
        return player

    def free_agent(self, position: str, dice: Dice) -> Player:
        """A player for the pool (2.2). His grades are his ceilings."""
        return self._veteran(self._rules.creation.pool, position, dice)

    def prospect(self, pitches: bool, dice: Dice) -> Prospect:
        tables = self._rules.prospects
        position = (tables.role if pitches else tables.group).roll(dice, "Position")
        return Prospect(
            position=position,
            archetype=None if pitches else self._archetype(tables.archetype[position], dice),
            age=tables.age.roll(dice, "Age"),
            potentials={"spring": tables.potential.roll(dice, "Potential")},
            **self._identity(dice),
        )

    def rookie(self, prospect: Prospect, dice: Dice) -> Player:
        """The big leaguer that a prospect turns out to be, on his first contract."""
        facts: dict[str, Any] = {
            "id": prospect.id,
            "name": prospect.name,
            "age": prospect.age,
            "position": prospect.position,
            "years": self._rules.rookies.contract_years,
        }
        roll = self._rookie_pitcher if prospect.pitches else self._rookie_hitter
        player = roll(prospect, facts, dice)
        player.salary = asking_price(player, self._rules, self._league.settings, rookie=True)
        return player

    def _rookie_pitcher(self, prospect: Prospect, facts: dict[str, Any], dice: Dice) -> Player:
        tables, potential = self._rules.rookies, prospect.potential
        grade = tables.grade[potential].roll(dice, "Grade")
        stamina = tables.stamina.get(prospect.position)
        return Pitcher(
            grades={"grade": grade},
            ceilings={"grade": max(grade, tables.ceiling[potential])},
            hr_control=tables.hr_control[potential].roll(dice, "HR control"),
            stamina=stamina[potential].roll(dice, "Stamina") if stamina else None,
            **facts,
        )

    def _rookie_hitter(self, prospect: Prospect, facts: dict[str, Any], dice: Dice) -> Player:
        tables, potential = self._rules.rookies, prospect.potential
        archetype = prospect.archetype or self._archetype(
            self._rules.prospects.archetype[prospect.position], dice
        )
        by_potential = (tables.hitting, tables.power, tables.defense)
        columns = [*(each[archetype][potential] for each in by_potential), tables.clutch[potential]]
        grades = _roll_grades(dict(zip(HITTER_ATTRIBUTES, columns, strict=True)), dice)
        ceilings = hitter_ceilings(archetype, grades, self._rules)
        return Hitter(archetype=archetype, grades=grades, ceilings=ceilings, **facts)

    def _veteran(self, tables: PlayerTables, position: str, dice: Dice) -> Player:
        facts = {"position": position, "age": tables.age.roll(dice, "Age"), **self._identity(dice)}
        player: Player
        if position in ROLES:
            grade, stamina = tables.grade.roll(dice, "Grade"), tables.stamina.get(position)
            player = Pitcher(
                grades={"grade": grade},
                ceilings={"grade": grade},
                hr_control=tables.hr_control.roll(dice, "HR control"),
                stamina=stamina.roll(dice, "Stamina") if stamina else None,
                **facts,
            )
        else:
            table = tables.archetype.get(position_of(position)) or tables.archetype["Any"]
            archetype = self._archetype(table, dice)
            grades = _roll_grades(tables.grades[archetype], dice)
            player = Hitter(archetype=archetype, grades=grades, ceilings=dict(grades), **facts)
        player.salary = asking_price(player, self._rules, self._league.settings)
        if player.age >= self._rules.hof_path.age:
            player.hof_path = enters_hof_path(player, self._rules, dice)
        return player

    def _archetype(self, table: D66[Archetype], dice: Dice) -> Archetype:
        archetype = table.roll(dice, "Archetype")
        if archetype is Archetype.FIVE_TOOL and self._rules.creation.elite.roll(dice, "Elite"):
            return Archetype.ELITE
        return archetype

    def _identity(self, dice: Dice) -> dict[str, Any]:
        # Dice of their own, so that a name which is taken changes none of his grades.
        own = dice.named("identity")
        return {"id": self.registry.new_id(own), "name": self.registry.new_name(own)}


def _roll_grades(tables: Mapping[Attribute, D66[Grade]], dice: Dice) -> dict[Attribute, Grade]:
    return {each: tables[each].roll(dice, each.title()) for each in HITTER_ATTRIBUTES}
