"""Posts in Discord and in a terminal, and the standings."""

from io import StringIO

import pytest
from rich.cells import cell_len
from rich.console import Console

from bot.cli.posts import show
from bot.messages.embeds import embeds, escape, fits
from bot.messages.posts import Embed, EmbedField, Post
from bot.views.standings import standings_frame, standings_text
from engine.model.league import League
from engine.model.teams import Record, Team
from tests.bot.news.seasons import AWKWARD


def league_of(names, per_division=5):
    teams = {
        str(n): Team(
            id=str(n), name=name, division=f"D{n // per_division}", carried=Record(100 + n % 9, 50)
        )
        for n, name in enumerate(names)
    }
    return League(name="", year=2030, teams=teams)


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
    card = Embed(
        title="*", text="*", items=(EmbedField(headline="*"),), table="```", colour="0000FF"
    )
    assert embeds(Post(cards=(card,))) == [
        {
            "title": "\\*",
            "description": "\\*\n```\n\u02cb\u02cb\u02cb\n```",
            "fields": [{"name": "\\*", "value": "\u200b", "inline": False}],
            "color": 255,
        }
    ]


def test_size_is_judged_after_escaping():
    def post(mark):
        return Post(cards=(Embed(title="t", text=mark * 1600),) * 2)

    assert fits(post("a"))
    assert not fits(post("*"))


def test_a_long_title_is_cut_without_half_an_escape():
    [embed] = embeds(Post(cards=(Embed(title="*" * 300),)))
    assert embed["title"] == "\\*" * 127 + "…"


def test_peoples_text_is_inert_in_a_terminal():
    name, screen = "[red]Al[/oops] :smile: \x1b[2J\x07", StringIO()
    card = Embed(title=name, text=name, items=(EmbedField(headline=name),), table=name, footer=name)
    show(Post(cards=(card,)), Console(file=screen, width=80, force_terminal=False))
    assert screen.getvalue().count("[red]Al[/oops] :smile:") == 5
    assert not {"\x1b", "\x07"} & set(screen.getvalue())


def test_standings_read_as_a_table():
    assert standings_text(league_of(["Ashford Owls", "Dallas"])).splitlines() == [
        "D0                     W-L  GB",
        "Dallas              101-50   -",
        "Owls                100-50 0.5",
    ]


def test_wide_names_keep_the_columns_in_line():
    assert set(map(cell_len, standings_text(league_of(AWKWARD, 6)).splitlines())) == {30}


@pytest.mark.parametrize(("teams", "hidden"), [(60, 24), (300, 264)])
def test_a_big_league_shows_its_leaders_and_counts_the_rest(teams, hidden):
    text = standings_text(league_of([f"Team {n}" for n in range(teams)]))
    assert text.count("Team") == teams - hidden
    assert text.endswith(f"…and {hidden} more")


def test_the_standings_as_a_data_frame():
    frame = standings_frame(league_of(["Ashford Owls", "Dallas"]))
    assert frame.loc["0"].tolist() == ["D0", "Ashford Owls", 100, 50, 100 / 150, 0.5]
    assert frame.index.tolist() == ["1", "0"]
