"""Packing a journal's oldest rows keeps it short, and loses nothing."""

import csv
from random import Random

import pytest
from openpyxl import load_workbook
from openpyxl.comments import Comment
from typer.testing import CliRunner

from bot.cli.app import app
from bot.service import actions
from config.steps import Step
from sheets.backends.opening import open_book
from sheets.batch import Batch
from sheets.bot_tabs import journal_packs
from sheets.bot_tabs.history_index import read_history_index
from sheets.bot_tabs.journal_packs import pack_longest_journal, read_journal
from sheets.bot_tabs.journals import JOURNALS, LOG_JOURNAL
from sheets.bot_tabs.state import State
from sheets.tabs import LOG, PACKED
from testing.services import founded_service, run
from testing.stand_ins.memory_book import MemoryBook
from testing.stand_ins.sheets import updates

KEPT = 10
ROWS = [("spring", "Owls", f"Player {number}", "=A1", "6+6") for number in range(30)]


@pytest.fixture
def short(monkeypatch):
    monkeypatch.setattr(journal_packs, "KEPT_ROWS", KEPT)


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


def test_the_latest_rows_stay_and_the_rest_are_kept_with_what_was_typed_beside_them(book):
    book.commit(Batch(cells={LOG: {(1, 8): "Mine", (2, 8): "a steal", (31, 8): "a bust"}}), 2)
    before = whole(book)
    assert pack(book)
    assert [row[4] for row in book.values(LOG)] == ["Player", *(row[2] for row in ROWS[-KEPT:])]
    assert whole(book) == before
    assert (before[0]["Mine"], before[-1]["Mine"]) == ("a steal", "a bust")
    book.commit(Batch(appended={LOG: [[2, 2028, "market"]]}), 3)
    assert book.values(LOG)[KEPT + 1] == [2, 2028, "market"]


def test_a_journal_with_a_note_is_left_whole_and_not_tried_again_at_once(google, short):
    with_log(open_book("book.xlsx", google.env, create=True), ROWS)
    workbook = load_workbook("book.xlsx")
    workbook[LOG]["C3"].comment = Comment("The turning point", "Al")
    workbook.save("book.xlsx")
    for book in (open_book("book.xlsx", google.env), google.book(google.upload("book.xlsx"))):
        assert not pack(book, state := State())
        book.top_rows = None
        assert not pack(book, state)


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
    monkeypatch.setattr(journal_packs, "KEPT_ROWS", 4)
    more_tabs, found = play()
    assert found == expected
    assert len(more_tabs - few_tabs) == 4


def test_a_full_sheet_makes_its_own_room(google, monkeypatch):
    sheet, google.validate = google.blank(), False
    service = founded_service(2, open_book(sheet.url, google.env, create=True), games=4)
    run(service)
    service.book.commit(Batch(appended={LOG: [[0, 2026, "spring"]] * 4_000}), 99)
    sheet.metadata.pop(99)
    monkeypatch.setattr(updates, "MAX_CELL_COUNT", sheet.cell_count)
    [result] = run(service)
    assert result.step is Step.SPRING
    assert "Nothing is lost" in result.remarks[-1]


def test_history_save_lists_every_row_as_text(google, short):
    pack(with_log(open_book("book.xlsx", google.env, create=True), ROWS))
    words = ["history", "save", "book.xlsx", "log", "log.csv"]
    assert CliRunner().invoke(app, words).exit_code == 0
    with open("log.csv", encoding="utf-8-sig") as file:  # noqa: PTH123
        headings, *rows = csv.reader(file)
    assert headings == list(LOG_JOURNAL.headings)
    assert rows == [["1", "2027", *row[:3], "'=A1", "6+6"] for row in ROWS]
    assert CliRunner().invoke(app, words).exit_code == 1  # since the file is there
