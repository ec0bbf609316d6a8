"""A file is parsed as openpyxl would parse it, and no more of it is held than is needed."""

import subprocess
import sys
import tracemalloc
from random import Random

import pytest
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.utils.cell import get_column_letter

from config.errors import CommishError
from sheets.backends.xlsx import XlsxBook
from sheets.backends.xlsx.elements import column_number, parse_area
from sheets.backends.xlsx.number_formats import BUILT_IN_FORMATS, FIRST_CUSTOM_ID
from sheets.batch import Batch, TabFormat
from tests.sheets.backends.xlsx.files import SHEET, as_excel_saves, make_workbook, patch, read_owls

NOISE = Random(1).randbytes
PACKS = [NOISE(15_000).hex() for _ in range(100)]
SIZE = sum(map(len, PACKS))


def peak_memory(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_the_built_in_formats_and_the_columns_are_openpyxls():
    assert (BUILT_IN_FORMATS, FIRST_CUSTOM_ID) == (BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE)
    numbers = [*range(1, 800), 16_384]
    assert [column_number(get_column_letter(number)) for number in numbers] == numbers


@pytest.mark.parametrize(
    ("text", "area"),
    [
        ("$b$2", (2, 2, 2, 2)),
        ("C3:A1", (1, 1, 3, 3)),
        ("$B:AA", (1, 2, 1_048_576, 27)),
        ("2:$3", (2, 1, 3, 16_384)),
    ],
)
def test_a_range_is_parsed(text, area):
    assert parse_area(text) == area


@pytest.mark.parametrize("text", ["", ":", "A1:", "A:3", "A1:B", "ABCD1", "1A", "A1:B2:C3"])
def test_what_is_not_a_range_is_refused(text):
    with pytest.raises(ValueError, match="is not a"):
        parse_area(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("padding", [0, 20_000])
def test_a_tab_that_declares_entities_is_refused(tmp_path, encoding, padding):
    opening = f'{" " * padding}<!DOCTYPE worksheet [<!ENTITY cells "<c/><c/>">]>'
    path = make_workbook(tmp_path / "league.xlsx")
    patch(path, SHEET, lambda xml: (opening + xml.decode()).encode(encoding))
    with pytest.raises(CommishError, match="is damaged"):
        read_owls(path)


def test_long_texts_that_a_reading_passes_over_are_not_kept_but_can_still_be_read(tmp_path):
    texts = [*PACKS, "last"]
    path = as_excel_saves(tmp_path / "league.xlsx", strings=[f"<t>{text}</t>" for text in texts])
    patch(path, SHEET, lambda xml: xml.replace(b"<v>0</v>", b"<v>100</v>"))
    book = XlsxBook(path)
    book.read(lambda _: False)
    assert peak_memory(lambda: book.first_row("Owls")) < SIZE / 4
    assert book.values("Owls") == [[text] for text in ("last", *texts[1:])]


def test_a_save_makes_no_second_copy_of_the_file(tmp_path):
    book, tabs = XlsxBook.create(tmp_path / "league.xlsx"), dict.fromkeys("AB", TabFormat())
    book.commit(Batch(new_tabs=tabs, appended={"A": [[text] for text in PACKS]}), 1, echo=False)
    book.read("B".__eq__)
    batch = Batch(cells={"B": {(1, 1): "new"}})
    assert peak_memory(lambda: book.commit(batch, 2)) < book.path.stat().st_size / 2
    assert XlsxBook(book.path).column("A", 1) == book.column("A", 1) == PACKS


def test_a_file_with_no_formulas_is_read_and_saved_without_openpyxl(tmp_path):
    script = (
        "import sys; from sheets.backends.xlsx import XlsxBook; from sheets.batch import Batch; "
        "grid = XlsxBook(sys.argv[1]).commit(Batch(appended={'Owls': [[1]]}), 1); "
        "print(grid.tabs['Owls'].rows(), 'openpyxl' in sys.modules)"
    )
    command = [sys.executable, "-c", script, make_workbook(tmp_path / "league.xlsx")]
    assert subprocess.check_output(command, text=True).strip() == "[['Ames', 27], [1, None]] False"
