"""The Desk as a control panel, and the tabs that show the league."""

import shutil
from datetime import date
from functools import partial
from itertools import pairwise
from pathlib import Path

import openpyxl
import pytest

from bot.service import actions
from config.steps import Step
from sheets import tabs
from sheets.backends.google.book import GoogleBook
from sheets.backends.xlsx.book import XlsxBook
from sheets.bot_tabs.news_page import MAX_ROWS
from testing.checks.desk_year import DeskYear
from testing.services import (
    desk_text,
    find_cell,
    founded_service,
    open_service,
    page_text,
    rows,
    run,
    tick,
    type_on_desk,
)

RUN, PLAY = "Run the next step", "Play my reserved games"


@pytest.fixture
def service():
    return founded_service(2, games=4, final_length=1, env={"secret": "hush"})


def beside(service, label):
    """Return the box and the result in the row of a label or an id."""
    return rows(service, tabs.DESK)[find_cell(service, tabs.DESK, label)[0] - 1][1:3]


def first_column(service, title):
    return [row[0] for row in rows(service, title)]


def test_a_box_is_obeyed_once_and_cleared_by_the_same_commit(service):
    type_on_desk(service, RUN)
    service.look()
    service.transact(actions.resume)  # which leaves the box for a tick
    before = len(service.book.commits)
    assert tick(service) == [Step.PIPELINE]
    [(_, batch)] = service.book.commits[before:]
    assert batch.cells[tabs.DESK][find_cell(service, tabs.DESK, RUN)[0], 2] is False
    assert beside(service, RUN)[1].startswith("Done: the Prospect Pipeline.")
    assert (tick(service), len(service.book.commits)) == ([], before + 1)


def test_the_run_box_and_a_due_run_are_one_step():
    service = founded_service(2, games=4, run_at="0 18 * * *")
    service.clock.wait(days=1)
    type_on_desk(service, RUN)
    assert [tick(service), tick(service)] == [[Step.PIPELINE], []]


def test_a_preview_shows_the_real_headlines_and_runs_nothing(service):
    run(service)
    type_on_desk(service, "Preview")
    assert tick(service) == []
    previewed = desk_text(service)
    headline = run(service)[0].edition.stories[0].headline
    assert headline in previewed
    assert headline not in desk_text(service)


def test_the_undo_box_takes_back_a_step_and_its_news(service):
    run(service, Step.MARKET)
    before = rows(service, tabs.LATEST_NEWS)
    headline = run(service)[0].edition.stories[0].headline
    assert first_column(service, tabs.LATEST_NEWS)[2] == headline
    assert headline in page_text(service, tabs.FRONT_PAGE)
    type_on_desk(service, "Undo")
    tick(service)
    assert service.look().status.next_step is Step.GAMES
    assert rows(service, tabs.LATEST_NEWS) == before
    assert headline not in page_text(service, tabs.FRONT_PAGE)
    assert (beside(service, "Undo")[0], beside(service, "Pause")[0]) == (False, True)


@pytest.mark.parametrize(
    ("boxes", "reason"),
    [((RUN, "Undo"), "ticked together"), (("Undo",), "no step"), ((PLAY,), "not waiting")],
)
def test_a_box_that_cannot_be_obeyed_is_cleared_and_says_why(service, boxes, reason):
    for box in boxes:
        type_on_desk(service, box)
    assert tick(service) == []
    for ticked, result in (beside(service, box) for box in boxes):
        assert (ticked, reason in result) == (False, True)


def test_a_box_does_not_outlast_someone_elses_step(service):
    run(service)
    type_on_desk(service, "Undo")
    run(service)
    tick(service)
    assert service.look().status.next_step is Step.MARKET
    assert "moved on first" in beside(service, "Undo")[1]


def test_pause_until_takes_a_date(service):
    type_on_desk(service, "Pause until", "soon")
    tick(service)
    assert "not a date" in beside(service, "Pause until")[1]
    type_on_desk(service, "Pause until", date(2027, 3, 9))
    tick(service)
    assert beside(service, "Pause")[0] is True
    service.clock.wait(days=7)
    tick(service)
    assert beside(service, "Pause")[0] is False


