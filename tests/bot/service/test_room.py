"""A league goes on in a full Sheet for as long as our own tabs can give room back."""

import pytest

from bot.service import actions
from config.steps import Step
from sheets.backends.opening import open_book
from sheets.batch import Batch
from sheets.book import BookFullError
from sheets.bot_tabs.journal_packs import read_journal
from sheets.bot_tabs.journals import LOG_JOURNAL
from sheets.tabs import FREE_AGENTS, LOG, PACKED, PLAYERS, STANDINGS, TEAMS
from testing.services import founded_service, run
from testing.stand_ins.sheets import updates

ROWS = [("spring", "Owls", f"Player {number}") for number in range(1_500)]


@pytest.fixture
def sheet(google):
    google.validate = False
    return google.blank()


@pytest.fixture
def service(google, sheet):
    return founded_service(2, open_book(sheet.url, google.env, create=True), games=4)


@pytest.fixture
def leave_room(sheet, monkeypatch):
    return lambda cells: monkeypatch.setattr(updates, "MAX_CELL_COUNT", sheet.cell_count + cells)


def delete_blank_rows(sheet):
    for title, tab in sheet.grid().tabs.items():
        rows, _ = sheet[title].size
        if (filled := max(tab.cells, default=(1, 1))[0] + 1) < rows:
            sheet.delete_rows(title, filled + 1, rows)


def test_hidden_blank_rows_go_unless_something_is_there_or_draws_on_them(
    sheet, service, leave_room
):
    sheet.add_tab("Mine")
    sheet.edit("Mine", "A1", 0, formula=f"=COUNT('{STANDINGS}'!D2:D900)")
    sheet[TEAMS].change(499, 0, [{"note": "Far down"}], dict.__or__)
    sizes = {title: sheet[title].size for title in ("Mine", FREE_AGENTS, STANDINGS)}
    leave_room(0)
    assert run(service)[0].status.league == service.read().league
    assert {title: sheet[title].size for title in sizes} == sizes
    assert (sheet[TEAMS].size[0], sheet[PLAYERS].size[0] < 200) == (520, True)


def fill_log(sheet, service, rows):
    run(service)
    batch = Batch()
    LOG_JOURNAL.append(batch, service.read().grid, 0, 2026, rows)
    service.book.commit(batch, 99, echo=False)
    sheet.metadata.pop(99)
    delete_blank_rows(sheet)


def test_journals_are_packed_with_whatever_room_there_is(sheet, service, leave_room):
    fill_log(sheet, service, ROWS)
    leave_room(300)
    league = service.read().league
    assert run(service)[0].step is Step.SPRING
    assert PACKED[LOG] in sheet.titles
    names = [row.get("Player") for row in read_journal(service.book, LOG_JOURNAL).rows()]
    assert {name for *_, name in ROWS} <= set(names)
    service.transact(actions.undo, actions.tabs_for_undo)
    assert service.read().league == league


def test_making_room_does_not_hide_that_an_old_version_was_restored(sheet, service, leave_room):
    fill_log(sheet, service, ROWS[:700])
    old = sheet.snapshot()
    service.transact(actions.pause)
    sheet.restore(old)
    leave_room(300)
    [result] = run(service)
    assert PACKED[LOG] in sheet.titles
    assert "earlier version" in result.state.pause.reason


def test_a_sheet_that_is_full_of_the_commissioners_cells_says_so(sheet, service, leave_room):
    sheet.add_tab("Mine")
    delete_blank_rows(sheet)
    sheet["Mine"].grow(2_000, 26)
    leave_room(0)
    before = sheet.dump()
    with pytest.raises(BookFullError, match="delete the blank rows and columns of your largest"):
        run(service)
    assert sheet.dump() == before
    sheet.delete_tab("Mine")
    assert run(service)[0].step is Step.PIPELINE
