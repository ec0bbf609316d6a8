"""A league's secret: made when it is needed, found unaided, and changed only on purpose."""

import stat
from pathlib import Path

import pytest

from bot.service.working_copy import WorkingCopy
from sheets.tabs import STATE
from testing.services import answer, cells, founded_service, open_service, rows, run

BOOK = "league.xlsx"


@pytest.fixture(autouse=True)
def kept(monkeypatch, tmp_path):
    """The file of secrets, in a home folder of the test's own."""
    monkeypatch.delenv("COMMISH_SECRETS_FILE")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    return tmp_path / ".commish" / "secrets"


@pytest.fixture
def in_memory(monkeypatch):
    """A function that founds a league in memory, which every command then opens."""

    def found(**env):
        service = founded_service(2, games=4, env=env)
        monkeypatch.setattr("bot.cli.books.open_book", lambda *_: service.book)
        return service

    return found


def first_roll(service):
    return WorkingCopy(service.read(), service.env, service.clock()).dice.below(10**9)


def place_bid(service):
    """Play on to the spring market, and bid there for the one team that a person runs."""
    while not (waits := run(service)[-1].status.waiting_for) or "sign" not in waits[0].id:
        for wait in waits:
            answer(service, wait.id, wait.default)
    answer(service, waits[0].id, "no")


@pytest.mark.posix
def test_a_new_league_with_a_person_gets_a_private_secret(commish, kept):
    assert str(kept) in commish("new", BOOK, "--teams", 2, "--games", 4, "--human", "Sam")
    assert stat.S_IMODE(kept.stat().st_mode) == 0o600
    assert len(kept.read_text().strip()) >= 32
    kept.unlink()
    assert "new-secret" in commish("advance", BOOK, code=1)


def test_assign_makes_a_secret_that_seals_and_leaves_the_dice_alone(commish, in_memory, kept):
    service = in_memory()
    before = first_roll(service)
    assert not kept.exists()
    commish("assign", BOOK, min(service.read().league.teams), "Sam")
    assert first_roll(service) == before
    place_bid(open_service(service.book, secret="another league's"))
    assert '"answer":"sealed:' in str(rows(service, STATE))
    assert kept.read_text().strip() not in str(cells(service))


def test_todo_shows_receipts_only_with_the_secret(commish, in_memory, kept):
    service = in_memory()
    commish("assign", BOOK, team := min(service.read().league.teams), "Sam")
    place_bid(service)
    run(service)
    assert "You bid for no free agent." in commish("todo", BOOK, team)
    assert "You bid for" not in str(cells(service))
    kept.unlink()
    assert "COMMISH_SECRET is not set" in commish("todo", BOOK, team, code=1)


def test_if_no_secret_can_be_kept_nothing_is_changed(commish, in_memory, kept):
    before = cells(service := in_memory())
    kept.parent.write_text("a file, where the folder should be")
    team = min(service.read().league.teams)
    assert "COMMISH_SECRETS_FILE" in commish("assign", BOOK, team, "Sam", code=1)
    assert cells(service) == before


@pytest.mark.parametrize("given", ["", "another"])
def test_only_new_secret_gives_up_a_secret(commish, in_memory, monkeypatch, given):
    service = in_memory(secret="hush")
    monkeypatch.setenv("COMMISH_SECRET", "hush")
    commish("assign", BOOK, min(service.read().league.teams), "Sam")
    place_bid(service)
    assert "already" in commish("new-secret", BOOK, "--yes", code=1)

    monkeypatch.setenv("COMMISH_SECRET", given)
    before = cells(service)
    assert "COMMISH_SECRET" in commish("resume", BOOK, code=1)
    assert "erases one sealed answer" in commish("new-secret", BOOK, code=1)
    assert cells(service) == before
    assert "Waiting:" in commish("new-secret", BOOK, "--yes")
    commish("resume", BOOK)
