"""The sample league, kept in workbooks that look little like the samples."""

from functools import cache
from tempfile import TemporaryDirectory

import pytest

from engine.dice import Dice
from engine.phases.year import advance
from sheets.backends.xlsx import XlsxBook
from testing.comparing import assert_same_players
from testing.leagues import RULES
from tests.sheets.blind_layouts import BLIND_LAYOUTS, FREE_AGENTS, TEAMS, YEAR
from tests.sheets.leagues import StoredLeague
from tests.sheets.odd_layouts import ODD_LAYOUTS, abbreviations, last_and_first, surnames_first


@cache
def saved_grid(layout):
    with TemporaryDirectory() as folder:
        layout().save(path := f"{folder}/league.xlsx")
        return XlsxBook(path).read(lambda title: True)


@pytest.mark.parametrize("layout", BLIND_LAYOUTS + ODD_LAYOUTS)
def test_a_layout_reads_as_the_published_league(layout):
    reading = StoredLeague(saved_grid(layout)).read()
    assert reading.problems == []
    league = reading.league
    assert (league.year, len(league.teams)) == (YEAR, len(TEAMS))
    # Some of the layouts have no column for a free agent's ceiling.
    assert_same_players(league.free_agents, FREE_AGENTS, but={"ceiling"})
    for wanted in TEAMS:
        team = league.teams[wanted["id"]]
        for fact in ("name", "division", "manager", "budget"):
            assert getattr(team, fact) == wanted[fact]
        assert {key: getattr(team.gm, key) for key in wanted["gm"]} == wanted["gm"]
        players = wanted["pitchers"] + wanted["position_players"]
        assert_same_players([team.roster[each["slot"]] for each in players], players)
        assert [team.roster[each["slot"]].name for each in players] == [p["name"] for p in players]
        assert_same_players(team.prospects, wanted["prospects"])
        assert {player.name: player.potentials for player in team.prospects} == {
            each["name"]: {at: value for at, value in each["potential"].items() if value}
            for each in wanted["prospects"]
        }


@pytest.mark.parametrize("layout", [*BLIND_LAYOUTS, abbreviations, last_and_first, surnames_first])
def test_a_layout_holds_the_league_after_a_year(layout):
    stored = StoredLeague.adopted(saved_grid(layout))
    league = stored.league()
    league.settings = league.settings.with_values(
        games=8, approve_trades=False, approve_winter=False
    )
    while league.year == YEAR:
        advance(league, RULES, Dice.seeded(1))
    advance(league, RULES, Dice.seeded(1))
    stored.round_trip(league)


@pytest.mark.parametrize(
    ("layout", "typed", "signed"),
    [
        (last_and_first, {"B12": "de la Paz", "C12": "Juan Luis"}, ["Dunleavy", "Reggie"]),
        (surnames_first, {"B12": "de la Paz, Juan Luis"}, ["Dunleavy, Reggie"]),
    ],
)
def test_names_are_written_as_the_table_has_them_and_stay_divided_as_typed(layout, typed, signed):
    stored = StoredLeague(saved_grid(layout))
    for cell, text in typed.items():
        stored["Otters", cell] = text
    stored.write(league := stored.league(), adopt=True)
    otters, larks = (league.teams[key].roster for key in ("otters", "larks"))
    assert otters["SP1"].name == "Juan Luis de la Paz"
    reggie = next(player for player in league.free_agents if player.name == "Reggie Dunleavy")
    league.free_agents.remove(reggie)
    reggie.years = 1
    larks["SP1"], otters["SP1"] = otters["SP1"], reggie
    stored.round_trip(league)
    assert {cell: stored["Larks", cell] for cell in typed} == typed
    assert [stored["Otters", cell] for cell in typed] == signed
