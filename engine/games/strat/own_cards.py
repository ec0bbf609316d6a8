"""Strat-style cards that a league types in."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from engine.games.core.charts import roll_table
from engine.games.core.own_cards import OwnCard, overlay_ratings
from engine.games.strat.cards import PLACES, CardCell, StratCard, parse_label
from engine.games.strat.charts import Range, StratCharts
from engine.games.strat.readings import HITS, CardReading

Modifier = Annotated[int, Field(ge=-10, le=10)]
_Split = Annotated[
    dict[int, Annotated[CardReading, BeforeValidator(lambda text: parse_label(str(text)))]],
    roll_table(1, 20),
    BeforeValidator(lambda cell: cell if isinstance(cell, Mapping) else {"1-20": cell}),
]
_Rows = dict[int, dict[int, CardReading]]
_PITCHERS_ONLY = ("X", "wild pitch")
_NO_OUT = (*HITS, *_PITCHERS_ONLY, "WALK", "HBP")


def _results(rows: _Rows) -> set[str]:
    return {reading.result for split in rows.values() for reading in split.values()}


def _check_has_out(rows: _Rows) -> _Rows:
    if _results(rows) <= set(_NO_OUT):
        raise ValueError("it needs at least one out, or an inning might never end")
    return rows


def _check_batter_results(rows: _Rows) -> _Rows:
    """Check that a column holds nothing that belongs only on a pitcher's card."""
    if misplaced := _results(rows).intersection(_PITCHERS_ONLY):
        raise ValueError(f"{min(misplaced)} belongs in columns 4 to 6")
    return rows


TypedColumn = Annotated[dict[int, _Split], roll_table(2, 12), AfterValidator(_check_has_out)]
BatterColumn = Annotated[TypedColumn, AfterValidator(_check_batter_results)]


class StratOwnCard(OwnCard[StratCard, StratCharts]):
    """A typed card: any of a player's six columns and his ratings."""

    for_pitchers = ("column4", "column5", "column6", "hold")

    column1: BatterColumn | None = None
    column2: BatterColumn | None = None
    column3: BatterColumn | None = None
    column4: TypedColumn | None = None
    column5: TypedColumn | None = None
    column6: TypedColumn | None = None
    weak: bool | None = None
    running: Annotated[int, Field(ge=1, le=20)] | None = None
    bunting: Modifier | None = None
    range: Range | None = None
    arm: Modifier | None = None
    hold: Modifier | None = None

    def apply_to(self, rated: StratCard, charts: StratCharts) -> StratCard:
        batting = _overlay_columns(rated.batting, self.column1, self.column2, self.column3)
        pitching = _overlay_columns(rated.pitching, self.column4, self.column5, self.column6)
        return overlay_ratings(rated, self, batting=batting, pitching=pitching)


def _overlay_columns(derived: tuple[CardCell, ...], *columns: _Rows | None) -> tuple[CardCell, ...]:
    """Return the derived cells, with each column that was typed in place of its own."""

    def cell(split: dict[int, CardReading]) -> CardCell:
        faces = tuple(split.values())
        return faces if len(set(faces)) > 1 else faces[:1]

    return tuple(
        cell(typed[row]) if (typed := columns[column - 1]) else derived_cell
        for (column, row), derived_cell in zip(
            PLACES, derived, strict=False
        )  # a hitter pitches nothing
    )
