"""Models of the charts in config/games/statis_pro."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from pydantic import AfterValidator, Field, model_validator

from engine.games.core.charts import ByGrade, Chart, ChartModel, roll_table
from engine.games.core.rates import Rates
from engine.games.statis_pro.codes import BASES, OUTS, RESULTS, RNS
from engine.model.play_kinds import PlayKind
from engine.model.positions import FIELDERS
from engine.tables import DiceTable, NumberTable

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
    """Return a validator that a value is among those `known`."""

    def check(value: T) -> T:
        if value not in known:
            raise ValueError(f"{value!r} should be one of {', '.join(map(str, known))}")
        return value

    return AfterValidator(check)


def _keyed_by(keys: Collection[object]) -> AfterValidator:
    """Return a validator that a table has a row for each of these keys, and no other."""

    def check(rows: Mapping[object, T]) -> Mapping[object, T]:
        if gaps := [key for key in keys if key not in rows]:
            raise ValueError(f"it has no row for {gaps[0]}")
        if unknown := [key for key in rows if key not in keys]:
            raise ValueError(f"the game has no use for the row {unknown[0]}")
        return rows

    return AfterValidator(check)


class ByRn(DiceTable[T]):
    """A table with a result for each RN."""

    possible = RNS

    def __init__(self, rows: Mapping[str, T]) -> None:
        super().__init__(rows)
        self._cells = dict(zip(self.possible, self.results, strict=True))

    def __getitem__(self, roll: int) -> T:
        """Return the result for an RN. A modified RN stops at 88."""
        return self._cells.get(roll) or self.results[-1]


class _RunnerRns(ByRn[T]):
    """The RNs of a steal that go by the runner: 11 to 48."""

    possible = RNS[:32]


class _PitcherRns(ByRn[T]):
    """The RNs of a steal that go by the pitcher: 51 to 68."""

    possible = RNS[32:48]


class _CatcherRns(ByRn[T]):
    """The RNs of a steal that go by the catcher: 71 to 88."""

    possible = RNS[48:]


Count = Annotated[int, Field(ge=0, le=1000)]
Cd = Annotated[int, Field(ge=0, le=5)]
Rn = Annotated[int, one_of((0, *RNS))]  # as the top of a range, 0 is never
SixRns = tuple[Rn, Rn, Rn, Rn, Rn, Rn]  # by arm, T1 to T6, or by CD, 0 to 5
Out = Annotated[str, one_of(OUTS)]
Result = Annotated[str, one_of(RESULTS)]
Fielder = Annotated[int, Field(ge=1, le=9)]
Bases = Annotated[str, one_of(dict.fromkeys(BASES.values()))]
ByObr = Annotated[dict[str, T], _keyed_by(get_args(Obr))]
BySp = Annotated[dict[str, T], _keyed_by(get_args(Sp))]
BySac = Annotated[dict[str, T], _keyed_by(get_args(Sac))]
ByColor = Annotated[dict[str, T], _keyed_by(get_args(Color))]
ByCht = Annotated[dict[str, T], _keyed_by(get_args(Cht))]
ByGroup = Annotated[dict[str, T], _keyed_by(get_args(Group))]
ByRelief = Annotated[dict[str, T], _keyed_by(get_args(Relief))]
ByBase = Annotated[dict[int, T], _keyed_by((2, 3, 4))]  # the one that the runner is trying for
ByLevel = tuple[T, T, T, T, T]

FORCED_STEALS = {f"SP:{rating}": rating for rating in get_args(Sp)}
_PB = {str(reading): reading for reading in (*range(2, 13), "BD", "CD", "Z", *FORCED_STEALS)}


class FastActionCards(Chart):
    """The deck: how many faces show each reading, in each section of a card."""

    pb: dict[Annotated[str, one_of(_PB)], Count]
    rn: dict[Annotated[int, one_of(RNS)], Count]
    pitch: dict[Literal["Yes", "No"], Count]
    error: dict[Annotated[str, Field(pattern=r"^(No|\d+-\d+)$")], Count]
    error_type: ByGroup[dict[Annotated[int, Field(ge=1, le=5)], Count]]
    out: ByCht[dict[Out, Count]]
    cd: ByCht[dict[Fielder, Count]]

    @property
    def sections(self) -> dict[str, Mapping[Any, int]]:
        """The counts of each section, by the name that it is drawn under."""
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
    def _check_counts(self) -> Self:
        faces = sum(self.pb.values())
        if 2 * sum(count for reading, count in self.pb.items() if reading.isdigit()) <= faces:
            raise ValueError("most of its PB readings must be numbers")
        for name, counts in self.sections.items():
            if (total := sum(counts.values())) != faces:
                raise ValueError(f"it has {faces} PB readings, but {total} for {name}")
        return self


# The outcomes that need a ground ball, each with the bases that must be occupied.
_GROUND_BALL_OUTCOMES = {
    "force": "1", "double play": "1", "out at home": "3", "home to first": "123", "option": "",
}  # fmt: skip


def _is_possible(code: str, bases: str, outcome: str) -> bool:
    """Return whether an out can have this outcome with these bases occupied."""
    if bases == "empty":
        return outcome in ("hold", "single")
    if OUTS[code].kind is not PlayKind.GROUND_BALL:
        return outcome not in _GROUND_BALL_OUTCOMES
    return outcome != "doubled off" and set(_GROUND_BALL_OUTCOMES.get(outcome, "")) <= set(bases)


class OutChart(Chart):
    """The Out Chart: what the runners do on each out, by the bases occupied."""

    back: Annotated[dict[str, dict[Bases, Outcome]], _keyed_by(OUTS)]  # runners hold, unless listed
    drawn_in: dict[Out, dict[Bases, Outcome]]  # where it differs

    @model_validator(mode="after")
    def _check_outcomes(self) -> Self:
        for code, row in (*self.back.items(), *self.drawn_in.items()):
            for bases, outcome in row.items():
                if not _is_possible(code, bases, outcome):
                    raise ValueError(f"{code} cannot be '{outcome}' with the bases {bases}")
        return self


class ErrorBases(ChartModel):
    """The bases that one type of error gives away."""

    batter: int = Field(ge=1, le=3)  # bases; on a hit, everyone takes this many more
    runners: int = Field(ge=1, le=3)
    two_out_dash: bool = False  # with two out, OBR A and B take one more


class StatisProErrorChart(Chart):
    """The Error Chart, by the fielder's group and the error's type."""

    rows: ByGroup[Annotated[dict[int, ErrorBases], roll_table(1, 5)]]


class ClutchDefenseChart(Chart):
    """The CD Chart, by fielder, CD rating and RN."""

    drawn_in: Cd  # the CD that a fielder loses by playing in
    rows: Annotated[
        dict[int, Annotated[dict[int, ByRn[Result]], roll_table(0, 5)]], _keyed_by(range(1, 10))
    ]


class UnusualPlayChart(Chart):
    """The Z Chart."""

    rows: ByRn[Unusual]


class StatisProInjuryChart(Chart):
    """The highest RN on which a player is hurt."""

    hurt_to: NumberTable[Rn]  # by injury rating


class ExtraBaseChart(ChartModel):
    """The highest RN on which a runner takes one extra base, by OBR and arm."""

    safe_to: ByObr[SixRns]
    fields: tuple[int, int, int]  # added for a hit to left, center and right
    two_outs: int
    hit_and_run: int


class BaserunningChart(Chart):
    """The Baserunning Chart, for singles and doubles."""

    first_to_third: ExtraBaseChart
    second_to_home: ExtraBaseChart
    first_to_home: ExtraBaseChart


class ChallengeChart(Chart):
    """The highest RN on which a runner beats a throw, by base, OBR and arm."""

    safe_to: ByBase[ByObr[SixRns]]


class StealColumns(ChartModel):
    """The results of a try for one base. The RN decides whose rating is read."""

    runner: BySp[_RunnerRns[Steal]]
    pitcher: Annotated[dict[str, _PitcherRns[Steal]], _keyed_by(get_args(Hold))]
    catcher: Annotated[dict[str, _CatcherRns[Steal]], _keyed_by(get_args(CatcherArm))]


class StatisProStealChart(Chart):
    """The Stealing Chart, by the base tried for."""

    base: ByBase[StealColumns]


class StatisProBuntChart(Chart):
    """The Sacrifice and Squeeze Charts, by SAC rating."""

    fielder: Annotated[
        dict[int, Annotated[int, Field(ge=1, le=6)]], roll_table(1, 8)
    ]  # by last digit
    sacrifice: BySac[ByRn[Bunt]]
    squeeze: BySac[ByRn[Bunt]]


class BuntForHitChart(Chart):
    """The highest RN on which a bunt for a hit is a race to first, and the outs above it."""

    option_to: BySac[Rn]
    outs: Annotated[dict[int, Out | Literal["K"]], roll_table(1, 8)]  # by last digit


class DefensiveOptionChart(Chart):
    """The highest RN on which an infielder's throw is in time, by OBR and CD."""

    out_to: ByObr[SixRns]


