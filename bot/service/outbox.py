"""Posts that wait in the State tab until Discord has taken them.

A run takes a lease before it posts, so that two copies of the bot never send the same news.

A webhook cannot tell what it has posted. So the lease also counts a try at each of its posts, and
the try is given back only if the post cannot have landed. After two, the commissioner is asked.
"""

import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from hashlib import blake2b
from platform import node
from typing import NamedTuple

from bot.messages.button_ids import prompt_token
from bot.messages.posts import MAX_PINGS, Channel, Embed, Post
from bot.messages.replies import PostSource
from bot.news.edition import Edition
from bot.news.pages import MAX_MESSAGES
from bot.posting.errors import LostReplyError, RefusedPostError
from bot.posting.poster import Poster
from bot.service import polls
from bot.service.notices import unsealed
from bot.service.working_copy import WorkingCopy
from config.errors import CommishError, UnavailableError
from config.settings import Settings
from engine.model.decisions import NO, YES
from sheets.bot_tabs.state import Lease, State

LEASE = timedelta(minutes=10)
RETRY_AFTER = timedelta(hours=1)  # for posts that Discord turned away
# A second try is a webhook post's last, so it must not fall in the same brief outage.
RESEND_AFTER = timedelta(minutes=1)
# So that a backlog is posted within its lease, and the bot can look back over all of it.
MAX_POSTS_PER_RUN = 50

MAX_TRIES = 2
RESEND = "resend"  # the id of the question about all unconfirmed posts, and the start of each one's

UNCONFIRMED_NOTE = (
    "Discord has not confirmed some news after two tries. If it is missing from the channel, tick "
    f"Yes beside it on the Desk, or use: commish answer BOOK {RESEND} yes. If it is there, say no."
)

_NOBODY = ""  # holds the lease until RETRY_AFTER has passed

log = logging.getLogger(__name__)


class Claim(NamedTuple):
    """Whether a run may post, and what to tell its caller if Discord is the reason why not."""

    granted: bool
    remarks: Sequence[str] = ()


def in_order(
    edition: Edition | None, notices: Sequence[Post], gm_prompts: Sequence[Post]
) -> list[Post]:
    """Return one transaction's posts. The news gives way to notices, down to one message."""
    room = MAX_MESSAGES - sum(not each.sealed for each in notices)
    news = edition.posts[: max(room, 1)] if edition else []
    return [*news, *notices, *gm_prompts]


def address(state: State, posts: Sequence[Post]) -> list[Post]:
    """Give each post its id, and the followers to ping."""
    return [
        post.model_copy(update={"id": _post_id(state, post), "ping": _pings(state, post)})
        for post in posts
    ]


def _post_id(state: State, post: Post) -> str:
    """Return an id that is the same on a retry, and differs between leagues in one channel."""
    source = f"{state.spreadsheet_id} {state.seed} {state.commit} {post}"
    digest = blake2b(source.encode(), digest_size=5).hexdigest()
    is_answerable = post.how_to_reply or post.sealed
    return PostSource.of(state).post_id(digest) if is_answerable else digest


def _pings(state: State, post: Post) -> tuple[str, ...]:
    followers = {user for team in post.teams for user in state.followers.get(team, ())}
    return post.ping or tuple(sorted(followers)[:MAX_PINGS])


def enqueue(work: WorkingCopy, posts: Sequence[Post], poster: Poster | None) -> list[Post]:
    """Store the posts as unsent. Return those that this run has no way to send, for the terminal.

    Even without the bot's token, a message to one person is kept for a run that has it.
    """
    for post in posts:
        if post.poll:
            polls.forget_poll(work.state, post.poll.key)
    unreachable = [post for post in posts if not (poster and poster.can_reach(post.channel))]
    work.state.unsent += [
        post.to_stored()
        for post in posts
        if post not in unreachable or _is_for_the_bot(post, work.settings)
    ]
    return unreachable


def _is_for_the_bot(post: Post, settings: Settings) -> bool:
    """Whether someone must get this post, and the league's bot has a way to that person."""
    if post.channel == "commissioner":
        return bool(post.asks and (settings.commissioner or settings.commissioner_channel))
    return bool(post.to and settings.news_channel)


