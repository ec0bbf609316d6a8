"""`commish import --replay`, from the import to the next ordinary year."""

import json

import pytest

from bot.views.games.leaders import RankedPlayer, leaders_embed, leaders_table
from bot.views.standings import standings_text
from engine.model.real_leaders import real_statistics
from engine.model.teams import WinLossRecord
from sheets.imports import read_bbref, read_lahman
from testing.checks.replay import Sample, chance_ceiling, compare, replay_season
from tests.bot.cli.test_imports import commish
from tests.sheets.imports.sample_files import LahmanFiles, write_bbref

pytestmark = pytest.mark.usefixtures("parse_once")

BOOK = "league.xlsx"


def four_teams(year=1975, games=8):
    """Return a season in which the AL has a DH, and the Otters' catcher is the best hitter."""
    files = LahmanFiles(year)
    files.add_team("FOX", "Denby Foxes", "AL")
    files.add_team("ELK", "Carver Elks", "NL")
    for row, wins in zip(files.files["Teams"], (7, 5, 1, 3), strict=True):
        row.update(G=games, W=wins, L=games - wins)
    for team in ("OTT", "FOX"):
        files.add_hitter(f"{team}-DH", team, "DH")
    files.row("Batting", "OTT-C").update(H=209, HR=44)
    return files


def import_replay(files, folder, *options):
    result = commish(
        "import", "lahman", files.write(folder), BOOK, "--year", files.year, "--replay", *options
    )
    assert result.exit_code == 0
    return " ".join(result.stdout.split())


def test_a_replay_runs_to_its_champion_waits_and_carries_on(tmp_path):
    report = import_replay(four_teams(), tmp_path / "lahman", "--seed", 1)
    for words in ("season of 8 games", "statis-pro", "parks of: AL.", "Otters AL 7-1 23"):
        assert words in report
    assert "Next: games" in report

    assert commish("advance", BOOK, "--until", "playoffs").exit_code == 0
    assert "7-1" in next(
        row for row in commish("status", BOOK).stdout.split("\n") if "Otter" in row
    )
    leaders = json.loads(commish("leaders", BOOK, "--json").stdout)["real_leaders"]
    assert (leaders["AVG"][0]["name"], leaders["AVG"][0]["value"]) == ("José OTT-C", 0.38)
    assert "ERA" not in leaders  # these files have no earned runs
    assert "José OTT-C 44" in " ".join(commish("leaders", BOOK, "--stat", "HR").stdout.split())
    assert "from next year" in commish("set", BOOK, "final_length", 3).stdout

    assert "Waiting: The replay is over" in commish("advance", BOOK).stdout
    assert commish("advance", BOOK, "--until", "development", "--yes").exit_code == 0
    assert json.loads(commish("status", BOOK, "--json").stdout)["next_step"] == "pipeline"
    assert commish("undo", BOOK).exit_code == 0
    assert "7-1" in commish("status", BOOK).stdout


def test_what_is_asked_for_overrides_the_real_season(tmp_path):
    options = "--games", 20, "--rules", "instant", "--dh"
    report = import_replay(four_teams(1904), tmp_path / "lahman", *options)
    for words in ("season of 20 games", "Instant Results", "league bats a DH", "no playoffs"):
        assert words in report


def test_everyone_is_on_the_team_where_he_played_most(tmp_path):
    files = four_teams()
    files.add_hitter("OWL-spare", "FOX", "SS", games=50, AB=150, H=30)
    files.add_hitter("runner", "OTT", None, AB=0, H=0, HR=0, BB=0, **{"2B": 0, "3B": 0})
    league = replay_season(read_lahman(files.write(tmp_path), 1975), "strat", 1).league

    teams = {player.name.split()[1]: team.id for team, player in league.all_players()}
    moved = {"OWL-spare": "fox", "runner": "ott"}
    people = (row["playerID"] for row in files.files["People"])
    assert teams == {key: key[:3].lower() for key in people} | moved
    assert {key for key in league.teams if league.has_dh(key)} == {"ott", "fox"}

    lines = standings_text(league, league.schedule).splitlines()
    assert lines[0].split() == ["AL", "W-L", "GB", "Real"]
    assert next(line for line in lines if "Foxes" in line).endswith("1-7")
    table = leaders_embed(league, None, None, playoffs=False).table
    assert table.partition("Real season\n")[2].split()[:5:2] == ["1", "OTT-C", ".380"]
    assert max(map(len, table.splitlines())) <= 30


@pytest.mark.parametrize("rules", ["deadball", "statis-pro", "grass", "strat"])
def test_an_early_season_with_two_pitchers_and_no_records_can_be_played(tmp_path, rules):
    files = LahmanFiles(1871, pitchers=2)
    for row in files.files["Teams"]:
        row.update(lgID="NA", G=5)
    league = replay_season(read_lahman(files.write(tmp_path), 1871), rules, 1).league
    assert [game.counted for game in league.schedule] == [True] * 5
    assert "Real" not in standings_text(league)


def test_a_real_figure_that_is_not_on_record_is_a_dash(tmp_path):
    files = four_teams()
    files.row("Batting", "OTT-C").update(RBI="")
    league = replay_season(read_lahman(files.write(tmp_path), 1975), "strat", 1).league
    board = [RankedPlayer(1, league.teams["ott"].roster["C"].id, "Catcher", "Otters", 9)]
    assert leaders_table(league, "RBI", board, board)[1][0][4] == "-"
    assert leaders_table(league, "HR", board, board)[1][0][4] == "44"


def test_baseball_reference_teams_have_their_pitchers_wins_and_losses(tmp_path):
    def with_decisions(text):
        return text.replace("GF,SV", "W,L")

    season = read_bbref([write_bbref(tmp_path, with_decisions)])
    league = replay_season(season, "grass", 1).league
    assert league.replay.record_of(season.teams[0].id) == WinLossRecord(50, 30)
    assert max(line.w for line in real_statistics(league).pitching.values()) == 50


def test_the_ceiling_is_the_real_spread_against_that_and_the_dice_together():
    # Rates of .4 and .6 vary by .01, and in 24 chances the dice add .4 * .6 / 24, as much again.
    samples = [Sample(0.4, 0, 24), Sample(0.6, 0, 24)]
    assert chance_ceiling(samples) == pytest.approx(0.5**0.5)


def test_hitters_keep_their_power_in_a_short_run_of_the_benchmark(tmp_path):
    files = LahmanFiles()
    for row in files.files["Teams"]:
        row["lgID"] = "AL"
    for number, row in enumerate(row for row in files.files["Batting"] if row["AB"] == 550):
        row["HR"] = 3 * number
    season = read_lahman(files.write(tmp_path), files.year)
    figures = {each.name: each for each in compare(season, [replay_season(season, "strat", 1)])}
    assert figures["correlation, home runs"].is_met
    assert "16 regulars" in figures["correlation, home runs"].detail
    assert "correlation, strikeouts" not in figures  # they are not on record
