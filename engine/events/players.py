"""Events in a player's own career: his health, his ratings and his retirement."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from engine.events.base import PlayerEvent, RatingChange
from engine.model.players import Severity
from engine.model.totals import CareerTotals


class InjuryReport(NamedTuple):
    """An injury as it was rolled: how bad, how long, and any lasting harm (7)."""

    severity: Severity
    unit: Literal["days", "starts", "season"]
    length: int = 0
    career_ending: bool = False
    next_season: int = 0  # games
    limb: str | None = None  # rolled only where there may be lasting harm
    harm: tuple[RatingChange, ...] = ()


@dataclass(slots=True, kw_only=True)
class Storyline(PlayerEvent):
    """A Spring Training storyline (5).

    With neither changes nor an injury, its result could not be applied.
    """

    kind = "storyline"
    slot: str
    story: str
    changes: tuple[RatingChange, ...] = ()
    hurt: InjuryReport | None = None


@dataclass(slots=True, kw_only=True)
class Injured(PlayerEvent):
    """A player was injured in a game (7.1)."""

    kind = "injury"
    slot: str
    hurt: InjuryReport


@dataclass(slots=True, kw_only=True)
class ReturnedFromInjury(PlayerEvent):
    """A player came back from an injury."""

    kind = "return"


@dataclass(slots=True, kw_only=True)
class Retired(PlayerEvent):
    """A player retired, in winter (10) or through injury (7.2)."""

    kind = "retirement"
    hof_path: bool
    through_injury: bool = False
    career: CareerTotals = field(default_factory=CareerTotals)


@dataclass(slots=True, kw_only=True)
class HofPathChanged(PlayerEvent):
    """A player entered or left the Hall of Fame path (10.1.1, 10.2.1)."""

    kind = "hof_path"
    on_path: bool


@dataclass(slots=True, kw_only=True)
class Developed(PlayerEvent):
    """A player's ratings changed over the winter (10)."""

    kind = "development"
    changes: tuple[RatingChange, ...]


@dataclass(slots=True, kw_only=True)
class Breakthrough(Developed):
    """A winter's development that raised a ceiling."""

    kind = "breakthrough"
