"""What docs/reference/reliability.md promises of a league, where no other test shows it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import inf
from threading import Barrier
from types import SimpleNamespace

import pytest

from bot.discord.commands.stepping import _advance
from bot.posting.by_bot import MAX_OWN_MESSAGES_SEARCHED
from bot.posting.poster import Poster
from bot.service import actions, outbox
from bot.service.archive import Archive
from bot.service.notices import notice
from bot.service.results import ActionResult
from config.errors import CommishError, UnavailableError
from config.steps import Step
from sheets.backends.opening import open_book
from sheets.tabs import PLAYERS, SETTINGS, STATE
from testing.services import (
    cells,
    configure,
    desk_text,
    find_cell,
    founded_service,
    open_service,
    rows,
    run,
    tick,
)
from testing.stand_ins.sheets import SheetsFault

EVERY_MINUTE = "* * * * *"
SUNDAYS = "0 18 * * sun"


@pytest.fixture
def sheet(google):
    google.validate = False
    return google.blank()


@pytest.fixture
def in_a_sheet(google, sheet):
    return founded_service(
        2, open_book(sheet.url, google.env, create=True), games=8, run_at=EVERY_MINUTE
    )


@pytest.fixture(params=["file", "sheet"])
def service(request):
    if request.param == "sheet":
        return request.getfixturevalue("in_a_sheet")
    return founded_service(
        2, open_book("league.xlsx", None, create=True), games=8, run_at=EVERY_MINUTE
    )


def first_team(service):
    return next(iter(service.look().status.league.teams.values())).name


def test_a_timer_and_a_click_together_take_one_step(service):
    """The button under a preview is pressed while the timer's step is being worked out."""
    preview, together = next(service.preview(actions.advance_as_previewed)), Barrier(2, timeout=60)
    context = SimpleNamespace(transact=partial(asyncio.to_thread, service.transact))
    context.as_commissioner = lambda: context

    def press():
        together.wait()
        asyncio.run(_advance(context, preview.value))

    def timer(work):
        together.wait()
        return actions.run_if_due(work)

    with ThreadPoolExecutor() as pool:
        pressed = pool.submit(press)
        assert service.transact(timer).step is Step.PIPELINE
    with pytest.raises(CommishError, match="changed since that preview"):
        pressed.result()
    assert service.look().status.next_step is Step.SPRING


def test_a_commit_whose_fate_is_unknown_is_not_made_twice(
    google, discord_server, sheet, in_a_sheet
):
    posted = len(discord_server.messages)
    google.fail(SheetsFault.REPLY_LOST, on="write")
    google.fail(SheetsFault.REPLY_LOST, on="read", skip=3, times=inf)
    with pytest.raises(UnavailableError):
        tick(in_a_sheet)
    google.recover()
    in_a_sheet.clock.wait(seconds=10)
    unsent = in_a_sheet.look().status.unsent
    assert tick(in_a_sheet) == []
    assert in_a_sheet.look().status.next_step is Step.SPRING
    assert len(discord_server.messages) - posted == unsent > 0


def test_a_protected_tab_is_reported_on_the_desk(sheet, in_a_sheet):
    sheet[PLAYERS].protected = True
    with pytest.raises(CommishError, match="Protect sheets"):
        tick(in_a_sheet)
    assert "Protect sheets" in desk_text(in_a_sheet)


def test_a_dead_news_webhook_is_reported_in_private_once(discord_server):
    private = discord_server.add_channel()
    env = {"discord_commissioner_webhook": discord_server.add_webhook(private).url}
    service = founded_service(2, env=env, games=8, run_at=EVERY_MINUTE)
    discord_server.webhook.deleted = True
    for _ in range(2):
        with pytest.raises(CommishError, match="COMMISH_DISCORD_WEBHOOK"):
            tick(service)
    [notice] = private.messages
    assert "has been deleted" in notice.text


