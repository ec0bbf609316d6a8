"""The Google client's retries, quota, keys and error messages."""

import json
import logging
from concurrent.futures import ThreadPoolExecutor
from math import inf

import pytest

from config.environment import Environment
from config.errors import UnavailableError
from sheets.backends.google import GoogleBook, connect, errors
from sheets.backends.google.client import TRIES
from sheets.batch import Batch
from sheets.book import WriteConflictError
from testing.stand_ins.sheets import Access, SheetsFault

ENTRY = Batch(cells={"Owls": {(1, 1): "Bell"}}, appended={"Log": [["spring"]]})


def logged(sheet):
    return sheet.grid().tabs["Log"].rows()


@pytest.mark.parametrize("fault", SheetsFault)
def test_a_read_outlasts_a_fault(google, book, fault):
    google.fail(fault)
    assert book.reread().tabs["Owls"].rows() == [["Ames"]]
    assert google.requests[0].status != 200


@pytest.mark.parametrize("fault", SheetsFault)
def test_a_commit_lands_exactly_once_through_a_fault(google, sheet, book, fault):
    google.fail(fault, on="write")
    assert book.commit(ENTRY, 1).tabs["Owls"].rows() == [["Bell"]]
    assert logged(sheet) == [["spring"]]
    assert google.requests[0].status != 200


def test_a_write_that_landed_is_not_sent_again_even_if_asking_is_hard(google, sheet, book):
    google.fail(SheetsFault.REPLY_LOST, on="write")
    google.fail(SheetsFault.HTML_502, on="read", times=3)
    assert book.commit(ENTRY, 1, echo=False) is None
    assert [each.kind for each in google.requests] == ["write"] + ["read"] * 4
    assert logged(sheet) == [["spring"]]


def test_a_write_that_lands_late_is_not_mistaken_for_a_rivals(google, sheet, book):
    def deliver_the_first_try():
        first = google.requests[0]
        google.client.writer.request("post", google.origin + first.target, data=first.body)

    google.fail(SheetsFault.UNAVAILABLE, on="write")
    google.after(deliver_the_first_try, on="read")
    book.commit(ENTRY, 1)
    assert [each.status for each in google.requests if each.kind == "write"] == [503, 200, 400]
    assert logged(sheet) == [["spring"]]


def test_a_rival_who_commits_between_tries_wins(google, sheet, book):
    google.fail(SheetsFault.INTERNAL, on="write")
    google.after(lambda: google.book(sheet).commit(Batch(), 1), on="write")
    with pytest.raises(WriteConflictError):
        book.commit(ENTRY, 1)
    assert logged(sheet) == []


@pytest.mark.parametrize("on", ["write", None])
def test_trying_ends_but_not_before_a_quota_would_have_refilled(google, sheet, book, on):
    google.fail(SheetsFault.QUOTA, on=on, times=inf)
    with pytest.raises(UnavailableError, match="is busy"):
        book.commit(ENTRY, 1)
    assert len(google.requests) <= 2 * TRIES
    assert 60 < google.clock.now < 120
    google.recover()
    book.commit(ENTRY, 1)
    assert logged(sheet) == [["spring"]]


@pytest.mark.parametrize("on", ["token", "read"])
def test_a_dead_connection_is_given_up_within_seconds(google, sheet, on):
    google.fail(SheetsFault.REPLY_LOST, on=on, times=inf)
    with pytest.raises(UnavailableError, match="cannot be reached"):
        google.book(sheet).read(bool)
    assert 1 < google.clock.now <= 5


@pytest.mark.parametrize(
    "fault", [SheetsFault.HTML_502, SheetsFault.QUOTA, SheetsFault.TIMEOUT, SheetsFault.REPLY_LOST]
)
def test_a_fault_at_the_token_service_is_not_a_bad_key(google, sheet, fault):
    google.fail(fault, on="token")
    assert google.book(sheet).read(bool).titles == ("Owls", "Log")
    assert len(google.token_requests) > 1


def test_fifty_leagues_on_one_key_stay_inside_its_quota(google):
    def step(sheet):
        book = GoogleBook(sheet.id, connect(Environment()))
        with book.lock():
            book.read(bool), book.reread()
            book.commit(Batch(), 1), book.commit(Batch(), 2, echo=False)

    google.quotas = True
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(step, [google.blank() for _ in range(50)]))
    assert [each.status for each in google.requests] == [200] * 250


