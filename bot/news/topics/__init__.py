"""The stories that each kind of event and each date in the year gives, in a module for each topic.

Start with `registry`. Importing a topic registers its functions there, so a new one must be
imported here. `race`, `highlights` and `column` register nothing: `games` calls them.
"""

from bot.news.topics import (
    careers,
    contracts,
    feats,
    founding,
    games,
    health,
    honors,
    hot_seats,
    managers,
    moves,
    playoffs,
    prospects,
    rumors,
    seasons,
    spring,
    table_games,
    titles,
    trades,
    verdicts,
)
from bot.news.topics.registry import FEATURES, outline_event

__all__ = [
    "FEATURES",
    "careers",
    "contracts",
    "feats",
    "founding",
    "games",
    "health",
    "honors",
    "hot_seats",
    "managers",
    "moves",
    "outline_event",
    "playoffs",
    "prospects",
    "rumors",
    "seasons",
    "spring",
    "table_games",
    "titles",
    "trades",
    "verdicts",
]
