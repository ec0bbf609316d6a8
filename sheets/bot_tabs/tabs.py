"""The titles of those tabs, and how they are dressed."""

from collections.abc import Sequence

from sheets.batch import Look, Style
from sheets.grid import OURS, Area

DESK = f"{OURS}Desk"
SETTINGS = f"{OURS}Settings"
HOUSE_RULES = f"{OURS}House Rules"
CHARTS = f"{OURS}Charts"
WORDING = f"{OURS}Wording"
NEWS = f"{OURS}News"
LOG = f"{OURS}Log"
HISTORY = f"{OURS}History"
SEASONS = f"{OURS}Seasons"
CAREERS = f"{OURS}Careers"
HONOURS = f"{OURS}Honours"
BOXES = f"{OURS}Boxes"
PAST_BATTING = f"{OURS}Past Batting"
PAST_PITCHING = f"{OURS}Past Pitching"
STATE = f"{OURS}State"
UNDO = f"{OURS}Undo"

NAVY = "1F3864"
HEADING = Style(bold=True, colour="FFFFFF", fill=NAVY)
CHUNK = 30_000  # characters in a cell, safely inside both programs' limits


def is_live(title: str) -> bool:
    """Whether a step reads this tab. The others grow with the years, so it must not."""
    return title not in (
        NEWS,
        LOG,
        HISTORY,
        SEASONS,
        CAREERS,
        HONOURS,
        BOXES,
        PAST_BATTING,
        PAST_PITCHING,
        UNDO,
    )


def listing(widths: Sequence[float], *styles: tuple[Area, Style]) -> Look:
    """A plain table under one frozen row of headings."""
    return Look(
        colour=NAVY,
        frozen_rows=1,
        widths=dict(enumerate(widths, 1)),
        styles=[*styles, (Area(1, 1, 1, len(widths)), HEADING)],
    )


def chunks(text: str) -> list[str]:
    return [text[start : start + CHUNK] for start in range(0, len(text), CHUNK)]
