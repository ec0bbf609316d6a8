"""Discord's documented limits, which are checked whether or not the schema is at hand."""

from testing.stand_ins.discord_server.errors import DiscordApiError, InvalidBodyError

MEBIBYTE = 2**20


def check_message(body, files):
    embeds, rows = body.get("embeds") or [], body.get("components") or []
    if not (body.get("content") or embeds or rows or files or body.get("poll")):
        raise DiscordApiError(400, 50006, "Cannot send an empty message")
    _check_length(2000, body.get("content") or "", "content")
    _check_length(25, str(body.get("nonce", "")), "nonce")
    _check_length(100, (body.get("allowed_mentions") or {}).get("users", ()), "allowed users")
    _check_length(10, embeds, "embeds")
    _check_length(
        6000, "".join(text for embed in embeds for text in embed_texts(embed)), "all embeds"
    )
    _check_length(10, files, "files")
    if any(len(content) > 10 * MEBIBYTE for content in files.values()):
        raise DiscordApiError(413, 40005, "Request entity too large")
    _check_rows(rows)
    if poll := body.get("poll"):
        _check_poll(poll)


def _check_poll(poll):
    answers = _check_length(10, poll["answers"], "answers")
    texts = [_check_length(55, answer["poll_media"]["text"], "an answer") for answer in answers]
    if not (_check_length(300, poll["question"]["text"], "question") and texts and all(texts)):
        raise InvalidBodyError("a poll needs a question and answers")
    if not 1 <= poll.get("duration", 24) <= 768:
        raise InvalidBodyError("duration must be from 1 to 768")


def embed_texts(embed):
    """Return the texts that count toward a message's 6,000 characters, in reading order.

    Each is checked against its own limit on the way.
    """
    fields = _check_length(25, embed.get("fields", ()), "fields")
    if not all(field["name"] and field["value"] for field in fields):
        raise InvalidBodyError("a field needs a name and a value")
    texts = [
        _check_length(256, embed.get("author", {}).get("name", ""), "author"),
        _check_length(256, embed.get("title", ""), "title"),
        _check_length(4096, embed.get("description", ""), "description"),
    ]
    for field in fields:
        texts += (
            _check_length(256, field["name"], "name"),
            _check_length(1024, field["value"], "value"),
        )
    texts.append(_check_length(2048, embed.get("footer", {}).get("text", ""), "footer"))
    return [text for text in texts if text]


def check_commands(commands):
    for command in _check_length(100, commands, "commands"):
        _check_length(8000, _command_text(command), "a command")


def check_choices(choices):
    for choice in _check_length(25, choices, "choices"):
        _check_length(100, choice["name"], "a choice's name")
        _check_length(100, str(choice["value"]), "a choice's value")


def _command_text(command):
    choices = command.get("choices", ())
    check_choices(choices)
    options = _check_length(25, command.get("options", ()), "options")
    return "".join(
        [
            _check_length(32, command["name"], "name"),
            _check_length(100, command.get("description", ""), "description"),
            *(f"{choice['name']}{choice['value']}" for choice in choices),
            *map(_command_text, options),
        ]
    )


def _check_rows(rows):
    ids = []
    for row in _check_length(5, rows, "rows"):
        for part in _check_length(5, row["components"], "a row"):
            _check_length(80, part.get("label", ""), "label")
            _check_length(25, part.get("options", ()), "select options")
            if "custom_id" in part:
                ids.append(_check_length(100, part["custom_id"], "custom_id"))
    if len(set(ids)) < len(ids):
        raise InvalidBodyError("a custom_id is used twice")


def _check_length(limit, value, name):
    """Return `value`, or refuse the request if it is longer than `limit`."""
    if len(value) > limit:
        raise InvalidBodyError(f"{name} must be {limit} or fewer in length")
    return value
