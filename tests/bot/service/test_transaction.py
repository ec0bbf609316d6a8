"""A step is one transaction, whatever is edited, fails or runs at the same time."""

import json
from math import inf
from threading import RLock

import pytest

from bot.service import actions, outbox
from bot.service.looks import LOOKS_PER_ROUND
from config.errors import CommishError, UnavailableError
from config.steps import Step
from engine.dice import Dice
from engine.phases.year import advance
from sheets.book import WriteConflictError
from sheets.bot_tabs.desk import Control
from sheets.tabs import DESK, HOUSE_RULES, SETTINGS, STATE, WORDING
from testing.paths import WORKBOOKS
from testing.services import (
    OTTERS,
    adopted_service,
    cells,
    commissioner_cells,
    configure,
    desk_text,
    find_cell,
    founded_service,
    open_service,
    run,
    show_tab,
    tick,
)
from testing.stand_ins.discord_server import DiscordFault
from testing.stand_ins.sheets import SheetsFault

ACE_AGE = (10, 3)
EVERY_MINUTE = "* * * * *"


@pytest.fixture
def sheet(google):
    return google.upload(WORKBOOKS / "small.xlsx")


@pytest.fixture
def service(google, sheet):
    service = adopted_service(google.book(sheet))
    assert sheet.grid().tabs[OTTERS][ACE_AGE].value == 27
    google.requests.clear()
    return service


def second_bot(google, sheet):
    """Return a service as on another machine, where the first one's lock means nothing."""
    other = open_service(google.book(sheet))
    other.book.lock = RLock
    return other


def test_two_years_through_a_book_equal_two_years_in_memory():
    service = founded_service(3, games=8, days_per_run=30)
    league, rules = service.read().league, service.read().rules
    while league.year < 2029:
        [result] = run(service)
        assert result.events == advance(league, rules, Dice.seeded("1")).events
        assert result.status.league == league
    assert service.read().league == league


def test_a_step_costs_five_requests_the_next_three_and_an_idle_tick_two(
    google, discord_server, sheet, service
):
    """These steps add tabs, and there is a formula."""
    sheet.edit(OTTERS, "Z90", 2, formula="=1+1")
    configure(service, days_per_run=20)
    google.requests.clear()
    for number, _ in enumerate(service.steps(Step.QUARTER)):
        reads = 1 if number else 3
        assert [each.kind for each in google.requests] == reads * ["read"] + 2 * ["write"]
        google.requests.clear()
    tick(service)
    assert len(google.requests) == 2


def test_each_step_of_a_run_knows_the_book_as_a_reading_would(google, sheet, service):
    google.validate, recalled = False, 0
    for _ in service.steps(Step.DEVELOPMENT, approve=True):
        if grid := service.retitled_book.recall():
            recalled += 1
            assert values_of(grid) == values_of(sheet.grid(*grid.tabs))
    assert recalled > 8


def values_of(grid):
    return {
        (title, at): (cell.value, cell.formula, cell.underline, at in tab.annotated)
        for title, tab in grid.tabs.items()
        for at, cell in tab.cells.items()
    }


def test_what_is_typed_between_the_steps_of_a_run_counts(sheet, service):
    steps = service.steps(Step.MARKET)
    next(steps)
    sheet.edit(OTTERS, ACE_AGE, 31)
    assert next(steps).status.league == service.read().league
    assert sheet.grid().tabs[OTTERS][ACE_AGE].value == 31


def test_a_run_goes_on_after_another_bots_step(google, sheet, service):
    steps = service.steps(Step.QUARTER)
    assert next(steps).step is Step.SPRING
    assert run(second_bot(google, sheet))[0].step is Step.MARKET
    assert next(steps).step is Step.GAMES


def test_a_filter_that_is_set_during_a_step_does_not_stop_it(google, sheet, service):
    google.before(lambda: sheet.filter_out(OTTERS, *range(1, 60)), on="read", skip=2)
    assert run(service)[0].status.league == service.read().league


