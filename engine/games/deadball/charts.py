"""The shape of Deadball's charts."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.games.core.charts import ByGrade, Chart, ChartModel, roll_table
from engine.model.deadball_ratings import MAX_ON_BASE, MAX_TARGET

Fielder = Annotated[int, Field(ge=1, le=9)]
Trait = Annotated[int, Field(ge=-1, le=1)]
Target = Annotated[int, Field(ge=0, le=MAX_TARGET)]
OnBaseTarget = Annotated[int, Field(ge=0, le=MAX_ON_BASE)]
Band = Annotated[int, Field(ge=0, le=15)]
BuntResult = Literal[
    "hit unless a pitcher", "hit if speedy", "sacrifice", "out at home", "lead runner out"
]


def read_row(table: Mapping[int, str], roll: int) -> str:
    """Return a table's row for a roll. One that runs off the table takes the row at that end."""
    return table.get(roll) or table[1 if roll < 1 else len(table)]


class DeadballSwingChart(Chart):
    """The bands of the swing score."""

    critical_to: Band
    walks: Band
    possible_errors: Band
    productive_to: int


class DeadballHit(ChartModel):
    """One row of the hit table."""

    bases: int = Field(ge=1, le=4)
    advance: int = Field(default=0, ge=0, le=3)  # for runners, if further than the batter
    defense: tuple[Fielder, ...] = ()


class DeadballHitChart(Chart):
    """What a hit is, on a d20."""

    rows: Annotated[dict[int, DeadballHit], roll_table(1, 22)]

    @cached_property
    def cells(self) -> dict[int, tuple[int, int, tuple[int, ...]]]:
        """The rows as tuples, which are quicker to read."""
        return {roll: (hit.bases, hit.advance, hit.defense) for roll, hit in self.rows.items()}


class DeadballDefenseChart(Chart):
    """What a fielder makes of a DEF roll, on a d12."""

    rows: Annotated[
        dict[int, Literal["error", "no change", "down a level", "out"]], roll_table(1, 12)
    ]


class DeadballOutChart(Chart):
    """Who makes an out, by the last digit of the swing score. 0 is a strikeout."""

    rows: Annotated[dict[int, Annotated[int, Field(ge=0, le=9)]], roll_table(0, 9)]


class DeadballBuntChart(Chart):
    """The result of a bunt, on a d6."""

    rows: Annotated[dict[int, BuntResult], roll_table(1, 6)]


class DeadballStealChart(Chart):
    """The result of a steal, on a d8."""

    rows: Annotated[dict[int, Literal["out", "safe"]], roll_table(1, 8)]


class DeadballDoubleStealChart(Chart):
    """The result of a double steal, on a d8."""

    rows: Annotated[dict[int, Literal["lead out", "trailer out", "safe"]], roll_table(1, 8)]


class FeelingsChart(Chart):
    """The mood of the day, on a d6. It decides nothing."""

    rows: Annotated[dict[int, str], roll_table(1, 6)]


class PitchDieLevel(ChartModel):
    """A pitch die, and the ERA at which it starts. A negative die is subtracted."""

    era: float
    die: int = Field(ge=-20, le=20)


class PitchDieChart(Chart):
    """The pitch dice, from best to worst."""

    levels: tuple[PitchDieLevel, ...]

    @model_validator(mode="after")
    def _check_ascending(self) -> Self:
        eras = [level.era for level in self.levels]
        if eras[:1] != [0] or eras != sorted(set(eras)):
            raise ValueError("the levels must start at an ERA of 0 and go up")
        return self

    @cached_property
    def dice(self) -> tuple[int, ...]:
        return tuple(level.die for level in self.levels)

    def level_for(self, era: float) -> int:
        """Return the level for an ERA, counted down from the best die, which is 0."""
        return sum(era >= level.era for level in self.levels) - 1


class DeadballRatingsChart(Chart):
    """How FIB grades become Deadball's ratings."""

    target: ByGrade[Target]
    pitcher_target: Target
    era: ByGrade[Annotated[float, Field(ge=0)]]
    power: ByGrade[Annotated[int, Field(ge=-2, le=2)]]
    speed: ByGrade[Trait]
    defense: ByGrade[Trait]


class DeadballCharts(ChartModel):
    """All of Deadball's charts."""

    swing: DeadballSwingChart
    hits: DeadballHitChart
    defense: DeadballDefenseChart
    outs: DeadballOutChart
    bunts: DeadballBuntChart
    steals: DeadballStealChart
    double_steals: DeadballDoubleStealChart
    pitch_dice: PitchDieChart
    feelings: FeelingsChart
    ratings: DeadballRatingsChart
