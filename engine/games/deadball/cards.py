"""A player's Deadball ratings."""

from dataclasses import dataclass

from engine.games.core.profiles import PlayerProfile
from engine.games.core.rules import CardRow
from engine.games.deadball.charts import DeadballCharts
from engine.model.grades import Grade, HrControl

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
    power: int
    contact: int
    speed: int
    defense: int
    level: int  # of his pitch die, counted down from the best
    strikeout_artist: bool
    groundball_machine: bool
    control: bool
    stamina: bool


def rate(profile: PlayerProfile, charts: DeadballCharts) -> DeadballCard:
    """Derive a player's card from his profile."""
    ratings, pitches = charts.ratings, profile.pitches
    contact = profile.strikeouts < 0 and profile.bunting > Grade.B
    free_swinger = profile.strikeouts > 0 > profile.walks
    return DeadballCard(
        target=ratings.pitcher_target if pitches else ratings.target[profile.hitting],
        power=ratings.power[profile.power],
        contact=0 if pitches else int(contact) - int(free_swinger),
        speed=ratings.speed[profile.speed],
        defense=ratings.defense[profile.defense],
        level=charts.pitch_dice.level_for(ratings.era[profile.grade]),
        strikeout_artist=profile.strikeouts > 0 and profile.grade > Grade.B,
        groundball_machine=profile.hr_control is HrControl.TOUGH,
        control=pitches and profile.walks < 0,
        stamina=(profile.stamina or 0) >= 7,
    )


def die_name(die: int) -> str:
    """Return a pitch die as the game prints it, such as "d8" or "-d4"."""
    if not die:
        return "none"
    return f"d{die}" if die > 0 else f"-d{-die}"


def rows(profile: PlayerProfile, card: DeadballCard, charts: DeadballCharts) -> list[CardRow]:
    """Return a card as labels and values."""
    sizes = {letter: getattr(card, name) for letter, name in SIGNED_TRAITS.items()}
    traits = [
        letter + ("+" if size > 0 else "-") * abs(size) for letter, size in sizes.items() if size
    ]
    if not profile.pitches:
        return [("Batter target", str(card.target)), ("Traits", " ".join(traits) or "none")]
    pitching = [trait for trait, name in PITCHING_TRAITS.items() if getattr(card, name)]
    return [
        ("Pitch die", die_name(charts.pitch_dice.levels[card.level].die)),
        ("Traits", " ".join(pitching) or "none"),
        ("At bat", " ".join((str(card.target), *traits))),
    ]