@pytest.mark.parametrize(
    ("access", "error", "remedy"),
    [
        (Access.NOT_SHARED, errors.NotSharedError, "add commish@stand-in.* as an Editor"),
        (Access.XLSX_ON_DRIVE, errors.ExcelOnDriveError, "File > Save as Google Sheets"),
    ],
)
def test_a_sheet_that_cannot_be_read_says_why_at_once(google, sheet, book, access, error, remedy):
    sheet.access = access
    with pytest.raises(error, match=remedy):
        book.read(bool)
    assert len(google.requests) == 1


def test_view_only_shows_in_a_commit_or_a_check_that_changes_nothing(sheet, book):
    book.commit(Batch(), 1)
    before = sheet.dump(), dict(sheet.metadata)
    book.check_writable()
    sheet.access = Access.VIEW_ONLY
    for write in (book.check_writable, lambda: book.commit(ENTRY, 2)):
        with pytest.raises(errors.ViewOnlyError, match=r"make commish@stand-in.* an Editor"):
            write()
    assert (sheet.dump(), sheet.metadata) == before


def test_an_api_that_is_off_and_a_wrong_id_are_told_apart(google, book):
    with pytest.raises(errors.WrongIdError, match="copy the whole address"):
        GoogleBook("a" * 44, google.client).read(bool)
    google.api_enabled = False
    with pytest.raises(errors.ApiOffError, match="press Enable"):
        book.read(bool)


def test_a_protected_tab_voids_the_whole_commit(sheet, book):
    sheet["Log"].protected = True
    before = sheet.dump()
    with pytest.raises(errors.RefusedError, match="Data > Protect sheets"):
        book.commit(ENTRY, 1)
    assert (sheet.dump(), sheet.metadata) == (before, {})


def test_a_deleted_key_is_a_bad_key(google, book):
    google.tokens.key_revoked = True
    google.tokens.expire()
    with pytest.raises(errors.BadKeyError, match="may have been deleted"):
        book.reread()


def test_no_key_says_how_to_get_one():
    with pytest.raises(errors.NoKeyError, match="commish init"):
        connect(Environment())


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda key: "missing.json", "cannot be read: No such file"),
        (lambda key: key[1:], "cannot be read"),
        (lambda key: key[:-30], "not JSON"),
        (lambda key: f'{{"installed": {key}}}', "not a service account's"),
        (lambda key: key.replace("client_email", "mail"), "part of it is missing"),
        (lambda key: key.replace("MII", "", 1), "has been altered"),
    ],
)
def test_a_bad_key_is_named_but_never_quoted(google, spoil, fault):
    key = spoil(google.environ["COMMISH_GOOGLE_KEY"])
    with pytest.raises(errors.BadKeyError, match=fault) as refusal:
        connect(Environment(google_key=key))
    assert google.tokens.key["private_key"].splitlines()[2] not in str(refusal.value)
    assert refusal.value.__cause__ is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_key_may_be_a_file(google, sheet, tmp_path, encoding):
    (tmp_path / "key.json").write_text(json.dumps(google.tokens.key, indent=2), encoding)
    client = connect(Environment(google_key="key.json"))
    assert GoogleBook(sheet.id, client).read(bool).titles == ("Owls", "Log")


def test_no_secret_is_logged(google, sheet, caplog):
    caplog.set_level(logging.DEBUG)
    google.fail(SheetsFault.UNAVAILABLE, on="token")
    google.fail(SheetsFault.REPLY_LOST, on="write")
    google.book(sheet).commit(ENTRY, 1)
    assertion = google.token_requests[-1].body.decode().split("&")[0][-40:]
    assert "Retrying" in caplog.text
    assert not [
        text for text in (*google.tokens.valid, assertion, "PRIVATE") if text in caplog.text
    ]


def test_a_person_is_told_when_the_wait_for_a_busy_google_grows_long(google, book, caplog):
    google.fail(SheetsFault.QUOTA, times=2)
    book.reread()
    assert caplog.messages == []
    google.fail(SheetsFault.QUOTA, times=6)
    book.reread()
    assert caplog.messages == ["Google Sheets is busy (error 429). Retrying for a minute or two."]


def test_a_read_is_given_up_sooner_than_a_write_that_google_may_still_be_working_on(google):
    assert google.client.reader.timeout[1] < 60
    assert google.client.writer.timeout[1] > 180
