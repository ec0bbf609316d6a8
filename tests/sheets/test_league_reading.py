"""The sample workbooks, and what is said about a book that is wrong or unclear."""

from datetime import date

import pytest

from config.steps import Step
from engine.model.players import Injury, Severity
from engine.model.standings import team_records
from sheets.grid import Area, Cell, Grid, Tab
from testing.comparing import assert_same_players
from testing.workbooks import sample_grid
from tests.sheets.leagues import (
    StoredLeague,
    address_of,
    differences,
    expected_in,
    move_cells,
    places,
    sample_league,
    with_tab,
)

OTTERS, LARKS = "Port Alder Otters", "O'Dell City Larks"


def test_the_clean_workbook_is_the_published_league():
    reading, truth = StoredLeague(sample_grid("clean")).read(), expected_in("league")
    league = reading.league
    assert (league.name, league.year, league.phase) == (truth["league"], 2028, Step.SPRING)
    assert reading.problems == []
    assert_same_players(league.free_agents, truth["free_agents"])
    for wanted in truth["teams"]:
        team = league.teams[wanted["id"]]
        for fact in ("name", "division", "manager", "budget", "ballpark", "flashy"):
            assert getattr(team, fact) == wanted[fact]
        assert str(team.ballpark_quality) == wanted["ballpark_quality"]
        assert {key: getattr(team.gm, key) for key in wanted["gm"]} == wanted["gm"]
        players = wanted["pitchers"] + wanted["position_players"]
        assert_same_players(team.players, players)
        assert_same_players(team.prospects, wanted["prospects"])
        assert {s: m.name for s, m in team.roster.items()} == {
            p["slot"]: p["name"] for p in players
        }
        for finder, ranges in team.finders.items():
            assert ranges == {p["slot"]: p[finder] for p in players if p.get(finder)}
        for each in reading.comparisons:
            if each.team == team.name and each.what != "payroll":
                assert each.ours == wanted["expected"][each.what]


def test_the_lived_in_workbook_is_the_same_league_with_one_wrong_formula():
    reading = StoredLeague(sample_grid("lived-in")).read()
    clean = sample_league("clean")
    # Only the lived-in one shows these, on its Overview, its House Rules and its tabs.
    clean.settings = clean.settings.with_values(games=80, playoff_teams=4, division_places=2)
    for key, team in clean.teams.items():
        for name in ("human_gm", "market", "color", "last_season", "last_title"):
            setattr(team, name, getattr(reading.league.teams[key], name))
    assert differences(reading.league, clean) == []
    assert places(reading) == [("warning", "Coyotes", "G7")]
    assert "K14, M33" in reading.problems[0].message
    wrong = [(each.theirs, each.ours) for each in reading.comparisons if not each.agrees]
    assert wrong == [("79.5", "96.5")]
    ignored = [line.split("'")[1] for line in reading.tab_summaries if "ignored" in line]
    assert ignored == expected_in("lived-in")["not_teams"]


def test_the_broken_workbook_gives_its_eight_mistakes_and_nothing_else():
    reading = StoredLeague(sample_grid("broken")).read()
    assert reading.league is None
    mistakes = expected_in("broken")["mistakes"]
    assert places(reading) == [("error", each["sheet"], each["cell"]) for each in mistakes]


@pytest.mark.parametrize("name", ["clean", "lived-in", "midseason"])
def test_adoption_changes_none_of_their_cells_and_loses_nothing(name):
    league = StoredLeague(sample_grid(name)).league()
    stored = StoredLeague.adopted(name)
    assert (stored.changed_user_cells(), stored.written.batch.underlines) == ({}, {})
    assert stored.league() == league


def test_a_league_is_joined_where_its_schedule_and_its_potentials_say_it_is():
    league, truth = StoredLeague(sample_grid("midseason")).league(), expected_in("midseason")
    assert (league.phase, league.settings.games) == (Step.THREE_QUARTER, 80)
    assert league.date_of(league.day).isoformat() == truth["as_of"]
    found = [(league.date_of(g.day).isoformat(), g.away, g.home, g.score) for g in league.schedule]
    assert found == [
        (g["date"], g["away"], g["home"], score if None not in score else None)
        for g in truth["games"]
        for score in [(g["away_runs"], g["home_runs"])]
    ]
    assert [game.reserved for game in league.schedule] == [g["by_hand"] for g in truth["games"]]
    assert [game.counted for game in league.schedule] == [True] * 180 + [False] * 140


