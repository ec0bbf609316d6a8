"""Rows that go through openpyxl come out as other programs left them."""

from zipfile import ZipFile

import pytest

from sheets.backends.xlsx import XlsxBook
from sheets.batch import Batch
from tests.sheets.backends.xlsx.files import SHEET, as_excel_saves, make_workbook, read_owls


def xml_after_save(path, value=1):
    XlsxBook(path).commit(Batch(cells={"Owls": {(1, 2): value}}), 1)
    with ZipFile(path) as archive:
        return archive.read(SHEET).decode()


@pytest.mark.parametrize("gap", [" ", "\n"])
def test_a_gap_between_two_fonts_is_marked_to_be_kept(tmp_path, gap):
    kept = f'<t xml:space="preserve">{gap}</t>'
    runs = f"<r><rPr><b/></rPr><t>Sam</t></r><r>{kept}</r><r><rPr><i/></rPr><t>Ames</t></r>"
    assert kept in xml_after_save(as_excel_saves(tmp_path / "runs.xlsx", strings=[runs]))


@pytest.mark.parametrize("spelling", ["line_x005F_x000D_end", "x005F_y"])
def test_a_text_keeps_its_spelling(tmp_path, spelling):
    path = as_excel_saves(tmp_path / "spelled.xlsx", strings=[f"<t>{spelling}</t>"])
    for _ in ("from the table of texts", "from its cell"):
        assert f"<t>{spelling}</t>" in xml_after_save(path)


def test_text_that_looks_escaped_is_written_as_the_standard_says(tmp_path):
    """ECMA-376, part 1, 22.9.2.19."""
    path = make_workbook(tmp_path / "typed.xlsx")
    assert "<t>_x005F_x0008_</t>" in xml_after_save(path, "_x0008_")
    assert read_owls(path).rows() == [["Ames", "_x0008_"]]


@pytest.mark.parametrize(
    ("attributes", "fixed"),
    [
        ('ht="30"', False),
        ('ht="30" customHeight="false" s="0" customFormat="1" hidden="1"', False),
        ('ht="30" customHeight="1"', True),
        ('customHeight="true" ht="30"', True),
    ],
)
def test_only_a_height_that_someone_chose_is_fixed(tmp_path, attributes, fixed):
    path = as_excel_saves(tmp_path / "rows.xlsx", f'<row r="{{n}}" {attributes}>', ["<t>A</t>"])
    xml = xml_after_save(path)
    assert ' ht="30"' in xml
    assert ("customHeight" in xml) is fixed
