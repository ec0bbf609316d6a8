"""The Log's rows for a step: each change in the handbook's own terms, with its dice."""

from collections.abc import Iterable, Iterator

from bot.news.changes import describe_shifts, shifts_by_team
from bot.news.context import NewsContext
from bot.news.stories import LogEntry, StoryOutline
from bot.text.templates import capitalize_first
from bot.text.wording import fill_wording, story_wordings
from engine.events import Event, PlayerEvent, PlayerSnapshot, Traded


def log_entries(outlines: Iterable[tuple[Event, StoryOutline]], ctx: NewsContext) -> list[LogEntry]:
    """Return a row for each outline whose wording has a line for the Log."""
    return [
        _log_entry(event, outline, ctx)
        for event, outline in outlines
        if story_wordings()[outline.key].log
    ]


def _log_entry(event: Event, outline: StoryOutline, ctx: NewsContext) -> LogEntry:
    facts = ctx.facts_of(outline)
    what = capitalize_first(fill_wording(outline.key, story_wordings()[outline.key].log, facts))
    player = _logged_player(event)
    return LogEntry(
        team=ctx.league.teams[event.team].name if event.team else "",
        player=player.name if player else "",
        player_id=player.id if player else "",
        change=" ".join((what, *outline.logged, *_shift_sentences(event, ctx))),
        dice=outline.dice,
    )


def _shift_sentences(event: Event, ctx: NewsContext) -> Iterator[str]:
    """Yield a sentence for each team whose qualities the event changed."""
    for team, shifts in shifts_by_team(event.shifts).items():
        yield from describe_shifts(shifts, ctx.the_names[team])


def _logged_player(event: Event) -> PlayerSnapshot | None:
    if isinstance(event, Traded):
        return event.gets
    return event.player if isinstance(event, PlayerEvent) else None
