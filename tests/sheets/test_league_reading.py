"""The sample workbooks, and what is said about a book that is wrong or unclear."""

from datetime import date

import pytest

from config.steps import Step
from engine.model.players import Injury, Severity
from engine.model.standings import records
from sheets.grid import Area, Cell, Grid, Tab
from tests.sheets.leagues import (
    Kept,
    assert_same_men,
    differences,
    moved,
    notes_on,
    places,
    sample,
    spot_of,
    with_tab,
)

OTTERS, LARKS = "Port Alder Otters", "O'Dell City Larks"


def test_the_clean_workbook_is_the_published_league():
    reading, truth = Kept(sample("clean")).read(), notes_on("league")
    league = reading.league
    assert (league.name, league.year, league.phase) == (truth["league"], 2028, Step.SPRING)
    assert reading.problems == []
    assert_same_men(league.free_agents, truth["free_agents"])
    for wanted in truth["teams"]:
        team = league.teams[wanted["id"]]
        for fact in ("name", "division", "manager", "budget", "ballpark", "flashy"):
            assert getattr(team, fact) == wanted[fact]
        assert str(team.ballpark_quality) == wanted["ballpark_quality"]
        assert {key: getattr(team.gm, key) for key in wanted["gm"]} == wanted["gm"]
        players = wanted["pitchers"] + wanted["position_players"]
        assert_same_men(team.players, players)
        assert_same_men(team.prospects, wanted["prospects"])
        assert {s: m.name for s, m in team.roster.items()} == {
            p["slot"]: p["name"] for p in players
        }
        for finder, ranges in team.finders.items():
            assert ranges == {p["slot"]: p[finder] for p in players if p.get(finder)}
        for each in reading.comparisons:
            if each.team == team.name and each.what != "payroll":
                assert each.ours == wanted["expected"][each.what]


def test_the_lived_in_workbook_is_the_same_league_with_one_wrong_formula():
    reading = Kept(sample("lived-in")).read()
    assert differences(reading.league, Kept(sample("clean")).league()) == []
    assert places(reading) == [("warning", "Coyotes", "G7")]
    assert "K14, M33" in reading.problems[0].message
    wrong = [(each.theirs, each.ours) for each in reading.comparisons if not each.agrees]
    assert wrong == [("79.5", "96.5")]
    ignored = [line.split("'")[1] for line in reading.understood if "ignored" in line]
    assert ignored == notes_on("lived-in")["not_teams"]


def test_the_broken_workbook_gives_its_eight_mistakes_and_nothing_else():
    reading = Kept(sample("broken")).read()
    assert reading.league is None
    mistakes = notes_on("broken")["mistakes"]
    assert places(reading) == [("error", each["sheet"], each["cell"]) for each in mistakes]


@pytest.mark.parametrize("name", ["clean", "lived-in", "midseason"])
def test_adoption_changes_none_of_their_cells_and_loses_nothing(name):
    league = Kept(sample(name)).league()
    kept = Kept.adopted(name)
    assert (kept.theirs_changed(), kept.written.batch.underlines) == ({}, {})
    assert kept.league() == league


def test_a_league_is_joined_where_its_schedule_and_its_potentials_say_it_is():
    league, truth = Kept(sample("midseason")).league(), notes_on("midseason")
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
    league = Kept(sample("midseason")).league()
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
    kept = Kept.adopted("midseason")
    (question,) = [each for each in kept.read().problems if each.level == "question"]
    assert (question.tab, question.cell) == (LARKS, "N33")
    kept.write(kept.league())
    assert kept[LARKS, "N33"] == "2-3 wks?"
    kept.insert_row(LARKS, 30)
    kept.answers = {question.id: "a while"}
    assert [each.id for each in kept.read().problems] == [question.id]
    kept.answers = {question.id: "18 days"}
    kept.write(kept.league(), adopt=True)
    kept.answers = {}
    assert kept.read().problems == []
    assert kept.league().teams["larks"].roster["DH"].injury == Injury(unit="days", left=18)