def test_commish_plays_the_awaited_game_and_leaves_the_team_reserved(service):
    run(service, Step.MARKET)
    team = next(iter(service.read().league.teams.values()))
    service.transact(partial(actions.reserve, what=team.name))
    type_on_desk(service, PLAY)
    assert tick(service) == [Step.GAMES]
    league = service.read().league
    assert [bool(game.score) for game in league.schedule] == [True, False, False, False]
    assert league.teams[team.id].reserved
    assert not any(game.reserved for game in league.schedule)


def test_in_the_playoffs_commish_plays_the_awaited_game_and_not_the_series():
    service = founded_service(2, games=4, final_length=7, playoff_teams=2, until=Step.THREE_QUARTER)
    run(service)
    service.transact(partial(actions.reserve, what=next(iter(service.read().league.teams))))
    run(service)
    type_on_desk(service, PLAY)
    tick(service)
    assert [bool(game.score) for game in service.read().league.playoffs] == [True, False]


def test_teams_whose_game_is_played_for_them_catch_up_and_the_rest_wait_for_their_run():
    service = founded_service(4, games=24, days_per_run=2, until=Step.MARKET)
    team = next(iter(service.read().league.teams.values()))
    service.transact(partial(actions.reserve, what=team.name))
    run(service)
    before = service.read().league
    type_on_desk(service, PLAY)
    tick(service)
    after = service.read().league
    [held] = [game for game in before.schedule if game.day == 1 and not game.score]
    assert after.schedule[before.schedule.index(held)].counted
    assert after.day == before.day == 2


def test_a_ruling_is_typed_on_the_desk(service):
    run(service, Step.QUARTER)
    league = service.read().league
    game = league.schedule[0]
    name = f"{league.teams[game.away].name} at {league.teams[game.home].name}"
    name += f" on {league.date_of(game.day)}"
    for typed, outcome in (
        (name, "Give the game, its score and why"),
        (f"{name}, 21-0", "Say why"),
        (f"{name}, 21-0, a die fell off at 3-2", "is now 21-0"),
    ):
        type_on_desk(service, "Overrule a result", typed)
        assert tick(service) == []
        left, result = beside(service, "Overrule a result")
        assert (left, outcome in result) == (None, True)
    assert service.read().league.schedule[0].score == (21, 0)
    assert "a die fell off at 3-2" in page_text(service, tabs.LATEST_NEWS)


def test_each_option_of_a_drop_down_is_taken_and_its_receipt_is_sealed(service):
    run(service)
    for team in service.read().league.teams.values():
        service.transact(partial(actions.assign, team=team.name, person=f"GM {team.id}"))
    first, *_ = run(service, Step.MARKET)[-1].status.waiting_for
    cell = tabs.DESK, (find_cell(service, tabs.DESK, first.id)[0], 2)
    answers, receipts = set(), set()
    for option in (options := service.book.drop_downs[cell][:3]):
        type_on_desk(service, first.id, option)
        tick(service)
        answers |= {d.answer for d in service.latest.status.league.decisions if d.id == first.id}
        receipts.add(tuple(beside(service, first.id)))
    assert len(answers - {None}) == len(options) > 1
    [(typed, receipt)] = receipts
    assert (typed, "Answered: sealed" in receipt) == (None, True)


def test_an_answer_is_kept_while_the_league_cannot_be_read(service):
    service.transact(partial(actions.set_setting, key="by_hand", value="pipeline"))
    [wait] = run(service)[-1].status.waiting_for
    type_on_desk(service, wait.id, "Done")
    days = find_cell(service, tabs.SETTINGS, "days_per_run")[0], 2
    service.book.edit(tabs.SETTINGS, days, "soon")
    service.transact(actions.pause)
    service.book.edit(tabs.SETTINGS, days, "7")
    assert run(service)[0].step is Step.PIPELINE


