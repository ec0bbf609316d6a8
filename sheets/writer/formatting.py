"""The formatting of the league's tabs that the bot adds."""

from collections.abc import Sequence
from dataclasses import replace

from engine.model.grades import Grade
from sheets.batch import Style, TabFormat
from sheets.fields import games, players, statistics, teams
from sheets.fields.field import Field
from sheets.fields.kinds import YesNoKind
from sheets.fields.money import MoneyKind
from sheets.fields.player_kinds import GRADES, HR_CONTROLS
from sheets.grid import Area
from sheets.serial_dates import DATE_FORMAT

NAVY, WHITE = "1F3A5F", "FFFFFF"
MONEY_FORMAT = '"$"0.0#"M"'
LAST_FORMATTED_ROW = 5_000  # rows; the formatting stops a little below what a tab holds

_GOOD, _FAIR, _POOR, _BAD = "A9D8B0", "DDF0DC", "FCE8C8", "F4B9B4"
_GRADE_FILLS = dict(
    zip(map(str, Grade), (_BAD, "F9D5C7", "FDF3D3", "F1F7E4", _FAIR, "C2E5C4", _GOOD), strict=True)
)
# Columns that are narrowed and wrapped, so that a phone shows a whole game, or a player's figures.
_PHONE_WIDTHS = {
    games.ROUND: 6, games.DAY: 4, games.DATE: 10,
    games.AWAY: 12, games.AWAY_RUNS: 6, games.HOME: 12, games.HOME_RUNS: 6,
    statistics.PART: 7, statistics.TEAM: 11, statistics.NAME: 12,
}  # fmt: skip
_TWO_LINES = 26  # points
_WIDE = 12  # a column of at least this width holds words, and so is not centered


def tints_of(field: Field) -> dict[str, str]:
    """Return a fill for each value on a scale: green for good and red for bad."""
    if field.kind is GRADES:
        return _GRADE_FILLS
    if field.kind is HR_CONTROLS or field in teams.QUALITIES:
        best, good, _, poor, worst = field.kind.options
        return {best: _GOOD, good: _FAIR, poor: _POOR, worst: _BAD}
    return {}


def text_color_on(color: str) -> str:
    """Return black or white, whichever is legible on this background."""
    red, green, blue = bytes.fromhex(color)
    return "000000" if 0.299 * red + 0.587 * green + 0.114 * blue > 160 else WHITE


def lighten(color: str) -> str:
    return bytes(255 - (255 - part) // 6 for part in bytes.fromhex(color)).hex().upper()


def format_field(tab_format: TabFormat, area: Area, field: Field) -> None:
    """Add the alignment, number format, drop-down and fills for an area that holds one field."""
    kind = field.kind
    number_format = None
    if isinstance(kind, MoneyKind):
        number_format = MONEY_FORMAT
    elif field in players.FINDERS or field is players.DURATION:
        number_format = "@"  # or a spreadsheet takes 11-14 for a date
    elif field is games.DATE:
        number_format = DATE_FORMAT
    words = field.width >= _WIDE and not kind.options and field is not games.DATE
    tab_format.styles.append(
        (area, Style(align=None if words else "center", number_format=number_format))
    )
    options = ("yes",) if isinstance(kind, YesNoKind) else kind.options
    if field is games.RESERVED:
        options = ("table",)
    if options and field is not players.SLOT and field not in teams.OUTPUTS:
        tab_format.drop_downs.append((area, options))
    if tints := tints_of(field):
        tab_format.tints.append((area, tints))


def format_list(
    tab_format: TabFormat, fields: Sequence[Field], top: int = 1, left: int = 1
) -> None:
    """Add the formatting for a list whose header row starts at `top` and `left`."""
    for column, field in enumerate(fields, left):
        tab_format.widths[column] = max(field.width, len(field.heading) + 2)
        format_field(tab_format, Area(top + 1, column, LAST_FORMATTED_ROW, column), field)
        align = tab_format.styles[-1][1].align
        heading = Style(bold=True, color=WHITE, fill=NAVY, align=align, number_format="@")
        tab_format.styles.append((Area(top, column, top, column), heading))


def list_format(fields: Sequence[Field]) -> TabFormat:
    tab_format = TabFormat(color=NAVY, frozen_rows=1)
    format_list(tab_format, fields)
    for column, field in enumerate(fields, 1):
        if field in _PHONE_WIDTHS:
            tab_format.widths[column] = _PHONE_WIDTHS[field]
            tab_format.row_height = _TWO_LINES
            for top, bottom in (2, LAST_FORMATTED_ROW), (1, 1):
                area = Area(top, column, bottom, column)
                tab_format.styles.append((area, Style(size=9, wrap=True)))
        if field is statistics.NAME:
            tab_format.frozen_columns = column
    return tab_format


def plain_list_format(fields: Sequence[Field]) -> TabFormat:
    """Return a list's format with no alignment, which a Sheet would send at every reading."""
    tab_format = list_format(fields)
    tab_format.styles = [(area, replace(style, align=None)) for area, style in tab_format.styles]
    return tab_format


def standings_format(fields: Sequence[Field]) -> TabFormat:
    tab_format = list_format(fields)
    tab_format.drop_downs.clear()
    column = fields.index(teams.PERCENTAGE) + 1
    tab_format.styles.append(
        (Area(2, column, LAST_FORMATTED_ROW, column), Style(number_format=".000"))
    )
    return tab_format
