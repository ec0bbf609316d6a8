"""Draw a playoff bracket, from left to right."""

from bot.pictures.figures import Bracket, Entrant
from bot.pictures.rendering.canvas import (
    BODY,
    HEADING_HEIGHT,
    MARGIN,
    SMALL,
    WIDTH,
    Canvas,
    drawable_text,
)
from bot.pictures.rendering.colors import FAINT, GRAY, TEXT_COLOR, readable_color

_ROW, _GAP = 40, 22  # a team's height, and the space between series and between rounds
_STRIPE, _SEED, _WINS = 7, 38, 26  # widths


def draw_bracket(bracket: Bracket) -> bytes:
    """Return the bracket as a PNG."""
    columns = _series_centers(bracket)
    height = max(y for column in columns for y in column if y) + _ROW + MARGIN
    canvas = Canvas(height, bracket.title, bracket.subtitle)
    column_step = (WIDTH - 2 * MARGIN + _GAP) / len(columns)
    for number, (places, centers) in enumerate(zip(bracket.rounds, columns, strict=True)):
        left, width = MARGIN + number * column_step, column_step - _GAP
        for place, (pairing, y) in enumerate(zip(places, centers, strict=True)):
            if not (pairing and y):
                continue
            _draw_entrant(canvas, pairing[0], left, y - _ROW, width)
            _draw_entrant(canvas, pairing[1], left, y + 1, width)
            if number + 1 < len(columns) and (next_y := columns[number + 1][place // 2]):
                right, bend = left + width, left + width + _GAP / 2
                xs = right, bend, bend, left + column_step
                canvas.line(xs, (y, y, next_y, next_y), GRAY, 2)
    return canvas.png()


def _series_centers(bracket: Bracket) -> list[list[float | None]]:
    """Return the y of the middle of each series, by round.

    A bye takes no room, unless its neighbor has one too.
    """
    first, y = bracket.rounds[0], HEADING_HEIGHT + _ROW + 8.0
    opening: list[float | None] = []
    for place, pairing in enumerate(first):
        if pairing or (place % 2 == 0 and not first[place + 1]):
            opening.append(y)
            y += 2 * _ROW + _GAP
        else:
            opening.append(None)
    columns = [opening]
    for _ in bracket.rounds[1:]:
        last = columns[-1]
        feeders = [[y for y in last[place : place + 2] if y] for place in range(0, len(last), 2)]
        columns.append([sum(ys) / len(ys) for ys in feeders])
    return columns


def _draw_entrant(
    canvas: Canvas, team: Entrant | None, left: float, top: float, width: float
) -> None:
    canvas.box(left, top, width, _ROW - 1, "white" if team else FAINT)
    if team is None:
        return
    y, color = top + _ROW / 2, GRAY if team.out else TEXT_COLOR
    canvas.box(left, top, _STRIPE, _ROW - 1, FAINT if team.out else readable_color(team.color))
    canvas.text(left + (_STRIPE + _SEED) / 2, y, str(team.seed), SMALL - 2, GRAY, align="center")
    name, room = drawable_text(team.name, f"No. {team.seed}"), width - _SEED - _WINS
    size = BODY if canvas.width_of(name, BODY) <= room else SMALL
    canvas.text(left + _SEED, y, canvas.fit(name, room, size), size, color)
    if team.wins is not None:
        canvas.text(left + width - 6, y, str(team.wins), BODY, color, bold=True, align="right")
