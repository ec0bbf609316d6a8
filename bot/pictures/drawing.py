"""A picture as a PNG. matplotlib is slow to import, so it waits until one is wanted."""

from threading import Lock

from bot.pictures.figures import Graph, Picture

_easel = Lock()  # matplotlib is not safe to use from two threads


def warm_up() -> None:
    """Load matplotlib and its fonts ahead of the first picture."""
    from bot.pictures.canvas import Canvas

    with _easel:
        Canvas(1, "Bold", "Plain").png()


def png(picture: Picture) -> bytes:
    from matplotlib import rc_context

    from bot.pictures.brackets import draw_bracket
    from bot.pictures.graphs import draw_graph

    with _easel, rc_context({"text.hinting": "no_hinting"}):  # slow, and lost on a phone
        return draw_graph(picture) if isinstance(picture, Graph) else draw_bracket(picture)