_Swap = dict[Annotated[str, one_of((*RESULTS, "Deep"))], tuple[T, T]]  # for an even RN, and an odd


class StatisProHitAndRunChart(Chart):
    """What each result becomes on a hit and run, by H&R rating."""

    rows: Annotated[dict[int, _Swap[Annotated[str, one_of((*RESULTS, "K+SB"))]]], roll_table(0, 2)]


class LoosePitchChart(Chart):
    """The lowest RN on which WP?, PB? or BK? happens, under the optional rule."""

    wild_pitch_from: ByColor[Rn]
    passed_ball_from: ByColor[Rn]
    balk_from: BySp[Rn]


class StatisProPark(ChartModel):
    """A ballpark card: a pitcher's stuff, and what becomes of a Deep drive."""

    stuff: ByRn[Stuff]
    deep: Annotated[dict[str, ByRn[Result]], _keyed_by(("L", "R"))]


class StatisProParkChart(Chart):
    """The five ballpark cards, and how far each kind of stuff moves a pitcher's PB."""

    steps: Annotated[dict[str, int], _keyed_by(get_args(Stuff))]  # up the PB ladder
    cards: ByLevel[StatisProPark]  # from a pitcher's park to a hitter's


class StatisProRatingsChart(Chart):
    """How grades become the ratings on a card."""

    obr: ByGrade[Obr]
    sp: ByGrade[Sp]
    sac: ByGrade[Sac]
    injury: ByGrade[Annotated[int, Field(ge=0, le=8)]]
    cd: ByGrade[Cd]
    catcher: ByGrade[Color]
    outfield_arm: ByGrade[Annotated[int, Field(ge=1, le=6)]]
    catcher_arm: ByGrade[CatcherArm]
    error_factor: ByGrade[float]
    error: Annotated[dict[str, float], _keyed_by(("P", *FIELDERS))]
    clutch_factor: ByGrade[Annotated[float, Field(ge=0, le=2)]]
    hold: ByGrade[Hold]
    pickoffs: ByGrade[Color]
    clutch_pitcher: ByGrade[bool]
    pb_steps: ByGrade[int]
    pb_steps_by_tendency: ByLevel[int]


