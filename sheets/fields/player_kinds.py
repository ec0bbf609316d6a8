"""The kinds of value that players have, with every spelling of each."""

import json
from typing import Any

from engine.model.grades import Archetype, Grade, HrControl
from engine.model.players import HITTER_ATTRIBUTES
from engine.model.positions import BENCH, FIELDERS, FREE_MOVES, PITCHER_ROLES, PITCHING_STAFF
from sheets.fields.kinds import ChoiceKind, PackedKind, WholeNumberKind
from sheets.fields.words import tidy
from sheets.grid import Value

INJURED_LIST = "IL"  # as a position
PITCHING_POSITIONS = frozenset((*PITCHING_STAFF, *PITCHER_ROLES))

GRADES = ChoiceKind(
    "a grade",
    reversed(Grade),
    {grade: f"{grade} ({int(grade)}), {str(grade).replace('+', ' plus')}" for grade in Grade},
)
HR_CONTROLS = ChoiceKind(
    "an HR Control",
    reversed(HrControl),
    {HrControl.NEUTRAL: "n, neut, neu, ntrl, none, normal, avg, average, even"},
    blank=HrControl.NEUTRAL,
    distinctive=True,
)
ARCHETYPES = ChoiceKind(
    "an archetype",
    Archetype,
    {
        Archetype.ELITE: "E5, Elite, Elite 5T, 5T Elite, Elite Five-Tool, Elite 5-Tool, "
        "Five-Tool Elite, 5-Tool Elite, Elite Five-Tool Player, Five-Tool (Elite)",
        Archetype.FIVE_TOOL: "Five-Tool, 5-Tool, Five-Tool Player, 5-Tool Player, Standard 5T, "
        "Standard Five-Tool, Standard 5-Tool, Five-Tool Standard, Std 5T",
        Archetype.HERO: "Hero",
        Archetype.HR_KING: "HR King, Home Run King, HRK",
        Archetype.DEFENSIVE_SPECIALIST: "Defensive Specialist, Def Specialist, Def Spec, "
        "Defense Specialist, Defensive Spec, Defensive",
        Archetype.JOURNEYMAN: "Journeyman",
    },
    distinctive=True,
)
_NUMBERED_FORMS = ("{0} {1}", "{0} #{1}", "#{1} {0}", "{0} No. {1}")
_NUMBERED = {
    slot: f"{slot[:2]}#{slot[2]}, #{slot[2]}{slot[:2]}, {slot[:2]}({slot[2]}), "
    + ", ".join(form.format(role, slot[2]) for role in roles for form in _NUMBERED_FORMS)
    for slot in PITCHING_STAFF[:-1]
    for roles in [("Starter", "Rotation") if "S" in slot else ("Reliever", "Relief", "Pen")]
}
POSITIONS = ChoiceKind(
    "a position",
    (*FREE_MOVES, *_NUMBERED, INJURED_LIST, BENCH),
    {
        **_NUMBERED,
        "SP": "Starter, Starting Pitcher",
        "RP": "Reliever, Relief, Relief Pitcher, Bullpen, MR, LR, SU, Setup",
        "CL": "Closer, CP, CLO, CL1, RP/CL, CL/RP",
        "C": "Catcher",
        "1B": "First Base, First Baseman, 1st, 1st Base",
        "2B": "Second Base, Second Baseman, 2nd, 2nd Base",
        "3B": "Third Base, Third Baseman, 3rd, 3rd Base",
        "SS": "Shortstop, Short",
        "LF": "Left Field, Left Fielder",
        "CF": "Center Field, Centre Field, Center Fielder",
        "RF": "Right Field, Right Fielder",
        "DH": "Designated Hitter" + "".join(f", DH ({at}), DH/{at}" for at in (*FIELDERS, "OF")),
        "OF": "Outfield, Outfielder, OF1, OF2, OF3, LF/CF/RF",
        "C/1B": "1B/C, C-1B, Catcher/First Base",
        "CI": "1B/3B, 3B/1B, CIF, Corner Infield, Corner Infielder, Corner IF",
        "MI": "2B/SS, SS/2B, MIF, Middle Infield, Middle Infielder, Middle IF",
        INJURED_LIST: "DL, IR, INJ, Injured",
        BENCH: "BN, UT, UTIL, Utility, Reserve, Sub, PH",
    },
    distinctive=True,
)
KNOWN_BY_VALUE = (GRADES, POSITIONS, ARCHETYPES, HR_CONTROLS)
GROUPS = ChoiceKind(
    "a list",
    ("Roster", "Injured list", "Bench", "Prospect", "Free agent"),
    {
        "Roster": "Active, MLB, Majors, Major, Big League, Signed",
        "Bench": "Reserves, Subs, Substitutes, Taxi Squad",
        "Prospect": "Minors, Minor League, Farm, Pipeline, AAA",
        "Free agent": "FA, Unsigned, Available",
    },
)


class _PotentialKind(WholeNumberKind):
    """A prospect's potential. A newcomer may have `new` for last season's."""

    def parse(self, value: Value) -> Any:
        text = tidy(value).casefold().removesuffix(" (new)")
        return None if text in ("new", "nr", "unranked") else super().parse(text)


POTENTIAL_SCALE = _PotentialKind(
    range(20, 81, 5), "is off the scale. Potential runs from 20 to 80 in fives."
)


def _parse_attributes(text: str) -> frozenset[str]:
    named = frozenset(text.lower().replace(",", " ").split())
    if not named <= {"grade", *HITTER_ATTRIBUTES}:
        raise ValueError(text)
    return named


def _parse_notes(text: str) -> dict[str, Any]:
    notes = json.loads(text)
    if not isinstance(notes, dict) or any(isinstance(n, dict | list) for n in notes.values()):
        raise ValueError(text)
    return notes


ATTRIBUTES = PackedKind(
    _parse_attributes, lambda spent: ", ".join(sorted(spent)), "hitting, power", frozenset()
)
NOTES = PackedKind(
    _parse_notes,
    lambda notes: json.dumps(notes, ensure_ascii=False, default=str),
    '{"notes": "fan favourite"}',
)
