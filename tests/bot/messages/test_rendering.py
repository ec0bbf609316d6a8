"""How posts are rendered for Discord and for a terminal."""

from io import StringIO

import pytest
from rich.console import Console

from bot.cli.posts import show_post
from bot.messages.embeds import embed_payloads, escape, fits
from bot.messages.posts import Embed, EmbedField, Post


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("**Bo** _x_ ~~y~~ ||z||", r"\*\*Bo\*\* \_x\_ \~\~y\~\~ \|\|z\|\|"),
        ("`a` \\", "\\`a\\` \\\\"),
        ("@everyone", "@\u200beveryone"),
        ("<@123>", "\\<@\u200b123\\>"),
        ("<#123>", "\\<\u200b#123\\>"),
        ("[a](https://b.c)", "\\[a\\](https:\u200b//b.c)"),
        ("discord.gg/x", "discord\u200b.gg/x"),
        ("# big\n- list\n1. one\n> quote", "\\# big\n\\- list\n1\\. one\n\\> quote"),
        ("Owls win 5-2, and Power rises to STRONG•.", "Owls win 5-2, and Power rises to STRONG•."),
    ],
)
def test_peoples_text_is_inert_in_discord(text, escaped):
    assert escape(text) == escaped


def test_every_part_of_an_embed_is_escaped():
    embed = Embed(
        title="*", text="*", items=(EmbedField(headline="*"),), table="```", color="0000FF"
    )
    assert embed_payloads(Post(embeds=(embed,))) == [
        {
            "title": "\\*",
            "description": "\\*\n```\n\u02cb\u02cb\u02cb\n```",
            "fields": [{"name": "\\*", "value": "\u200b", "inline": False}],
            "color": 255,
        }
    ]


def test_size_is_judged_after_escaping():
    def post(mark):
        return Post(embeds=(Embed(title="t", text=mark * 1600),) * 2)

    assert fits(post("a"))
    assert not fits(post("*"))


def test_a_long_title_is_cut_without_half_an_escape():
    [embed] = embed_payloads(Post(embeds=(Embed(title="*" * 300),)))
    assert embed["title"] == "\\*" * 127 + "…"


def test_peoples_text_is_inert_in_a_terminal():
    name, screen = "[red]Al[/oops] :smile: \x1b[2J\x07", StringIO()
    embed = Embed(
        title=name, text=name, items=(EmbedField(headline=name),), table=name, footer=name
    )
    show_post(Post(embeds=(embed,)), Console(file=screen, width=80, force_terminal=False))
    assert screen.getvalue().count("[red]Al[/oops] :smile:") == 5
    assert not {"\x1b", "\x07"} & set(screen.getvalue())
