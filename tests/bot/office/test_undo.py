import pytest

from bot.office import actions
from bot.office.undo import tabs_for_undo, undo
from config.errors import CommishError
from engine.league.league import Step
from sheets.grid import OURS, a1
from sheets.records.journals import NEWS_JOURNAL
from sheets.records.tabs import NEWS, UNDO
from tests.bot.leagues import WORKBOOKS, adopted, cells, founded, run, theirs


def take_back(office):
    return office.transact(undo, tabs_for_undo)


def first_change(receipt):
    """To a name on one of their tabs."""
    return next(
        change
        for change in receipt.changes
        if not change.tab.startswith(OURS)
        and " " in str(change.before)
        and " " in str(change.after)
    )


def test_undo_restores_every_cell_of_their_tabs_after_each_kind_of_step():
    office = adopted("lived-in", games=4, days_per_run="30")
    trail = []
    while office.latest.status.league.year == 2028:
        trail.append((theirs(office), office.read().league))
        run(office, approve=True)
    assert len(trail) >= 12
    for before in reversed(trail):
        assert take_back(office).remarks[1:] == []
        assert (theirs(office), office.read().league) == before


def test_running_it_again_gives_the_same_dice():
    office = adopted()
    [first] = run(office)
    after = theirs(office)
    assert take_back(office).status.paused
    [second] = run(office)
    assert (second.events, theirs(office)) == (first.events, after)


def test_what_was_typed_since_is_kept_and_a_clash_is_named():
    office = adopted()
    before = theirs(office)
    change = first_change(run(office)[0])
    office.book.edit(change.tab, change.spot, "Casey Stengelson")
    office.book.edit(change.tab, (90, 1), "a note")
    receipt = take_back(office)
    assert f"{change.place} keeps your 'Casey Stengelson'" in receipt.remarks[1]
    now = theirs(office)
    assert now[change.tab].pop((90, 1)).value == "a note"
    assert now[change.tab].pop(change.spot).value == "Casey Stengelson"
    del before[change.tab][change.spot]
    assert now == before


def test_undo_follows_an_inserted_row_and_a_renamed_tab(google):
    sheet, twin = (google.upload(WORKBOOKS / "clean.xlsx") for _ in range(2))
    office = adopted(google.book(sheet))
    change = first_change(run(office)[0])
    for each in (sheet, twin):
        each.insert_row(change.tab, change.spot[0])
        each.insert_row(change.tab, 1)
        each.edit(change.tab, "A1", "Our club")
        each.rename_tab(change.tab, "Renamed")
    assert take_back(office).remarks[1:] == []
    assert theirs(office) == {title: tab.cells for title, tab in twin.grid().tabs.items()}


def test_undo_works_when_the_league_cannot_be_read():
    office = adopted()
    change = first_change(run(office)[0])
    age = next(s for s, cell in theirs(office)["Free Agents"].items() if cell.value == 29)
    office.book.edit("Free Agents", age, "old")
    assert a1(age) in take_back(office).status.troubles[0]
    assert theirs(office)[change.tab][change.spot].value == change.before


def test_undo_posts_a_correction_and_its_news_no_longer_stands(discord_server):
    office = adopted()
    run(office)
    spring = list(NEWS_JOURNAL.standing(office.book.values(NEWS)))
    run(office)
    take_back(office)
    assert "taken back the spring market of 2028" in discord_server.messages[-1].text
    assert spring
    assert list(NEWS_JOURNAL.standing(office.book.values(NEWS))) == spring


def test_undo_goes_twenty_deep():
    office = founded(2, games=30, days_per_run=1)
    leagues = [run(office)[0].status.league for _ in range(23)]
    for _ in range(20):
        take_back(office)
    assert office.read().league == leagues[2]
    with pytest.raises(CommishError, match="no step to take back"):
        take_back(office)


def test_a_damaged_record_is_refused():
    office = founded(games=8)
    run(office, Step.PIPELINE)
    text = office.book.tabs[UNDO][1, 3].value
    office.book.edit(UNDO, (1, 3), text[:200] + text[200:204].swapcase() + text[204:])
    before = cells(office)
    with pytest.raises(CommishError, match="cannot be undone"):
        take_back(office)
    assert cells(office) == before


def test_resuming_after_undo_starts_the_clock():
    office = founded(games=8)
    run(office)
    take_back(office)
    assert not office.transact(actions.resume).status.paused