def test_the_front_page_follows_the_season_and_the_machinery_is_hidden(service):
    run(service, Step.QUARTER)
    league = service.read().league
    [game] = [each for each in league.schedule if each.score]
    assert [league.teams[game.winner].name, "1-0", "-", "W1"] in rows(service, tabs.FRONT_PAGE)
    assert [league.teams[game.loser].name, "0-1", "1.0", "L1"] in rows(service, tabs.FRONT_PAGE)
    run(service, Step.PLAYOFFS)
    assert {"The final", "▲ Playoff line"} <= set(first_column(service, tabs.FRONT_PAGE))
    datelines = [row[1] for row in rows(service, tabs.LATEST_NEWS) if not row[0]]
    assert all(above != below for above, below in pairwise(datelines))
    assert len(rows(service, tabs.LATEST_NEWS)) <= MAX_ROWS + 2
    assert len(set(tabs.ALL) & service.book.tabs.keys() - service.book.hidden) == 8
    assert tabs.HOUSE_RULES not in service.book.tabs
    type_on_desk(service, "Show a tab", "Log")
    run(service)
    run(service)
    assert tabs.LOG not in service.book.hidden


def test_a_sheet_gets_its_links_in_the_steps_own_requests(google):
    sheet = google.blank()
    service = founded_service(2, GoogleBook.create(sheet.id, google.client), games=4)
    run(service)
    row, _ = find_cell(service, tabs.FRONT_PAGE, "Desk »")
    look = sheet[tabs.FRONT_PAGE].cells()[f"A{row}"]["userEnteredFormat"]["textFormat"]
    assert look["link"] == {"uri": f"#gid={sheet[tabs.DESK].id}"}
    assert str(sheet[tabs.FRONT_PAGE].cells()).count("#gid") == 6
    sheet.edit(tabs.DESK, (find_cell(service, tabs.DESK, RUN)[0], 2), True)
    google.requests.clear()
    assert tick(service) == [Step.SPRING]
    assert len(google.requests) <= 5


def test_a_format_1_book_is_redrawn_and_tidied_with_what_was_typed(tmp_path):
    path = shutil.copy(Path(__file__).parents[2] / "format_1/waiting.xlsx", tmp_path)
    workbook = openpyxl.load_workbook(path)
    old = workbook[tabs.DESK]
    key, old["C8"], old["B5"], old["H3"] = old["F8"].value, True, True, "Ask Pat"
    old["D8"] = "no"
    workbook.save(path)
    service = open_service(XlsxBook(Path(path)), secret="format-1-test-secret")
    tick(service)
    status = service.latest.status
    assert status.paused
    assert [each.answer for each in status.league.decisions if each.id == key] == ["no"]
    workbook = openpyxl.load_workbook(path)
    assert (workbook[tabs.DESK]["H3"].value, workbook[tabs.DESK]["A6"].value) == ("Ask Pat", RUN)
    visible = [tab.title for tab in workbook if tab.sheet_state == "visible"]
    assert len(set(visible) & set(tabs.ALL)) <= 8
    links = [cell.hyperlink.location for cell in workbook[tabs.FRONT_PAGE]["A"] if cell.hyperlink]
    assert "'Commish Desk'!A1" in links
    headlines = {row[4] for row in workbook[tabs.NEWS].values}
    assert workbook[tabs.LATEST_NEWS]["A3"].value in headlines


def test_a_year_is_run_by_the_desk_replies_and_ticks_alone(
    google, discord_server, monkeypatch, no_drawing
):
    monkeypatch.delenv("COMMISH_DISCORD_WEBHOOK")
    google.validate = discord_server.validate = False  # slow, and they have their own tests
    year = DeskYear(google, discord_server, 2, games=6, final_length=1, approve_playoffs=True)
    year.play()
    assert year.violations() == []
    assert (year.actions["scores"], year.actions["approvals"]) == (6, 1)


def test_a_play_by_play_league_shows_eight_tabs_that_suit_a_phone(tmp_path):
    path = tmp_path / "league.xlsx"
    run(founded_service(2, XlsxBook.create(path), games=4, rules="deadball"), Step.QUARTER)
    workbook = openpyxl.load_workbook(path)
    shown = {tab.title for tab in workbook if tab.sheet_state == "visible"}
    assert len(shown & set(tabs.ALL)) == 8
    for title, columns in (tabs.DESK, "ABC"), (tabs.SETTINGS, "ABC"), (tabs.SCHEDULE, "ABCDEF"):
        assert sum(workbook[title].column_dimensions[each].width for each in columns) <= 52
    assert workbook[tabs.BATTING].freeze_panes == "D2"