def test_blank_columns_deleted_during_a_step_do_not_stop_it(google, sheet, service):
    def shrink():
        last = max(column for _, column in sheet.grid(OTTERS).tabs[OTTERS].cells)
        properties = sheet[OTTERS].properties
        size = properties["gridProperties"] | {"columnCount": last}
        sheet[OTTERS].properties = properties | {"gridProperties": size}

    google.before(shrink, on="read", skip=2)
    assert run(service)[0].status.league == service.read().league
    assert 400 in [each.status for each in google.requests]


def test_results_are_fetched_after_a_commit_only_for_a_further_step(google, sheet, service):
    sheet.edit(OTTERS, "Z90", 2, formula="=1+1")
    google.after(lambda: sheet.edit(OTTERS, "Z90", 3, formula="=1+1"), on="write")
    run(service)
    writes = [json.loads(each.body) for each in google.requests if each.kind == "write"]
    assert not any(f"'{OTTERS}'" in each.get("responseRanges", ()) for each in writes)
    assert service.retitled_book.recall().tabs[OTTERS][90, 26].value == 3


def test_a_box_ticked_during_a_tick_is_seen_by_the_next_look(google, sheet, service):
    configure(service, run_at=EVERY_MINUTE)
    service.clock.wait(minutes=1)
    assert tick(service)
    assert not any(service.may_have_changed() for _ in range(2 * LOOKS_PER_ROUND))
    preview, pause = (
        find_cell(service, DESK, each)[0] for each in (Control.PREVIEW, Control.PAUSE)
    )
    sheet.edit(DESK, (pause, 2), True)
    google.before(lambda: sheet.edit(DESK, (preview, 2), True), on="read", skip=2)
    assert tick(service) == []
    assert service.may_have_changed()


def test_a_preview_is_the_real_run_and_writes_nothing(discord_server):
    service = adopted_service()
    before = cells(service)
    previews = run(service, Step.QUARTER, preview=True)
    assert (cells(service), discord_server.requests) == (before, [])
    for preview, real in zip(previews, run(service, Step.QUARTER), strict=True):
        assert (preview.events, preview.changes) == (real.events, real.changes)
        assert [post.embeds for post in preview.posts] == [post.embeds for post in real.posts]


def test_an_edited_input_makes_the_step_start_over(google, sheet, service):
    google.before(lambda: sheet.edit(OTTERS, ACE_AGE, 31), on="read", skip=2)
    [result] = run(service)
    assert [each.kind for each in google.requests].count("read") == 5
    assert result.status.league == service.read().league
    assert sheet.grid().tabs[OTTERS][ACE_AGE].value == 31


def test_an_inserted_row_makes_the_step_start_over(google, sheet, service):
    expected = run(service, preview=True)[0].status.league
    tabs = [title for title in sheet.titles if not title.startswith("Commish")]
    google.before(lambda: [sheet.insert_row(title, 1) for title in tabs], on="read", skip=2)
    run(service)
    assert service.read().league == expected


def test_an_unrelated_edit_does_not(google, sheet, service):
    google.before(lambda: sheet.edit(OTTERS, "Z90", "buy dice"), on="read", skip=2)
    assert not run(service)[0].status.paused
    assert [each.kind for each in google.requests].count("read") == 4


def test_endless_editing_ends_in_a_plain_refusal(google, sheet, service):
    ages = iter(range(28, 40))
    google.before(lambda: sheet.edit(OTTERS, ACE_AGE, next(ages)), on="read", skip=2, times=9)
    with pytest.raises(UnavailableError, match="kept changing"):
        run(service)
    assert all(each.kind == "read" for each in google.requests)


@pytest.mark.parametrize(("on", "skip"), [("read", 2), ("write", 0)])
def test_two_bots_take_a_step_once(google, sheet, service, on, skip):
    google.before(lambda: run(second_bot(google, sheet)), on=on, skip=skip)
    with pytest.raises(WriteConflictError):
        run(service)
    assert service.look().status.next_step is Step.MARKET


