"""Laying stories out in messages. The best get a place, and the rest are left to the News tab."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.messages.embeds import fits
from bot.messages.posts import Channel, Embed, EmbedField, Post
from bot.news.stories import Story
from bot.text.wording import phrase
from engine.model.league import League

MOST_MESSAGES = 3
_STORIES = 10  # in a message: about two screens of a phone
_FEATURES = 3  # of them have a card of their own, in their team's color
_WORTH_A_MESSAGE = 40  # a lesser story does not open a second message in its channel


@dataclass
class _Page:
    channel: Channel
    closing: tuple[Embed, ...] = ()
    stories: list[Story] = field(default_factory=list)


class _Layout:
    def __init__(self, league: League, dateline: str) -> None:
        self._league = league
        self._dateline = dateline

    def add(self, page: _Page, story: Story, most_left: int) -> bool:
        if len(page.stories) >= _STORIES:
            return False
        page.stories.append(story)
        if not (fitted := fits(self.post(page, most_left))):
            page.stories.pop()
        return fitted

    def post(self, page: _Page, left: int) -> Post:
        features = _FEATURES + (len(page.stories) == _FEATURES + 1)  # one story makes no list
        cards = [self._feature(story) for story in page.stories[:features]]
        if briefs := page.stories[features:]:
            items = tuple(EmbedField(headline=each.headline, detail=each.detail) for each in briefs)
            cards.append(Embed(title=phrase(f"briefs.{page.channel}"), items=items))
        cards += page.closing
        more = phrase("page.more" if left > 1 else "page.one_more", stories=left)
        footer = f"{self._dateline} · {more}" if left else self._dateline
        cards[-1] = cards[-1].model_copy(update={"footer": footer})
        teams = (key for story in page.stories for key in (story.team, story.rival) if key)
        return Post(channel=page.channel, cards=tuple(cards), teams=tuple(dict.fromkeys(teams)))

    def _feature(self, story: Story) -> Embed:
        team = self._league.teams.get(story.team or "")
        color = team.colour if team and re.fullmatch("[0-9A-Fa-f]{6}", team.colour) else None
        return Embed(title=story.headline, text=story.detail, colour=color)


def lay_out(
    stories: Sequence[Story], league: League, dateline: str, closing: tuple[Embed, ...]
) -> list[Post]:
    """`stories` are best first. Each channel with any gets a message, the lead story's first."""
    layout, left = _Layout(league, dateline), dict.fromkeys([each.channel for each in stories], 0)
    if closing:
        left.setdefault("news", 0)
    pages = [_Page(key, closing if key == "news" else ()) for key in left]
    latest = {page.channel: page for page in pages}
    # The digest has its place however much else has happened.
    for story in sorted(
        stories, key=lambda story: story is not stories[0] and story.kind != "games"
    ):
        if layout.add(latest[story.channel], story, len(stories)):
            continue
        spare = len(pages) < MOST_MESSAGES and story.score >= _WORTH_A_MESSAGE
        if spare and layout.add(page := _Page(story.channel), story, len(stories)):
            pages.append(page)
            latest[story.channel] = page
        else:
            left[story.channel] += 1
    return [
        layout.post(page, left[page.channel] if page is latest[page.channel] else 0)
        for page in pages
        if page.stories or page.closing
    ]
