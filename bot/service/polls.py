"""Keep track of the polls that have been posted, and read their counts from Discord."""

import logging
from datetime import timedelta
from typing import TypeVar, cast

from bot.messages.posts import Channel, Poll
from bot.posting.poster import Poster, open_poster
from bot.posting.tallies import Tally
from bot.service.working_copy import WorkingCopy
from config.errors import CommishError, UnavailableError
from sheets.bot_tabs.state import SentPoll, State

MAX_OPEN_POLLS = 12  # each takes requests to Discord at every step
MAX_KEPT_VOTES = 60  # enough polls for a story to look back a year

_T = TypeVar("_T")

log = logging.getLogger(__name__)


def forget_poll(state: State, key: str) -> None:
    """Drop what is kept under a key that is being asked again, as after an undo."""
    state.polls.pop(key, None)
    state.votes.pop(key, None)


def note_sent_poll(work: WorkingCopy, poll: Poll, channel: Channel, message: int) -> None:
    """Remember the message that holds a poll."""
    closes = work.now + timedelta(hours=poll.hours)
    answers = [poll.ids.get(answer, answer) for answer in poll.answers]
    sent = SentPoll(channel=channel, message=message, answers=answers, closes=closes)
    add_polls(work.state, {poll.key: sent})


def add_polls(state: State, polls: dict[str, SentPoll]) -> None:
    """Add to the polls that are still to be counted. The oldest give way."""
    state.polls = _latest(state.polls | polls, MAX_OPEN_POLLS)


def _latest(items: dict[str, _T], count: int) -> dict[str, _T]:
    return dict(list(items.items())[-count:])


class VoteCounter:
    """Brings `State.votes` up to date for one transaction or one preview.

    It asks Discord only once, so a plan that is made again is not changed by a vote in between.
    """

    def __init__(self) -> None:
        self._tallies: dict[int, Tally | None] | None = None  # by message; None if it is gone

    def count(self, work: WorkingCopy) -> None:
        """Take in the counts that can be had. A poll that cannot be read waits for a later step."""
        state = work.state
        if self._tallies is None:
            self._tallies = _fetch_tallies(work)
        for key, poll in list(state.polls.items()):
            if poll.message not in self._tallies:
                continue
            tally = self._tallies[poll.message]
            # Discord may leave an open poll's counts out, which looks like no votes.
            if tally and (tally.is_final or any(tally.counts)):
                state.votes[key] = dict(zip(poll.answers, tally.counts, strict=False))
            if tally.is_final if tally else poll.closes <= work.now:
                del state.polls[key]
        state.votes = _latest(state.votes, MAX_KEPT_VOTES)


def _fetch_tallies(work: WorkingCopy) -> dict[int, Tally | None]:
    if not work.state.polls or work.is_copy:
        return {}
    if not (poster := open_poster(work.env, work.settings)):
        return {}
    with poster.connected() as connected:
        return _fetch_each(connected, list(work.state.polls.values()))


def _fetch_each(poster: Poster, polls: list[SentPoll]) -> dict[int, Tally | None]:
    tallies = {}
    for poll in polls:
        try:
            tallies[poll.message] = poster.tally(cast(Channel, poll.channel), poll.message)
        except UnavailableError:
            break
        except Exception as error:  # noqa: BLE001 - the news must not wait for a poll
            reason = str(error) if isinstance(error, CommishError) else type(error).__name__
            log.warning("A poll could not be counted, so a later step will try again: %s", reason)
    return tallies
