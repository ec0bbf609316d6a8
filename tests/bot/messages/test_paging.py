"""A long answer is split into pages that fit, and loses nothing."""

import re

import pytest

from bot.messages.embeds import embed_payloads, fits
from bot.messages.paging import paginate
from bot.messages.posts import Embed, EmbedField, Post

WORDS = [f"w{number}w" for number in range(900)]
LINES = [f"{word} *@_ \U0001f600" for word in WORDS]


def embed(**content):
    return Embed(title="T", **content)


@pytest.mark.parametrize(
    "embeds",
    [
        [embed(text="\n".join(LINES))],
        [embed(text=" ".join(LINES))],
        [embed(table="\n".join(LINES))],
        [embed(table="\n\n".join(LINES))],
        [embed(items=[EmbedField(headline="H", detail="\n".join(LINES))])],
        [embed(items=[EmbedField(headline=line) for line in LINES])],
        [embed(text=" ".join(LINES[at : at + 30])) for at in range(0, 900, 30)],
        [embed(text=" ".join(LINES[:200]), table="\n".join(LINES[200:]))],
    ],
)
def test_every_word_is_shown_once_and_in_order(embeds):
    pages = paginate(Post(embeds=embeds))
    assert all(map(fits, pages))
    assert re.findall(r"w\d+w", str([embed_payloads(page) for page in pages])) == WORDS


def test_a_short_answer_is_left_as_it_is():
    post = Post(embeds=[embed(text="a\n\nb", table="c", items=[EmbedField(headline="d")])] * 2)
    assert paginate(post) == [post]


def test_an_introduction_shares_its_page_with_what_it_introduces():
    items = tuple(EmbedField(headline=str(number), detail="A rating") for number in range(14))
    first, second = paginate(Post(embeds=(Embed(title="A card", text="SP, Owls", items=items),)))
    assert (first.embeds[0].text, first.embeds[0].items) == ("SP, Owls", items[:12])
    assert second.embeds[0].items == items[12:]


def test_a_short_answer_keeps_the_lines_under_its_stories():
    story = EmbedField(headline="H", detail="d", aside="Power C → B")
    post = Post(embeds=[embed(text="a", aside="Grade B", items=[story])])
    assert paginate(post) == [post]


@pytest.mark.parametrize("length", [170, 669, 880])
def test_the_line_under_a_long_story_is_shown_once_after_it(length):
    text, aside = " ".join(WORDS[:length]), " ".join(WORDS[length : length + 20])
    for long in (
        embed(text=text, aside=aside),
        embed(items=[EmbedField(headline="H", detail=text, aside=aside)]),
    ):
        pages = paginate(Post(embeds=[long]))
        assert all(map(fits, pages))
        shown = re.findall(r"w\d+w", str([embed_payloads(page) for page in pages]))
        assert shown == WORDS[: length + 20]
