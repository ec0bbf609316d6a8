"""Models of the charts in config/games/grass.

Ratings and columns are counted from 0, with the high rating first.
"""

from collections.abc import Iterator
from typing import Annotated, Generic, Literal, TypeVar, get_args

from pydantic import AfterValidator, Field

from engine.games.core.charts import Chart, ChartModel
from engine.games.grass.columns import GrassColumn, Grid, grid
from engine.tables import NumberTable

T = TypeVar("T")

HIGH, AVERAGE, LOW, NONE = range(4)
NUMBERED_COLUMNS = tuple(f"column {number}" for number in range(1, 6))
FIELDING_LEVELS = "SLICK", "AVERAGE", "STONE", "NONE"
SPEED_LEVELS = "FAST", "AVERAGE", "SLOW"
BUNTING_LEVELS = "ADEPT", "AVERAGE", "STAB"
CONDITIONING_LEVELS = "IRON", "AVERAGE", "PRONE"
HANDS = "right-handed", "left-handed"
FATIGUE_LEVELS = "at -1 or -2", "at -3 or -4", "at -5 or worse"

FoulGround = Literal["SMALL", "AVERAGE", "LARGE"]
Location = Literal["LF", "LCF", "CF", "RCF", "RF"]
# Clockwise, an eighth of a turn apart.
Direction = Literal[
    "out to center", "out to right", "left to right", "in from left", "in from center",
    "in from right", "right to left", "out to left",
]  # fmt: skip
FOUL_GROUNDS: tuple[FoulGround, ...] = get_args(FoulGround)
LOCATIONS: tuple[Location, ...] = get_args(Location)
DIRECTIONS: tuple[Direction, ...] = get_args(Direction)

Three = tuple[T, T, T]
Five = tuple[T, T, T, T, T]
Count = Annotated[int, Field(ge=0)]
Matrix = Three[Three[Annotated[int, Field(ge=1, le=5), AfterValidator(lambda number: number - 1)]]]


def _check_playable(columns: Grid) -> Grid:
    """Check that each column of PITCH? has a sure out and a way on base.

    Without them, a game might never end.
    """
    for column in columns:
        if not (column.odds["POP"] and column.odds["BB?"]):
            raise ValueError(f"{column.name} needs at least one POP and one BB?")
    return columns


def _headings_for_hand(hand: str, headings: tuple[str, ...]) -> list[str]:
    return [f"{heading}, {hand}-handed" for heading in headings]


# The forms that each chart's results may take.
_PITCH = (
    "HBP?", "BB?", "K?", "WP/PB?", "POP", "FOUL?", "SOFT? [<1-6>]", "GB [<infielder>]",
    "HARD? [<infielder>/<outfielder>]", "LINE? [<infielder>/<outfielder>]",
    "FLARE? [<outfielder>]", "FB [<outfielder>]", "DRIVE? [<outfielder>/<location>]",
    "FLY? [<outfielder>/<location>]",
)  # fmt: skip
_FOUL = "FOUL OUT [<position>]", "FOUL"
_SOFT = "E", "BOBBLE?", "SOFT GB", "CLOSE?", "SINGLE"
_HARD = "E + RISK", "BOBBLE?", "HARD GB", "CLOSE?", "SINGLE+"
_CATCHER = "E2 ADV 2", "E2 ADV 1", "SOFT GB", "CLOSE?", "FOUL"
_FLARE = "E", "1B + E", "SHORT FB", "SINGLE", "1B + RISK", "DOUBLE"
_DRIVE = "E", "2B + E", "DEEP FB", "DOUBLE", "2B + RISK", "TRIPLE"
_RISK = "SAFE", "SAFE + 1", "ERROR?", "OUT", "OUT + 1"
_ATTEMPT = "GOES", "HOLDS", "BALK", "PICKOFF"
_STEAL = "SB", "CS", "SB + E2?"
_BUNT = "SOFT? [<1-6>]", "CLOSE? [<1-6>]", "LEAD OUT [<1-6>]", "POP OUT [<1-6>]", "FOUL", "BALL"
_FATIGUE = "NO EFFECT", "<chart>", "<chart> + <chart>", "INJURY?"


class RowsChart(Chart, Generic[T]):
    """A chart that holds nothing but its `rows`."""

    rows: T


