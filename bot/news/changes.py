"""What changed, in sentences: a player's ratings, his health, and a team's qualities."""

from collections.abc import Sequence

from bot.text.grammar import count, listed
from bot.text.templates import Subject
from bot.text.wording import phrase, sentence
from engine.events import Change, Hurt, Shift


def tell_changes(changes: Sequence[Change]) -> list[str]:
    """A ceiling that moved along with its rating is told with it."""
    ceilings = {change.rating: change for change in changes if change.ceiling}
    parts = []
    for change in (change for change in changes if not change.ceiling):
        told = _moved("change.rating", f"rating.{change.rating}", change)
        if ceiling := ceilings.pop(change.rating, None):
            told = phrase("change.with_ceiling", change=told, ceiling=ceiling.after)
        parts.append(told)
    parts += [_moved("change.ceiling", f"rating.{key}", each) for key, each in ceilings.items()]
    return [sentence("change.player", changes=listed(parts))] if parts else []


def tell_shifts(shifts: Sequence[Shift], team: Subject) -> list[str]:
    """The Team Rating is left out: it is only the sum behind the Team Grade."""
    parts = [
        _moved(
            "change.team_grade" if shift.quality == "team_grade" else "change.quality",
            f"quality.{shift.quality}",
            shift,
        )
        for shift in shifts
        if shift.quality != "team_rating"
    ]
    return [sentence("change.team", team=team, changes=listed(parts))] if parts else []


def _moved(key: str, what: str, move: Change | Shift) -> str:
    verb = phrase("change.up" if move.after > move.before else "change.down")
    return phrase(key, what=phrase(what), moves=verb, before=move.before, after=move.after)


def absence(hurt: Hurt) -> str:
    """What he will miss, such as "nine days"."""
    if hurt.unit == "season":
        return phrase("hurt.season")
    return count(hurt.length, hurt.unit.removesuffix("s"))


def tell_harm(hurt: Hurt) -> list[str]:
    told = []
    if hurt.next_season:
        told.append(sentence("hurt.next_season", games=count(hurt.next_season, "game")))
    if hurt.harm:
        told += [sentence("hurt.lasting", limb=hurt.limb), *tell_changes(hurt.harm)]
    return told
