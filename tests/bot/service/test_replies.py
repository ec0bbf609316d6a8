"""GMs who answer by replying to the bot's direct messages, with only `tick` to read them."""

import sys
from datetime import timedelta
from functools import partial

import pytest

from bot.lookup import players_by_id
from bot.messages.button_ids import prompt_token
from bot.service import actions, outbox
from bot.service.working_copy import WorkingCopy
from config.steps import Step
from testing.services import answer, cells, founded_service, open_service, run, tick


class OnlineGm:
    """A member who runs the first team of a league that has just asked him its questions."""

    def __init__(self, discord, after, *, seed="1", user=None):
        self.discord, self.user = discord, user or discord.add_member()
        offline = founded_service(2, games=4, seed=seed, env={"discord_webhook": None}, until=after)
        self.team, self.rival = sorted(offline.read().league.teams)
        for team, person in (self.team, self.user), (self.rival, "Pat"):  # who keeps it waiting
            offline.transact(partial(actions.assign, team=team, person=person))
        self.service = open_service(offline.book, offline.clock, discord_token=discord.token)
        run(self.service)

    def says(self, text, quotes=None):
        return self.discord.reply(self.user, text, at=self.service.clock(), quotes=quotes)

    @property
    def received(self):
        return [each for each in self.discord.inbox(self.user).messages if each.author != self.user]

    @property
    def league(self):
        return WorkingCopy(self.service.read(), self.service.env, self.service.clock()).league

    @property
    def decisions(self):
        """His decisions, in the order of their numbers."""
        league, questions = self.league, self.service.read().state.questions
        own = [each for each in league.decisions if each.team == self.team]
        return sorted(own, key=lambda each: questions[prompt_token(league, each)].number)

    @property
    def answers(self):
        return [each.answer for each in self.decisions]

    def free_agent(self, index):
        return players_by_id(self.league)[self.decisions[0].options[index]]


@pytest.fixture
def discord(discord_server, monkeypatch):
    monkeypatch.setenv("COMMISH_SECRET", "hush")
    discord_server.validate = False  # slow, and posts have their own tests
    return discord_server


@pytest.fixture
def bidder(discord):
    """A GM with one question: which free agents to sign."""
    return OnlineGm(discord, Step.SPRING)


def test_numbered_answers_are_taken_and_a_mistake_spoils_only_its_own(discord):
    gm = OnlineGm(discord, Step.PIPELINE)
    assert "reply to this message" in gm.received[-1].text
    assert set(gm.answers) == {None}
    gm.says("no")
    gm.says("1. Not yet, 2 maybe\n9 no")
    tick(gm.service)
    assert gm.answers[:3] == ["no", None, None]
    told = gm.received[-1].text
    for words in "Begin with the number", "'maybe' will not do", "no question 9", "Saved: Not yet":
        assert words in told


def test_a_bid_survives_a_crash_is_acknowledged_once_and_stays_sealed(bidder, monkeypatch):
    first, second = bidder.free_agent(2), bidder.free_agent(1)
    before = len(bidder.received)
    bidder.says(f"{first.name}, {second.name}")
    with monkeypatch.context() as patch:
        patch.setattr(outbox, "deliver", lambda *_: sys.exit(1))
        with pytest.raises(SystemExit):
            tick(bidder.service)
    assert bidder.answers == [f"{first.id},{second.id}"]
    [waiting] = bidder.service.read().state.unsent
    assert first.name not in str(waiting)

    bidder.service.clock.wait(minutes=30)
    tick(bidder.service)
    settled = cells(bidder.service)
    tick(bidder.service)
    [acknowledgment] = bidder.received[before:]
    assert f"Saved: {first.name}, then {second.name}" in acknowledgment.text
    assert cells(bidder.service) == settled


def test_an_acknowledgment_that_must_go_to_the_channel_hides_the_bid(bidder, discord):
    bidder.says(name := bidder.free_agent(1).name)
    discord.closed_inboxes.add(bidder.user)
    tick(bidder.service)
    told = discord.news.messages[-1].text
    assert "your reply is saved" in told
    assert name not in told


@pytest.mark.parametrize(
    ("sent", "edited", "counts"), [(71, 0, True), (73, 0, False), (71, 2, False)]
)
def test_a_reply_counts_by_when_it_was_sent(bidder, sent, edited, counts):
    wanted, clock = bidder.free_agent(1), bidder.service.clock
    clock.wait(hours=sent)
    message = bidder.says(wanted.name)
    message.edited = (clock() + timedelta(hours=edited)).isoformat() if edited else None
    clock.wait(hours=5)
    results = run(bidder.service)  # not a tick, and it would apply the default
    assert results[0].finished
    assert (f"Saved: {wanted.name}" in bidder.received[-2].text) == counts  # then the receipt
    assert ("after the deadline" in bidder.received[-2].text) != counts


def test_no_default_is_applied_while_replies_cannot_be_read(bidder, discord):
    bidder.says(name := bidder.free_agent(1).name)
    bidder.service.clock.wait(hours=73)
    discord.go_down()
    assert (tick(bidder.service), bidder.answers) == ([], [None])
    discord.recover()
    assert tick(bidder.service) == [Step.MARKET]
    assert f"Saved: {name}" in bidder.received[-2].text


def test_an_unread_reply_does_not_replace_a_later_answer(bidder):
    bidder.says(bidder.free_agent(1).name)
    answer(bidder.service, bidder.decisions[0].id, "no")
    tick(bidder.service)
    assert bidder.answers == ["no"]


def test_chat_neither_gives_nor_changes_an_answer(bidder):
    wanted = bidder.free_agent(1)
    bidder.says(wanted.name[1:-1].lower())
    tick(bidder.service)
    assert bidder.answers == [None]
    assert "To answer, reply" in bidder.received[-1].text
    for text in wanted.name, "no":
        bidder.says(text)
        tick(bidder.service)
        assert bidder.answers == [wanted.id]
    bidder.says("1 no")
    tick(bidder.service)
    assert bidder.answers == ["no"]


def test_a_reply_to_an_old_prompt_answers_no_new_question(discord):
    gm = OnlineGm(discord, Step.PIPELINE)
    old = gm.received[-1]
    gm.service.clock.wait(hours=73)
    tick(gm.service)
    gm.says("1 no")  # before the next prompt
    run(gm.service)
    gm.says("1 no", quotes=old)
    tick(gm.service)
    assert gm.answers == [None]
    assert gm.received[-1].text.count("from before question 1") == 1


def test_a_gm_in_two_leagues_answers_one_at_a_time(bidder, discord):
    prompt = bidder.received[-1]
    other = OnlineGm(discord, Step.SPRING, seed="2", user=bidder.user)
    other.says("no")
    tick(bidder.service), tick(other.service)
    assert (bidder.answers, other.answers) == ([None], ["no"])
    wanted = bidder.free_agent(1)
    bidder.says(f"1 {wanted.name}", quotes=prompt)
    tick(other.service), tick(bidder.service)
    assert (bidder.answers, other.answers) == ([wanted.id], ["no"])