def test_answers_are_forgotten_once_nothing_needs_them():
    kept = Kept.adopted("midseason")
    kept.answers = {kept.read().problems[-1].id: "18 days"}
    kept.write(kept.league())
    kept.answers = {}
    assert kept.write(kept.league()).memory.answers == {}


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
    kept = with_tab(Kept(sample("clean")), "Standings", STANDINGS)
    league = kept.league()
    assert (league.phase, league.teams["otters"].carried) == (Step.QUARTER, (24, 16))
    kept.write(league, adopt=True)
    league.teams["otters"].carried = league.teams["otters"].carried._replace(wins=25)
    kept.round_trip(league)
    assert kept["Standings", "B2"] == 25
    assert "Commish Standings" not in kept.book.tabs


def test_records_that_may_be_last_seasons_are_asked_about_even_after_adoption():
    rows = [STANDINGS[0]] + [[name, wins * 4, losses * 4] for name, wins, losses in STANDINGS[1:]]
    kept = with_tab(Kept(sample("clean")), "Standings", rows)
    kept.write(kept.league(), adopt=True)
    assert [each.id for each in kept.read().problems] == ["records"]
    kept.answers = {"records": "last season"}
    assert kept.read().problems == []
    assert records(kept.league())["otters"] == (0, 0)
    kept.write(kept.league())
    kept.answers = {}
    kept.write(kept.league())
    assert kept["Standings", "B2"] == 96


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
    kept = with_tab(Kept(sample("clean")), "Games", rows)
    kept.answers = {"next-step": "quarter"}
    league = kept.league()
    assert [(g.day, g.away, g.home, g.score) for g in league.schedule] == [
        (1, "otters", "larks", (5, 2)),
        (2, "otters", "larks", None),
    ]
    league.schedule[1].score = (1, 7)
    kept.round_trip(league)


def test_dates_that_are_formulas_outlast_a_files_save():
    kept = Kept(sample("midseason"))
    cells = kept.book.tabs["Schedule"].cells
    cells[spot_of("B8")] = Cell(date(2028, 4, 4), "=B4+1")
    league = kept.league()
    kept.write(league, adopt=True)
    cells[spot_of("B8")] = Cell(None, "=B4+1")
    assert kept.league() == league


def test_a_formula_in_a_players_field_is_an_error_in_a_file_only():
    for google, problems in ((True, []), (False, [("error", OTTERS, "C10")])):
        kept = Kept(sample("clean"), google=google)
        kept.book.tabs[OTTERS].cells[spot_of("C10")] = Cell(27, "=E1-2001")
        assert places(kept.read()) == problems


def test_formulas_that_a_save_has_emptied_are_not_calculated_and_no_mismatch():
    kept = Kept.adopted("lived-in")
    league = kept.league()
    for tab in kept.book.tabs.values():
        tab.cells |= {s: cell._replace(value=None) for s, cell in tab.cells.items() if cell.formula}
    reading = kept.read()
    assert (reading.problems, reading.league) == ([], league)
    assert {c.theirs for c in reading.comparisons if c.what == "payroll"} == {"not calculated"}


def test_an_unknown_heading_is_asked_about_once_for_all_the_tabs():
    kept = Kept(sample("clean"))
    for title in list(kept.book.tabs)[:8]:
        kept[title, "E24"] = "Thump"
    reading = kept.read()
    (question,) = reading.problems
    assert (reading.league, question.options) == (None, ("Thump",))
    kept.answers = {question.id: "thump"}
    assert kept.league() == Kept(sample("clean")).league()


def test_optional_columns_may_be_absent():
    kept = Kept(sample("clean"))
    for title, tab in list(kept.book.tabs.items())[:8]:
        kept.book.tabs[title].cells = {
            (row, column): cell
            for (row, column), cell in tab.cells.items()
            if not (9 <= row <= 33 and column > 6)
        }
    league = kept.league()
    assert not league.settings.salaries
    league.teams["otters"].roster["C"].injury = Injury(unit="games", left=9, next_season=26)
    league.teams["otters"].roster["SP1"].years = 6
    kept.round_trip(league)


def test_a_spare_copy_of_a_team_tab_is_ignored_or_asked_about():
    kept = Kept(sample("clean"))
    for title in (f"Copy of {OTTERS}", "Scratch"):
        kept.book.tabs[title] = Tab(title, dict(kept.book.tabs[OTTERS].cells))
    assert places(kept.read()) == [("question", "Scratch", None)]
    kept.answers = {"tab-scratch": "ignore"}
    assert kept.league() == Kept(sample("clean")).league()


