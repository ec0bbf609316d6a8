"""Blocking calls to Discord: check a destination, send to one, or fetch replies, votes or a link.

Importing this module loads discord.py, so `poster` does that only when it has a call to make.
"""

from collections.abc import Iterable
from functools import partial

from bot.messages.posts import Post
from bot.messages.replies import PostSource, Reply
from bot.posting.by_bot import ChannelSender, DirectMessageSender, fetch_invite_link
from bot.posting.by_webhook import WebhookSender
from bot.posting.calls import Connection
from bot.posting.destinations import BotChannel, Destination, DirectMessage, Webhook
from bot.posting.inbox import fetch_replies
from bot.posting.origin import configure_discord
from bot.posting.outgoing import Files
from bot.posting.tallies import Tally
from bot.posting.timeouts import Timeouts
from config.environment import Environment


class Transport:
    """A series of calls from one thread, which share a connection until `close`.

    If `server` is given, every destination must be in it.
    """

    def __init__(self, env: Environment, server: str, timeouts: Timeouts) -> None:
        configure_discord(env.discord_origin)
        self._server = server
        self._connection = Connection(env.discord_token, timeouts)

    def close(self) -> None:
        self._connection.close()

    def check(self, destinations: Iterable[Destination]) -> None:
        """Raise what sending to any of the destinations would, without posting."""
        # All are built first, so that a malformed address is reported before any request is made.
        for sender in [self._sender(destination) for destination in destinations]:
            self._connection.call(sender.check, repeatable=True)

    def send(self, post: Post, files: Files, to: Destination) -> int | None:
        """Return once Discord has the post, with the id of its message if that holds a poll."""
        sender = self._sender(to)
        job = partial(sender.send, post, files)
        message = self._connection.call(job, repeatable=sender.repeatable)
        return message.id if message and message.poll else None

    def check_polls(self, channel: BotChannel) -> None:
        """Raise unless the bot may post polls in the channel."""
        self._connection.call(ChannelSender(channel, self._server).check_polls, repeatable=True)

    def tally(self, place: Destination, message: int) -> Tally | None:
        """Ask Discord for the counts of a poll. Return None if the place has no such poll."""
        sender = self._sender(place)
        if isinstance(sender, DirectMessageSender):
            return None
        return self._connection.call(partial(sender.tally, message), repeatable=True)

    def replies(self, user: int, since: PostSource) -> list[Reply]:
        """Ask Discord for a member's replies to a league's direct messages."""
        return self._connection.call(partial(fetch_replies, user, since), repeatable=True)

    def invite_link(self) -> str:
        """Ask Discord for the link that adds the bot to a server."""
        return self._connection.call(fetch_invite_link, repeatable=True)

    def _sender(self, to: Destination) -> WebhookSender | ChannelSender | DirectMessageSender:
        match to:
            case Webhook():
                return WebhookSender(to, self._server)
            case BotChannel():
                return ChannelSender(to, self._server)
            case DirectMessage():
                return DirectMessageSender(to, self._server)
