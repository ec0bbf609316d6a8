"""The REST calls that are modeled. Each handler returns the JSON of its reply, or None for 204."""

from dataclasses import dataclass

from testing.stand_ins.discord_server import limits
from testing.stand_ins.discord_server.errors import (
    DiscordApiError,
    DiscordNotModeledError,
    InvalidBodyError,
    find_or_404,
    require_modeled,
)
from testing.stand_ins.discord_server.model import BOT, COMMISSIONER, FORUM, user_json

ROUTES = {}  # by method, and path as the schema writes it


@dataclass
class RestCall:
    """The query, JSON body and uploaded files of one request."""

    query: dict
    body: dict | list | None
    files: dict


def route(method, path):
    """Register the decorated function as the handler of a route."""
    return lambda answer: ROUTES.setdefault((method, path), answer)


@route("GET", "/users/@me")
def _me(model, call):
    return user_json(BOT)


@route("GET", "/oauth2/applications/@me")
def _application(model, call):
    blanks = {"description": "", "icon": None, "verify_key": "", "flags": 0}
    access = {"bot_public": False, "bot_require_code_grant": False}
    return {"id": BOT, "name": "Commish", "owner": user_json(COMMISSIONER)} | blanks | access


@route("GET", "/guilds/{guild_id}")
def _get_guild(model, call, guild_id):
    return _guild(model, guild_id).json()


@route("GET", "/guilds/{guild_id}/members/{user_id}")
def _get_member(model, call, guild_id, user_id):
    guild = _guild(model, guild_id)
    if user_id not in guild.members:
        raise DiscordApiError(404, 10007, "Unknown Member")
    return guild.member_json(user_id)


@route("GET", "/channels/{channel_id}")
def _get_channel(model, call, channel_id):
    return _channel(model, channel_id).json()


@route("POST", "/users/@me/channels")
def _open_inbox(model, call):
    user = str(call.body["recipient_id"])
    if not any(user in guild.members for guild in model.guilds.values()):
        raise DiscordApiError(400, 50033, "Invalid Recipient(s)")
    return model.inbox(user).json()


@route("GET", "/channels/{channel_id}/messages")
def _history(model, call, channel_id):
    require_modeled(call.query, "limit", "before")
    channel, limit = _channel(model, channel_id), int(call.query.get("limit", 50))
    if not 1 <= limit <= 100:
        raise InvalidBodyError("limit must be from 1 to 100")
    if not channel.bot_can(read_message_history=True):
        return []
    before = int(call.query.get("before", 2**64))
    earlier = [message for message in channel.messages if int(message.id) < before]
    return [message.json() for message in reversed(earlier[-limit:])]


@route("POST", "/channels/{channel_id}/messages")
def _create_message(model, call, channel_id):
    channel, body = _channel(model, channel_id), dict(call.body)
    if channel.recipient in model.closed_inboxes:
        model.refused_nonces[body.get("nonce")] = channel
        raise DiscordApiError(model.closed_inbox_status, 50007, "Cannot send messages to this user")
    embeds, files, poll = bool(body.get("embeds")), bool(call.files), bool(body.get("poll"))
    if not channel.bot_can(
        send_messages=True, embed_links=embeds, attach_files=files, send_polls=poll
    ):
        raise DiscordApiError(403, 50013, "Missing Permissions")
    limits.check_message(body, call.files)
    nonce, enforced = body.pop("nonce", None), body.pop("enforce_nonce", False)
    if enforced and model.refused_nonces.get(nonce, channel) is not channel:
        raise DiscordNotModeledError("a nonce that was refused elsewhere, which is undocumented")
    message = model.nonces.get(nonce) if enforced else None
    if message is None:
        message = model.post(channel, BOT, body, call.files, parse=("users", "roles", "everyone"))
    elif message not in message.channel.messages:
        raise DiscordApiError(404, 10008, "Unknown Message")
    if nonce is not None:
        model.nonces[nonce] = message
    return message.json() | {"nonce": nonce}


@route("GET", "/channels/{channel_id}/messages/{message_id}")
def _get_message(model, call, channel_id, message_id):
    return find_message(_channel(model, channel_id).messages, message_id).json()


@route("PATCH", "/channels/{channel_id}/messages/{message_id}")
def _edit_message(model, call, channel_id, message_id):
    message = find_message(_channel(model, channel_id).messages, message_id)
    if message.author != BOT:
        raise DiscordApiError(403, 50005, "Cannot edit a message authored by another user")
    message.edit(call.body, call.files)
    return message.json()


@route("PUT", "/applications/{application_id}/guilds/{guild_id}/commands")
@route("PUT", "/applications/{application_id}/commands")
def _sync_commands(model, call, application_id, guild_id=None):
    if guild_id:
        _guild(model, guild_id)
    limits.check_commands(call.body)
    home = {"application_id": application_id, "guild_id": guild_id, "version": "1"}
    model.commands[guild_id] = [each | home | {"id": model.new_id()} for each in call.body]
    return model.commands[guild_id]


@route("GET", "/webhooks/{webhook_id}/{webhook_token}")
def _get_webhook(model, call, webhook_id, webhook_token):
    return _webhook(model, webhook_id, webhook_token).json()


@route("POST", "/webhooks/{webhook_id}/{webhook_token}")
def _execute_webhook(model, call, webhook_id, webhook_token):
    require_modeled(call.query, "wait", "thread_id", "with_components")
    if webhook_id == BOT:
        return model.interaction(webhook_token).follow_up(call.body, call.files).json()
    webhook = _webhook(model, webhook_id, webhook_token)
    channel = _webhook_channel(webhook, call)
    if channel.type == FORUM:
        reason = "Webhooks posted to forum channels must have a thread_name or thread_id"
        raise DiscordApiError(400, 220001, reason)
    if channel.locked:
        raise DiscordApiError(403, 160005, "Thread is locked")
    message = model.post(channel, webhook.id, call.body, call.files)
    return message.json() if call.query.get("wait") in ("1", "true") else None


@route("GET", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
def _get_webhook_message(model, call, webhook_id, webhook_token, message_id):
    require_modeled(call.query, "thread_id")
    if webhook_id == BOT:
        return model.interaction(webhook_token).find(message_id).json()
    webhook = _webhook(model, webhook_id, webhook_token)
    own = [each for each in _webhook_channel(webhook, call).messages if each.author == webhook.id]
    return find_message(own, message_id).json()


def _webhook_channel(webhook, call):
    thread = call.query.get("thread_id")
    return find_or_404(webhook.threads, thread, 10003, "Channel") if thread else webhook.channel


def find_message(messages, message_id):
    return find_or_404({message.id: message for message in messages}, message_id, 10008, "Message")


def _guild(model, guild_id):
    joined = {key: guild for key, guild in model.guilds.items() if BOT in guild.members}
    return find_or_404(joined, guild_id, 10004, "Guild")


def _channel(model, channel_id):
    channel = find_or_404(model.channels, channel_id, 10003, "Channel")
    if not channel.bot_can(view_channel=True):
        raise DiscordApiError(403, 50001, "Missing Access")
    return channel


def _webhook(model, webhook_id, token):
    living = {key: webhook for key, webhook in model.webhooks.items() if not webhook.deleted}
    webhook = find_or_404(living, webhook_id, 10015, "Webhook")
    if token != webhook.token:
        raise DiscordApiError(401, 50027, "Invalid Webhook Token")
    return webhook