def test_injuries_are_read_as_people_type_them():
    league = StoredLeague(sample_grid("midseason")).league()
    hurt = {
        f"{team.id}/{slot}": (player.injury.unit, player.injury.left)
        for team in league.teams.values()
        for slot, player in team.roster.items()
        if player.injury and player.name != "Mateo Bermejo"
    }
    assert hurt == {
        "otters/1B": ("days", 21),
        "millers/SP2": ("games", 18),
        "foundrymen/SS": ("days", 21),
        "voyageurs/RP3": ("days", 9),
        "voyageurs/SP4": ("games", 12),
        "coyotes/3B": ("season", 0),
        "brakemen/CL": ("games", 7),
        "brakemen/SP1": ("season", 0),
        "brakemen/SP5": ("games", 12),
        "prospectors/LF": ("days", 11),
    }
    assert league.teams["otters"].roster["1B"].injury.severity is Severity.MAJOR


def test_an_unclear_injury_is_asked_about_until_there_is_an_answer_that_will_do():
    stored = StoredLeague.adopted("midseason")
    (question,) = [each for each in stored.read().problems if each.level == "question"]
    assert (question.tab, question.cell) == (LARKS, "N33")
    stored.write(stored.league())
    assert stored[LARKS, "N33"] == "2-3 wks?"
    stored.insert_row(LARKS, 30)
    stored.answers = {question.id: "a while"}
    assert [each.id for each in stored.read().problems] == [question.id]
    stored.answers = {question.id: "18 days"}
    stored.write(stored.league(), adopt=True)
    stored.answers = {}
    assert stored.read().problems == []
    assert stored.league().teams["larks"].roster["DH"].injury == Injury(unit="days", left=18)


def test_answers_are_forgotten_once_nothing_needs_them():
    stored = StoredLeague.adopted("midseason")
    stored.answers = {stored.read().problems[-1].id: "18 days"}
    stored.write(stored.league())
    stored.answers = {}
    assert stored.write(stored.league()).progress.answers == {}


STANDINGS = [["Team", "W", "L"]] + [
    [name, 20 + ahead, 20 - ahead]
    for name, ahead in zip(
        [
            "Otters",
            "Millers",
            "Foundrymen",
            "Voyageurs",
            "Coyotes",
            "Brakemen",
            "Prospectors",
            "Larks",
        ],
        (4, -4, 3, -3, 2, -2, 0, 0),
        strict=True,
    )
]


def test_bare_records_are_carried_and_then_kept_up():
    stored = with_tab(StoredLeague(sample_grid("clean")), "Standings", STANDINGS)
    league = stored.league()
    assert (league.phase, league.teams["otters"].carried_record) == (Step.QUARTER, (24, 16))
    stored.write(league, adopt=True)
    league.teams["otters"].carried_record = league.teams["otters"].carried_record._replace(wins=25)
    stored.round_trip(league)
    assert stored["Standings", "B2"] == 25
    assert "Commish Standings" not in stored.book.tabs


def test_records_that_may_be_last_seasons_are_asked_about_even_after_adoption():
    rows = [STANDINGS[0]] + [[name, wins * 4, losses * 4] for name, wins, losses in STANDINGS[1:]]
    stored = with_tab(StoredLeague(sample_grid("clean")), "Standings", rows)
    stored.write(stored.league(), adopt=True)
    assert [each.id for each in stored.read().problems] == ["records"]
    stored.answers = {"records": "last season"}
    assert stored.read().problems == []
    assert team_records(stored.league())["otters"] == (0, 0)
    stored.write(stored.league())
    stored.answers = {}
    stored.write(stored.league())
    assert stored["Standings", "B2"] == 96


