"""`commish init`, answered from the keyboard."""

import json
import re
import stat
from pathlib import Path

import pytest
from dotenv import dotenv_values

from bot.cli.wizard.repository import WORKFLOW
from bot.service.league_service import LeagueService
from config.environment import load_environment
from sheets.backends.opening import open_book
from sheets.backends.xlsx import XlsxBook
from testing.checks.workflow import run_workflow
from testing.services import founded_service
from testing.stand_ins.gh import GhStandIn
from testing.stand_ins.sheets import Access

ENTER = ""
NO_DISCORD = (ENTER, ENTER)


@pytest.fixture(autouse=True)
def key_file(google, discord_server, monkeypatch):
    """A computer with nothing set up, but the key that Google downloaded."""
    google.validate = False  # slow, and these requests have their own tests
    monkeypatch.delenv("COMMISH_GOOGLE_KEY")
    monkeypatch.delenv("COMMISH_DISCORD_WEBHOOK")
    Path("my key.json").write_text(json.dumps(google.tokens.key, indent=2))
    return f"'{Path('my key.json').absolute()}' "  # as a terminal types a file dragged into it


@pytest.fixture
def init(commish):
    return lambda *answers, code=0: commish("init", typed="\n".join(answers) + "\n", code=code)


def saved():
    return dotenv_values(".env")


def read_snapshot():
    env = load_environment()
    return LeagueService(open_book(env.book, env), env).read()


@pytest.mark.posix
def test_from_an_empty_sheet_to_posted_news(init, commish, google, discord_server, key_file):
    sheet, webhook = google.blank(), discord_server.webhook
    league, timetable = ("2",), ("chicago", "mon thu 7pm")
    output = init(sheet.url, key_file, webhook.url, ENTER, *league, *timetable)
    assert google.account in output
    assert "No faults found" in output
    assert stat.S_IMODE(Path(".env").stat().st_mode) == 0o600
    settings = read_snapshot().settings
    assert (settings.time_zone, settings.run_at) == ("America/Chicago", "0 19 * * mon,thu")

    secret, key = saved()["COMMISH_SECRET"], google.tokens.key["private_key"].splitlines()[1]
    assert len(secret) >= 32
    for hidden in (secret, key, webhook.token):
        assert hidden not in output + str(sheet.dump())

    first = saved()
    init(*[ENTER] * 6)
    assert (saved(), read_snapshot().settings) == (first, settings)

    Path("my key.json").unlink()
    commish("advance", "--until", "spring")
    assert discord_server.news.messages


@pytest.mark.parametrize(("has_gh", "actions"), [(True, 9), (False, 12)])
@pytest.mark.posix
def test_it_leaves_a_workflow_whose_own_commands_take_a_step(
    init, google, discord_server, key_file, monkeypatch, has_gh, actions
):
    """An action is a command, an answer, or one thing done on a website or to a file."""
    monkeypatch.setattr("bot.cli.wizard.timetable.get_localzone_name", lambda: "Europe/Paris")
    monkeypatch.setattr("bot.cli.wizard.spreadsheet.has_terminal", lambda: True)
    monkeypatch.setattr("bot.cli.wizard.spreadsheet.SECONDS_BETWEEN_TRIES", 0)
    gh = GhStandIn(Path("gh").absolute()).install("repo, workflow") if has_gh else None
    sheet = google.blank()
    sheet.access = Access.NOT_SHARED
    google.after(lambda: setattr(sheet, "access", Access.EDITOR), on="read", skip=2)
    answers = [discord_server.webhook.url, ENTER, "2", "* * * * *", *["y"] * has_gh]
    output = init(sheet.url, key_file, *answers)
    by_hand = re.findall(r"^  \d\. ", output.partition("Hosting")[2], re.MULTILINE)
    done = ["commish init", sheet.url, "share the Sheet", "make a webhook", *answers, *by_hand]
    assert len(done) == actions

    if not gh:  # the same files and secret are left for the commissioner to upload
        assert Path("commish-github", WORKFLOW).is_file()
        assert list(Path("commish-github").glob("*.whl"))
        assert saved().items() <= dotenv_values("COMMISH_ENV.txt").items()
        return
    files, secret = gh.repositories[0] / "files", gh.repositories[0] / "secrets/COMMISH_ENV"
    run_workflow(files, secret.read_text(), Path("runner").absolute(), is_cached=True)
    assert read_snapshot().state.entries == 1
    assert saved().items() <= dotenv_values("runner/checkout/.env").items()


