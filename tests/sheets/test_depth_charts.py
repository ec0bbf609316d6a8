"""A chart of names says who plays where, and lookup tabs hold the ratings."""

from dataclasses import replace

import pytest

from sheets.batch import Batch
from sheets.league import correct_map, map_rows, write_map
from sheets.tabs import RESERVES
from tests.sheets.leagues import StoredLeague, places, with_tab

FIELDERS = ("C", "1B", "2B", "SS", "3B", "OF", "OF", "OF")
TEAMS = ("Otters", "Larks")
OTTERS = [f"{given} Ott" for given in ("Al", "Bo", "Cy", "Ed", "Gil", "Hal", "Ike", "Jo", "Kip")]
LARKS = [name.replace("Ott", "Lark") for name in OTTERS]


def small_book(*more_rows):
    """Return two teams of eight fielders and a starter, a prospect, and one free agent."""
    stored = StoredLeague(year="2028")
    chart = [*zip((*FIELDERS, "SP"), OTTERS, LARKS, strict=True), ("Farm 1", "Tom Young")]
    with_tab(stored, "Board", [("Team", *TEAMS), ("Budget", 150, 120), *chart, *more_rows])
    hitters = [(name, 30, "B", "C", "C", "C", 2, 4.5) for name in OTTERS[:8] + LARKS[:8]]
    unsigned = ("Sam Spare", 33, "C", "D", "B", "C", "FA", 3, "SS")
    headings = ("Name", "Age", "H", "P", "D", "CL", "Yrs", "Salary/Yr", "Pos")
    with_tab(stored, "Bats", [headings, *hitters, unsigned])
    arms = [(name, 28, "B", 6, "11-36", 3, 5) for name in (OTTERS[8], LARKS[8])]
    with_tab(stored, "Arms", [("Name", "Age", "GR", "ST", "Finder", "Yrs", "Salary"), *arms])
    kids = [("Name", "Pos", "Age", "Spring"), ("Tom Young", "SP", 21, 50)]
    return with_tab(stored, "Kids", kids)


@pytest.fixture
def stored():
    book = small_book()
    book.write(book.league(), adopt=True)
    return book


def problems(stored):
    reading = stored.read()
    assert reading.league is None
    return [each for each in reading.problems if each.level != "warning"]


def test_the_chart_gives_teams_slots_and_facts_and_the_rest_are_free_agents(stored):
    league = stored.league()
    otters = league.teams["otters"]
    slots = ("C", "1B", "2B", "SS", "3B", "LF", "CF", "RF", "SP1")
    assert [otters.roster[slot].name for slot in slots] == OTTERS
    assert ([each.name for each in otters.prospects], otters.budget) == (["Tom Young"], 150)
    assert [(each.name, each.position) for each in league.free_agents] == [("Sam Spare", "SS")]


def test_teams_may_run_down_the_side_with_their_facts_in_columns():
    rows = [
        ("Team", "Manager", "Budget", *FIELDERS, "SP", "Farm"),
        ("Otters", "Ann Bee", 150, *OTTERS, "Tom Young"),
        ("Larks", "Cy Dee", 120, *LARKS),
    ]
    larks = with_tab(small_book(), "Board", rows).league().teams["larks"]
    assert (larks.manager, larks.budget, larks.roster["RF"].name) == ("Cy Dee", 120, "Jo Lark")


def test_a_trade_changes_only_the_chart(stored):
    league = stored.league()
    ours, theirs = (team.roster for team in league.teams.values())
    ours["C"], theirs["C"] = theirs["C"], ours["C"]
    stored.round_trip(league)
    assert stored.changed_user_cells() == {"Board": {(3, 2): "Al Lark", (3, 3): "Al Ott"}}


def test_a_signing_moves_the_marks_of_a_free_agent_to_the_player_who_is_released(stored):
    league = stored.league()
    roster = league.teams["otters"].roster
    roster["SS"], league.free_agents[0] = league.free_agents[0], roster["SS"]
    roster["SS"].years, league.free_agents[0].years = 1, 0
    stored.round_trip(league)
    assert stored.changed_user_cells() == {
        "Board": {(6, 2): "Sam Spare"},
        "Bats": {(5, 7): "FA", (5, 9): "SS", (18, 7): 1, (18, 9): None},
    }


