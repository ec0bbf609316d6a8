"""A card for the position charts, as its owner types it."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from engine.games.core.charts import rolls
from engine.games.core.own_cards import OwnCard, overlaid
from engine.games.strat.cards import PLACES, Card, Cell, parse_label
from engine.games.strat.charts import Charts, Range
from engine.games.strat.readings import HITS, Reading

Modifier = Annotated[int, Field(ge=-10, le=10)]
_Split = Annotated[
    dict[int, Annotated[Reading, BeforeValidator(lambda text: parse_label(str(text)))]],
    rolls(1, 20),
    BeforeValidator(lambda cell: cell if isinstance(cell, Mapping) else {"1-20": cell}),
]
_Rows = dict[int, dict[int, Reading]]
_PITCHERS_ONLY = ("X", "wild pitch")
_NO_OUT = (*HITS, *_PITCHERS_ONLY, "WALK", "HBP")


def _results(rows: _Rows) -> set[str]:
    return {reading.result for split in rows.values() for reading in split.values()}


def _has_an_out(rows: _Rows) -> _Rows:
    if _results(rows) <= set(_NO_OUT):
        raise ValueError("it needs at least one out, or an inning might never end")
    return rows


def _a_batters(rows: _Rows) -> _Rows:
    if astray := _results(rows).intersection(_PITCHERS_ONLY):
        raise ValueError(f"{min(astray)} belongs in columns 4 to 6")
    return rows


Column = Annotated[dict[int, _Split], rolls(2, 12), AfterValidator(_has_an_out)]
BatterColumn = Annotated[Column, AfterValidator(_a_batters)]


class Own(OwnCard[Card, Charts]):
    for_pitchers = ("column4", "column5", "column6", "hold")

    column1: BatterColumn | None = None
    column2: BatterColumn | None = None
    column3: BatterColumn | None = None
    column4: Column | None = None
    column5: Column | None = None
    column6: Column | None = None
    weak: bool | None = None
    running: Annotated[int, Field(ge=1, le=20)] | None = None
    bunting: Modifier | None = None
    range: Range | None = None
    arm: Modifier | None = None
    hold: Modifier | None = None

    def over(self, rated: Card, charts: Charts) -> Card:
        batting = _cells(rated.batting, self.column1, self.column2, self.column3)
        pitching = _cells(rated.pitching, self.column4, self.column5, self.column6)
        return overlaid(rated, self, batting=batting, pitching=pitching)


def _cells(derived: tuple[Cell, ...], *columns: _Rows | None) -> tuple[Cell, ...]:
    def cell(split: dict[int, Reading]) -> Cell:
        faces = tuple(split.values())
        return faces if len(set(faces)) > 1 else faces[:1]

    return tuple(
        cell(typed[row]) if (typed := columns[column - 1]) else ours
        for (column, row), ours in zip(PLACES, derived, strict=False)  # a hitter pitches nothing
    )
