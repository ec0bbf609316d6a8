"""Pack stories into posts. The best get a place, and the rest are left to the News tab."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.messages.embeds import fits
from bot.messages.posts import Channel, Embed, EmbedField, Post
from bot.news.stories import Story
from bot.text.wording import phrase
from engine.model.league import League

MAX_MESSAGES = 3
_MAX_STORIES = 10  # in a message: about two screens of a phone
_TOP_STORIES = 3  # of them have an embed of their own, in their team's color
_WORTH_A_MESSAGE = 40  # a story that scores less does not open a second message in its channel


@dataclass
class _PostBuilder:
    """Collects the stories for one post."""

    league: League
    footer: str
    channel: Channel
    closing: tuple[Embed, ...] = ()
    stories: list[Story] = field(default_factory=list)

    def try_add(self, story: Story, max_omitted: int) -> bool:
        """Add a story if the post would still fit with its longest footer, and say if it did."""
        if len(self.stories) >= _MAX_STORIES:
            return False
        self.stories.append(story)
        if fits(self.build(max_omitted)):
            return True
        self.stories.pop()
        return False

    def build(self, omitted: int) -> Post:
        """Return the post, whose footer counts the `omitted` stories that found no place."""
        top = _TOP_STORIES
        if len(self.stories) == top + 1:  # one story makes no list
            top += 1
        featured = [
            story
            for place, story in enumerate(self.stories)
            if place < top or story.sections or story.picture
        ]
        embeds = list(map(self._story_embed, featured))
        if briefs := [story for story in self.stories if story not in featured]:
            items = tuple(
                EmbedField(headline=each.headline, detail=each.detail, aside=each.ratings)
                for each in briefs
            )
            embeds.append(Embed(title=phrase(f"briefs.{self.channel}"), items=items))
        embeds += self.closing
        more = phrase("page.more" if omitted > 1 else "page.one_more", stories=omitted)
        footer = f"{self.footer} · {more}" if omitted else self.footer
        embeds[-1] = embeds[-1].model_copy(update={"footer": footer})
        teams = dict.fromkeys(key for story in self.stories for key in story.teams)
        poll = next((story.poll for story in self.stories if story.poll), None)  # Discord takes one
        return Post(channel=self.channel, embeds=tuple(embeds), teams=tuple(teams), poll=poll)

    def _story_embed(self, story: Story) -> Embed:
        team = self.league.teams.get(story.team or "")
        color = team.color if team and re.fullmatch("[0-9A-Fa-f]{6}", team.color) else None
        return Embed(
            title=story.headline,
            text=story.detail,
            aside=story.ratings,
            items=tuple(EmbedField(headline=name, detail=text) for name, text in story.sections),
            color=color,
            picture=story.picture,
        )


def lay_out_posts(
    stories: Sequence[Story], league: League, footer: str, closing: tuple[Embed, ...]
) -> list[Post]:
    """Return the posts for `stories`, which are best first.

    Each channel with any stories gets a post, and the best story's comes first. The `closing`
    embeds end the first post in the news channel.
    """
    omitted = dict.fromkeys([story.channel for story in stories], 0)
    if closing:
        omitted.setdefault("news", 0)
    builders = [
        _PostBuilder(league, footer, channel, closing if channel == "news" else ())
        for channel in omitted
    ]
    latest = {builder.channel: builder for builder in builders}

    def can_wait(story: Story) -> bool:
        return story is not stories[0] and not story.is_promised

    for story in sorted(stories, key=can_wait):
        if latest[story.channel].try_add(story, len(stories)):
            continue
        extra = _PostBuilder(league, footer, story.channel)
        deserves_extra = story.is_promised or story.score >= _WORTH_A_MESSAGE
        if deserves_extra and len(builders) < MAX_MESSAGES and extra.try_add(story, len(stories)):
            builders.append(extra)
            latest[story.channel] = extra
        else:
            omitted[story.channel] += 1
    return [
        builder.build(omitted[builder.channel] if builder is latest[builder.channel] else 0)
        for builder in builders
        if builder.stories or builder.closing
    ]
