"""Draw a line graph.

Each line is labeled at its end, so that nothing depends on telling colors apart.
"""

from math import ceil, nan

from bot.pictures.figures import Graph, GraphLine, Panel
from bot.pictures.rendering.canvas import (
    BODY,
    HEADING_HEIGHT,
    MARGIN,
    SMALL,
    WIDTH,
    Canvas,
    drawable_text,
)
from bot.pictures.rendering.colors import FAINT, GRAY, readable_color

_MAX_LABELED = 8  # lines in a panel; any others are drawn faintly behind them
_TITLE, _AXIS = 44, 44  # room above a plot, and below the last
_LEFT, _RIGHT = 100, 620  # its edges
_LABEL_HEIGHT = 29  # the height of a line's label


def draw_graph(graph: Graph) -> bytes:
    """Return the graph as a PNG.

    The panels are stacked, since it is easier to scroll a phone than to zoom it.
    """
    most_labels = max(min(len(panel.lines), _MAX_LABELED) for panel in graph.panels)
    plot_height = max(ceil(460 / len(graph.panels)), most_labels * _LABEL_HEIGHT)
    panel_height = plot_height + (_TITLE if graph.panels[0].title else 0) + 16
    canvas = Canvas(
        HEADING_HEIGHT + panel_height * len(graph.panels) + _AXIS, graph.title, graph.subtitle
    )
    for number, panel in enumerate(graph.panels, 1):
        _Plot(
            canvas, graph, panel, HEADING_HEIGHT + number * panel_height - plot_height, plot_height
        ).draw()
    axis_y = HEADING_HEIGHT + panel_height * len(graph.panels) + _AXIS / 2
    for x, label in graph.x_ticks.items():
        canvas.text(_x_pixel(graph, x), axis_y, label, SMALL, GRAY, align="center")
    return canvas.png()


def _x_pixel(graph: Graph, x: float) -> float:
    """Convert an x value to pixels from the left."""
    first, last = graph.xs[0], graph.xs[-1]
    return _LEFT + ((x - first) / (last - first) if last > first else 1) * (_RIGHT - _LEFT)


class _Plot:
    """Draws one panel of a graph."""

    def __init__(
        self, canvas: Canvas, graph: Graph, panel: Panel, top: float, height: float
    ) -> None:
        self._canvas, self._graph, self._panel = canvas, graph, panel
        self._top, self._bottom = top, top + height

    def _y(self, value: float | None) -> float:
        """Convert a value to pixels from the top. A missing one leaves a gap in its line."""
        low, high = min(self._panel.ticks), max(self._panel.ticks)
        share = nan if value is None else (value - low) / (high - low)
        return self._bottom + share * (self._top - self._bottom)

    def draw(self) -> None:
        canvas, panel = self._canvas, self._panel
        title = canvas.fit(drawable_text(panel.title), WIDTH - 2 * MARGIN, BODY, True)
        canvas.text(MARGIN, self._top - _TITLE + 14, title, BODY, bold=True)
        for value, label in self._panel.ticks.items():
            y = self._y(value)
            canvas.line((_LEFT, _RIGHT), (y, y), FAINT, 1.5)
            canvas.text(_LEFT - 12, y, label, SMALL, GRAY, align="right")
        xs, labeled = [_x_pixel(self._graph, x) for x in self._graph.xs], panel.lines[:_MAX_LABELED]
        for line in panel.lines[_MAX_LABELED:]:
            canvas.line(xs, [*map(self._y, line.values)], FAINT, 2)
        for line in reversed(labeled):
            dot = 10 if self._graph.dotted else 0
            canvas.line(xs, [*map(self._y, line.values)], readable_color(line.color), 5, dot)
        self._draw_labels(labeled)

    def _draw_labels(self, lines: tuple[GraphLine, ...]) -> None:
        ends = sorted((self._end_y(line), place) for place, line in enumerate(lines))
        spots = _spread_labels([y for y, _ in ends], self._top, self._bottom)
        for (end, place), y in zip(ends, spots, strict=True):
            canvas, line, left = self._canvas, lines[place], _RIGHT + 26.0
            color, room = readable_color(line.color), WIDTH - MARGIN - left
            canvas.line((_RIGHT + 4, left - 6), (end, y), color, 1.5)
            room -= canvas.width_of(line.note, BODY) + 10
            name = canvas.fit(drawable_text(line.name, f"No. {place + 1}"), room, BODY)
            canvas.text(left, y, name, BODY, color)
            canvas.text(WIDTH - MARGIN, y, line.note, BODY, align="right")

    def _end_y(self, line: GraphLine) -> float:
        return self._y(next((each for each in reversed(line.values) if each is not None), 0))


def _spread_labels(ys: list[float], top: float, bottom: float) -> list[float]:
    """Return a y for each label, in order, as near its line as its neighbors allow."""
    spots: list[float] = []
    for y in ys:
        spots.append(max(y, spots[-1] + _LABEL_HEIGHT if spots else top))
    for place in reversed(range(len(spots))):
        spots[place] = bottom = min(spots[place], bottom)
        bottom -= _LABEL_HEIGHT
    return spots
