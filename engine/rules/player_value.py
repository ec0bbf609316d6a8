"""What a player is worth to a team, in hundredths of a grade, and where he would fit."""

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from engine.model.grades import HrControl
from engine.model.players import Pitcher, Player
from engine.model.positions import DH, FREE_MOVES, roster_slots
from engine.model.teams import Team
from engine.rules import Rules

GRADE = 100
_NEUTRAL = int(HrControl.NEUTRAL)

# The worth of the player in each of a team's slots. One that is open has 0.
Depth = Mapping[str, int]


class Fit(NamedTuple):
    slot: str
    gain: int


def worth(player: Player, rules: Rules, slot: str = "") -> int:
    weights, grades = rules.market.worth, player.grades
    if isinstance(player, Pitcher):
        return GRADE * grades["grade"] + weights.hr_control * (player.hr_control - _NEUTRAL)
    return (
        weights.hitting * grades["hitting"]
        + weights.power * grades["power"]
        + weights.defense * (weights.dh_defense if slot == DH else grades["defense"])
    )


def holder(team: Team, slot: str) -> Player | None:
    """Nobody holds a slot while it is vacant, or its player is out for the season."""
    player = team.roster.get(slot)
    return None if player is None or (player.injury and player.out_for_season) else player


def vacancies(team: Team, designated_hitter: bool) -> list[str]:
    return [slot for slot in roster_slots(designated_hitter) if not holder(team, slot)]


def depth_at(team: Team, slots: Iterable[str], rules: Rules) -> dict[str, int]:
    return {
        slot: worth(player, rules, slot) if (player := holder(team, slot)) else 0 for slot in slots
    }


def depth_chart(team: Team, rules: Rules, designated_hitter: bool) -> dict[str, int]:
    return depth_at(team, roster_slots(designated_hitter), rules)


def best_fit(player: Player, depth: Depth, rules: Rules, *, avoid: Container[str] = ()) -> Fit:
    """The slot where he gains most or loses least. Its name is empty if he has nowhere to go."""
    best, most, in_field = "", 0, worth(player, rules)
    for slot in FREE_MOVES[player.position]:
        if slot in depth and slot not in avoid:
            gain = (worth(player, rules, DH) if slot == DH else in_field) - depth[slot]
            if gain > most or not best:
                best, most = slot, gain
    return Fit(best, most)


def appeal(team: Team, player: Player, rules: Rules) -> int:
    """The extra that a GM sees in the kind of player he builds around."""
    return rules.market.worth.focus * team.gm.favours(isinstance(player, Pitcher))