def note_channels(work: WorkingCopy) -> None:
    """Keep the time since which the league has had each channel, in case another names it too."""
    if work.adopted:
        since = work.state.channels
        work.state.channels = {key: since.get(key, work.now) for key in work.settings.channels}


def untold_decisions(work: WorkingCopy) -> set[str]:
    """Return the ids of the open decisions whose prompts have not been delivered."""
    unsent = {token for stored in work.state.unsent for token in stored.get("asks", ())}
    league = work.league
    return {each.id for each in league.decisions if prompt_token(league, each) in unsent}


def claim(
    work: WorkingCopy,
    poster: Poster | None,
    *,
    strict: bool,
    has_new_posts: bool,
    is_first_run: bool,
) -> Claim:
    """Take the lease on the unsent posts, if any can go and no other run holds it.

    With `strict`, a bad webhook or token raises, which stops a step before it is written.
    A process's first run does not wait out an earlier failure, since someone may have mended it.
    """
    state = work.state
    if not (posts := sendable_posts(state)):
        state.posting_fault = ""
    if not (poster and posts) or work.is_copy or _is_leased(work):
        return Claim(granted=False)
    if not is_first_run and _is_too_soon(work, has_new_posts):
        return Claim(granted=False)
    channels = dict.fromkeys(post.channel for post in posts)
    if not (reachable := list(filter(poster.can_reach, channels))):
        return Claim(granted=False)
    try:
        with poster.connected() as connected:
            if strict:
                connected.check()
            elif faults := _faults_if_none_works(connected, reachable):
                return Claim(granted=False, remarks=_hold(state, *faults))
    except UnavailableError as error:
        return Claim(granted=False, remarks=_hold(state, error))
    counted = list(dict.fromkeys(post.id for post in posts if poster.may_repeat(post.channel)))
    unsent = {stored.get("id") for stored in state.unsent}
    state.tries = {key: times for key, times in state.tries.items() if key in unsent}
    state.tries |= {key: [*state.tries.get(key, ()), work.now] for key in counted}
    state.lease = Lease(machine=_this_machine(), since=work.now, counted=counted)
    return Claim(granted=True)


def release(state: State) -> None:
    """Give up this run's lease, and take back the tries that it has not made."""
    counted = state.lease.counted if state.lease else ()
    tries = {key: times[:-1] if key in counted else times for key, times in state.tries.items()}
    state.tries = {key: times for key, times in tries.items() if times}
    state.lease = None


def sendable_posts(state: State) -> list[Post]:
    """Return the unsent posts that have a try left."""
    return [post for post in map(Post.model_validate, state.unsent) if _has_try(state, post.id)]


def unconfirmed_posts(state: State) -> dict[str, Post]:
    """Return the posts that have had their tries, by the id of the question about each."""
    spent = (stored for stored in state.unsent if not _has_try(state, stored.get("id", "")))
    return {f"{RESEND}-{post.id}": post for post in map(Post.model_validate, spent)}


def settle_unconfirmed(work: WorkingCopy, key: str, answer: str) -> None:
    """Send an unconfirmed post again, or take it as delivered. The key RESEND means all of them."""
    state = work.state
    posts = [post for each, post in unconfirmed_posts(state).items() if key in (each, RESEND)]
    if not posts:
        raise CommishError(f"Nothing called '{key}' is waiting for an answer.")
    if answer not in (YES, NO):
        raise CommishError(f"'{answer}' will not do. Answer with: yes, no.")
    for post in posts:
        del state.tries[post.id]
        if answer == NO:
            _mark_sent(work, post)
    if state.lease and state.lease.machine == _NOBODY:
        state.lease = None


def _has_try(state: State, post_id: str) -> bool:
    return len(state.tries.get(post_id, ())) < MAX_TRIES


def _faults_if_none_works(poster: Poster, channels: Sequence[Channel]) -> list[CommishError]:
    """Look for one channel that works, so that a dead one cannot stop the notice about it."""
    faults = []
    for channel in channels:
        try:
            poster.check(channel)
        except UnavailableError:
            raise
        except CommishError as error:
            faults.append(error)
        else:
            return []
    return faults


def _this_machine() -> str:
    return blake2b(node().encode(), digest_size=4).hexdigest()


def _is_leased(work: WorkingCopy) -> bool:
    """Whether another run may be posting. We hold this machine's lock, so its lease is stale."""
    lease = work.state.lease
    if lease is None or lease.machine in (_this_machine(), _NOBODY):
        return False
    return work.now < lease.since + LEASE