def test_a_post_that_discord_refuses_waits_and_is_not_lost(discord_server):
    env = {"discord_token": discord_server.token}
    service = founded_service(2, env=env, games=8, **discord_server.settings)
    discord_server.closed_inboxes.add(discord_server.commissioner)
    service.transact(
        lambda work: ActionResult(posts=[notice("commissioner", "A notice", "Read me")])
    )
    commits = len(service.book.commits)
    service.clock.wait(minutes=1)
    tick(service)
    assert len(service.book.commits) == commits
    assert run(service)[0].status.unsent == 1  # the step's own news did not wait
    discord_server.closed_inboxes.clear()
    service.clock.now += outbox.RETRY_AFTER
    tick(service)
    assert len(discord_server.inbox().messages) == 1


def test_news_that_a_dead_machine_was_posting_goes_when_its_lease_ends(discord_server, monkeypatch):
    service = founded_service(2, games=8)
    posted = len(discord_server.messages)
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(outbox, "node", lambda: "another machine")
        elsewhere.setattr(outbox, "deliver", lambda *_: [])
        [result] = run(service)
    tick(service)
    assert len(discord_server.messages) == posted
    service.clock.now += outbox.LEASE
    tick(service)
    assert len(discord_server.messages) - posted == len(result.posts) > 0


def test_a_computers_clock_that_is_set_back_repeats_no_run():
    service = founded_service(2, games=8, run_at=SUNDAYS)
    service.clock.wait(weeks=1)
    assert tick(service) == [Step.PIPELINE]
    for days in (-4, 4):
        service.clock.wait(days=days)
        assert tick(service) == []


def test_a_new_timetable_corrects_a_run_made_in_the_wrong_year():
    service = founded_service(2, games=8, run_at=SUNDAYS)
    service.clock.wait(days=3650)
    tick(service)
    service.clock.wait(days=-3650)
    configure(service, run_at="0 19 * * sun")
    service.clock.wait(weeks=1)
    assert tick(service) == [Step.SPRING]


def test_a_new_timetable_does_not_repeat_this_minutes_run():
    service = founded_service(2, games=8, run_at=EVERY_MINUTE)
    assert tick(service) == [Step.PIPELINE]
    configure(service, time_zone="Europe/Paris")
    assert tick(service) == []


def test_a_hostile_name_is_only_ever_text(discord_server, service):
    name = '=IMPORTXML("x","y") @everyone **b**'
    team = first_team(service)

    def rename(work):
        next(each for each in work.league.teams.values() if each.name == team).manager = name
        return ActionResult(posts=[notice("news", name, name)])

    service.transact(rename)
    run(service, Step.SPRING)
    found = [cell for tab in cells(service).values() for cell in tab.values()]
    assert name in [cell.value for cell in found]
    assert not [cell for cell in found if cell.formula]
    assert any("IMPORTXML" in message.text for message in discord_server.messages)
    assert not [each for each in discord_server.messages if each.pinged or "**b**" in each.text]


def test_a_discord_id_keeps_every_digit(service):
    configure(service, commissioner="123456789012345679")
    row, _ = find_cell(service, SETTINGS, "commissioner")
    assert rows(service, SETTINGS)[row - 1][1] == "123456789012345679"


def test_no_secret_reaches_the_sheet(google, discord_server, sheet):
    book = open_book(sheet.url, google.env, create=True)
    env = {"secret": "loaded dice", "discord_token": discord_server.token}
    service = founded_service(6, book, env=env, games=8, run_at=EVERY_MINUTE)
    discord_server.webhook.deleted = True
    with pytest.raises(CommishError):
        tick(service)
    assert "webhook" in desk_text(service)
    secrets = (*env.values(), discord_server.webhook.token, *google.tokens.valid, "PRIVATE KEY")
    written = b"".join(each.body for each in google.requests).decode()
    assert not [secret for secret in secrets if secret in written]


