"""Draw any kind of picture, one at a time."""

from collections.abc import Callable
from threading import Lock
from typing import Any

from matplotlib import rc_context

from bot.pictures.figures import (
    Bracket,
    ChampionCard,
    FarewellCard,
    Graph,
    Picture,
    TableCard,
    TradeCard,
)
from bot.pictures.rendering.brackets import draw_bracket
from bot.pictures.rendering.canvas import Canvas
from bot.pictures.rendering.graphs import draw_graph
from bot.pictures.rendering.moments import draw_champion, draw_farewell, draw_trade
from bot.pictures.rendering.table_cards import draw_table_card

_DRAWERS: dict[type[Picture], Callable[[Any], bytes]] = {
    Bracket: draw_bracket,
    ChampionCard: draw_champion,
    FarewellCard: draw_farewell,
    Graph: draw_graph,
    TableCard: draw_table_card,
    TradeCard: draw_trade,
}
_matplotlib_lock = Lock()  # it is not safe to use from two threads


def render(picture: Picture) -> bytes:
    """Return the picture as a PNG."""
    # Hinting is slow, and makes no visible difference on a phone.
    with _matplotlib_lock, rc_context({"text.hinting": "no_hinting"}):
        return _DRAWERS[type(picture)](picture)


def load_fonts() -> None:
    """Draw a throwaway picture that uses both weights of the font."""
    with _matplotlib_lock:
        Canvas(1, "Bold", "Plain").png()
