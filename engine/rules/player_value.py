"""What a player is worth to a team, in hundredths of a grade, and where he would fit."""

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from engine.model.grades import HrControl
from engine.model.players import Pitcher, Player
from engine.model.positions import DH, FREE_MOVES, roster_slots
from engine.model.teams import Team
from engine.rules import Rules

WORTH_PER_GRADE = 100
_NEUTRAL = int(HrControl.NEUTRAL)

# The worth of the player in each of a team's slots. One that is open has 0.
DepthChart = Mapping[str, int]


class SlotFit(NamedTuple):
    """A slot for a player, and the worth that the team gains by putting him there."""

    slot: str
    gain: int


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
    return [slot for slot in roster_slots(designated_hitter) if not slot_holder(team, slot)]


def depth_at(team: Team, slots: Iterable[str], rules: Rules) -> dict[str, int]:
    """Return the worth of the player in each of these slots."""
    return {
        slot: player_worth(player, rules, slot) if (player := slot_holder(team, slot)) else 0
        for slot in slots
    }


def depth_chart(team: Team, rules: Rules, designated_hitter: bool) -> dict[str, int]:
    """Return the worth of the player in each of the team's slots."""
    return depth_at(team, roster_slots(designated_hitter), rules)


def best_fit(
    player: Player, depth: DepthChart, rules: Rules, *, avoid: Container[str] = ()
) -> SlotFit:
    """Return the slot where he gains most or loses least. It is empty if he has nowhere to go."""
    best_slot, best_gain, in_field = "", 0, player_worth(player, rules)
    for slot in FREE_MOVES[player.position]:
        if slot in depth and slot not in avoid:
            gain = (player_worth(player, rules, DH) if slot == DH else in_field) - depth[slot]
            if gain > best_gain or not best_slot:
                best_slot, best_gain = slot, gain
    return SlotFit(best_slot, best_gain)


def focus_bonus(team: Team, player: Player, rules: Rules) -> int:
    """Return the extra worth that a GM sees in the kind of player he builds around."""
    return rules.market.worth.focus if team.gm.favors(isinstance(player, Pitcher)) else 0
