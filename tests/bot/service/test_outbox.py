"""News and prompts while Discord fails: none is lost, and nobody's time runs unseen."""

import math
from datetime import timedelta
from functools import partial

import pytest

from bot.service import actions, transaction
from config.steps import Step
from sheets.tabs import DESK
from testing.services import (
    answer,
    configure,
    desk_text,
    find_cell,
    founded_service,
    open_service,
    run,
    tick,
)
from testing.stand_ins.discord_server import DiscordFault
from testing.stand_ins.discord_server.errors import DiscordApiError
from testing.stand_ins.discord_server.model import FORUM

HOURS = timedelta(hours=72)


@pytest.fixture
def discord(discord_server, monkeypatch):
    monkeypatch.setenv("COMMISH_SECRET", "hush")
    return discord_server


def new_process(service, **env):
    return open_service(service.book, service.clock, **env)


def before_the_market(discord, **settings):
    """Return a service with no way to Discord, whose next step asks a member for bids."""
    service = founded_service(2, games=4, env={"discord_webhook": None}, until=Step.SPRING)
    team = min(service.read().league.teams)
    service.transact(partial(actions.assign, team=team, person=discord.add_member()))
    configure(service, **settings)
    return service


def before_spring(discord):
    """Return a service whose next step has news."""
    run(service := founded_service(2, games=4))
    discord.messages.clear()
    return service


def deadlines(service):
    return [wait.deadline for wait in service.look().status.waiting_for]


def test_a_gms_time_starts_when_the_prompt_is_delivered(discord):
    service = new_process(before_the_market(discord))
    discord.go_down()
    run(service)
    service.clock.wait(days=10)
    assert (tick(service), deadlines(service)) == ([], [None])
    assert "has not been posted" in desk_text(service)

    discord.recover()
    tick(service)
    due = service.clock() + HOURS
    assert deadlines(service) == [due]
    assert f"<t:{due.timestamp():.0f}:F>" in discord.messages[-1].text
    assert "has not been posted" not in desk_text(service)
    assert f"nobody, at {due:%a %d %b}" in str(service.read().grid.tabs["Commish Desk"].rows())
    service.clock.wait(hours=72)
    assert tick(service) == [Step.MARKET]


def test_a_step_taken_without_the_token_leaves_its_prompt_for_the_bot(discord):
    service = before_the_market(discord, **discord.settings)
    run(service)
    service.clock.wait(days=10)
    assert tick(service) == []
    tick(bot := new_process(service, discord_token=discord.token))
    assert ["your move" in each.text for each in discord.messages] == [True]
    assert deadlines(bot) == [service.clock() + HOURS]


def test_with_no_discord_the_time_starts_at_once(discord):
    run(service := before_the_market(discord))
    assert deadlines(service) == [service.clock() + HOURS]


def test_a_prompt_whose_words_are_refused_goes_without_them(discord):
    service = new_process(before_the_market(discord))
    route = "POST /webhooks/{webhook_id}/{webhook_token}"
    discord.refusals[route] = DiscordApiError(400, 200000, "Blocked by automatic moderation")
    discord.after(discord.refusals.clear, on="post")
    run(service)
    [message] = discord.messages
    assert message.pinged
    assert "waiting for you" in message.text


@pytest.mark.parametrize(("fault", "cause"), [("locked", "is locked"), ("type", "no thread")])
def test_news_that_has_nowhere_to_go_is_kept_and_the_desk_says_so(discord, fault, cause):
    service = before_spring(discord)
    setattr(discord.news, fault, FORUM if fault == "type" else True)
    [result] = run(service)
    assert cause in desk_text(service)
    setattr(discord.news, fault, 0)
    tick(new_process(service))
    assert len(discord.messages) == len(result.posts) > 0
    assert cause not in desk_text(service)


@pytest.mark.parametrize("fault", [DiscordFault.REPLY_LOST, DiscordFault.APPLIED_502])
def test_a_webhook_post_that_is_never_confirmed_appears_twice_at_most(discord, fault):
    service = before_spring(discord)
    discord.fail(fault, on="post", times=math.inf)
    [result] = run(service)
    tick(service)
    assert len(discord.messages) == 1  # the last try is not spent in the same minute
    for _ in range(6):
        tick(new_process(service))
    assert len(discord.messages) == 2 * len(result.posts)
    assert desk_text(service).count("Send this post again?") == len(result.posts)
    answer(service, "resend", "no")
    assert (service.read().state.unsent, "two tries" in desk_text(service)) == ([], False)


def test_a_webhook_post_appears_twice_at_most_however_often_the_bot_crashes(discord, monkeypatch):
    def crash(*_, **__):
        raise SystemExit

    service = before_spring(discord)
    monkeypatch.setattr(transaction, "_record_posting", crash)
    for attempt in (run, tick):
        with pytest.raises(SystemExit):
            attempt(new_process(service))
    tick(new_process(service))
    assert len(discord.messages) == 2 * desk_text(service).count("Send this post again?") > 0


@pytest.mark.parametrize("on_desk", [True, False])
def test_a_webhook_post_that_never_landed_is_kept_until_it_is_sent_again(discord, on_desk):
    service = before_spring(discord)
    discord.fail(DiscordFault.UNAVAILABLE, on="post", times=2)
    [result] = run(service)
    for _ in range(3):
        tick(new_process(service))
    assert len(discord.messages) == len(result.posts) - 1
    if on_desk:
        row, column = find_cell(service, DESK, "If nobody answers, it is kept here.")
        service.book.edit(DESK, (row, column - 1), "Yes")
        tick(service)
    else:
        answer(service, "resend", "Yes")
    assert len(discord.messages) == len(result.posts)
    assert "again?" not in desk_text(service)
