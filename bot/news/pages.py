"""Pack stories into posts. The best get a place, and the rest are left to the News tab."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.messages.embeds import fits
from bot.messages.posts import Channel, Embed, EmbedField, Poll, Post
from bot.news.stories import Story
from bot.text.wording import phrase
from engine.model.league import League

MAX_MESSAGES = 3
# Readers wait for these, or later stories recall them. So they are placed ahead of better stories,
# and one that has no room is still posted as a headline.
PROMISED_KINDS = frozenset(
    {"games", "season_preview", "award_race", "series_preview", "series", "winter_report"}
    | {"storyline", "spring_follow_up", "hot_seat", "firing", "manager_saved", "gm_replaced"}
    | {"rumors", "trade", "deadline", "trade_verdict"}
)

_MAX_STORIES = 10  # in a message: about two screens of a phone
_TOP_STORIES = 3  # of them have an embed of their own, in their team's color
_MAX_HEADLINES = 40  # that are posted without their stories
_WORTH_A_MESSAGE = 40  # a story that scores less does not open a second message in its channel


@dataclass
class _PostBuilder:
    """Collects the stories for one post."""

    league: League
    footer: str
    ranked: Sequence[Story]  # the edition's, in the order in which they are shown
    channel: Channel
    closing: tuple[Embed, ...] = ()
    stories: list[Story] = field(default_factory=list)
    omitted: list[Story] = field(default_factory=list)  # those of its channel that found no place

    @property
    def poll(self) -> Poll | None:
        """The first of its stories' polls, since Discord takes only one in a message."""
        return next((story.poll for story in self.stories if story.poll), None)

    def try_add(self, story: Story) -> bool:
        """Add a story if the post would still fit, and say if it did."""
        if len(self.stories) >= _MAX_STORIES:
            return False
        self.stories.append(story)
        if fits(self.build()):
            return True
        self.stories.pop()
        return False

    def mention(self, omitted: Sequence[Story]) -> None:
        """Take on stories that found no place. Its own last ones make room for their headlines."""
        self.omitted = list(omitted)
        while self.omitted and not fits(self.build()):
            if len(self.stories) > _TOP_STORIES:
                self.omitted.insert(0, self.stories.pop())
            else:
                self.omitted.pop()

    def build(self) -> Post:
        """Return the post, whose footer counts the stories that it does not even mention."""
        promised = [each.headline for each in self.omitted if each.kind in PROMISED_KINDS]
        headlines = promised[:_MAX_HEADLINES]
        embeds = self._story_embeds()
        if headlines:
            text = "\n".join(f"• {headline}" for headline in headlines)
            embeds.append(Embed(title=phrase("page.headlines"), text=text))
        embeds += self.closing
        left = len(self.omitted) - len(headlines)
        more = phrase("page.more" if left > 1 else "page.one_more", stories=left)
        footer = f"{self.footer} · {more}" if left else self.footer
        embeds[-1] = embeds[-1].model_copy(update={"footer": footer})
        told = (*self.stories, *(each for each in self.omitted if each.headline in headlines))
        teams = tuple(dict.fromkeys(key for story in told for key in story.teams))
        return Post(channel=self.channel, embeds=tuple(embeds), teams=teams, poll=self.poll)

    def _story_embeds(self) -> list[Embed]:
        """Return an embed each for the top stories, long ones and the column, then the briefs."""
        top = _TOP_STORIES
        if len(self.stories) == top + 1:  # one story makes no list
            top += 1
        held = set(map(id, self.stories))
        stories = [story for story in self.ranked if id(story) in held]
        featured = [
            story
            for place, story in enumerate(stories)
            if place < top or story.sections or story.picture or story.kind == "games"
        ]
        embeds = list(map(self._story_embed, featured))
        if briefs := [story for story in stories if story not in featured]:
            items = tuple(
                EmbedField(headline=each.headline, detail=each.detail, aside=each.ratings)
                for each in briefs
            )
            embeds.append(Embed(title=phrase(f"briefs.{self.channel}"), items=items))
        return embeds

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
    omitted: dict[Channel, list[Story]] = {story.channel: [] for story in stories}
    if closing:
        omitted.setdefault("news", [])
    builders = [
        _PostBuilder(league, footer, stories, channel, closing if channel == "news" else ())
        for channel in omitted
    ]
    promised_first = sorted(stories[1:], key=lambda story: story.kind not in PROMISED_KINDS)
    for story in (*stories[:1], *promised_first):
        if not _place(story, builders):
            omitted[story.channel].append(story)
    builders = [each for each in builders if each.stories or each.closing]
    for channel, last in {each.channel: each for each in builders}.items():
        last.mention(omitted[channel])
    return [builder.build() for builder in builders]


def _place(story: Story, builders: list[_PostBuilder]) -> bool:
    """Add a story to a post of its channel, or start one for it, and say if it found a place.

    A second poll starts a post if there is one to spare, since it would otherwise not be asked.
    """
    own = [each for each in builders if each.channel == story.channel]
    is_worthy = story.kind in PROMISED_KINDS or story.score >= _WORTH_A_MESSAGE
    extra = replace(own[0], closing=(), stories=[])
    choices = [*own, extra] if is_worthy and len(builders) < MAX_MESSAGES else own
    if story.poll:
        choices.sort(key=lambda each: each.poll is not None)
    chosen = next((each for each in choices if each.try_add(story)), None)
    if chosen is extra:
        builders.append(extra)
    return chosen is not None
