"""A player's ratings, each high, average or low."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.games.core.profiles import Profile
from engine.games.core.rules import Row
from engine.games.grass.charts import (
    AVERAGE,
    BUNTERS,
    CONDITIONING,
    GLOVES,
    HIGH,
    LOW,
    SPEEDS,
    Charts,
    Rating,
    Ratings,
    Trait,
)

AT_BAT = {
    "batting": ("STAR", "AVERAGE", "SLAP"),
    "discipline": ("PATIENT", "AVERAGE", "AGGRESSIVE"),
    "coverage": ("CONTACT", "AVERAGE", "FREE"),
    "slugging": ("POWER", "AVERAGE", "BANJO"),
}
ON_THE_MOUND = {
    "pitching": ("ACE", "AVERAGE", "HITTABLE"),
    "command": ("CONTROL", "AVERAGE", "WILD"),
    "movement": ("NASTY", "AVERAGE", "FLAT"),
    "home_runs": ("STINGY", "AVERAGE", "GOPHER"),
    "durability": ("STRONG", "AVERAGE", "FADE"),
}
EVERYONE = {
    "bunting": BUNTERS,
    "speed": SPEEDS,
    "fielding": GLOVES,
    "arm": ("CANNON", "AVERAGE", "WEAK"),
    "presence": ("GREAT", "AVERAGE", "LOUSY"),
    "conditioning": CONDITIONING,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    """A pitcher is low in the batting ratings, and a batter in the pitching ones."""

    batting: int = LOW
    discipline: int = LOW
    coverage: int = LOW
    slugging: int = LOW
    pitching: int = LOW
    command: int = LOW
    movement: int = LOW
    home_runs: int = LOW
    durability: int = LOW
    bunting: int
    speed: int
    fielding: int
    arm: int
    presence: int
    conditioning: int


def score(profile: Profile, weights: Mapping[Trait, int]) -> int:
    """A reliever may have no Stamina, which counts as 1."""
    traits = ((getattr(profile, trait), weight) for trait, weight in weights.items())
    return sum((1 if value is None else value) * weight for value, weight in traits)


def level(profile: Profile, rating: Rating) -> int:
    points = score(profile, rating.score)
    return HIGH if points >= rating.high_from else LOW if points <= rating.low_to else AVERAGE


def _words(profile: Profile) -> dict[str, tuple[str, ...]]:
    return {**(ON_THE_MOUND if profile.pitches else AT_BAT), **EVERYONE}


def rate(profile: Profile, ratings: Ratings) -> Card:
    return Card(**{name: level(profile, getattr(ratings, name)) for name in _words(profile)})


def rows(profile: Profile, card: Card, charts: Charts) -> list[Row]:
    shown: list[Row] = [("Bats", profile.bats), ("Throws", profile.throws)]
    for name, words in _words(profile).items():
        shown.append((name.replace("_", " ").capitalize(), words[getattr(card, name)]))
    if profile.pitches:
        shown.append(("Fatigue points", str(charts.fatigue.points[card.durability])))
    return shown
