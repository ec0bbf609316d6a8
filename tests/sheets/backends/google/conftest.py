"""A small Sheet on the Google stand-in, and a book over it."""

import pytest


@pytest.fixture
def sheet(google):
    sheet = google.blank()
    sheet.rename_tab("Sheet1", "Owls")
    sheet.edit("Owls", "A1", "Ames")
    sheet.add_tab("Log")
    return sheet


@pytest.fixture
def book(google, sheet):
    """The Sheet as a book, read once but for its Log. The count of requests starts afterward."""
    book = google.book(sheet)
    book.read(lambda title: title != "Log")
    google.requests.clear()
    return book
