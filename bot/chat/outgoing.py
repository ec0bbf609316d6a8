"""A post in the form that discord.py sends."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any

import discord

from bot.news import markup
from bot.news.posts import Post

MOST_PINGS = 80  # so that the longest ids fit in a message's 2,000 characters

Files = Sequence[tuple[str, bytes]]  # names and contents

_BEFORE_ID = " · "


def arguments(post: Post, files: Files) -> dict[str, Any]:
    """For any `send`. They last for one try, since discord.py uses the files up."""
    users = [user for user in dict.fromkeys(post.ping) if _is_id(user)][:MOST_PINGS]
    allowed = discord.AllowedMentions.none()
    allowed.users = [discord.Object(user) for user in users]
    message = {
        "embeds": [discord.Embed.from_dict(embed) for embed in markup.embeds(post)],
        "allowed_mentions": allowed,
    }
    if users:  # a mention inside an embed pings nobody
        message["content"] = " ".join(f"<@{user}>" for user in users)
    if files:
        message["files"] = [discord.File(BytesIO(content), name) for name, content in files]
    return message


def _is_id(text: str) -> bool:
    """One mistyped id would have Discord refuse the whole message."""
    return text.isascii() and text.isdigit() and int(text) < 2**63


def stamp(embeds: Sequence[discord.Embed], post_id: str) -> None:
    """End the last footer with the id, because history keeps no nonces. `markup` leaves room."""
    last = embeds[-1]
    last.set_footer(text=_BEFORE_ID.join(filter(None, [last.footer.text, post_id])))


def is_stamped(message: discord.Message, post_id: str) -> bool:
    footers = (embed.footer.text or "" for embed in message.embeds)
    return any(footer.rpartition(_BEFORE_ID)[2] == post_id for footer in footers)