def test_two_timers_make_one_run(google, sheet, service):
    configure(service, run_at=EVERY_MINUTE)
    google.before(lambda: tick(second_bot(google, sheet)), on="write")
    assert tick(service) == []
    assert service.look().status.next_step is Step.MARKET


def test_a_second_bot_leaves_alone_news_that_is_being_posted(
    google, discord_server, sheet, service, monkeypatch
):
    def tick_elsewhere():
        with monkeypatch.context() as patch:
            patch.setattr(outbox, "node", lambda: "another machine")
            tick(second_bot(google, sheet))

    google.before(tick_elsewhere, on="write", skip=1)
    [result] = run(service)
    assert len(discord_server.messages) == len(result.posts)


def test_nothing_is_posted_if_the_commit_fails(google, discord_server, service):
    google.fail(SheetsFault.UNAVAILABLE, on="write", times=inf)
    with pytest.raises(UnavailableError):
        run(service)
    assert discord_server.messages == []


def test_while_discord_is_down_results_stand_and_the_news_goes_later(discord_server):
    service = adopted_service()
    discord_server.go_down()
    results = run(service, Step.MARKET)
    assert "a later run will post it" in results[-1].remarks[-1]
    discord_server.recover()
    tick(service)
    tick(service)
    titles = [post.embeds[0].title for result in results for post in result.posts]
    assert len(discord_server.messages) == len(titles) >= 2
    assert service.look().status.unsent == 0


def test_with_a_token_a_post_whose_mark_was_lost_is_not_repeated(
    google, discord_server, sheet, monkeypatch
):
    monkeypatch.delenv("COMMISH_DISCORD_WEBHOOK")
    monkeypatch.setenv("COMMISH_DISCORD_TOKEN", discord_server.token)
    service = adopted_service(google.book(sheet), **discord_server.settings)
    google.fail(SheetsFault.UNAVAILABLE, on="write", skip=1, times=inf)
    [result] = run(service)
    google.recover()
    discord_server.nonces.clear()
    assert service.look().status.unsent
    tick(service)
    assert len(discord_server.news.messages) == len(result.posts)
    assert not service.look().status.paused


def test_a_post_that_fails_half_way_keeps_only_the_rest(discord_server):
    service = founded_service(30, games=4, until=Step.SPRING)
    before = len(discord_server.messages)
    discord_server.fail(DiscordFault.UNAVAILABLE, on="post", skip=1, times=inf)
    [result] = run(service)
    assert result.status.unsent == len(result.posts) - 1 > 0
    discord_server.recover()
    service.clock.wait(minutes=1)
    tick(service)
    assert len(discord_server.messages) == before + len(result.posts)


def test_a_copy_is_paused_and_silent_until_resumed(google, discord_server, sheet, service):
    configure(service, run_at=EVERY_MINUTE)
    copy = open_service(google.book(google.copy(sheet)))
    assert tick(copy) == []
    assert "This is a copy" in desk_text(copy)
    run(copy)
    assert discord_server.messages == []
    copy.transact(actions.resume)
    assert discord_server.messages
    copy.clock.wait(minutes=1)
    assert tick(copy) == [Step.MARKET]


def test_a_running_bot_pauses_when_an_old_version_is_restored(sheet, service):
    configure(service, run_at=EVERY_MINUTE)
    old = sheet.snapshot()
    tick(service)
    sheet.restore(old)
    service.clock.wait(minutes=5)
    assert tick(service) == []
    assert "earlier version" in desk_text(service)
    service.transact(actions.resume)
    service.clock.wait(minutes=1)
    assert tick(service) == [Step.SPRING]


