"""The shape of the charts. Ratings and columns are counted from 0, with the high rating first."""

from collections.abc import Iterator
from typing import Annotated, Generic, Literal, TypeVar, get_args

from pydantic import AfterValidator, Field

from engine.games.core.charts import Chart, Part
from engine.games.grass.columns import Column, Grid, grid
from engine.tables import Bands

T = TypeVar("T")

HIGH, AVERAGE, LOW, NONE = range(4)
FIVE = tuple(f"column {number}" for number in range(1, 6))
GLOVES = "SLICK", "AVERAGE", "STONE", "NONE"
SPEEDS = "FAST", "AVERAGE", "SLOW"
BUNTERS = "ADEPT", "AVERAGE", "STAB"
CONDITIONING = "IRON", "AVERAGE", "PRONE"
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


def _playable(columns: Grid) -> Grid:
    """Without a sure out and a way on base, a game might never end."""
    for column in columns:
        if not (column.odds["POP"] and column.odds["BB?"]):
            raise ValueError(f"{column.name} needs at least one POP and one BB?")
    return columns


def _for(hand: str, headings: tuple[str, ...]) -> list[str]:
    return [f"{heading}, {hand}-handed" for heading in headings]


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


class Rows(Chart, Generic[T]):
    rows: T


class Pitch(Chart):
    right: Annotated[Grid, grid("PITCH?", _for("right", FIVE), *_PITCH), AfterValidator(_playable)]
    left: Annotated[Grid, grid("PITCH?", _for("left", FIVE), *_PITCH), AfterValidator(_playable)]


class Foul(Chart):
    right: Annotated[Grid, grid("FOUL?", _for("right", FOUL_GROUNDS), *_FOUL)]
    left: Annotated[Grid, grid("FOUL?", _for("left", FOUL_GROUNDS), *_FOUL)]


class Matrices(Chart):
    pitch: Matrix
    bb: Matrix
    k: Matrix
    wp: Matrix
    fly: Matrix
    close: Matrix
    risk: Matrix


class Fly(Chart):
    rows: Annotated[Grid, grid("FLY?", FIVE, "<feet>")]
    deep_from: Count


class Fatigue(Chart):
    rows: Annotated[Grid, grid("FATIGUE?", FATIGUE_LEVELS, *_FATIGUE)]
    points: Three[Count]


_Anywhere = Literal["ADVANCE", "HOLD", "RIGHT SIDE", "LEAD?"]
_ManOnFirst = Literal[_Anywhere, "FORCE", "DP", "DP?"]


class ByBases(Part):
    first: _ManOnFirst
    second: _Anywhere
    third: _Anywhere
    first_second: _ManOnFirst
    first_third: _ManOnFirst
    second_third: _Anywhere
    loaded: Literal[_ManOnFirst, "HOME", "HOME DP"]


class GroundResults(Chart):
    soft: ByBases
    routine: ByBases
    hard: ByBases


Advance = Literal["1", "2", "RISK"]


class Advancement(Chart):
    """The SINGLE+ row, for balls to left, center and right."""

    from_first: Three[Advance]
    from_second: Three[Advance]
    from_first_two_out: Three[Advance]
    from_second_two_out: Three[Advance]


class HitAndRun(Chart):
    steal_columns: int
    fly_columns: int
    extra_base: bool
    doubled_off: bool


class Park(Part):
    fences: Five[Count]
    heights: Five[Count]
    carry: int
    foul_ground: FoulGround


class Wind(Chart):
    directions: Annotated[tuple[Direction, ...], Field(min_length=1)]
    speeds: Annotated[tuple[Count, ...], Field(min_length=1)]


Trait = Literal[
    "hitting", "power", "defense", "clutch", "grade", "hr_control", "stamina", "speed", "arm",
    "bunting", "durability", "walks", "strikeouts",
]  # fmt: skip


