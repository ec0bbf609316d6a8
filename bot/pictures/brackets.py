"""The playoff bracket, from left to right."""

from bot.pictures.canvas import (
    BODY,
    FAINT,
    GREY,
    HEADING,
    INK,
    MARGIN,
    SMALL,
    WIDTH,
    Canvas,
    drawable,
    ink_of,
)
from bot.pictures.figures import Bracket, Entrant

_ROW, _GAP = 40, 22  # a team's height, and the space between series and between rounds
_STRIPE, _SEED, _WINS = 7, 38, 26


def draw_bracket(bracket: Bracket) -> bytes:
    columns = _middles(bracket)
    height = max(y for column in columns for y in column if y) + _ROW + MARGIN
    canvas = Canvas(height, bracket.title, bracket.subtitle)
    pitch = (WIDTH - 2 * MARGIN + _GAP) / len(columns)
    for number, (places, middles) in enumerate(zip(bracket.rounds, columns, strict=True)):
        left, width = MARGIN + number * pitch, pitch - _GAP
        for place, (pairing, y) in enumerate(zip(places, middles, strict=True)):
            if not (pairing and y):
                continue
            _entrant(canvas, pairing[0], left, y - _ROW, width)
            _entrant(canvas, pairing[1], left, y + 1, width)
            if number + 1 < len(columns) and (onward := columns[number + 1][place // 2]):
                xs = left + width, left + width + _GAP / 2, left + width + _GAP / 2, left + pitch
                canvas.line(xs, (y, y, onward, onward), GREY, 2)
    return canvas.png()


def _middles(bracket: Bracket) -> list[list[float | None]]:
    """How far down each series is. A bye takes no room, unless its neighbor has one too."""
    first, y, opening = bracket.rounds[0], HEADING + _ROW + 8.0, list[float | None]()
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


def _entrant(canvas: Canvas, team: Entrant | None, left: float, top: float, width: float) -> None:
    canvas.box(left, top, width, _ROW - 1, "white" if team else FAINT)
    if team is None:
        return
    y, ink = top + _ROW / 2, GREY if team.out else INK
    canvas.box(left, top, _STRIPE, _ROW - 1, FAINT if team.out else ink_of(team.colour))
    canvas.text(left + (_STRIPE + _SEED) / 2, y, str(team.seed), SMALL - 2, GREY, align="center")
    name, room = drawable(team.name, f"No. {team.seed}"), width - _SEED - _WINS
    size = BODY if canvas.width_of(name, BODY) <= room else SMALL
    canvas.text(left + _SEED, y, canvas.fit(name, room, size), size, ink)
    if team.wins is not None:
        canvas.text(left + width - 6, y, str(team.wins), BODY, ink, bold=True, align="right")
