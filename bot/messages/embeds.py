"""Posts as Discord embeds, in which people's text is only ever text."""

import re
from typing import Any

from bot.messages.posts import Embed as Card
from bot.messages.posts import Post
from bot.text.grammar import printable

# Discord's limits.
TITLE, DESCRIPTION, FIELD_NAME, FIELD_VALUE, FOOTER = 256, 4096, 256, 1024, 2048
FIELDS, EMBEDS, MESSAGE = 25, 10, 6000
STAMP = 28  # kept free in the last footer for the post's id, by which the bot finds it again

_INVISIBLE = "\u200b"
# Marks that work anywhere, and then those that start a heading or a list.
_MARKDOWN = re.compile(r"([\\*_~|`<>\[\]])|^( *)([#-])|^( *\d+)(\.)(?= )", re.MULTILINE)
# No backslash stops a mention or a bare address, so they are broken with an invisible space.
_LIVE = re.compile(r"@|<(?=[#:/]|[at]:)|:(?=//)|\bdiscord(?:app)?(?=\.\w)", re.IGNORECASE)
_FENCE = "```"

Embed = dict[str, Any]


def escape(text: str) -> str:
    """Text that Discord shows as it stands: no Markdown, links, mentions or custom emoji."""
    text = _LIVE.sub(rf"\g<0>{_INVISIBLE}", printable(text))
    return _MARKDOWN.sub(r"\2\4\\\1\3\5", text)


def code_block(text: str) -> str:
    """Nothing can be escaped inside one, so a backtick becomes its look-alike."""
    return f"{_FENCE}\n{printable(text).replace('`', chr(0x2CB))}\n{_FENCE}"


def length(text: str) -> int:
    """In UTF-16 units, which is never fewer than Discord counts."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def clipped(text: str, limit: int) -> str:
    """Escaped text, cut to a limit without leaving half an escape at its end."""
    if length(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "surrogatepass")[: 2 * max(limit - 1, 0)]
    return kept.decode("utf-16-le", "ignore").rstrip("\\") + "…"


def embeds(post: Post) -> list[Embed]:
    """Each text is cut to its own limit. Whether the whole will go is for `fits` to say."""
    return [_embed(card) for card in post.cards]


def _embed(card: Card) -> Embed:
    table = code_block(clipped(card.table, DESCRIPTION - 16)) if card.table else ""
    text = clipped(escape(card.text), DESCRIPTION - length(table) - 1)
    embed = {
        "title": clipped(escape(card.title), TITLE),
        "description": "\n".join(filter(None, (text, table))),
        "fields": [
            {
                "name": clipped(escape(item.headline), FIELD_NAME).strip() or _INVISIBLE,
                "value": clipped(escape(item.detail), FIELD_VALUE).strip() or _INVISIBLE,
                "inline": False,
            }
            for item in card.items
        ],
        "color": card.colour and int(card.colour, 16),
        # A footer is not read as Markdown, and would show the backslashes.
        "footer": card.footer and {"text": clipped(printable(card.footer), FOOTER - STAMP)},
    }
    return {key: value for key, value in embed.items() if value}


def size(post: Post) -> int:
    """The characters that count against a message's limit, after escaping."""
    texts = []
    for embed in embeds(post):
        texts += [embed.get("title", ""), embed.get("description", "")]
        texts += embed.get("footer", {}).values()
        texts += [field[part] for field in embed.get("fields", ()) for part in ("name", "value")]
    return length("".join(texts))


def fitted(post: Post) -> Post:
    """Without as many of its last items, and then of its last cards, as will not go."""
    while not fits(post) and (len(post.cards) > 1 or post.cards[0].items):
        *kept, last = post.cards
        if last.items:
            kept.append(last.model_copy(update={"items": last.items[:-1], "footer": "And more."}))
        post = post.model_copy(update={"cards": tuple(kept)})
    return post


def fits(post: Post) -> bool:
    few_enough = len(post.cards) <= EMBEDS and all(len(card.items) <= FIELDS for card in post.cards)
    return few_enough and size(post) <= MESSAGE - STAMP
