"""Turn a picture into a PNG, loading matplotlib only when the first one is wanted."""

from importlib import import_module
from types import ModuleType

from bot.pictures.figures import Picture


def render_png(picture: Picture) -> bytes:
    """Return the content of a PNG file that shows the picture. Any thread may call this."""
    content: bytes = _renderer().render(picture)
    return content


def preload_renderer() -> None:
    """Load matplotlib and its fonts ahead of the first picture."""
    _renderer().load_fonts()


def _renderer() -> ModuleType:
    """Import the renderer on first use: matplotlib is slow to load, and most steps draw nothing."""
    return import_module("bot.pictures.rendering.renderer")
