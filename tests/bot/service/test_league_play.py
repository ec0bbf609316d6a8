"""Play-by-play games in a league that lives in a spreadsheet."""

import re
from dataclasses import fields
from functools import cache
from urllib.parse import unquote

import pytest

from bot.service.actions import tabs_for_undo, undo
from bot.service.archive import Archive
from config.environment import Environment
from config.steps import Step
from engine.dice import Dice
from engine.events import box_scores_in
from engine.games.registry import RULE_SETS
from engine.phases.year import advance
from sheets.backends.google.book import GoogleBook
from sheets.backends.opening import open_book
from sheets.batch import Batch
from sheets.bot_tabs import box_scores
from sheets.bot_tabs.journals import STATS_JOURNALS
from sheets.fields.statistics import STATS_TABS
from sheets.grid import Cell, a1
from sheets.tabs import BATTING, BOXES, PAST_BATTING, PAST_PITCHING, PITCHING, SCHEDULE, is_live
from testing.services import (
    SHEET_ID,
    adopted_service,
    answer,
    configure,
    find_cell,
    founded_service,
    open_service,
    rows,
    run,
)
from testing.stand_ins.memory_book import MemoryBook

SHORT = {"games": 4, "series_length": 1, "final_length": 3}


def whole_grid(service):
    return service.book.read(lambda title: True)


@cache
def _first_days():
    service = founded_service(2, games=24, days_per_run=2, rules="deadball", until=Step.GAMES)
    return whole_grid(service)


@pytest.fixture
def service():
    """A league that is two days into a season."""
    return open_service(MemoryBook(_first_days(), spreadsheet_id=SHEET_ID))


def rows_by_heading(service, title):
    headings, *body = rows(service, title)
    return [dict(zip(headings, row, strict=True)) for row in body]


def past_season_rows(service, title):
    grid = whole_grid(service)
    journal = STATS_JOURNALS[title]
    return list(journal.active_rows(grid.tabs[journal.title].rows() if grid.tabs else []))


def cell_under(service, title, heading, row=2):
    return row, find_cell(service, title, heading)[1]


def problems(service):
    return [(each.level, each.tab, each.cell) for each in service.read().problems]


def test_a_book_equals_memory_through_a_year_of_each_rule_set_and_loses_no_season():
    service = founded_service(2, **SHORT)
    league, rules, played, seasons = service.read().league, service.read().rules, [], {}
    for name in (*RULE_SETS, "instant"):
        league.settings, year = configure(service, rules=name).status.settings, league.year
        while league.year == year:
            [result] = run(service)
            assert result.events == advance(league, rules, Dice.seeded("1")).events
            assert result.status.league == league
            played += box_scores_in(result.events)
            if result.step is Step.WINTER:
                assert service.read().league == league
                seasons[year] = [rows_by_heading(service, title) for title in (BATTING, PITCHING)]
    assert len({box.rules for box in played}) == 4
    assert box_scores.read_box_scores(service.book) == played
    assert [bool(batting) for batting, _ in seasons.values()] == [True] * 4 + [False]
    for year, tabs in seasons.items():
        for lines, title in zip(tabs, (PAST_BATTING, PAST_PITCHING), strict=True):
            kept = [
                list(row.values())[2:]
                for row in past_season_rows(service, title)
                if row["Year"] == year
            ]
            assert sorted(kept, key=str) == sorted((list(x.values()) for x in lines), key=str)


def test_every_count_has_a_column():
    for tab in STATS_TABS:
        assert {field.name for field in tab.counts} == {each.name for each in fields(tab.line)}


