"""Taking steps back, while keeping what the commissioner has typed since."""

from functools import partial

import openpyxl
import pytest
from typer.testing import CliRunner

from bot.cli.app import app
from bot.cli.commands import running
from bot.service import actions
from bot.service.actions import tabs_for_undo, undo
from config.environment import Environment
from config.errors import CommishError
from config.steps import Step
from sheets.backends.opening import open_book
from sheets.bot_tabs.journals import NEWS_JOURNAL
from sheets.bot_tabs.undo import DEPTH
from sheets.fields.games import AWAY_RUNS
from sheets.fields.players import AGE, DURATION, NAME
from sheets.grid import a1
from sheets.tabs import BOT_PREFIX, FREE_AGENTS, NEWS, PLAYERS, SCHEDULE, UNDO
from testing.checks.layouts import adopted_in_memory
from testing.checks.undo import check_undo, copy_of, insert_line, steps_of_a_year
from testing.paths import WORKBOOKS
from testing.services import (
    SHEET_ID,
    adopted_service,
    cells,
    commissioner_cells,
    find_cell,
    founded_service,
    open_service,
    rows,
    run,
)
from testing.stand_ins.memory_book import MemoryBook
from testing.workbooks import sample_grid, with_two_teams


def undo_step(service):
    return service.transact(undo, tabs_for_undo)


def first_change(result):
    """Return a step's first change to a name on one of the commissioner's tabs."""
    return next(
        change
        for change in result.changes
        if not change.tab.startswith(BOT_PREFIX)
        and " " in str(change.before)
        and " " in str(change.after)
    )


def test_undo_restores_every_cell_of_the_commissioners_tabs_after_each_kind_of_step():
    book = MemoryBook(with_two_teams(sample_grid("lived-in")), spreadsheet_id=SHEET_ID)
    service = adopted_service(book, games=4, days_per_run="30")
    for team in service.latest.status.league.teams:  # or the year would wait for its people
        service.transact(partial(actions.assign, team=team, person=""))
    history = []
    while service.latest.status.league.year == 2028:
        history.append((commissioner_cells(service), service.read().league))
        run(service, approve=True)
    assert len(history) >= 12
    for before in reversed(history):
        assert undo_step(service).remarks[1:] == []
        assert (commissioner_cells(service), service.read().league) == before


def test_running_it_again_gives_the_same_dice():
    service = adopted_service()
    [first] = run(service)
    after = commissioner_cells(service)
    assert undo_step(service).status.paused
    [second] = run(service)
    assert (second.events, commissioner_cells(service)) == (first.events, after)


def test_a_name_and_a_note_typed_since_are_kept():
    service = adopted_service()
    before = commissioner_cells(service)
    change = first_change(run(service)[0])  # a prospect is called up
    prospect_row = min(at for at, cell in before[change.tab].items() if cell.value == change.after)
    service.book.edit(change.tab, change.address, "Casey Stengelson")
    service.book.edit(change.tab, (90, 1), "a note")
    undo_step(service)
    now = commissioner_cells(service)
    assert now[change.tab].pop((90, 1)).value == "a note"
    assert now[change.tab].pop(prospect_row).value == "Casey Stengelson"
    del before[change.tab][prospect_row]
    assert now == before


@pytest.fixture(scope="module")
def played_year():
    """The book before each step of a year, and after it."""
    service = founded_service(games=8, days_per_run=30)
    return {step: (before, copy_of(service)) for step, before in steps_of_a_year(service)}


@pytest.mark.parametrize(
    ("step", "edits"),
    [
        (Step.PIPELINE, ("sort_list", "insert_column")),
        (Step.SPRING, ("sort_list", "rename_tab")),
        (Step.MARKET, ("sort_list", "retype")),
        (Step.GAMES, ("sort_our_tab", "trade", "insert_row")),
        (Step.PLAYOFFS, ("sort_our_tab", "retype")),
        (Step.WINTER, ("trade", "sort_list")),
        (Step.DEVELOPMENT, ("sort_our_tab", "insert_row")),
    ],
)
def test_undo_lands_whole_after_edits(played_year, step, edits):
    before, service = played_year[step]
    assert check_undo(service, before, 1, edits)


def test_undo_lands_whole_after_edits_where_players_are_columns():
    service = adopted_in_memory("12-players-as-columns")
    before = service.read()
    run(service)
    assert check_undo(service, before, 1, ("sort_list", "insert_column"))


def test_development_is_taken_back_after_a_sort_of_commish_players(played_year):
    before, service = played_year[Step.DEVELOPMENT]
    tab = (service := copy_of(service)).book.tabs[PLAYERS]
    last, _ = max(tab.cells)
    tab.cells = {(row if row == 1 else last + 2 - row, at): c for (row, at), c in tab.cells.items()}
    undo_step(service)
    assert service.read().league == before.league


