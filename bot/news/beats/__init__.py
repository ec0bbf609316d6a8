"""The reporters. Importing a module registers its functions with `bot.news.desk.cover`."""

from bot.news.beats import (
    careers,
    dugout,
    feats,
    founding,
    games,
    health,
    moves,
    playoffs,
    prospects,
)

__all__ = [
    "careers",
    "dugout",
    "feats",
    "founding",
    "games",
    "health",
    "moves",
    "playoffs",
    "prospects",
]
