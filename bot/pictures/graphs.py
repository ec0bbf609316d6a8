"""Line graphs. Each line is named at its end, so that nothing rests on telling colors apart."""

from math import ceil, nan

from bot.pictures.canvas import (
    BODY,
    FAINT,
    GREY,
    HEADING,
    MARGIN,
    SMALL,
    WIDTH,
    Canvas,
    drawable,
    ink_of,
)
from bot.pictures.figures import Graph, Line, Panel

_NAMED = 8  # lines in a panel; any others are drawn faintly behind them
_TITLE, _AXIS = 44, 44  # room above a plot, and below the last
_LEFT, _RIGHT = 100, 620  # its edges
_LEADING = 29


def draw_graph(graph: Graph) -> bytes:
    """The panels are stacked, since a phone scrolls down more willingly than it zooms."""
    most = max(min(len(panel.lines), _NAMED) for panel in graph.panels)
    plot = max(ceil(460 / len(graph.panels)), most * _LEADING)
    band = plot + (_TITLE if graph.panels[0].title else 0) + 16
    canvas = Canvas(HEADING + band * len(graph.panels) + _AXIS, graph.title, graph.subtitle)
    for number, panel in enumerate(graph.panels, 1):
        _Plot(canvas, graph, panel, HEADING + number * band - plot, plot).draw()
    foot = HEADING + band * len(graph.panels) + _AXIS / 2
    for x, label in graph.x_ticks.items():
        canvas.text(_across(graph, x), foot, label, SMALL, GREY, align="center")
    return canvas.png()


def _across(graph: Graph, x: float) -> float:
    first, last = graph.xs[0], graph.xs[-1]
    return _LEFT + ((x - first) / (last - first) if last > first else 1) * (_RIGHT - _LEFT)


class _Plot:
    def __init__(self, canvas: Canvas, graph: Graph, panel: Panel, top: float, tall: float) -> None:
        self._canvas, self._graph, self._panel = canvas, graph, panel
        self._top, self._bottom = top, top + tall

    def _y(self, value: float | None) -> float:
        low, high = min(self._panel.ticks), max(self._panel.ticks)
        share = nan if value is None else (value - low) / (high - low)
        return self._bottom + share * (self._top - self._bottom)

    def draw(self) -> None:
        canvas, panel = self._canvas, self._panel
        title = canvas.fit(drawable(panel.title), WIDTH - 2 * MARGIN, BODY, True)
        canvas.text(MARGIN, self._top - _TITLE + 14, title, BODY, bold=True)
        for value, label in self._panel.ticks.items():
            y = self._y(value)
            canvas.line((_LEFT, _RIGHT), (y, y), FAINT, 1.5)
            canvas.text(_LEFT - 12, y, label, SMALL, GREY, align="right")
        xs, named = [_across(self._graph, x) for x in self._graph.xs], panel.lines[:_NAMED]
        for line in panel.lines[_NAMED:]:
            canvas.line(xs, [*map(self._y, line.values)], FAINT, 2)
        for line in reversed(named):
            dot = 10 if self._graph.dotted else 0
            canvas.line(xs, [*map(self._y, line.values)], ink_of(line.colour), 4, dot)
        self._name(named)

    def _name(self, lines: tuple[Line, ...]) -> None:
        ends = sorted((self._end(line), place) for place, line in enumerate(lines))
        spots = _spread([y for y, _ in ends], self._top, self._bottom)
        for (end, place), y in zip(ends, spots, strict=True):
            canvas, line, left = self._canvas, lines[place], _RIGHT + 26.0
            ink, room = ink_of(line.colour), WIDTH - MARGIN - left
            canvas.line((_RIGHT + 4, left - 6), (end, y), ink, 1.5)
            room -= canvas.width_of(line.note, BODY) + 10
            name = canvas.fit(drawable(line.name, f"No. {place + 1}"), room, BODY)
            canvas.text(left, y, name, BODY, ink)
            canvas.text(WIDTH - MARGIN, y, line.note, BODY, align="right")

    def _end(self, line: Line) -> float:
        return self._y(next((each for each in reversed(line.values) if each is not None), 0))


def _spread(ys: list[float], top: float, bottom: float) -> list[float]:
    """Labels in order, each as near its line as those around it allow."""
    spots: list[float] = []
    for y in ys:
        spots.append(max(y, spots[-1] + _LEADING if spots else top))
    for place in reversed(range(len(spots))):
        spots[place] = bottom = min(spots[place], bottom)
        bottom -= _LEADING
    return spots
