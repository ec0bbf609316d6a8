"""Living with a commissioner: their edits win, and what we write fits in."""

from copy import deepcopy

import pytest

from config.settings import Settings
from engine.dice import Dice
from engine.founding import found_league
from engine.model.grades import Grade, HrControl
from engine.model.players import Injury, Severity
from sheets.grid import Cell, Tab
from sheets.tabs import LAYOUT
from testing.leagues import RULES
from tests.sheets.leagues import StoredLeague, address_of, move_cells

OTTERS, MILLERS = "Port Alder Otters", "Kessler Falls Millers"


@pytest.fixture
def stored(original):
    return original.copy()


@pytest.fixture(scope="module")
def original():
    """The clean league, in which the Otters' catcher has a fact that his row does not show."""
    stored = StoredLeague.adopted("clean")
    league = stored.league()
    league.teams["otters"].roster["C"].hof_path = True
    stored.write(league)
    return stored


def swap(stored, one, other, columns):
    for column in columns:
        here, there = (one[0], f"{column}{one[1]}"), (other[0], f"{column}{other[1]}")
        stored[here], stored[there] = stored[there], stored[here]


def test_a_changed_grade_wins_and_lifts_his_ceiling(stored):
    stored[OTTERS, "F25"] = "a"
    catcher = stored.league().teams["otters"].roster["C"]
    assert catcher.grades["defense"] == catcher.ceilings["defense"] == Grade.A
    assert catcher.hof_path


@pytest.mark.parametrize("name", ["Lamar Papalardo", "Big Cat"])
def test_hidden_facts_follow_a_respelled_name(stored, name):
    before = stored.league().teams["otters"].roster["C"]
    stored[OTTERS, "B25"] = name
    before.name = name
    assert stored.league().teams["otters"].roster["C"] == before


def test_hidden_facts_follow_a_trade_by_cut_and_paste(stored):
    before = stored.league()
    swap(stored, (OTTERS, 25), (MILLERS, 25), "BCDEFGJKL")
    stored[MILLERS, "B25"] = "Lamar Papalardo"
    reading = stored.read()
    arrival = reading.league.teams["millers"].roster["C"]
    assert (arrival.id, arrival.hof_path) == (before.teams["otters"].roster["C"].id, True)
    assert reading.league.teams["otters"].roster["C"] == before.teams["millers"].roster["C"]
    assert reading.missing_players == []


def test_two_players_with_one_name_stay_two_players(stored):
    stored[MILLERS, "B25"] = stored[OTTERS, "B25"]
    stored.write(stored.league())
    swap(stored, (OTTERS, 25), (MILLERS, 25), "BCDEFGJKL")
    teams = stored.league().teams
    assert [teams[key].roster["C"].hof_path for key in ("otters", "millers")] == [False, True]


def test_a_new_player_in_the_row_inherits_nothing_and_the_old_one_is_reported_once(stored):
    for cell, value in (("B25", "Joe Green"), ("C25", 22), ("D25", "B")):
        stored[OTTERS, cell] = value
    reading = stored.read()
    assert not reading.league.teams["otters"].roster["C"].hof_path
    assert [(player.name, player.team) for player in reading.missing_players] == [
        ("Lamar Pappalardo", "otters")
    ]
    stored.write(stored.league())
    assert stored.read().missing_players == []


def test_an_inserted_row_a_renamed_tab_and_a_sorted_list_change_nothing(stored):
    before = stored.league()
    stored.insert_row(OTTERS, 27)
    stored.rename(OTTERS, "Champs")
    players = stored.book.tabs["Commish Players"]
    stored.book.tabs[players.title] = move_cells(players, lambda r, c: (400 - r if r > 1 else r, c))
    assert stored.league() == before