def _is_too_soon(work: WorkingCopy, has_new_posts: bool) -> bool:
    """Whether the last try failed so lately that the next should wait."""
    lease = work.state.lease
    tried = (times for key, times in work.state.tries.items() if _has_try(work.state, key))
    if work.state.posting_fault and any(work.now < times[-1] + RESEND_AFTER for times in tried):
        return True
    if has_new_posts or lease is None or lease.machine != _NOBODY:
        return False
    return work.now < lease.since + RETRY_AFTER


def deliver(work: WorkingCopy, poster: Poster) -> list[str]:
    """Send the unsent posts in order, and return remarks on any that did not go."""
    release(work.state)
    work.state.posting_fault = ""
    with poster.connected() as connected:
        return list(dict.fromkeys(_send_unsent(work, connected)))


def _send_unsent(work: WorkingCopy, poster: Poster) -> list[str]:
    """Send what can go. A place that fails holds up its own posts only, unless Discord is down."""
    state, blocked = work.state, set()
    remarks: list[str] = []
    waiting = len(state.unsent)
    for post in sendable_posts(state):
        if waiting - len(state.unsent) >= MAX_POSTS_PER_RUN:
            return [*remarks, "More news is saved, and the next run will post it."]
        if (post.channel, post.to) in blocked or not poster.can_reach(post.channel):
            continue
        try:
            remarks += _send_or_give_up(work, poster, post)
        except LostReplyError as error:
            state.tries.setdefault(post.id, []).append(work.now)
            waits = _hold(state, error) if _has_try(state, post.id) else [UNCONFIRMED_NOTE]
            return [*remarks, *waits]
        except UnavailableError as error:
            return [*remarks, *_hold(state, error)]
        except CommishError as error:
            remarks += _hold(state, error)
            blocked.add((post.channel, post.to))
            # Each try costs two commits, so it is not made on every tick.
            state.lease = Lease(machine=_NOBODY, since=work.now)
            continue
        _mark_sent(work, post)
    return remarks


def _mark_sent(work: WorkingCopy, post: Post) -> None:
    state = work.state
    state.unsent = [stored for stored in state.unsent if stored.get("id") != post.id]
    state.tries.pop(post.id, None)
    _start_deadlines(work, post)


def _send_or_give_up(work: WorkingCopy, poster: Poster, post: Post) -> list[str]:
    """Send a post, or return a remark on why it never will be. Raise if it should wait."""
    if post.asks and not work.paused:
        post = post.model_copy(update={"deadline": work.new_deadline})
    try:
        message = _send(poster, unsealed(work, post))
    except RefusedPostError as error:
        if not post.asks:
            return [f"{error} Its stories are in the News tab."]
        _send(poster, _bare_prompt(post))
    else:
        if post.poll and message:
            polls.note_sent_poll(work, post.poll, post.channel, message)
    return []


def _bare_prompt(post: Post) -> Post:
    """Return a prompt without the words that Discord has refused, since it must arrive."""
    embed = Embed(title="The league is waiting for you", text="See /choices, or the Desk tab.")
    return post.model_copy(update={"embeds": (embed,)})


def _start_deadlines(work: WorkingCopy, post: Post) -> None:
    """Give the whole time allowed to the decisions that a post has just asked."""
    if post.asks and (league := work.league_if_readable):
        work.amend_decisions(
            lambda old: (
                replace(old, deadline=work.new_deadline)
                if old.answer is None and prompt_token(league, old) in post.asks
                else old
            )
        )


def _send(poster: Poster, post: Post) -> int | None:
    """Send a post, turning a bug into an error.

    If it got out, the posts before it would not be marked, and would go again on each tick.
    """
    try:
        return poster.send(post)
    except CommishError:
        raise
    except Exception as error:
        log.exception("Commish has a bug, and could not post.")
        raise CommishError(
            f"Commish has met a fault of its own ({type(error).__name__})."
        ) from None


def _hold(state: State, *errors: CommishError) -> list[str]:
    """Note for the Desk why posts must wait, and return remarks that say so."""
    reasons = list(dict.fromkeys(map(str, errors)))
    state.posting_fault = reasons[0]
    return [f"{reason} The news is saved, and a later run will post it." for reason in reasons]
