"""Write an edition: the stories, posts and Log rows for one step's events."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import TypeVar

from bot.news import past
from bot.news.closing import closing_embeds
from bot.news.context import Background, NewsContext
from bot.news.log import log_entries
from bot.news.pages import lay_out_posts
from bot.news.ranking import rank_outlines
from bot.news.recording import record_events
from bot.news.stories import Edition, StoryOutline
from bot.news.topics import FEATURES, outline_event
from bot.news.writing import write_story
from bot.text.names import display_name
from bot.text.wording import dateline
from config.steps import Step
from engine.dice import format_rolls
from engine.events import Event, PlayerEvent
from engine.model.league import League
from engine.rules import Rules

__all__ = ["Edition", "write_edition"]

T = TypeVar("T")
R = TypeVar("R")


def write_edition(
    step: Step | None,
    year: int,
    events: Sequence[Event],
    league: League,
    rules: Rules,
    background: Background | None = None,
) -> Edition:
    """Return the news of a step's events.

    `league` is as the events left it, and `year` the one in which the step began. The same inputs
    always give the same words, so a preview reads as the real run will.
    """
    ctx = NewsContext(step, year, events, league, rules, background or Background())
    of_events = list(chain(*_attempt_each(_outlines_of, events, ctx)))
    outlines = [outline for _, outline in of_events]
    outlines += chain(*_attempt_each(lambda feature, _: list(feature(ctx)), FEATURES, ctx))
    told = [each for each in outlines if not each.is_folded or ctx.picker.has_house_lines(each.key)]
    # Lines are picked best story first, so that those which are posted differ most.
    ranked = rank_outlines(told, ctx)
    stories = _attempt_each(write_story, ranked, ctx)
    remembered = [*record_events(ctx), *(each for outline in ranked for each in outline.remembers)]
    if ctx.picker.used:
        remembered.append(past.LinesUsed(year=year, lines=ctx.picker.used))
    posts = lay_out_posts(stories, league, _footer(ctx), closing_embeds(ctx))
    return Edition(stories, posts, log_entries(of_events, ctx), remembered)


def _attempt_each(
    function: Callable[[T, NewsContext], R], items: Iterable[T], ctx: NewsContext
) -> list[R]:
    """Return a function's result for each item. One that fails goes to `Background.on_fault`."""
    results = []
    for item in items:
        try:
            results.append(function(item, ctx))
        except Exception as error:  # noqa: BLE001
            ctx.background.on_fault(error)
    return results


def _outlines_of(event: Event, ctx: NewsContext) -> list[tuple[Event, StoryOutline]]:
    return [(event, _completed(outline, event)) for outline in outline_event(event, ctx)]


def _completed(outline: StoryOutline, event: Event) -> StoryOutline:
    """Return an outline with whatever it leaves to its event."""
    return replace(
        outline,
        kind=outline.kind or event.kind,
        team=outline.team or event.team,
        player=outline.player or (event.player if isinstance(event, PlayerEvent) else None),
        dice=outline.dice or format_rolls(event.rolls),
        shifts=event.shifts if outline.shifts is None else outline.shifts,
    )


def _footer(ctx: NewsContext) -> str:
    """Return the footer that says which league and step the news is from."""
    when = dateline(ctx.step, ctx.year, ctx.league)
    return " · ".join(filter(None, (display_name(ctx.league.name), when)))
