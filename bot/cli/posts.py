"""Posts in a terminal. Everything is a Text, so Rich reads no markup or emoji codes in names."""

from rich.console import Console, Group
from rich.panel import Panel
from rich.text import Text

from bot.messages.posts import Embed, Post
from bot.text.grammar import printable

_WIDEST = 88


def show(post: Post, console: Console) -> None:
    for card in post.cards:
        if card.is_picture_only:
            console.print(Text(printable(card.footer), "dim"))  # `commish picture` saves the rest
            continue
        border = f"#{card.colour}" if card.colour else "dim"
        console.print(Panel(_body(card), border_style=border, width=min(console.width, _WIDEST)))


def _body(card: Embed) -> Group:
    parts = [(card.title, "bold"), (card.text, "")]
    for item in card.items:
        parts += [(f"\n{item.headline}", "bold"), (item.detail, "")]
    parts += [(card.table, ""), (card.footer and f"\n{card.footer}", "dim")]
    return Group(*(Text(printable(text), style) for text, style in parts if text))