class PitchChart(Chart):
    """PITCH?, the first roll of an at-bat, for a batter on each side of the plate."""

    right: Annotated[
        Grid,
        grid("PITCH?", _headings_for_hand("right", NUMBERED_COLUMNS), *_PITCH),
        AfterValidator(_check_playable),
    ]
    left: Annotated[
        Grid,
        grid("PITCH?", _headings_for_hand("left", NUMBERED_COLUMNS), *_PITCH),
        AfterValidator(_check_playable),
    ]


class FoulChart(Chart):
    """FOUL?, by the batter's side and the park's foul ground."""

    right: Annotated[Grid, grid("FOUL?", _headings_for_hand("right", FOUL_GROUNDS), *_FOUL)]
    left: Annotated[Grid, grid("FOUL?", _headings_for_hand("left", FOUL_GROUNDS), *_FOUL)]


class ColumnMatrices(Chart):
    """For each chart, the column that a pair of ratings picks."""

    pitch: Matrix
    bb: Matrix
    k: Matrix
    wp: Matrix
    fly: Matrix
    close: Matrix
    risk: Matrix


class FlyChart(Chart):
    """FLY?, which gives the distance of a long fly in feet."""

    rows: Annotated[Grid, grid("FLY?", NUMBERED_COLUMNS, "<feet>")]
    deep_from: Count


class GrassFatigueChart(Chart):
    """FATIGUE?, and the points of a rested pitcher by his durability."""

    rows: Annotated[Grid, grid("FATIGUE?", FATIGUE_LEVELS, *_FATIGUE)]
    points: Three[Count]


_WithAnyRunners = Literal["ADVANCE", "HOLD", "RIGHT SIDE", "LEAD?"]
_WithRunnerOnFirst = Literal[_WithAnyRunners, "FORCE", "DP", "DP?"]


class GroundResultByBases(ChartModel):
    """The result of a fielded ground ball, by the bases occupied."""

    first: _WithRunnerOnFirst
    second: _WithAnyRunners
    third: _WithAnyRunners
    first_second: _WithRunnerOnFirst
    first_third: _WithRunnerOnFirst
    second_third: _WithAnyRunners
    loaded: Literal[_WithRunnerOnFirst, "HOME", "HOME DP"]


class GroundResultsChart(Chart):
    """The results of fielded ground balls, by how hard they are hit."""

    soft: GroundResultByBases
    routine: GroundResultByBases
    hard: GroundResultByBases


Advance = Literal["1", "2", "RISK"]


class AdvancementChart(Chart):
    """The SINGLE+ row, for balls to left, center and right."""

    from_first: Three[Advance]
    from_second: Three[Advance]
    from_first_two_out: Three[Advance]
    from_second_two_out: Three[Advance]


class GrassHitAndRunChart(Chart):
    """What a hit and run changes."""

    steal_columns: int
    fly_columns: int
    extra_base: bool
    doubled_off: bool


class GrassPark(ChartModel):
    """A ballpark. Fences and heights are in feet, one for each of the `LOCATIONS`."""

    fences: Five[Count]
    heights: Five[Count]
    carry: int
    foul_ground: FoulGround


class WindChart(Chart):
    """The directions and speeds from which a day's wind is drawn."""

    directions: Annotated[tuple[Direction, ...], Field(min_length=1)]
    speeds: Annotated[tuple[Count, ...], Field(min_length=1)]


Trait = Literal[
    "hitting", "power", "defense", "clutch", "grade", "hr_control", "stamina", "speed", "arm",
    "bunting", "durability", "walks", "strikeouts",
]  # fmt: skip


class RatingFormula(ChartModel):
    """How a player's traits become one rating: their weights, and two cut-offs."""

    score: dict[Trait, int]
    low_to: int
    high_from: int


class GrassRatingsChart(Chart):
    """The formula for each rating on a card."""

    batting: RatingFormula
    discipline: RatingFormula
    coverage: RatingFormula
    slugging: RatingFormula
    bunting: RatingFormula
    speed: RatingFormula
    fielding: RatingFormula
    arm: RatingFormula
    presence: RatingFormula
    conditioning: RatingFormula
    pitching: RatingFormula
    command: RatingFormula
    movement: RatingFormula
    home_runs: RatingFormula
    durability: RatingFormula


