"""What Discord holds: servers, channels, webhooks and messages. Ids are text, as in its JSON."""

import re
from dataclasses import dataclass, field
from itertools import count
from secrets import token_urlsafe

from discord import Permissions
from discord.utils import snowflake_time, time_snowflake

from testing.stand_ins.discord_server import limits
from testing.stand_ins.discord_server.errors import DiscordApiError, require_modeled
from testing.stand_ins.discord_server.polls import MessagePoll

BOT = "100000000000000001"  # the id of its application too
COMMISSIONER = "100000000000000002"
DEFAULT_PERMISSIONS = 117_760 | 1 << 49  # view, send, embed, attach, read history, and polls

_TIMESTAMP = "2027-01-01T00:00:00+00:00"
_MESSAGE_FIELDS = (
    "content",
    "embeds",
    "components",
    "flags",
    "attachments",
    "allowed_mentions",
    "tts",
)
_EPHEMERAL = 64
_REPLY = 19  # a type of message
FORUM = 15  # a type of channel


def user_json(user):
    name = "Commish" if user == BOT else f"member{user[-4:]}"
    return {"id": user, "username": name, "discriminator": "0", "avatar": None, "bot": user == BOT}


@dataclass
class Guild:
    """A Discord server."""

    id: str
    members: set = field(default_factory=lambda: {BOT, COMMISSIONER})
    everyone: int = 0  # the permissions of @everyone,
    bot_role: int = DEFAULT_PERMISSIONS  # and of the role that the invitation gave the bot
    owner: str = COMMISSIONER  # who also owns the bot

    def json(self):
        roles = [(self.id, "@everyone", self.everyone), (BOT, "Commish", self.bot_role)]
        return {
            "id": self.id,
            "name": "The League",
            "owner_id": self.owner,
            "roles": [{"id": i, "name": name, "permissions": str(bits)} for i, name, bits in roles],
        }

    def member_json(self, user):
        roles = [BOT] if user == BOT else []
        return {"user": user_json(user), "roles": roles, "joined_at": _TIMESTAMP, "flags": 0}


@dataclass
class Message:
    """A posted message, with its files and whom it pinged."""

    id: str
    channel: "Channel" = field(repr=False)
    author: str  # a user's id, or a webhook's
    body: dict
    files: dict = field(default_factory=dict)
    pinged: set = field(default_factory=set)  # user ids, "&" and a role id, "everyone", "here"
    quotes: "Message | None" = None  # the message that it was made a reply to
    edited: str | None = None  # when, in ISO 8601
    poll: MessagePoll | None = None

    @property
    def embeds(self):
        return self.body.get("embeds") or []

    @property
    def text(self):
        """The content and the texts of the embeds, one to a line."""
        texts = [text for embed in self.embeds for text in limits.embed_texts(embed)]
        return "\n".join(filter(None, [self.body.get("content"), *texts]))

    @property
    def ephemeral(self):
        return bool((self.body.get("flags") or 0) & _EPHEMERAL)

    @property
    def components(self):
        return [part for row in self.body.get("components") or () for part in row["components"]]

    def edit(self, body, files):
        if self.poll:
            raise DiscordApiError(400, 520003, "Cannot edit a poll message")
        require_modeled(body, *_MESSAGE_FIELDS)
        files = files if "attachments" in body else self.files | files
        limits.check_message(self.body | body, files)
        self.body, self.files = self.body | body, files

    def json(self):
        """Return the message as a channel's history shows it, which is with no nonce."""
        if self.quotes is None:
            return self._own_json()
        reference = {"type": 0, "message_id": self.quotes.id, "channel_id": self.channel.id}
        quoted = {"message_reference": reference, "referenced_message": self.quotes._own_json()}
        return self._own_json() | {"type": _REPLY} | quoted

    def _own_json(self):
        poll = {"poll": self.poll.json(snowflake_time(int(self.id)))} if self.poll else {}
        return poll | {
            "id": self.id,
            "type": 0,
            "channel_id": self.channel.id,
            "author": user_json(self.author),
            "timestamp": snowflake_time(int(self.id)).isoformat(),
            "edited_timestamp": self.edited,
            "content": self.body.get("content") or "",
            "embeds": self.embeds,
            "components": self.body.get("components") or [],
            "flags": self.body.get("flags") or 0,
        }


@dataclass
class Channel:
    """A text channel, a thread, or the bot's direct messages with one user."""

    id: str
    guild: Guild | None  # None for direct messages
    recipient: str | None = None
    type: int = 0
    denied: int = 0
    locked: bool = False  # of a thread
    messages: list = field(default_factory=list)

    def deny(self, permissions):
        """Take these from the bot, by an overwrite on the channel."""
        self.denied |= permissions.value

    def bot_can(self, **wanted):
        """Return whether the bot has these permissions here, such as `embed_links=True`."""
        if self.guild is None:
            return True
        held = (self.guild.everyone | self.guild.bot_role) & ~self.denied
        return BOT in self.guild.members and Permissions(**wanted) <= Permissions(held)

    def json(self):
        if self.guild is None:
            return {"id": self.id, "type": 1, "recipients": [user_json(self.recipient)]}
        overwrite = {"id": BOT, "type": 1, "allow": "0", "deny": str(self.denied)}
        return {
            "id": self.id,
            "type": self.type,
            "guild_id": self.guild.id,
            "name": f"channel-{self.id[-4:]}",
            "position": 0,
            "permission_overwrites": [overwrite],
        }


