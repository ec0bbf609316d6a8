"""Tables that look like part of the league and are not. They are neither read nor written."""

from dataclasses import replace
from datetime import date
from functools import cache

import pytest

from sheets.grid import Cell
from tests.sheets.leagues import Kept, differences, notes_on, places, sample, with_tab

OTTERS = "Port Alder Otters"
NICKNAMES = [team["nickname"] for team in notes_on("league")["teams"]]


def after_a_game(kept):
    league = kept.league()
    game = next(game for game in league.schedule if game.score is None)
    game.score = (2, 1)
    league.year += 1
    kept.write(league)
    return kept.theirs_changed()


@cache
def adopted():
    return Kept.adopted("midseason")


def midseason(*, standings=True):
    kept = adopted().copy()
    if not standings:
        del kept.book.tabs["Standings"]
    return kept


def each_team(header, *cells):
    return [header, *([name, *cells] for name in NICKNAMES)]


@pytest.mark.parametrize("standings", [True, False])
@pytest.mark.parametrize(
    ("title", "rows"),
    [
        ("Predictions", each_team(["Team", "W", "L"], None, None)),
        ("In the rain", each_team(["Team", "W", "L"], 2, 1)),
        ("Dave's hunches", each_team(["Team", "W", "L"], None, None)),
        ("Ledger", each_team(["Team", "Year", "Risk", "W", "L"], 2028, None, 2, 1)),
        ("Rankings", each_team(["Team", "Power", "Defense"], 3, 5)),
        ("Team pitching", each_team(["Team", "G", "RA", "ERA"], 12, 50, 3.9)),
        ("Aces", [["Name", "Team", "W", "L"], ["Al", "Otters", None, None], ["Bo", "Larks"]]),
    ],
)
def test_a_table_of_teams_that_is_not_the_standings_is_left_alone(title, rows, standings):
    assert title not in after_a_game(with_tab(midseason(standings=standings), title, rows))


def test_true_records_are_kept_up_under_any_title():
    kept = Kept(sample("clean"))
    with_tab(kept, "The Race", each_team(["Team", "W", "L"], 5, 5))
    kept.write(kept.league(), adopt=True)
    league = kept.league()
    league.teams["otters"].carried = league.teams["otters"].carried._replace(wins=6)
    kept.round_trip(league)
    assert kept["The Race", "B2"] == 6


@pytest.mark.parametrize(
    "history",
    [
        [["Year", "W", "L", "Manager"], [2026, 40, 40, "Old Tom"], [2027, 51, 29, "Old Tom"]],
        [["Season", "Record"], [2027, "51-29"]],
        [["Year", 2027, 2026], ["W", 51, 40], ["L", 29, 40]],
    ],
)
def test_past_seasons_on_a_teams_tab_stay_past(history):
    kept = midseason()
    cells = {
        (row, column): Cell(value)
        for row, values in enumerate(history, 2)
        for column, value in enumerate(values, 20)
    }
    wanted = kept.league()
    kept.book.tabs[OTTERS].cells |= cells
    assert differences(kept.league(), wanted) == []
    assert not after_a_game(kept)[OTTERS].keys() & cells.keys()


def test_an_extract_from_the_schedule_adds_no_games():
    kept = midseason()
    wanted = kept.league()
    with_tab(kept, "To watch", [["Date", "Away", "Home"], [date(2028, 6, 7), "Otters", "Coyotes"]])
    assert differences(kept.league(), wanted) == []


@pytest.mark.parametrize(("title", "level"), [("Schedule", "error"), ("Free Agents", "question")])
def test_a_copied_tab_gets_one_message_until_its_title_says_what_it_is(title, level):
    kept = midseason()
    wanted, known, copy = kept.league(), places(kept.read()), f"{title} (2)"
    kept.book.tabs[copy] = replace(kept.book.tabs[title], title=copy)
    assert [each[:2] for each in places(kept.read()) if each not in known] == [(level, copy)]
    kept.rename(copy, f"{title} backup")
    assert differences(kept.league(), wanted) == []


def test_a_digest_of_prospects_is_asked_about_and_stays_ignored_when_it_goes_stale():
    kept = Kept(sample("clean"))
    wanted = kept.league()
    rows = [
        [team.name, player.position, player.name, player.age, player.potential]
        for team in wanted.teams.values()
        for player in team.prospects[:1]
    ]
    with_tab(kept, "Top 8", [["Team", "Pos", "Name", "Age", "Potential"], *rows])
    assert [problem.id for problem in kept.read().problems if problem.id] == ["tab-top-8"]
    kept.answers["tab-top-8"] = "ignore"
    kept.write(kept.league(), adopt=True)
    kept.answers.clear()
    for row in range(2, 10):
        kept["Top 8", f"D{row}"] = 17
    assert differences(kept.league(), wanted) == []


def test_a_team_whose_tables_cannot_be_found_is_not_dropped_in_silence():
    kept = Kept(sample("clean"))
    tab = kept.book.tabs[OTTERS]
    tab.cells = {spot: cell for spot, cell in tab.cells.items() if spot[0] < 7}
    assert places(kept.read()) == [("question", OTTERS, None)]


def test_a_league_whose_hitters_cannot_be_found_is_refused():
    kept = Kept(sample("clean"))
    for tab in kept.book.tabs.values():
        tab.cells = {spot: cell for spot, cell in tab.cells.items() if spot[0] < 23}
    assert [problem.message[:22] for problem in kept.read().problems] == ["No team's hitters were"]


def test_a_list_of_free_agents_that_vanishes_is_asked_about():
    kept = Kept.adopted("clean")
    del kept.book.tabs["Free Agents"]
    assert [problem.id for problem in kept.read().problems] == ["free-agents-gone"]
    kept.answers["free-agents-gone"] = "yes"
    assert (kept.read().problems, kept.league().free_agents) == ([], [])
