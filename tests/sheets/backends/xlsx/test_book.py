"""Reading and saving an .xlsx file without losing anything in it."""

import errno
import os
import re
import signal
import subprocess
import sys
from datetime import date
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook
from openpyxl.utils.datetime import MAC_EPOCH

from config.errors import CommishError, UnavailableError
from sheets import limits
from sheets.backends import locking
from sheets.backends.xlsx import XlsxBook
from sheets.batch import Batch, Style, TabFormat
from sheets.book import WriteConflictError
from sheets.grid import Area, Cell
from testing.workbooks import stored_notes, workbook_contents
from tests.sheets.backends.xlsx.files import (
    FIRST_ROW,
    SHEET,
    everything,
    make_workbook,
    patch,
    read_owls,
)

RENAME = Batch(cells={"Owls": {(1, 1): "Bell"}})


@pytest.fixture
def path(tmp_path):
    return make_workbook(tmp_path / "league.xlsx")


def test_everything_in_a_lived_in_workbook_survives(workbook):
    path = workbook("lived-in")
    before, notes_before = workbook_contents(path), stored_notes(path)
    book = XlsxBook(path)
    book.commit(Batch(new_tabs={"Commish Log": TabFormat()}), 1, echo=False)
    book.commit(Batch(appended={"Commish Log": [["again"]]}), 2, echo=False)
    XlsxBook(path).commit(Batch(removed_tabs=["Commish Log"]), 3, echo=False)
    assert workbook_contents(path) == before
    assert stored_notes(path) == notes_before != []


def test_number_formats_are_read_right_as_libreoffice_numbers_them(workbook):
    tab = XlsxBook(workbook("clean")).read(everything).tabs["Port Alder Otters"]
    assert tab[1, 5] == Cell(2028)
    assert '\\$0.0"MM"' in {cell.number_format for cell in tab.cells.values()}


def test_a_save_keeps_every_digit_of_a_number_that_it_does_not_write(path):
    row = b'<row r="1"><c r="B1"><v>0.48148148148148145</v></c></row>'
    patch(path, SHEET, lambda xml: FIRST_ROW.sub(row, xml))
    assert XlsxBook(path).commit(RENAME, 1).tabs["Owls"].rows() == [["Bell", 13 / 27]]


def test_a_shared_formula_is_read_in_each_cell(path):
    row = (
        b'<row r="1"><c r="B1"><f t="shared" si="0" ref="B1:C1">B2+1</f><v>1</v></c>'
        b'<c r="C1"><f t="shared" si="0"/><v>1</v></c></row>'
    )
    patch(path, SHEET, lambda xml: FIRST_ROW.sub(row, xml))
    assert read_owls(path)[1, 3] == Cell(1, "=C2+1")


def test_a_workbook_that_counts_days_from_1904_keeps_its_dates(path):
    def from_1904(workbook):
        workbook.epoch = MAC_EPOCH
        workbook.active["A2"] = date(2028, 4, 3)

    book = XlsxBook(make_workbook(path, from_1904))
    tab = book.commit(Batch(cells={"Owls": {(2, 2): date(2028, 4, 4)}}), 1).tabs["Owls"]
    assert tab.rows()[1] == [date(2028, 4, 3), date(2028, 4, 4)]


def test_a_name_like_a_formula_is_still_text_after_later_saves(path):
    name = '=IMPORTXML("a", "//b")'
    XlsxBook(path).commit(Batch(cells={"Owls": {(2, 1): name, (2, 2): "_x0041_\x07"}}), 1)
    XlsxBook(path).commit(RENAME, 2)
    assert load_workbook(path).active["A2"].data_type == "s"
    assert read_owls(path).rows()[1] == [name, "_x0041_\x07"]


def test_a_new_tab_is_formatted(path):
    tab_format = TabFormat(
        hidden=True,
        frozen_rows=1,
        widths={1: 20},
        styles=[(Area(1, 1, 1, 2), Style(bold=True)), (Area(1, 2, 1, 2), Style(fill="FF0000"))],
        drop_downs=[(Area(2, 1, 2, 1), ("A", "B"))],
        tick_boxes=[Area(2, 2, 3, 2)],
    )
    XlsxBook(path).commit(
        Batch(new_tabs={"Desk": tab_format}, tick_boxes={"Desk": {(2, 2): False}}), 1
    )
    desk = load_workbook(path)["Desk"]
    assert (desk.sheet_state, desk.freeze_panes) == ("hidden", "A2")
    assert desk.column_dimensions["A"].width == 20
    assert (desk["B1"].font.b, desk["B1"].fill.fgColor.rgb) == (True, "FFFF0000")
    rules = {str(rule.sqref): rule.formula1 for rule in desk.data_validations.dataValidation}
    assert rules == {"A2": '"A,B"', "B3": '"TRUE,FALSE"'}


