"""A player's ratings, each high, average or low."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter, truediv

from engine.games.core.profiles import PlayerProfile
from engine.games.core.rules import CardRow
from engine.games.core.run_environment import RunEnvironment
from engine.games.core.workload import real_stamina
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
from engine.games.grass.checks import (
    Checks,
    ChecksByResult,
    Columns,
    check_numbers,
    checks_text,
    weights_for,
)

# An inning costs a point, and on average half a point for each batter past this many.
_FREE_BATTERS = 3.3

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
_AVERAGES = (AVERAGE,) * len(Columns._fields)
_batting_levels = attrgetter("batting", "discipline", "coverage", "slugging")
_pitching_levels = attrgetter("pitching", "command", "movement", "home_runs")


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
    # None if every result on PITCH? stands, as for a generated player in a generated league.
    batting_checks: ChecksByResult | None
    pitching_checks: ChecksByResult | None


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


def graded_card(profile: PlayerProfile, ratings: GrassRatingsChart) -> GrassCard:
    """Derive a player's card from his grades."""
    levels = {
        name: rating_level(profile, getattr(ratings, name)) for name in _rating_words(profile)
    }
    return GrassCard(batting_checks=None, pitching_checks=None, **levels)


def build_card(
    profile: PlayerProfile, charts: GrassCharts, environment: RunEnvironment
) -> GrassCard:
    """Derive a player's card from his record or his grades, with any check numbers."""
    card = graded_card(profile, charts.ratings)
    if profile.real:
        card = _with_real_ratings(card, profile, environment)
    elif not environment.season:
        return card
    # The batter's numbers bring the charts to the season, so the pitcher's must not do it again.
    batting = weights_for(
        environment.batting(profile), _columns(charts, _batting_levels(card), _AVERAGES)
    )
    card = replace(card, batting_checks=check_numbers(batting))
    if not profile.pitches:
        return card
    his = weights_for(
        environment.pitching(profile), _columns(charts, _AVERAGES, _pitching_levels(card))
    )
    usual = weights_for(environment.rates, _columns(charts, _AVERAGES, _AVERAGES))
    return replace(card, pitching_checks=check_numbers(Checks(*map(truediv, his, usual))))


def _with_real_ratings(
    card: GrassCard, profile: PlayerProfile, environment: RunEnvironment
) -> GrassCard:
    """Return the card with the four ratings of an at-bat set by his record, against his league."""
    hit, walk, strikeout, home_run = environment.tendencies(profile)
    if profile.pitches:
        return replace(
            card,
            pitching=AVERAGE + hit,
            command=AVERAGE + walk,
            movement=AVERAGE - strikeout,
            home_runs=AVERAGE + home_run,
        )
    return replace(
        card,
        batting=AVERAGE - hit,
        discipline=AVERAGE - walk,
        coverage=AVERAGE + strikeout,
        slugging=AVERAGE - home_run,
    )


def _columns(charts: GrassCharts, batter: Sequence[int], pitcher: Sequence[int]) -> Columns:
    """Return the columns for a batter's and a pitcher's ratings, in the order of `Columns`."""
    matrices = (getattr(charts.matrices, name) for name in Columns._fields)
    pairs = zip(matrices, batter, pitcher, strict=True)
    return Columns(*(matrix[row][column] for matrix, row, column in pairs))


def fatigue_points(profile: PlayerProfile, card: GrassCard, charts: GrassCharts) -> int:
    """Return a rested pitcher's points: those of his durability, or what his real outings took."""
    points = charts.fatigue.points[card.durability]
    if not (profile.real and (line := profile.real.pitching) and line.outs):
        return points
    innings = max(real_stamina(profile, starting) for starting in (True, False))
    per_inning = 1 + max(3 * line.bf / line.outs - _FREE_BATTERS, 0) / 2
    return max(points, round(per_inning * innings))


def card_rows(profile: PlayerProfile, card: GrassCard, charts: GrassCharts) -> list[CardRow]:
    """Return a card as labels and values, for display."""
    rows: list[CardRow] = [("Bats", profile.bats), ("Throws", profile.throws)]
    for name, words in _rating_words(profile).items():
        rows.append((name.replace("_", " ").capitalize(), words[getattr(card, name)]))
    if profile.pitches:
        rows.append(("Fatigue points", str(fatigue_points(profile, card, charts))))
    if card.pitching_checks:
        rows.append(("Checks", checks_text(card.pitching_checks)))
    if card.batting_checks:
        rows.append(
            ("Checks at bat" if profile.pitches else "Checks", checks_text(card.batting_checks))
        )
    return rows