@pytest.mark.parametrize(
    "rows",
    [
        [
            ["Date", "Home", "Visitor", "Home Score", "Visitor Score"],
            ["3/4/2028", "Larks", "Otters", 2, 5],
            ["4/4/2028", "Larks", "Otters"],
        ],
        [
            ["Date", "Away", "Home", "Score"],
            ["Apr 3", "PAO", "O'Dell City", "5-2"],
            ["Apr 4", "PAO", "O'Dell City"],
        ],
        [
            ["Day", "Matchup", "Result", "Winner"],
            [1, "Otters @ Larks", "2-5", "Otters"],
            [2, "Otters at Larks"],
        ],
        [
            ["Away", None, "Home"],
            ["Team", "R", "Team", "R"],
            ["Otters", 5, "Larks", 2],
            ["Otters", None, "Larks"],
        ],
    ],
)
def test_schedules_of_other_shapes(rows):
    stored = with_tab(StoredLeague(sample_grid("small")), "Games", rows)
    stored.answers = {"next-step": "quarter"}
    league = stored.league()
    assert [(g.day, g.away, g.home, g.score) for g in league.schedule] == [
        (1, "otters", "larks", (5, 2)),
        (2, "otters", "larks", None),
    ]
    league.schedule[1].score = (1, 7)
    stored.round_trip(league)


def test_dates_that_are_formulas_outlast_a_files_save():
    stored = StoredLeague(sample_grid("midseason"))
    cells = stored.book.tabs["Schedule"].cells
    cells[address_of("B8")] = Cell(date(2028, 4, 4), "=B4+1")
    league = stored.league()
    stored.write(league, adopt=True)
    cells[address_of("B8")] = Cell(None, "=B4+1")
    assert stored.league() == league


def test_a_formula_for_a_players_name_is_an_error_in_a_file_only():
    for google, problems in ((True, []), (False, [("error", OTTERS, "B10")])):
        stored = StoredLeague(sample_grid("small"), google=google)
        stored.book.tabs[OTTERS].cells[address_of("B10")] = Cell("Al Ruiz", "=Cards!A1")
        assert places(stored.read()) == problems


def test_formulas_that_a_save_has_emptied_are_not_calculated_and_no_mismatch():
    stored = StoredLeague.adopted("lived-in")
    league = stored.league()
    for tab in stored.book.tabs.values():
        tab.cells |= {s: cell._replace(value=None) for s, cell in tab.cells.items() if cell.formula}
    reading = stored.read()
    assert (reading.problems, reading.league) == ([], league)
    assert {c.theirs for c in reading.comparisons if c.what == "payroll"} == {"not calculated"}


def test_an_unknown_heading_is_known_by_being_the_only_grade_left():
    stored = StoredLeague(sample_grid("clean"))
    for title in list(stored.book.tabs)[:8]:
        stored[title, "E24"] = "Thump"
    assert stored.league() == sample_league("clean")


def test_optional_columns_may_be_absent():
    stored = StoredLeague(sample_grid("clean"))
    for title, tab in list(stored.book.tabs.items())[:8]:
        stored.book.tabs[title].cells = {
            (row, column): cell
            for (row, column), cell in tab.cells.items()
            if not (9 <= row <= 33 and column > 6)
        }
    league = stored.league()
    assert not league.settings.salaries
    league.teams["otters"].roster["C"].injury = Injury(unit="games", left=9, next_season=26)
    league.teams["otters"].roster["SP1"].years = 6
    stored.round_trip(league)


def test_a_spare_copy_of_a_team_tab_is_ignored_or_asked_about():
    stored = StoredLeague(sample_grid("small"))
    for title in (f"Copy of {OTTERS}", "Scratch"):
        stored.book.tabs[title] = Tab(title, dict(stored.book.tabs[OTTERS].cells))
    assert places(stored.read()) == [("question", "Scratch", None)]
    stored.answers = {"tab-scratch": "ignore"}
    assert stored.league() == sample_league("small")


@pytest.mark.parametrize("boxed", [True, False])
@pytest.mark.parametrize("step", [(80, 0), (0, 17)])
def test_several_teams_may_share_a_tab(step, boxed):
    grid, both = sample_grid("clean"), Tab("Lakes")
    for n, title in enumerate(grid.titles[:3]):
        tab = grid.tabs[title]
        if not boxed:
            cells = {address: cell for address, cell in tab.cells.items() if 8 <= address[0] <= 33}
            tab = Tab(title, cells | {(7, 1): Cell(title.upper())})
        part = move_cells(tab, lambda row, column, n=n: (row + n * step[0], column + n * step[1]))
        both.cells |= part.cells
        both.merges += [Area(*area) for area in part.merges]
    found, wanted = (
        StoredLeague(Grid({"Lakes": both}, ("Lakes",)), year="2028").league(),
        StoredLeague(grid).league(),
    )
    assert {key: team.roster for key, team in found.teams.items()} == {
        key: wanted.teams[key].roster for key in ("otters", "millers", "foundrymen")
    }
    assert not boxed or all(team == wanted.teams[key] for key, team in found.teams.items())


