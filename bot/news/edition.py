"""Write an edition: the stories, posts and Log rows for one step's events."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil

from bot.news.changes import describe_shifts
from bot.news.closing import closing_embeds
from bot.news.context import NewsContext
from bot.news.pages import lay_out_posts
from bot.news.stories import NEWSWORTHY, Edition, LogEntry, Story, StoryOutline
from bot.news.topics import outline_event
from bot.text.names import display_name, player_facts
from bot.text.templates import Facts, capitalize_first
from bot.text.wording import HouseLines, LinePicker, dateline, fill_wording, phrase, story_wordings
from config.steps import Step
from engine.dice import format_rolls
from engine.events import Event, PlayerEvent, PlayerSnapshot, Traded
from engine.model.grades import Grade
from engine.model.league import League
from engine.rules import Rules

__all__ = ["Edition", "LogEntry", "Story", "write_edition"]

# What is added to an outline's own score.
_PER_GRADE = 8  # for each grade that the player is above C
_IN_THE_RACE = 5
_TEAM_GRADE_MOVED = 8
_QUALITY_MOVED = 2

_REPEAT_FACTOR = 0.96  # a score is multiplied by this for each better story of its kind


def write_edition(
    step: Step | None,
    year: int,
    events: Sequence[Event],
    league: League,
    rules: Rules,
    house_lines: HouseLines = (),
) -> Edition:
    """Return the news of a step's events.

    `league` is as the events left it, and `year` the one in which the step began. The same inputs
    always give the same words, so a preview reads as the real run will.
    """
    ctx = NewsContext(step, year, events, league, rules)
    picker = LinePicker(year, _edition_number(ctx), house_lines)
    outlines = [(event, outline) for event in events for outline in outline_event(event, ctx)]
    # Lines are picked best story first, so that those which are posted differ most.
    ranked = [_write_story(*each, ctx, picker) for each in _rank(outlines, ctx)]
    log = [
        _log_entry(event, outline, ctx)
        for event, outline in outlines
        if story_wordings()[outline.key].log
    ]
    return Edition(ranked, lay_out_posts(ranked, league, _footer(ctx), closing_embeds(ctx)), log)


def _edition_number(ctx: NewsContext) -> int:
    """Return a number that differs from one edition of a year to the next."""
    batches = ceil(ctx.league.day / ctx.league.settings.days_per_run)
    return batches + (list(Step).index(ctx.step) if ctx.step else len(ctx.events(Event)))


def _rank(
    outlines: Sequence[tuple[Event, StoryOutline]], ctx: NewsContext
) -> list[tuple[Event, StoryOutline, int]]:
    """Return what is newsworthy with its final score, best first.

    The more stories there are of a kind, the less the next one counts.
    """
    scored = [(event, outline, _score(event, outline, ctx)) for event, outline in outlines]
    seen: Counter[str] = Counter()
    ranked = []
    for event, outline, score in sorted(scored, key=lambda each: -each[2]):
        if score >= NEWSWORTHY and not outline.log_only:
            kind = outline.kind or event.kind
            ranked.append((event, outline, round(score * _REPEAT_FACTOR ** seen[kind])))
            seen[kind] += 1
    return sorted(ranked, key=lambda each: -each[2])


def _score(event: Event, outline: StoryOutline, ctx: NewsContext) -> float:
    score = outline.score
    if isinstance(event, PlayerEvent):
        score += _PER_GRADE * (event.player.worth - Grade.C)
        if event.team in ctx.contenders:
            score += _IN_THE_RACE
    for shift in event.shifts:
        score += _TEAM_GRADE_MOVED if shift.quality == "team_grade" else _QUALITY_MOVED
    return score


def _facts(event: Event, outline: StoryOutline, ctx: NewsContext) -> Facts:
    """Return the value of every placeholder that the outline's wording may use."""
    facts: dict[str, object] = {"year": ctx.year}
    if team := outline.team or event.team:
        facts |= ctx.team_facts(team)
    if outline.rival:
        facts |= {
            "rival": ctx.short_names[outline.rival],
            "rival_club": ctx.full_names[outline.rival],
        }
    if isinstance(event, PlayerEvent):
        facts |= player_facts(event.player)
    return {**facts, **outline.facts}


def _shift_sentences(event: Event, ctx: NewsContext) -> Iterator[str]:
    """Yield a sentence for each team whose qualities the event changed."""
    for team in dict.fromkeys(shift.team for shift in event.shifts):
        own = [shift for shift in event.shifts if shift.team == team]
        yield from describe_shifts(own, ctx.team_facts(team)["the_team"])


def _dice(event: Event, outline: StoryOutline) -> str:
    return outline.dice or format_rolls(event.rolls)


def _write_story(
    event: Event, outline: StoryOutline, score: int, ctx: NewsContext, picker: LinePicker
) -> Story:
    facts = _facts(event, outline, ctx)
    sentences = (
        picker.detail(outline.key, facts),
        *outline.changed,
        *outline.notes,
        *_shift_sentences(event, ctx),
    )
    headline, detail = picker.headline(outline.key, facts), " ".join(filter(None, sentences))
    team = outline.team or event.team
    if team and ctx.short_names[team].name not in headline + detail:
        detail = phrase(
            "page.byline", team=display_name(ctx.league.teams[team].name), detail=detail
        )
    return Story(
        kind=outline.kind or event.kind,
        headline=headline,
        detail=detail,
        score=score,
        team=team,
        rival=outline.rival,
        channel=outline.channel,
        dice=_dice(event, outline),
    )


def _log_entry(event: Event, outline: StoryOutline, ctx: NewsContext) -> LogEntry:
    what = capitalize_first(
        fill_wording(outline.key, story_wordings()[outline.key].log, _facts(event, outline, ctx))
    )
    player = _logged_player(event)
    return LogEntry(
        team=ctx.league.teams[event.team].name if event.team else "",
        player=player.name if player else "",
        player_id=player.id if player else "",
        change=" ".join((what, *outline.changed, *_shift_sentences(event, ctx))),
        dice=_dice(event, outline),
    )


def _logged_player(event: Event) -> PlayerSnapshot | None:
    if isinstance(event, Traded):
        return event.gets
    return event.player if isinstance(event, PlayerEvent) else None


def _footer(ctx: NewsContext) -> str:
    """Return the footer that says which league and step the news is from."""
    when = dateline(ctx.step, ctx.year, ctx.league)
    return " · ".join(filter(None, (display_name(ctx.league.name), when)))
