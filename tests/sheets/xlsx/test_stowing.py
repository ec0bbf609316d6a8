"""Rows that a save leaves alone are not loaded, and must come out as if they had been."""

from datetime import date
from shutil import which
from subprocess import run

import pytest
from openpyxl import load_workbook

from sheets.batch import Batch, Look, Style
from sheets.grid import OURS, Area
from sheets.xlsx import XlsxBook
from sheets.xlsx.saving import Draft

LOG = f"{OURS}Log"
OLD = [[n, f'<row r="1"> & {n}', date(2030, 4, 1)] for n in range(1, 1500)]


@pytest.fixture
def path(tmp_path):
    look = Look(frozen_rows=1, styles=[(Area(1, 1, 1, 3), Style(bold=True))])
    XlsxBook.create(tmp_path / "long.xlsx").commit(
        Batch(new_tabs={LOG: look}, appended={LOG: OLD}), 1
    )
    return tmp_path / "long.xlsx"


def rows(path):
    """As another program reads them."""
    found = load_workbook(path, read_only=True)[LOG].values
    return [[cell.date() if hasattr(cell, "date") else cell for cell in row] for row in found]


def test_old_rows_keep_their_values_and_looks(path):
    assert Draft.load("long", path.read_bytes(), Batch()).stowed[LOG]
    book, new = XlsxBook(path), [[0, "new", "row"], [-1, "newer", "row"]]
    for number, row in enumerate(new, 2):
        book.commit(Batch(appended={LOG: [row]}), number, echo=False)
    sheet = load_workbook(path)[LOG]
    assert rows(path) == OLD + new
    assert (sheet["A1"].font.b, sheet["A2"].font.b, sheet.freeze_panes) == (True, False, "A2")


def test_a_stowed_row_can_be_edited_next(path):
    book = XlsxBook(path)
    book.commit(Batch(appended={LOG: [[0, "new", "row"]]}), 2, echo=False)
    book.commit(Batch(cells={LOG: {(1, 1): 7, (9, 1): 8}}), 3, echo=False)
    edited = [[{1: 7, 9: 8}.get(first, first), *rest] for first, *rest in OLD]
    assert rows(path) == [*edited, [0, "new", "row"]]


def test_a_row_that_was_never_stored_lands_between_its_neighbours(tmp_path):
    book, spots = XlsxBook.create(tmp_path / "gaps.xlsx"), [(1, 1), (5, 1), (9, 1), (12, 1)]
    book.commit(Batch(new_tabs={LOG: Look()}, cells={LOG: dict.fromkeys(spots, "old")}), 1)
    book.commit(Batch(cells={LOG: {(3, 1): "new", (7, 1): "new"}}), 2)
    found = [row[0] for row in rows(book.path) if row and row[0]]
    assert found == ["old", "new", "old", "new", "old", "old"]


@pytest.mark.skipif(not which("soffice"), reason="needs LibreOffice")
def test_a_file_that_another_program_saved_keeps_its_words(path, tmp_path):
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    XlsxBook(path).commit(Batch(appended={LOG: [[0, "new", "row"]]}), 2, echo=False)
    run(["soffice", profile, "--convert-to", "xlsx", "--outdir", "resaved", path], check=True)
    resaved = tmp_path / "resaved" / path.name
    XlsxBook(resaved).commit(Batch(appended={LOG: [[-1, "newer", "row"]]}), 3, echo=False)
    assert rows(resaved) == [*OLD, [0, "new", "row"], [-1, "newer", "row"]]
