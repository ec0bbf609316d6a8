"""Stories of Spring Training, injuries and returns."""

from collections.abc import Iterator

from bot.news.changes import describe_absence, describe_changes, describe_harm
from bot.news.context import NewsContext
from bot.news.stories import StoryOutline
from bot.news.topics.registry import outline_event
from bot.text.names import describe_grades
from bot.text.wording import key_or_default
from engine.events import Injured, InjuryReport, PlayerSnapshot, ReturnedFromInjury, Storyline
from engine.model.bracket import playoff_bracket
from engine.model.grades import Grade
from engine.model.players import Severity

_SCORES = {
    Severity.MINOR: 12,
    Severity.MODERATE: 18,
    Severity.MAJOR: 26,
    Severity.SEASON_ENDING: 40,
}


@outline_event.register
def storyline(event: Storyline, ctx: NewsContext) -> Iterator[StoryOutline]:
    if event.hurt:
        yield _injury_outline(event.player, event.hurt, "spring.injury")
    elif changes := event.changes:
        direction = "up" if changes[0].after > changes[0].before else "down"
        score = 24 + 8 * len({change.rating for change in changes})
        key = key_or_default(f"spring.{event.story}", f"spring.{direction}")
        yield StoryOutline(key, score, changed=describe_changes(changes))


@outline_event.register
def injury(event: Injured, ctx: NewsContext) -> Iterator[StoryOutline]:
    key = "injury" if event.hurt.severity is Severity.MAJOR else "injury.short"
    yield _injury_outline(event.player, event.hurt, key)


def _injury_outline(player: PlayerSnapshot, hurt: InjuryReport, key: str) -> StoryOutline:
    """Return an injury's outline, which describes the player as he was before any lasting harm."""
    before = {each.rating: each.before for each in hurt.harm if not each.ceiling}
    grades = tuple((tool, Grade(before.get(tool, grade))) for tool, grade in player.grades)
    facts = {"profile": describe_grades(player._replace(grades=grades))}
    if hurt.career_ending:
        return StoryOutline("injury.career", 65, facts)
    return StoryOutline(
        "injury.season" if hurt.unit == "season" else key,
        _SCORES[hurt.severity] + (8 if hurt.harm else 0),
        facts
        | {"absence": describe_absence(hurt), "severity": hurt.severity.lower().replace(" ", "-")},
        changed=describe_harm(hurt),
    )


@outline_event.register
def returned(event: ReturnedFromInjury, ctx: NewsContext) -> Iterator[StoryOutline]:
    # If he was also hurt in this edition, the two stories side by side would only confuse.
    also_hurt = any(isinstance(each, Injured) for each in ctx.events_about(event.player))
    league = ctx.league
    eliminated = {
        series.opponent(series.winner)
        for playoff_round in playoff_bracket(league)
        for series in playoff_round
        if series.winner
    }
    season_over = bool(league.seeds) and (
        event.team in eliminated or event.team not in league.seeds
    )
    yield StoryOutline("return", 10, log_only=also_hurt or season_over or bool(league.champion))
