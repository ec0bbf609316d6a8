"""How the tabs that we add are dressed."""

from collections.abc import Sequence

from engine.model.grades import Grade
from sheets.batch import Look, Style
from sheets.fields import games, players, teams
from sheets.fields.field import Field
from sheets.fields.kinds import Tick
from sheets.fields.money import Money
from sheets.grid import Area
from sheets.serial_dates import DATE_FORMAT

NAVY, PALE, WHITE = "1F3A5F", "EEF2F7", "FFFFFF"
MONEY_FORMAT = '"$"0.0#"M"'
FAR = 5_000  # rows; the dressing stops a little below what a tab holds

_GOOD, _FAIR, _POOR, _BAD = "A9D8B0", "DDF0DC", "FCE8C8", "F4B9B4"
_GRADE_FILLS = dict(
    zip(map(str, Grade), (_BAD, "F9D5C7", "FDF3D3", "F1F7E4", _FAIR, "C2E5C4", _GOOD), strict=True)
)
_WIDE = 12  # a column of at least this width holds words, and so is set to the left


def tints_of(field: Field) -> dict[str, str]:
    """Green for good and red for bad, on any scale that runs from the best to the worst."""
    if field.kind is players.GRADES:
        return _GRADE_FILLS
    if field.kind is players.HR_CONTROLS or field in teams.QUALITIES:
        best, good, _, poor, worst = field.kind.options
        return {best: _GOOD, good: _FAIR, poor: _POOR, worst: _BAD}
    return {}


def ink_on(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour)
    return "000000" if 0.299 * red + 0.587 * green + 0.114 * blue > 160 else WHITE


def paler(colour: str) -> str:
    return bytes(255 - (255 - part) // 6 for part in bytes.fromhex(colour)).hex().upper()


def dress_cells(look: Look, area: Area, field: Field) -> None:
    """Cells that hold one field: their alignment, format, drop-down and tints."""
    kind = field.kind
    number_format = None
    if isinstance(kind, Money):
        number_format = MONEY_FORMAT
    elif field in players.FINDERS or field is players.DURATION:
        number_format = "@"  # or a spreadsheet takes 11-14 for a date
    elif field is games.DATE:
        number_format = DATE_FORMAT
    words = field.width >= _WIDE and not kind.options and field is not games.DATE
    look.styles.append(
        (area, Style(align="left" if words else "center", number_format=number_format))
    )
    options = ("yes",) if isinstance(kind, Tick) else kind.options
    if field is games.RESERVED:
        options = ("table",)
    if options and field is not players.SLOT and field not in teams.OUTPUTS:
        look.drop_downs.append((area, options))
    if tints := tints_of(field):
        look.tints.append((area, tints))


def dress_list(look: Look, fields: Sequence[Field], top: int = 1, left: int = 1) -> None:
    for column, field in enumerate(fields, left):
        look.widths[column] = max(field.width, len(field.heading) + 2)
        dress_cells(look, Area(top + 1, column, FAR, column), field)
        align = look.styles[-1][1].align
        heading = Style(bold=True, colour=WHITE, fill=NAVY, align=align, number_format="@")
        look.styles.append((Area(top, column, top, column), heading))


def list_look(fields: Sequence[Field]) -> Look:
    look = Look(colour=NAVY, frozen_rows=1)
    dress_list(look, fields)
    return look


def standings_look(fields: Sequence[Field]) -> Look:
    look = list_look(fields)
    look.drop_downs.clear()
    column = fields.index(teams.PERCENTAGE) + 1
    look.styles.append((Area(2, column, FAR, column), Style(number_format=".000")))
    return look
