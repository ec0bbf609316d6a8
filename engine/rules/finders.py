"""Finder ranges, which share the 36 rolls among a team's players (2.1.5, 2.1.6)."""

from collections.abc import Mapping
from functools import cache

from engine.model.grades import Grade
from engine.model.players import Attribute
from engine.model.positions import batting_slots
from engine.model.teams import Finder, Team
from engine.rules import Rules
from engine.tables import D66_ROLLS

GradesBySlot = Mapping[str, Mapping[Attribute, Grade]]

_STAMPS = {hitting: {power: f"{hitting}/{power}" for power in Grade} for hitting in Grade}


def share_rolls(values: Mapping[str, float], *, at_least_one: bool = False) -> dict[str, int]:
    """Share the 36 rolls in proportion to `values`, by largest remainder.

    Ties go in the order given.
    """
    if not (total := sum(values.values())):
        return {}
    chances_by_slot, remainders = {}, {}
    for slot, value in values.items():
        chances, remainders[slot] = divmod(len(D66_ROLLS) * value, total)
        chances_by_slot[slot] = int(chances)
    spare = len(D66_ROLLS) - sum(chances_by_slot.values())
    for slot in sorted(remainders, key=remainders.__getitem__, reverse=True)[:spare]:
        chances_by_slot[slot] += 1
    for slot in chances_by_slot:
        if at_least_one and not chances_by_slot[slot]:
            chances_by_slot[max(chances_by_slot, key=chances_by_slot.__getitem__)] -= 1
            chances_by_slot[slot] = 1
    return chances_by_slot


def finder_ranges(chances: Mapping[str, int]) -> dict[str, str]:
    """Turn each slot's chances into consecutive ranges such as "11-14".

    A slot with no chances gets none.
    """
    found, start = {}, 0
    for slot, count in chances.items():
        if count:
            found[slot] = _range_of(start, count)
            start += count
    return found


@cache
def _range_of(start: int, count: int) -> str:
    first, last = D66_ROLLS[start], D66_ROLLS[start + count - 1]
    return f"{first}-{last}" if count > 1 else str(first)


def batting_finders(batters: GradesBySlot, rules: Rules) -> dict[Finder, dict[str, str]]:
    """Return the hit and home run finders for these batters (2.1.6)."""
    values = rules.creation.finders
    hits = {slot: values.hit[grades["hitting"]] for slot, grades in batters.items()}
    homers = {slot: values.hr[grades["power"]] for slot, grades in batters.items()}
    return {
        "hit_finder": finder_ranges(share_rolls(hits, at_least_one=True)),
        "hr_finder": finder_ranges(share_rolls(homers)),
    }


def refresh_finders(team: Team, rules: Rules, designated_hitter: bool) -> None:
    """Work out the team's finders again if its lineup has changed.

    Finders never seen before are trusted as they are.
    """
    slots, replacement = batting_slots(designated_hitter), rules.injuries.replacement.grades
    lineup = [player.grades if player else replacement for player in map(team.roster.get, slots)]
    stamp = " ".join([_STAMPS[grades["hitting"]][grades["power"]] for grades in lineup])
    if not team.finders or team.finders_stamp not in ("", stamp):
        rows = rules.creation.finders.starters.rows
        starters: dict[str, str] = {slot: rolls for rolls, slot in rows.items()}
        finders = batting_finders(dict(zip(slots, lineup, strict=True)), rules)
        finders["finder"] = team.finders.get("finder") or starters
        team.finders = {name: found for name, found in finders.items() if found}
    team.finders_stamp = stamp