def test_the_tabs_show_what_a_fan_would_work_out(service):
    for line in rows_by_heading(service, BATTING):
        assert line["AVG"] == round(line["H"] / line["AB"], 3)
    staff = rows_by_heading(service, PITCHING)
    assert sum(line["W"] for line in staff) == sum(line["L"] for line in staff) == 2
    for line in staff:
        innings = int(line["IP"]) + round(line["IP"] % 1 * 10) / 3
        assert line["ERA"] == (round(9 * line["ER"] / innings, 2) if innings else None)
    for box, game in zip(
        rows_by_heading(service, BOXES), service.read().league.schedule, strict=False
    ):
        assert (box["Away R"], box["Home R"]) == game.score
        assert sum(map(int, box["Away Innings"].replace(" ", ""))) == box["Away R"]


def test_instant_results_add_no_tabs():
    service = founded_service(2, **SHORT)
    run(service, Step.WINTER)
    assert not {BATTING, PITCHING, BOXES, PAST_BATTING} & set(service.book.tabs)


def test_a_step_costs_five_requests_and_never_reads_the_boxes(google, discord_server):
    book = GoogleBook.create(google.blank().id, google.client)
    service = founded_service(2, book, rules="strat", games=24, days_per_run=2)
    run(service, Step.GAMES)
    google.requests.clear()
    run(service)
    assert [each.kind for each in google.requests] == 3 * ["read"] + 2 * ["write"]
    asked = " ".join(each.target for each in google.requests)
    assert "Batting" in asked
    # Only its headings and its games' numbers.
    assert re.findall(r"Boxes'(?:!(1:1|A1:[A-Z]+))?", unquote(asked)) == 2 * ["1:1", "A1:A"]
    assert not any(map(is_live, (PAST_BATTING, PAST_PITCHING)))
    assert len(box_scores.read_box_scores(service.book)) == 4


def test_the_boxes_are_bounded_and_the_latest_are_kept(service, monkeypatch):
    monkeypatch.setattr(box_scores, "MAX_BOX_SCORES", 3)
    run(service)
    run(service)
    assert len(rows(service, BOXES)) == 4
    assert [box.number for box in box_scores.read_box_scores(service.book)] == [4, 5, 6]


@pytest.mark.parametrize("kind", ["memory", "google", "file"])
def test_sorted_boxes_lose_only_the_oldest(kind, google, tmp_path, monkeypatch):
    monkeypatch.setattr(box_scores, "MAX_BOX_SCORES", 3)
    books = {
        "memory": lambda: None,
        "google": lambda: GoogleBook.create(google.blank().id, google.client),
        "file": lambda: open_book(str(tmp_path / "a.xlsx"), Environment(), create=True),
    }
    service = founded_service(2, books[kind](), rules="deadball", games=24, days_per_run=2)
    run(service, Step.GAMES)
    _, one, two = rows(service, BOXES)
    swapped = {(row, at): v for row, line in ((2, two), (3, one)) for at, v in enumerate(line, 1)}
    service.book.commit(Batch(cells={BOXES: swapped}), 1_000)
    run(service)
    assert [line["Game"] for line in rows_by_heading(service, BOXES)] == [2, 4, 3]
    service.transact(undo, tabs_for_undo)
    assert [box.number for box in box_scores.read_box_scores(service.book)] == [2]


def test_a_replayed_game_replaces_its_lines_and_undo_brings_them_back(service):
    first = service.read().league.stats
    for heading in ("Away Score", "Home Score"):
        service.book.edit(SCHEDULE, cell_under(service, SCHEDULE, heading), None)
    [preview] = run(service, preview=True)
    [result] = run(service)
    league = service.read().league
    assert preview.status.league.stats == league.stats
    runs = sum(sum(game.score) for game in league.schedule if game.score)
    assert sum(line.r for line in league.stats.pitching.values()) == runs
    (archive := Archive(service)).follow(result)
    assert [box.number for box in archive.boxes] == [2, 3, 4, 5]
    service.transact(undo, tabs_for_undo)
    assert service.read().league.stats == first
    assert run(service)[0].status.league.stats == league.stats


def test_a_damaged_box_is_skipped(service):
    service.book.edit(BOXES, cell_under(service, BOXES, "Box"), '{"number": "one"')
    assert [box.number for box in box_scores.read_box_scores(service.book)] == [2]
    assert problems(service) == []


