"""Models of the charts in config/games/strat."""

from collections.abc import Callable, Collection
from functools import cached_property, partial
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field, GetPydanticSchema

from engine.games.core import moves
from engine.games.core.charts import ByGrade, Chart, ChartModel, ParsedGrade, roll_table
from engine.games.core.plays import Play, Situation
from engine.games.core.rates import Rates
from engine.games.strat.mixes import Mix
from engine.games.strat.readings import (
    CATCHER,
    CATCHES,
    FLIES,
    GROUNDERS,
    HITS,
    OUTFIELD,
    CardReading,
    can_field,
    parse_reading,
)

Fielder = Annotated[int, Field(ge=1, le=9)]
Range = Annotated[int, Field(ge=1, le=5)]
Chances = Annotated[float, Field(ge=0, le=10)]
Percent = Annotated[int, Field(ge=0, le=50)]  # any higher, and an inning might never end


class GroundBallCode(NamedTuple):
    """What a result code of the infield charts means."""

    runner_out: int  # the base of the runner that it puts out, or 0
    play: Callable[[Situation, int], Play]  # given the situation and the fielder


CODES = {
    "FC": GroundBallCode(1, moves.fielders_choice),
    "FC/3RD": GroundBallCode(2, partial(moves.fielders_choice, runner=2)),
    "FC/HOME": GroundBallCode(3, partial(moves.fielders_choice, runner=3)),
    "FC/HOLD": GroundBallCode(1, partial(moves.fielders_choice, others="hold")),
    "DP": GroundBallCode(1, moves.double_play),
    "DP/HOLD": GroundBallCode(1, partial(moves.double_play, others="hold")),
    "DP (3B-1B)": GroundBallCode(2, partial(moves.double_play, runner=2)),
    "DP (H-1B)": GroundBallCode(3, partial(moves.double_play, runner=3)),
    "HOLD": GroundBallCode(0, moves.ground_out),
    "ADV": GroundBallCode(0, partial(moves.ground_out, others="advance")),
    "ADV/HOLD": GroundBallCode(0, partial(moves.ground_out, others="third scores")),
    "DECIDE": GroundBallCode(0, moves.ground_out),  # unless the lead runner goes
}

# The column for each set of runners: when a runner on third plays safe, and when he is loose.
COLUMNS = {
    (1,): ("first", "first"),
    (2,): ("second", "second"),
    (2, 1): ("first_second", "first_second"),
    (3,): ("third_safe", "third_loose"),
    (3, 2): ("third_safe", "third_loose"),
    (3, 1): ("first_third_safe", "first_third_loose"),
    (3, 2, 1): ("loaded", "loaded"),
}


def _check_ground_balls(*fielders: int) -> AfterValidator:
    """Return a validator for one row of an infield chart, with these fielders in order."""

    def check(row: dict[str, str]) -> dict[str, str]:
        if mismatched := row.keys() ^ {name for names in COLUMNS.values() for name in names}:
            raise ValueError(f"the column {min(mismatched)} is missing or unknown")
        for runners, names in COLUMNS.items():
            for name in names:
                for code in _codes_by_fielder(row[name], fielders).values():
                    if code not in CODES or CODES[code].runner_out not in (0, *runners):
                        raise ValueError(f"{code!r} is not a possible result under {name}")
        return row

    return AfterValidator(check)


def _codes_by_fielder(cell: str, fielders: tuple[int, ...]) -> dict[int, str]:
    """Split a cell into each fielder's code. A single code serves for all."""
    codes = [code.strip() for code in cell.split(",")]
    if len(codes) not in (1, len(fielders)):
        raise ValueError(f"{cell!r} should have one result, or {len(fielders)}")
    return dict(zip(fielders, codes * len(fielders), strict=False))


_A_FIELDERS, _FIELDERS = (1, 5, 6, 4, 3), (2, 1, 5, 6, 4, 3)


class InfieldChart(Chart):
    """The infield chart for one depth: normal, corners in or infield in."""

    drawn_in: frozenset[Fielder]
    A: Annotated[dict[str, str], _check_ground_balls(*_A_FIELDERS)]
    B: Annotated[dict[str, str], _check_ground_balls(*_FIELDERS)]
    C: Annotated[dict[str, str], _check_ground_balls(*_FIELDERS)]

    @cached_property
    def cells(self) -> dict[tuple[str, str, int], str]:
        """The code for each ground ball, column and fielder."""
        rows = ("gbA", self.A, _A_FIELDERS), ("gbB", self.B, _FIELDERS), ("gbC", self.C, _FIELDERS)
        return {
            (ball, column, fielder): code
            for ball, row, fielders in rows
            for column, cell in row.items()
            for fielder, code in _codes_by_fielder(cell, fielders).items()
        }


class DecideChart(Chart):
    """The numbers for DECIDE, on which the lead runner may try to beat the throw."""

    bonus: int
    at_most: int


class FlyBallChart(Chart):
    """What is added to a runner's number when he tags up."""

    to_third_from_center: int
    to_third_from_right: int
    out_from_right: int
    home: int


class ThrowChart(Chart):
    """What is added to a runner's number when he tries for an extra base on a hit."""

    two_outs: int
    held: int
    not_held: int
    to_third_from_left: int
    to_third_from_right: int
    cut_off: int


class RunnerHolders(ChartModel):
    """The fielders who hold a runner, against a left- and a right-handed batter."""

    L: frozenset[Fielder]
    R: frozenset[Fielder]