def test_a_clash_is_named_and_nothing_changes_until_it_is_settled(played_year):
    before, service = played_year[Step.WINTER]
    service = copy_of(service)
    row = next(row for row in service.read().reading.sources.player_rows if row.slot == "C")
    age, address = row.player.age, row.line.place(AGE).address
    service.book.edit(row.tab, address, 44)
    edited = cells(service)
    clash = f"{row.player.name}: Age went from {age - 1} to {age}, and is now 44. Make it {age}."
    with pytest.raises(CommishError, match=clash):
        undo_step(service)
    assert cells(service) == edited
    service.book.edit(row.tab, address, age)
    undo_step(service)
    assert service.read().league == before.league


def test_a_corrected_score_is_a_clash(played_year):
    service = copy_of(played_year[Step.GAMES][1])
    last_row = len(rows(service, SCHEDULE))
    service.book.edit(SCHEDULE, (last_row, find_cell(service, SCHEDULE, AWAY_RUNS.heading)[1]), 77)
    with pytest.raises(CommishError, match=r" at .*: Score went from empty to .*is now 77-"):
        undo_step(service)


def test_a_player_who_left_gets_back_his_notes_wherever_his_row_now_is(played_year):
    gone, service = next(
        (row, copy_of(after))
        for before, after in played_year.values()
        for stayed in [{player.id for _, player in after.read().league.all_players()}]
        for row in before.reading.sources.player_rows
        if row.player and row.id not in stayed
    )
    undo_step(service)
    beside = gone.line.table.header.right + 1
    service.book.edit(gone.tab, (gone.line.row, beside), "fan favorite")
    run(service)
    insert_line(service.book.tabs[gone.tab], 0, 1)
    undo_step(service)
    assert find_cell(service, gone.tab, "fan favorite") == (
        find_cell(service, gone.tab, gone.player.name)[0],
        beside,
    )


def test_a_day_of_return_typed_since_is_kept(played_year):
    service = copy_of(played_year[Step.GAMES][1])
    snapshot = service.read()
    row = next(row for row in snapshot.reading.sources.player_rows if row.slot == "C")
    address, day = row.line.place(DURATION).address, snapshot.league.date_of(40)
    service.book.edit(row.tab, address, day)
    undo_step(service)
    assert service.book.tabs[row.tab][address].value == day


def test_last_seasons_notes_on_games_come_back_though_the_rows_have_moved(played_year):
    service = copy_of(played_year[Step.WINTER][1])
    away, beside = rows(service, SCHEDULE)[4][2], len(rows(service, SCHEDULE)[0]) + 1
    service.book.edit(SCHEDULE, (5, beside), "a no-hitter")
    run(service)
    insert_line(service.book.tabs[SCHEDULE], 0, 1)
    undo_step(service)
    assert find_cell(service, SCHEDULE, "a no-hitter") == (6, beside)
    assert rows(service, SCHEDULE)[5][2] == away


def test_a_note_on_a_game_that_undo_would_remove_is_not_lost(played_year):
    service = copy_of(played_year[Step.DEVELOPMENT][1])
    service.book.edit(SCHEDULE, (5, len(rows(service, SCHEDULE)[0]) + 1), "bring snacks")
    with pytest.raises(CommishError, match="would go, and 'bring snacks' too"):
        undo_step(service)


def test_a_players_link_goes_back_with_him(tmp_path):
    path = tmp_path / "league.xlsx"
    service = founded_service(2, open_book(str(path), Environment(), create=True), games=4)
    before = service.read().reading.sources.player_rows
    workbook = openpyxl.load_workbook(path)
    for row in (row for row in before if row.player):
        cell = workbook[row.tab].cell(*row.line.place(NAME).address)
        cell.hyperlink = f"https://example.com/{row.id}"
    workbook.save(path)
    run(service, Step.MARKET)
    rows_now = {row.id: row for row in service.read().reading.sources.player_rows if row.player}
    moved = [row for row in before if row.id in rows_now and rows_now[row.id].tab != row.tab]
    assert moved
    undo_step(service)
    workbook = openpyxl.load_workbook(path)
    for row in moved:
        cell = workbook[row.tab].cell(*row.line.place(NAME).address)
        assert (cell.value, cell.hyperlink.target) == (
            row.player.name,
            f"https://example.com/{row.id}",
        )


def test_an_expansion_is_taken_back_after_edits():
    service = founded_service(games=8)
    before = service.read()
    service.transact(partial(actions.expand, name="Reno Aces"))
    assert check_undo(service, before, 1, ("sort_list", "insert_row"))


