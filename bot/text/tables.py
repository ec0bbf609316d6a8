"""Fixed-width tables: a column of names on the left, and columns of figures on the right."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len, set_cell_size

from bot.text.grammar import printable

PHONE_WIDTH = 30  # the characters of fixed-width text that a phone shows on a line


def table_lines(rows: Sequence[Sequence[object]], width: int) -> list[str]:
    """Return a line of this width for each row. Names get the room that the figures leave."""
    _, *figure_columns = zip(*rows, strict=True)
    widths = [_column_width(column) for column in figure_columns]
    name_width = width - sum(widths)
    return [
        fit(str(name), name_width) + "".join(map(str.rjust, map(str, figures), widths))
        for name, *figures in rows
    ]


def figures_width(columns: Iterable[Sequence[object]]) -> int:
    """Return the room that these columns of figures take in a table."""
    return sum(map(_column_width, columns))


def fit(text: str, width: int) -> str:
    """Pad text to this width on screen, or cut it short with an ellipsis."""
    text = printable(text).replace("\n", " ")
    if cell_len(text) > width:
        text = set_cell_size(text, width - 1).rstrip() + "…"
    return set_cell_size(text, width)


def _column_width(column: Sequence[object]) -> int:
    """Return the width of the widest figure, and of the space before it."""
    return max(len(str(figure)) for figure in column) + 1
