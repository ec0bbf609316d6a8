"""Polls on the news, by webhook and as the bot, and their counts in the state."""

import re
from functools import partial

import pytest
from discord import Permissions

from bot.doctor.checks import check_setup
from bot.messages.posts import Embed, Poll, Post
from bot.pictures.careers import career_graph
from bot.service import actions, polls, saving
from bot.service.results import ActionResult
from config.environment import Environment
from config.steps import Step
from engine.model.grades import Grade
from sheets.backends.opening import open_book
from testing.services import founded_service, run, tick
from testing.stand_ins.discord_server import DiscordFault, limits
from testing.stand_ins.discord_server.errors import InvalidBodyError

KEY = "2027 trade 3"
POLL = Poll(key=KEY, question="Who won the trade?", answers=("Owls", "Larks", "Neither"), hours=48)
CHART = career_graph("Al Rios", [2030], {"Grade": [Grade.B]})


@pytest.fixture
def discord(discord_server):
    return discord_server


def bot_league(discord, book=None):
    env = {"discord_token": discord.token, "discord_webhook": None}
    return founded_service(2, book, games=4, env=env, **discord.settings)


@pytest.fixture(params=["webhook", "bot"])
def service(request, discord):
    return bot_league(discord) if request.param == "bot" else founded_service(2, games=4)


def ask(service, discord, poll=POLL, picture=None):
    """Post some news with a poll, and return its message."""
    post = Post(embeds=(Embed(title="A trade", text="Big.", picture=picture),), poll=poll)
    before = len(discord.messages)
    service.transact(lambda _: ActionResult(posts=[post]))
    [message] = discord.messages[before:]
    assert not service.read().state.unsent
    return message


def counts_asked(discord):
    return sum(each.route.endswith("/messages/{message_id}") for each in discord.requests)


def test_votes_are_counted_before_each_step_is_told_until_they_are_final(
    service, discord, monkeypatch
):
    poll, seen, save_records = ask(service, discord).poll, [], saving.save_records
    assert (poll.question, poll.answers, poll.hours) == (POLL.question, [*POLL.answers], 48)
    monkeypatch.setattr(
        saving,
        "save_records",
        lambda batch, work, *rest: (
            seen.append(work.state.votes.get(KEY)) or save_records(batch, work, *rest)
        ),
    )
    poll.vote("ann", "Larks")
    run(service)
    poll.vote("bo", "Larks")
    poll.vote("cy", "Owls")
    poll.is_finalized = True
    run(service)
    run(service)
    final = {"Owls": 1, "Larks": 2, "Neither": 0}
    assert seen == [{"Owls": 0, "Larks": 1, "Neither": 0}, final, final]
    assert (service.read().state.votes, counts_asked(discord)) == ({KEY: final}, 2)


def test_a_later_story_reports_the_vote_though_the_teams_are_renamed(service, discord):
    run(service, Step.MARKET)
    [poll] = [message.poll for message in discord.messages if message.poll]
    poll.vote("ann", poll.answers[0])
    for old, new in zip(poll.answers, ("Ayr Newts", "Bath Toads"), strict=True):
        service.transact(partial(actions.rename, team=old, name=new))
    title = run(service, Step.PLAYOFFS)[-1].edition.stories[0]
    assert ("saw it coming" in title.body) == ("Newts" in title.picture.team)
    assert re.search("the Newts(, with| had) the only vote", title.body)


def test_an_idle_tick_asks_nothing_and_a_command_of_many_steps_asks_once(service, discord):
    ask(service, discord)
    discord.requests.clear()
    assert (tick(service), discord.requests) == ([], [])
    assert len(run(service, Step.MARKET)) > 1
    assert counts_asked(discord) == 1


def test_a_poll_is_brought_within_the_limits_and_counted_by_its_whole_answers(service, discord):
    answers = ("⚾🧢" * 40, "Al Rios", "Al Rios", *"abcdefghij")
    poll = ask(service, discord, Poll(key=KEY, question="?" * 400, answers=answers, hours=999)).poll
    assert (len(poll.question), len(poll.answers), poll.hours) == (300, 10, 768)
    poll.vote("ann", poll.answers[0])
    run(service)
    assert service.read().state.votes[KEY][answers[0]] == 1


def test_news_goes_with_its_picture_when_its_poll_is_refused(service, discord, monkeypatch):
    def refuse(_):
        raise InvalidBodyError("poll")

    monkeypatch.setattr(limits, "_check_poll", refuse)
    message = ask(service, discord, picture=CHART)
    assert (message.poll, len(message.files), service.read().state.polls) == (None, 1, {})


def test_without_the_permission_the_news_goes_and_doctor_says_what_to_allow(discord, tmp_path):
    name = str(tmp_path / "league.xlsx")
    service = bot_league(discord, open_book(name, Environment(), create=True))

    def notes():
        return [each for each in check_setup(name, service.env) if each.topic == "Polls"]

    assert not notes()
    discord.news.deny(Permissions(send_polls=True))
    assert ask(service, discord).poll is None
    [note] = notes()
    assert note.level == "note"
    assert "Create Polls" in str(note)


def test_counts_that_cannot_be_had_cost_no_news_and_are_read_later(service, discord):
    poll = ask(service, discord).poll
    poll.vote("ann", "Owls")
    discord.fail(DiscordFault.INTERNAL, on="read", times=3)
    [result] = run(service)
    assert (bool(result.step), result.state.votes, result.state.unsent) == (True, {}, [])
    run(service)
    poll.has_results = False
    run(service)
    assert service.read().state.votes[KEY]["Owls"] == 1


def test_a_deleted_poll_is_given_up_once_it_has_closed(service, discord):
    discord.news.messages.remove(ask(service, discord))
    assert KEY in run(service)[0].state.polls
    service.clock.wait(hours=48)
    [result] = run(service)
    assert (result.state.polls, result.state.unsent) == ({}, [])


def test_a_vote_after_a_preview_does_not_stop_its_step(service, discord):
    poll = ask(service, discord).poll
    poll.vote("ann", "Owls")
    preview = next(service.preview(actions.advance_as_previewed))
    poll.vote("bo", "Owls")
    real = service.transact(partial(actions.advance_as_previewed, previewed=preview.value))
    assert [each.state.votes[KEY]["Owls"] for each in (preview, real)] == [1, 2]


def test_a_question_that_is_asked_again_starts_with_no_votes(service, discord):
    ask(service, discord).poll.vote("ann", "Owls")
    run(service)
    again = ask(service, discord)
    state = service.read().state
    assert (state.votes, state.polls[KEY].message) == ({}, int(again.id))


def test_the_bot_finds_the_poll_whose_reply_was_lost(discord):
    service = bot_league(discord)
    discord.fail(DiscordFault.REPLY_LOST, on="post")
    message = ask(service, discord)
    assert service.read().state.polls[KEY].message == int(message.id)


def test_only_the_latest_polls_and_votes_are_kept(service, discord, monkeypatch):
    monkeypatch.setattr(polls, "MAX_OPEN_POLLS", 2)
    monkeypatch.setattr(polls, "MAX_KEPT_VOTES", 1)
    for key in "abc":
        ask(service, discord, POLL.model_copy(update={"key": key})).poll.vote("ann", "Owls")
    [result] = run(service)
    assert (list(result.state.polls), list(result.state.votes)) == (["b", "c"], ["c"])
