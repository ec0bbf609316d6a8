"""The formatting that the bot's own tabs share."""

from collections.abc import Sequence

from sheets.batch import Look, Style
from sheets.grid import Area

NAVY = "1F3864"
HEADING = Style(bold=True, colour="FFFFFF", fill=NAVY)


def table_format(widths: Sequence[float], *styles: tuple[Area, Style]) -> Look:
    """Return the format of a plain table under one frozen row of headings."""
    return Look(
        colour=NAVY,
        frozen_rows=1,
        widths=dict(enumerate(widths, 1)),
        styles=[*styles, (Area(1, 1, 1, len(widths)), HEADING)],
    )
