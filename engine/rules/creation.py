"""New players (2.1, 2.2), prospects (4.5) and rookies (4.8)."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from engine.dice import Dice
from engine.model.grades import Archetype, Grade
from engine.model.league import League
from engine.model.players import HITTER_ATTRIBUTES, Attribute, Hitter, Pitcher, Player, Prospect
from engine.model.positions import PITCHER_ROLES, table_position
from engine.rules import Rules
from engine.rules.ceilings import hitter_ceilings, pitcher_ceiling
from engine.rules.hof_path import roll_hof_path
from engine.rules.naming import NameRegistry
from engine.rules.salaries import asking_price
from engine.rules.schema import PlayerTables
from engine.tables import D66


class PlayerFactory:
    """Creates players and prospects for one league. The caller adds them to it."""

    def __init__(self, league: League, rules: Rules) -> None:
        self._league = league
        self._rules = rules

    @cached_property
    def registry(self) -> NameRegistry:
        return NameRegistry(self._league)

    def roll_founding_player(self, position: str, dice: Dice) -> Player:
        """Create a player for a new team or a draft (2.1), with a salary and no contract yet."""
        player = self._roll_player(self._rules.creation.new_team, position, dice)
        if isinstance(player, Pitcher):
            player.ceilings["grade"] = pitcher_ceiling(player.grade, player.age, self._rules)
        else:
            player.ceilings = hitter_ceilings(player.archetype, player.grades, self._rules)
        return player

    def roll_free_agent(self, position: str, dice: Dice) -> Player:
        """Create a player for the free-agent pool (2.2). His grades are his ceilings."""
        return self._roll_player(self._rules.creation.pool, position, dice)

    def roll_prospect(self, is_pitcher: bool, dice: Dice) -> Prospect:
        """Create a prospect (4.5)."""
        tables = self._rules.prospects
        position = (tables.role if is_pitcher else tables.group).roll(dice, "Position")
        return Prospect(
            position=position,
            archetype=None
            if is_pitcher
            else self._roll_archetype(tables.archetype[position], dice),
            age=tables.age.roll(dice, "Age"),
            potentials={"spring": tables.potential.roll(dice, "Potential")},
            **self._roll_identity(dice),
        )

    def roll_rookie(self, prospect: Prospect, dice: Dice) -> Player:
        """Create the player that a prospect turns out to be (4.8), on his first contract."""
        fields: dict[str, Any] = {
            "id": prospect.id,
            "name": prospect.name,
            "age": prospect.age,
            "position": prospect.position,
            "years": self._rules.rookies.contract_years,
        }
        roll = self._roll_rookie_pitcher if prospect.is_pitcher else self._roll_rookie_hitter
        player = roll(prospect, fields, dice)
        player.salary = asking_price(player, self._rules, self._league.settings, rookie=True)
        return player

    def _roll_rookie_pitcher(
        self, prospect: Prospect, fields: dict[str, Any], dice: Dice
    ) -> Player:
        tables, potential = self._rules.rookies, prospect.potential
        grade = tables.grade[potential].roll(dice, "Grade")
        stamina = tables.stamina.get(prospect.position)
        return Pitcher(
            grades={"grade": grade},
            ceilings={"grade": max(grade, tables.ceiling[potential])},
            hr_control=tables.hr_control[potential].roll(dice, "HR control"),
            stamina=stamina[potential].roll(dice, "Stamina") if stamina else None,
            **fields,
        )

    def _roll_rookie_hitter(self, prospect: Prospect, fields: dict[str, Any], dice: Dice) -> Player:
        tables, potential = self._rules.rookies, prospect.potential
        archetype = prospect.archetype or self._roll_archetype(
            self._rules.prospects.archetype[prospect.position], dice
        )
        by_potential = (tables.hitting, tables.power, tables.defense)
        columns = [*(each[archetype][potential] for each in by_potential), tables.clutch[potential]]
        grades = _roll_grades(dict(zip(HITTER_ATTRIBUTES, columns, strict=True)), dice)
        ceilings = hitter_ceilings(archetype, grades, self._rules)
        return Hitter(archetype=archetype, grades=grades, ceilings=ceilings, **fields)

    def _roll_player(self, tables: PlayerTables, position: str, dice: Dice) -> Player:
        fields = {
            "position": position,
            "age": tables.age.roll(dice, "Age"),
            **self._roll_identity(dice),
        }
        player: Player
        if position in PITCHER_ROLES:
            grade, stamina = tables.grade.roll(dice, "Grade"), tables.stamina.get(position)
            player = Pitcher(
                grades={"grade": grade},
                ceilings={"grade": grade},
                hr_control=tables.hr_control.roll(dice, "HR control"),
                stamina=stamina.roll(dice, "Stamina") if stamina else None,
                **fields,
            )
        else:
            table = tables.archetype.get(table_position(position)) or tables.archetype["Any"]
            archetype = self._roll_archetype(table, dice)
            grades = _roll_grades(tables.grades[archetype], dice)
            player = Hitter(archetype=archetype, grades=grades, ceilings=dict(grades), **fields)
        player.salary = asking_price(player, self._rules, self._league.settings)
        if player.age >= self._rules.hof_path.age:
            player.hof_path = roll_hof_path(player, self._rules, dice)
        return player

    def _roll_archetype(self, table: D66[Archetype], dice: Dice) -> Archetype:
        archetype = table.roll(dice, "Archetype")
        if archetype is Archetype.FIVE_TOOL and self._rules.creation.elite.roll(dice, "Elite"):
            return Archetype.ELITE
        return archetype

    def _roll_identity(self, dice: Dice) -> dict[str, Any]:
        # Dice of their own, so that a name which is taken changes none of his grades.
        identity_dice = dice.named("identity")
        return {
            "id": self.registry.new_id(identity_dice),
            "name": self.registry.new_name(identity_dice),
        }


def _roll_grades(tables: Mapping[Attribute, D66[Grade]], dice: Dice) -> dict[Attribute, Grade]:
    return {each: tables[each].roll(dice, each.title()) for each in HITTER_ATTRIBUTES}