def test_a_full_disk_leaves_the_file_as_it_was(path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    book, before = XlsxBook(path), path.read_bytes()
    entry = Batch(appended={"Owls": [["once"]]})
    with monkeypatch.context() as patched:
        patched.setattr("os.fsync", full)
        with pytest.raises(CommishError, match=r"No space left.*unchanged"):
            book.commit(entry, 1)
    assert path.read_bytes() == before
    assert not list(path.parent.glob("*.saving"))
    assert book.commit(entry, 1).tabs["Owls"].rows() == [["Ames", 27], ["once", None]]


@pytest.mark.parametrize(("syncs", "name"), [(0, "Ames"), (1, "Bell")], ids=["before", "after"])
@pytest.mark.posix
def test_a_kill_on_either_side_of_the_rename_leaves_a_whole_unlocked_file(path, syncs, name):
    script = f"""
import os, signal
from sheets.batch import Batch
from sheets.backends.xlsx import XlsxBook
spared = iter(range({syncs}))
os.fsync = lambda _: next(spared, None) is None and os.kill(os.getpid(), signal.SIGKILL)
XlsxBook("league.xlsx").commit(Batch(cells={RENAME.cells}), 1)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGKILL
    assert read_owls(path).rows() == [[name, 27]]
    assert XlsxBook(path).commit(RENAME, 2).tabs["Owls"].rows() == [["Bell", 27]]
    assert not list(path.parent.glob("*.saving"))


def test_waiting_for_the_lock_has_an_end(path, monkeypatch):
    monkeypatch.setattr(locking, "TIMEOUT_SECONDS", 0)
    with XlsxBook(path).lock(), pytest.raises(UnavailableError, match="Another run"):
        XlsxBook(path).commit(RENAME, 1)


def test_a_persons_save_is_not_written_over(path):
    book = XlsxBook(path)
    book.read(everything)
    make_workbook(path, lambda workbook: workbook.active.append(["Cole"]))
    with pytest.raises(WriteConflictError):
        book.commit(RENAME, 1)
    assert read_owls(path).rows() == [["Ames", 27], ["Cole", None]]


@pytest.mark.parametrize("sign", ["~$league.xlsx", ".~lock.league.xlsx#"])
def test_a_file_open_in_a_spreadsheet_program_is_not_written(path, sign):
    path.with_name(sign).touch()
    with pytest.raises(UnavailableError, match="Close it and try again"):
        XlsxBook(path).commit(RENAME, 1)


@pytest.mark.posix
def test_a_save_follows_a_link_and_keeps_the_files_permissions(path):
    path.chmod(0o640)
    (link := path.with_name("link.xlsx")).symlink_to(path)
    XlsxBook(link).commit(RENAME, 1)
    assert (link.is_symlink(), path.stat().st_mode & 0o777) == (True, 0o640)
    assert read_owls(path)[1, 1].value == "Bell"


def test_a_value_hidden_under_a_merged_cell_survives(path):
    merged = b'</sheetData><mergeCells><mergeCell ref="A1:B1"/></mergeCells>'
    patch(path, SHEET, lambda xml: xml.replace(b"</sheetData>", merged))
    tab = XlsxBook(path).commit(RENAME, 1).tabs["Owls"]
    assert (tab.rows(), tab.merges) == ([["Bell", 27]], [Area(1, 1, 1, 2)])


def test_a_workbook_with_no_settings_for_calculation_can_be_saved(path):
    patch(path, "xl/workbook.xml", lambda xml: re.sub(rb"<calcPr[^>]*>", b"", xml))
    XlsxBook(path).commit(RENAME, 1)
    assert load_workbook(path).calculation.fullCalcOnLoad


def test_a_dated_copy_never_replaces_an_earlier_one(path):
    book, original = XlsxBook(path), path.read_bytes()
    first = book.check_and_back_up()
    book.commit(RENAME, 1)
    second = book.check_and_back_up()
    assert re.search(r"league before Commish \d{4}-\d\d-\d\d\.xlsx$", first)
    assert [path.with_name(os.path.split(copy)[1]).read_bytes() for copy in (first, second)] == [
        original,
        path.read_bytes(),
    ]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.unlink(), "There is no file called"),
        (lambda path: (path.unlink(), path.mkdir()), "is a folder"),
        (lambda path: path.write_bytes(b""), "is damaged"),
        (lambda path: path.write_text("Name,Age\n"), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-99]), "is damaged"),
        (lambda path: ZipFile(path, "w").close(), "is damaged"),
        (lambda path: patch(path, SHEET, lambda xml: xml[:-40]), "is damaged"),
        (lambda path: path.write_bytes(b"\xd0\xcf\x11\xe0"), "has a password"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(path, spoil, message):
    spoil(path)
    with pytest.raises(CommishError, match=message):
        read_owls(path)


def test_another_kind_of_file_is_to_be_saved_as_xlsx(path):
    with pytest.raises(CommishError, match="save it as an Excel workbook"):
        read_owls(path.rename("league.ods"))


@pytest.mark.parametrize(
    ("name", "message"),
    [("league.xlsx", "already exists"), ("new.csv", "must end in"), ("no/new.xlsx", "no folder")],
)
def test_a_new_league_needs_a_free_name(path, name, message):
    with pytest.raises(CommishError, match=message):
        XlsxBook.create(path.parent / name)


@pytest.mark.parametrize(
    "limit",
    [
        "TABS",
        "ROWS",
        "COLUMNS",
        "CELL_LENGTH",
        "CELLS",
        "READ_MEGABYTES",
        "PART_MEGABYTES",
        "PARTS",
        "UNZIPPED_MEGABYTES",
    ],
)
def test_a_file_past_a_limit_is_refused(path, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 0)
    with pytest.raises(limits.TooLargeError, match="limit"):
        read_owls(path)
