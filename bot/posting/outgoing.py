"""A post in the form that discord.py sends."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord.utils import format_dt

from bot.messages import embeds
from bot.messages.posts import MOST_PINGS, Button, Post
from bot.text.grammar import one_line

MOST_OPTIONS, LABEL, BUTTON_LABEL = 25, 100, 80

Files = Sequence[tuple[str, bytes]]  # names and contents

_BEFORE_ID = " · "


class Menu(NamedTuple):
    id: str
    prompt: str
    options: Sequence[tuple[str, str, str]]  # each one's value, label and description


Row = Menu | Sequence[Button]


def label(text: str, limit: int = LABEL) -> str:
    """For a button or an option, where Discord reads no Markdown."""
    return embeds.clipped(one_line(text, limit), limit) or "?"


def view_of(rows: Sequence[Row]) -> discord.ui.View:
    """Only to be shown: `bot.discord.controls` hears every click."""
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in [_select(row)] if isinstance(row, Menu) else map(_button, row):
            item.row = number
            view.add_item(item)
    view.stop()  # or discord.py would keep it
    return view


def _button(button: Button) -> discord.ui.Item[Any]:
    style, text = discord.ButtonStyle[button.style], label(button.label, BUTTON_LABEL)
    return discord.ui.Button(label=text, custom_id=button.id, style=style)


def _select(menu: Menu) -> discord.ui.Item[Any]:
    options = [
        discord.SelectOption(
            value=value, label=label(text), description=label(more) if more else None
        )
        for value, text, more in menu.options[:MOST_OPTIONS]
    ]
    return discord.ui.Select(custom_id=menu.id, placeholder=label(menu.prompt), options=options)


def arguments(post: Post, files: Files) -> dict[str, Any]:
    """For any `send`. They last for one try, since discord.py uses the files up."""
    users = [user for user in dict.fromkeys(post.ping) if _is_id(user)][:MOST_PINGS]
    allowed = discord.AllowedMentions.none()
    allowed.users = [discord.Object(user) for user in users]
    message: dict[str, Any] = {
        "embeds": [discord.Embed.from_dict(embed) for embed in embeds.embeds(post)],
        "allowed_mentions": allowed,
    }
    for place, name, _ in post.pictures:
        message["embeds"][place].set_image(url=f"attachment://{name}")
    words = [f"<@{user}>" for user in users]  # a mention inside an embed pings nobody
    if post.deadline:
        words.append(f"Deadline: {format_dt(post.deadline, 'F')} ({format_dt(post.deadline, 'R')})")
    if words:
        message["content"] = " ".join(words)
    if post.buttons:
        message["view"] = view_of([post.buttons])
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
