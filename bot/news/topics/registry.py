"""The dispatcher that finds the function for each kind of event."""

from collections.abc import Iterator
from functools import singledispatch

from bot.news.context import NewsContext
from bot.news.stories import StoryOutline
from engine.events import Event


@singledispatch
def outline_event(event: Event, ctx: NewsContext) -> Iterator[StoryOutline]:
    """Yield the outlines of an event's stories.

    Each kind of event registers its own function in a module of this package. Any other kind is
    only logged, and only if it rolled dice or changed a team's qualities.
    """
    if event.rolls or event.shifts:
        yield StoryOutline("other", 0, {"what": event.kind.replace("_", " ")}, log_only=True)
