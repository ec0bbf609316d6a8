"""The shape of the position charts, and of the derived charts in front of them."""

from collections.abc import Callable, Collection
from functools import cached_property, partial
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from engine.games.core import moves
from engine.games.core.charts import ByGrade, Chart, Part, rolls
from engine.games.core.plays import Play, Situation
from engine.games.core.rates import Rates
from engine.games.strat.readings import (
    CATCHER,
    CATCHES,
    FLIES,
    GROUNDERS,
    HITS,
    OUTFIELD,
    Reading,
    can_field,
    parse,
)
from engine.model.grades import Grade

Fielder = Annotated[int, Field(ge=1, le=9)]
Range = Annotated[int, Field(ge=1, le=5)]
Chances = Annotated[float, Field(ge=0, le=10)]
Percent = Annotated[int, Field(ge=0, le=50)]  # any higher, and an inning might never end

# Each result code: the base of the runner that it puts out, if any, and the play.
CODES: dict[str, tuple[int, Callable[[Situation, int], Play]]] = {
    "FC": (1, moves.fielders_choice),
    "FC/3RD": (2, partial(moves.fielders_choice, runner=2)),
    "FC/HOME": (3, partial(moves.fielders_choice, runner=3)),
    "FC/HOLD": (1, partial(moves.fielders_choice, others="hold")),
    "DP": (1, moves.double_play),
    "DP/HOLD": (1, partial(moves.double_play, others="hold")),
    "DP (3B-1B)": (2, partial(moves.double_play, runner=2)),
    "DP (H-1B)": (3, partial(moves.double_play, runner=3)),
    "HOLD": (0, moves.ground_out),
    "ADV": (0, partial(moves.ground_out, others="advance")),
    "ADV/HOLD": (0, partial(moves.ground_out, others="third scores")),
    "DECIDE": (0, moves.ground_out),  # unless the lead runner goes
}

# The column for each set of runners: when a player on third plays safe, and when he is loose.
COLUMNS = {
    (1,): ("first", "first"),
    (2,): ("second", "second"),
    (2, 1): ("first_second", "first_second"),
    (3,): ("third_safe", "third_loose"),
    (3, 2): ("third_safe", "third_loose"),
    (3, 1): ("first_third_safe", "first_third_loose"),
    (3, 2, 1): ("loaded", "loaded"),
}


def _ground_balls(*fielders: int) -> AfterValidator:
    def check(row: dict[str, str]) -> dict[str, str]:
        if astray := row.keys() ^ {name for names in COLUMNS.values() for name in names}:
            raise ValueError(f"the column {min(astray)} is missing or unknown")
        for runners, names in COLUMNS.items():
            for name in names:
                for code in _by_fielder(row[name], fielders).values():
                    if code not in CODES or CODES[code][0] not in (0, *runners):
                        raise ValueError(f"{code!r} is not a possible result under {name}")
        return row

    return AfterValidator(check)


def _by_fielder(cell: str, fielders: tuple[int, ...]) -> dict[int, str]:
    codes = [code.strip() for code in cell.split(",")]
    if len(codes) not in (1, len(fielders)):
        raise ValueError(f"{cell!r} should have one result, or {len(fielders)}")
    return dict(zip(fielders, codes * len(fielders), strict=False))


_A_FIELDERS, _FIELDERS = (1, 5, 6, 4, 3), (2, 1, 5, 6, 4, 3)


class Alignment(Chart):
    drawn_in: frozenset[Fielder]
    A: Annotated[dict[str, str], _ground_balls(*_A_FIELDERS)]
    B: Annotated[dict[str, str], _ground_balls(*_FIELDERS)]
    C: Annotated[dict[str, str], _ground_balls(*_FIELDERS)]

    @cached_property
    def cells(self) -> dict[tuple[str, str, int], str]:
        """The code for each ground ball, column and fielder."""
        rows = ("gbA", self.A, _A_FIELDERS), ("gbB", self.B, _FIELDERS), ("gbC", self.C, _FIELDERS)
        return {
            (ball, column, fielder): code
            for ball, row, fielders in rows
            for column, cell in row.items()
            for fielder, code in _by_fielder(cell, fielders).items()
        }


class Decide(Chart):
    bonus: int
    at_most: int


class FlyBalls(Chart):
    to_third_from_center: int
    to_third_from_right: int
    out_from_right: int
    home: int