class Rating(Part):
    score: dict[Trait, int]
    low_to: int
    high_from: int


class Ratings(Chart):
    batting: Rating
    discipline: Rating
    coverage: Rating
    slugging: Rating
    bunting: Rating
    speed: Rating
    fielding: Rating
    arm: Rating
    presence: Rating
    conditioning: Rating
    pitching: Rating
    command: Rating
    movement: Rating
    home_runs: Rating
    durability: Rating


class Charts(Part):
    ratings: Ratings
    matrices: Matrices
    pitch: Pitch
    hbp: Rows[Annotated[Grid, grid("HBP?", [""], "HBP", "BALL")]]
    hbp_unusual: Rows[Annotated[Grid, grid("HBP!", [""], "HBP + INJURY?", "HBP", "BALL")]]
    bb: Rows[Annotated[Grid, grid("BB?", FIVE, "BB", "BALL")]]
    k: Rows[Annotated[Grid, grid("K?", FIVE, "K", "STRIKE")]]
    wp: Rows[Annotated[Grid, grid("WP/PB?", FIVE, "WP", "PB", "BLOCK")]]
    pop: Rows[Annotated[Grid, grid("POP", HANDS, "OUT [<position>]")]]
    foul: Foul
    soft: Rows[Annotated[Grid, grid("SOFT?", GLOVES, *_SOFT)]]
    soft_in: Rows[Annotated[Grid, grid("SOFT? (in)", GLOVES, *_SOFT)]]
    soft_catcher: Rows[Annotated[Grid, grid("SOFT? (catcher)", GLOVES, *_CATCHER)]]
    ground_in: Rows[Annotated[Grid, grid("GB (in)", GLOVES, "GB", "SINGLE")]]
    hard: Rows[Annotated[Grid, grid("HARD?", GLOVES, *_HARD)]]
    hard_in: Rows[Annotated[Grid, grid("HARD? (in)", GLOVES, *_HARD)]]
    line: Rows[Annotated[Grid, grid("LINE?", GLOVES, "OUT", "SINGLE+")]]
    flare: Rows[Annotated[Grid, grid("FLARE?", GLOVES, *_FLARE)]]
    drive: Rows[Annotated[Grid, grid("DRIVE?", GLOVES, *_DRIVE)]]
    fly: Fly
    wall: Rows[Bands[tuple[Count, Count, Count, Count]]]
    close: Rows[Annotated[Grid, grid("CLOSE?", FIVE, "SAFE", "OUT", "E")]]
    risk: Rows[Annotated[Grid, grid("RISK", FIVE, *_RISK)]]
    attempt_second: Rows[Annotated[Grid, grid("ATTEMPT (second)", SPEEDS, *_ATTEMPT)]]
    attempt_third: Rows[Annotated[Grid, grid("ATTEMPT (third)", SPEEDS, *_ATTEMPT)]]
    steal_second: Rows[Annotated[Grid, grid("STEAL (second)", FIVE, *_STEAL)]]
    steal_third: Rows[Annotated[Grid, grid("STEAL (third)", FIVE, *_STEAL)]]
    bunt: Rows[Annotated[Grid, grid("BUNT", BUNTERS, *_BUNT)]]
    fatigue: Fatigue
    injury: Rows[Annotated[Grid, grid("INJURY?", CONDITIONING, "INJURED", "UNHURT")]]
    injury_days: Rows[Annotated[Grid, grid("Days out", CONDITIONING, "<days>")]]
    ground_results: GroundResults
    ground_results_in: GroundResults
    ground_results_hit_and_run: GroundResults
    advancement: Advancement
    hit_and_run: HitAndRun
    parks: Rows[Five[Park]]
    wind: Wind

    def columns(self) -> Iterator[Column]:
        """Those of every chart that takes three dice."""
        parts = (part for _, chart in self for _, part in chart if isinstance(part, tuple))
        return (column for part in parts for column in part if isinstance(column, Column))
