"""Fixtures for every test: a clean environment, commands, sample workbooks and the stand-ins."""

import gc
import json
import os
import shutil
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import Mock, patch

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.cli.suggestions import one_command
from bot.news.context import reraise
from bot.posting.timeouts import TIMEOUTS
from bot.service import editions, local_note, snapshot
from sheets.backends.xlsx.reading import XlsxReader
from testing.paths import SHARED, WORKBOOKS
from testing.readings import read_league_once
from testing.stand_ins.discord_server import DiscordStandIn
from testing.stand_ins.sheets import SheetsStandIn

SECRETS_FILE = "COMMISH_SECRETS_FILE"
IS_POSIX = os.name == "posix"

collect_ignore = [] if IS_POSIX else ["bot/test_fault_run.py"]  # which cannot even be imported


def pytest_configure(config):
    folder = TemporaryDirectory()  # for every fixture and subprocess, in place of the home folder
    config.add_cleanup(folder.cleanup)
    os.environ[SECRETS_FILE] = str(Path(folder.name, "secrets"))
    gc.set_threshold(300_000)  # a league is many small objects, so collecting often is slow
    pytest.register_assert_rewrite("testing.checks")


def pytest_runtest_setup(item):
    if item.get_closest_marker("posix") and not IS_POSIX:
        pytest.skip("needs a shell, signals or file modes")


def pytest_collection_finish():
    gc.freeze()  # or each collection would go through all that has been imported


@pytest.fixture(autouse=True)
def _no_real_environment(monkeypatch, tmp_path):
    """No test may see a developer's credentials, in variables or in a `.env` file."""
    for name in [
        name for name in os.environ if name.startswith("COMMISH_") and name != SECRETS_FILE
    ]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    shutil.rmtree(Path(os.environ[SECRETS_FILE]).with_name(local_note.FOLDER), ignore_errors=True)


@pytest.fixture(autouse=True)
def _no_remembered_book():
    """A test that calls a command's function directly must not leave its book to the next."""
    with one_command():
        yield


@pytest.fixture(autouse=True, scope="session")
def _no_reading_twice():
    """A league that some test has just read is not read again."""
    with patch.object(snapshot, "read_league", read_league_once):
        yield


@pytest.fixture(autouse=True, scope="session")
def _no_collection_after_a_step():
    """The scheduler's would go through all that earlier tests keep, for a second each time."""
    with patch("bot.scheduler.gc", Mock()):
        yield


@pytest.fixture(autouse=True)
def _no_faulty_story(monkeypatch):
    """A bug in a story fails the test, where a real league would go on without that story."""
    monkeypatch.setattr(editions, "log_fault", reraise)


@pytest.fixture(scope="session")
def shared():
    """Reference material that is not ours to ship."""
    if not SHARED.is_dir():
        pytest.skip("needs the reference material in ../shared")
    return SHARED


@pytest.fixture
def parse_once(monkeypatch):
    """Have a test's commands share a file's reader, which parses only tabs that have changed."""
    monkeypatch.setattr("sheets.backends.xlsx.book.XlsxReader", cache(XlsxReader))


@pytest.fixture
def commish(parse_once):
    """A function that runs a command as its user would, and returns its output or its JSON.

    The command must end with `code`, and never with a traceback.
    """

    def run(*words, code=0, typed=None):
        words = list(map(str, words))
        result = CliRunner().invoke(app, words, input=typed, catch_exceptions=False)
        assert result.exit_code == code, result.output
        is_json = "--json" in words or (words[0] == "export" and code == 0)
        return json.loads(result.stdout) if is_json else result.output

    return run


@pytest.fixture
def no_drawing(monkeypatch):
    """Have posts carry a few bytes in place of each picture, which is slow to draw."""
    monkeypatch.setattr("bot.messages.posts.render_png", lambda picture: b"a picture")


@pytest.fixture
def workbook(tmp_path):
    """A function that makes a scratch copy of a sample workbook, by name."""
    return lambda name: Path(shutil.copy(WORKBOOKS / f"{name}.xlsx", tmp_path))


@pytest.fixture
def google(monkeypatch):
    """The Sheets stand-in, with the environment pointing at it."""
    with SheetsStandIn() as stand_in:
        for name, value in stand_in.environ.items():
            monkeypatch.setenv(name, value)
        yield stand_in
    assert not stand_in.unmodeled


@pytest.fixture
def discord_server(monkeypatch):
    """The Discord stand-in, with the environment naming its webhook. No wait is a real one."""
    for name, value in list(vars(TIMEOUTS).items()):
        monkeypatch.setattr(TIMEOUTS, name, value)  # so that it is put back afterward
    with DiscordStandIn(timeouts=TIMEOUTS) as stand_in:
        for name, value in stand_in.environ.items():
            monkeypatch.setenv(name, value)
        yield stand_in
    assert not stand_in.unmodeled
