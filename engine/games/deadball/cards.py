"""A player's Deadball ratings."""

from dataclasses import dataclass

from engine.games.core.profiles import PlayerProfile
from engine.games.core.rules import CardRow
from engine.games.core.run_environment import RunEnvironment
from engine.games.deadball.charts import DeadballCharts
from engine.model.deadball_ratings import MAX_TARGET, die_name
from engine.model.grades import Grade, HrControl

_FEWEST_AT_BATS = 10  # with fewer, an average says nothing
_OUTS_PER_GAME = 27

# The fields of a card that hold each trait.
SIGNED_TRAITS = {"P": "power", "C": "contact", "S": "speed", "D": "defense"}
PITCHING_TRAITS = {
    "K+": "strikeout_artist",
    "GB+": "groundball_machine",
    "CN+": "control",
    "ST+": "stamina",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class DeadballCard:
    """A player's batter target, pitch die and traits.

    A trait is a signed number: `power` is 2 for P++, and `speed` is -1 for S-.
    """

    target: int
    on_base: int | None = None  # a walk up to this, in place of the swing chart's band
    power: int
    contact: int
    speed: int
    defense: int
    level: int  # of his pitch die, counted down from the best
    strikeout_artist: bool
    groundball_machine: bool
    control: bool
    stamina: bool


def rate(
    profile: PlayerProfile, charts: DeadballCharts, environment: RunEnvironment
) -> DeadballCard:
    """Derive a player's card from his record or his grades."""
    profile = environment.with_real_style(profile)
    ratings, pitches = charts.ratings, profile.pitches
    contact = profile.strikeouts < 0 and (bool(profile.real) or profile.bunting > Grade.B)
    free_swinger = profile.strikeouts > 0 > profile.walks
    return DeadballCard(
        target=_batter_target(profile, charts),
        power=ratings.power[profile.power],
        contact=0 if pitches else int(contact) - int(free_swinger),
        speed=ratings.speed[profile.speed],
        defense=ratings.defense[profile.defense],
        level=_die_level(profile, charts),
        strikeout_artist=profile.strikeouts > 0 and profile.grade > Grade.B,
        groundball_machine=profile.hr_control is HrControl.TOUGH,
        control=pitches and profile.walks < 0,
        stamina=(profile.stamina or 0) >= 7,
    )


def _batter_target(profile: PlayerProfile, charts: DeadballCharts) -> int:
    """Return his real average in two digits, moved as his Hitting has moved, or else its target."""
    targets, real = charts.ratings.target, profile.real
    if not (real and (line := real.batting) and line.h is not None and line.ab >= _FEWEST_AT_BATS):
        return charts.ratings.pitcher_target if profile.pitches else targets[profile.hitting]
    change = targets[profile.hitting] - targets[real.grades.hitting]
    return min(max(_hundredths(line.h, line.ab) + change, 0), MAX_TARGET)


def _die_level(profile: PlayerProfile, charts: DeadballCharts) -> int:
    """Return the level of his real ERA, moved as his grade has moved, or else of his grade."""
    dice, eras, real = charts.pitch_dice, charts.ratings.era, profile.real
    graded = dice.level_for(eras[profile.grade])
    if not (real and (line := real.pitching) and line.er is not None and line.outs):
        return graded
    level = dice.level_for(_hundredths(_OUTS_PER_GAME * line.er, line.outs) / 100)
    change = graded - dice.level_for(eras[real.grades.grade])
    return min(max(level + change, 0), len(dice.levels) - 1)


def _hundredths(part: int, whole: int) -> int:
    """Return a ratio in hundredths, with a half rounded up as a scorer does."""
    return (200 * part + whole) // (2 * whole)


def trait_name(letter: str, size: int) -> str:
    """Write a signed trait, such as P++ for a size of 2."""
    return letter + ("+" if size > 0 else "-") * abs(size)


def rows(profile: PlayerProfile, card: DeadballCard, charts: DeadballCharts) -> list[CardRow]:
    """Return a card as labels and values."""
    sizes = {letter: getattr(card, name) for letter, name in SIGNED_TRAITS.items()}
    traits = [trait_name(letter, size) for letter, size in sizes.items() if size]
    if not profile.pitches:
        on_base = [] if card.on_base is None else [("On-base target", str(card.on_base))]
        return [
            ("Batter target", str(card.target)),
            *on_base,
            ("Traits", " ".join(traits) or "none"),
        ]
    pitching = [trait for trait, name in PITCHING_TRAITS.items() if getattr(card, name)]
    return [
        ("Pitch die", die_name(charts.pitch_dice.levels[card.level].die)),
        ("Traits", " ".join(pitching) or "none"),
        ("At bat", " ".join((str(card.target), *traits))),
    ]
