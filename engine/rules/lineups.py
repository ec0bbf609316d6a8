"""Who takes the field: healthy players, and replacements for the rest (7.0)."""

from dataclasses import dataclass, replace
from functools import lru_cache

from engine.model.grades import Archetype
from engine.model.players import Hitter, Pitcher, Player
from engine.model.positions import (
    CLOSER,
    PITCHING_STAFF,
    RELIEVERS,
    STARTERS,
    batting_slots,
    table_position,
)
from engine.model.teams import Team
from engine.rules import Rules

REPLACEMENT = "Replacement"
_ID_PREFIX = f"{REPLACEMENT} "


@dataclass(slots=True)
class Lineup:
    """The players who can play today. Each group is by slot, in the order of the team sheet."""

    batters: dict[str, Hitter]
    rotation: dict[str, Pitcher]
    bullpen: dict[str, Pitcher]
    closer: Pitcher

    def starter_after(self, slot: str) -> str:
        """Return the slot whose turn it is, once `slot` has started."""
        for later in self.rotation:
            if later > slot:
                return later
        return next(iter(self.rotation))


def build_lineup(team: Team, rules: Rules, designated_hitter: bool) -> Lineup:
    """Return the team's healthy players, with replacements in the other slots.

    A missing starter is skipped, not replaced, while the rotation is long enough without him.
    """
    replacement_pitchers, replacement_hitters = _replacements(rules, designated_hitter)
    pitchers, batters = replacement_pitchers.copy(), replacement_hitters.copy()
    for slot, player in team.roster.items():
        if isinstance(player, Pitcher):
            if player.injury is None:
                pitchers[slot] = player
        elif player.injury is None and slot in batters:
            is_misplaced = player.out_of_position == slot
            batters[slot] = _as_fielder(player, slot, rules) if is_misplaced else player
    rotation, may_skip = {}, len(STARTERS) - rules.injuries.replacement.smallest_rotation
    for slot in STARTERS:
        if pitchers[slot] is replacement_pitchers[slot] and may_skip > 0:
            may_skip -= 1
        else:
            rotation[slot] = pitchers[slot]
    bullpen = {slot: pitchers[slot] for slot in RELIEVERS}
    return Lineup(batters, rotation, bullpen, pitchers[CLOSER])


@lru_cache(maxsize=16)
def _replacements(rules: Rules, with_dh: bool) -> tuple[dict[str, Pitcher], dict[str, Hitter]]:
    """Return the replacement pitchers and hitters by slot. Every lineup shares them."""
    return (
        {slot: _replacement_pitcher(slot, rules) for slot in PITCHING_STAFF},
        {slot: _replacement_hitter(slot, rules) for slot in batting_slots(with_dh)},
    )


def defense_lost(player: Player, slot: str, rules: Rules) -> int:
    """Return the Defense grades that a slot costs him, if his GM put him out of position there."""
    if isinstance(player, Pitcher) or player.out_of_position != slot:
        return 0
    costs = rules.qualities
    return costs.out_of_position_catcher if slot == "C" else costs.out_of_position


def _as_fielder(player: Hitter, slot: str, rules: Rules) -> Hitter:
    """Return him as he plays. The slot counts as his own, so that no game charges him again."""
    defense = player.grades["defense"].moved_by(-defense_lost(player, slot, rules))
    return replace(player, position=slot, grades=player.grades | {"defense": defense})


def replacement_player(slot: str, rules: Rules) -> Player:
    """Create the replacement player for a slot (7.0)."""
    return (
        _replacement_pitcher(slot, rules)
        if slot in PITCHING_STAFF
        else _replacement_hitter(slot, rules)
    )


def is_replacement(player: Player) -> bool:
    return player.id.startswith(_ID_PREFIX)


def _replacement_pitcher(slot: str, rules: Rules) -> Pitcher:
    ratings, role = rules.injuries.replacement, table_position(slot)
    return Pitcher(
        id=f"{REPLACEMENT} {slot}",
        name=f"{REPLACEMENT} {slot}",
        age=0,
        position=role,
        grades={"grade": ratings.grade},
        ceilings={"grade": ratings.grade},
        hr_control=ratings.hr_control,
        stamina=ratings.stamina.get(role),
    )


def _replacement_hitter(slot: str, rules: Rules) -> Hitter:
    grades = rules.injuries.replacement.grades
    return Hitter(
        id=f"{REPLACEMENT} {slot}",
        name=f"{REPLACEMENT} {slot}",
        age=0,
        position=slot,
        grades=dict(grades),
        ceilings=dict(grades),
        archetype=Archetype.JOURNEYMAN,
    )
