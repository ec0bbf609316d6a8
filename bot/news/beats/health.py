"""Spring Training's storylines, injuries and returns."""

from collections.abc import Iterator

from bot.news.changes import absence, tell_changes, tell_harm
from bot.news.desk import Desk, cover
from bot.news.stories import Angle
from bot.text.names import profile
from bot.text.wording import known
from engine.events import Hurt, Injured, Returned, Storyline, Who
from engine.model.bracket import bracket
from engine.model.grades import Grade
from engine.model.players import Severity

_SCORES = {
    Severity.MINOR: 12,
    Severity.MODERATE: 18,
    Severity.MAJOR: 26,
    Severity.SEASON_ENDING: 40,
}


@cover.register
def storyline(event: Storyline, desk: Desk) -> Iterator[Angle]:
    if event.hurt:
        yield _hurt(event.player, event.hurt, "spring.injury")
    elif changes := event.changes:
        way = "up" if changes[0].after > changes[0].before else "down"
        score = 24 + 8 * len({change.rating for change in changes})
        key = known(f"spring.{event.story}", f"spring.{way}")
        yield Angle(key, score, changed=tell_changes(changes))


@cover.register
def injury(event: Injured, desk: Desk) -> Iterator[Angle]:
    key = "injury" if event.hurt.severity is Severity.MAJOR else "injury.short"
    yield _hurt(event.player, event.hurt, key)


def _hurt(man: Who, hurt: Hurt, key: str) -> Angle:
    """The team loses the player that he was, before any lasting harm."""
    were = {each.rating: each.before for each in hurt.harm if not each.ceiling}
    grades = tuple((tool, Grade(were.get(tool, grade))) for tool, grade in man.grades)
    facts = {"profile": profile(man._replace(grades=grades))}
    if hurt.career_ending:
        return Angle("injury.career", 65, facts)
    return Angle(
        "injury.season" if hurt.unit == "season" else key,
        _SCORES[hurt.severity] + 8 * bool(hurt.harm),
        facts | {"absence": absence(hurt), "severity": hurt.severity.lower().replace(" ", "-")},
        changed=tell_harm(hurt),
    )


@cover.register
def returned(event: Returned, desk: Desk) -> Iterator[Angle]:
    # If he was also hurt in this edition, the two stories side by side would only confuse.
    also_hurt = any(isinstance(each, Injured) for each in desk.about(event.player))
    league = desk.league
    lost = {each.opponent(each.winner) for one in bracket(league) for each in one if each.winner}
    season_over = bool(league.seeds) and (event.team in lost or event.team not in league.seeds)
    yield Angle("return", 10, routine=also_hurt or season_over or bool(league.champion))
