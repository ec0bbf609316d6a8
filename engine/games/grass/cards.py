"""A player's ratings, each high, average or low."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.games.core.profiles import PlayerProfile
from engine.games.core.rules import CardRow
from engine.games.grass.charts import (
    AVERAGE,
    BUNTING_LEVELS,
    CONDITIONING_LEVELS,
    FIELDING_LEVELS,
    HIGH,
    LOW,
    SPEED_LEVELS,
    GrassCharts,
    GrassRatingsChart,
    RatingFormula,
    Trait,
)

# The game's words for each rating, from high to low.
BATTING_WORDS = {
    "batting": ("STAR", "AVERAGE", "SLAP"),
    "discipline": ("PATIENT", "AVERAGE", "AGGRESSIVE"),
    "coverage": ("CONTACT", "AVERAGE", "FREE"),
    "slugging": ("POWER", "AVERAGE", "BANJO"),
}
PITCHING_WORDS = {
    "pitching": ("ACE", "AVERAGE", "HITTABLE"),
    "command": ("CONTROL", "AVERAGE", "WILD"),
    "movement": ("NASTY", "AVERAGE", "FLAT"),
    "home_runs": ("STINGY", "AVERAGE", "GOPHER"),
    "durability": ("STRONG", "AVERAGE", "FADE"),
}
COMMON_WORDS = {
    "bunting": BUNTING_LEVELS,
    "speed": SPEED_LEVELS,
    "fielding": FIELDING_LEVELS,
    "arm": ("CANNON", "AVERAGE", "WEAK"),
    "presence": ("GREAT", "AVERAGE", "LOUSY"),
    "conditioning": CONDITIONING_LEVELS,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class GrassCard:
    """A player's ratings, each HIGH, AVERAGE or LOW.

    A pitcher is low in the batting ratings, and a batter in the pitching ones.
    """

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


def rating_score(profile: PlayerProfile, weights: Mapping[Trait, int]) -> int:
    """Return the weighted sum of a player's traits.

    A reliever may have no Stamina, which counts as 1.
    """
    traits = ((getattr(profile, trait), weight) for trait, weight in weights.items())
    return sum((1 if value is None else value) * weight for value, weight in traits)


def rating_level(profile: PlayerProfile, rating: RatingFormula) -> int:
    """Return HIGH, AVERAGE or LOW, by where the player's score falls."""
    points = rating_score(profile, rating.score)
    if points >= rating.high_from:
        return HIGH
    return LOW if points <= rating.low_to else AVERAGE


def _rating_words(profile: PlayerProfile) -> dict[str, tuple[str, ...]]:
    """Return the game's words for each rating that this kind of player has."""
    return {**(PITCHING_WORDS if profile.pitches else BATTING_WORDS), **COMMON_WORDS}


def build_card(profile: PlayerProfile, ratings: GrassRatingsChart) -> GrassCard:
    """Derive a player's card from his grades."""
    return GrassCard(
        **{name: rating_level(profile, getattr(ratings, name)) for name in _rating_words(profile)}
    )


def card_rows(profile: PlayerProfile, card: GrassCard, charts: GrassCharts) -> list[CardRow]:
    """Return a card as labels and values, for display."""
    rows: list[CardRow] = [("Bats", profile.bats), ("Throws", profile.throws)]
    for name, words in _rating_words(profile).items():
        rows.append((name.replace("_", " ").capitalize(), words[getattr(card, name)]))
    if profile.pitches:
        rows.append(("Fatigue points", str(charts.fatigue.points[card.durability])))
    return rows
