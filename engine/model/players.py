"""Players and prospects."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from engine.model.deadball_ratings import DeadballRatings
from engine.model.grades import Archetype, Grade, HrControl
from engine.model.positions import PITCHER_ROLES
from engine.model.real_stats import RealStats
from engine.model.totals import CareerTotals

# The graded attributes: a pitcher has the first, and a position player the other four.
Attribute = Literal["grade", "hitting", "power", "defense", "clutch"]
HITTER_ATTRIBUTES: tuple[Attribute, ...] = ("hitting", "power", "defense", "clutch")
Rating = Literal[Attribute, "hr_control", "stamina"]

# The potential columns of Appendix E, in order.
Evaluation = Literal["prev_season", "spring", "quarter", "half", "three_quarter"]
EVALUATIONS: tuple[Evaluation, ...] = ("prev_season", "spring", "quarter", "half", "three_quarter")
_LATEST_FIRST = EVALUATIONS[::-1]

GAMES_PER_START = 6


class Severity(StrEnum):
    """How bad an injury is (7.1)."""

    MINOR = "Minor"
    MODERATE = "Moderate"
    MAJOR = "Major"
    SEASON_ENDING = "Season Ending"


@dataclass(slots=True, kw_only=True)
class Injury:
    """Time still to be missed: league days, his team's games, or the rest of the season."""

    unit: Literal["days", "games", "season"]
    left: int = 0
    severity: Severity | None = None  # unknown for some injuries that people type
    next_season: int = 0  # games that he will miss next year (7.3)


@dataclass(frozen=True, slots=True, kw_only=True)
class Traits:
    """A real player's facts that FIB does not grade. Play-by-play games derive what is missing."""

    bats: Literal["L", "R", "S"] | None = None
    throws: Literal["L", "R"] | None = None
    speed: Grade | None = None
    arm: Grade | None = None
    real: RealStats | None = None
    deadball: DeadballRatings | None = None


@dataclass(slots=True, kw_only=True)
class BasePlayer:
    """What pitchers and hitters have in common. Use `Player` in annotations."""

    id: str
    name: str
    age: int
    position: str  # his natural one, a key of FREE_MOVES, whatever slot he fills
    grades: dict[Attribute, Grade]
    ceilings: dict[Attribute, Grade]
    breakthroughs: frozenset[Attribute] = frozenset()
    years: int = 0
    salary: float = 0.0  # in millions; a free agent's is his asking price
    injury: Injury | None = None
    hof_path: bool = False
    former_team: str | None = None
    winters_unsigned: int = 0
    traits: Traits = Traits()
    career: CareerTotals = CareerTotals()  # noqa: RUF009  (a tuple, so it can be shared)

    @property
    def is_out_for_season(self) -> bool:
        return self.injury is not None and self.injury.unit == "season"


@dataclass(slots=True, kw_only=True)
class Pitcher(BasePlayer):
    """A starter, reliever or closer."""

    hr_control: HrControl
    stamina: int | None  # relief pitchers have none

    @property
    def grade(self) -> Grade:
        return self.grades["grade"]


@dataclass(slots=True, kw_only=True)
class Hitter(BasePlayer):
    """A position player."""

    archetype: Archetype
    out_of_position: str = ""  # a slot that his GM put him in, at a cost to his Defense


Player = Pitcher | Hitter


@dataclass(slots=True, kw_only=True)
class Prospect:
    """A player in a team's pipeline, who has a potential and no grades yet (4)."""

    id: str
    name: str
    age: int
    position: str  # a role, or a position group (4.2)
    archetype: Archetype | None = None
    potentials: dict[Evaluation, int] = field(default_factory=dict)
    trend: int = 0  # how far his potential moved last season (4.4)

    @property
    def is_pitcher(self) -> bool:
        return self.position in PITCHER_ROLES

    @property
    def potential(self) -> int:
        """His latest evaluation."""
        for evaluation in _LATEST_FIRST:
            if evaluation in self.potentials:
                return self.potentials[evaluation]
        raise ValueError(f"{self.name} has no potential")
