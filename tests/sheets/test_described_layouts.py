"""Workbooks that a model built without seeing the reader. `benchmarks.layouts` plays them all."""

from dataclasses import replace

import pytest

from config.errors import CommishError
from sheets.backends.xlsx import XlsxBook
from sheets.fields import players
from sheets.fields.formats import shared_format
from sheets.fields.meanings import OF_PLAYERS, RowContext
from sheets.grid import Cell, Tab
from sheets.layout.view import Binding, TabView
from testing.checks import described_layouts as described
from testing.paths import WORKBOOKS
from tests.sheets.leagues import StoredLeague

EVERY_FIFTH = sorted(described.FOLDER.glob("*.xlsx"))[::5]


@pytest.mark.parametrize("path", EVERY_FIFTH, ids=lambda p: p.stem)
def test_a_layout_reads_as_the_truth_unasked(path):
    assert described.score(path) == (described.UNASKED, [])


def test_a_wall_chart_has_a_cell_for_a_new_prospect_and_for_a_released_outfielder():
    grid = XlsxBook(described.FOLDER / "wall-chart-of-cards.xlsx").read(lambda _: True)
    stored = StoredLeague.adopted(grid)
    league = stored.league()
    otters = league.teams["otters"]
    otters.prospects.append(replace(otters.prospects[-1], id="zed", name="Zed Young"))
    released = otters.roster.pop("LF")
    released.years = 0
    league.free_agents = sorted([*league.free_agents, released], key=lambda each: each.id)
    stored.round_trip(league)
    assert stored["Big Board", "B34"].startswith("Zed Young (")
    assert stored["Free Agents", "F9"] == "Wade Hruska (32)\n5E H:A P:B+ D:A CL:D\n$12M"


def test_a_wall_chart_is_written_in_its_own_form():
    service = described.play(described.FOLDER / "wall-chart-a-cell-each.xlsx")
    catcher = service.read().league.teams["otters"].roster["C"]
    hitting, power, defense, clutch = catcher.grades.values()
    assert service.book.tabs["Depth chart"].rows()[6][:2] == [
        "C",
        f"{catcher.name}, {catcher.age}\n"
        f"H {hitting} P {power} D {defense} CL {clutch}, {catcher.archetype}\n"
        f"${catcher.salary:g}M thru {2028 + catcher.years}",
    ]


def test_a_pattern_that_would_drop_a_players_ratings_stops_the_save():
    tab = Tab("Pool", {(1, 1): Cell("Al Ott B/C")})
    view = TabView(tab, 2028)
    cell_format = shared_format("{name} {hitting}/{power} or {name} - {salary}", OF_PLAYERS)
    columns = view.add_columns(cell_format.fields)
    view.bind(Binding(cell_format, [(1, 1)], range(1, 2), columns, {}, {}))
    with pytest.raises(CommishError, match="ratings in 'Pool' would be lost"):
        view.translate({(1, columns[players.SALARY]): 4.5}, 2028, ())


def test_prospects_in_a_sentence_are_a_question_and_not_left_out():
    verdict, problems = described.score(WORKBOOKS / "prospects-in-sentences.xlsx")
    assert verdict == described.ASKED
    assert ["No prospects could be read" in each for each in problems] == [True]


@pytest.mark.parametrize(
    ("workbook", "row", "cells"),
    [
        ("positions-after-prospects-names", 31, {"A": "Prospect", "B": "Zed Young (CI)", "C": 26}),
        ("prospects-as-typed-lines", 222, {"A": "Zed Young, CI, age 26, HK, potential 45"}),
    ],
)
def test_a_new_prospect_is_written_as_the_one_whose_row_he_takes(workbook, row, cells):
    stored = StoredLeague.adopted(
        XlsxBook(described.FOLDER / f"{workbook}.xlsx").read(lambda _: True)
    )
    league = stored.league()
    prospects = league.teams["otters"].prospects
    [leaving] = (each for each in prospects if each.name == "Tobias Pellham")
    [model] = (each for each in prospects if each.name == "Eli Yancey")
    prospects.remove(leaving)
    prospects.append(replace(model, id="zed", name="Zed Young"))
    stored.round_trip(league)
    assert {column: stored["Sheet1", f"{column}{row}"] for column in cells} == cells


def test_a_pattern_may_lose_its_first_part_if_the_second_has_a_label():
    pattern = shared_format("{archetype}, potential {potential} (was {prev season})", OF_PLAYERS)
    values = pattern.read(["potential 65 (was 70)"], RowContext(2028))
    assert values == {players.POTENTIAL: "65", players.POTENTIALS[0]: "70"}
    written = pattern.write({players.ARCHETYPE: None, **values}, [None], RowContext(2028), [])
    assert written == ["potential 65 (was 70)"]


def test_an_empty_row_under_a_heading_such_as_rotation_keeps_its_slot():
    grid = XlsxBook(described.FOLDER / "roles-over-names-and-ages.xlsx").read(lambda _: True)
    stored = StoredLeague.adopted(grid)
    league = stored.league()
    del league.teams["otters"].roster["SP4"]
    stored.round_trip(league)
    assert stored.league().teams["otters"].roster["SP5"].name == "Floyd Cathcart"
