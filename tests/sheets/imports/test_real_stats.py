"""The real statistics that an import keeps, and how a book stores them."""

import pytest

from engine.model.grades import Grade
from engine.model.real_stats import RealBatting, RealPitching
from sheets.bot_tabs.league_facts import facts_of, league_from
from sheets.fields.real_stats import REAL_STATS
from sheets.imports import read_bbref, read_lahman
from sheets.saved_progress import SavedProgress, copy_shared_fields
from tests.sheets.imports.sample_files import YEAR, LahmanFiles, import_source, write_bbref


def imported(files, tmp_path):
    return import_source(read_lahman(files.write(tmp_path / "lahman"), files.year))[0]


def records(league):
    return {
        player.id: player.traits.real for team in league.teams.values() for player in team.players
    }


def test_a_player_keeps_his_season_with_all_his_teams(tmp_path):
    files = LahmanFiles()
    files.row("Batting", "OTT-C").update(G=150, SO=80, SH=4)
    files.add_hitter("OTT-C", "OWL", "1B", games=5, G=5, AB=20, H=5, HR=1, SO=3)
    files.row("Pitching", "OTT-p0").update(CG=12, BFP=1050, SO=200, ER=84)
    roster = imported(files, tmp_path).teams["ott"].roster

    catcher, ace = roster["C"].traits.real, roster["SP1"].traits.real
    assert catcher.league == "1961 AL"
    assert catcher.batting == RealBatting(
        155, 674, 570, 155, 50, 10, 16, 100, None, 83, 10, None, 4, rbi=140
    )
    assert catcher.positions == (("C", 150), ("1B", 5))
    assert catcher.grades.hitting is roster["C"].grades["hitting"]
    assert ace.pitching == RealPitching(36, 36, 12, 0, 756, 1050, 252, 28, 84, None, 200, 84)


def test_a_league_keeps_the_totals_of_each_real_league_and_of_the_year(tmp_path):
    league = imported(LahmanFiles(), tmp_path)

    assert sorted(league.baselines) == ["1961", "1961 AL", "1961 NL"]
    assert league.environment == league.baselines["1961"]
    totals = league.baselines["1961 AL"]
    assert (totals.year, totals.batting.h, totals.batting.hr) == (YEAR, 8 * 150 + 75, 8 * 15 + 4)
    assert (totals.pitchers_batting.h, totals.errors_per_putout) == (0, 5 / 200)


def test_strikeouts_that_no_batter_has_on_record_are_the_pitchers(tmp_path):
    files = LahmanFiles()
    for row in files.files["Pitching"]:
        row.update(BFP=500, SO=50)
    batting = imported(files, tmp_path).environment.batting

    assert batting.so == round(batting.pa / 10)
    assert batting.cs is None


def test_fielding_is_measured_against_the_others_of_his_time(tmp_path):
    files = LahmanFiles()
    for row in files.files["Fielding"]:
        row["E"] = 40
    files.row("Fielding", "OTT-SS")["E"] = 20
    roster = imported(files, tmp_path).teams["ott"].roster

    assert roster["2B"].grades["defense"] is roster["SS"].grades["defense"] is Grade.F
    assert roster["2B"].traits.real.fielding is Grade.B
    assert roster["SS"].traits.real.fielding >= Grade.A


def test_a_few_teams_are_not_taken_for_a_league(tmp_path):
    league, _ = import_source(read_bbref([write_bbref(tmp_path / "tables")]))

    assert not league.baselines
    assert league.environment.batting.hr == 2 * 131
    assert {real.league for real in records(league).values() if real} == {""}


def test_a_record_comes_back_from_its_cell_and_from_an_undo_record(tmp_path):
    league = imported(LahmanFiles(), tmp_path)
    saved = SavedProgress(**copy_shared_fields(league)).model_dump_json()
    restored = league_from(facts_of(league), SavedProgress.model_validate_json(saved))

    assert records(restored) == records(league)
    assert (restored.environment, restored.baselines) == (league.environment, league.baselines)
    for real in records(league).values():
        assert REAL_STATS.parse(REAL_STATS.to_cell(real)) == real


@pytest.mark.parametrize(
    "text",
    [
        "a fine year",
        "in 1975 AL",
        "bat 1 2 3; graded 3 3 4 1 3 4",
        "pitch 1 1 0 0 ? 9 1 0 1 0 1 1; graded 3 3 4 1 3 4",
        "at XX 3; graded 3 3 4 1 3 4",
        "at C -3; graded 3 3 4 1 3 4",
        "graded 9 3 4 1 3 4",
    ],
)
def test_a_mangled_cell_is_refused(text):
    with pytest.raises(ValueError):  # noqa: PT011  (the reader words the error)
        REAL_STATS.parse(text)
