"""Packing a journal's oldest rows keeps it short, and loses nothing."""

import csv
from math import inf
from random import Random
from unittest.mock import Mock

import pytest
from openpyxl import Workbook, load_workbook
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.workbook.defined_name import DefinedName
from typer.testing import CliRunner

from bot.cli.app import app
from bot.service import actions
from config.errors import UnavailableError
from config.steps import Step
from sheets.backends.opening import open_book
from sheets.batch import Batch
from sheets.bot_tabs import journal_packs, journal_trimming
from sheets.bot_tabs.history_index import read_history_index
from sheets.bot_tabs.journal_packs import append_packs, read_journal
from sheets.bot_tabs.journal_trimming import pack_longest_journal
from sheets.bot_tabs.journals import CAREERS_JOURNAL, JOURNALS, LOG_JOURNAL
from sheets.bot_tabs.state import State
from sheets.tabs import HISTORY, LAST_SAVE, LOG, NEWS, PACKED
from testing.services import founded_service, open_service, run
from testing.stand_ins.memory_book import MemoryBook
from testing.stand_ins.sheets import SheetsFault, discovery

KEPT = 10
ROWS = [("spring", "Owls", f"Player {number}", "=A1", "6+6") for number in range(30)]


@pytest.fixture
def short(monkeypatch):
    monkeypatch.setattr(journal_trimming, "KEPT_ROWS", KEPT)


@pytest.fixture(params=["google", "file"])
def book(request, google, short):
    """A book whose Log has `ROWS`."""
    name = google.blank().url if request.param == "google" else "book.xlsx"
    return with_log(open_book(name, google.env, create=True), ROWS)


def with_log(book, rows):
    batch = Batch()
    LOG_JOURNAL.append(batch, book.read(lambda _: False), 1, 2027, rows)
    book.commit(batch, 1)
    return book


def pack(book, state=None):
    """Pack as a step does, and return whether any rows were packed."""
    batch, grid = Batch(), book.read(lambda _: False)
    pack_longest_journal(batch, book, grid, state or State())
    book.commit(batch, grid.last_commit + 9)
    return bool(batch.trimmed)


def whole(book, journal=LOG_JOURNAL):
    book.read(lambda _: False)
    rows = read_journal(book, journal).rows()
    return [{name: value for name, value in row.items() if value is not None} for row in rows]


def test_the_latest_rows_stay_and_the_rest_are_kept(book):
    before = whole(book)
    assert pack(book)
    assert [row[4] for row in book.values(LOG)] == ["Player", *(row[2] for row in ROWS[-KEPT:])]
    assert whole(book) == before
    book.commit(Batch(appended={LOG: [[2, 2028, "market"]]}), 3)
    assert book.values(LOG)[KEPT + 1] == [2, 2028, "market"]


@pytest.fixture
def plain(google, short):
    """A Sheet whose Log has 25 rows, with text that is like no formula."""
    sheet = google.blank()
    book = with_log(open_book(sheet.url, google.env, create=True), [e[:3] for e in ROWS[:25]])
    sheet.delete_rows(LOG, 29, sheet[LOG].size[0])
    return sheet, book


@pytest.mark.parametrize("value", ["text", "=text", "#N/A", 12_345])
def test_a_sheet_packs_a_value_as_the_kind_that_it_is(plain, value):
    sheet, book = plain
    sheet.edit(LOG, "F3", value)
    before = whole(book)
    assert pack(book)
    assert (len(book.values(LOG)) - 1, whole(book)) == (KEPT, before)


@pytest.mark.parametrize("title", [LOG, HISTORY, NEWS])
def test_a_formula_below_the_rows_to_pack_or_in_another_journal_keeps_them(plain, title):
    sheet, book = plain
    if title != LOG:
        sheet.add_tab(title)
    sheet.edit(title, (25 if title == LOG else 999, 2), 1, formula=f"='{LOG}'!B2")
    assert not pack(book)


def test_a_journal_with_a_note_is_left_whole_and_not_tried_again_at_once(google, short):
    with_log(open_book("book.xlsx", google.env, create=True), ROWS)
    workbook = load_workbook("book.xlsx")
    workbook[LOG]["C3"].comment = Comment("The turning point", "Al")
    workbook.save("book.xlsx")
    for book in (open_book("book.xlsx", google.env), google.book(google.upload("book.xlsx"))):
        assert not pack(book, state := State())
        book.top_rows = None
        assert not pack(book, state)


@pytest.mark.parametrize("cell", [(1, 8), (2, 9)])
def test_a_journal_with_a_column_of_the_commissioners_is_left_whole(book, cell):
    book.commit(Batch(cells={LOG: {cell: "Mine"}}), 2)
    assert not pack(book)


def add_formula(workbook):
    workbook["Mine"]["A1"] = "=COUNTIF('commish log'!D:D, 1)"


