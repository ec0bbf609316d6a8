"""The documented limits, which hold whether or not the schema is at hand."""

from testing.stand_ins.discord_server.refusals import InvalidBodyError, RefusalError

MEBIBYTE = 2**20


def check_message(body, files):
    embeds, rows = body.get("embeds") or [], body.get("components") or []
    if not (body.get("content") or embeds or rows or files):
        raise RefusalError(400, 50006, "Cannot send an empty message")
    _at_most(2000, body.get("content") or "", "content")
    _at_most(25, str(body.get("nonce", "")), "nonce")
    _at_most(100, (body.get("allowed_mentions") or {}).get("users", ()), "allowed users")
    _at_most(10, embeds, "embeds")
    _at_most(6000, "".join(text for embed in embeds for text in embed_texts(embed)), "all embeds")
    _at_most(10, files, "files")
    if any(len(content) > 10 * MEBIBYTE for content in files.values()):
        raise RefusalError(413, 40005, "Request entity too large")
    _check_rows(rows)


def embed_texts(embed):
    """Those that count towards the 6,000, in reading order. Each is checked on the way."""
    fields = _at_most(25, embed.get("fields", ()), "fields")
    if not all(field["name"] and field["value"] for field in fields):
        raise InvalidBodyError("a field needs a name and a value")
    texts = [
        _at_most(256, embed.get("author", {}).get("name", ""), "author"),
        _at_most(256, embed.get("title", ""), "title"),
        _at_most(4096, embed.get("description", ""), "description"),
    ]
    for field in fields:
        texts += _at_most(256, field["name"], "name"), _at_most(1024, field["value"], "value")
    texts.append(_at_most(2048, embed.get("footer", {}).get("text", ""), "footer"))
    return [text for text in texts if text]


def check_commands(commands):
    for command in _at_most(100, commands, "commands"):
        _at_most(8000, _command_text(command), "a command")


def check_choices(choices):
    for choice in _at_most(25, choices, "choices"):
        _at_most(100, choice["name"], "a choice's name")
        _at_most(100, str(choice["value"]), "a choice's value")


def _command_text(command):
    choices = command.get("choices", ())
    check_choices(choices)
    options = _at_most(25, command.get("options", ()), "options")
    return "".join(
        [
            _at_most(32, command["name"], "name"),
            _at_most(100, command.get("description", ""), "description"),
            *(f"{choice['name']}{choice['value']}" for choice in choices),
            *map(_command_text, options),
        ]
    )


def _check_rows(rows):
    ids = []
    for row in _at_most(5, rows, "rows"):
        for part in _at_most(5, row["components"], "a row"):
            _at_most(80, part.get("label", ""), "label")
            _at_most(25, part.get("options", ()), "select options")
            if "custom_id" in part:
                ids.append(_at_most(100, part["custom_id"], "custom_id"))
    if len(set(ids)) < len(ids):
        raise InvalidBodyError("a custom_id is used twice")


def _at_most(limit, value, name):
    if len(value) > limit:
        raise InvalidBodyError(f"{name} must be {limit} or fewer in length")
    return value
