"""Put an import's notes into words, gathered by kind."""

from collections.abc import Iterable
from typing import NamedTuple

from config.data import load_shipped_toml
from engine.imports.notes import ImportNote

_SECTIONS = {"chose": "Chose", "assumed": "Assumed", "left_out": "Left out"}
_MAX_NAMES = 12  # in a list that is not by team


class ReportItem(NamedTuple):
    """One sentence of the report, with any list that follows it."""

    text: str
    details: list[str]  # a line for each team or file


def build_report(notes: Iterable[ImportNote], team_count: int) -> dict[str, list[ReportItem]]:
    """Return what was chosen, assumed and left out, under those headings."""
    by_kind: dict[str, list[ImportNote]] = {}
    for note in notes:
        by_kind.setdefault(note.kind, []).append(note)
    wording = load_shipped_toml("imports", "report.toml")
    sections = {
        title: [
            _report_item(text, by_kind[kind], team_count)
            for kind, text in wording[section].items()
            if kind in by_kind
        ]
        for section, title in _SECTIONS.items()
    }
    return {title: items for title, items in sections.items() if items}


def _report_item(text: str, notes: list[ImportNote], team_count: int) -> ReportItem:
    """Fill in the wording. If it ends in a colon, everyone whom it concerns is listed after it."""
    by_origin: dict[str, list[str]] = {}
    for note in notes:
        by_origin.setdefault(note.origin, []).append(note.subject)
    subjects = [note.subject for note in notes]
    listed = ", ".join(subjects[:_MAX_NAMES])
    if len(subjects) > _MAX_NAMES:
        listed += f" and {len(subjects) - _MAX_NAMES} more"
    text = text.format(
        count=len(notes),
        subjects=listed,
        teams="every team" if len(notes) == team_count > 1 else listed,
    )
    details = [f"{origin}: {', '.join(each)}" for origin, each in by_origin.items()]
    return ReportItem(text, details if text.endswith(":") else [])