def test_a_league_of_too_many_teams_is_refused_untouched(monkeypatch):
    service = founded_service(4, games=8, seed="that no other test has read")
    before = cells(service)
    monkeypatch.setattr("sheets.reader.reading.MAX_TEAMS", 3)
    with pytest.raises(CommishError, match="4 teams, and the limit is 3"):
        run(service)
    assert cells(service) == before


@pytest.fixture
def at_the_quarter(discord_server):
    """A league whose next step, the quarter mark, has pictures."""
    service = founded_service(2, env={"discord_webhook": None}, games=8, until=Step.GAMES)
    return open_service(service.book)


def test_pictures_wait_with_the_news_while_discord_is_down(discord_server, at_the_quarter):
    discord_server.go_down()
    [result] = run(at_the_quarter)
    discord_server.recover()
    tick(open_service(at_the_quarter.book))
    pictures = [dict(post.render_pictures()) for post in result.posts]
    assert any(pictures)
    assert [message.files for message in discord_server.messages] == pictures


@pytest.mark.parametrize("drawing", [lambda _: 1 / 0, lambda _: bytes(11 * 2**20)])
def test_news_goes_without_a_picture_that_fails(
    discord_server, at_the_quarter, monkeypatch, drawing
):
    monkeypatch.setattr("bot.messages.posts.render_png", drawing)
    [result] = run(at_the_quarter)
    assert result.status.unsent == 0
    for post, message in zip(result.posts, discord_server.messages, strict=True):
        assert not message.files
        assert "attachment:" not in str(message.body)
        assert post.embeds[-1].footer in message.text
    assert "The pennant race" not in "".join(each.text for each in discord_server.messages)


def announce(service, titles):
    return service.transact(
        lambda work: ActionResult(posts=[notice("news", title) for title in titles])
    )


def test_a_bug_in_one_post_repeats_none_before_it(discord_server, monkeypatch):
    service, send = founded_service(2, games=8), Poster.send
    discord_server.news.messages.clear()
    with monkeypatch.context() as bug:
        bug.setattr(Poster, "send", lambda *args: 1 / 0 if "Two" in str(args) else send(*args))
        announce(service, ["One", "Two"])
        tick(service)
    service.clock.now += outbox.RETRY_AFTER
    tick(service)
    assert [message.text for message in discord_server.news.messages] == ["One", "Two"]


def test_a_backlog_goes_in_parts_that_the_bot_can_look_back_over(discord_server, monkeypatch):
    assert outbox.MAX_POSTS_PER_RUN <= MAX_OWN_MESSAGES_SEARCHED
    monkeypatch.setattr(outbox, "MAX_POSTS_PER_RUN", 2)
    service = founded_service(2, games=8)
    discord_server.news.messages.clear()
    assert announce(service, "ABC").status.unsent == 1
    tick(service)
    assert [message.text for message in discord_server.news.messages] == list("ABC")


def test_a_step_with_no_news_costs_the_served_bot_no_more_requests(google, in_a_sheet):
    configure(in_a_sheet, by_hand="pipeline")
    archive = Archive(in_a_sheet)
    archive.follow(in_a_sheet.look())
    google.requests.clear()
    [result] = run(in_a_sheet, by_hand=True)
    archive.follow(result)
    assert result.step
    assert not result.edition.stories
    assert len(google.requests) <= 5


def test_a_league_without_its_settings_does_not_go_on_by_the_usual_ones(sheet, in_a_sheet):
    sheet.delete_tab(SETTINGS)
    for _ in range(2):
        with pytest.raises(CommishError, match=f"'{SETTINGS}': This tab is gone"):
            tick(in_a_sheet)
    assert "This tab is gone" in desk_text(in_a_sheet)
    configure(in_a_sheet, run_at=EVERY_MINUTE)
    assert tick(in_a_sheet) == [Step.PIPELINE]


def test_a_lost_state_tab_is_not_taken_for_a_new_league(sheet, in_a_sheet):
    sheet.delete_tab(STATE)
    with pytest.raises(CommishError, match=f"'{STATE}' is gone.*Restore an earlier version"):
        tick(in_a_sheet)