class Throws(Chart):
    two_outs: int
    held: int
    not_held: int
    to_third_from_left: int
    to_third_from_right: int
    cut_off: int


class Holders(Part):
    L: frozenset[Fielder]
    R: frozenset[Fielder]


class Holding(Chart):
    first: Holders
    second: Holders
    third: Holders

    def responsible(self, base: int, bats: str) -> frozenset[int]:
        holders = (self.first, self.second, self.third)[base - 1]
        return holders.L if bats == "L" else holders.R


class Blocking(Chart):
    rows: Annotated[dict[int, Annotated[int, Field(ge=0, le=20)]], rolls(1, 5)]


class Injuries(Chart):
    rows: Annotated[dict[int, Literal["no injury", "remainder of game"]], rolls(1, 20)]


class Ratings(Chart):
    running: ByGrade[int]
    range: ByGrade[Range]
    arm: ByGrade[int]
    hold: ByGrade[int]
    bunting: ByGrade[int]
    injury: ByGrade[Chances]
    weak: frozenset[Annotated[Grade, BeforeValidator(Grade)]]


class XChances(Chart):
    fielders: dict[Fielder, Chances]


Text = Annotated[Reading, BeforeValidator(lambda text: parse(str(text)))]


class XChart(Chart):
    ranges: list[Annotated[dict[int, Text], rolls(1, 20)]] = Field(min_length=5, max_length=5)


def _for_fielder(fielder: int) -> AfterValidator:
    def check(chart: XChart) -> XChart:
        for line in chart.ranges:
            for result, *_ in line.values():
                if not can_field(result, fielder):
                    raise ValueError(f"{result!r} is not a possible result here")
        return chart

    return AfterValidator(check)


class Bunts(Chart):
    rows: Annotated[
        dict[int, Literal["popout", "lead runner out", "sacrifice", "single"]], rolls(1, 20)
    ]
    drawn_in: int
    squeeze: int


class Fatigue(Chart):
    reliever: int
    baserunners: int
    spent: int
    dots: Chances


def _none_negative(chances: Rates) -> Rates:
    if min(chances) < 0:
        raise ValueError("a card cannot hold fewer than no chances")
    return chances


class Cards(Chart):
    batter_less: Annotated[Rates, AfterValidator(_none_negative)]
    pitcher_less: Annotated[Rates, AfterValidator(_none_negative)]
    wild_pitches: Chances


def _mix(results: Collection[str]) -> AfterValidator:
    def check(shares: dict[Reading, float]) -> dict[Reading, float]:
        for result, fielder, _ in shares:
            if result not in results or not can_field(result, fielder):
                raise ValueError(f"{result!r} to fielder {fielder} is not a possible result here")
        return shares

    return AfterValidator(check)


Shares = Annotated[dict[Text, Annotated[float, Field(gt=0)]], Field(min_length=1)]


class Mixes(Chart):
    singles: Annotated[Shares, _mix([hit for hit in HITS if HITS[hit][0] == 1])]
    doubles: Annotated[Shares, _mix([hit for hit in HITS if HITS[hit][0] == 2])]
    outs: Annotated[Shares, _mix((*GROUNDERS, *FLIES, *CATCHES))]


class Errors(Chart):
    infield: ByGrade[Percent]
    outfield: ByGrade[Percent]


class Steals(Chart):
    second: int
    third: int
    home: int
    held: int
    at_most: int


class Charts(Part):
    normal: Alignment
    corners_in: Alignment
    infield_in: Alignment
    decide: Decide
    fly_balls: FlyBalls
    throws: Throws
    holding: Holding
    blocking: Blocking
    injuries: Injuries

    ratings: Ratings
    x_chances: XChances
    infield_x: Annotated[XChart, _for_fielder(6)]
    outfield_x: Annotated[XChart, _for_fielder(8)]
    catcher_x: Annotated[XChart, _for_fielder(CATCHER)]
    bunts: Bunts
    fatigue: Fatigue

    cards: Cards
    mixes: Mixes
    errors: Errors
    steals: Steals

    def x_line(self, fielder: int, rating: int) -> dict[int, Reading]:
        if fielder == CATCHER:
            return self.catcher_x.ranges[rating - 1]
        return (self.outfield_x if fielder in OUTFIELD else self.infield_x).ranges[rating - 1]
