"""Posts in a terminal. Everything is a Text, so Rich reads no markup or emoji codes in names."""

from collections.abc import Iterable

from rich.console import Console, Group
from rich.panel import Panel
from rich.text import Text

from bot.cli import terminal
from bot.messages.posts import Embed, Post
from bot.text.grammar import printable

_MAX_WIDTH = 88


def show_post(post: Post, console: Console) -> None:
    """Print each of a post's embeds in a panel, and then its poll."""
    for embed in post.embeds:
        if embed.is_picture_only:
            console.print(Text(printable(embed.footer), "dim"))  # `commish picture` saves the rest
            continue
        border = f"#{embed.color}" if embed.color else "dim"
        console.print(
            Panel(_body(embed), border_style=border, width=min(console.width, _MAX_WIDTH))
        )
    if poll := post.poll:
        console.print(Text(printable(f"Poll: {poll.question} ({' / '.join(poll.answers)})")))


def show_embeds(embeds: Iterable[Embed]) -> None:
    """Print each embed in a panel."""
    show_post(Post(embeds=tuple(embeds)), terminal.console())


def _body(embed: Embed) -> Group:
    parts = [(embed.title, "bold"), (embed.text, ""), (embed.aside, "italic")]
    for item in embed.items:
        parts += [(f"\n{item.headline}", "bold"), (item.detail, ""), (item.aside, "italic")]
    parts += [(embed.table, ""), (f"\n{embed.footer}" if embed.footer else "", "dim")]
    return Group(*(Text(printable(text), style) for text, style in parts if text))
