"""Whatever is written reads back the same, at every step of a year."""

from copy import deepcopy
from datetime import timedelta

import pytest

from config.settings import Settings
from config.steps import Step
from engine.dice import Dice
from engine.founding import found_league
from engine.phases.year import advance, awaited_games, next_step
from sheets.tabs import BOT_PREFIX
from testing.leagues import RULES
from testing.workbooks import sample_grid, with_two_teams
from tests.sheets.leagues import StoredLeague, differences

DICE = Dice.seeded("years")
UNATTENDED = {"approve_trades": False, "approve_winter": False}


@pytest.mark.parametrize(
    ("teams", "years", "settings"),
    [
        (4, 2, Settings(games=20, days_per_run=20)),
        (3, 1, Settings(games=10, designated_hitter=False, salaries=False)),
    ],
)
def test_years_through_a_sheet_equal_years_in_memory(teams, years, settings):
    league = found_league(teams, settings, RULES, DICE)
    stored, end = StoredLeague.new(league), league.year + years
    while league.year < end:
        reading = stored.read()
        assert reading.problems == []
        assert differences(reading.league, league) == []
        afresh = deepcopy(reading.league)
        assert advance(afresh, RULES, DICE) == advance(league, RULES, DICE)
        stored.write(afresh, reading=reading)
    assert stored.league() == league


def play_out_the_year(stored, **settings):
    league, reading = stored.league(), None
    league.settings = league.settings.with_values(**UNATTENDED, **settings)
    for team in league.teams.values():
        team.human_gm = ""  # or the year would wait for their decisions
    while league.year == 2028:
        assert not league.decisions
        for game in awaited_games(league):
            game.score = (2, 1)
        advance(league, RULES, DICE)
        reading = stored.round_trip(league, reading)
    return league


def test_a_year_leaves_their_formulas_and_their_other_tabs_alone():
    stored = StoredLeague.adopted(grid := with_two_teams(sample_grid("lived-in")))
    play_out_the_year(stored, games=40, days_per_run=20)
    for title, before in grid.tabs.items():
        after = stored.book.tabs[title]
        assert {s: c for s, c in after.cells.items() if c.formula} == {
            s: c for s, c in before.cells.items() if c.formula
        }
        assert (after == before) == (title in ("Overview", "House Rules", "TEMPLATE"))


def test_the_turn_of_the_year_gives_their_schedule_new_pairings_and_archives_its_notes():
    stored = StoredLeague.adopted("midseason")
    stored["O'Dell City Larks", "N33"] = "18 days"
    opening, old = stored["Schedule", "B4"], stored.league()
    league = play_out_the_year(stored, days_per_run=60)
    assert next_step(league) is Step.PIPELINE
    assert stored["Schedule", "B4"] == opening + timedelta(weeks=52)
    assert stored["Schedule", "A1"] == "2029 schedule (80 games)"
    rows = stored.book.tabs["Schedule"].rows()[3:]
    assert {row[2] for row in rows} == {key.title() for key in league.teams} | {None}
    assert not any(row[column] for row in rows for column in (3, 5, 6, 7))
    banners = [row[0] for row in rows if isinstance(row[0], str)]
    assert banners == ["QUARTER MARK", "HALFWAY / TRADE DEADLINE", "3/4 MARK"]
    assert not any(game.reserved for game in league.schedule)
    for was, now in zip(old.schedule, league.schedule, strict=True):
        assert was.home != now.home
        assert league.teams[was.home].division == league.teams[now.home].division
    assert {
        "2028-04-18, Coyotes at Otters. How: table; Notes: walk-off!!",
        "QUARTER MARK - done",
    } < set(stored.written.archived)
    assert any("rain (ok, I forgot)" in note for note in stored.written.archived)
    assert stored["Port Alder Otters", "E1"] == stored["Port Alder Otters", "B41"] == 2029
    ours = {
        title.removeprefix(BOT_PREFIX) for title in stored.book.tabs if title.startswith(BOT_PREFIX)
    }
    assert ours - {"Reserves"} == {"Players", "Clubs", "Layout", "Playoffs"}


def test_writing_what_was_read_changes_nothing():
    stored = StoredLeague.new(found_league(2, Settings(games=10), RULES, DICE))
    assert not stored.write(stored.league()).batch
