"""The kinds of league that `commish new` makes."""

import json

import openpyxl
import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from config.names import name_origins


def new(*options):
    made = CliRunner().invoke(app, ["new", "league.xlsx", "--teams", "3", "--games", "4", *options])
    assert made.exit_code == 0, made.output
    return json.loads(CliRunner().invoke(app, ["export", "league.xlsx"]).stdout)["teams"]


@pytest.mark.parametrize(("caps", "budgets"), [("flat", {150}), ("tiered", {120, 150, 180})])
def test_caps(caps, budgets):
    assert {team["budget"] for team in new("--caps", caps)} == budgets


def test_no_dh_and_no_salaries():
    for team in new("--no-dh", "--no-salaries"):
        assert len(team["position_players"]) == 8
        assert not team["budget"]
        assert not any(player["salary"] for player in team["pitchers"])


def test_a_team_prints_one_page_wide():
    name = new()[0]["name"]
    sheet = openpyxl.load_workbook("league.xlsx")[name]
    assert sheet.sheet_properties.pageSetUpPr.fitToPage
    assert sheet.page_setup.fitToHeight == 0


def test_surnames_keep_their_capitals():
    surnames = {name for origin in name_origins() for name in origin.last.names}
    assert "McClure" in surnames
    assert "Mcclure" not in surnames


def test_misspelled_names_are_never_drawn():
    drawn = {name for origin in name_origins() for names in origin for name in names.names}
    assert {"O'Connor", "LeBlanc", "García", "Mitsuru"} <= drawn
    assert drawn.isdisjoint({"Garica", "Rodrígez", "Hernádez", "Oconnor", "Gollum", "Jos"})
