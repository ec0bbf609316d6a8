"""Draw a message's embeds in imitation of Discord. The picture says that it is an imitation."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from matplotlib.font_manager import FontProperties, findfont
from PIL import Image, ImageDraw, ImageFont

Embed = Mapping[str, Any]  # as Discord receives it

_NOTICE = "From a real post of Commish's, drawn in imitation of Discord."
_WIDTH, _MARGIN, _GAP = 680, 24, 12
_BACKGROUND, _PANEL, _NO_COLOR = "#313338", "#2B2D31", "#1E1F22"
_FENCE = "```"


class _Style(NamedTuple):
    """A font, and the color in which it is drawn."""

    font: ImageFont.FreeTypeFont
    color: str


def _style(size: int, color: str, family: str = "DejaVu Sans", **face: str) -> _Style:
    """Return a style in one of the fonts that come with matplotlib."""
    return _Style(ImageFont.truetype(findfont(FontProperties([family], **face)), size), color)


_TITLE, _HEADING = _style(24, "#F2F3F5", weight="bold"), _style(20, "#F2F3F5", weight="bold")
_TEXT, _ITALIC = _style(20, "#DBDEE1"), _style(20, "#DBDEE1", style="oblique")
_TABLE, _SMALL = _style(18, "#B5BAC1", "DejaVu Sans Mono"), _style(18, "#949BA4")


def draw_message(embeds: Sequence[Embed]) -> Image.Image:
    """Return the embeds one under another, between their sender's name and the notice."""
    blocks = [
        _draw_paragraphs([("Commish", _TITLE)], _BACKGROUND),
        *map(_draw_embed, embeds),
        _draw_paragraphs([(_NOTICE, _SMALL)], _BACKGROUND),
    ]
    height = sum(block.height + _GAP for block in blocks)
    picture = Image.new("RGB", (_WIDTH + 2 * _MARGIN, height), _BACKGROUND)
    top = _GAP
    for block in blocks:
        picture.paste(block, (_MARGIN, top))
        top += block.height + _GAP
    return picture


def _draw_embed(embed: Embed) -> Image.Image:
    paragraphs = [(embed["title"], _TITLE), *_styled(embed.get("description", ""))]
    for field in embed.get("fields", ()):
        paragraphs += [(field["name"], _HEADING), *_styled(field["value"])]
    if footer := embed.get("footer"):
        paragraphs.append((footer["text"], _SMALL))
    panel = _draw_paragraphs(paragraphs, _PANEL)
    stripe = f"#{embed['color']:06X}" if "color" in embed else _NO_COLOR
    panel.paste(stripe, (0, 0, 6, panel.height))
    return panel


def _styled(markdown: str) -> Iterator[tuple[str, _Style]]:
    """Yield each paragraph with its style. Commish writes only tables and italic last lines."""
    for index, part in enumerate(markdown.split(_FENCE)):
        text, _, aside = part.strip("\n").partition("\n*")
        if text:
            yield text, _TABLE if index % 2 else _TEXT
        if aside:
            yield aside.removesuffix("*"), _ITALIC


def _draw_paragraphs(paragraphs: Sequence[tuple[str, _Style]], background: str) -> Image.Image:
    placed, top = [], _GAP
    for text, style in paragraphs:
        for line in _wrapped(re.sub(r"\\(.)", r"\1", text), style):
            placed.append((top, line, style))
            top += round(style.font.size * 1.3)
        top += 0 if style is _HEADING else _GAP
    block = Image.new("RGB", (_WIDTH, top), background)
    for top, line, style in placed:
        ImageDraw.Draw(block).text((_MARGIN, top), line, style.color, style.font)
    return block


def _wrapped(text: str, style: _Style) -> Iterator[str]:
    for paragraph in text.splitlines():
        line, *words = paragraph.split(" ")
        for word in words:
            if style.font.getlength(f"{line} {word}") > _WIDTH - 2 * _MARGIN:
                yield line
                line = word
            else:
                line += f" {word}"
        yield line
