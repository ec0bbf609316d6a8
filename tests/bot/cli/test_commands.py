"""The everyday commands, from adopting a league to advancing it."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

import openpyxl
import pytest

from bot.cli.founding import roll_league
from testing.paths import WORKBOOKS
from testing.services import OTTERS

TRUTH = json.loads((WORKBOOKS / "league.json").read_text(encoding="utf-8"))


def assert_same_players(ours, truth, but=("id",)):
    """Compare every field that `truth` has, in any order of players."""
    wanted = [{key: value for key, value in player.items() if key not in but} for player in truth]
    found = {player["name"]: player for player in ours}
    assert len(ours) == len(wanted)
    assert [{key: found[player["name"]][key] for key in player} for player in wanted] == wanted


def edit(path, title, cell, value):
    book = openpyxl.load_workbook(path)
    book[title][cell] = value
    book.save(path)


@pytest.mark.parametrize("name", ["clean", "lived-in"])
def test_export_agrees_with_the_league_that_the_workbook_was_made_from(commish, name):
    league = commish("export", WORKBOOKS / f"{name}.xlsx")
    teams = {team["name"]: team for team in league["teams"]}
    assert (league["year"], len(teams)) == (2028, 8)
    for truth in TRUTH["teams"]:
        team = teams[truth["name"]]
        for field in ("division", "manager", "gm", "budget", "ballpark", "flashy"):
            assert team[field] == truth[field]
        for group in ("pitchers", "position_players", "prospects"):
            assert_same_players(team[group], truth[group])
        assert team["computed"] == {key: truth["expected"][key] for key in team["computed"]}
    assert_same_players(league["free_agents"], TRUTH["free_agents"])


def test_the_same_seed_gives_the_same_league_in_a_file_and_a_sheet(
    commish, workbook, google, discord_server
):
    path = workbook("small")
    leagues = []
    for book in (path, google.upload(path).url):
        assert "run_at is empty" in commish("adopt", book, "--seed", 7, "--games", 20)
        steps = commish("advance", book, "--until", "quarter", "--json")["steps"]
        assert [step["name"] for step in steps] == ["spring", "market", "games", "quarter"]
        assert all(step["headlines"] for step in steps)
        leagues.append(commish("export", book))
    assert leagues[0] == leagues[1]
    assert {team["wins"] + team["losses"] for team in leagues[0]["teams"]} == {5}
    assert 2 * 4 <= len(discord_server.messages) <= 2 * 4 * 3


def test_the_demo_plays_a_year_and_never_posts(commish, discord_server, monkeypatch):
    def roll_small_league(name, env, **options):  # .ci/run plays the demo at its own size
        return roll_league(name, env, **options | {"teams": 2, "games": 4})

    monkeypatch.setattr("bot.cli.commands.founding.roll_league", roll_small_league)
    Path("demo-league.xlsx").write_text("mine")
    output = commish("demo", "--seed", 1)
    assert "demo-league-2.xlsx" in output
    assert commish("status", "demo-league-2.xlsx", "--json")["next_step"] == "pipeline"
    assert (Path("demo-league.xlsx").read_text(), discord_server.requests) == ("mine", [])


def test_new_never_overwrites(commish, workbook):
    path = workbook("small")
    before = path.read_bytes()
    commish("new", path, code=1)
    assert path.read_bytes() == before


def test_new_fills_an_empty_sheet_and_waits_for_nothing(commish, google):
    sheet = google.blank()
    commish("new", sheet.url, "--teams", 2, "--games", 4, "--seed", 2)
    year = commish("status", sheet.url, "--json")["year"]
    assert commish("advance", sheet.url, "--until", "development", "--json")["year"] == year + 1


def test_the_broken_workbook_gives_its_eight_problems_and_nothing_is_written(commish, workbook):
    path = workbook("broken")
    before = path.read_bytes()
    problems = commish("check", path, "--json", code=1)["problems"]
    assert len(problems) == 8
    for words in (("adopt", path, "--yes"), ("advance", path), ("export", path), ("tick", path)):
        commish(*words, code=1)
    assert path.read_bytes() == before


def test_a_season_under_way_must_be_confirmed(commish, workbook):
    path = workbook("midseason")
    before = path.read_bytes()
    assert "45 of 80 games" in commish("adopt", path, typed="n\n", code=1)
    assert "--yes" in commish("adopt", path, typed="", code=1)
    assert path.read_bytes() == before


def test_a_season_under_way_asks_goes_on_and_stops_at_the_reserved_game(commish, workbook):
    path = workbook("midseason")
    commish("adopt", path, "--yes", "--seed", 1)
    waiting = commish("advance", path, "--yes", "--json")
    [doubt] = waiting["waiting_for"]
    assert (waiting["steps"], "2-3 wks?" in doubt["question"]) == ([], True)
    assert "does not settle it" in commish("answer", path, doubt["id"], "dunno", code=1)
    commish("answer", path, doubt["id"], "14 days")
    result = commish("advance", path, "--until", "playoffs", "--json")
    assert 52 < result["games_played"] < 60  # past the reserved game, and short of the mark
    assert "reserved" in result["waiting_for"][0]["question"]
    old, new = (openpyxl.load_workbook(p)["Schedule"] for p in (WORKBOOKS / path.name, path))
    typed = [cell for row in old.iter_rows() for cell in row if cell.value is not None]
    assert [new[cell.coordinate].value for cell in typed] == [cell.value for cell in typed]


def test_a_bad_cell_gets_one_message_and_nothing_is_written(commish, workbook):
    path = workbook("small")
    commish("adopt", path, "--games", 8)
    edit(path, OTTERS, "D10", "Q")
    before = path.read_bytes()
    [message] = commish("advance", path, code=1).splitlines()
    assert message.startswith(f"'{OTTERS}' D10")
    assert path.read_bytes() == before


def test_a_bad_webhook_stops_a_step_before_anything_is_written(commish, workbook, discord_server):
    path = workbook("small")
    commish("adopt", path, "--games", 8)
    discord_server.webhooks.clear()
    before = path.read_bytes()
    message = commish("advance", path, code=1)
    assert "COMMISH_DISCORD_WEBHOOK" in message
    assert discord_server.webhook.url[-20:] not in message
    assert path.read_bytes() == before


def test_names_are_inert_in_the_terminal(commish, workbook):
    path, name = workbook("small"), "[/bold] :smile: \x9b2J"
    edit(path, OTTERS, "D10", name)
    output = commish("check", path, code=1)
    assert "[/bold] :smile:" in output
    assert "\x9b" not in output


def test_the_book_may_come_from_the_environment(commish, workbook, monkeypatch):
    assert "COMMISH_BOOK" in commish("status", code=2)
    monkeypatch.setenv("COMMISH_BOOK", str(workbook("small")))
    commish("adopt", "--games", 8)
    assert "days_per_run is now 3" in commish("set", "days-per-run", 3)
    assert "There is no setting 'speed'" in commish("set", "speed", 3, code=1)
    assert "Paused until" in commish("pause", "--until", "2999-01-01")
    assert commish("status", "--json")["paused"]


def test_sim_gives_the_same_seasons_for_the_same_seed(commish):
    first, second = (
        commish("sim", "--teams", 4, "--seasons", 2, "--seed", 3, "--json") for _ in "12"
    )
    assert first["seasons"] == second["seasons"]
    assert [season["games"] for season in first["seasons"]] == [4 * 81] * 2


def test_a_letter_that_the_terminal_lacks_does_not_stop_a_command(commish, monkeypatch):
    commish("new", "league.xlsx", "--teams", 2, "--games", 4)
    team = commish("export", "league.xlsx")["teams"][0]["name"]
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")  # as when Windows sends output to a file
    script = "from bot.cli.app import main; main()"
    words = [sys.executable, "-c", script, "rename", "league.xlsx", team, "Łódź Owls"]
    assert "?ód? Owls" in subprocess.check_output(words, encoding="cp1252")


def test_the_version_is_the_projects(commish):
    project = tomllib.loads((WORKBOOKS.parent.parent / "pyproject.toml").read_text())["project"]
    assert commish("--version") == f"Commish {project['version']}\n"
