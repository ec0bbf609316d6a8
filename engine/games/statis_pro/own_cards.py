"""Statis-Pro cards that a league types in."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from engine.games.core.charts import ChartModel
from engine.games.core.own_cards import OwnCard, overlay_ratings
from engine.games.core.plays import POSITIONS
from engine.games.statis_pro.cards import HANDS, PitchingRatings, Stance, StatisProCard, stance_of
from engine.games.statis_pro.charts import (
    ByRn,
    CatcherArm,
    Cd,
    Color,
    Hold,
    Obr,
    Relief,
    Sac,
    Sp,
    StatisProCharts,
    one_of,
)
from engine.games.statis_pro.codes import CLEARING_HITS, LAST_RN, OUTS, RESULTS, RNS
from engine.games.statis_pro.columns import Cells, StatisProColumn

_LOOSE_PITCHES = ("BK?", "WP?", "PB?")
_AFTER_WALKS = ("HBP", *_LOOSE_PITCHES, "Out", *OUTS)
_SINGLES = ("1Bf", "1B7", "1B8", "1B9")
# Each red mark, as a card shows it: the field of a column that it sets, and to what.
_MARKS: dict[str, tuple[str, Any]] = {
    "2ST": ("two_strikes", True),
    **{f"BB +{n}": ("red_walks", n) for n in range(1, 10)},
    **{f"{hit} XBH": ("extra_bases", hit) for hit in _SINGLES},
    **{f"{hit} is {out}": ("red_outs", (hit, out)) for hit in _SINGLES for out in OUTS},
}


def _check_results(*results: str) -> AfterValidator:
    """Return a validator that a column holds only these results, and at least one out."""

    def check(rows: ByRn[str]) -> ByRn[str]:
        for result in rows.results:
            if result.strip("()") not in (*results, "Out"):
                raise ValueError(f"{result!r} is not a result that can stand here")
        if "Out" not in rows.results:
            raise ValueError("it needs at least one Out, or an inning might never end")
        return rows

    return AfterValidator(check)


def _check_mark(mark: str) -> str:
    if mark not in _MARKS:
        raise ValueError(f"{mark!r} should be like '1B7 is F7', '1B8 XBH', 'BB +2' or '2ST'")
    return mark


def _check_no_brackets(rows: ByRn[str]) -> ByRn[str]:
    if any(result.startswith("(") for result in rows.results):
        raise ValueError("BD takes no brackets")
    return rows


RedMarks = list[Annotated[str, AfterValidator(_check_mark)]]
Points = Annotated[int, Field(ge=0, le=50)]


class _TypedColumns(ChartModel):
    """A typed pair of columns with their red marks, against left- and right-handers."""

    red_left: RedMarks | None = None
    red_right: RedMarks | None = None
    left: ByRn[str] | None = None
    right: ByRn[str] | None = None

    def column(self, hand: str, derived: StatisProColumn) -> StatisProColumn:
        """Return the column against an opponent of this hand.

        New numbers drop the red marks of the old.
        """
        numbers, red = (self.left, self.red_left) if hand == "L" else (self.right, self.red_right)
        column = _to_column(numbers) if numbers else derived
        return column if red is None else _with_red_marks(column, red)


class TypedBatting(_TypedColumns):
    """The typed batting columns."""

    left: Annotated[ByRn[str], _check_results(*RESULTS, "Deep")] | None = None
    right: Annotated[ByRn[str], _check_results(*RESULTS, "Deep")] | None = None

    def apply_to(self, hand: str, rated: Stance) -> Stance:
        return stance_of(rated.side, self.column(hand, rated.column), pitches=rated.cht == "P")


class TypedPitching(_TypedColumns):
    """The typed pitching columns and ratings."""

    left: Annotated[ByRn[str], _check_results(*RESULTS, *_LOOSE_PITCHES)] | None = None
    right: Annotated[ByRn[str], _check_results(*RESULTS, *_LOOSE_PITCHES)] | None = None
    pb: str | None = None
    bd_out: Annotated[str, one_of((*OUTS, "K"))] | None = None
    clutch: bool | None = None
    hold: Hold | None = None
    pickoffs: Color | None = None
    sr: Points | None = None
    rr: Points | None = None
    rest: Annotated[int, Field(ge=1, le=9)] | None = None
    short_rest: bool | None = None
    relief: Relief | None = None

    def apply_to(self, rated: PitchingRatings, charts: StatisProCharts) -> PitchingRatings:
        return overlay_ratings(
            rated,
            self,
            columns={hand: self.column(hand, rated.columns[hand]) for hand in HANDS},
            bd_outs=dict.fromkeys(HANDS, self.bd_out) if self.bd_out else None,
            step=_ladder_labels(charts).index(self.pb) if self.pb else None,
        )


class TypedFielding(ChartModel):
    """The typed fielding ratings at one position."""

    cd: Cd | None = None
    error: Annotated[int, Field(ge=0, le=20)] | None = None
    arm: Annotated[int, Field(ge=1, le=6)] | None = None
    catcher_arm: CatcherArm | None = None
    color: Color | None = None


class StatisProOwnCard(OwnCard[StatisProCard, StatisProCharts]):
    """A typed card: any of a player's columns and ratings."""

    for_pitchers = ("pitching",)

    batting: TypedBatting = TypedBatting()
    pitching: TypedPitching = TypedPitching()
    fielding: dict[Annotated[str, one_of(POSITIONS)], TypedFielding] = Field(default_factory=dict)
    bd: (
        Annotated[ByRn[str], _check_results(*CLEARING_HITS), AfterValidator(_check_no_brackets)]
        | None
    ) = None
    obr: Obr | None = None
    sp: Sp | None = None
    sac: Sac | None = None
    hit_and_run: Annotated[int, Field(ge=0, le=2)] | None = None
    injury: Annotated[int, Field(ge=0, le=8)] | None = None

    def find_fault(self, charts: StatisProCharts) -> tuple[str, str] | None:
        steps = _ladder_labels(charts)
        return None if self.pitching.pb in (None, *steps) else ("pb", f"try {', '.join(steps)}")

    def apply_to(self, rated: StatisProCard, charts: StatisProCharts) -> StatisProCard:
        gloves = dict(rated.gloves)
        for slot, typed in self.fielding.items():
            number = POSITIONS[slot]
            gloves[number] = gloves[number]._replace(**typed.model_dump(exclude_none=True))
        return overlay_ratings(
            rated,
            self,
            stances={hand: self.batting.apply_to(hand, rated.stances[hand]) for hand in HANDS},
            bd=_to_cells(self.bd) if self.bd else None,
            gloves=gloves,
            pitching=self.pitching.apply_to(rated.pitching, charts) if rated.pitching else None,
        )


