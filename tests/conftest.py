import os
import shutil
from pathlib import Path

import pytest

from bot.cli.app import collect_seldom

TESTS = Path(__file__).parent


def pytest_configure():
    collect_seldom()


@pytest.fixture(autouse=True)
def _no_real_environment(monkeypatch, tmp_path):
    """No test may see a developer's credentials, in variables or in a `.env` file."""
    for name in [name for name in os.environ if name.startswith("COMMISH_")]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def shared():
    """Reference material that is not ours to ship."""
    folder = TESTS.parent.parent / "shared"
    if not folder.is_dir():
        pytest.skip("needs the reference material in ../shared")
    return folder


@pytest.fixture
def workbook(tmp_path):
    """Gives a scratch copy of a sample workbook, by name."""
    return lambda name: Path(shutil.copy(TESTS / "workbooks" / f"{name}.xlsx", tmp_path))


@pytest.fixture
def google(monkeypatch):
    """The Sheets stand-in, with the environment pointing at it."""
    from testing.stand_ins.sheets import SheetsStandIn

    with SheetsStandIn() as stand_in:
        for name, value in stand_in.environ.items():
            monkeypatch.setenv(name, value)
        yield stand_in
    assert not stand_in.unmodelled


@pytest.fixture
def discord_server(monkeypatch):
    """The Discord stand-in, with the environment naming its webhook. No wait is a real one."""
    from bot.posting.timeouts import TIMEOUTS
    from testing.stand_ins.discord_server import DiscordStandIn

    for name, value in list(vars(TIMEOUTS).items()):
        monkeypatch.setattr(TIMEOUTS, name, value)  # so that it is put back afterwards
    with DiscordStandIn(patience=TIMEOUTS) as stand_in:
        for name, value in stand_in.environ.items():
            monkeypatch.setenv(name, value)
        yield stand_in
    assert not stand_in.unmodelled