def test_a_finder_leaves_the_row_of_a_starter_who_is_released(stored):
    league = stored.league()
    league.free_agents.insert(0, league.teams["otters"].roster.pop("SP1"))
    league.free_agents[0].years = 0
    stored.round_trip(league)
    assert (stored["Board", "B11"], stored["Arms", "A2"]) == (None, "Kip Ott")
    assert stored["Arms", "E2"] is None


def test_a_name_that_is_taken_off_the_chart_is_a_free_agent_at_his_position(stored):
    stored["Board", "B8"] = None
    league = stored.league()
    assert "LF" not in league.teams["otters"].roster
    assert {each.name: each.position for each in league.free_agents}["Hal Ott"] == "LF"


def test_a_namesake_and_a_prospect_without_a_cell_go_to_the_reserves(stored):
    league = stored.league()
    otters, larks = league.teams["otters"], league.teams["larks"]
    otters.roster["C"] = replace(larks.roster["C"], id="another", age=22)
    otters.prospects.append(replace(otters.prospects[0], id="younger", name="Lou Younger"))
    stored.round_trip(league)
    listed = {cell.value for cell in stored.book.tabs[RESERVES].cells.values()}
    assert {"Al Lark", "Lou Younger"} <= listed
    assert (stored["Board", "B3"], stored["Bats", "A2"]) == (None, None)


def test_a_renamed_team_is_renamed_on_the_chart(stored):
    league = stored.league()
    league.teams["larks"].name = "Wrens"
    stored.write(league)
    assert stored["Board", "C1"] == stored.league().teams["larks"].name == "Wrens"


def test_a_misspelled_name_is_one_question_and_the_answer_mends_the_chart(stored):
    stored["Board", "B4"] = "Bo Otte"
    [question] = problems(stored)
    assert (question.cell, question.options) == ("B4", ("Bo Ott", "ignore"))
    stored.answers[question.id] = "Bo Ott"
    stored.round_trip(stored.league())
    assert stored["Board", "B4"] == "Bo Ott"


@pytest.mark.parametrize(
    ("cell", "typed", "words"),
    [
        (("Board", "C3"), "Al Ott", "Al Ott is also in 'Board' B3"),
        (("Bats", "A18"), "Al Ott", "in 'Bats' A2 or the one in 'Bats' A18"),
        (("Board", "B12"), None, "Tom Young is a prospect, but no team has him"),
    ],
)
def test_a_join_that_is_not_one_to_one_is_an_error(stored, cell, typed, words):
    stored[cell] = typed
    [error] = problems(stored)
    assert words in error.message


def test_a_bench_player_on_the_chart_is_not_a_free_agent():
    stored = small_book(("Bench", "Sam Spare"))
    stored["Bats", "G18"] = 1
    stored.write(stored.league(), adopt=True)
    league = stored.league()
    otters = league.teams["otters"]
    assert (otters.bench[0].position, league.free_agents) == ("SS", [])
    otters.roster["SS"], otters.bench[0] = otters.bench[0], otters.roster["SS"]
    stored.round_trip(league)
    assert (stored["Board", "B6"], stored["Board", "B13"]) == ("Sam Spare", "Ed Ott")


def test_a_bench_player_whose_row_cannot_be_read_stays_on_the_chart():
    stored = small_book(("Bench", "Sam Spare"))
    reading = stored.read()
    assert reading.league.free_agents == reading.league.teams["otters"].bench == []
    assert ("warning", "Bats", "I18") in places(reading)
    stored.write(reading.league)
    assert stored["Board", "B13"] == "Sam Spare"


def test_the_chart_is_a_line_of_the_map_that_can_be_switched_off(stored):
    layout_map = stored.read().layout_map
    holds = {row.words: row.meaning for row in map_rows(layout_map) if row.what == "Tab"}
    assert (holds["Board"], holds["Bats"]) == ("a depth chart", "ratings for the depth chart")
    batch = Batch()
    write_map(batch, stored.grid, correct_map(layout_map, "Board", "yours", is_team=False))
    stored.book.commit(batch, len(stored.book.commits) + 1)
    assert "tab-bats" in {each.id for each in problems(stored)}
