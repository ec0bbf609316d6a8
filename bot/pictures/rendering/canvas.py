"""A drawing surface, measured in pixels from its top left corner.

It has its own background, so a picture reads the same in Discord's dark and light themes. Marks go
straight on the figure, since axes and their ticks take most of matplotlib's time.
"""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from typing import Literal
from unicodedata import normalize

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, Polygon, Rectangle
from matplotlib.transforms import Affine2D

from bot.pictures.rendering.colors import BACKGROUND, GRAY, TEXT_COLOR

WIDTH, MARGIN, HEADING_HEIGHT = 900, 24, 120
SMALL, BODY, LARGE = 20, 24, 38  # a phone shows them at about 0.4 of this

_FONT = "DejaVu Sans"  # matplotlib ships it, so every machine draws alike
_DPI = 72  # at which a point is a pixel
_MIN_SHRINK = 0.7  # of a block's size, below which it takes a second line
_LINE_SPACING = 1.15

Point = tuple[float, float]
Alignment = Literal["left", "center", "right"]


@cache
def _font_characters() -> frozenset[str]:
    return frozenset(map(chr, get_font(findfont(_font(BODY, False))).get_charmap()))


def drawable_text(text: str, fallback: str = "") -> str:
    """Drop the characters that the font lacks, such as Japanese, which would come out as boxes.

    Return `fallback` if no letter or digit is left.
    """
    letters = normalize("NFC", " ".join(text.split()))
    kept = "".join(letter for letter in letters if letter in _font_characters())
    return " ".join(kept.split()) if any(map(str.isalnum, kept)) else fallback


class Canvas:
    """A picture being drawn. It starts with any title and subtitle in place."""

    def __init__(
        self,
        height: float,
        title: str = "",
        subtitle: str = "",
        *,
        width: int = WIDTH,
        background: str = BACKGROUND,
    ) -> None:
        self._figure = Figure((width / _DPI, height / _DPI), dpi=_DPI, facecolor=background)
        self._agg = FigureCanvasAgg(self._figure)
        self._pixels = Affine2D().scale(1, -1).translate(0, height)
        room = width - 2 * MARGIN
        self.text(MARGIN, 44, self.fit(drawable_text(title), room, LARGE, True), LARGE, bold=True)
        self.text(MARGIN, 88, self.fit(drawable_text(subtitle), room, BODY), BODY, GRAY)

    def width_of(self, text: str, size: int, bold: bool = False) -> float:
        renderer = self._agg.get_renderer()  # type: ignore[no-untyped-call]
        return float(renderer.get_text_width_height_descent(text, _font(size, bold), False)[0])

    def fit(self, text: str, room: float, size: int, bold: bool = False) -> str:
        """Shorten text with an ellipsis until it is at most `room` pixels wide."""
        while len(text) > 1 and (width := self.width_of(text, size, bold)) > room:
            text = text[: min(int(len(text) * room / width), len(text) - 2)].rstrip() + "…"
        return text

    def size_to_fit(self, text: str, room: float, size: int, bold: bool = False) -> int:
        """Return the largest size, up to `size`, at which text is at most `room` pixels wide."""
        width = self.width_of(text, size, bold) if text else 0
        return size if width <= room else max(int(size * room / width), 1)

    def text_block(
        self,
        x: float,
        y: float,
        words: str,
        room: float,
        size: int,
        color: str = TEXT_COLOR,
        *,
        bold: bool = False,
        align: Alignment = "left",
    ) -> None:
        """Draw text within `room`: smaller if need be, then on two lines, and at last cut short."""
        lines, smallest = [words], round(_MIN_SHRINK * size)
        if (size := self.size_to_fit(words, room, size, bold)) < smallest:
            lines = _halves(words)
            fitting = min(self.size_to_fit(line, room, smallest, bold) for line in lines)
            size = max(fitting, round(_MIN_SHRINK * smallest))
        for place, line in enumerate(lines):
            middle = y + (place - (len(lines) - 1) / 2) * _LINE_SPACING * size
            shown = self.fit(line, room, size, bold)
            self.text(x, middle, shown, size, color, bold=bold, align=align)

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: int,
        color: str = TEXT_COLOR,
        *,
        bold: bool = False,
        align: Alignment = "left",
    ) -> None:
        """Draw text, centered vertically on `y`."""
        if not words:
            return
        self._figure.text(
            x,
            y + 0.36 * size,
            words,
            fontproperties=_font(size, bold),
            color=color,
            ha=align,
            parse_math=False,  # a name with two dollar signs is not a formula
            transform=self._pixels,
        )

    def line(
        self, xs: Sequence[float], ys: Sequence[float], color: str, width: float, dot: float = 0
    ) -> None:
        """Draw a line through the points, marking each with a dot if `dot` gives a size."""
        line = Line2D(xs, ys, color=color, marker="o" if dot else "", markersize=dot)
        line.set(linewidth=width, transform=self._pixels, solid_capstyle="round")
        self._figure.add_artist(line)

    def box(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        box = Rectangle((x, y), width, height, color=fill, linewidth=0, transform=self._pixels)
        self._figure.add_artist(box)

    def polygon(self, points: Sequence[Point], fill: str) -> None:
        self._figure.add_artist(Polygon(points, color=fill, linewidth=0, transform=self._pixels))

    def disc(self, x: float, y: float, radius: float, fill: str) -> None:
        disc = Circle((x, y), radius, color=fill, linewidth=0, transform=self._pixels)
        self._figure.add_artist(disc)

    def png(self, print_dpi: int = _DPI) -> bytes:
        """Return the picture as a PNG, which prints at this many pixels to the inch."""
        options = {"compress_level": 1, "dpi": (print_dpi, print_dpi)}
        self._agg.print_png(file := BytesIO(), pil_kwargs=options)  # type: ignore[no-untyped-call]
        return file.getvalue()


def _halves(text: str) -> list[str]:
    """Split text at the space or hyphen nearest its middle, if it has one."""
    breaks = [at + 1 for at, letter in enumerate(text[:-1]) if letter in " -"]
    if not breaks:
        return [text]
    at = min(breaks, key=lambda each: abs(2 * each - len(text)))
    return [text[:at].rstrip(), text[at:]]


@cache
def _font(size: int, bold: bool) -> FontProperties:
    return FontProperties(family=_FONT, weight="bold" if bold else "normal", size=size)
