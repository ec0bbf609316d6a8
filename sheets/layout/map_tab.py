"""Read and write the Commish Layout tab, which stores the lines of the layout map."""

from collections.abc import Iterator, Sequence

from sheets.batch import Batch, Style, TabFormat
from sheets.columns import find_columns
from sheets.fields.words import heading_text, tidy
from sheets.grid import Area, Grid, Tab
from sheets.layout import map as layout
from sheets.layout.diagnostics import Diagnostics, Place, quote
from sheets.layout.map import LayoutMap
from sheets.layout.map_rows import (
    LABEL,
    SPARE_ROWS,
    TABLE_OF,
    MapRow,
    add_row,
    describe_mistake,
    map_rows,
    names_a_team,
)
from sheets.tabs import LAYOUT

_HEADINGS = ("What", "Your words", "Commish reads it as", "How", "Example")
_INTRODUCTION = "This is how Commish reads your tabs. If a line is wrong, change its yellow cell."
_NAVY, _YELLOW, _GRAY = "1F3864", "FFF9E5", "E8ECF4"


def read_map(grid: Grid, diagnostics: Diagnostics) -> LayoutMap:
    """Parse the Commish Layout tab. A book without one has an empty map."""
    layout_map, tab = LayoutMap(), grid.tabs.get(LAYOUT) or Tab(LAYOUT)
    for number, row in _stored_rows(tab):
        try:
            add_row(layout_map, row)
        except ValueError:
            place = Place(tab, (number, find_columns(tab, _HEADINGS)[2]))
            diagnostics.error(place, describe_mistake(row))
    for entry in (each for each in layout_map.tabs if names_a_team(each.holds)):
        diagnostics.tab_hints[entry.title] = (
            f" '{LAYOUT}' gives this tab to a team called {quote(entry.holds)}. If that is a "
            "slip, correct it there."
        )
    return layout_map


def _stored_rows(tab: Tab) -> Iterator[tuple[int, MapRow]]:
    columns = find_columns(tab, _HEADINGS)
    for number in sorted({row for row, _ in tab.cells}):
        what, words, *rest = (tab[number, at].value for at in columns)
        yield number, MapRow(tidy(what), heading_text(words), *map(tidy, rest))


def write_map(batch: Batch, grid: Grid, layout_map: LayoutMap) -> None:
    """Store a map, unless the tab says the same already.

    The tab is made afresh, since each line has a drop-down of its own.
    """
    stored = read_map(grid, diagnostics := Diagnostics({}))
    if diagnostics.problems or _essence(layout_map) == _essence(stored):
        return  # a line that cannot be read is the commissioner's to mend
    rows = map_rows(layout_map) + SPARE_ROWS
    if LAYOUT in grid.titles:
        batch.removed_tabs.append(LAYOUT)
    batch.new_tabs[LAYOUT] = _tab_format(rows)
    lines = [(_INTRODUCTION,), _HEADINGS, *(row[: len(_HEADINGS)] for row in rows)]
    batch.cells[LAYOUT] = {
        (number, column): text
        for number, line in enumerate(lines, 1)
        for column, text in enumerate(line, 1)
        if isinstance(text, str) and text
    }


def _essence(layout_map: LayoutMap) -> set[object]:
    """Return what a map decides, without its order, its examples or where tables were found."""
    return {
        *((each.title, each.holds) for each in layout_map.tabs),
        *(
            (
                each.subject,
                each.is_read,
                each.across,
                each.is_ledger,
                *((c.heading, c.meaning, c.formulas) for c in each.columns),
            )
            for each in layout_map.tables
        ),
        *((key, each.meaning, each.side) for key, each in layout_map.labels.items()),
        *((each.subject, each.text, each.value) for each in layout_map.words),
        *((each.form, each.tab, each.is_read, each.style) for each in layout_map.schedules),
        *(("cell", *each) for each in layout_map.cells),
    }


def _tab_format(rows: Sequence[MapRow]) -> TabFormat:
    width, bottom = len(_HEADINGS), len(rows) + 2
    tab_format = TabFormat(
        color=_NAVY, frozen_rows=2, widths=dict(enumerate((18, 28, 30, 18, 44), 1))
    )
    tab_format.styles = [
        (Area(1, 1, bottom, width), Style(number_format="@")),
        (Area(1, 1, 1, width), Style(italic=True)),
        (Area(2, 1, 2, width), Style(bold=True, color="FFFFFF", fill=_NAVY)),
        (Area(3, width, bottom, width), Style(color="595959")),
    ]
    for number, row in enumerate(rows, 3):
        if row.what.startswith(TABLE_OF):
            tab_format.styles.append((Area(number, 1, number, width), Style(bold=True, fill=_GRAY)))
        tab_format.drop_downs.append((Area(number, 3, number, 3), tuple(row.options)))
        if row.what == LABEL:
            tab_format.drop_downs.append((Area(number, 4, number, 4), layout.SIDES))
    tab_format.styles.append((Area(3, 3, bottom, 3), Style(fill=_YELLOW, border=True)))
    return tab_format