@pytest.mark.parametrize("boxed", [True, False])
@pytest.mark.parametrize("step", [(80, 0), (0, 17)])
def test_several_teams_may_share_a_tab(step, boxed):
    grid, both = sample("clean"), Tab("Lakes")
    for n, title in enumerate(grid.titles[:3]):
        tab = grid.tabs[title]
        if not boxed:
            cells = {spot: cell for spot, cell in tab.cells.items() if 8 <= spot[0] <= 33}
            tab = Tab(title, cells | {(7, 1): Cell(title.upper())})
        part = moved(tab, lambda row, column, n=n: (row + n * step[0], column + n * step[1]))
        both.cells |= part.cells
        both.merges += [Area(*area) for area in part.merges]
    found, wanted = (
        Kept(Grid({"Lakes": both}, ("Lakes",)), year="2028").league(),
        Kept(grid).league(),
    )
    assert {key: team.roster for key, team in found.teams.items()} == {
        key: wanted.teams[key].roster for key in ("otters", "millers", "foundrymen")
    }
    assert not boxed or all(team == wanted.teams[key] for key, team in found.teams.items())


def test_a_book_with_no_league_says_what_one_looks_like():
    reading = with_tab(Kept(), "Sheet1", [["Milk", 2], ["Eggs", 12]]).read()
    assert reading.league is None
    assert ["Appendix E" in each.message for each in reading.problems] == [True]


def test_players_below_a_stray_label_are_not_lost():
    kept = Kept(sample("clean"))
    kept.insert_row("Free Agents", 20)
    kept["Free Agents", "A20"] = "Budget"
    assert len(kept.league().free_agents) == 25


def test_a_gms_quality_is_known_under_any_label_and_missed_when_it_is_gone():
    kept = Kept(sample("clean"))
    kept[OTTERS, "A4"], kept[LARKS, "B5"] = "Nerve", None
    assert kept.league().teams["otters"].gm.risk == "Aggressive"
    assert places(kept.read()) == [("warning", LARKS, None)]


def test_teams_may_be_the_columns_of_a_table():
    rows = [["Team", "Otters", "Larks"], ["Market", "Small", "Large"]]
    teams = with_tab(Kept(sample("clean")), "Front Offices", rows).league().teams
    assert [str(teams[key].market) for key in ("otters", "larks")] == ["Small", "Large"]


def test_potentials_under_an_unknown_heading_are_asked_about():
    kept = Kept(sample("clean"))
    kept[OTTERS, "E46"] = "Camp"
    (question,) = kept.read().problems
    kept.answers = {question.id: "Spring"}
    assert kept.league() == Kept(sample("clean")).league()


def test_a_pipeline_needs_a_potential_column_and_one_is_enough():
    kept = Kept(sample("clean"))
    tab = kept.book.tabs[OTTERS]
    tab.merges.clear()
    tab.cells = {
        (r, c): cell for (r, c), cell in tab.cells.items() if not (45 <= r <= 48 and c > 3)
    }
    assert places(kept.read()) == [("error", OTTERS, "A45")]
    kept[OTTERS, "D45"], kept[OTTERS, "D47"], kept[OTTERS, "D48"] = "Pot", 65, 60
    league = kept.league()
    pellham = next(
        player for player in league.teams["otters"].prospects if "Pellham" in player.name
    )
    pellham.potentials["quarter"] = 75
    kept.round_trip(league)
    assert kept[OTTERS, "D47"] == 75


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
    kept = Kept(sample("clean"))
    kept[OTTERS, "L9"], kept[OTTERS, "L10"] = heading, 3
    assert kept.league().teams["otters"].roster["SP1"].injury == Injury(unit=unit, left=left)


def test_an_empty_pipeline_raises_no_question_about_a_heading():
    kept = Kept(sample("clean"))
    kept[OTTERS, "F46"] = "May"
    cells = kept.book.tabs[OTTERS].cells
    for spot in [spot for spot in cells if spot[0] in (47, 48)]:
        del cells[spot]
    assert kept.read().problems == []


def test_several_facts_in_one_cell_are_not_taken_for_one():
    kept = Kept(sample("clean"))
    kept[OTTERS, "A2"], kept[OTTERS, "B2"] = "Manager: Clem Birchall | GM: Virgil Prewitt", None
    assert places(kept.read()) == [("error", OTTERS, "A2")]
