"""Put an outline into its final words."""

from collections.abc import Iterable, Iterator

from bot.news.backstories import find_backstory
from bot.news.changes import list_shifts, shifts_by_team
from bot.news.context import NewsContext
from bot.news.stories import Recollection, Sentence, Story, StoryOutline
from bot.text.names import display_name
from bot.text.wording import phrase


def write_story(outline: StoryOutline, ctx: NewsContext) -> Story:
    """Return an outline's story. One about a player recalls his past, unless it does already."""
    facts = ctx.facts_of(outline)
    notes = list(outline.notes)
    recalls_nothing = not any(isinstance(each, Recollection) for each in notes)
    player = outline.player if recalls_nothing else None
    if player and (backstory := find_backstory(player, outline.team, outline.kind, ctx)):
        notes.append(backstory.sentence)
        facts["who"] = f"{backstory.epithet} {facts['player']}".lstrip()
    notes += outline.sequel
    headline = ctx.picker.headline(outline.key, facts, outline.angle)
    detail = _join([ctx.picker.detail(outline.key, facts), *notes], " ")
    if outline.team and ctx.short_names[outline.team].name not in headline + detail:
        team = display_name(ctx.league.teams[outline.team].name)
        detail = phrase("page.byline", team=team, detail=detail)
    sentences = [*notes, *(line for section in outline.sections for line in section.lines)]
    recalls = (each.source for each in sentences if isinstance(each, Recollection))
    sections = ((each.heading, _join(each.lines, "\n")) for each in outline.sections)
    return Story(
        kind=outline.kind,
        headline=headline,
        detail=detail,
        sections=tuple((heading, text) for heading, text in sections if text),
        ratings=" · ".join((*outline.ratings, *_shifts(outline, ctx))),
        recalls=tuple(dict.fromkeys(recalls)),
        score=round(outline.score),
        teams=tuple(dict.fromkeys(filter(None, (outline.team, outline.rival, *outline.others)))),
        channel=outline.channel,
        dice=outline.dice,
        poll=outline.poll,
        picture=outline.picture,
    )


def _join(sentences: Iterable[Sentence], between: str) -> str:
    texts = (each.text if isinstance(each, Recollection) else each for each in sentences)
    return between.join(filter(None, texts))


def _shifts(outline: StoryOutline, ctx: NewsContext) -> Iterator[str]:
    for team, shifts in shifts_by_team(outline.shifts or ()).items():
        yield from list_shifts(shifts, ctx.short_names[team])
