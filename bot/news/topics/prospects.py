"""Stories of prospects: their arrival, development, release and call-up."""

from collections.abc import Iterator

from bot.news.context import NewsContext
from bot.news.stories import StoryOutline
from bot.news.topics.moves import describe_replacement, slot_facts
from bot.news.topics.registry import outline_event
from bot.text.wording import key_or_default, sentence
from engine.events import CallUp, NewProspect, ProspectDeveloped, ProspectDropped, Release

_PRIZED_POTENTIAL = 65


@outline_event.register
def new_prospect(event: NewProspect, ctx: NewsContext) -> Iterator[StoryOutline]:
    yield StoryOutline("new_prospect", 8, {"potential": event.player.potential})


@outline_event.register
def dropped(event: ProspectDropped, ctx: NewsContext) -> Iterator[StoryOutline]:
    facts = {"potential": event.player.potential}
    yield StoryOutline("prospect_dropped", 8, facts, channel="transactions")


@outline_event.register
def developed(event: ProspectDeveloped, ctx: NewsContext) -> Iterator[StoryOutline]:
    potential = event.player.potential or event.before
    direction = "up" if potential > event.before else "down"
    yield StoryOutline(
        key_or_default(f"prospect.{event.story}", f"prospect.{direction}"),
        2.2 * abs(potential - event.before) - 6,
        {"potential": potential, "before": event.before},
        changed=[sentence(f"potential.{direction}", before=event.before, after=potential)],
    )


@outline_event.register
def call_up(event: CallUp, ctx: NewsContext) -> Iterator[StoryOutline]:
    prized = event.potential >= _PRIZED_POTENTIAL
    cut = any(isinstance(each, Release) for each in ctx.events_about(event.player))
    yield StoryOutline(
        "call_up.prized" if prized else "call_up",
        36 if prized and not cut else 24,
        {"potential": event.potential, **slot_facts(event.slot)},
        changed=describe_replacement(event.replaces),
        notes=[sentence("move.short_stay")] if cut else [],
        channel="transactions",
    )
