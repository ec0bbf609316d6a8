"""The league that the doctor's tests examine."""

import pytest

from testing.services import founded_service


@pytest.fixture(scope="session")
def founded_once():
    return []


@pytest.fixture
def sheet(google, monkeypatch, founded_once):
    """A small league with a secret and a timetable, in the Sheet that COMMISH_BOOK names."""
    sheet = google.blank("a-league-that-sees-the-doctor")
    monkeypatch.setenv("COMMISH_BOOK", sheet.url)
    monkeypatch.setenv("COMMISH_SECRET", "the-leagues-own")
    if not founded_once:
        google.validate, usual = False, google.validate  # slow, and founding has its own tests
        founded_service(2, google.book(sheet), games=4, run_at="0 18 * * sun")
        google.validate = usual
        founded_once.append(sheet.snapshot())
    sheet.restore(*founded_once, markers=True)
    return sheet
