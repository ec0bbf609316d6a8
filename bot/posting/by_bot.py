"""Post as the bot, which can read a channel's history and so posts nothing twice."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import discord

from bot.messages.button_ids import short_token
from bot.messages.posts import Post
from bot.posting.clients import DiscordClients
from bot.posting.destinations import BotChannel, DirectMessage
from bot.posting.errors import (
    UNKNOWN_MESSAGE,
    MissingPermissionError,
    UnknownChannelError,
    WrongServerError,
)
from bot.posting.outgoing import Files, post_id_of, send_arguments, stamp_post_id, tally_of
from bot.posting.tallies import Tally
from config.errors import CommishError

_REQUIRED_PERMISSIONS = (
    "view_channel",
    "send_messages",
    "embed_links",
    "attach_files",
    "read_message_history",
)
_POLL_PERMISSION = "send_polls"  # without which the news goes all the same
# The search for an earlier copy of a post stops at whichever of these comes first.
MAX_MESSAGES_SEARCHED = 500  # messages by anyone
MAX_OWN_MESSAGES_SEARCHED = 100  # messages by the bot

# Discord's error codes.
_FORBIDDEN = (50001, 50007, 50013, 50278)  # no access, closed inbox, no permission, no server

_HOW_TO_COPY_ID = "Switch on Developer Mode in Discord's Advanced settings, then right-click"


async def fetch_invite_link(clients: DiscordClients) -> str:
    """Return the link that adds the bot to a server with just the permissions it needs."""
    client = await clients.bot()
    assert client.application_id
    wanted = *_REQUIRED_PERMISSIONS, _POLL_PERMISSION
    return discord.utils.oauth_url(
        client.application_id,
        permissions=discord.Permissions(**dict.fromkeys(wanted, True)),
        scopes=("bot", "applications.commands"),
    )


class _BotSender(ABC):
    """Sends as the bot to one place, which a subclass opens."""

    repeatable = True  # sending again cannot post twice

    def __init__(self, server: str) -> None:
        self._server = server

    async def check(self, clients: DiscordClients) -> None:
        """Raise what sending would, without posting."""
        await self._open(await clients.bot())

    async def send(
        self, post: Post, files: Files, clients: DiscordClients
    ) -> discord.Message | None:
        """Send the post, unless the channel's recent history already has it.

        Return its message, or None if that has been deleted.
        """
        message = send_arguments(post, files)
        stamp_post_id(message["embeds"], post.id)
        client = await clients.bot()
        channel = await self._open(client)
        try:
            # Discord matches a nonce by its author, and may do so in any channel.
            nonce = short_token(channel.id) + short_token(post.id)
            earlier = await _find_posted(post, channel, client)
            return earlier or await channel.send(**message, nonce=nonce)
        except discord.HTTPException as error:
            if error.code in _FORBIDDEN:
                raise self._forbidden_error() from None
            if error.code != UNKNOWN_MESSAGE:  # which means posted, and since deleted
                raise
        return None

    @abstractmethod
    async def _open(self, client: discord.Client) -> discord.TextChannel | discord.DMChannel:
        """Return the channel, after checking that the bot can and may post there."""

    @abstractmethod
    def _forbidden_error(self) -> CommishError:
        """Return the error to raise when Discord forbids the post."""


async def _find_posted(
    post: Post, channel: discord.abc.Messageable, client: discord.Client
) -> discord.Message | None:
    own = 0
    async for message in channel.history(limit=MAX_MESSAGES_SEARCHED):
        if message.author == client.user:
            if post_id_of(message) == post.id:
                return message
            own += 1
            if own == MAX_OWN_MESSAGES_SEARCHED:
                break
    return None


class ChannelSender(_BotSender):
    """Sends as the bot to a text channel of the league's server."""

    def __init__(self, destination: BotChannel, server: str) -> None:
        super().__init__(server)
        self._setting, self._id = destination.setting, destination.id

    async def check_polls(self, clients: DiscordClients) -> None:
        """Raise unless the bot may post polls here."""
        await self._open(await clients.bot(), (_POLL_PERMISSION,))

    async def tally(self, message: int, clients: DiscordClients) -> Tally | None:
        """Return the counts of a message's poll, or None if the channel has no such poll."""
        channel = (await clients.bot()).get_partial_messageable(self._id)
        try:
            return tally_of(await channel.fetch_message(message))
        except discord.NotFound:
            return None

    async def _open(
        self, client: discord.Client, needed: Sequence[str] = _REQUIRED_PERMISSIONS
    ) -> discord.TextChannel:
        channel = await self._fetch(client)
        if self._server and channel.guild.id != int(self._server):
            raise WrongServerError(f"The channel in the setting {self._setting}")
        assert client.user
        channel.guild = await client.fetch_guild(channel.guild.id, with_counts=False)  # its roles
        member = await channel.guild.fetch_member(client.user.id)
        # A text channel's own answer would hide which permission is the one to give.
        granted = discord.abc.GuildChannel.permissions_for(channel, member)
        if missing := [_permission_label(name) for name in needed if not getattr(granted, name)]:
            raise MissingPermissionError(
                f"The bot needs {', '.join(missing)} in the channel of the setting "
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
                f"channel. {_HOW_TO_COPY_ID} the channel and choose Copy Channel ID."
            )
        return channel

    def _forbidden_error(self) -> CommishError:
        required = ", ".join(map(_permission_label, _REQUIRED_PERMISSIONS))
        return MissingPermissionError(
            f"Discord will not let the bot post in the channel of the setting {self._setting}. "
            f"See that it has {required} there, and is not timed out."
        )


class DirectMessageSender(_BotSender):
    """Sends as the bot to one member, by direct message."""

    def __init__(self, destination: DirectMessage, server: str) -> None:
        super().__init__(server)
        self._user = destination.user

    async def _open(self, client: discord.Client) -> discord.DMChannel:
        if self._server:
            await self._require_member(client)
        try:
            return await client.create_dm(discord.Object(self._user))
        except discord.HTTPException as error:
            if error.code in _FORBIDDEN or isinstance(error, discord.Forbidden):
                raise self._forbidden_error() from None
            raise UnknownChannelError(
                f"The setting commissioner, {self._user}, is not the id of a Discord user. "
                f"{_HOW_TO_COPY_ID} your own name and choose Copy User ID."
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

    def _forbidden_error(self) -> CommishError:
        return MissingPermissionError(
            "Discord will not let the bot message the commissioner. Allow direct messages in the "
            "server's Privacy Settings, or set commissioner_channel to a private channel."
        )


def _permission_label(permission: str) -> str:
    """Return what Discord's settings call a permission."""
    return (
        "Create Polls" if permission == _POLL_PERMISSION else permission.replace("_", " ").title()
    )
