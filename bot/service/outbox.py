"""Posts that wait in the State tab until Discord has taken them.

A run takes a lease before it posts, so that two copies of the bot never send the same news.
"""

import logging
from collections.abc import Sequence
from datetime import timedelta
from hashlib import blake2b
from platform import node
from typing import NamedTuple

from bot.messages.posts import MAX_PINGS, Channel, Embed, EmbedField, Post
from bot.news.edition import Edition
from bot.news.pages import MAX_MESSAGES
from bot.posting.errors import RefusedPostError
from bot.posting.poster import Poster
from bot.service.working_copy import WorkingCopy
from config.errors import CommishError, UnavailableError
from sheets.bot_tabs.state import Lease, State

LEASE = timedelta(minutes=10)
RETRY_AFTER = timedelta(hours=1)  # for posts that Discord turned away
# So that a backlog is posted within its lease, and the bot can look back over all of it.
MAX_POSTS_PER_RUN = 50

_NOBODY = ""  # holds the lease until RETRY_AFTER has passed
_MAX_NOTICE_LINES, _MAX_LINE_LENGTH = 6, 300

log = logging.getLogger(__name__)


class Claim(NamedTuple):
    """Whether a run may post, and what to tell its caller if Discord is the reason why not."""

    granted: bool
    remarks: Sequence[str] = ()


def notice(channel: Channel, title: str, *lines: str) -> Post:
    """Build a plain post. A long list is cut short, so that the message always fits."""
    shown = [EmbedField(headline=line[:_MAX_LINE_LENGTH]) for line in lines[:_MAX_NOTICE_LINES]]
    more = len(lines) - len(shown)
    footer = f"And {more} more on the Desk tab." if more else ""
    return Post(channel=channel, embeds=(Embed(title=title, items=tuple(shown), footer=footer),))


def in_order(
    edition: Edition | None, notices: Sequence[Post], gm_prompts: Sequence[Post]
) -> list[Post]:
    """Return one transaction's posts. The news gives way to notices, down to one message."""
    news = edition.posts[: max(MAX_MESSAGES - len(notices), 1)] if edition else []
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
    return blake2b(source.encode(), digest_size=5).hexdigest()


def _pings(state: State, post: Post) -> tuple[str, ...]:
    followers = {user for team in post.teams for user in state.followers.get(team, ())}
    return post.ping or tuple(sorted(followers)[:MAX_PINGS])


def enqueue(state: State, posts: Sequence[Post], poster: Poster | None) -> list[Post]:
    """Store the posts as unsent. Return those that Discord is not set up for, for the terminal."""
    reachable = [post for post in posts if poster and poster.can_reach(post.channel)]
    state.unsent += [post.to_stored() for post in reachable]
    return [post for post in posts if post not in reachable]


def claim(work: WorkingCopy, poster: Poster | None, *, strict: bool, has_new_posts: bool) -> Claim:
    """Take the lease on the unsent posts, if any can go and no other run holds it.

    With `strict`, a bad webhook or token raises, which stops a step before it is written.
    """
    if not (poster and work.state.unsent) or work.is_copy or _is_leased(work, has_new_posts):
        return Claim(granted=False)
    try:
        if strict:
            poster.check()
        elif not (found := _check_any_channel(work.state, poster)).granted:
            return found
    except UnavailableError as error:
        return Claim(granted=False, remarks=[_will_retry(error)])
    work.state.lease = Lease(machine=_this_machine(), since=work.now)
    return Claim(granted=True)


def _check_any_channel(state: State, poster: Poster) -> Claim:
    """Look for one channel that works, so that a dead one cannot stop the notice about it."""
    faults = []
    channels = dict.fromkeys(Post.model_validate(stored).channel for stored in state.unsent)
    for channel in filter(poster.can_reach, channels):
        try:
            poster.check(channel)
        except UnavailableError:
            raise
        except CommishError as error:
            faults.append(_will_retry(error))
        else:
            return Claim(granted=True)
    return Claim(granted=False, remarks=list(dict.fromkeys(faults)))


def _this_machine() -> str:
    return blake2b(node().encode(), digest_size=4).hexdigest()


def _is_leased(work: WorkingCopy, has_new_posts: bool) -> bool:
    """Whether another run may be posting. We hold this machine's lock, so its lease is stale."""
    lease = work.state.lease
    if lease is None or lease.machine == _this_machine():
        return False
    if lease.machine == _NOBODY:
        return work.now < lease.since + RETRY_AFTER and not has_new_posts
    return work.now < lease.since + LEASE


def deliver(work: WorkingCopy, poster: Poster) -> list[str]:
    """Send the unsent posts in order, and return remarks on any that did not go.

    A channel that fails holds up its own posts only, unless Discord is down.
    """
    state, blocked = work.state, set()
    remarks: list[str] = []
    state.lease, waiting = None, len(state.unsent)
    for stored in list(state.unsent):
        if waiting - len(state.unsent) == MAX_POSTS_PER_RUN:
            return [*remarks, "More news is saved, and the next run will post it."]
        post = Post.model_validate(stored)
        if post.channel in blocked or not poster.can_reach(post.channel):
            continue
        try:
            _send(poster, post)
        except RefusedPostError as error:
            remarks.append(f"{error} Its stories are in the News tab.")
        except UnavailableError as error:
            return [*remarks, _will_retry(error)]
        except CommishError as error:
            remarks.append(_will_retry(error))
            blocked.add(post.channel)
            # Each try costs two commits, so it is not made on every tick.
            state.lease = Lease(machine=_NOBODY, since=work.now)
            continue
        state.unsent.remove(stored)
    return remarks


def _send(poster: Poster, post: Post) -> None:
    """Send a post, turning a bug into an error.

    If it got out, the posts before it would not be marked, and would go again on each tick.
    """
    try:
        poster.send(post)
    except CommishError:
        raise
    except Exception as error:
        log.exception("Commish has a bug, and could not post.")
        raise CommishError(
            f"Commish has met a fault of its own ({type(error).__name__})."
        ) from None


def _will_retry(error: CommishError) -> str:
    return f"{error} The news is saved, and a later run will post it."