def _ladder_labels(charts: StatisProCharts) -> list[str]:
    return [f"{low}-{high}" for low, high in charts.ladder.steps]


def _to_cells(numbers: ByRn[str]) -> Cells:
    return tuple(numbers[rn].strip("()") if rn in RNS else "" for rn in range(LAST_RN + 1))


def _to_column(numbers: ByRn[str]) -> StatisProColumn:
    cells = _to_cells(numbers)
    walks = [index for index, rn in enumerate(RNS) if cells[rn] == "BB"]
    before_walks = next(index for index, rn in enumerate(RNS) if cells[rn] in _AFTER_WALKS) - 1
    bracketed = tuple(rn for rn in RNS if numbers[rn].startswith("("))
    return StatisProColumn(
        cells=cells, bracketed=bracketed, last_walk=max(walks, default=before_walks)
    )


def _with_red_marks(column: StatisProColumn, red: Collection[str]) -> StatisProColumn:
    """Return the column with these red marks in place of its own."""

    def marks(field: str) -> list[Any]:
        return [value for name, value in (_MARKS[mark] for mark in red) if name == field]

    return replace(
        column,
        red_outs=dict(marks("red_outs")),
        red_walks=max(marks("red_walks"), default=0),
        two_strikes=any(marks("two_strikes")),
        extra_bases=tuple(marks("extra_bases")),
    )
