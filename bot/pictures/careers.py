"""Build the graph of a player's grades, year by year."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from math import ceil

from bot.pictures.figures import Graph, GraphLine, Panel
from engine.model.grades import Grade

_COLORS = ("1F5FA8", "B3261E", "1B7A43", "8A5A00")
_LINE_OFFSET = 0.07  # of a grade, so that lines on one grade do not hide each other
_MAX_YEAR_LABELS = 6


def career_graph(
    name: str, years: Sequence[int], series: Mapping[str, Sequence[Grade | None]]
) -> Graph:
    """Return a graph with a line for each of `series`, which has a grade or None for each year."""
    lines = []
    for place, ((label, grades), color) in enumerate(zip(series.items(), cycle(_COLORS))):
        shift = _LINE_OFFSET * ((len(series) - 1) / 2 - place)
        values = tuple(grade + shift if grade else grade for grade in grades)
        latest = next(filter(None, reversed(grades)), "")
        lines.append(GraphLine(name=label, note=str(latest), color=color, values=values))
    return Graph(
        title=name,
        subtitle="Grades by year",
        xs=tuple(years),
        x_ticks={year: str(year) for year in years[:: ceil(len(years) / _MAX_YEAR_LABELS)]},
        panels=(Panel(lines=tuple(lines), ticks={grade.value: grade.label for grade in Grade}),),
        dotted=True,
    )