def test_a_team_renamed_by_hand_keeps_its_id_and_its_games():
    stored = StoredLeague.adopted("midseason")
    before = stored.league()
    stored[OTTERS, "H1"] = before.teams["otters"].name = "Alder Bay Herons"
    stored.rename(OTTERS, "Herons")
    assert stored.league() == before
    stored.round_trip(before)


def test_a_team_renamed_by_a_step_is_renamed_everywhere():
    stored = StoredLeague.adopted("midseason")
    league = stored.league()
    league.teams["otters"].name = "Alder Bay Herons"
    stored.round_trip(league)
    cells = [(OTTERS, "H1"), (OTTERS, "H41"), ("Schedule", "E4"), ("Standings", "A4")]
    assert {stored[cell] for cell in cells} == {"Alder Bay Herons"}


@pytest.mark.parametrize("title", [OTTERS, "Commish Players"])
def test_a_deleted_tab_stops_the_league(stored, title):
    del stored.book.tabs[title]
    assert [each.level != "warning" for each in stored.read().problems] == [True]


def test_a_deleted_row_stops_the_league_rather_than_losing_the_player(stored):
    tab = stored.book.tabs[OTTERS]
    tab.cells = {address: cell for address, cell in tab.cells.items() if address[0] != 28}
    assert [(each.level, each.cell) for each in stored.read().problems] == [("error", "A28")]


def test_only_the_cells_that_change_are_written(stored):
    league = stored.league()
    league.teams["otters"].roster["SP2"].years = 2
    assert stored.write(league).batch.cells == {OTTERS: {address_of("H11"): 2}}


def test_writes_follow_each_columns_own_style():
    stored = StoredLeague.adopted("lived-in")
    league = stored.league()
    for team in league.teams.values():
        ace = team.roster["SP1"]
        ace.salary, ace.hr_control, ace.grades["grade"] = 4.5, HrControl.SEMI_TOUGH, Grade.D
    stored.round_trip(league)
    assert [stored["Otters", f"{column}13"] for column in "EGJ"] == ["D", "Semi-Tough", 4.5]
    assert [stored["Millers", f"{column}24"] for column in "DFI"] == ["d", "TOUGH*", 4_500_000]
    assert (stored["Foundrymen", "J14"], stored["Voyageurs", "I12"]) == ("$4.5M", "4.5 MM")


def test_a_players_notes_go_with_him_even_by_way_of_a_list_with_no_column_for_them():
    stored = StoredLeague.adopted("lived-in")
    league = stored.league()
    star, spare = league.teams["otters"].roster["SP2"], league.free_agents.pop(0)
    assert stored["Otters", "N14"] == "HOF path!!"
    league.teams["otters"].roster["SP2"], star.years = deepcopy(star), 0
    league.teams["otters"].roster["SP2"].id, league.teams["otters"].roster["SP2"].name = (
        "new",
        "Al New",
    )
    league.free_agents = sorted([*league.free_agents, spare, star], key=lambda player: player.id)
    stored.round_trip(league)
    assert stored["Otters", "N14"] is None
    league.free_agents.remove(star)
    league.teams["millers"].roster["SP4"] = star
    stored.round_trip(league)
    assert stored["Millers", "M27"] == "HOF path!!"


def test_a_player_left_without_a_row_is_listed_in_a_tab_of_ours_until_there_is_one(stored):
    league = stored.league()
    otters = league.teams["otters"]
    hurt = otters.roster.pop("SS")
    hurt.injury = Injury(unit="season", severity=Severity.SEASON_ENDING, next_season=53)
    otters.injured_list.append(hurt)
    stored.round_trip(league)
    assert [stored[OTTERS, cell] for cell in ("A28", "B28")] == ["SS", None]
    assert [stored["Commish Reserves", cell] for cell in ("B2", "D2")] == [
        "Injured list",
        hurt.name,
    ]
    otters.roster["SS"], hurt.injury = otters.injured_list.pop(), None
    stored.round_trip(league)
    assert (stored[OTTERS, "B28"], stored["Commish Reserves", "D2"]) == (hurt.name, None)


