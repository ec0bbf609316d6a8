"""Write a page: a tab that fits a phone, and whose rows take their formatting along."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from textwrap import wrap
from typing import NamedTuple

from sheets.batch import Batch, Restyling, Style, TabFormat
from sheets.bot_tabs.formatting import NAVY, PLAIN
from sheets.grid import Area, Grid, Tab, Value

INPUT = Style(fill="FFF9E5", border=True)
_USUAL_SIZE = 11  # points, of the characters in which widths are measured
_MIN_HEIGHT, _MAX_HEIGHT, _PADDING = 15.0, 409, 4  # points. Excel allows no taller row
_LINK_MARK, _BULLET = " »", "• "
_LINE_LENGTH = 60  # characters that fit across a phone


class PageColumn(NamedTuple):
    """A column's width, and the style that lies over each row's own."""

    width: float
    style: Style = Style()


class PageRow(NamedTuple):
    """A row of a page. If its second value is a bool, that cell is a tick box."""

    values: Sequence[Value] = ()
    style: Style = PLAIN
    input_style: Style | None = None  # of the second cell, if it is there to be filled in
    options: tuple[str, ...] = ()  # for a drop-down in that cell
    link: str | None = None  # the tab that the first cell leads to


class Page(NamedTuple):
    """A page's title, and its columns by their numbers."""

    title: str
    columns: Mapping[int, PageColumn]

    def write(
        self, batch: Batch, grid: Grid, rows: Sequence[PageRow], *, redraw: bool = False
    ) -> None:
        """Make the page show these rows. Only those that change are formatted, unless `redraw`."""
        redraw = redraw or self.title not in grid.titles
        values = ([*row.values, *[None] * len(self.columns)] for row in rows)
        batch.write_tab(grid, self.title, TabFormat(color=NAVY), values, list(self.columns))
        numbers = {row for row, _ in batch.cells.get(self.title, ())}
        if redraw:
            numbers = set(range(1, max(len(rows), *numbers, 1) + 1))
        if not numbers:
            return
        changed = {n: rows[n - 1] if n <= len(rows) else PageRow() for n in sorted(numbers)}
        restyling = batch.restyled[self.title] = Restyling(styles=list(self._styles(changed)))
        restyling.heights = {number: self._height(row) for number, row in changed.items()}
        if redraw:
            restyling.widths = {number: each.width for number, each in self.columns.items()}
        first, second, *_ = self.columns
        if any(row.link for row in rows):
            old = grid.tabs.get(self.title) or Tab(self.title)
            restyling.links = {
                (number, first): row.link
                for number, row in changed.items()
                if row.link or str(old[number, first].value).endswith(_LINK_MARK)
            }
        if any(row.input_style for row in rows):
            batch.tick_boxes[self.title] = {(n, second): _has_box(r) for n, r in changed.items()}
            restyling.drop_downs = {(n, second): r.options for n, r in changed.items() if r.options}

    def _height(self, row: PageRow) -> float:
        """Estimate the points that a row needs to show all of its text."""
        heights = [_MIN_HEIGHT]
        for value, (width, style) in zip(row.values, self.columns.values(), strict=False):
            size = style.size or row.style.size or _USUAL_SIZE
            room = width * _USUAL_SIZE / size * (0.9 if style.bold or row.style.bold else 1.05)
            lines = _count_lines(str(value or ""), int(room)) if row.style.wrap else 1
            heights.append(1.25 * size * lines + _PADDING)
        return min(max(heights), _MAX_HEIGHT)

    def _styles(self, rows: Mapping[int, PageRow]) -> Iterator[tuple[Area, Style]]:
        """Yield the styles of these rows, with as few areas as will do."""
        first, second, *_ = self.columns
        runs = groupby(enumerate(rows), lambda each: (each[1] - each[0], rows[each[1]].style))
        for (_, style), run in runs:
            numbers = [number for _, number in run]
            yield Area(numbers[0], first, numbers[-1], max(self.columns)), style
        for number, column in self.columns.items():
            if column.style != Style():
                yield Area(min(rows), number, max(rows), number), column.style
        for number, row in rows.items():
            if row.input_style:
                yield Area(number, second, number, second), row.input_style


def line_row(text: str, style: Style = PLAIN) -> PageRow:
    """Return one row whose text runs across the page or, if it is too long, wraps in its cell."""
    return PageRow([text], replace(style, wrap=len(text) > _LINE_LENGTH))


def paragraph_rows(texts: Iterable[str], style: Style = PLAIN) -> list[PageRow]:
    """Return bulleted paragraphs as a row for each line, so that they have the page's whole width.

    A merged cell would do that too, but it would not move with its row, or grow to fit its text.
    """
    paragraphs = (each for text in texts for each in (_BULLET + text).splitlines())
    lines = (
        line for each in paragraphs for line in wrap(each, _LINE_LENGTH, break_on_hyphens=False)
    )
    return [line_row(line, style) for line in lines]


def link_row(label: str, title: str) -> PageRow:
    """Return a row that leads to the tab with this title."""
    return PageRow([label + _LINK_MARK], replace(PLAIN, color="1155CC"), link=title)


def _count_lines(text: str, width: int) -> int:
    """Return how many lines a text takes when it wraps. `textwrap` would be ten times slower."""
    lines = 0
    for paragraph in text.splitlines():
        lines, used = lines + 1, -1
        for word in paragraph.split():
            used += 1 + len(word)
            if used > width:
                lines += (used > len(word)) + (len(word) - 1) // width
                used = (len(word) - 1) % width + 1
    return lines


def _has_box(row: PageRow) -> bool:
    return any(isinstance(value, bool) for value in row.values)
