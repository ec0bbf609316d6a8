"""The stories that each kind of event and each date in the year gives, in a module for each topic.

Start with `registry`. Importing a topic registers its functions there, so a new one must be
imported here. The modules that are not imported register nothing, and serve another topic.
"""

from bot.news.topics import (
    careers,
    contracts,
    deadline,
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
    "deadline",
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
