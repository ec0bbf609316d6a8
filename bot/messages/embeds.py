"""Convert posts to Discord's embed JSON, escaping people's text and keeping to the limits."""

import re
from typing import Any

from bot.messages import post_ids
from bot.messages.posts import Embed, Post
from bot.text.grammar import printable

# Discord's limits.
_MAX_TITLE = 256
_MAX_DESCRIPTION = 4096
_MAX_FIELD_NAME = 256
_MAX_FIELD_VALUE = 1024
_MAX_FOOTER = 2048
MAX_FIELDS = 25
_MAX_EMBEDS = 10
_MAX_MESSAGE = 6000

_INVISIBLE = "\u200b"
# Marks that work anywhere, and then those that start a heading or a list.
_MARKDOWN = re.compile(r"([\\*_~|`<>\[\]])|^( *)([#-])|^( *\d+)(\.)(?= )", re.MULTILINE)
# No backslash stops a mention or a bare address, so they are broken with an invisible space.
_MENTION_OR_LINK = re.compile(
    r"@|<(?=[#:/]|[at]:)|:(?=//)|\bdiscord(?:app)?(?=\.\w)", re.IGNORECASE
)
_FENCE = "```"

EmbedPayload = dict[str, Any]


def escape(text: str) -> str:
    """Escape text so that Discord shows no Markdown, links, mentions or custom emoji in it."""
    text = _MENTION_OR_LINK.sub(rf"\g<0>{_INVISIBLE}", printable(text))
    return _MARKDOWN.sub(r"\2\4\\\1\3\5", text)


def _code_block(text: str) -> str:
    """Wrap text in a code block. Nothing is escaped there, so backticks become look-alikes."""
    return f"{_FENCE}\n{printable(text).replace('`', chr(0x2CB))}\n{_FENCE}"


def utf16_length(text: str) -> int:
    """Return the length in UTF-16 units, which is never less than Discord's own count."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def escaped_length(text: str) -> int:
    """Return how much of a limit this plain text will take up."""
    return utf16_length(escape(text))


def clip(text: str, limit: int) -> str:
    """Cut escaped text to a limit, without leaving half an escape at its end."""
    if utf16_length(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "surrogatepass")[: 2 * max(limit - 1, 0)]
    return kept.decode("utf-16-le", "ignore").rstrip("\\") + "…"


def embed_payloads(post: Post) -> list[EmbedPayload]:
    """Return a post's embeds as Discord's JSON.

    Each text is cut to its own limit. `fits` says whether the whole message is small enough.
    """
    return [_payload(embed) for embed in post.embeds]


def aside_line(aside: str, limit: int) -> str:
    """Return what an aside adds under a text: a line in italics, of at most a third of a limit."""
    return f"\n*{clip(escape(aside.strip()), limit // 3)}*" if aside.strip() else ""


def _with_aside(text: str, aside: str, limit: int) -> str:
    """Escape a text, and put any aside under it, all within a limit."""
    last_line = aside_line(aside, limit)
    return clip(escape(text), limit - utf16_length(last_line)) + last_line


def _payload(embed: Embed) -> EmbedPayload:
    table = _code_block(clip(embed.table, _MAX_DESCRIPTION - 16)) if embed.table else ""
    text = _with_aside(embed.text, embed.aside, _MAX_DESCRIPTION - utf16_length(table) - 1)
    # A footer is not read as Markdown, and would show the backslashes.
    footer = clip(printable(embed.footer), _MAX_FOOTER - post_ids.ROOM)
    payload = {
        "title": clip(escape(embed.title), _MAX_TITLE),
        "description": "\n".join(filter(None, (text, table))),
        "fields": [
            {
                "name": clip(escape(item.headline), _MAX_FIELD_NAME).strip() or _INVISIBLE,
                "value": _with_aside(item.detail, item.aside, _MAX_FIELD_VALUE).strip()
                or _INVISIBLE,
                "inline": False,
            }
            for item in embed.items
        ],
        "color": int(embed.color, 16) if embed.color else None,
        "footer": {"text": footer} if embed.footer else None,
    }
    return {key: value for key, value in payload.items() if value}


def _message_size(post: Post) -> int:
    """Count the characters that go toward a message's limit, after escaping."""
    texts = []
    for payload in embed_payloads(post):
        texts += [payload.get("title", ""), payload.get("description", "")]
        texts += payload.get("footer", {}).values()
        texts += [field[part] for field in payload.get("fields", ()) for part in ("name", "value")]
    return utf16_length("".join(texts))


def trim_to_fit(post: Post) -> Post:
    """Drop fields, and then embeds, from the end of a post until it fits in one message."""
    while not fits(post) and (len(post.embeds) > 1 or post.embeds[0].items):
        *kept, last = post.embeds
        if last.items:
            kept.append(last.model_copy(update={"items": last.items[:-1], "footer": "And more."}))
        post = post.model_copy(update={"embeds": tuple(kept)})
    return post


def fits(post: Post) -> bool:
    """Return whether a post is within Discord's limits for one message."""
    few_enough = len(post.embeds) <= _MAX_EMBEDS and all(
        len(embed.items) <= MAX_FIELDS for embed in post.embeds
    )
    return few_enough and _message_size(post) <= _MAX_MESSAGE - post_ids.ROOM
