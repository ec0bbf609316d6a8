"""From what a person calls a book to the book. Only the libraries that it needs are imported."""

import re
from pathlib import Path

from config.environment import Environment
from config.errors import CommishError
from sheets.book import Book

_ID = r"[A-Za-z0-9_-]{25,}"
_SHEET_URL = re.compile(rf"(?:https?://)?docs\.google\.com/.*?spreadsheets/(?:u/\d+/)?d/({_ID})")
_WEB_ADDRESS = re.compile(r"https?://|(docs|drive)\.google\.com/")


def spreadsheet_id(name: str) -> str | None:
    """The id in a Google Sheet's address, or the bare id. None if the name is a file's."""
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
    """With `create`, the book reads as having no tabs, and its first commit makes it.

    That needs a file that does not exist yet, or a Google Sheet with nothing in it.
    """
    if sheet := spreadsheet_id(name):
        from sheets.backends.google import GoogleBook, connect

        client = connect(env)
        return GoogleBook.create(sheet, client) if create else GoogleBook(sheet, client)

    from sheets.backends.xlsx import XlsxBook

    path = Path(name).expanduser()
    return XlsxBook.create(path) if create else XlsxBook(path)
