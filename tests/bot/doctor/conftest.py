import pytest

from tests.bot.leagues import founded


@pytest.fixture
def sheet(google, monkeypatch):
    """A small league with a secret and a timetable, in the Sheet that COMMISH_BOOK names."""
    sheet = google.blank()
    monkeypatch.setenv("COMMISH_BOOK", sheet.url)
    monkeypatch.setenv("COMMISH_SECRET", "the-leagues-own")
    google.validate, usual = False, google.validate  # slow, and founding has its own tests
    founded(2, google.book(sheet), games=4, run_at="0 18 * * sun")
    google.validate = usual
    return sheet
