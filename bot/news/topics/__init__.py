"""The stories that each kind of event gives, in a module for each topic.

Start with `registry`. Importing a topic registers its functions with `outline_event`, so a new one
must be imported here. `race` and `highlights` register nothing: `games` calls them.
"""

from bot.news.topics import (
    careers,
    feats,
    founding,
    games,
    health,
    managers,
    moves,
    playoffs,
    prospects,
)
from bot.news.topics.registry import outline_event

__all__ = [
    "careers",
    "feats",
    "founding",
    "games",
    "health",
    "managers",
    "moves",
    "outline_event",
    "playoffs",
    "prospects",
]