def add_name(workbook):
    workbook.defined_names["moves"] = DefinedName("moves", attr_text="'Commish Log'!$A$2:$G$9")


def add_chart(workbook):
    (chart := BarChart()).add_data(Reference(workbook[LOG], 2, 2, 2, 9))
    workbook["Mine"].add_chart(chart)


def add_filter_and_sum(workbook):
    workbook[LOG].auto_filter.ref = "A1:G31"
    workbook["Mine"]["A1"] = "=SUM(B1:B9)"


@pytest.mark.parametrize("add", [add_formula, add_name, add_chart, add_filter_and_sum])
def test_a_journal_that_a_file_draws_on_is_left_whole(google, short, add):
    with_log(open_book("book.xlsx", google.env, create=True), ROWS)
    workbook = load_workbook("book.xlsx")
    workbook.create_sheet("Mine")
    add(workbook)
    workbook.save("book.xlsx")
    assert pack(open_book("book.xlsx", google.env)) == (add is add_filter_and_sum)


@pytest.mark.parametrize("kind", ["formula", "name", "chart", "pivot"])
@pytest.mark.parametrize("title", [LOG, "Mine"])
def test_a_journal_that_a_sheet_draws_on_is_left_whole(google, short, kind, title):
    sheet = google.blank()
    book = with_log(open_book(sheet.url, google.env, create=True), ROWS)
    sheet.add_tab("Mine")
    cells = {"sheetId": sheet[title].id, "endRowIndex": 9}
    if kind == "formula":
        sheet.edit("Mine", "A1", 2027, formula=f"='{title}'!B5")
    elif kind == "name":
        sheet.named_ranges = [{"name": "moves", "range": cells}]
    elif kind == "chart":
        pie = {"series": {"sourceRange": {"sources": [cells]}}}
        sheet["Mine"].charts = ({"spec": {"pieChart": pie}},)
    else:
        sheet["Mine"].change(0, 0, [{"pivotTable": {"source": cells}}], dict.__or__)
    assert pack(book) == (title != LOG)


def test_packs_are_read_from_a_sheet_that_was_downloaded(google, short):
    sheet = google.blank()
    pack(book := with_log(open_book(sheet.url, google.env, create=True), ROWS))
    workbook = Workbook()
    for title, tab in sheet.grid().tabs.items():
        copy = workbook.create_sheet(title)
        for at, cell in tab.cells.items():
            copy.cell(*at, cell.value).data_type = "s" if isinstance(cell.value, str) else "n"
    workbook.save("download.xlsx")
    assert whole(open_book("download.xlsx", google.env)) == whole(book)
    assert len(whole(book)) == len(ROWS)


def test_a_career_that_was_sorted_before_it_was_packed_keeps_its_years_and_name():
    def season(year, name):
        return [year - 2000, year, name, "Owls", "C", 25, "B", None, "p1"]

    book, batch, headings = MemoryBook(), Batch(), CAREERS_JOURNAL.headings
    grid, table = book.read(bool), [headings, season(2030, "Al Ott"), season(2029, "Al Otts")]
    append_packs(batch, grid, CAREERS_JOURNAL, table)
    CAREERS_JOURNAL.append(batch, grid, 28, 2028, [season(2028, "Al Otts")[2:]])
    book.commit(batch, 1)
    assert read_history_index(book).players() == {"p1": ("Al Ott", 2028, 2030)}


def test_a_career_opens_only_the_packs_that_have_its_whole_id(monkeypatch):
    book, batch, opened = MemoryBook(), Batch(), Mock(wraps=journal_packs.unpack)
    for year, key in enumerate(("p1", "p12", "xp1"), 2028):
        row = [1, year, "Al Ott", "Owls", "C", 25, "B", None, key]
        append_packs(batch, book.read(bool), CAREERS_JOURNAL, [CAREERS_JOURNAL.headings, row])
    book.commit(batch, 1)
    past = read_history_index(book)
    monkeypatch.setattr(journal_packs, "unpack", opened)
    assert [year for year, _ in past.career("p1")] == [2028]
    assert opened.call_count == 1


def test_long_texts_are_split_among_packs_and_cells(short):
    noise = Random(1).randbytes
    rows = [("spring", noise(16_000).hex(), noise(16_000).hex()), *ROWS[:5]]
    rows += [("spring", noise(5_000).hex()) for _ in range(20)]
    book = with_log(MemoryBook(), rows)
    before = whole(book)
    assert pack(book)
    assert whole(book) == before
    assert len(book.values(PACKED[LOG])) > 3


def test_a_damaged_pack_is_told_of(short, caplog):
    pack(book := with_log(MemoryBook(), ROWS))
    book.edit(PACKED[LOG], (2, 2), book.tabs[PACKED[LOG]][2, 2].value[:-8])
    assert len(whole(book)) == KEPT
    assert PACKED[LOG] in caplog.text


