"""The schemas of the tables in `config/imports`, and how to look them up.

A table's rows are conditions, of which the first that is met gives the result.
"""

import operator
import re
from collections.abc import Mapping
from enum import IntEnum
from fractions import Fraction
from functools import cache
from typing import Annotated, Literal, TypeVar

from pydantic import PlainValidator, TypeAdapter

from config.data import load_shipped_toml
from engine.model.grades import Grade, HrControl
from engine.model.replay import PlayoffFormat
from engine.model.teams import BallparkQuality
from engine.rules.sections import Section
from engine.tables import D66, NumberTable, OneDie

T = TypeVar("T")

ExactNumber = Annotated[Fraction, PlainValidator(Fraction)]
FieldingChart = Literal["infield", "outfield", "catcher"]

OTHERWISE = "otherwise"
SEMI = "•"
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class QualityLevel(IntEnum):
    """How much of a quality a card has."""

    NONE = 0
    SEMI = 1
    FULL = 2
    DOUBLE = 3


CardQualities = Mapping[str, QualityLevel]

_PREFIXES = {
    "any": (QualityLevel.SEMI, QualityLevel.FULL, QualityLevel.DOUBLE),
    "no": (QualityLevel.NONE,),
    "DB": (QualityLevel.DOUBLE,),
}


def look_up_by_stat(rows: Mapping[str, T], value: Fraction) -> T:
    """Return the result of the first row, such as ">=.900", that the value meets."""
    return next(rows[row] for row in rows if row == OTHERWISE or _is_within(row, value))


def _is_within(row: str, value: Fraction) -> bool:
    sign, limit = _parse_limit(row)
    return bool(_COMPARISONS[sign](value, limit))


@cache
def _parse_limit(row: str) -> tuple[str, Fraction]:
    _, sign, limit = re.split("([<>]=?)", row)
    return sign, Fraction(limit)


def look_up_by_qualities(rows: Mapping[str, T], card: CardQualities) -> T:
    """Return the result of the first row, such as "HERO and any SLUGGER", that the card meets."""
    return next(rows[row] for row in rows if row == OTHERWISE or _meets_row(row, card))


def _meets_row(row: str, card: CardQualities) -> bool:
    return any(
        all(_has_quality(term, card) for term in alternative.split(" and "))
        for alternative in row.split(" or ")
    )


def _has_quality(term: str, card: CardQualities) -> bool:
    prefix, _, quality = term.partition(" ")
    if prefix in _PREFIXES:
        return card.get(quality, QualityLevel.NONE) in _PREFIXES[prefix]
    level = card.get(term.removesuffix(SEMI), QualityLevel.NONE)
    return level is QualityLevel.SEMI if term.endswith(SEMI) else level >= QualityLevel.FULL


class HouseTables(Section):
    """Our own numbers for real players, where the handbook is silent."""

    relief_outing: ExactNumber
    unknown_age: int
    fewest_innings: int
    fewest_trips: int
    fewest_chances: int
    teams_per_free_agent: int
    park_factor: dict[str, BallparkQuality]
    speed: dict[str, Grade]
    arm: dict[str, Grade]


class RealTables(Section):
    """Appendix B, from `real.toml`."""

    whip: dict[str, Grade]
    hr9_over_league: dict[str, HrControl]
    stamina: dict[str, tuple[int, int]]
    ops: dict[str, Grade]
    hr_percent: dict[str, Grade]
    clutch: dict[str, Grade]
    rtot_per_year: dict[str, Grade]
    ungraded: Grade
    dead_ball_before: int
    dead_ball_allowance: dict[FieldingChart, ExactNumber]
    fielding: dict[FieldingChart, dict[str, Grade]]
    house: HouseTables


class CardTables(Section):
    """Appendix C, from `hmb.toml`."""

    pitching: tuple[str, ...]
    others: tuple[str, ...]
    ignored: tuple[str, ...]
    grade: dict[str, dict[str, Grade]]
    stamina: dict[str, dict[str, int]]
    hr_control: dict[str, OneDie[HrControl]]
    hitting: dict[str, Grade]
    power: dict[str, Grade]
    clutch: D66[Grade]
    defense: dict[str, D66[Grade]]
    speed: dict[str, Grade]
    hit_finder: dict[str, int]
    hr_finder: dict[str, OneDie[int]]
    age: dict[str, D66[int | str]]
    older: dict[str, D66[int | str]]
    park_values: dict[str, int]
    park: NumberTable[BallparkQuality]


class EraTables(Section):
    """How real seasons were arranged, from `eras.toml`. Each row is under its first year."""

    interleague: dict[int, ExactNumber]
    playoffs: dict[int, PlayoffFormat]


@cache
def era_tables() -> EraTables:
    return TypeAdapter(EraTables).validate_python(load_shipped_toml("imports", "eras.toml"))


@cache
def real_tables() -> RealTables:
    return TypeAdapter(RealTables).validate_python(load_shipped_toml("imports", "real.toml"))


@cache
def card_tables() -> CardTables:
    return TypeAdapter(CardTables).validate_python(load_shipped_toml("imports", "hmb.toml"))
