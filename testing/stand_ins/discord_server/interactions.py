"""A member's command or click, and the bot's answers to it."""

import time
from secrets import token_urlsafe

from testing.stand_ins.discord_server import limits
from testing.stand_ins.discord_server.errors import DiscordApiError, DiscordNotModeledError
from testing.stand_ins.discord_server.model import BOT, DEFAULT_PERMISSIONS, user_json
from testing.stand_ins.discord_server.rest import find_message, route

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
_REPLY, _DEFER, _DEFER_UPDATE, _UPDATE, _CHOICES, _MODAL = 4, 5, 6, 7, 8, 9
_ANSWERS = {
    COMMAND: (_REPLY, _DEFER),
    COMPONENT: (_REPLY, _DEFER, _DEFER_UPDATE, _UPDATE, _MODAL),
    MODAL_SUBMIT: (_REPLY, _DEFER, _DEFER_UPDATE, _UPDATE),  # of a modal that a click opened
    AUTOCOMPLETE: (_CHOICES,),
}
_USER_OPTION = 6


class Interaction:
    """One command, click or autocomplete request, with the bot's answers so far."""

    def __init__(self, model, kind, data, user, channel, message=None):
        self.id, self.token = model.new_id(), token_urlsafe(60)
        self.messages = []  # the answers, with the clicked message if it was changed
        self.choices = self.modal = None
        self.deferred = False
        self._model, self._kind, self._data = model, kind, data
        self._user, self._channel, self._clicked = user, channel, message
        self._original = None
        self._deferred_flags = None  # the flags of a deferred reply that is yet to come
        self._answered = False
        self._created_at = time.monotonic()

    def wait(self, messages=1):
        """Block until the bot has given that many messages, its choices or a modal."""
        self._model.wait_for(
            lambda: len(self.messages) >= messages or self.choices is not None or self.modal
        )
        return self

    def submission(self, text):
        """Return the interaction that submits this one's modal, which has one labeled text box."""
        [label] = self.modal["components"]
        box = {"type": 4, "id": 2, "custom_id": label["component"]["custom_id"], "value": text}
        parts = [{"type": label["type"], "id": 1, "component": box}]
        data = {"custom_id": self.modal["custom_id"], "components": parts}
        return Interaction(
            self._model, MODAL_SUBMIT, data, self._user, self._channel, self._clicked
        )

    def json(self):
        """Return the payload of the INTERACTION_CREATE event."""
        payload = {
            "id": self.id,
            "token": self.token,
            "type": self._kind,
            "data": self._data,
            "version": 1,
            "application_id": BOT,
            "app_permissions": str(DEFAULT_PERMISSIONS),
            "attachment_size_limit": 10 * limits.MEBIBYTE,
            "channel": self._channel.json(),
        }
        if self._clicked:
            payload["message"] = self._clicked.json()
        if guild := self._channel.guild:
            member = guild.member_json(self._user) | {"permissions": str(DEFAULT_PERMISSIONS)}
            return payload | {"guild_id": guild.id, "member": member}
        return payload | {"user": user_json(self._user)}

    def answer(self, kind, data, files):
        """Take the bot's first response, and return the body of the reply to it."""
        if self._answered:
            raise DiscordApiError(400, 40060, "Interaction has already been acknowledged.")
        if time.monotonic() - self._created_at > self._model.answer_seconds:
            raise DiscordApiError(404, 10062, "Unknown interaction")
        if kind not in _ANSWERS[self._kind]:
            raise DiscordNotModeledError(f"answer {kind} to interaction {self._kind}")
        if kind == _CHOICES:
            limits.check_choices(data["choices"])
            self.choices = data["choices"]
        elif kind == _MODAL:
            self.modal = data
        elif kind == _REPLY:
            self._original = self._post(data, files)
        elif kind == _DEFER:
            self._deferred_flags = {"flags": data.get("flags", 0)}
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
        """Take a message that comes after the first response, and return it."""
        if not self._answered:
            raise DiscordApiError(404, 10015, "Unknown Webhook")
        if self._deferred_flags is not None:
            raise DiscordNotModeledError("a follow-up as a deferred reply, which is deprecated")
        return self._post(body, files)

    def find(self, message_id):
        """Return one of the answers by its id, which may be "@original"."""
        if message_id == "@original" and self._original:
            return self._original
        return find_message(self.messages, message_id)

    def edit(self, message_id, body, files):
        """Change one of the answers, and return it."""
        if message_id == "@original" and self._deferred_flags is not None:
            # It takes the place of "thinking", and is as private as that was.
            self._original = self._post(body | self._deferred_flags, files)
            self._deferred_flags = None
            return self._original
        message = self.find(message_id)
        message.edit(body, files)
        if message not in self.messages:
            self.messages.append(message)
        return message

    def cancel_deferred_reply(self):
        if self._deferred_flags is None:
            raise DiscordNotModeledError("deleting an answer that has been given")
        self._deferred_flags = None

    def _post(self, body, files):
        self.messages.append(self._model.post(self._channel, BOT, body, files))
        return self.messages[-1]


def command_data(model, guild, name, values, focused=None):
    """Return what Discord sends for a synced command.

    `name` may be "trade offer", whose second word is a subcommand or a choice of the first option.
    """
    first, *rest = name.split()
    synced = [*model.commands.get(guild and guild.id, ()), *model.commands.get(None, ())]
    command = spec = _find_by_name(synced, first)
    data = inner = {"id": command["id"], "name": first, "type": 1}
    if command["guild_id"]:
        data["guild_id"] = command["guild_id"]
    for word in rest:
        if choices := spec["options"][0].get("choices"):
            assert word in [each["value"] for each in choices]
            values = {spec["options"][0]["name"]: word} | values
            break
        spec = _find_by_name(spec["options"], word)
        inner["options"] = [{"name": word, "type": spec["type"]}]
        inner = inner["options"][0]
    inner["options"] = [
        {"name": key, "type": _find_by_name(spec["options"], key)["type"], "value": value}
        | ({"focused": True} if key == focused else {})
        for key, value in values.items()
    ]
    users = [each["value"] for each in inner["options"] if each["type"] == _USER_OPTION]
    return data | resolve_users(guild, users)


def resolve_users(guild, users):
    """Return the part of an interaction's data that describes the users whom it names."""
    members = {user: guild.member_json(user) for user in users if guild and user in guild.members}
    return {"resolved": {"users": {u: user_json(u) for u in users}, "members": members}}


def _find_by_name(items, name):
    return {item["name"]: item for item in items}[name]


@route("POST", "/interactions/{interaction_id}/{interaction_token}/callback")
def _callback(model, call, interaction_id, interaction_token):
    interaction = model.interaction(interaction_token)
    reply = interaction.answer(call.body["type"], call.body.get("data") or {}, call.files)
    return reply if call.query.get("with_response") in ("1", "true") else None


@route("DELETE", "/webhooks/{webhook_id}/{webhook_token}/messages/@original")
def _delete_answer(model, call, webhook_id, webhook_token):
    model.interaction(webhook_token).cancel_deferred_reply()


@route("PATCH", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
def _edit_answer(model, call, webhook_id, webhook_token, message_id):
    return model.interaction(webhook_token).edit(message_id, call.body, call.files).json()