def test_a_league_has_the_same_history_packed_or_not(monkeypatch):
    def play():
        service = founded_service(2, games=4, days_per_run=400)
        run(service, Step.DEVELOPMENT)
        run(service, Step.DEVELOPMENT)
        service.transact(actions.undo, actions.tabs_for_undo)  # of rows that are packed by now
        service.transact(actions.resume)
        run(service, Step.DEVELOPMENT)
        run(service, Step.MARKET)
        past = read_history_index(service.book)
        careers = {key: (past.career(key), past.moves(key)) for key in past.players()}
        journals = [whole(service.book, each) for each in JOURNALS]
        return set(service.book.tabs), (past.players(), careers, journals)

    few_tabs, expected = play()
    monkeypatch.setattr(journal_trimming, "KEPT_ROWS", 4)
    more_tabs, found = play()
    assert found == expected
    assert len(more_tabs - few_tabs) == 4


@pytest.fixture
def league(google, short):
    """A Sheet whose next step packs its Log, and its service."""
    sheet, google.validate = google.blank(), False
    service = founded_service(2, open_book(sheet.url, google.env, create=True), games=4)
    batch = Batch()
    LOG_JOURNAL.append(batch, service.read().grid, 0, 2026, ROWS)
    service.book.commit(batch, 99)
    sheet.metadata.pop(99)
    for title in sheet.titles:  # so that the Log is the only long one
        if title in PACKED and title != LOG:
            sheet.delete_tab(title)
    return sheet, service


def sort_log(sheet):
    sheet[LOG].rows[1:31] = sheet[LOG].rows[30:0:-1]


def insert_column(sheet):
    log = sheet[LOG]
    log.grow(0, log.size[1] + 1)
    log.rows[:] = [type(row)([{}, *row["values"]]) for row in log.rows]


LATE_EDITS = {
    "sort": sort_log,
    "sort and filter": lambda sheet: [sort_log(sheet), sheet.filter_out(LOG, 4)],
    "text": lambda sheet: sheet.edit(LOG, "F3", "Corrected"),
    "formula": lambda sheet: sheet.edit(LOG, "F3", 2026, formula="=B2"),
    "note": lambda sheet: sheet[LOG].change(3, 4, [{"note": "A steal"}], dict.__or__),
    "new row": lambda sheet: sheet.insert_row(LOG, 2),
    "deleted rows": lambda sheet: sheet.delete_rows(LOG, 2, 4),
    "new column": insert_column,
}


def log_cells(sheet):
    """Return the Log's filled cells, with their notes and formats."""
    return {at: cell for at, cell in sheet[LOG].cells().items() if "userEnteredValue" in cell}


@pytest.mark.parametrize(
    ("edit", "is_cut_off"), [*((each, False) for each in LATE_EDITS), ("sort", True)]
)
def test_a_packing_that_meets_an_edit_is_taken_back(google, league, edit, is_cut_off):
    (sheet, service), edited = league, {}
    google.before(lambda: [LATE_EDITS[edit](sheet), edited.update(log_cells(sheet))], on="write")
    if is_cut_off:
        google.after(lambda: google.fail(SheetsFault.QUOTA, times=inf), on="write")
        google.fail(SheetsFault.REPLY_LOST, on="write")
        with pytest.raises(UnavailableError):
            run(service)
        google.recover()
        result = open_service(google.book(sheet)).transact(actions.pause)
    else:
        [result] = run(service)
    assert edited.items() <= log_cells(sheet).items()
    assert len(sheet.grid(PACKED[LOG]).tabs[PACKED[LOG]].rows()) == 1
    assert "They are back in it" in str(result.remarks)


def test_a_packing_that_was_taken_back_is_made_again_and_can_be_undone_across(google, league):
    sheet, service = league
    google.validate = discovery.DOCUMENT.exists()
    google.before(lambda: sheet.edit(LOG, "F3", "Corrected"), on="write")
    run(service)
    before = whole(service.book)
    assert before[1]["Change"] == "Corrected"
    [result] = run(service)
    assert "back in it" not in str(result.remarks)
    assert "Corrected" not in str(sheet[LOG].cells())
    service.transact(actions.undo, actions.tabs_for_undo)
    assert whole(service.book) == before
    assert "Corrected" not in str(sheet[LAST_SAVE].cells())


def test_history_save_lists_every_row_as_text(google, short):
    pack(with_log(open_book("book.xlsx", google.env, create=True), ROWS))
    words = ["history", "save", "book.xlsx", "log", "log.csv"]
    assert CliRunner().invoke(app, words).exit_code == 0
    with open("log.csv", encoding="utf-8-sig") as file:  # noqa: PTH123
        headings, *rows = csv.reader(file)
    assert headings == list(LOG_JOURNAL.headings)
    assert rows == [["1", "2027", *row[:3], "'=A1", "6+6"] for row in ROWS]
    assert CliRunner().invoke(app, words).exit_code == 1  # since the file is there
