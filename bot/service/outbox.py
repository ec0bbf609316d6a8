"""Posting news that has been saved. What cannot be sent stays in the State tab for later."""

import logging
from datetime import timedelta
from hashlib import blake2b
from platform import node

from bot.messages.posts import Post
from bot.posting.errors import RefusedPostError
from bot.posting.poster import Poster
from bot.service.working_copy import WorkingCopy
from config.errors import CommishError, UnavailableError
from sheets.bot_tabs.state import Lease

LEASE = timedelta(minutes=10)
REST = timedelta(hours=1)
# So that a backlog is posted within its lease, and the bot can look back over all of it.
MOST_A_RUN = 50

_NOBODY = ""  # holds the lease while posts that Discord turned away are resting

log = logging.getLogger(__name__)


def machine() -> str:
    return blake2b(node().encode(), digest_size=4).hexdigest()


def queue(work: WorkingCopy, posts: list[Post], poster: Poster | None) -> list[Post]:
    """Gives those that Discord is not set up for, which go to the terminal instead."""
    reachable = [post for post in posts if poster and poster.reaches(post.channel)]
    work.state.unsent += [post.model_dump(mode="json", exclude_defaults=True) for post in reachable]
    return [post for post in posts if post not in reachable]


def claim(work: WorkingCopy, poster: Poster | None, *, strict: bool) -> bool:
    """Whether this run will post. If `strict`, a bad webhook or token stops it before it writes."""
    state = work.state
    if not (poster and state.unsent) or work.is_copy or _leased(work):
        return False
    try:
        if strict:
            poster.check()
        elif not _any_can_go(work, poster):
            return False
    except UnavailableError as error:
        work.remarks.append(_kept(error))
        return False
    state.lease = Lease(machine=machine(), since=work.now)
    return True


def _any_can_go(work: WorkingCopy, poster: Poster) -> bool:
    """A dead news webhook must not stop the private notice that tells of it."""
    faults = []
    channels = dict.fromkeys(Post.model_validate(stored).channel for stored in work.state.unsent)
    for channel in filter(poster.reaches, channels):
        try:
            poster.check(channel)
        except UnavailableError:
            raise
        except CommishError as error:
            faults.append(_kept(error))
        else:
            return True
    work.remarks += dict.fromkeys(faults)
    return False


def _leased(work: WorkingCopy) -> bool:
    """On this machine the lock is ours, so an earlier lease is a dead run's."""
    lease = work.state.lease
    if lease is None or lease.machine == machine():
        return False
    if lease.machine == _NOBODY:  # fresh news does not wait for them
        return work.now < lease.since + REST and work.state.unsent == work.first_state.unsent
    return work.now < lease.since + LEASE


def deliver(work: WorkingCopy, poster: Poster) -> None:
    """In order. A channel that fails holds up its own posts only, unless Discord is down."""
    state, blocked = work.state, set()
    state.lease, waiting = None, len(state.unsent)
    for stored in list(state.unsent):
        if waiting - len(state.unsent) == MOST_A_RUN:
            work.remarks.append("More news is saved, and the next run will post it.")
            return
        post = Post.model_validate(stored)
        if post.channel in blocked or not poster.reaches(post.channel):
            continue
        try:
            _send(poster, post)
        except RefusedPostError as error:
            work.remarks.append(f"{error} Its stories are in the News tab.")
        except CommishError as error:
            work.remarks.append(_kept(error))
            if isinstance(error, UnavailableError):
                return
            blocked.add(post.channel)
            # Each try costs two commits, so it is not made on every tick.
            state.lease = Lease(machine=_NOBODY, since=work.now)
            continue
        state.unsent.remove(stored)


def _send(poster: Poster, post: Post) -> None:
    """If a bug got out, the posts before it would not be marked, and would go again each tick."""
    try:
        poster.send(post)
    except CommishError:
        raise
    except Exception as error:
        log.exception("Commish has a bug, and could not post.")
        raise CommishError(
            f"Commish has met a fault of its own ({type(error).__name__})."
        ) from None


def _kept(error: CommishError) -> str:
    return f"{error} The news is saved, and a later run will post it."