def test_undo_takes_back_lines_rest_and_boxes(service):
    before = service.read().league, [rows(service, title) for title in (BATTING, PITCHING, BOXES)]
    [first] = run(service)
    service.transact(undo, tabs_for_undo)
    assert service.read().league == before[0]
    assert [rows(service, title) for title in (BATTING, PITCHING, BOXES)] == before[1]
    assert run(service)[0].events == first.events


def test_a_season_that_is_taken_back_is_filed_once():
    service = founded_service(2, rules="deadball", **SHORT)
    run(service, Step.PLAYOFFS)
    service.transact(undo, tabs_for_undo)
    assert past_season_rows(service, PAST_BATTING) == []
    run(service, Step.PLAYOFFS)
    assert len(past_season_rows(service, PAST_BATTING)) == len(rows_by_heading(service, BATTING))


def test_a_typed_count_stands_and_a_sorted_tab_keeps_its_order(service):
    lines = rows(service, BATTING)
    for row, line in enumerate(reversed(lines[1:]), 2):
        for column, value in enumerate(line, 1):
            service.book.edit(BATTING, (row, column), value)
    service.book.edit(BATTING, cell_under(service, BATTING, "PA"), 500)
    before = rows_by_heading(service, BATTING)
    [result] = run(service)
    after = rows_by_heading(service, BATTING)
    teams = [team for box in box_scores_in(result.events) for team in (box.away, box.home)]
    batters = [batter for team in teams for batter in team.batters]
    since = sum(batter.line.pa for batter in batters if batter.name == before[0]["Name"])
    assert after[0]["PA"] == 500 + since > 500
    assert [line["Id"] for line in after[: len(before)]] == [line["Id"] for line in before]


@pytest.mark.parametrize(
    ("title", "heading", "typed", "level"),
    [
        (BATTING, "HR", "lots", "error"),
        (BATTING, "HR", -1, "error"),
        (PITCHING, "IP", 6.5, "error"),
        (BATTING, "Id", None, "warning"),
    ],
)
def test_a_bad_cell_is_named(service, title, heading, typed, level):
    service.book.edit(title, address := cell_under(service, title, heading), typed)
    assert problems(service) == [(level, title, a1(address))]


def test_a_line_listed_twice_and_a_lost_column_are_errors(service):
    address = cell_under(service, BATTING, "Id", 3)
    service.book.edit(BATTING, address, rows_by_heading(service, BATTING)[0]["Id"])
    service.book.edit(PITCHING, find_cell(service, PITCHING, "SO"), None)
    assert problems(service) == [("error", BATTING, a1(address)), ("error", PITCHING, None)]


@pytest.mark.parametrize(("spreadsheet_id", "level"), [(SHEET_ID, "warning"), (None, "error")])
def test_a_formula_for_a_count_is_reported(service, spreadsheet_id, level):
    service.book.spreadsheet_id, address = spreadsheet_id, cell_under(service, BATTING, "H")
    service.book.tabs[BATTING].cells[address] = Cell(3, "=1+2")
    assert problems(service) == [(level, BATTING, a1(address))]


def test_a_deleted_tab_stops_the_league_until_the_commissioner_says_so(service):
    del service.book.tabs[BATTING]
    assert run(service)[0].step is None
    answer(service, "missing-commish-batting", "restart")
    run(service)
    assert max(line["G"] for line in rows_by_heading(service, BATTING)) == 2


def test_an_adopted_league_changes_rules_in_the_middle_of_its_own_schedule():
    service = adopted_service("midseason", games=None, rules="statis-pro", days_per_run=1)
    answer(service, "injury-bermejo-mmb", "10 days")
    typed = sum(game.score is not None for game in service.read().league.schedule)
    [result] = run(service)
    league = service.read().league
    played = sum(game.score is not None for game in league.schedule) - typed
    assert len(box_scores.read_box_scores(service.book)) == played > 0
    assert league.stats == result.status.league.stats
