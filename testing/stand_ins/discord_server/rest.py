"""The REST calls that are modeled. Each gives the JSON of its reply, or None for 204."""

from dataclasses import dataclass

from testing.stand_ins.discord_server import limits
from testing.stand_ins.discord_server.refusals import InvalidBodyError, RefusalError, known, only
from testing.stand_ins.discord_server.world import BOT, COMMISSIONER, user_json

ROUTES = {}  # by method, and path as the schema writes it


@dataclass
class Call:
    query: dict
    body: dict | list | None
    files: dict


def route(method, path):
    return lambda answer: ROUTES.setdefault((method, path), answer)


@route("GET", "/users/@me")
def _me(world, call):
    return user_json(BOT)


@route("GET", "/oauth2/applications/@me")
def _application(world, call):
    blanks = {"description": "", "icon": None, "verify_key": "", "flags": 0}
    access = {"bot_public": False, "bot_require_code_grant": False}
    return {"id": BOT, "name": "Commish", "owner": user_json(COMMISSIONER)} | blanks | access


@route("GET", "/guilds/{guild_id}")
def _get_guild(world, call, guild_id):
    return _guild(world, guild_id).json()


@route("GET", "/guilds/{guild_id}/members/{user_id}")
def _get_member(world, call, guild_id, user_id):
    guild = _guild(world, guild_id)
    if user_id not in guild.members:
        raise RefusalError(404, 10007, "Unknown Member")
    return guild.member_json(user_id)


@route("GET", "/channels/{channel_id}")
def _get_channel(world, call, channel_id):
    return _channel(world, channel_id).json()


@route("POST", "/users/@me/channels")
def _open_inbox(world, call):
    user = str(call.body["recipient_id"])
    if not any(user in guild.members for guild in world.guilds.values()):
        raise RefusalError(400, 50033, "Invalid Recipient(s)")
    return world.inbox(user).json()


@route("GET", "/channels/{channel_id}/messages")
def _history(world, call, channel_id):
    only(call.query, "limit", "before")
    channel, limit = _channel(world, channel_id), int(call.query.get("limit", 50))
    if not 1 <= limit <= 100:
        raise InvalidBodyError("limit must be from 1 to 100")
    if not channel.lets_bot(read_message_history=True):
        return []
    before = int(call.query.get("before", 2**64))
    earlier = [message for message in channel.messages if int(message.id) < before]
    return [message.json() for message in reversed(earlier[-limit:])]


@route("POST", "/channels/{channel_id}/messages")
def _create_message(world, call, channel_id):
    channel, body = _channel(world, channel_id), dict(call.body)
    if channel.recipient in world.closed_inboxes:
        raise RefusalError(403, 50007, "Cannot send messages to this user")
    embeds, files = bool(body.get("embeds")), bool(call.files)
    if not channel.lets_bot(send_messages=True, embed_links=embeds, attach_files=files):
        raise RefusalError(403, 50013, "Missing Permissions")
    limits.check_message(body, call.files)
    nonce, enforced = body.pop("nonce", None), body.pop("enforce_nonce", False)
    message = world.nonces.get(nonce) if enforced else None
    if message is None:
        message = world.post(channel, BOT, body, call.files, parse=("users", "roles", "everyone"))
    elif message not in message.channel.messages:
        raise RefusalError(404, 10008, "Unknown Message")
    if nonce is not None:
        world.nonces[nonce] = message
    return message.json() | {"nonce": nonce}


@route("GET", "/channels/{channel_id}/messages/{message_id}")
def _get_message(world, call, channel_id, message_id):
    return find_message(_channel(world, channel_id).messages, message_id).json()


@route("PATCH", "/channels/{channel_id}/messages/{message_id}")
def _edit_message(world, call, channel_id, message_id):
    message = find_message(_channel(world, channel_id).messages, message_id)
    if message.author != BOT:
        raise RefusalError(403, 50005, "Cannot edit a message authored by another user")
    message.edit(call.body, call.files)
    return message.json()


@route("PUT", "/applications/{application_id}/guilds/{guild_id}/commands")
@route("PUT", "/applications/{application_id}/commands")
def _sync_commands(world, call, application_id, guild_id=None):
    if guild_id:
        _guild(world, guild_id)
    limits.check_commands(call.body)
    home = {"application_id": application_id, "guild_id": guild_id, "version": "1"}
    world.commands[guild_id] = [each | home | {"id": world.new_id()} for each in call.body]
    return world.commands[guild_id]


@route("GET", "/webhooks/{webhook_id}/{webhook_token}")
def _get_webhook(world, call, webhook_id, webhook_token):
    return _webhook(world, webhook_id, webhook_token).json()


@route("POST", "/webhooks/{webhook_id}/{webhook_token}")
def _execute_webhook(world, call, webhook_id, webhook_token):
    only(call.query, "wait", "thread_id", "with_components")
    if webhook_id == BOT:
        return world.interaction(webhook_token).follow_up(call.body, call.files).json()
    webhook = _webhook(world, webhook_id, webhook_token)
    channel = webhook.channel
    if thread := call.query.get("thread_id"):
        channel = known(webhook.threads, thread, 10003, "Channel")
    message = world.post(channel, webhook.id, call.body, call.files)
    return message.json() if call.query.get("wait") in ("1", "true") else None


def find_message(messages, message_id):
    return known({message.id: message for message in messages}, message_id, 10008, "Message")


def _guild(world, guild_id):
    joined = {key: guild for key, guild in world.guilds.items() if BOT in guild.members}
    return known(joined, guild_id, 10004, "Guild")


def _channel(world, channel_id):
    channel = known(world.channels, channel_id, 10003, "Channel")
    if not channel.lets_bot(view_channel=True):
        raise RefusalError(403, 50001, "Missing Access")
    return channel


def _webhook(world, webhook_id, token):
    living = {key: webhook for key, webhook in world.webhooks.items() if not webhook.deleted}
    webhook = known(living, webhook_id, 10015, "Webhook")
    if token != webhook.token:
        raise RefusalError(401, 50027, "Invalid Webhook Token")
    return webhook