def test_a_formula_is_never_written_over_and_is_reported():
    stored = StoredLeague.adopted("clean", google=True)
    stored.book.tabs[OTTERS].cells[address_of("C10")] = Cell(27, "=E1-2001")
    league = stored.league()
    league.teams["otters"].roster["SP1"].age = 28
    written = stored.write(league)
    assert OTTERS not in written.batch.cells
    assert ["C10" in note and "'28'" in note for note in written.notes] == [True]


def test_flashy_is_an_underline_unless_the_box_is_their_formula():
    for name, title, cell, underlined in (
        ("clean", OTTERS, "B38", True),
        ("lived-in", "Otters", "C41", False),
    ):
        stored = StoredLeague.adopted(name)
        league = stored.league()
        league.teams["otters"].flashy, league.teams["millers"].flashy = True, False
        stored.round_trip(league)
        assert stored.book.tabs[title][address_of(cell)].underline is underlined


def test_their_own_words_for_an_injury_stay_for_as_long_as_they_are_true():
    stored = StoredLeague.adopted("midseason")
    league = stored.league()
    league.day += 2
    for key, slot in (("foundrymen", "SS"), ("prospectors", "LF")):
        league.teams[key].roster[slot].injury.left -= 2
    stored.round_trip(league)
    assert "Dunmarrow Foundrymen" not in stored.changed_user_cells()
    assert [stored["Cinder Butte Prospectors", cell] for cell in ("M30", "N30")] == [True, "9 days"]


def test_a_score_typed_ahead_is_not_counted_and_a_corrected_one_stays_counted():
    stored = StoredLeague.adopted("midseason")
    stored["Schedule", "D4"] = 1
    stored["Schedule", "D226"], stored["Schedule", "F226"] = 3, 2
    scored = [game for game in stored.league().schedule if game.score]
    assert (scored[0].score, scored[0].counted) == ((1, 4), True)
    assert (scored[-1].score, scored[-1].counted) == ((3, 2), False)


@pytest.mark.parametrize("home_runs", [None, 3])
def test_half_a_score_or_a_tie_is_no_result_and_is_not_played_over(home_runs):
    stored = StoredLeague.adopted("midseason")
    stored["Schedule", "D196"], stored["Schedule", "F196"] = 3, home_runs
    game = stored.league().schedule[180]
    assert (game.score, game.reserved) == (None, True)
    assert ("Schedule", "D196") in [(each.tab, each.cell) for each in stored.read().problems]
    assert "Schedule" not in stored.write(stored.league()).batch.cells


def test_games_and_teams_can_be_reserved_in_our_tabs():
    stored = StoredLeague.new(found_league(2, Settings(games=10), RULES, Dice.seeded(1)))
    stored["Commish Schedule", "G3"] = "x"
    stored["Commish Clubs", "D2"] = True
    league = stored.league()
    assert [game.reserved for game in league.schedule[:3]] == [False, True, False]
    assert [team.reserved for team in league.teams.values()] == [True, False]


def test_reservations_made_by_a_step_read_back_from_their_schedule():
    stored = StoredLeague.adopted("midseason")
    league = stored.league()
    for game in league.schedule[180:215]:
        game.reserved = not game.reserved
    stored.round_trip(league)


def test_a_new_team_gets_a_tab_with_a_title_that_excel_allows(stored):
    league = stored.league()
    team = next(iter(found_league(2, league.settings, RULES, Dice.seeded(1)).teams.values()))
    team.id, team.name = "new", "St. Mary's [East/West] Wanderers of the North?"
    stored.book.tabs["st. mary's east west wanderers"] = Tab("st. mary's east west wanderers")
    league.teams["new"] = team
    stored.round_trip(league)
    assert list(stored.written.batch.new_tabs) == ["St. Mary's East West Wanderer 2", LAYOUT]
