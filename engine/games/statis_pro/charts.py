"""The shape of Statis-Pro's charts."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from pydantic import AfterValidator, Field, model_validator

from engine.games.core.charts import ByGrade, Chart, Part, rolls
from engine.games.core.plays import Kind
from engine.games.core.rates import Rates
from engine.games.statis_pro.codes import BASES, OUTS, RESULTS, RNS
from engine.model.positions import FIELDERS
from engine.tables import Bands, Listed

T = TypeVar("T")

Obr = Literal["A", "B", "C", "D", "E"]
Sp = Literal["AA", "A", "B", "C", "D", "E"]
Sac = Literal["AA", "BB", "CC", "DD"]
Hold = Literal["A", "B", "C"]
CatcherArm = Literal["TA+", "TA", "TB", "TC", "TC-"]
Color = Literal["red", "black", "green"]
Cht = Literal["RP", "RN", "LP", "LN", "P"]
Group = Literal["P", "C", "IF", "OF"]
Relief = Literal["S", "M", "L"]
Stuff = Literal["great", "good", "normal", "bad", "terrible"]
Outcome = Literal[
    "hold", "advance", "third scores", "force", "double play", "out at home", "home to first",
    "option", "single", "doubled off",
]  # fmt: skip
Steal = Literal[
    "steal", "steal and error", "caught", "holds", "balk", "pickoff", "pickoff if red",
    "pickoff unless green",
]  # fmt: skip
Bunt = Literal[
    "great bunt", "sacrifice", "option", "lead runner out", "pop out", "double play", "strikeout"
]
Unusual = Literal[
    "nothing", "batter hurt", "pitcher hurt", "catcher hurt", "interference", "pickoff",
    "dropped third strike", "inside the park",
]  # fmt: skip


def one_of(known: Collection[object]) -> AfterValidator:
    def check(value: T) -> T:
        if value not in known:
            raise ValueError(f"{value!r} should be one of {', '.join(map(str, known))}")
        return value

    return AfterValidator(check)


def _each(keys: Collection[object]) -> AfterValidator:
    """A table with a row for each of these keys, and no other."""

    def check(rows: Mapping[object, T]) -> Mapping[object, T]:
        if gaps := [key for key in keys if key not in rows]:
            raise ValueError(f"it has no row for {gaps[0]}")
        if strays := [key for key in rows if key not in keys]:
            raise ValueError(f"the game has no use for the row {strays[0]}")
        return rows

    return AfterValidator(check)


class ByRn(Listed[T]):
    possible = RNS

    def __init__(self, rows: Mapping[str, T]) -> None:
        super().__init__(rows)
        self._cells = dict(zip(self.possible, self.results, strict=True))

    def __getitem__(self, roll: int) -> T:
        """A modified RN stops at 88."""
        return self._cells.get(roll) or self.results[-1]


class _RunnerRns(ByRn[T]):
    possible = RNS[:32]


class _PitcherRns(ByRn[T]):
    possible = RNS[32:48]


class _CatcherRns(ByRn[T]):
    possible = RNS[48:]


Count = Annotated[int, Field(ge=0, le=1000)]
Cd = Annotated[int, Field(ge=0, le=5)]
Rn = Annotated[int, one_of((0, *RNS))]  # as the top of a range, 0 is never
Six = tuple[Rn, Rn, Rn, Rn, Rn, Rn]  # by arm, T1 to T6, or by CD, 0 to 5
Out = Annotated[str, one_of(OUTS)]
Result = Annotated[str, one_of(RESULTS)]
Fielder = Annotated[int, Field(ge=1, le=9)]
Bases = Annotated[str, one_of(dict.fromkeys(BASES.values()))]
ByObr = Annotated[dict[str, T], _each(get_args(Obr))]
BySp = Annotated[dict[str, T], _each(get_args(Sp))]
BySac = Annotated[dict[str, T], _each(get_args(Sac))]
ByColor = Annotated[dict[str, T], _each(get_args(Color))]
ByCht = Annotated[dict[str, T], _each(get_args(Cht))]
ByGroup = Annotated[dict[str, T], _each(get_args(Group))]
ByRelief = Annotated[dict[str, T], _each(get_args(Relief))]
ByBase = Annotated[dict[int, T], _each((2, 3, 4))]  # the one that the runner is trying for
ByLevel = tuple[T, T, T, T, T]

FORCED_STEALS = {f"SP:{rating}": rating for rating in get_args(Sp)}
_PB = {str(reading): reading for reading in (*range(2, 13), "BD", "CD", "Z", *FORCED_STEALS)}


class FastActionCards(Chart):
    """How many faces of the deck show each reading."""

    pb: dict[Annotated[str, one_of(_PB)], Count]
    rn: dict[Annotated[int, one_of(RNS)], Count]
    pitch: dict[Literal["Yes", "No"], Count]
    error: dict[Annotated[str, Field(pattern=r"^(No|\d+-\d+)$")], Count]
    error_type: ByGroup[dict[Annotated[int, Field(ge=1, le=5)], Count]]
    out: ByCht[dict[Out, Count]]
    cd: ByCht[dict[Fielder, Count]]

    @property
    def sections(self) -> dict[str, Mapping[Any, int]]:
        return {
            "PB": {_PB[reading]: count for reading, count in self.pb.items()},
            "RN": self.rn,
            "Pitch": self.pitch,
            "Error": self.error,
            **{f"Error type {group}": counts for group, counts in self.error_type.items()},
            **{f"Out {cht}": counts for cht, counts in self.out.items()},
            **{f"CD {cht}": counts for cht, counts in self.cd.items()},
        }

    @model_validator(mode="after")
    def _whole(self) -> Self:
        faces = sum(self.pb.values())
        if 2 * sum(count for reading, count in self.pb.items() if reading.isdigit()) <= faces:
            raise ValueError("most of its PB readings must be numbers")
        for name, counts in self.sections.items():
            if (total := sum(counts.values())) != faces:
                raise ValueError(f"it has {faces} PB readings, but {total} for {name}")
        return self


# What an outcome needs: a grounder or a catch, and these bases occupied.
_ON_THE_GROUND = {
    "force": "1", "double play": "1", "out at home": "3", "home to first": "123", "option": "",
}  # fmt: skip


class Outs(Chart):
    back: Annotated[dict[str, dict[Bases, Outcome]], _each(OUTS)]  # runners hold, unless listed
    drawn_in: dict[Out, dict[Bases, Outcome]]  # where it differs

    @model_validator(mode="after")
    def _possible(self) -> Self:
        for code, row in (*self.back.items(), *self.drawn_in.items()):
            grounder = OUTS[code].kind is Kind.GROUND_BALL
            for bases, outcome in row.items():
                fits = set(_ON_THE_GROUND.get(outcome, "")) <= set(bases) and (
                    outcome != "doubled off" if grounder else outcome not in _ON_THE_GROUND
                )
                if not fits or (bases == "empty" and outcome not in ("hold", "single")):
                    raise ValueError(f"{code} cannot be '{outcome}' with the bases {bases}")
        return self


class Error(Part):
    batter: int = Field(ge=1, le=3)  # bases; on a hit, everyone takes this many more
    runners: int = Field(ge=1, le=3)
    two_out_dash: bool = False  # with two out, OBR A and B take one more


class Errors(Chart):
    rows: ByGroup[Annotated[dict[int, Error], rolls(1, 5)]]


class ClutchDefense(Chart):
    drawn_in: Cd  # the CD that a fielder loses by playing in
    rows: Annotated[dict[int, Annotated[dict[int, ByRn[Result]], rolls(0, 5)]], _each(range(1, 10))]


class UnusualPlays(Chart):
    rows: ByRn[Unusual]


class Injuries(Chart):
    hurt_to: Bands[Rn]  # by injury rating


class Advance(Part):
    safe_to: ByObr[Six]
    fields: tuple[int, int, int]  # added for a hit to left, center and right
    two_outs: int
    hit_and_run: int


class Baserunning(Chart):
    first_to_third: Advance
    second_to_home: Advance
    first_to_home: Advance


class Challenge(Chart):
    safe_to: ByBase[ByObr[Six]]


class StealOf(Part):
    runner: BySp[_RunnerRns[Steal]]
    pitcher: Annotated[dict[str, _PitcherRns[Steal]], _each(get_args(Hold))]
    catcher: Annotated[dict[str, _CatcherRns[Steal]], _each(get_args(CatcherArm))]


class Stealing(Chart):
    base: ByBase[StealOf]


class Bunting(Chart):
    fielder: Annotated[dict[int, Annotated[int, Field(ge=1, le=6)]], rolls(1, 8)]  # by last digit
    sacrifice: BySac[ByRn[Bunt]]
    squeeze: BySac[ByRn[Bunt]]


class BuntForHit(Chart):
    option_to: BySac[Rn]
    outs: Annotated[dict[int, Out | Literal["K"]], rolls(1, 8)]  # by last digit


class DefensiveOption(Chart):
    out_to: ByObr[Six]


_Swap = dict[Annotated[str, one_of((*RESULTS, "Deep"))], tuple[T, T]]  # for an even RN, and an odd


class HitAndRun(Chart):
    rows: Annotated[dict[int, _Swap[Annotated[str, one_of((*RESULTS, "K+SB"))]]], rolls(0, 2)]


class LoosePitches(Chart):
    wild_pitch_from: ByColor[Rn]
    passed_ball_from: ByColor[Rn]
    balk_from: BySp[Rn]


class Park(Part):
    stuff: ByRn[Stuff]
    deep: Annotated[dict[str, ByRn[Result]], _each(("L", "R"))]


class Parks(Chart):
    steps: Annotated[dict[str, int], _each(get_args(Stuff))]  # up the PB ladder
    cards: ByLevel[Park]  # from a pitcher's park to a hitter's


class Ratings(Chart):
    obr: ByGrade[Obr]
    sp: ByGrade[Sp]
    sac: ByGrade[Sac]
    injury: ByGrade[Annotated[int, Field(ge=0, le=8)]]
    cd: ByGrade[Cd]
    catcher: ByGrade[Color]
    outfield_arm: ByGrade[Annotated[int, Field(ge=1, le=6)]]
    catcher_arm: ByGrade[CatcherArm]
    error_factor: ByGrade[float]
    error: Annotated[dict[str, float], _each(("P", *FIELDERS))]
    clutch_factor: ByGrade[Annotated[float, Field(ge=0, le=2)]]
    hold: ByGrade[Hold]
    pickoffs: ByGrade[Color]
    clutch_pitcher: ByGrade[bool]
    pb_steps: ByGrade[int]
    pb_steps_by_tendency: ByLevel[int]


class Cards(Chart):
    factors: Rates  # on a player's rates, for the plays that neither card decides
    platoon: float = Field(ge=0, le=0.5)
    deep_share: float = Field(ge=0, le=1)  # of his home runs
    loose_pitches: dict[Literal["BK?", "PB?", "WP?"], Annotated[int, Field(ge=0, le=8)]]


class Ladder(Chart):
    steps: tuple[tuple[int, int], ...] = Field(min_length=1)  # the best first
    average: tuple[int, int]

    @model_validator(mode="after")
    def _sound(self) -> Self:
        if self.average not in self.steps:
            raise ValueError("the average must be one of its steps")
        if not all(2 <= low <= high <= 12 for low, high in self.steps):
            raise ValueError("each step must be a range within 2 to 12")
        return self


class Innings(Chart):
    starter: Bands[Count]  # by season
    reliever: ByRelief[Count]
    before_penalties: ByRelief[Count]


class Move(Part):
    cd: Cd
    error: Count


class OutOfPosition(Chart):
    moves: dict[str, dict[Annotated[str, one_of(FIELDERS)], Move]]


class Options(Chart):
    season: int
    catcher_charts: bool
    forced_steals: bool
    closer_rule: bool


class Charts(Part):
    ladder: Ladder
    innings: Innings
    out_of_position: OutOfPosition
    options: Options
    deck: FastActionCards
    outs: Outs
    errors: Errors
    clutch_defense: ClutchDefense
    unusual_plays: UnusualPlays
    injuries: Injuries
    baserunning: Baserunning
    challenge: Challenge
    stealing: Stealing
    bunting: Bunting
    bunt_for_hit: BuntForHit
    defensive_option: DefensiveOption
    hit_and_run: HitAndRun
    loose_pitches: LoosePitches
    parks: Parks
    ratings: Ratings
    cards: Cards