def test_a_book_with_no_league_says_what_one_looks_like():
    reading = with_tab(StoredLeague(), "Sheet1", [["Milk", 2], ["Eggs", 12]]).read()
    assert reading.league is None
    assert ["Appendix E" in each.message for each in reading.problems] == [True]


def test_players_below_a_stray_label_are_not_lost():
    stored = StoredLeague(sample_grid("small"))
    stored.insert_row("Free Agents", 20)
    stored["Free Agents", "A20"] = "Budget"
    assert len(stored.league().free_agents) == 25


def test_a_gms_quality_is_known_under_any_label_and_missed_when_it_is_gone():
    stored = StoredLeague(sample_grid("clean"))
    stored[OTTERS, "A4"], stored[LARKS, "B5"] = "Nerve", None
    assert stored.league().teams["otters"].gm.risk == "Aggressive"
    assert places(stored.read()) == [("warning", LARKS, None)]


def test_teams_may_be_the_columns_of_a_table():
    rows = [["Team", "Otters", "Larks"], ["Market", "Small", "Large"]]
    teams = with_tab(StoredLeague(sample_grid("small")), "Front Offices", rows).league().teams
    assert [str(teams[key].market) for key in ("otters", "larks")] == ["Small", "Large"]


def test_potentials_under_an_unknown_heading_are_known_by_their_place():
    stored = StoredLeague(sample_grid("clean"))
    stored[OTTERS, "E46"] = "Arizona"
    assert stored.league() == sample_league("clean")


def test_a_pipeline_needs_a_potential_column_and_one_is_enough():
    stored = StoredLeague(sample_grid("small"))
    tab = stored.book.tabs[OTTERS]
    tab.merges.clear()
    tab.cells = {
        (r, c): cell for (r, c), cell in tab.cells.items() if not (45 <= r <= 48 and c > 3)
    }
    assert places(stored.read()) == [("error", OTTERS, "A45")]
    stored[OTTERS, "D45"], stored[OTTERS, "D47"], stored[OTTERS, "D48"] = "Pot", 65, 60
    league = stored.league()
    pellham = next(
        player for player in league.teams["otters"].prospects if "Pellham" in player.name
    )
    pellham.potentials["quarter"] = 75
    stored.round_trip(league)
    assert stored[OTTERS, "D47"] == 75


@pytest.mark.parametrize(
    ("heading", "unit", "left"),
    [
        ("Dur", "games", 18),
        ("Days Out", "days", 3),
        ("Games Out", "games", 3),
        ("Weeks Out", "days", 21),
    ],
)
def test_a_starters_bare_number_counts_what_its_heading_says(heading, unit, left):
    stored = StoredLeague(sample_grid("small"))
    stored[OTTERS, "L9"], stored[OTTERS, "L10"] = heading, 3
    assert stored.league().teams["otters"].roster["SP1"].injury == Injury(unit=unit, left=left)


def test_an_empty_pipeline_raises_no_question_about_a_heading():
    stored = StoredLeague(sample_grid("small"))
    stored[OTTERS, "F46"] = "May"
    cells = stored.book.tabs[OTTERS].cells
    for address in [address for address in cells if address[0] in (47, 48)]:
        del cells[address]
    assert stored.read().problems == []


def test_several_labels_in_one_cell_are_read_and_written_apart():
    stored = StoredLeague(sample_grid("small"))
    stored[OTTERS, "A2"], stored[OTTERS, "B2"] = "Manager: Clem Birchall | GM: Virgil Prewitt", None
    stored[OTTERS, "A3"] = stored[OTTERS, "B3"] = None
    stored.write(league := stored.league(), adopt=True)
    otters = league.teams["otters"]
    assert (otters.manager, otters.gm.name) == ("Clem Birchall", "Virgil Prewitt")
    otters.manager = "Dutch Gadsby"
    stored.round_trip(league)
    assert stored[OTTERS, "A2"] == "Manager: Dutch Gadsby | GM: Virgil Prewitt"