def test_one_command_is_one_undo_away_however_many_steps_it_took():
    service = founded_service(2, games=16, days_per_run=1)
    run(service)
    before = commissioner_cells(service), service.read().league
    news = list(NEWS_JOURNAL.active_rows(service.book.values(NEWS)))
    steps = len(run(service, Step.DEVELOPMENT))
    assert steps > DEPTH
    assert f"{steps} steps that began" in undo_step(service).remarks[0]
    assert (commissioner_cells(service), service.read().league) == before
    assert list(NEWS_JOURNAL.active_rows(service.book.values(NEWS))) == news


def test_a_command_is_taken_back_whole_though_rows_moved_between_its_steps():
    service = founded_service(2, games=4)
    before = service.read().league
    for _ in service.steps(Step.MARKET):
        insert_line(service.book.tabs[FREE_AGENTS], 0, 1)
    undo_step(service)
    assert service.read().league == before


def test_another_runs_step_is_not_joined_to_a_command():
    service = founded_service(2, games=4)
    command = service.steps(Step.MARKET)
    next(command)
    [spring] = run(open_service(service.book))
    next(command)
    undo_step(service)
    assert service.read().league == spring.status.league


@pytest.mark.parametrize(("reply", "year_on"), [("n", 0), ("y", 1)])
def test_until_asks_at_a_terminal_before_going_on_into_another_year(
    played_year, monkeypatch, reply, year_on
):
    before, service = played_year[Step.WINTER]
    service = copy_of(service)
    monkeypatch.setattr(running, "open_service", lambda book: service)
    monkeypatch.setattr(running, "has_terminal", lambda: True)
    result = CliRunner().invoke(app, ["advance", "--until", "pipeline"], input=reply)
    assert f"in {before.league.year + 1}?" in result.output
    assert service.read().league.year == before.league.year + year_on


def test_undo_follows_an_inserted_row_and_a_renamed_tab(google):
    sheet, untouched = (google.upload(WORKBOOKS / "small.xlsx") for _ in range(2))
    service = adopted_service(google.book(sheet))
    change = first_change(run(service)[0])
    for each in (sheet, untouched):
        each.insert_row(change.tab, change.address[0])
        each.insert_row(change.tab, 1)
        each.edit(change.tab, "A1", "Our club")
        each.rename_tab(change.tab, "Renamed")
    assert undo_step(service).remarks[1:] == []
    assert commissioner_cells(service) == {
        title: tab.cells for title, tab in untouched.grid().tabs.items()
    }


def test_undo_works_when_the_league_cannot_be_read():
    service = adopted_service()
    change = first_change(run(service)[0])
    age = next(
        s for s, cell in commissioner_cells(service)["Free Agents"].items() if cell.value == 29
    )
    service.book.edit("Free Agents", age, "old")
    assert a1(age) in undo_step(service).status.errors[0]
    assert commissioner_cells(service)[change.tab][change.address].value == change.before


def test_undo_is_refused_when_rows_have_moved_and_the_league_cannot_be_read(played_year):
    service = copy_of(played_year[Step.WINTER][1])
    row = next(row for row in service.read().reading.sources.player_rows if row.slot == "C")
    service.book.edit(row.tab, row.line.place(AGE).address, "old")
    with pytest.raises(CommishError, match="'old' is not an age"):
        undo_step(service)


def test_undo_posts_a_correction_and_its_news_no_longer_stands(discord_server):
    service = adopted_service()
    run(service)
    spring = list(NEWS_JOURNAL.active_rows(service.book.values(NEWS)))
    run(service)
    undo_step(service)
    assert "taken back the spring market of 2028" in discord_server.messages[-1].text
    assert spring
    assert list(NEWS_JOURNAL.active_rows(service.book.values(NEWS))) == spring


def test_undo_goes_twenty_deep():
    service = founded_service(2, games=24, days_per_run=1)
    leagues = [run(service)[0].status.league for _ in range(21)]
    for _ in range(20):
        undo_step(service)
    assert service.read().league == leagues[0]
    with pytest.raises(CommishError, match="no step to take back"):
        undo_step(service)


def test_a_damaged_record_is_refused():
    service = founded_service(games=8, until=Step.PIPELINE)
    text = service.book.tabs[UNDO][1, 3].value
    service.book.edit(UNDO, (1, 3), text[:200] + text[200:204].swapcase() + text[204:])
    before = cells(service)
    with pytest.raises(CommishError, match="cannot be undone"):
        undo_step(service)
    assert cells(service) == before


def test_resuming_after_undo_starts_the_clock():
    service = founded_service(games=8)
    run(service)
    undo_step(service)
    assert not service.transact(actions.resume).status.paused
