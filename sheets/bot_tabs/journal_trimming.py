"""Keep a journal short, by packing its oldest rows and then deleting them from its tab.

A journal that the commissioner has added to, or draws on, is left whole.
"""

from itertools import accumulate, chain

from sheets.batch import Batch
from sheets.book import Book
from sheets.bot_tabs.journal_packs import Table, append_packs
from sheets.bot_tabs.journals import ALL_JOURNALS, Journal
from sheets.bot_tabs.state import LateEdit, State
from sheets.grid import Grid
from sheets.tabs import PACKED

KEPT_ROWS = 2_000  # the latest, which stay as rows. A journal is packed when it has twice as many
MOST_AT_ONCE = 10_000  # rows, so that a commit stays small even if a journal is very long


def pack_longest_journal(batch: Batch, book: Book, grid: Grid, state: State) -> list[str]:
    """Have the batch pack a journal, if one is too long. Return a remark the first time.

    A journal that cannot be packed is not tried again until it has grown.
    """
    lengths = {each.title: (book.length(each.title), each) for each in packable_journals(grid)}
    too_long = [
        (length, journal)
        for title, (length, journal) in lengths.items()
        if length > max(KEPT_ROWS, state.unpacked.get(title, 0)) + KEPT_ROWS
    ]
    if not too_long:
        return []
    length, journal = max(too_long, key=lambda each: each[0])
    if not pack_journal(batch, book, grid, journal, most=MOST_AT_ONCE, leaving=KEPT_ROWS):
        state.unpacked[journal.title] = length
        return []
    state.unpacked.pop(journal.title, None)
    remark = (
        f"The oldest rows of '{journal.title}' are now packed in a hidden tab, to keep the "
        "spreadsheet small. Nothing is lost: `commish history save` lists them all."
    )
    return [remark] if PACKED[journal.title] in batch.new_tabs else []


def packable_journals(grid: Grid) -> list[Journal]:
    """Return the book's journals that are ever packed."""
    return [each for each in ALL_JOURNALS if each.title in PACKED.keys() & set(grid.titles)]


def pack_journal(
    batch: Batch, book: Book, grid: Grid, journal: Journal, *, most: int, leaving: int
) -> bool:
    """Have the batch pack some of a journal's oldest rows. Return whether it could."""
    table = book.top_rows(journal.title, 1 + most, leaving)
    is_worthwhile = len(table) > min(most, 1 + leaving // 10)
    if not is_worthwhile or _has_other_columns(journal, table):
        return False
    batch.trimmed[journal.title] = table[1:]
    append_packs(batch, grid, journal, table)
    return True


def _has_other_columns(journal: Journal, table: Table) -> bool:
    """Return whether anything stands outside the journal's own columns, each taken once."""
    ours = {table[0].index(heading) for heading in journal.headings if heading in table[0]}
    cells = chain.from_iterable(map(enumerate, table))
    return any(value is not None and column not in ours for column, value in cells)


def take_back_packing(batch: Batch, book: Book, grid: Grid) -> list[LateEdit]:
    """Have the batch undo the last commit's packing, if the journal was edited just before it.

    The rows go back as that commit found them, and its packs go, since they hold what it had read.
    """
    reports = []
    for title, area in grid.edited_trim.items():
        batch.untrimmed[title] = area
        _clear_last_packs(batch, book, PACKED[title], area.bottom - area.top + 1)
        text = f"'{title}' was changed just as Commish packed its oldest rows. They are back in it."
        reports.append(LateEdit(text=text))
    return reports


def _clear_last_packs(batch: Batch, book: Book, title: str, rows: int) -> None:
    """Empty the packs at a tab's foot that hold exactly so many rows, or else leave them all."""
    packs = list(enumerate(book.values(title), 1))[::-1]
    sizes = (next((value for value in pack if type(value) is int), 0) for _, pack in packs)
    if rows in (totals := list(accumulate(sizes))):
        last = packs[: totals.index(rows) + 1]
        batch.cells[title] = {(row, at): None for row, e in last for at in range(1, len(e) + 1)}
