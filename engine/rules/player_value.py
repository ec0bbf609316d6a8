"""How good a player is today, in hundredths of a grade, and which of a team's slots are open.

This is the scale of rulings and of the news. A GM's choices go by `engine.front_office.valuation`.
"""

from collections.abc import Iterable

from engine.model.grades import HrControl
from engine.model.players import Pitcher, Player
from engine.model.positions import DH, roster_slots
from engine.model.teams import Team
from engine.rules import Rules

WORTH_PER_GRADE = 100
_NEUTRAL = int(HrControl.NEUTRAL)


def player_worth(player: Player, rules: Rules, slot: str = "") -> int:
    """Return his worth in hundredths of a grade. In the DH slot, his own defense is ignored."""
    weights, grades = rules.market.worth, player.grades
    if isinstance(player, Pitcher):
        return WORTH_PER_GRADE * grades["grade"] + weights.hr_control * (
            player.hr_control - _NEUTRAL
        )
    return (
        weights.hitting * grades["hitting"]
        + weights.power * grades["power"]
        + weights.defense * (weights.dh_defense if slot == DH else grades["defense"])
    )


def slot_holder(team: Team, slot: str) -> Player | None:
    """Return the player in a slot, or None if it is vacant or he is out for the season."""
    player = team.roster.get(slot)
    return None if player is None or (player.injury and player.is_out_for_season) else player


def vacancies(team: Team, designated_hitter: bool) -> list[str]:
    """Return the slots that are vacant, or whose players are out for the season."""
    roster = team.roster
    return [
        slot
        for slot in roster_slots(designated_hitter)
        if slot not in roster or (roster[slot].injury and not slot_holder(team, slot))
    ]


def weakest_worth(team: Team, slots: Iterable[str], rules: Rules) -> int:
    """Return the worth of the weakest player in these slots, or 0 if one of them is open."""
    holders = {slot: slot_holder(team, slot) for slot in slots}
    return min(player_worth(each, rules, slot) if each else 0 for slot, each in holders.items())
