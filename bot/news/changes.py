"""Changes to ratings, health and qualities: as sentences for the Log, and short for a story."""

from collections.abc import Iterable, Sequence

from bot.text.grammar import count_of, join_with_and
from bot.text.templates import Subject, capitalize_first
from bot.text.wording import phrase, sentence
from engine.events import InjuryReport, QualityChange, RatingChange


def describe_changes(changes: Sequence[RatingChange]) -> list[str]:
    """Return a sentence on a player's changed ratings, or none if nothing changed.

    A ceiling that moved along with its rating is described with it.
    """
    ceilings = {change.rating: change for change in changes if change.ceiling}
    parts = []
    for change in (change for change in changes if not change.ceiling):
        part = _describe_move("change.rating", f"rating.{change.rating}", change)
        if ceiling := ceilings.pop(change.rating, None):
            part = phrase("change.with_ceiling", change=part, ceiling=ceiling.after)
        parts.append(part)
    parts += [
        _describe_move("change.ceiling", f"rating.{key}", each) for key, each in ceilings.items()
    ]
    return [sentence("change.player", changes=join_with_and(parts))] if parts else []


def shifts_by_team(shifts: Iterable[QualityChange]) -> dict[str, list[QualityChange]]:
    by_team: dict[str, list[QualityChange]] = {}
    for shift in shifts:
        by_team.setdefault(shift.team, []).append(shift)
    return by_team


def describe_shifts(shifts: Sequence[QualityChange], team: Subject) -> list[str]:
    """Return a sentence on a team's changed qualities, or none if nothing changed.

    The Team Rating is left out: it is only the sum behind the Team Grade.
    """
    parts = [
        _describe_move(
            "change.team_grade" if shift.quality == "team_grade" else "change.quality",
            f"quality.{shift.quality}",
            shift,
        )
        for shift in shifts
        if shift.quality != "team_rating"
    ]
    return [sentence("change.team", team=team, changes=join_with_and(parts))] if parts else []


def _describe_move(key: str, what: str, move: RatingChange | QualityChange) -> str:
    verb = phrase("change.up" if move.after > move.before else "change.down")
    return phrase(key, what=phrase(what), moves=verb, before=move.before, after=move.after)


def list_changes(changes: Iterable[RatingChange]) -> list[str]:
    """Return each change for the line under a story, such as "Power C → B"."""
    return [
        sentence(
            "ratings.ceiling" if each.ceiling else "ratings.change",
            what=phrase(f"rating.{each.rating}"),
            before=each.before,
            after=each.after,
        )
        for each in changes
    ]


def list_shifts(shifts: Iterable[QualityChange], team: Subject) -> list[str]:
    """Return what a team's shifts come to for the line under a story, or nothing if they cancel."""
    first: dict[str, int] = {}
    last: dict[str, int] = {}
    for shift in shifts:
        first.setdefault(shift.quality, shift.before)
        last[shift.quality] = shift.after
    parts = [
        phrase("ratings.change", what=phrase(f"ratings.{name}"), before=first[name], after=after)
        for name, after in last.items()
        if name != "team_rating" and after != first[name]
    ]
    return [capitalize_first(f"{team}: {', '.join(parts)}")] if parts else []


def describe_absence(hurt: InjuryReport) -> str:
    """Return how long an injured player will be out, such as "nine days"."""
    if hurt.unit == "season":
        return phrase("hurt.season")
    return count_of(hurt.length, hurt.unit.removesuffix("s"))


def describe_harm(hurt: InjuryReport) -> list[str]:
    """Return sentences on what an injury does beyond this season."""
    sentences = []
    if hurt.next_season:
        sentences.append(sentence("hurt.next_season", games=count_of(hurt.next_season, "game")))
    if hurt.harm:
        sentences.append(sentence("hurt.lasting", limb=hurt.limb))
    return sentences
