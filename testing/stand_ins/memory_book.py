"""A book that lives in memory, for tests that are not about a file or Google."""

from copy import copy
from threading import RLock

from sheets import limits
from sheets.backends.cell_ranges import (
    addresses_in,
    check_not_merged,
    check_titles_free,
    fit_tab_format,
)
from sheets.book import WriteConflictError
from sheets.grid import Cell, Grid, Tab, column_of
from sheets.serial_dates import DATE_FORMAT, from_number, is_date_format, to_serial


class MemoryBook:
    """A `Book` whose tabs are Python objects.

    `tabs` is the book itself: edit it, or call `edit`, to play the commissioner. Formulas keep
    the results that they came with.
    """

    def __init__(self, grid=None, *, spreadsheet_id=None, name="the league"):
        grid = grid or Grid({}, ())
        self.name, self.location = name, None
        self.spreadsheet_id = spreadsheet_id or grid.spreadsheet_id
        self.tabs = {title: _copy(grid.tabs.get(title) or Tab(title)) for title in grid.titles}
        self.tab_formats = {}
        self.tick_boxes = set()  # of (title, address)
        self.drop_downs = {}  # by (title, address)
        self.hidden = set()  # of titles
        self.commits = []  # of (number, batch)
        self._blank_formats = {}  # an empty cell keeps its format too
        self._numbers_since_read = set()
        self._wanted = lambda title: True
        self._lock = RLock()

    def copy(self):
        """Return a book in the same state, which shares nothing that can change."""
        twin = copy(self)
        vars(twin).update(
            {name: copy(part) for name, part in vars(self).items() if name != "_lock"}
        )
        twin.tabs = {title: _copy(tab) for title, tab in self.tabs.items()}
        twin._blank_formats = {title: dict(cells) for title, cells in self._blank_formats.items()}
        twin._lock = RLock()
        return twin

    def lock(self):
        return self._lock

    def read(self, wanted):
        self._wanted = wanted
        self._numbers_since_read = set()
        return self.reread()

    def reread(self, *, with_notes=False):
        tabs = {title: _copy(tab) for title, tab in self.tabs.items() if self._wanted(title)}
        return Grid(tabs, tuple(self.tabs), self.spreadsheet_id)

    def values(self, title, last=None):
        return self.tabs[title].rows() if title in self.tabs else []

    def first_row(self, title):
        tab = self.tabs.get(title) or Tab(title)
        width = max((column for row, column in tab.cells if row == 1), default=0)
        return [tab[1, column].value for column in range(1, width + 1)]

    def length(self, title):
        return max(self.tabs[title].cells, default=(0, 0))[0]

    def top_rows(self, title, count, leaving):
        has_formulas = any(cell.formula for cell in self.tabs[title].cells.values())
        return [] if has_formulas else self.values(title)[:-leaving][:count]

    def recall(self):
        return None

    def digests(self, bands):
        return None

    def forget_cells(self):
        pass

    def column(self, title, number):
        return column_of(self.values(title), number)

    def commit(self, batch, number, *, echo=True, with_results=True):
        self._check(batch, number)
        for title, trimmed in batch.trimmed.items():
            rows = len(trimmed)
            self.tabs[title].cells = {
                (max(row - rows, 1), column): cell
                for (row, column), cell in self.tabs[title].cells.items()
                if row == 1 or row > rows + 1
            }
        for title in batch.removed_tabs:
            del self.tabs[title]
        for title in batch.new_tabs:
            self._add_tab(title, fit_tab_format(batch, title)[0])
        for title, cells in batch.cells.items():
            for address, value in cells.items():
                self.edit(title, address, value)
        for title, underlines in batch.underlines.items():
            for address, underline in underlines.items():
                self._store(
                    title, address, self._cell(title, address)._replace(underline=underline)
                )
        self._restyle(batch)
        for title, rows in batch.appended.items():
            self._append(title, rows)
        self.commits.append((number, batch))
        self._numbers_since_read.add(number)
        return self.reread() if echo else None

    def _restyle(self, batch):
        for title, boxes in batch.tick_boxes.items():
            self.tick_boxes -= {(title, address) for address in boxes}
            self.tick_boxes |= {(title, address) for address, wanted in boxes.items() if wanted}
            for address in boxes:
                self.drop_downs.pop((title, address), None)
        for title, restyling in batch.restyled.items():
            self.drop_downs |= {(title, at): each for at, each in restyling.drop_downs.items()}
        self.hidden -= batch.hidden.keys()
        self.hidden |= {title for title, hidden in batch.hidden.items() if hidden}

    def check_and_back_up(self):
        return None

    def edit(self, title, address, value):
        """Type a value into the cell at (row, column)."""
        _, _, number_format, underline, _ = self._cell(title, address)
        if hasattr(value, "toordinal"):
            number_format = number_format if is_date_format(number_format) else DATE_FORMAT
            value = to_serial(value)
        if isinstance(value, int | float) and not isinstance(value, bool):
            value = from_number(value, number_format)
        self._store(
            title, address, Cell(None if value == "" else value, None, number_format, underline)
        )

    def _check(self, batch, number):
        if number in self._numbers_since_read:
            raise WriteConflictError(f"Commit {number} is taken.")
        limits.check_batch(batch)
        check_titles_free(batch, self.tabs)
        for title in {*batch.cells, *batch.underlines, *batch.tick_boxes, *batch.appended}:
            tab = batch.new_tabs.get(title) or self.tabs[title]
            check_not_merged(batch, title, tab.merges)

    def _add_tab(self, title, tab_format):
        self.tabs[title] = Tab(title, merges=sorted(tab_format.merges), color=tab_format.color)
        self.tab_formats[title] = tab_format
        self.hidden = self.hidden | {title} if tab_format.hidden else self.hidden - {title}
        self._blank_formats[title] = {
            address: Cell(number_format=style.number_format)
            for area, style in tab_format.styles
            if style.number_format
            for address in addresses_in(area)
        }
        self.tick_boxes |= {
            (title, address) for area in tab_format.tick_boxes for address in addresses_in(area)
        }

    def _append(self, title, rows):
        for row, values in enumerate(rows, self.length(title) + 1):
            for column, value in enumerate(values, 1):
                self.edit(title, (row, column), value)

    def _cell(self, title, address):
        blank = self._blank_formats.get(title, {})
        return self.tabs[title].cells.get(address) or blank.get(address) or Cell()

    def _store(self, title, address, cell):
        if cell.value is None and cell.formula is None:
            self.tabs[title].cells.pop(address, None)
            self._blank_formats.setdefault(title, {})[address] = cell
        else:
            self.tabs[title].cells[address] = cell


def _copy(tab):
    return Tab(tab.title, dict(tab.cells), list(tab.merges), tab.color)
