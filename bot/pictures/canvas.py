"""A sheet of paper, measured in pixels from its top left corner.

It has its own background, so a picture reads the same in Discord's dark and light themes. Marks
go straight on the figure, since axes and their ticks take most of matplotlib's time.
"""

from collections.abc import Sequence
from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache
from io import BytesIO
from typing import Literal

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import is_color_like, to_hex, to_rgb
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle
from matplotlib.transforms import Affine2D

WIDTH, MARGIN, HEADING = 900, 24, 120
PAPER, INK, GREY, FAINT = "#FBF8F1", "#1D232B", "#68707A", "#DAD6CB"
SMALL, BODY, LARGE = 20, 24, 38  # a phone shows them at about 0.4 of this

_FONT = "DejaVu Sans"  # matplotlib ships it, so every machine draws alike
_DPI = 72  # at which a point is a pixel
_LIGHTEST = 0.38


@cache
def _letters() -> frozenset[str]:
    return frozenset(map(chr, get_font(findfont(_font(BODY, False))).get_charmap()))


def drawable(text: str, otherwise: str = "") -> str:
    """Without what the font lacks, such as Japanese, which would come out as boxes."""
    kept = "".join(letter for letter in text if letter in _letters())
    return " ".join(kept.split()) if any(map(str.isalnum, kept)) else otherwise


def ink_of(colour: str) -> str:
    """A team's color, darkened if it would be lost on the paper."""
    if not is_color_like(f"#{colour}"):
        return INK
    hue, lightness, saturation = rgb_to_hls(*to_rgb(f"#{colour}"))
    return to_hex(hls_to_rgb(hue, min(lightness, _LIGHTEST), saturation))


class Canvas:
    def __init__(self, height: float, title: str, subtitle: str) -> None:
        self._figure = Figure((WIDTH / _DPI, height / _DPI), dpi=_DPI, facecolor=PAPER)
        self._agg = FigureCanvasAgg(self._figure)
        self._pixels = Affine2D().scale(1, -1).translate(0, height)
        room = WIDTH - 2 * MARGIN
        self.text(MARGIN, 44, self.fit(drawable(title), room, LARGE, True), LARGE, bold=True)
        self.text(MARGIN, 88, self.fit(drawable(subtitle), room, BODY), BODY, GREY)

    def width_of(self, text: str, size: int, bold: bool = False) -> float:
        renderer = self._agg.get_renderer()  # type: ignore[no-untyped-call]
        return float(renderer.get_text_width_height_descent(text, _font(size, bold), False)[0])

    def fit(self, text: str, room: float, size: int, bold: bool = False) -> str:
        while len(text) > 1 and (width := self.width_of(text, size, bold)) > room:
            text = text[: min(int(len(text) * room / width), len(text) - 2)].rstrip() + "…"
        return text

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: int,
        colour: str = INK,
        *,
        bold: bool = False,
        align: Literal["left", "center", "right"] = "left",
    ) -> None:
        """Centered on `y`. A name with two dollar signs is not a formula."""
        if not words:
            return
        self._figure.text(
            x,
            y + 0.36 * size,
            words,
            fontproperties=_font(size, bold),
            color=colour,
            ha=align,
            parse_math=False,
            transform=self._pixels,
        )

    def line(
        self, xs: Sequence[float], ys: Sequence[float], colour: str, width: float, dot: float = 0
    ) -> None:
        line = Line2D(xs, ys, color=colour, marker="o" if dot else "", markersize=dot)
        line.set(linewidth=width, transform=self._pixels, solid_capstyle="round")
        self._figure.add_artist(line)

    def box(self, x: float, y: float, width: float, height: float, fill: str) -> None:
        box = Rectangle((x, y), width, height, color=fill, linewidth=0, transform=self._pixels)
        self._figure.add_artist(box)

    def png(self) -> bytes:
        self._agg.print_png(file := BytesIO(), pil_kwargs={"compress_level": 1})  # type: ignore[no-untyped-call]
        return file.getvalue()


@cache
def _font(size: int, bold: bool) -> FontProperties:
    return FontProperties(family=_FONT, weight="bold" if bold else "normal", size=size)
