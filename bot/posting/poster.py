"""Route a league's posts to their places in Discord.

Every call here blocks, so the running bot makes them from a worker thread.
"""

import logging
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from copy import copy
from secrets import token_hex
from typing import TYPE_CHECKING, Self

from bot.messages.posts import Channel, Post
from bot.messages.replies import PostSource, Reply
from bot.posting.destinations import (
    BotChannel,
    Destination,
    DirectMessage,
    Webhook,
    choose_destinations,
)
from bot.posting.errors import (
    BlockedPostError,
    MissingPermissionError,
    RefusedPostError,
    UnknownChannelError,
    WrongServerError,
)
from bot.posting.tallies import Tally
from bot.posting.timeouts import TIMEOUTS, Timeouts
from config.environment import Environment
from config.lazy import lazy_module
from config.settings import Settings

if TYPE_CHECKING:
    from bot.posting import transport
else:
    transport = lazy_module("bot.posting.transport")  # discord.py; many runs post nothing

_NO_DIRECT_MESSAGES = (
    BlockedPostError,
    MissingPermissionError,
    UnknownChannelError,
    WrongServerError,
)
_NO_POLL = (BlockedPostError, MissingPermissionError, RefusedPostError)

log = logging.getLogger(__name__)


class Poster:
    """Sends one league's posts.

    Unless it is `connected` it holds no connection, so it is cheap and any thread may use it.
    """

    def __init__(self, env: Environment, settings: Settings, timeouts: Timeouts) -> None:
        self._env = env
        self._server = env.only_server or settings.discord_server
        self._timeouts = timeouts
        self.destinations = choose_destinations(env, settings)
        self._shared: transport.Transport | None = None

    @contextmanager
    def connected(self) -> Iterator[Self]:
        """Yield a poster for this thread, whose calls share one connection and one login."""
        with self._transport() as shared:
            poster = copy(self)
            poster._shared = shared
            yield poster

    def _transport(self) -> "AbstractContextManager[transport.Transport]":
        if self._shared:
            return nullcontext(self._shared)
        return closing(transport.Transport(self._env, self._server, self._timeouts))

    def can_reach(self, channel: Channel) -> bool:
        """Return whether a channel's posts have anywhere to go.

        The commissioner's never fall back to a public place.
        """
        return _delivery_channel(channel) in self.destinations

    def may_repeat(self, channel: Channel) -> bool:
        """Return whether a post that is sent to this channel again may appear twice."""
        return isinstance(self.destinations.get(_delivery_channel(channel)), Webhook)

    def check(self, *channels: Channel) -> None:
        """Raise what sending to these channels would (see `errors`), without posting.

        With no channels, check every destination.
        """
        places = (
            self.destinations[_delivery_channel(each)] for each in channels or self.destinations
        )
        with self._transport() as discord:
            discord.check(dict.fromkeys(places))

    def check_polls(self, channel: Channel) -> None:
        """Raise if the bot may not post polls in this channel. A webhook has no way to tell."""
        if isinstance(place := self.destinations[channel], BotChannel):
            with self._transport() as discord:
                discord.check_polls(place)

    def send(self, post: Post) -> int | None:
        """Return once Discord has the post, with the id of its message if that holds a poll.

        After UnavailableError, send it again later. The bot never shows one id twice. A webhook
        cannot tell, and raises LostReplyError.
        """
        if not self.can_reach(post.channel):
            raise UnknownChannelError(
                f"No place in Discord is set up for {post.channel} posts. Run `commish init`."
            )
        identified = post.model_copy(update={"id": post.id or token_hex(6)})
        files = _try_to_render(identified)
        if post.poll:
            with suppress(*_NO_POLL):
                return self._send_with_files(identified, files)
        return self._send_with_files(identified.model_copy(update={"poll": None}), files)

    def tally(self, channel: Channel, message: int) -> Tally | None:
        """Return the counts of a poll that was sent to a channel, or None if it is not there."""
        if not self.can_reach(channel):
            return None
        with self._transport() as discord:
            return discord.tally(self.destinations[_delivery_channel(channel)], message)

    def replies(self, user: str, since: PostSource) -> list[Reply]:
        """Return a GM's replies since the message from `since`, or none if he takes no messages."""
        with self._transport() as discord, suppress(BlockedPostError, RefusedPostError):
            return discord.replies(int(user), since)
        return []

    def _send_with_files(self, post: Post, files: Sequence[tuple[str, bytes]]) -> int | None:
        if files:
            with suppress(RefusedPostError):  # it may be only the picture that Discord dislikes
                return self._route(post, files)
        return self._route(_without_pictures(post), [])

    def _route(self, post: Post, files: Sequence[tuple[str, bytes]]) -> int | None:
        """Send a GM's post by direct message if possible, and anything else to its channel."""
        if post.to and self._env.discord_token:
            with suppress(*_NO_DIRECT_MESSAGES):
                return self._send(DirectMessage(int(post.to)), post, files)
        place = self.destinations[_delivery_channel(post.channel)]
        return self._send(place, post.public_version(), files)

    def _send(self, to: Destination, post: Post, files: Sequence[tuple[str, bytes]]) -> int | None:
        with self._transport() as discord:
            return discord.send(post, files, to)


def _try_to_render(post: Post) -> list[tuple[str, bytes]]:
    """Return a post's pictures as files, or none if drawing fails: the news must not wait."""
    try:
        return post.render_pictures()
    except Exception as error:  # noqa: BLE001
        log.warning("A picture could not be drawn, so the news goes without it: %r", error)
        return []


def _without_pictures(post: Post) -> Post:
    """Return the post without its pictures.

    An embed that is only a picture goes too, and the last one left takes over the footer.
    """
    if not post.pictures:
        return post
    with_text = [embed for embed in post.embeds if not embed.is_picture_only]
    *embeds, last = (
        embed.model_copy(update={"picture": None}) for embed in with_text or post.embeds
    )
    last = last.model_copy(update={"footer": post.embeds[-1].footer})
    return post.model_copy(update={"embeds": (*embeds, last)})


def _delivery_channel(channel: Channel) -> Channel:
    """Return the channel to post in. A GM who gets no direct message is pinged in the news."""
    return "news" if channel == "gm" else channel


def open_poster(env: Environment, settings: Settings) -> Poster | None:
    """Return a poster, or None if Discord is not set up. Nothing is checked yet."""
    poster = Poster(env, settings, TIMEOUTS)
    return poster if poster.destinations else None


def invite_link(env: Environment) -> str:
    """Return the link that adds the bot to a server. Asking Discord also proves the token."""
    with closing(transport.Transport(env, "", TIMEOUTS)) as discord:
        return discord.invite_link()
