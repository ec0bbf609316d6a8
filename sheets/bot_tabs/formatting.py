"""The formatting that the bot's own tabs share."""

from collections.abc import Sequence

from sheets.batch import Style, TabFormat
from sheets.grid import Area

NAVY = "1F3864"
HEADING = Style(bold=True, color="FFFFFF", fill=NAVY)


def table_format(widths: Sequence[float], *styles: tuple[Area, Style]) -> TabFormat:
    """Return the format of a plain table under one frozen row of headings."""
    return TabFormat(
        color=NAVY,
        frozen_rows=1,
        widths=dict(enumerate(widths, 1)),
        styles=[*styles, (Area(1, 1, 1, len(widths)), HEADING)],
    )
