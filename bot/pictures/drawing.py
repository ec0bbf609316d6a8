"""Turn a picture into a PNG, loading matplotlib only when the first one is wanted."""

from typing import TYPE_CHECKING

from bot.pictures.figures import Picture
from config.lazy import lazy_module

if TYPE_CHECKING:
    from bot.pictures.rendering import renderer
else:
    renderer = lazy_module("bot.pictures.rendering.renderer")  # most steps draw nothing


def render_png(picture: Picture) -> bytes:
    """Return the content of a PNG file that shows the picture. Any thread may call this."""
    return renderer.render(picture)