class HoldingChart(Chart):
    """Who holds the runner on each base."""

    first: RunnerHolders
    second: RunnerHolders
    third: RunnerHolders

    def holders_of(self, base: int, bats: str) -> frozenset[int]:
        """Return the fielders who hold the runner on `base`, against this side of the plate."""
        holders = (self.first, self.second, self.third)[base - 1]
        return holders.L if bats == "L" else holders.R


class PlateBlockChart(Chart):
    """By the catcher's rating, the highest d20 roll that is safe on a close play at home."""

    rows: Annotated[dict[int, Annotated[int, Field(ge=0, le=20)]], roll_table(1, 5)]


class StratInjuryChart(Chart):
    """What becomes of a player on an injury roll."""

    rows: Annotated[dict[int, Literal["no injury", "remainder of game"]], roll_table(1, 20)]


class StratRatingsChart(Chart):
    """How grades become the ratings on a card."""

    running: ByGrade[int]
    range: ByGrade[Range]
    arm: ByGrade[int]
    hold: ByGrade[int]
    bunting: ByGrade[int]
    injury: ByGrade[Chances]
    weak: frozenset[ParsedGrade]


class XChanceChart(Chart):
    """How many chances on each pitcher's card test each fielder."""

    fielders: dict[Fielder, Chances]


ParsedReading = Annotated[CardReading, BeforeValidator(lambda text: parse_reading(str(text)))]


class XChart(Chart):
    """The result of an X chance, by the fielder's range and then a d20."""

    ranges: list[Annotated[dict[int, ParsedReading], roll_table(1, 20)]] = Field(
        min_length=5, max_length=5
    )


def _check_fieldable(fielder: int) -> AfterValidator:
    """Return a validator that this fielder can field every result of an X chart."""

    def check(chart: XChart) -> XChart:
        for line in chart.ranges:
            for result, *_ in line.values():
                if not can_field(result, fielder):
                    raise ValueError(f"{result!r} is not a possible result here")
        return chart

    return AfterValidator(check)


class StratBuntChart(Chart):
    """The result of a bunt on a d20, and what is added to the roll."""

    rows: Annotated[
        dict[int, Literal["popout", "lead runner out", "sacrifice", "single"]], roll_table(1, 20)
    ]
    drawn_in: int
    squeeze: int


class StratFatigueChart(Chart):
    """When a pitcher tires, and how many outs on his card then become singles."""

    reliever: int
    baserunners: int
    spent: int
    dots: Chances


def _check_not_negative(chances: Rates) -> Rates:
    if min(chances) < 0:
        raise ValueError("a card cannot hold fewer than no chances")
    return chances


class StratCardFormula(Chart):
    """The card formula: the chances that the other player's card is expected to supply."""

    batter_less: Annotated[Rates, AfterValidator(_check_not_negative)]
    pitcher_less: Annotated[Rates, AfterValidator(_check_not_negative)]
    wild_pitches: Chances
    x_hits: Rates = Rates(0, 0, 0, 0, 0, 0, 0)  # the part of `batter_less` that X chances give


_Shares = Annotated[dict[ParsedReading, Annotated[float, Field(gt=0)]], Field(min_length=1)]


def _check_mix(results: Collection[str]) -> GetPydanticSchema:
    """Return a validator of a `Mix` that holds only these results, each to a fitting fielder."""

    def check(shares: dict[CardReading, float]) -> Mix:
        for result, fielder, _ in shares:
            if result not in results or not can_field(result, fielder):
                raise ValueError(f"{result!r} to fielder {fielder} is not a possible result here")
        return Mix(shares)

    checked = Annotated[_Shares, AfterValidator(check)]
    return GetPydanticSchema(lambda _, handler: handler.generate_schema(checked))


class ReadingMixes(Chart):
    """How singles, doubles and outs are shared among readings."""

    singles: Annotated[Mix, _check_mix([hit for hit in HITS if HITS[hit].bases == 1])]
    doubles: Annotated[Mix, _check_mix([hit for hit in HITS if HITS[hit].bases == 2])]
    outs: Annotated[Mix, _check_mix((*GROUNDERS, *FLIES, *CATCHES))]


class StratErrorChart(Chart):
    """By Defense, the highest d100 roll that makes an error of an X chance."""

    infield: ByGrade[Percent]
    outfield: ByGrade[Percent]


class StratStealChart(Chart):
    """What is added to a runner's number when he steals."""

    second: int
    third: int
    home: int
    held: int
    at_most: int


class StratCharts(ChartModel):
    """Every chart of the Strat-style game."""

    normal: InfieldChart
    corners_in: InfieldChart
    infield_in: InfieldChart
    decide: DecideChart
    fly_balls: FlyBallChart
    throws: ThrowChart
    holding: HoldingChart
    blocking: PlateBlockChart
    injuries: StratInjuryChart

    ratings: StratRatingsChart
    x_chances: XChanceChart
    infield_x: Annotated[XChart, _check_fieldable(6)]
    outfield_x: Annotated[XChart, _check_fieldable(8)]
    catcher_x: Annotated[XChart, _check_fieldable(CATCHER)]
    bunts: StratBuntChart
    fatigue: StratFatigueChart

    cards: StratCardFormula
    mixes: ReadingMixes
    errors: StratErrorChart
    steals: StratStealChart

    def x_line(self, fielder: int, rating: int) -> dict[int, CardReading]:
        """Return the X chart's readings, by d20 roll, for this fielder at this range."""
        if fielder == CATCHER:
            return self.catcher_x.ranges[rating - 1]
        return (self.outfield_x if fielder in OUTFIELD else self.infield_x).ranges[rating - 1]