class StatisProCardFormula(Chart):
    """The constants of the formula that gives a card its numbers."""

    factors: Rates  # on a player's rates, for the plays that neither card decides
    platoon: float = Field(ge=0, le=0.5)
    deep_share: float = Field(ge=0, le=1)  # of his home runs
    loose_pitches: dict[Literal["BK?", "PB?", "WP?"], Annotated[int, Field(ge=0, le=8)]]


class PbLadder(Chart):
    """The PB ranges that a pitcher can have."""

    steps: tuple[tuple[int, int], ...] = Field(min_length=1)  # the best first
    average: tuple[int, int]

    @model_validator(mode="after")
    def _check_steps(self) -> Self:
        if self.average not in self.steps:
            raise ValueError("the average must be one of its steps")
        if not all(2 <= low <= high <= 12 for low, high in self.steps):
            raise ValueError("each step must be a range within 2 to 12")
        return self


class InningLimits(Chart):
    """The innings after which a pitcher is fatigued, or pays extra for hits and runs."""

    starter: NumberTable[Count]  # by season
    reliever: ByRelief[Count]
    before_penalties: ByRelief[Count]


class PositionPenalty(ChartModel):
    """The CD that a player loses, and the E that he gains, at another position."""

    cd: Cd
    error: Count


class OutOfPositionChart(Chart):
    """The penalties for playing out of position, by natural position and then actual."""

    moves: dict[str, dict[Annotated[str, one_of(FIELDERS)], PositionPenalty]]


class StatisProOptions(Chart):
    """Which of the optional rules are played."""

    season: int
    catcher_charts: bool
    forced_steals: bool | Literal["as advised"]
    closer_rule: bool


class StatisProCharts(ChartModel):
    """Every chart of Statis-Pro."""

    ladder: PbLadder
    innings: InningLimits
    out_of_position: OutOfPositionChart
    options: StatisProOptions
    deck: FastActionCards
    outs: OutChart
    errors: StatisProErrorChart
    clutch_defense: ClutchDefenseChart
    unusual_plays: UnusualPlayChart
    injuries: StatisProInjuryChart
    baserunning: BaserunningChart
    challenge: ChallengeChart
    stealing: StatisProStealChart
    bunting: StatisProBuntChart
    bunt_for_hit: BuntForHitChart
    defensive_option: DefensiveOptionChart
    hit_and_run: StatisProHitAndRunChart
    loose_pitches: LoosePitchChart
    parks: StatisProParkChart
    ratings: StatisProRatingsChart
    cards: StatisProCardFormula
