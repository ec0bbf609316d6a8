"""Posting as the bot, which can look back and so posts nothing twice. It needs no gateway."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord
from pydantic import SecretStr

from bot.messages.posts import Post
from bot.posting.credentials import bot_token
from bot.posting.destinations import BotChannel, DirectMessage
from bot.posting.errors import (
    BadTokenError,
    MissingPermissionError,
    UnknownChannelError,
    WrongServerError,
)
from bot.posting.outgoing import Files, arguments, is_stamped, stamp
from config.errors import CommishError, UnavailableError

NEEDED = ("view_channel", "send_messages", "embed_links", "attach_files", "read_message_history")
LOOK_BACK = 500  # messages by anyone,
LOOK_BACK_OWN = 100  # or by the bot, whichever runs out first

_UNKNOWN_MESSAGE = 10008
_TOO_MANY_CONVERSATIONS = 40003
_COPY_ID = "Switch on Developer Mode in Discord's Advanced settings, then right-click"


@asynccontextmanager
async def _logged_in(
    token: SecretStr | None, trace: aiohttp.TraceConfig
) -> AsyncIterator[discord.Client]:
    async with discord.Client(intents=discord.Intents(guilds=True), http_trace=trace) as client:
        try:
            await client.login(bot_token(token))
        except discord.LoginFailure:
            raise BadTokenError("Discord does not accept COMMISH_DISCORD_TOKEN.") from None
        yield client


async def invitation(token: SecretStr | None, trace: aiohttp.TraceConfig) -> str:
    async with _logged_in(token, trace) as client:
        assert client.application_id
        return discord.utils.oauth_url(
            client.application_id,
            permissions=discord.Permissions(**dict.fromkeys(NEEDED, True)),
            scopes=("bot", "applications.commands"),
        )


class _BotCourier(ABC):
    repeatable = True

    def __init__(self, token: SecretStr | None, server: str) -> None:
        self._token = token
        self._server = server

    async def check(self, trace: aiohttp.TraceConfig) -> None:
        async with _logged_in(self._token, trace) as client:
            await self._open(client)

    async def send(self, post: Post, files: Files, trace: aiohttp.TraceConfig) -> None:
        message = arguments(post, files)
        stamp(message["embeds"], post.id)
        async with _logged_in(self._token, trace) as client:
            channel = await self._open(client)
            try:
                if not await _was_posted(post, channel, client):
                    await channel.send(**message, nonce=post.id)
            except discord.HTTPException as error:
                if error.status == 403:
                    raise self._shut_out() from None
                if error.code != _UNKNOWN_MESSAGE:  # which means posted, and since deleted
                    raise

    @abstractmethod
    async def _open(self, client: discord.Client) -> discord.abc.Messageable:
        """The channel, once it is known that the bot can and may post there."""

    @abstractmethod
    def _shut_out(self) -> CommishError: ...


async def _was_posted(post: Post, channel: discord.abc.Messageable, client: discord.Client) -> bool:
    own = 0
    async for message in channel.history(limit=LOOK_BACK):
        if message.author == client.user:
            if is_stamped(message, post.id):
                return True
            own += 1
            if own == LOOK_BACK_OWN:
                break
    return False


class ChannelCourier(_BotCourier):
    def __init__(self, destination: BotChannel, token: SecretStr | None, server: str) -> None:
        super().__init__(token, server)
        self._setting, self._id = destination.setting, destination.id

    async def _open(self, client: discord.Client) -> discord.TextChannel:
        channel = await self._fetch(client)
        if self._server and channel.guild.id != int(self._server):
            raise WrongServerError(f"The channel in the setting {self._setting}")
        assert client.user
        channel.guild = await client.fetch_guild(channel.guild.id, with_counts=False)  # its roles
        member = await channel.guild.fetch_member(client.user.id)
        # A text channel's own answer would hide which permission is the one to give.
        held = discord.abc.GuildChannel.permissions_for(channel, member)
        if lacking := [_label(name) for name in NEEDED if not getattr(held, name)]:
            raise MissingPermissionError(
                f"The bot needs {', '.join(lacking)} in the channel of the setting "
                f"{self._setting}. Open the channel's settings in Discord, choose Permissions, "
                "add the bot, and allow it that."
            )
        return channel

    async def _fetch(self, client: discord.Client) -> discord.TextChannel:
        try:
            channel = await client.fetch_channel(self._id)
        except discord.Forbidden:
            raise MissingPermissionError(
                f"The bot cannot see the channel of the setting {self._setting}. Invite it to "
                "that server with the link from `commish init`, and allow it View Channel under "
                "Permissions in the channel's settings."
            ) from None
        except (discord.HTTPException, discord.InvalidData):
            channel = None
        if not isinstance(channel, discord.TextChannel):
            raise UnknownChannelError(
                f"The setting {self._setting}, {self._id}, is not the id of a Discord text "
                f"channel. {_COPY_ID} the channel and choose Copy Channel ID."
            )
        return channel

    def _shut_out(self) -> CommishError:
        return MissingPermissionError(
            f"Discord will not let the bot post in the channel of the setting {self._setting}. "
            f"See that it has {', '.join(map(_label, NEEDED))} there, and is not timed out."
        )


class DirectCourier(_BotCourier):
    def __init__(self, destination: DirectMessage, token: SecretStr | None, server: str) -> None:
        super().__init__(token, server)
        self._user = destination.user

    async def _open(self, client: discord.Client) -> discord.DMChannel:
        if self._server:
            await self._require_member(client)
        try:
            return await client.create_dm(discord.Object(self._user))
        except discord.Forbidden:
            raise self._shut_out() from None
        except discord.HTTPException as error:
            if error.code == _TOO_MANY_CONVERSATIONS:
                raise UnavailableError("Discord has asked for a pause. Try again later.") from None
            raise UnknownChannelError(
                f"The setting commissioner, {self._user}, is not the id of a Discord user. "
                f"{_COPY_ID} your own name and choose Copy User ID."
            ) from None

    async def _require_member(self, client: discord.Client) -> None:
        try:
            server = await client.fetch_guild(int(self._server), with_counts=False)
        except discord.HTTPException:
            raise MissingPermissionError(
                "The bot is not in the server of the setting discord_server. Invite it with the "
                "link from `commish init`, or correct the setting."
            ) from None
        try:
            await server.fetch_member(self._user)
        except discord.HTTPException:
            raise WrongServerError("The user in the setting commissioner") from None

    def _shut_out(self) -> CommishError:
        return MissingPermissionError(
            "Discord will not let the bot message the commissioner. Allow direct messages in the "
            "server's Privacy Settings, or set commissioner_channel to a private channel."
        )


def _label(permission: str) -> str:
    return permission.replace("_", " ").title()
