"""Opening a book by its path, address or id."""

import subprocess
import sys

import pytest

from config.environment import Environment
from config.errors import CommishError
from sheets.backends.opening import open_book, spreadsheet_id

ID = "1aB-cD_efGhIjKlMnOpQrStUvWxYz0123456789abcdE"


@pytest.mark.parametrize(
    "name",
    [
        ID,
        f" {ID}\n",
        f"https://docs.google.com/spreadsheets/d/{ID}/edit?usp=sharing#gid=0",
        f"https://docs.google.com/spreadsheets/u/1/d/{ID}/",
        f"docs.google.com/a/example.org/spreadsheets/d/{ID}",
    ],
)
def test_a_sheet_is_known_by_its_address_or_its_id(name):
    assert spreadsheet_id(name) == ID


@pytest.mark.parametrize("name", ["league.xlsx", "league", f"{ID}.xlsx", f"leagues/{ID}"])
def test_anything_else_is_a_file(name):
    assert spreadsheet_id(name) is None


@pytest.mark.parametrize(
    "address",
    [
        f"https://discord.com/api/webhooks/1/{ID}",
        f"https://docs.google.com/spreadsheets/d/e/{ID}/pubhtml",
        f"https://drive.google.com/file/d/{ID}/view",
    ],
)
def test_another_address_is_refused_and_not_quoted(address):
    with pytest.raises(CommishError, match="not a Google Sheet's") as refusal:
        spreadsheet_id(address)
    assert ID not in str(refusal.value)


def test_a_new_book_can_be_a_file_or_a_sheet(google):
    sheet = google.blank()
    assert open_book(sheet.url, Environment(), create=True).reread().spreadsheet_id == sheet.id
    assert open_book("new.xlsx", Environment(), create=True).reread().is_file


def test_another_process_reaches_the_stand_in_and_loads_no_xlsx_library(google):
    script = (
        "import sys; from config.environment import Environment; "
        "from sheets.backends.opening import open_book; "
        "book = open_book(sys.argv[1], Environment()); "
        "print(book.read(bool).titles, 'openpyxl' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, google.blank().url], text=True)
    assert printed.strip() == "('Sheet1',) False"
