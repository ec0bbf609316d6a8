"""The standings, as a table and as a data frame."""

import pytest
from rich.cells import cell_len

from bot.views.standings import standings_table, standings_text
from config.settings import Settings
from engine.model.league import League
from engine.model.teams import Team, WinLossRecord
from testing.checks.news import AWKWARD_NAMES


def league_of(names, per_division=5):
    teams = {
        str(n): Team(
            id=str(n),
            name=name,
            division=f"D{n // per_division}",
            carried_record=WinLossRecord(100 + n % 9, 50),
        )
        for n, name in enumerate(names)
    }
    return League(name="", year=2030, teams=teams)


def test_standings_read_as_a_table():
    assert standings_text(league_of(["Ashford Owls", "Dallas"])).splitlines() == [
        "D0                     W-L  GB",
        "Dallas              101-50   -",
        "Owls                100-50 0.5",
    ]


def test_wide_names_keep_the_columns_in_line():
    assert set(map(cell_len, standings_text(league_of(AWKWARD_NAMES, 6)).splitlines())) == {30}


@pytest.mark.parametrize(("teams", "hidden"), [(60, 24), (300, 264)])
def test_a_big_league_shows_its_leaders_and_counts_the_rest(teams, hidden):
    text = standings_text(league_of([f"Team {n}" for n in range(teams)]))
    divisions = text.partition("\n\nWild card")[0]
    assert divisions.count("Team") == teams - hidden
    assert divisions.endswith(f"…and {hidden} more")


def test_the_wild_card_race_counts_from_the_last_place():
    league = league_of("ABCDEFGHI", per_division=3)
    league.settings = Settings(playoff_teams=5)  # C, F and I lead their divisions
    assert standings_text(league).splitlines()[-7:] == [
        "Wild card             W-L   GB",
        "H                  107-50 +0.5",
        "G                  106-50    -",
        "------------------------------",
        "E                  104-50  1.0",
        "D                  103-50  1.5",
        "B                  101-50  2.5",
    ]
    league.settings = Settings(playoff_teams=3)
    assert "Wild card" not in standings_text(league)


def test_one_division_has_the_line_in_its_own_table():
    assert [line[0] for line in standings_text(league_of("WXYZ")).splitlines()] == [*"DZY-XW"]


def test_the_standings_for_a_wide_screen():
    headings, rows = standings_table(league_of(["Ashford Owls", "Dallas"]))
    assert headings == ["Division", "Team", "W", "L", "Pct", "GB"]
    assert [row[1] for row in rows] == ["Dallas", "Ashford Owls"]
    assert rows[1] == ["D0", "Ashford Owls", 100, 50, ".667", "0.5"]
