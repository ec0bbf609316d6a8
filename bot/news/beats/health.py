"""Spring Training's storylines, injuries and returns."""

from collections.abc import Iterator

from bot.news.changes import absence, tell_changes, tell_harm
from bot.news.desk import Desk, cover
from bot.news.stories import Angle
from bot.news.wording import known
from engine.events import Hurt, Injured, Returned, Storyline
from engine.league.players import Severity

_SCORES = {
    Severity.MINOR: 12,
    Severity.MODERATE: 18,
    Severity.MAJOR: 26,
    Severity.SEASON_ENDING: 40,
}


@cover.register
def storyline(event: Storyline, desk: Desk) -> Iterator[Angle]:
    if event.hurt:
        yield _hurt(event.hurt, "spring.injury")
    elif changes := event.changes:
        way = "up" if changes[0].after > changes[0].before else "down"
        score = 24 + 8 * len({change.rating for change in changes})
        key = known(f"spring.{event.story}", f"spring.{way}")
        yield Angle(key, score, changed=tell_changes(changes))


@cover.register
def injury(event: Injured, desk: Desk) -> Iterator[Angle]:
    yield _hurt(event.hurt, "injury" if event.hurt.severity is Severity.MAJOR else "injury.short")


def _hurt(hurt: Hurt, key: str) -> Angle:
    if hurt.career_ending:
        return Angle("injury.career", 65)
    return Angle(
        "injury.season" if hurt.unit == "season" else key,
        _SCORES[hurt.severity] + 8 * bool(hurt.harm),
        {"absence": absence(hurt), "severity": hurt.severity.lower().replace(" ", "-")},
        changed=tell_harm(hurt),
    )


@cover.register
def returned(event: Returned, desk: Desk) -> Iterator[Angle]:
    # If he was also hurt in this edition, the two stories side by side would only confuse.
    also_hurt = any(isinstance(each, Injured) for each in desk.about(event.player))
    season_over = bool(desk.league.seeds) and event.team not in desk.league.seeds
    yield Angle("return", 10, routine=also_hurt or season_over)