def test_a_stuck_league_says_why_once_and_goes_on_when_fixed(discord_server):
    private = discord_server.add_channel()
    env = {"discord_commissioner_webhook": discord_server.add_webhook(private).url}
    service = adopted_service(env=env, run_at=EVERY_MINUTE)
    service.book.edit(OTTERS, ACE_AGE, "old")
    commits = []
    for _ in range(3):
        with pytest.raises(CommishError, match="C10"):
            tick(service)
        commits.append(len(service.book.commits))
        service.clock.wait(hours=1)
    assert len(set(commits)) == 1
    assert "C10" in desk_text(service)
    assert (len(private.messages), discord_server.news.messages) == (1, [])
    service.book.edit(OTTERS, ACE_AGE, 27)
    assert tick(service) == [Step.SPRING]
    assert "C10" not in desk_text(service)


@pytest.mark.parametrize("secret", [None, "another"])
def test_dice_refuse_to_roll_without_their_secret(secret):
    service = adopted_service(env={"secret": "the real one"})
    assert "the real one" not in str(cells(service))
    stranger, before = open_service(service.book, secret=secret), cells(service)
    with pytest.raises(CommishError, match="COMMISH_SECRET"):
        run(stranger)
    assert cells(service) == before
    previewed = run(service, preview=True)[0].events
    stranger.transact(
        lambda work: actions.change_secret(work, actions.losses_from_new_secret(work))
    )
    assert run(stranger)[0].events != previewed


def test_a_newer_format_is_refused_untouched():
    service = adopted_service()
    service.book.edit(STATE, (1, 2), "99")
    before = cells(service)
    with pytest.raises(CommishError, match="newer Commish"):
        tick(service)
    assert cells(service) == before


def test_a_house_rule_changes_the_dice():
    service = adopted_service()
    show_tab(service, "house rules")
    service.book.edit(HOUSE_RULES, (6, 1), "[spring]")
    service.book.edit(HOUSE_RULES, (7, 1), "players = { 11-66 = 0 }")
    assert "storyline" not in [event.kind for event in run(service)[0].events]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["[injuries.severity]", "11-16 = “Major”", '22-66 = "Minor"'], "A7: .*no row has 21"),
        (["[injuries.severity]", '11-21 = "Major"', '21-66 = "Minor"'], "A8: .*overlaps row 11-21"),
        (["[injuries]", "", "chekc = 11"], "A8: injuries.chekc: there is no such rule"),
        (["[injuries]", "check 11", "x = 1"], "A7: This is not TOML"),
    ],
)
def test_a_bad_house_rule_names_its_cell(lines, message):
    service = adopted_service()
    show_tab(service, "house rules")
    for row, line in enumerate(lines, 6):
        service.book.edit(HOUSE_RULES, (row, 1), line)
    with pytest.raises(CommishError, match=f"'{HOUSE_RULES}' {message}"):
        run(service)


def test_a_bad_line_of_wording_names_its_cell():
    service = adopted_service()
    show_tab(service, "wording")
    service.book.edit(WORDING, (4, 1), "no such story")
    service.book.edit(WORDING, (4, 2), "{player} did it")
    with pytest.raises(CommishError, match=f"'{WORDING}' B4"):
        run(service)


def test_a_bad_setting_names_its_cell_and_set_fixes_it():
    service = adopted_service()
    before, (row, _) = commissioner_cells(service), find_cell(service, SETTINGS, "days_per_run")
    service.book.edit(SETTINGS, (row, 2), "lots")
    with pytest.raises(CommishError, match=f"'{SETTINGS}' B{row}: 'lots' will not do"):
        run(service)
    assert commissioner_cells(service) == before
    assert not configure(service, days_per_run="3").status.errors
    assert run(service)[0].step is Step.SPRING


@pytest.mark.parametrize("preview", [False, True])
def test_running_until_a_draft_that_will_never_come_is_refused(preview):
    service = founded_service(2, games=4)
    before = cells(service)
    with pytest.raises(CommishError, match="no draft to come"):
        next(service.steps(Step.DRAFT, preview=preview))
    assert cells(service) == before
