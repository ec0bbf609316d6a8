"""Other layouts and other spellings of one league."""

import pytest

from engine.dice import Dice
from engine.phases.year import advance
from sheets.grid import Area, Cell, Grid, Tab
from testing.leagues import RULES
from testing.workbooks import sample_grid
from tests.sheets.layouts import LayoutGenerator
from tests.sheets.leagues import (
    StoredLeague,
    clean_league,
    differences,
    move_cells,
    sample_league,
    small_league,
)


@pytest.mark.parametrize("seed", range(20))
def test_a_generated_layout_reads_as_the_league_that_it_was_made_from(seed):
    league = small_league()
    reading = StoredLeague(LayoutGenerator(league, seed).grid()).read()
    assert reading.problems == []
    assert differences(reading.league, league) == []


@pytest.mark.parametrize("seed", range(2))
def test_a_generated_layout_holds_the_league_through_a_year(seed):
    stored = StoredLeague.adopted(LayoutGenerator(small_league(), seed).grid())
    league, reading = stored.league(), None
    league.settings = league.settings.with_values(
        games=16, days_per_run=20, approve_trades=False, approve_winter=False
    )
    while league.year == 2028:
        advance(league, RULES, Dice.seeded(seed))
        reading = stored.round_trip(league, reading)


def each_value(change):
    def resave(tab):
        cells = {
            address: cell._replace(value=change(cell.value)) for address, cell in tab.cells.items()
        }
        return Tab(tab.title, cells, tab.merges)

    return resave


def under_title_rows(tab):
    lower = move_cells(tab, lambda row, column: (row + 3, column + 2))
    lower.cells |= {(1, 1): Cell("Our league, as of May"), (2, 1): Cell("Do not sort")}
    return lower


FORMS = {
    "title rows": under_title_rows,
    "no merges": lambda tab: Tab(tab.title, tab.cells),
    "numbers as text": each_value(lambda v: str(v) if type(v) in (int, float) else v),
    "padded": each_value(lambda v: f" {v}\xa0" if isinstance(v, str) else v),
    "empty rows": lambda tab: move_cells(tab, lambda row, column: (row + row // 13, column)),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", ["lived-in", "midseason"])
def test_a_resaved_form_reads_the_same(name, form):
    grid = sample_grid(name)
    resaved = Grid({title: FORMS[form](tab) for title, tab in grid.tabs.items()}, grid.titles)
    for title, tab in resaved.tabs.items():
        tab.color = grid.tabs[title].color
    assert differences(StoredLeague(resaved).league(), sample_league(name)) == []


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_letter_case_changes_only_the_names(case):
    grid = sample_grid("midseason")
    resave = each_value(lambda value: case(value) if isinstance(value, str) else value)
    resaved = Grid({title: resave(tab) for title, tab in grid.tabs.items()}, grid.titles)
    found, wanted = StoredLeague(resaved).league(), sample_league("midseason")
    assert repr(found).casefold() == repr(wanted).casefold()


def test_ids_do_not_depend_on_the_order_of_tabs_or_on_where_the_book_is_kept():
    grid = sample_grid("clean")
    backwards = Grid(dict(reversed(grid.tabs.items())), grid.titles[::-1])
    assert StoredLeague(backwards, google=True).league() == clean_league()


@pytest.mark.parametrize("merged", [True, False])
def test_one_table_may_name_each_team_only_once(merged):
    league = small_league()
    typist = LayoutGenerator(league, 0)
    typist.shape, typist.shuffled, typist.two_rows, typist.gaps = "one table", False, False, False
    grid = typist.grid()
    rosters = grid.tabs["Rosters"]
    for top in (4, 24, 44):
        rosters.merges += [Area(top, 2, top + 19, 2)] * merged
        for row in range(top + 1, top + 20):
            del rosters.cells[row, 2]
    stored = StoredLeague.adopted(grid)
    assert differences(stored.league(), league) == []
    otters, coyotes = (league.teams[key].roster for key in ("otters", "coyotes"))
    otters["SP1"] = coyotes.pop("SP1")
    stored.round_trip(league)
