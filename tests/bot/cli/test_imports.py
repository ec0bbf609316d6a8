"""`commish import`."""

import csv
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from config.environment import load_environment
from sheets.backends.opening import open_book
from sheets.batch import Batch, TabFormat
from tests.sheets.imports import deadball_sheets
from tests.sheets.imports.sample_files import CARDS, YEAR, LahmanFiles, write_bbref

pytestmark = pytest.mark.usefixtures("parse_once")


def commish(*words):
    return CliRunner().invoke(app, [str(word) for word in words], catch_exceptions=False)


def exported():
    assert json.loads(commish("check", "league.xlsx", "--json").stdout)["problems"] == []
    return json.loads(commish("export", "league.xlsx").stdout)


def test_a_lahman_season_with_namesakes_makes_a_book_that_plays(tmp_path):
    season = LahmanFiles(1908, pitchers=10)
    for row in season.files["People"]:
        if row["playerID"] in ("OTT-p0", "OTT-p1", "OWL-C", "OWL-bench"):
            row["nameLast"] = "Twin"
    folder = season.write(tmp_path / "lahman")
    result = commish("import", "lahman", folder, "league.xlsx", "--year", 1908, "--games", 8)
    assert result.exit_code == 0
    assert all(words in result.stdout for words in ("Chose", "Assumed", "Elmport Otters: RP4"))
    league = exported()
    assert (league["year"], len(league["teams"][0]["position_players"])) == (1908, 8)
    assert json.dumps(league).count("Twin") == 4
    assert commish("advance", "league.xlsx", "--until", "market").exit_code == 0


def test_the_dh_can_be_asked_for(tmp_path):
    assert (
        commish("import", "bbref", write_bbref(tmp_path / "t"), "league.xlsx", "--dh").exit_code
        == 0
    )
    assert exported()["teams"][0]["position_players"][-1]["name"] == "Ike Moss"


def test_an_existing_book_is_kept(tmp_path):
    (tmp_path / "cards.csv").write_text(CARDS, "utf-8")
    assert commish("import", "hmb", "cards.csv", "league.xlsx").exit_code == 0
    made = (tmp_path / "league.xlsx").read_bytes()
    assert commish("import", "hmb", "cards.csv", "league.xlsx").exit_code == 1
    assert (tmp_path / "league.xlsx").read_bytes() == made


def test_cards_come_from_a_tab_of_a_google_sheet(google):
    sheet, rows = google.blank().url, csv.reader(CARDS.splitlines())
    cells = {(r, c): text for r, row in enumerate(rows, 1) for c, text in enumerate(row, 1) if text}
    book = open_book(sheet, load_environment(), create=True)
    book.read(lambda title: True)
    tabs = ("Old", "New")
    book.commit(
        Batch(new_tabs=dict.fromkeys(tabs, TabFormat()), cells=dict.fromkeys(tabs, cells)), 1
    )
    assert "choose one with --tab" in commish("import", "hmb", sheet, "league.xlsx").stderr
    assert commish("import", "hmb", sheet, "league.xlsx", "--tab", "new").exit_code == 0
    joining = ("--hmb", sheet, "--tab", "Old", "--team", "Otters", "--name", "Sea Otters")
    assert commish("expand", "league.xlsx", *joining).exit_code == 0
    aces = {team["name"]: team["pitchers"][0]["grade"] for team in exported()["teams"]}
    assert aces == {"Otters": "A+", "Owls": "F", "Sea Otters": "A+"}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("hmb", "absent.csv"), "Cannot read absent.csv"),
        (("hmb", "cards.csv"), "these files hold 1"),
        (("lahman", "--year", YEAR, "absent"), "absent is not a folder"),
    ],
)
def test_a_failed_import_says_why_and_leaves_nothing(tmp_path, words, message):
    (tmp_path / "cards.csv").write_text(CARDS.replace("Owls", "Free Agents"), "utf-8")
    result = commish("import", *words, "league.xlsx")
    assert result.exit_code == 1
    assert message in result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["cards.csv"]


def test_an_import_fills_an_empty_sheet_as_it_would_a_file_and_never_a_used_one(tmp_path, google):
    folder, sheet = LahmanFiles(YEAR).write(tmp_path / "lahman"), google.blank().url
    options = ("--year", YEAR, "--games", 8, "--seed", 1)
    for book in (sheet, "league.xlsx"):
        assert commish("import", "lahman", folder, book, *options).exit_code == 0
    made = commish("export", sheet).stdout
    assert json.loads(made) == exported()
    assert commish("import", "lahman", folder, sheet, *options).exit_code == 1
    assert commish("export", sheet).stdout == made
    assert commish("advance", sheet, "--until", "market").exit_code == 0


def test_a_deadball_leagues_sheet_imports_plays_a_season_and_posts_its_news(discord_server):
    sheet = deadball_sheets.save(deadball_sheets.league(), Path("rosters.xlsx"))
    before = sheet.read_bytes()
    report = commish("import", "deadball", sheet, "league.xlsx", "--games", 8, "--seed", 1).output
    assert "T+: Al Otter, Al Lark" in report
    assert sheet.read_bytes() == before
    commish("set", "league.xlsx", "days_per_run", 30)
    assert commish("advance", "league.xlsx", "--until", "playoffs").exit_code == 0
    league = exported()
    assert not league["designated_hitter"]
    assert [team["wins"] + team["losses"] for team in league["teams"]] == [8, 8]
    assert "Otters" in str(discord_server.news.messages)
    card = commish("card", "league.xlsx", "Cy Otter").output
    assert all(each in card for each in ("35", "44", "P++ S-", "the league's own sheet"))
