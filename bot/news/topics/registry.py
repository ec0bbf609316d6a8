"""Where topics register their functions: for a kind of event, or for a date in the calendar."""

from collections.abc import Callable, Iterator
from dataclasses import fields
from functools import singledispatch

from bot.news.context import NewsContext
from bot.news.stories import StoryOutline
from bot.text.wording import story_wordings
from engine.events import Event, PlayerEvent

_DEFAULT_SCORE = 50
_COMMON_FIELDS = {field.name for field in fields(PlayerEvent)}  # the edition words these itself

Feature = Callable[[NewsContext], Iterator[StoryOutline]]
FEATURES: list[Feature] = []


def feature(function: Feature) -> Feature:
    """Register a function for stories that come from no event. Every edition calls it."""
    FEATURES.append(function)
    return function


@singledispatch
def outline_event(event: Event, ctx: NewsContext) -> Iterator[StoryOutline]:
    """Yield the outlines of an event's stories.

    A kind of event that needs judgment registers its own function in a module of this package.
    Any other gets one story if config/news has headlines under its `kind`, with the event's fields
    as placeholders. Without those it is only logged, if it rolled dice or changed a team.
    """
    wording = story_wordings().get(event.kind)
    if wording and wording.headlines:
        own = (field.name for field in fields(event) if field.name not in _COMMON_FIELDS)
        yield StoryOutline(event.kind, _DEFAULT_SCORE, {name: getattr(event, name) for name in own})
    elif event.rolls or event.shifts:
        yield StoryOutline("other", 0, {"what": event.kind.replace("_", " ")}, log_only=True)
