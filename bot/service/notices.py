"""Build the posts that are not news: a plain notice, and one that is sealed for a GM."""

from bot.messages.embeds import trim_to_fit
from bot.messages.posts import Channel, Embed, EmbedField, Post
from bot.service import encryption
from bot.service.working_copy import WorkingCopy

_MAX_NOTICE_LINES = 6
_MAX_LINE_LENGTH = 300


def notice(channel: Channel, title: str, *lines: str) -> Post:
    """Build a plain post. A long list is cut short, so that the message always fits."""
    shown = [EmbedField(headline=line[:_MAX_LINE_LENGTH]) for line in lines[:_MAX_NOTICE_LINES]]
    more = len(lines) - len(shown)
    footer = f"And {more} more on the Desk tab." if more else ""
    return Post(channel=channel, embeds=(Embed(title=title, items=tuple(shown), footer=footer),))


def sealed_post(work: WorkingCopy, gm: str, embed: Embed) -> Post:
    """Build a post of which the spreadsheet, and any channel, shows only the title."""
    [fitted] = trim_to_fit(Post(embeds=(embed,))).embeds
    sealed = encryption.encrypt(fitted.model_dump_json(by_alias=True), work.secret, gm)
    return Post(channel="gm", to=gm, embeds=(Embed(title=fitted.title),), sealed=sealed)


def unsealed(work: WorkingCopy, post: Post) -> Post:
    """Return a post as its GM should see it, if the secret still opens it."""
    if post.sealed and (text := encryption.decrypt(post.sealed, work.secret, post.to)):
        return post.model_copy(update={"embeds": (Embed.model_validate_json(text),)})
    return post
