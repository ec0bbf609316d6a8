"""Who takes the field: healthy players, and replacements for the rest (7.0)."""

from dataclasses import dataclass

from engine.model.grades import Archetype
from engine.model.players import Hitter, Pitcher, Player
from engine.model.positions import CLOSER, RELIEVERS, STAFF, STARTERS, batting_slots, position_of
from engine.model.teams import Team
from engine.rules import Rules

REPLACEMENT = "Replacement"


@dataclass(slots=True)
class Lineup:
    """Each group is by slot, in the order of the team sheet."""

    batters: dict[str, Hitter]
    rotation: dict[str, Pitcher]
    bullpen: dict[str, Pitcher]
    closer: Pitcher

    def starter_after(self, slot: str) -> str:
        """The slot whose turn it is, once `slot` has started."""
        for later in self.rotation:
            if later > slot:
                return later
        return next(iter(self.rotation))


def lineup(team: Team, rules: Rules, designated_hitter: bool) -> Lineup:
    arms: dict[str, Pitcher] = {}
    bats: dict[str, Hitter] = {}
    for slot, player in team.roster.items():
        if player.injury is None:
            if isinstance(player, Pitcher):
                arms[slot] = player
            else:
                bats[slot] = player
    missing = [slot for slot in STARTERS if slot not in arms]
    skipped = missing[: len(STARTERS) - rules.injuries.replacement.smallest_rotation]
    starters = [slot for slot in STARTERS if slot not in skipped] if skipped else STARTERS
    return Lineup(
        {
            slot: bats.get(slot) or _replacement_hitter(slot, rules)
            for slot in batting_slots(designated_hitter)
        },
        {slot: arms.get(slot) or _replacement_pitcher(slot, rules) for slot in starters},
        {slot: arms.get(slot) or _replacement_pitcher(slot, rules) for slot in RELIEVERS},
        arms.get(CLOSER) or _replacement_pitcher(CLOSER, rules),
    )


def replacement(slot: str, rules: Rules) -> Player:
    return _replacement_pitcher(slot, rules) if slot in STAFF else _replacement_hitter(slot, rules)


def is_replacement(player: Player) -> bool:
    return player.id.startswith(f"{REPLACEMENT} ")


def _replacement_pitcher(slot: str, rules: Rules) -> Pitcher:
    printed, role = rules.injuries.replacement, position_of(slot)
    return Pitcher(
        id=f"{REPLACEMENT} {slot}",
        name=f"{REPLACEMENT} {slot}",
        age=0,
        position=role,
        grades={"grade": printed.grade},
        ceilings={"grade": printed.grade},
        hr_control=printed.hr_control,
        stamina=printed.stamina.get(role),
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
