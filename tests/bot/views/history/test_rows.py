"""What goes into the History tab."""

from datetime import date

from openpyxl import load_workbook

from bot.service.history import history_rows
from config.environment import Environment
from config.steps import Step
from engine.events import SeasonClosed, Traded, snapshot_player
from engine.model.league import Game, League
from engine.model.teams import Team
from sheets.backends.opening import open_book
from sheets.bot_tabs.history_rows import HistoryRow
from sheets.tabs import HISTORY
from testing.leagues import RULES
from testing.services import founded_service, run
from tests.engine.support import build_pitcher

TEAMS = {name.lower(): Team(id=name.lower(), name=name) for name in ("Owls", "Larks")}


def test_a_trade_is_filed_under_both_players_with_their_new_teams():
    ames, birch = (
        snapshot_player(build_pitcher(id=key, name=key.title()), RULES) for key in ("ames", "birch")
    )
    trade = Traded(team="owls", partner="larks", gives=ames, gets=birch, talks="")
    assert list(history_rows([trade], League(name="", year=2030, teams=TEAMS))) == [
        HistoryRow("Traded", "Owls", "Birch", 28, "from Larks, for Ames", "birch"),
        HistoryRow("Traded", "Larks", "Ames", 28, "from Owls, for Birch", "ames"),
    ]


def test_the_scores_of_a_leagues_own_schedule_are_kept_before_it_is_wiped():
    games = [Game(1, "larks", "owls", (2, 5)), Game(3, "larks", "owls", (1, 0))]
    league = League(name="", year=2030, teams=TEAMS, schedule=games, keeps_schedule=True)
    league.opening_day = date(2030, 4, 1)
    [row] = history_rows([SeasonClosed(year=2030, finishes={})], league)
    assert (row.team, row.detail) == ("Owls", "2030-04-01 5-2 v Larks; 2030-04-03 0-1 v Larks")


def test_numbers_stand_clear_of_the_next_columns_text(tmp_path):
    path = tmp_path / "league.xlsx"
    run(founded_service(2, open_book(str(path), Environment(), create=True), games=4), Step.MARKET)
    cells = [cell for row in load_workbook(path)[HISTORY] for cell in row]
    assert {cell.alignment.horizontal for cell in cells if type(cell.value) is int} == {"center"}
