"""Draw the ornaments of the pictures of moments: a trophy, a jersey, stars and arrows."""

from collections.abc import Sequence
from math import cos, radians, sin

from bot.pictures.rendering.canvas import Canvas, Point
from bot.pictures.rendering.colors import BACKGROUND, FAINT, TEXT_COLOR, mix

GOLD, _DARK_GOLD = "#F4C64E", "#C9962A"
_RAY_LENGTH, _RAY_DEGREES = 1200, 10


def _arc(x: float, y: float, across: float, down: float, degrees: range) -> list[Point]:
    """Return points on an ellipse. Degrees run clockwise from its right."""
    return [(x + across * cos(radians(each)), y + down * sin(radians(each))) for each in degrees]


def _mirrored(x: float, top: float, right_half: Sequence[Point]) -> list[Point]:
    """Return the outline of a symmetrical shape, given its right half from the top down."""
    right = [(x + across, top + down) for across, down in right_half]
    return right + [(2 * x - across, down) for across, down in reversed(right)]


def _stroke(canvas: Canvas, points: Sequence[Point], color: str, width: float) -> None:
    canvas.line([x for x, _ in points], [y for _, y in points], color, width)


def draw_rays(canvas: Canvas, x: float, y: float, color: str) -> None:
    """Draw rays from a point to the edges of the picture."""
    for start in range(_RAY_DEGREES // 2, 360, 2 * _RAY_DEGREES):
        ends = range(start, start + _RAY_DEGREES + 1, _RAY_DEGREES)
        canvas.polygon([(x, y), *_arc(x, y, _RAY_LENGTH, _RAY_LENGTH, ends)], color)


def draw_star(canvas: Canvas, x: float, y: float, radius: float, color: str) -> None:
    tips = _arc(x, y, radius, radius, range(-90, 270, 72))
    notches = _arc(x, y, 0.4 * radius, 0.4 * radius, range(-54, 306, 72))
    canvas.polygon([point for pair in zip(tips, notches, strict=True) for point in pair], color)


def draw_trophy(canvas: Canvas, x: float, top: float) -> None:
    """Draw a cup that is 310 pixels tall, between stars."""
    for side in (-1, 1):
        outer = _arc(x + side * 92, top + 82, side * 66, 58, range(-110, 111, 10))
        inner = _arc(x + side * 92, top + 82, side * 48, 40, range(110, -111, -10))
        canvas.polygon(outer + inner, _DARK_GOLD)
        for across, down, radius in ((230, 150, 30), (305, 175, 22), (362, 205, 15)):
            draw_star(canvas, x + side * across, top + down, radius, GOLD)
    stem = [(22, 180), (14, 215), (22, 245), (58, 266)]
    canvas.polygon(_mirrored(x, top, stem), _DARK_GOLD)
    bowl = _arc(x, top + 14, 108, 180, range(0, 181, 5))
    canvas.polygon(bowl, GOLD)
    canvas.box(x - 118, top, 236, 18, mix(GOLD, "white", 0.35))
    canvas.box(x - 72, top + 264, 144, 24, GOLD)
    canvas.box(x - 96, top + 288, 192, 22, _DARK_GOLD)
    _draw_baseball(canvas, x, top + 88, 46)


def _draw_baseball(canvas: Canvas, x: float, y: float, radius: float) -> None:
    canvas.disc(x, y, radius, "white")
    for side in (-1, 1):
        seam = _arc(x - side * 1.35 * radius, y, side * radius, radius, range(-45, 46, 5))
        _stroke(canvas, seam, "#C62828", 4)


def draw_jersey(canvas: Canvas, x: float, top: float, name: str, mark: str, color: str) -> None:
    """Draw a jersey on a hanger, 410 pixels tall, with `mark` where its number would be."""
    hook = [*_arc(x, top + 20, 18, 18, range(170, 431, 10)), (x, top + 42), (x, top + 62)]
    _stroke(canvas, hook, GOLD, 6)
    shirt = [(0, 66), (28, 63), (50, 52), (140, 80), (222, 176), (162, 224), (126, 184), (130, 396)]
    canvas.polygon(_mirrored(x, top, [*shirt, (70, 408), (0, 412)]), BACKGROUND)
    for side in (-1, 1):
        canvas.line((x + side * 204, x + side * 156), (top + 168, top + 206), color, 9)
        canvas.line((x + side * 126, x + side * 122), (top + 184, top + 160), FAINT, 3)
    collar = _mirrored(x, top, [(0, 72), (28, 69), (48, 59)])
    _stroke(canvas, sorted(collar), color, 9)
    canvas.text_block(x, top + 140, name, 236, 42, color, bold=True, align="center")
    if mark:
        size = canvas.size_to_fit(mark, 216, 150, bold=True)
        canvas.text(x, top + 270, mark, size, color, bold=True, align="center")


def draw_exchange(canvas: Canvas, x: float, y: float) -> None:
    """Draw a disc with an arrow each way."""
    canvas.disc(x, y, 56, BACKGROUND)
    for side in (-1, 1):
        arrow = [(0, -34 * side), (17, -10 * side), (6, -10 * side), (6, 32 * side)]
        canvas.polygon(_mirrored(x - side * 17, y, arrow), TEXT_COLOR)
