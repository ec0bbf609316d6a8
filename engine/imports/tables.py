"""The shape of the files in `config/imports`, whose rows are questions to be asked in turn."""

import operator
import re
from collections.abc import Mapping
from enum import IntEnum
from fractions import Fraction
from functools import cache
from typing import Annotated, Literal, TypeVar

from pydantic import PlainValidator

from config.data import shipped
from engine.model.grades import Grade, HrControl
from engine.model.teams import Ballpark
from engine.rules.schema import Section
from engine.tables import D66, Bands, OneDie

T = TypeVar("T")

Exact = Annotated[Fraction, PlainValidator(Fraction)]
Chart = Literal["infield", "outfield", "catcher"]

OTHERWISE = "otherwise"
SEMI = "•"
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Level(IntEnum):
    """How much of a quality a card has."""

    NONE = 0
    SEMI = 1
    FULL = 2
    DOUBLE = 3


CardQualities = Mapping[str, Level]

_PREFIXES = {
    "any": (Level.SEMI, Level.FULL, Level.DOUBLE),
    "no": (Level.NONE,),
    "DB": (Level.DOUBLE,),
}


def by_figure(rows: Mapping[str, T], figure: Fraction) -> T:
    """The first row, such as ">=.900", that the figure meets."""
    return next(rows[row] for row in rows if row == OTHERWISE or _within(row, figure))


def _within(row: str, figure: Fraction) -> bool:
    sign, limit = _limit(row)
    return bool(_COMPARISONS[sign](figure, limit))


@cache
def _limit(row: str) -> tuple[str, Fraction]:
    _, sign, limit = re.split("([<>]=?)", row)
    return sign, Fraction(limit)


def by_qualities(rows: Mapping[str, T], card: CardQualities) -> T:
    """The first row, such as "HERO and any SLUGGER", that the card meets."""
    return next(rows[row] for row in rows if row == OTHERWISE or _meets(row, card))


def _meets(row: str, card: CardQualities) -> bool:
    return any(all(_has(term, card) for term in way.split(" and ")) for way in row.split(" or "))


def _has(term: str, card: CardQualities) -> bool:
    prefix, _, quality = term.partition(" ")
    if prefix in _PREFIXES:
        return card.get(quality, Level.NONE) in _PREFIXES[prefix]
    level = card.get(term.removesuffix(SEMI), Level.NONE)
    return level is Level.SEMI if term.endswith(SEMI) else level >= Level.FULL


class HouseTables(Section):
    relief_outing: Exact
    unknown_age: int
    fewest_innings: int
    fewest_trips: int
    fewest_chances: int
    teams_per_free_agent: int
    park_factor: dict[str, Ballpark]
    speed: dict[str, Grade]
    arm: dict[str, Grade]


class RealTables(Section):
    whip: dict[str, Grade]
    hr9_over_league: dict[str, HrControl]
    stamina: dict[str, tuple[int, int]]
    ops: dict[str, Grade]
    hr_percent: dict[str, Grade]
    clutch: dict[str, Grade]
    rtot_per_year: dict[str, Grade]
    ungraded: Grade
    dead_ball_before: int
    dead_ball_allowance: dict[Chart, Exact]
    fielding: dict[Chart, dict[str, Grade]]
    house: HouseTables


class CardTables(Section):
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
    park: Bands[Ballpark]


@cache
def real_tables() -> RealTables:
    return RealTables.model_validate(shipped("imports", "real.toml"))


@cache
def card_tables() -> CardTables:
    return CardTables.model_validate(shipped("imports", "hmb.toml"))
