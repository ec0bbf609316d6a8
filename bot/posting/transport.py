"""Blocking calls to Discord: check a destination, send to one, or fetch the invite link.

Importing this module loads discord.py, so `poster` does that only when it has a call to make.
"""

from collections.abc import Iterable
from functools import partial

from bot.messages.posts import Post
from bot.posting.by_bot import ChannelSender, DirectMessageSender, fetch_invite_link
from bot.posting.by_webhook import WebhookSender
from bot.posting.calls import call_with_retries
from bot.posting.destinations import BotChannel, Destination, DirectMessage, Webhook
from bot.posting.origin import configure_discord
from bot.posting.outgoing import Files
from bot.posting.timeouts import Timeouts
from config.environment import Environment


def check(
    destinations: Iterable[Destination], env: Environment, server: str, timeouts: Timeouts
) -> None:
    """Raise what sending to any of the destinations would, without posting."""
    configure_discord(env.discord_origin)
    # All are built first, so that a malformed address is reported before any request is made.
    senders = [_sender(destination, env, server) for destination in destinations]
    for sender in senders:
        call_with_retries(sender.check, timeouts, repeatable=True)


def send(
    post: Post, files: Files, to: Destination, env: Environment, server: str, timeouts: Timeouts
) -> None:
    """Return once Discord has the post. If `server` is given, the destination must be in it."""
    configure_discord(env.discord_origin)
    sender = _sender(to, env, server)
    call_with_retries(partial(sender.send, post, files), timeouts, repeatable=sender.repeatable)


def invite_link(env: Environment, timeouts: Timeouts) -> str:
    """Ask Discord for the link that adds the bot to a server."""
    configure_discord(env.discord_origin)
    return call_with_retries(
        partial(fetch_invite_link, env.discord_token), timeouts, repeatable=True
    )


def _sender(
    to: Destination, env: Environment, server: str
) -> WebhookSender | ChannelSender | DirectMessageSender:
    match to:
        case Webhook():
            return WebhookSender(to, server)
        case BotChannel():
            return ChannelSender(to, env.discord_token, server)
        case DirectMessage():
            return DirectMessageSender(to, env.discord_token, server)
