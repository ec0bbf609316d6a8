"""Stories of winter development, honors and the ends of careers."""

from collections.abc import Iterator

from bot.news.changes import describe_changes
from bot.news.context import NewsContext
from bot.news.stories import StoryOutline
from bot.news.topics.registry import outline_event
from bot.text.grammar import count_of, ordinal
from bot.text.names import describe_grades, display_name, position_name
from bot.text.scores import format_record
from bot.text.wording import phrase, sentence
from bot.views.history.wording import format_honors, format_statistics
from engine.events import (
    AwardWon,
    Breakthrough,
    Developed,
    HofPathChanged,
    Inducted,
    ManagerHonored,
    PlayerEvent,
    Retired,
    WentUnsigned,
)
from engine.model.totals import Award

_VETERAN_AGE = 32
_WEIGHTS = {"hr_control": 0.5, "stamina": 0.5, "clutch": 0.5}  # against a grade's 1


def _is_out_of_the_game(event: PlayerEvent, ctx: NewsContext) -> bool:
    """Return whether a player has no team or retires today, so his development is no news."""
    return event.team is None or any(
        isinstance(each, Retired) for each in ctx.events_about(event.player)
    )


@outline_event.register
def developed(event: Developed, ctx: NewsContext) -> Iterator[StoryOutline]:
    net = sum((each.after - each.before) * _WEIGHTS.get(each.rating, 1) for each in event.changes)
    decline = "ageing" if event.player.age >= _VETERAN_AGE else "down"
    key = "up" if net > 0 else decline
    changed = describe_changes(event.changes)
    log_only = _is_out_of_the_game(event, ctx) or net == 0
    yield StoryOutline(f"development.{key}", 12 * abs(net) - 20, changed=changed, log_only=log_only)


@outline_event.register
def breakthrough(event: Breakthrough, ctx: NewsContext) -> Iterator[StoryOutline]:
    raised = next(change for change in event.changes if change.ceiling)
    facts = {"tool": phrase(f"tool.{raised.rating}")}
    changed = describe_changes(event.changes)
    yield StoryOutline(
        "breakthrough", 30, facts, changed=changed, log_only=_is_out_of_the_game(event, ctx)
    )


@outline_event.register
def retired(event: Retired, ctx: NewsContext) -> Iterator[StoryOutline]:
    former_team, notes = event.player.former_team, []
    if event.team is None and former_team in ctx.full_names:
        notes.append(sentence("move.last_with", club=ctx.full_names[former_team]))
    if event.team is None:
        key, score = "retirement.free_agent", 38 if event.hof_path else 8
    else:
        key, score = ("retirement.great", 55) if event.hof_path else ("retirement", 28)
    if any(player.id == event.player.id for player in ctx.league.ballot):
        notes.append(sentence("honour.hall_awaits"))
        score += 20
    # The injury's own story already reports a career that it ended.
    yield StoryOutline(key, score, notes=notes, log_only=event.through_injury)


@outline_event.register
def unsigned(event: WentUnsigned, ctx: NewsContext) -> Iterator[StoryOutline]:
    yield StoryOutline("unsigned", 4, channel="transactions")


@outline_event.register
def hof_path(event: HofPathChanged, ctx: NewsContext) -> Iterator[StoryOutline]:
    key, score = ("hof_path.on", 30) if event.on_path else ("hof_path.off", 18)
    yield StoryOutline(key, score, log_only=_is_out_of_the_game(event, ctx))


@outline_event.register
def award(event: AwardWon, ctx: NewsContext) -> Iterator[StoryOutline]:
    assert event.team
    record = format_record(ctx.standing_of[event.team].record)
    by_grades = sentence("honour.grades", profile=describe_grades(event.player), record=record)
    notes = [
        sentence("honour.statistics", figures=format_statistics(event.line))
        if event.line
        else by_grades
    ]
    if event.earlier:
        notes.append(sentence("honour.again", nth=ordinal(event.earlier + 1)))
    score = 56 if event.award in (Award.MVP, Award.PITCHER) else 44
    yield StoryOutline("award", score, {"award": event.award}, notes=notes)


@outline_event.register
def manager_award(event: ManagerHonored, ctx: NewsContext) -> Iterator[StoryOutline]:
    facts = {"manager": display_name(event.manager), "record": format_record(event.record)}
    notes = [sentence("honour.before", record=format_record(event.before))] if event.before else []
    yield StoryOutline("manager_award", 60, facts, notes=notes)


@outline_event.register
def inducted(event: Inducted, ctx: NewsContext) -> Iterator[StoryOutline]:
    player = event.candidate
    seasons = count_of(player.career.seasons, "season")
    facts = {
        "man": display_name(player.name),
        "role": position_name(player.position),
        "seasons": seasons,
    }
    notes = [sentence("honour.won", won=won)] if (won := format_honors(player.career)) else []
    if event.team:
        notes.append(sentence("honour.last", year=player.year, club=ctx.full_names[event.team]))
    yield StoryOutline("induction", 90, facts, notes=notes)
