"""Open a book by its path, address or id."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from config.environment import Environment
from config.errors import CommishError
from config.lazy import lazy_module
from sheets.book import Book

# Each backend's libraries are slow to import, so only the one in use is loaded.
if TYPE_CHECKING:
    from sheets.backends import google, xlsx
else:
    google = lazy_module("sheets.backends.google")
    xlsx = lazy_module("sheets.backends.xlsx")

_ID = r"[A-Za-z0-9_-]{25,}"
_SHEET_URL = re.compile(rf"(?:https?://)?docs\.google\.com/.*?spreadsheets/(?:u/\d+/)?d/({_ID})")
_WEB_ADDRESS = re.compile(r"https?://|(docs|drive)\.google\.com/")


def spreadsheet_id(name: str) -> str | None:
    """Return the id in a Google Sheet's address, or the bare id. None for a file's name."""
    name = name.strip()
    if address := _SHEET_URL.match(name):
        return address[1]
    if _WEB_ADDRESS.match(name):
        # Not quoted back, since it may be a webhook pasted in the wrong place.
        raise CommishError(
            "That address is not a Google Sheet's. Open the Sheet and copy the address from the "
            "browser's bar: it starts with https://docs.google.com/spreadsheets/d/. If it "
            "is an Excel file on Google Drive, first choose File > Save as Google Sheets."
        )
    return name if re.fullmatch(_ID, name) else None


def open_book(name: str, env: Environment, *, create: bool = False) -> Book:
    """Open the Google Sheet or .xlsx file that `name` refers to.

    With `create`, the book reads as having no tabs, and its first commit makes it.

    That needs a file that does not exist yet, or a Google Sheet with nothing in it.
    """
    if sheet := spreadsheet_id(name):
        client = google.connect(env)
        return (
            google.GoogleBook.create(sheet, client) if create else google.GoogleBook(sheet, client)
        )
    path = Path(name).expanduser()
    return xlsx.XlsxBook.create(path) if create else xlsx.XlsxBook(path)
