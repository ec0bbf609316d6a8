"""Deadball's ratings: the columns of a league's own sheet, and the cell in Commish Players."""

import re

from engine.model.deadball_ratings import (
    MAX_ON_BASE,
    MAX_TARGET,
    PITCH_DICE,
    DeadballRatings,
    die_name,
)
from sheets.fields.field import Field, FieldIndex
from sheets.fields.kinds import PackedKind, ValueKind, WholeNumberKind
from sheets.fields.words import match_key, tidy
from sheets.grid import Value

_MINUS_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "--"})  # a phone makes -- a long dash
_AVERAGE = re.compile(r"0?[.,](\d{1,3})")
_DIE = re.compile(r"([-+]?)(?:1?d)?(-?)(\d{1,2})(?:\.0)?")
_TRAIT = re.compile(r"[^\W\d_]+(?: ?(?:\++|-+))?")
_HANDS = re.compile(r"([LRSB])(?:H[PB]?|EFTY?|IGHTY?|WITCH|OTH)?(?: ?[/-] ?([LR]))?")


class _TargetKind(WholeNumberKind):
    """A target such as 28, which may be typed as the average that it comes from."""

    def __init__(self, most: int) -> None:
        super().__init__(range(most + 1), f"is not a target. Use 0 to {most}, such as 28.")

    def parse(self, value: Value) -> int:
        average = _AVERAGE.fullmatch(tidy(value))
        return super().parse((int(average[1].ljust(3, "0")) + 5) // 10 if average else value)


class _DieKind(ValueKind):
    """A pitch die, such as `d12`, `12`, `-d4` or `-4`."""

    advice = "is not a pitch die. Use 20, 12, 8, 6 or 4, with or without a minus, or 0 for none."

    def parse(self, value: Value) -> int:
        text = tidy(value).translate(_MINUS_SIGNS).replace(" ", "").casefold()
        if match_key(text) in ("none", "nodie", "nodice", "nd"):
            return 0
        if not (found := _DIE.fullmatch(text)) or int(found[3]) not in PITCH_DICE:
            raise ValueError(value)
        return -int(found[3]) if "-" in found[1] + found[2] else int(found[3])


class _TraitsKind(ValueKind):
    """Traits such as `S+/T+`, with anything or nothing between them."""

    advice = "has two traits of one kind. Keep one of them."

    def parse(self, value: Value) -> tuple[str, ...]:
        text = tidy(value).translate(_MINUS_SIGNS).upper()
        found = (each.replace(" ", "") for each in _TRAIT.findall(text))
        traits = tuple(dict.fromkeys(each for each in found if each != "NONE"))
        if len({trait.rstrip("+-") for trait in traits}) < len(traits):
            raise ValueError(value)
        return traits


class _HandsKind(ValueKind):
    """The side that he bats from, and the hand that he throws with if that is given too."""

    advice = "is not a hand. Use L, R or S."

    def parse(self, value: Value) -> tuple[str, str | None]:
        if not (found := _HANDS.fullmatch(tidy(value).upper())):
            raise ValueError(value)
        return found[1].replace("B", "S"), found[2]


_TARGET, _ON_BASE, _PITCH_DIE = _TargetKind(MAX_TARGET), _TargetKind(MAX_ON_BASE), _DieKind()
_TRAITS = _TraitsKind(blank=())

NAME = Field(
    "name",
    "Name",
    spellings="Player, Player Name, Starting Lineup, Lineup, Batters, Hitters, Position Players, "
    "Bench, Pitchers, Pitcher, Starting Pitchers, Starters, Rotation, Relievers, Relief Pitchers, "
    "Bullpen",
)
TEAM = Field("team", "Team", spellings="Club, Team Name")
AGE = Field("age", "Age", WholeNumberKind(range(14, 70), "is not an age. Use one such as 27."))
POSITION = Field("position", "Position", spellings="Pos, Pos/PD, PD/Pos, Pos or PD")
HANDS = Field("hands", "Hand", _HandsKind(), "L/R, R/L, L/R/S, Bats, Throws, Handedness")
TARGET = Field("target", "Batter target", _TARGET, "BT, Batting Target, Bat Target")
ON_BASE = Field("on_base", "On-base target", _ON_BASE, "OBT, Walk Target, WT")
DIE = Field("die", "Pitch die", _PITCH_DIE, "PD, Pitch Dice, Pitching Die, Die")
TRAITS = Field("traits", "Traits", _TRAITS, "Trait, Bonus Traits")
COLUMNS = FieldIndex((NAME, TEAM, AGE, POSITION, HANDS, TARGET, ON_BASE, DIE, TRAITS))


def _parse_ratings(text: str) -> DeadballRatings:
    numbers: dict[str, int] = {}
    traits = []
    for part in filter(None, map(str.strip, text.split(","))):
        label, _, typed = part.partition(" ")
        if field := _LABELED.get(label.upper()):
            numbers[field.name] = field.kind.parse(typed)
        else:
            traits.append(part)
    if not numbers or any(map(str.isdigit, "".join(traits))):
        raise ValueError(text)
    return DeadballRatings(**numbers, traits=_TRAITS.parse(" ".join(traits)))


def _ratings_text(ratings: DeadballRatings) -> str:
    facts = {label: field.get(ratings) for label, field in _LABELED.items()}
    parts = [
        f"{label} {die_name(fact) if label == 'PD' else fact}"
        for label, fact in facts.items()
        if fact is not None
    ]
    return ", ".join(filter(None, (*parts, " ".join(ratings.traits))))


_LABELED = {"BT": TARGET, "OBT": ON_BASE, "PD": DIE}
RATINGS = PackedKind(_parse_ratings, _ratings_text, "BT 14, OBT 19, PD d8, K+ ST+")
