"""What a player is worth to a team, in hundredths of a grade, and where he would fit."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engine.league.grades import HrControl
from engine.league.players import Pitcher, Player
from engine.league.positions import DH, open_slots, roster_slots
from engine.league.teams import Team
from engine.rules import Rules

GRADE = 100

# The worth of the man in each of a team's slots. One that is open has 0.
Depth = Mapping[str, int]


class Fit(NamedTuple):
    slot: str
    gain: int


def worth(player: Player, rules: Rules, slot: str = "") -> int:
    weights, grades = rules.market.worth, player.grades
    if isinstance(player, Pitcher):
        return GRADE * grades["grade"] + weights.hr_control * (
            player.hr_control - HrControl.NEUTRAL
        )
    return (
        weights.hitting * grades["hitting"]
        + weights.power * grades["power"]
        + weights.defense * (weights.dh_defense if slot == DH else grades["defense"])
    )


def depth_chart(team: Team, rules: Rules, designated_hitter: bool) -> dict[str, int]:
    """A slot is open while it is vacant, or its man is out for the season."""
    depth = dict.fromkeys(roster_slots(designated_hitter), 0)
    for slot, man in team.roster.items():
        if slot in depth and not man.out_for_season:
            depth[slot] = worth(man, rules, slot)
    return depth


def best_fit(player: Player, depth: Depth, rules: Rules, *, avoid: Iterable[str] = ()) -> Fit:
    """The slot where he gains most or loses least. Its name is empty if he has nowhere to go."""
    best, in_field = Fit("", -10 * GRADE), worth(player, rules)
    for slot in open_slots(player.position, DH in depth):
        gain = (worth(player, rules, DH) if slot == DH else in_field) - depth[slot]
        if gain > best.gain and slot not in avoid:
            best = Fit(slot, gain)
    return best


def appeal(team: Team, player: Player, rules: Rules) -> int:
    """The extra that a GM sees in the kind of player he builds around."""
    return rules.market.worth.focus * team.gm.favours(isinstance(player, Pitcher))