class GrassCharts(ChartModel):
    """Every chart of When The Grass Was Real."""

    ratings: GrassRatingsChart
    matrices: ColumnMatrices
    pitch: PitchChart
    hbp: RowsChart[Annotated[Grid, grid("HBP?", [""], "HBP", "BALL")]]
    hbp_unusual: RowsChart[Annotated[Grid, grid("HBP!", [""], "HBP + INJURY?", "HBP", "BALL")]]
    bb: RowsChart[Annotated[Grid, grid("BB?", NUMBERED_COLUMNS, "BB", "BALL")]]
    k: RowsChart[Annotated[Grid, grid("K?", NUMBERED_COLUMNS, "K", "STRIKE")]]
    wp: RowsChart[Annotated[Grid, grid("WP/PB?", NUMBERED_COLUMNS, "WP", "PB", "BLOCK")]]
    pop: RowsChart[Annotated[Grid, grid("POP", HANDS, "OUT [<position>]")]]
    foul: FoulChart
    soft: RowsChart[Annotated[Grid, grid("SOFT?", FIELDING_LEVELS, *_SOFT)]]
    soft_in: RowsChart[Annotated[Grid, grid("SOFT? (in)", FIELDING_LEVELS, *_SOFT)]]
    soft_catcher: RowsChart[Annotated[Grid, grid("SOFT? (catcher)", FIELDING_LEVELS, *_CATCHER)]]
    ground_in: RowsChart[Annotated[Grid, grid("GB (in)", FIELDING_LEVELS, "GB", "SINGLE")]]
    hard: RowsChart[Annotated[Grid, grid("HARD?", FIELDING_LEVELS, *_HARD)]]
    hard_in: RowsChart[Annotated[Grid, grid("HARD? (in)", FIELDING_LEVELS, *_HARD)]]
    line: RowsChart[Annotated[Grid, grid("LINE?", FIELDING_LEVELS, "OUT", "SINGLE+")]]
    flare: RowsChart[Annotated[Grid, grid("FLARE?", FIELDING_LEVELS, *_FLARE)]]
    drive: RowsChart[Annotated[Grid, grid("DRIVE?", FIELDING_LEVELS, *_DRIVE)]]
    fly: FlyChart
    wall: RowsChart[NumberTable[tuple[Count, Count, Count, Count]]]
    close: RowsChart[Annotated[Grid, grid("CLOSE?", NUMBERED_COLUMNS, "SAFE", "OUT", "E")]]
    risk: RowsChart[Annotated[Grid, grid("RISK", NUMBERED_COLUMNS, *_RISK)]]
    attempt_second: RowsChart[Annotated[Grid, grid("ATTEMPT (second)", SPEED_LEVELS, *_ATTEMPT)]]
    attempt_third: RowsChart[Annotated[Grid, grid("ATTEMPT (third)", SPEED_LEVELS, *_ATTEMPT)]]
    steal_second: RowsChart[Annotated[Grid, grid("STEAL (second)", NUMBERED_COLUMNS, *_STEAL)]]
    steal_third: RowsChart[Annotated[Grid, grid("STEAL (third)", NUMBERED_COLUMNS, *_STEAL)]]
    bunt: RowsChart[Annotated[Grid, grid("BUNT", BUNTING_LEVELS, *_BUNT)]]
    fatigue: GrassFatigueChart
    injury: RowsChart[Annotated[Grid, grid("INJURY?", CONDITIONING_LEVELS, "INJURED", "UNHURT")]]
    injury_days: RowsChart[Annotated[Grid, grid("Days out", CONDITIONING_LEVELS, "<days>")]]
    ground_results: GroundResultsChart
    ground_results_in: GroundResultsChart
    ground_results_hit_and_run: GroundResultsChart
    advancement: AdvancementChart
    hit_and_run: GrassHitAndRunChart
    parks: RowsChart[Five[GrassPark]]
    wind: WindChart

    def columns(self) -> Iterator[GrassColumn]:
        """Yield the columns of every chart that takes three dice."""
        parts = (part for _, chart in self for _, part in chart if isinstance(part, tuple))
        return (column for part in parts for column in part if isinstance(column, GrassColumn))