def test_each_mistake_is_explained_and_asked_again(init, google, discord_server, key_file):
    sheet, webhook = google.blank(), discord_server.webhook.url
    sheet.access = Access.NOT_SHARED
    google.after(lambda: setattr(sheet, "access", Access.EDITOR), on="read", skip=1)
    output = init(
        *("my league", google.blank().id[:-1]),
        *("nowhere.json", key_file),
        *(sheet.url, ENTER),
        *("#general", webhook, webhook),
        *("not-a-token", discord_server.token, ENTER),
        code=1,
    )
    for words in (
        "Give a Google Sheet's address",
        "Give the .json file",
        "no spreadsheet at that address",
        "is not shared",
        "not the whole address of a Discord webhook",
        "That is the news channel's webhook",
        "is not a bot token",
        "https://discord.com/oauth2/authorize?",
        "Your answers so far are saved",
    ):
        assert words in output
    assert saved()["COMMISH_BOOK"] == sheet.url
    assert "COMMISH_DISCORD_COMMISSIONER_WEBHOOK" not in saved()
    assert sheet.titles == ["Sheet1"]


def test_a_sheet_given_in_place_of_an_open_file_is_asked_for_its_key(
    init, google, key_file, workbook
):
    league_file = workbook("small").name
    Path(f"~${league_file}").touch()  # as Excel does
    sheet = google.blank()
    assert "is open in Excel" in init(league_file, sheet.url, key_file, code=1)
    assert saved()["COMMISH_BOOK"] == sheet.url


@pytest.mark.posix
def test_a_league_with_no_secret_gets_one_and_stays_paused(init, commish):
    league_file = "league.xlsx"
    commish("new", league_file, "--teams", 2, "--games", 4)
    commish("pause", league_file)
    Path(".env").write_text("# mine\nOTHER=1")
    Path(".env").chmod(0o644)
    output = init(league_file, *NO_DISCORD, "utc", "never")
    assert "COMMISH_SECRET is this league's" in output
    assert "GitHub" not in output
    assert read_snapshot().state.pause
    assert Path(".env").read_text().startswith("# mine\nOTHER=1\n")
    assert stat.S_IMODE(Path(".env").stat().st_mode) == 0o600


def test_a_second_computer_is_asked_for_the_leagues_secret(init):
    founded_service(2, XlsxBook.create(Path("league.xlsx")), games=4, env={"secret": "the-first"})
    secrets = "a-guess", "COMMISH_SECRET='the-first'"
    output = init("league.xlsx", *NO_DISCORD, *secrets, ENTER, ENTER)
    assert "That is not this league's secret" in output
    assert saved()["COMMISH_SECRET"] == "the-first"


def test_an_existing_league_is_adopted_with_the_secret(init, workbook):
    output = init(str(workbook("small")), *NO_DISCORD, "y", "London", "daily 9am")
    assert "Adopted" in output
    assert "COMMISH_SECRET is this league's" in output


def test_a_computer_that_knows_its_time_zone_is_not_asked_for_it(init, commish, monkeypatch):
    monkeypatch.setattr("bot.cli.wizard.timetable.get_localzone_name", lambda: "Europe/Paris")
    commish("new", "league.xlsx", "--teams", 2, "--games", 4)
    init("league.xlsx", *NO_DISCORD, "daily 9am")
    settings = read_snapshot().settings
    assert (settings.time_zone, settings.run_at) == ("Europe/Paris", "0 9 * * *")


def test_a_variable_that_would_hide_an_answer_is_pointed_out(init, workbook, monkeypatch):
    monkeypatch.setenv("COMMISH_BOOK", "another.xlsx")
    assert "COMMISH_BOOK is also set in this terminal" in init(workbook("small").name, code=1)
