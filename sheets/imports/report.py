"""An import's notes in words, gathered by kind."""

from collections.abc import Iterable
from typing import NamedTuple

from config.data import shipped
from engine.imports.notes import Note

_SECTIONS = {"chose": "Chose", "assumed": "Assumed", "left_out": "Left out"}
_MOST_NAMES = 12  # in a list that is not by team


class Remark(NamedTuple):
    text: str
    details: list[str]  # a line for each team or file


def report(notes: Iterable[Note], teams: int) -> dict[str, list[Remark]]:
    """What was chosen, assumed and left out, under those headings."""
    by_kind: dict[str, list[Note]] = {}
    for note in notes:
        by_kind.setdefault(note.kind, []).append(note)
    wording = shipped("imports", "report.toml")
    sections = {
        title: [
            _remark(text, by_kind[kind], teams)
            for kind, text in wording[section].items()
            if kind in by_kind
        ]
        for section, title in _SECTIONS.items()
    }
    return {title: remarks for title, remarks in sections.items() if remarks}


def _remark(text: str, notes: list[Note], teams: int) -> Remark:
    """Wording that ends in a colon is followed by everyone whom it concerns."""
    places: dict[str, list[str]] = {}
    for note in notes:
        places.setdefault(note.place, []).append(note.subject)
    subjects = [note.subject for note in notes]
    listed = ", ".join(subjects[:_MOST_NAMES])
    if len(subjects) > _MOST_NAMES:
        listed += f" and {len(subjects) - _MOST_NAMES} more"
    text = text.format(
        count=len(notes), subjects=listed, teams="every team" if len(notes) == teams > 1 else listed
    )
    details = [f"{place}: {', '.join(each)}" for place, each in places.items()]
    return Remark(text, details if text.endswith(":") else [])