@dataclass
class ChannelWebhook:
    """A webhook that posts into a channel, or into one of its threads."""

    id: str
    channel: Channel
    token: str = field(default_factory=lambda: token_urlsafe(51), repr=False)
    deleted: bool = False
    threads: dict = field(default_factory=dict)

    @property
    def url(self):
        return f"https://discord.com/api/webhooks/{self.id}/{self.token}"

    def json(self):
        place = {"channel_id": self.channel.id, "guild_id": self.channel.guild.id}
        return {"id": self.id, "type": 1, "name": "Commish", "token": self.token} | place


class DiscordModel:
    """Everything that the stand-in holds.

    Ids come in the same order on every run, so that recordings hold. Secrets do not.
    """

    def __init__(self):
        self._ids = count(200_000_000_000_000_001)
        self.token = ".".join(token_urlsafe(size) for size in (18, 4, 28))
        self.guilds, self.channels, self.webhooks = {}, {}, {}
        self.messages = []  # all that were ever posted, in order
        self.nonces = {}  # clear it to let Discord's "few minutes" pass
        self.refused_nonces = {}  # and the channel of each
        self.commands = {}  # by server id, and under None the global ones
        self.closed_inboxes = set()  # users who take no direct messages
        self.closed_inbox_status = 403  # Discord also uses 400
        self.refusals = {}  # by route, such as "POST /users/@me/channels": a DiscordApiError
        self.guild = self.add_guild()
        self.news = self.add_channel()
        self.webhook = self.add_webhook(self.news)

    def new_id(self):
        return str(next(self._ids))

    def add_guild(self):
        return _register(self.guilds, Guild(self.new_id()))

    def add_member(self, guild=None):
        """Add a user to a server, and return the user's id."""
        user = self.new_id()
        (guild or self.guild).members.add(user)
        return user

    def add_channel(self, guild=None):
        return _register(self.channels, Channel(self.new_id(), guild or self.guild))

    def add_webhook(self, channel=None):
        return _register(
            self.webhooks, ChannelWebhook(self.new_id(), channel or self.add_channel())
        )

    def add_thread(self, webhook):
        return _register(webhook.threads, Channel(self.new_id(), webhook.channel.guild, type=11))

    def inbox(self, user=COMMISSIONER):
        """Return the channel of the bot's direct messages with a user."""
        found = (each for each in self.channels.values() if each.recipient == user)
        return next(found, None) or _register(self.channels, Channel(self.new_id(), None, user))

    def say(self, channel, text, user=COMMISSIONER):
        """Post a message as a member."""
        return self.post(channel, user, {"content": text}, {})

    def reply(self, user, text, *, at=None, quotes=None):
        """Write to the bot in private as a member. An id holds a time, so ids go on from `at`."""
        if at:
            self._ids = count(max(next(self._ids), time_snowflake(at)))
        message = self.say(self.inbox(user), text, user)
        message.quotes = quotes
        return message

    def post(self, channel, author, body, files, parse=("users",)):
        """Add a message to a channel, and return it.

        `parse` is what is pinged when the body has no `allowed_mentions`.
        """
        require_modeled(body, *_MESSAGE_FIELDS, "poll")
        limits.check_message(body, files)
        message = Message(self.new_id(), channel, author, body, files, _ping_targets(body, parse))
        message.poll = MessagePoll(body["poll"]) if body.get("poll") else None
        self.messages.append(message)
        if not message.ephemeral:
            channel.messages.append(message)
        return message


def _register(items, item):
    items[item.id] = item
    return item


def _ping_targets(body, default):
    """Return whom a message pings. Only its content can: an embed never does."""
    content = body.get("content") or ""
    allowed = body.get("allowed_mentions")
    allowed = {"parse": default} if allowed is None else allowed
    parse = allowed.get("parse", ())
    pinged = set(re.findall("@(everyone|here)", content) if "everyone" in parse else ())
    for kind, pattern in ("users", r"<@!?(\d+)>"), ("roles", r"<@(&\d+)>"):
        listed = set(map(str, allowed.get(kind, ())))
        if listed and kind in parse:
            raise DiscordApiError(400, 50035, f"parse:[{kind}] and {kind} are mutually exclusive")
        mentioned = re.findall(pattern, content)
        pinged |= {each for each in mentioned if kind in parse or each.lstrip("&") in listed}
    return pinged
