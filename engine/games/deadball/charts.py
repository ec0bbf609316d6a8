"""The shape of Deadball's charts."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.games.core.charts import ByGrade, Chart, Part, rolls

Fielder = Annotated[int, Field(ge=1, le=9)]
Trait = Annotated[int, Field(ge=-1, le=1)]
Target = Annotated[int, Field(ge=0, le=60)]  # any higher, and an inning might never end
Band = Annotated[int, Field(ge=0, le=15)]
BuntResult = Literal[
    "hit unless a pitcher", "hit if speedy", "sacrifice", "out at home", "lead runner out"
]


def read(table: Mapping[int, str], roll: int) -> str:
    """A modified roll that runs off a table takes the row at that end."""
    return table.get(roll) or table[1 if roll < 1 else len(table)]


class Swing(Chart):
    critical_to: Band
    walks: Band
    possible_errors: Band
    productive_to: int


class Hit(Part):
    bases: int = Field(ge=1, le=4)
    advance: int = Field(default=0, ge=0, le=3)  # for runners, if further than the batter
    defense: tuple[Fielder, ...] = ()


class Hits(Chart):
    rows: Annotated[dict[int, Hit], rolls(1, 22)]

    @cached_property
    def cells(self) -> dict[int, tuple[int, int, tuple[int, ...]]]:
        """As tuples, which are quicker to read."""
        return {roll: (hit.bases, hit.advance, hit.defense) for roll, hit in self.rows.items()}


class Defense(Chart):
    rows: Annotated[dict[int, Literal["error", "no change", "down a level", "out"]], rolls(1, 12)]


class Outs(Chart):
    rows: Annotated[dict[int, Annotated[int, Field(ge=0, le=9)]], rolls(0, 9)]


class Bunts(Chart):
    rows: Annotated[dict[int, BuntResult], rolls(1, 6)]


class Steals(Chart):
    rows: Annotated[dict[int, Literal["out", "safe"]], rolls(1, 8)]


class DoubleSteals(Chart):
    rows: Annotated[dict[int, Literal["lead out", "trailer out", "safe"]], rolls(1, 8)]


class Feelings(Chart):
    rows: Annotated[dict[int, str], rolls(1, 6)]


class Level(Part):
    era: float
    die: int = Field(ge=-20, le=20)


class PitchDice(Chart):
    levels: tuple[Level, ...]

    @model_validator(mode="after")
    def _ascending(self) -> Self:
        eras = [level.era for level in self.levels]
        if eras[:1] != [0] or eras != sorted(set(eras)):
            raise ValueError("the levels must start at an ERA of 0 and go up")
        return self

    @cached_property
    def dice(self) -> tuple[int, ...]:
        return tuple(level.die for level in self.levels)

    def level_for(self, era: float) -> int:
        """Counted down from the best die, which is 0."""
        return sum(era >= level.era for level in self.levels) - 1


class Ratings(Chart):
    target: ByGrade[Target]
    pitcher_target: Target
    era: ByGrade[Annotated[float, Field(ge=0)]]
    power: ByGrade[Annotated[int, Field(ge=-2, le=2)]]
    speed: ByGrade[Trait]
    defense: ByGrade[Trait]


class Charts(Part):
    swing: Swing
    hits: Hits
    defense: Defense
    outs: Outs
    bunts: Bunts
    steals: Steals
    double_steals: DoubleSteals
    pitch_dice: PitchDice
    feelings: Feelings
    ratings: Ratings
