"""Importing Baseball-Reference's team tables."""

from fractions import Fraction

import pytest

from config.errors import CommishError
from engine.model.grades import Grade, HrControl
from sheets.imports import read_bbref
from sheets.imports.rows import SourceRow
from tests.sheets.imports.sample_files import (
    BATTING,
    PITCHING,
    RESAVED,
    import_source,
    note_subjects,
    write_bbref,
)


@pytest.fixture
def folder(tmp_path):
    return write_bbref(tmp_path / "tables")


def test_a_teams_tables_are_read_together(folder):
    league, result = import_source(read_bbref([folder], league_hr9=Fraction(1)))
    team = league.teams["1984-otters"]
    players = team.roster
    assert (team.name, league.year, len(players)) == ("1984 Otters", 1985, 19)
    assert [(players[at].name, players[at].traits.bats) for at in ("C", "1B", "2B", "SS")] == [
        ("Abe Marsh", "L"),
        ("Bo Núñez", "S"),
        ("Cy Reed", "L"),
        ("Dan Pike", "R"),
    ]
    assert [grade.label for grade in players["1B"].grades.values()] == ["A+", "A+", "D", "D"]
    assert [grade.label for grade in players["SS"].grades.values()] == ["F", "F", "A+", "B+"]
    assert players["C"].grades["defense"] is Grade.A  # by fielding percentage, for want of Rtot
    assert (players["CF"].grades["defense"], players["CF"].grades["clutch"]) == (Grade.B, Grade.B)
    ace = players["SP1"]
    assert (ace.grade, ace.hr_control, ace.stamina) == (Grade.A_PLUS, HrControl.TOUGH, 7)
    assert (ace.traits.bats, ace.traits.throws) == ("R", "L")
    assert (players["CL"].name, players["CL"].stamina) == ("Lon Birch", 2)
    assert team.finders["hr_finder"]["1B"] == "14-31"  # 36 of 129 home runs are 10 chances
    assert "SS" not in team.finders["hr_finder"]
    assert len(note_subjects(result, "invented")) == 2 * 8
    assert "Team Totals" not in [player.name for _, player in league.all_players()]


def test_a_grade_above_the_archetypes_ceiling_spends_the_breakthrough(folder):
    player = import_source(read_bbref([folder]))[0].teams["1984-otters"].roster["1B"]
    assert (player.archetype, player.ceilings["power"]) == ("5E", Grade.A_PLUS)
    assert player.breakthroughs == {"power"}


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_files_as_people_save_them_give_the_same_league(folder, tmp_path, resave):
    resaved = write_bbref(tmp_path / "resaved", resave)
    assert import_source(read_bbref([resaved]))[0] == import_source(read_bbref([folder]))[0]


def test_a_team_may_be_named_by_its_folder_or_by_a_column(tmp_path):
    (tmp_path / "Elmport Otters").mkdir()
    (tmp_path / "Elmport Otters" / "batting.csv").write_text(BATTING, "utf-8")
    rows = PITCHING.splitlines()
    teams = ("Tm", "ASH", "2TM", "OAK", "")
    (tmp_path / "all.csv").write_text("\n".join(map(",".join, zip(teams, rows, strict=True))))
    (tmp_path / "notes.txt").write_text("Remember the milk")
    league, result = import_source(read_bbref([tmp_path], 1990))
    assert {team.name for team in league.teams.values()} == {"Elmport Otters", "ASH", "OAK"}
    assert note_subjects(result, "no pitching") == ["Elmport Otters"]
    assert note_subjects(result, "skipped file") == [str(tmp_path / "notes.txt")]


def test_a_player_on_two_teams_in_one_year_is_one_player(tmp_path):
    folder = write_bbref(tmp_path / "tables", teams=("1984-Otters", "1984-Owls"))
    assert len(read_bbref([folder]).players) == 12


def test_a_table_saved_twice_is_refused(folder):
    (folder / "1984-Otters-batting (1).csv").write_text(BATTING, "utf-8")
    with pytest.raises(CommishError, match="line 2: Abe Marsh's batting is also at"):
        read_bbref([folder])


def test_one_team_is_not_a_league(folder):
    with pytest.raises(CommishError, match="these files hold 1"):
        import_source(read_bbref(list(folder.glob("1984*"))))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("239.2", "239.5", r"pitching\.csv, line 2: IP is '239.5'"),
        (",UT,", ",QB,", r"batting\.csv, line 10: Pos is 'QB'"),
        (".925", "good", r"batting\.csv, line 3: OPS is 'good'"),
        (",HR,RBI", ",Homers,RBI", "batting table has no column headed HR"),
    ],
)
def test_a_bad_table_is_named_by_its_line(tmp_path, old, new, message):
    folder = write_bbref(tmp_path / "tables", lambda text: text.replace(old, new))
    with pytest.raises(CommishError, match=message):
        read_bbref([folder])


@pytest.mark.parametrize(
    ("typed", "outs"),
    [("60", 180), ("60.1", 181), ("60,2", 182), ("60.33", 181), ("60 2/3", 182), ("1,208.1", 3625)],
)
def test_innings_are_read_in_thirds(typed, outs):
    assert SourceRow("file", 1, {"IP": typed}).outs("IP") == outs


def test_real_tables_in_both_layouts_read(shared):
    league, _ = import_source(read_bbref([shared / "real-players" / "baseball-reference"]))
    padres, cubs = league.teams["1984-sdp"].roster, league.teams["2026-chc"].roster
    assert (padres["RF"].name, padres["RF"].grades["defense"]) == ("Tony Gwynn", Grade.A)
    assert (padres["CL"].name, cubs["SP1"].name) == ("Rich Gossage", "Shota Imanaga")
