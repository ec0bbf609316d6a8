"""The steps of a league's year (1.4), in the order in which they come."""

from enum import StrEnum


class Step(StrEnum):
    """One step of the year. Its value is stored in books and typed in commands."""

    PIPELINE = "pipeline"
    SPRING = "spring"
    MARKET = "market"
    GAMES = "games"
    QUARTER = "quarter"
    HALF = "half"
    THREE_QUARTER = "three-quarter"
    PLAYOFFS = "playoffs"
    WINTER = "winter"
    DEVELOPMENT = "development"
    DRAFT = "draft"  # once, before a new league's first pipeline
