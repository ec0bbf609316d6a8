"""A member's command or click, and the bot's answers to it."""

import time
from secrets import token_urlsafe

from testing.stand_ins.discord_server import limits
from testing.stand_ins.discord_server.refusals import NotModelledError, RefusalError
from testing.stand_ins.discord_server.rest import find_message, route
from testing.stand_ins.discord_server.world import BOT, EVERYONE_MAY, user_json

COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
_REPLY, _DEFER, _DEFER_UPDATE, _UPDATE, _CHOICES = 4, 5, 6, 7, 8
_ANSWERS = {
    COMMAND: (_REPLY, _DEFER),
    COMPONENT: (_REPLY, _DEFER, _DEFER_UPDATE, _UPDATE),
    AUTOCOMPLETE: (_CHOICES,),
}
_USER_OPTION = 6


class Interaction:
    def __init__(self, world, kind, data, user, channel, message=None):
        self.id, self.token = world.new_id(), token_urlsafe(60)
        self.messages = []  # the answers, with the clicked message if it was changed
        self.choices = None
        self.deferred = False
        self._world, self._kind, self._data = world, kind, data
        self._user, self._channel, self._clicked = user, channel, message
        self._original = None
        self._thinking = None  # the flags of a deferred reply that is yet to come
        self._answered = False
        self._began = time.monotonic()

    def wait(self, messages=1):
        """Block until the bot has given that many messages, or its choices."""
        self._world.wait_for(lambda: len(self.messages) >= messages or self.choices is not None)
        return self

    def json(self):
        payload = {
            "id": self.id,
            "token": self.token,
            "type": self._kind,
            "data": self._data,
            "version": 1,
            "application_id": BOT,
            "app_permissions": str(EVERYONE_MAY),
            "attachment_size_limit": 10 * limits.MEBIBYTE,
            "channel": self._channel.json(),
        }
        if self._clicked:
            payload["message"] = self._clicked.json()
        if guild := self._channel.guild:
            member = guild.member_json(self._user) | {"permissions": str(EVERYONE_MAY)}
            return payload | {"guild_id": guild.id, "member": member}
        return payload | {"user": user_json(self._user)}

    def answer(self, kind, data, files):
        if self._answered:
            raise RefusalError(400, 40060, "Interaction has already been acknowledged.")
        if time.monotonic() - self._began > self._world.answer_seconds:
            raise RefusalError(404, 10062, "Unknown interaction")
        if kind not in _ANSWERS[self._kind]:
            raise NotModelledError(f"answer {kind} to interaction {self._kind}")
        if kind == _CHOICES:
            limits.check_choices(data["choices"])
            self.choices = data["choices"]
        elif kind == _REPLY:
            self._original = self._post(data, files)
        elif kind == _DEFER:
            self._thinking = {"flags": data.get("flags", 0)}
        else:
            self._original = self._clicked
            if kind == _UPDATE:
                self.edit("@original", data, files)
        self._answered, self.deferred = True, kind in (_DEFER, _DEFER_UPDATE)
        shown = {"message": self._original.json()} if kind in (_REPLY, _UPDATE) else {}
        about = {"id": self.id, "type": self._kind}
        if shown:
            about["response_message_id"] = self._original.id
        return {"interaction": about, "resource": {"type": kind} | shown}

    def follow_up(self, body, files):
        if not self._answered:
            raise RefusalError(404, 10015, "Unknown Webhook")
        if self._thinking is None:
            return self._post(body, files)
        # The first one takes the place of "thinking", and is as private as that was.
        self._original, self._thinking = self._post(body | self._thinking, files), None
        return self._original

    def find(self, message_id):
        if message_id == "@original" and self._original:
            return self._original
        return find_message(self.messages, message_id)

    def edit(self, message_id, body, files):
        if message_id == "@original" and self._thinking is not None:
            return self.follow_up(body, files)
        message = self.find(message_id)
        message.edit(body, files)
        if message not in self.messages:
            self.messages.append(message)
        return message

    def stop_thinking(self):
        if self._thinking is None:
            raise NotModelledError("deleting an answer that has been given")
        self._thinking = None

    def _post(self, body, files):
        self.messages.append(self._world.post(self._channel, BOT, body, files))
        return self.messages[-1]


def command_data(world, guild, name, values, focused=None):
    """What Discord sends for a command that the bot has synced. `name` may be "trade offer"."""
    first, *rest = name.split()
    synced = [*world.commands.get(guild and guild.id, ()), *world.commands.get(None, ())]
    command = spec = _named(synced, first)
    data = inner = {"id": command["id"], "name": first, "type": 1}
    if command["guild_id"]:
        data["guild_id"] = command["guild_id"]
    for word in rest:
        spec = _named(spec["options"], word)
        inner["options"] = [{"name": word, "type": spec["type"]}]
        inner = inner["options"][0]
    inner["options"] = [
        {"name": key, "type": _named(spec["options"], key)["type"], "value": value}
        | ({"focused": True} if key == focused else {})
        for key, value in values.items()
    ]
    users = [each["value"] for each in inner["options"] if each["type"] == _USER_OPTION]
    members = {user: guild.member_json(user) for user in users if guild and user in guild.members}
    return data | {"resolved": {"users": {u: user_json(u) for u in users}, "members": members}}


def _named(things, name):
    return {thing["name"]: thing for thing in things}[name]


@route("POST", "/interactions/{interaction_id}/{interaction_token}/callback")
def _callback(world, call, interaction_id, interaction_token):
    interaction = world.interaction(interaction_token)
    reply = interaction.answer(call.body["type"], call.body.get("data") or {}, call.files)
    return reply if call.query.get("with_response") in ("1", "true") else None


@route("GET", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
def _get_answer(world, call, webhook_id, webhook_token, message_id):
    return world.interaction(webhook_token).find(message_id).json()


@route("DELETE", "/webhooks/{webhook_id}/{webhook_token}/messages/@original")
def _delete_answer(world, call, webhook_id, webhook_token):
    world.interaction(webhook_token).stop_thinking()


@route("PATCH", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
def _edit_answer(world, call, webhook_id, webhook_token, message_id):
    return world.interaction(webhook_token).edit(message_id, call.body, call.files).json()
