"""Post through a webhook, which cannot tell whether it has posted something before."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from discord.utils import MISSING
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

from bot.messages.posts import Post
from bot.posting.clients import DiscordClients
from bot.posting.credentials import HOW_TO_COPY_WEBHOOK, WebhookAddress, parse_webhook_address
from bot.posting.destinations import Webhook
from bot.posting.errors import (
    UNKNOWN_MESSAGE,
    DeadWebhookError,
    UnknownChannelError,
    WrongServerError,
)
from bot.posting.outgoing import Files, send_arguments, tally_of
from bot.posting.tallies import Tally

_NO_SUCH_THREAD = (10003, 220001)  # Discord's codes: unknown channel, and a forum with no thread

_dead_webhooks: set[WebhookAddress] = set()  # Discord bans those who keep calling one


class WebhookSender:
    """Sends through one webhook."""

    repeatable = False  # sending again may post twice

    def __init__(self, destination: Webhook, server: str) -> None:
        self._variable = destination.variable
        self._address = parse_webhook_address(destination.address, destination.variable)
        self._thread = discord.Object(self._address.thread) if self._address.thread else MISSING
        self._server = server

    async def check(self, clients: DiscordClients) -> None:
        """Raise what sending would, without posting."""
        async with self._open(clients):
            pass

    async def send(self, post: Post, files: Files, clients: DiscordClients) -> discord.Message:
        """Send the post, and return its message."""
        message = send_arguments(post, files)
        message.pop("view", None)  # only the bot's own messages may have buttons
        async with self._open(clients) as webhook:
            sent: discord.Message = await webhook.send(**message, thread=self._thread, wait=True)
        return sent

    async def tally(self, message: int, clients: DiscordClients) -> Tally | None:
        """Return the counts of a message's poll, or None if this webhook has no such poll."""
        async with self._open(clients) as webhook:
            try:
                return tally_of(await webhook.fetch_message(message, thread=self._thread))
            except discord.NotFound as error:
                if error.code != UNKNOWN_MESSAGE:
                    raise
        return None

    @asynccontextmanager
    async def _open(self, clients: DiscordClients) -> AsyncIterator[discord.Webhook]:
        """Yield the webhook, after checking that it exists and is in the league's server.

        If Discord is failing, the check fails first, and it is safe to retry where a post is not.
        """
        if self._address in _dead_webhooks:
            raise self._dead_webhook_error()
        # The default adapter shares its locks between event loops, so two threads would hang.
        async_context.set(AsyncWebhookAdapter())  # type: ignore[no-untyped-call]
        session = await clients.session()
        webhook = discord.Webhook.partial(self._address.id, self._address.token, session=session)
        try:
            server_id = (await webhook.fetch()).guild_id
            if self._server and server_id != int(self._server):
                raise WrongServerError(f"The webhook in {self._variable}")
            yield webhook
        except discord.HTTPException as error:
            if error.code in _NO_SUCH_THREAD:
                raise UnknownChannelError(
                    f"The webhook in {self._variable} has no thread to post in. End its "
                    "address with ?thread_id= and a thread's id, or use the plain address of "
                    "a text channel's webhook."
                ) from None
            if error.status in (401, 404):
                _dead_webhooks.add(self._address)
                raise self._dead_webhook_error() from None
            raise

    def _dead_webhook_error(self) -> DeadWebhookError:
        return DeadWebhookError(
            f"Discord does not know the webhook in {self._variable}: it has been deleted, or was "
            f"not copied whole. {HOW_TO_COPY_WEBHOOK}"
        )
