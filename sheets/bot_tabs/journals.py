"""The append-only tabs, in which each row carries the number of the entry that added it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from sheets import limits
from sheets.batch import Batch, Style, TabFormat
from sheets.bot_tabs.formatting import table_format
from sheets.fields.statistics import STATS_TABS
from sheets.grid import Area, Grid, Value
from sheets.tabs import CAREERS, HISTORY, HONORS, LOG, NEWS, SEASONS

# In the third column, before an empty one, this takes back every row of the same entry.
UNDONE = "Undone"
_NARROW = 7  # the widest that a column of numbers is


class Journal(NamedTuple):
    """The title and columns of one append-only tab."""

    title: str
    columns: dict[str, float]  # heading and width, after Entry and Year

    @property
    def headings(self) -> tuple[str, ...]:
        return "Entry", "Year", *self.columns

    def append(
        self,
        batch: Batch,
        grid: Grid,
        entry: int | None,
        year: int,
        rows: Iterable[Sequence[Value]],
    ) -> None:
        """Append rows under an entry's number. The first of them add the tab."""
        if not (added := [[entry, year, *(None if v == "" else v for v in row)] for row in rows]):
            return
        self.add_tab(batch, grid)
        batch.appended.setdefault(self.title, []).extend(added)

    def add_tab(self, batch: Batch, grid: Grid) -> None:
        """Add the tab with its headings, if the book lacks it."""
        if self.title not in grid.titles and self.title not in batch.new_tabs:
            batch.write_tab(grid, self.title, self._tab_format(), [self.headings])

    def _tab_format(self) -> TabFormat:
        """Return the tab's format.

        Numbers are centered, or they would touch the text in the next column.
        """
        widths = _NARROW, _NARROW, *self.columns.values()
        narrow = [column for column, width in enumerate(widths, 1) if width <= _NARROW]
        areas = (Area(1, column, limits.APPENDED_ROWS, column) for column in narrow)
        return table_format(widths, *((area, Style(align="center")) for area in areas))

    def active_rows(self, table: Sequence[Sequence[Value]]) -> Iterator[dict[str, Value]]:
        """Return the rows that have not been undone, each as a dict by heading."""
        undone = self.undone_entries(table)
        return (row for row in _named(table, any) if row.get("Entry") not in undone)

    def undone_entries(self, table: Sequence[Sequence[Value]]) -> set[Value]:
        """Return the entries that a table's rows take back."""
        third, fourth, *_ = self.columns
        marked = _named(table, lambda row: UNDONE in row)
        return {e.get("Entry") for e in marked if e.get(third) == UNDONE and not e.get(fourth)}

    def by_heading(self, appended: Iterable[Sequence[Value]]) -> list[dict[str, Value]]:
        """Return a batch's appended rows as `active_rows` will give them."""
        return [dict(zip(self.headings, row, strict=False)) for row in appended]


def _named(
    table: Sequence[Sequence[Value]], wanted: Callable[[Sequence[Value]], bool]
) -> Iterator[dict[str, Value]]:
    names = column_names(table)
    return (dict(zip(names, row, strict=False)) for row in filter(wanted, table[1:]))


def column_names(table: Sequence[Sequence[Value]]) -> list[str]:
    """Return a name for each of a table's columns: its heading, unless that is blank or taken."""
    names: list[str] = []
    for column in range(max(map(len, table), default=0)):
        heading = table[0][column] if column < len(table[0]) else None
        is_named = heading is not None and str(heading) not in names
        names.append(str(heading) if is_named else f"(column {column + 1})")
    return names


NEWS_JOURNAL = Journal(NEWS, {"Step": 13, "Team": 26, "Headline": 70, "Story": 90, "Dice": 60})
LOG_JOURNAL = Journal(LOG, {"Step": 13, "Team": 26, "Player": 22, "Change": 70, "Dice": 110})
HISTORY_JOURNAL = Journal(
    HISTORY, {"What": 14, "Team": 26, "Name": 26, "Age": 5, "Detail": 60, "Id": 11}
)
SEASONS_JOURNAL = Journal(
    SEASONS,
    {
        "Team": 26,
        "Division": 12,
        "Place": 6,
        "W": 5,
        "L": 5,
        "Result": 11,
        "Manager": 22,
        "GM": 22,
        "Franchise to Date": 70,
        "Manager to Date": 64,
        "GM to Date": 64,
        "Head to Head to Date": 60,
        "Id": 11,
    },
)
CAREERS_JOURNAL = Journal(
    CAREERS, {"Name": 26, "Team": 26, "Pos": 6, "Age": 5, "Grades": 14, "Statistics": 40, "Id": 11}
)
HONORS_JOURNAL = Journal(
    HONORS,
    {"Honour": 22, "Name": 26, "Team": 26, "Judged On": 24, "Detail": 46, "Id": 11, "Team Id": 11},
)
JOURNALS = (
    NEWS_JOURNAL,
    LOG_JOURNAL,
    HISTORY_JOURNAL,
    SEASONS_JOURNAL,
    CAREERS_JOURNAL,
    HONORS_JOURNAL,
)
# Of past seasons' statistics, by title.
STATS_JOURNALS = {
    tab.past_title: Journal(tab.past_title, {field.heading: field.width for field in tab.columns})
    for tab in STATS_TABS
}
ALL_JOURNALS = (*JOURNALS, *STATS_JOURNALS.values())
