"""Taking steps back, while keeping what the commissioner has typed since."""

from functools import partial

import pytest

from bot.service import actions
from bot.service.actions import tabs_for_undo, undo
from config.errors import CommishError
from config.steps import Step
from sheets.bot_tabs.journals import NEWS_JOURNAL
from sheets.grid import a1
from sheets.tabs import BOT_PREFIX, NEWS, UNDO
from testing.paths import WORKBOOKS
from testing.services import adopted_service, cells, commissioner_cells, founded_service, run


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
    service = adopted_service("lived-in", games=4, days_per_run="30")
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


def test_what_was_typed_since_is_kept_and_a_clash_is_named():
    service = adopted_service()
    before = commissioner_cells(service)
    change = first_change(run(service)[0])
    service.book.edit(change.tab, change.address, "Casey Stengelson")
    service.book.edit(change.tab, (90, 1), "a note")
    result = undo_step(service)
    assert f"{change.place} keeps your 'Casey Stengelson'" in result.remarks[1]
    now = commissioner_cells(service)
    assert now[change.tab].pop((90, 1)).value == "a note"
    assert now[change.tab].pop(change.address).value == "Casey Stengelson"
    del before[change.tab][change.address]
    assert now == before


def test_undo_follows_an_inserted_row_and_a_renamed_tab(google):
    sheet, untouched = (google.upload(WORKBOOKS / "clean.xlsx") for _ in range(2))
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
    service = founded_service(2, games=30, days_per_run=1)
    leagues = [run(service)[0].status.league for _ in range(23)]
    for _ in range(20):
        undo_step(service)
    assert service.read().league == leagues[2]
    with pytest.raises(CommishError, match="no step to take back"):
        undo_step(service)


def test_a_damaged_record_is_refused():
    service = founded_service(games=8)
    run(service, Step.PIPELINE)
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
