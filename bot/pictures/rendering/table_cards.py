"""Draw the card for a game at the table, to print on one sheet of Letter or A4 paper."""

from textwrap import wrap

from bot.pictures.figures import CardSide, CardTable, TableCard
from bot.pictures.rendering.canvas import BODY, HEADING_HEIGHT, LARGE, MARGIN, Canvas, drawable_text
from bot.pictures.rendering.colors import FAINT, GRAY, TEXT_COLOR, readable_color

_WIDTH, _HEIGHT, _PRINT_DPI = 1600, 2080, 200  # 8 by 10.4 inches
_GAP, _PADDING = 40, 8
_SIDE_WIDTH = (_WIDTH - 2 * MARGIN - _GAP) / 2
_ROW, _NAME_ROW, _SCORE_ROW = 42, 64, 76
_SCORE_COLUMNS = (*map(str, range(1, 13)), "R")
_SCORE_NAME_WIDTH = 400
_NOTE_LETTERS, _MAX_NOTE_LINES = 56, 4  # under one team
_SHADE = "#E9ECEF"


def draw_table_card(card: TableCard) -> bytes:
    """Return the card as a PNG: the teams side by side, over a line score to fill in."""
    canvas = Canvas(_HEIGHT, card.title, card.subtitle, width=_WIDTH, background="white")
    lefts = MARGIN, MARGIN + _SIDE_WIDTH + _GAP
    y = max(_draw_side(canvas, x, side) for x, side in zip(lefts, card.sides, strict=True))
    y = _draw_line_score(canvas, y + _PADDING, card.sides)
    for note in card.notes:
        canvas.text(MARGIN, y := y + _ROW, _fit(canvas, note, _WIDTH - 2 * MARGIN), BODY)
    return canvas.png(_PRINT_DPI)


def _draw_side(canvas: Canvas, x: float, side: CardSide) -> float:
    """Draw one team, and return where it ends."""
    color, y = readable_color(side.color), float(HEADING_HEIGHT)
    name = canvas.fit(drawable_text(side.name, side.role), _SIDE_WIDTH, LARGE, True)
    canvas.text(x, y + _NAME_ROW / 2, name, LARGE, color, bold=True)
    y += _NAME_ROW
    canvas.line((x, x + _SIDE_WIDTH), (y, y), color, 4)
    for table in side.tables:
        y = _draw_table(canvas, x, y + _ROW / 3, table)
    for line in wrap(side.note, _NOTE_LETTERS, max_lines=_MAX_NOTE_LINES):
        canvas.text(x, y := y + _ROW * 0.8, _fit(canvas, line, _SIDE_WIDTH), BODY, GRAY)
    return y + _ROW / 2


def _draw_table(canvas: Canvas, left: float, y: float, table: CardTable) -> float:
    """Draw a table as wide as a team's column, and return where it ends."""
    widths = [_SIDE_WIDTH * share / sum(table.widths) for share in table.widths]
    rows = [(table.headings, GRAY)] if table.headings else []
    for row, color in (*rows, *((row, TEXT_COLOR) for row in table.rows)):
        if is_marked := row[0] == table.marked:
            canvas.box(left, y, _SIDE_WIDTH, _ROW, _SHADE)
        x = left
        for cell, width in zip(row, widths, strict=True):
            text = _fit(canvas, cell, width - _PADDING, is_marked)
            canvas.text(x, y + _ROW / 2, text, BODY, color, bold=is_marked)
            x += width
        y += _ROW
        canvas.line((left, x), (y, y), FAINT, 1)
    return y


def _draw_line_score(canvas: Canvas, top: float, sides: tuple[CardSide, CardSide]) -> float:
    """Draw an empty line score, and return where it ends."""
    left, right = MARGIN + _SCORE_NAME_WIDTH, _WIDTH - MARGIN
    width = (right - left) / len(_SCORE_COLUMNS)
    edges = [top + _ROW + _SCORE_ROW * row for row in range(3)]
    for at, heading in enumerate(_SCORE_COLUMNS):
        x = left + at * width
        canvas.text(x + width / 2, top + _ROW / 2, heading, BODY, GRAY, align="center")
        canvas.line((x, x), (edges[0], edges[-1]), GRAY, 2)
    canvas.line((right, right), (edges[0], edges[-1]), GRAY, 2)
    for y in edges:
        canvas.line((MARGIN, right), (y, y), GRAY, 2)
    for side, y in zip(sides, edges, strict=False):
        name = _fit(canvas, drawable_text(side.name, side.role), left - MARGIN - _PADDING, True)
        canvas.text(MARGIN, y + _SCORE_ROW / 2, name, BODY, bold=True)
    return edges[-1]


def _fit(canvas: Canvas, text: str, room: float, bold: bool = False) -> str:
    return canvas.fit(drawable_text(text), room, BODY, bold)
