"""Convert posts, buttons, menus and polls to the objects that discord.py sends, and back."""

from collections.abc import Sequence
from datetime import timedelta
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord.utils import format_dt

from bot.messages import embeds
from bot.messages.post_ids import find_id, hide_id
from bot.messages.posts import MAX_PINGS, Button, Poll, Post
from bot.posting.tallies import Tally
from bot.text.grammar import one_line

MAX_OPTIONS, MAX_LABEL, _MAX_BUTTON_LABEL = 25, 100, 80  # Discord's limits
_MAX_QUESTION, _MAX_ANSWER = 300, 55  # and those of a poll

Files = Sequence[tuple[str, bytes]]  # names and contents


class Menu(NamedTuple):
    """A drop-down menu under a message."""

    id: str
    prompt: str
    options: Sequence[tuple[str, str, str]]  # each one's value, label and description


ControlRow = Menu | Sequence[Button]


def clip_label(text: str, limit: int = MAX_LABEL) -> str:
    """Return text that fits on a button, a menu or a poll, where Discord reads no Markdown."""
    return embeds.clip(one_line(text, limit), limit) or "?"


def build_view(rows: Sequence[ControlRow]) -> discord.ui.View:
    """Return a view that only displays the rows. `bot.discord.controls` handles every click."""
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in [_select(row)] if isinstance(row, Menu) else map(_button, row):
            item.row = number
            view.add_item(item)
    view.stop()  # or discord.py would keep it
    return view


def _button(button: Button) -> discord.ui.Item[Any]:
    style, text = discord.ButtonStyle[button.style], clip_label(button.label, _MAX_BUTTON_LABEL)
    return discord.ui.Button(label=text, custom_id=button.id, style=style)


def _select(menu: Menu) -> discord.ui.Item[Any]:
    options = [
        discord.SelectOption(
            value=value,
            label=clip_label(text),
            description=clip_label(description) if description else None,
        )
        for value, text, description in menu.options[:MAX_OPTIONS]
    ]
    return discord.ui.Select(
        custom_id=menu.id, placeholder=clip_label(menu.prompt), options=options
    )


def send_arguments(post: Post, files: Files) -> dict[str, Any]:
    """Return the keyword arguments for any of discord.py's `send` methods.

    They are good for one try, since discord.py consumes the files.
    """
    users = [user for user in dict.fromkeys(post.ping) if _is_id(user)][:MAX_PINGS]
    allowed = discord.AllowedMentions.none()
    allowed.users = [discord.Object(user) for user in users]
    message: dict[str, Any] = {
        "embeds": [discord.Embed.from_dict(embed) for embed in embeds.embed_payloads(post)],
        "allowed_mentions": allowed,
    }
    for index, name, _ in post.pictures:
        message["embeds"][index].set_image(url=f"attachment://{name}")
    words = [f"<@{user}>" for user in users]  # a mention inside an embed pings nobody
    if post.deadline:
        words.append(f"Deadline: {format_dt(post.deadline, 'F')} ({format_dt(post.deadline, 'R')})")
    if content := f"{' '.join(words)}\n{embeds.escape(post.how_to_reply)}".strip():
        message["content"] = content
    if post.buttons:
        message["view"] = build_view([post.buttons])
    if post.poll:
        message["poll"] = _poll(post.poll)
    if files:
        message["files"] = [discord.File(BytesIO(content), name) for name, content in files]
    return message


def _is_id(text: str) -> bool:
    """Return whether text is a valid id. One bad id makes Discord refuse the whole message."""
    return text.isascii() and text.isdigit() and int(text) < 2**63


def _poll(poll: Poll) -> discord.Poll:
    built = discord.Poll(clip_label(poll.question, _MAX_QUESTION), timedelta(hours=poll.hours))
    for answer in poll.answers:
        built.add_answer(text=clip_label(answer, _MAX_ANSWER))
    return built


def tally_of(message: discord.Message) -> Tally | None:
    """Return the counts of a message's poll, if it has one."""
    if message.poll is None:
        return None
    counts = tuple(answer.vote_count for answer in message.poll.answers)
    return Tally(counts, message.poll.is_finalized())


def stamp_post_id(embeds: Sequence[discord.Embed], post_id: str) -> None:
    """Hide the post's id in the last footer. `embeds.fits` leaves room for it."""
    last = embeds[-1]
    last.set_footer(text=(last.footer.text or "") + hide_id(post_id))


def post_id_of(message: discord.Message) -> str:
    """Return the id that a message of the bot's was stamped with."""
    return find_id(message.embeds[-1].footer.text or "") if message.embeds else ""
