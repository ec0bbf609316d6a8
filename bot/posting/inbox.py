"""Read a member's direct messages to the bot, which takes no gateway and no privileged intent."""

import discord

from bot.messages.replies import PostSource, Reply
from bot.posting.by_bot import MAX_MESSAGES_SEARCHED
from bot.posting.clients import DiscordClients
from bot.posting.outgoing import post_id_of


async def fetch_replies(user: int, since: PostSource, clients: DiscordClients) -> list[Reply]:
    """Return, oldest first, a member's replies to one league since its message from `since`.

    A message answers the one that it quotes, or else the last from any league above it.
    """
    client = await clients.bot()
    channel = await client.create_dm(discord.Object(user))
    messages = []
    async for message in channel.history(limit=MAX_MESSAGES_SEARCHED):
        messages.append(message)
        source = _source(message)
        if source and source.league == since.league and source.commit <= since.commit:
            break
    replies, above = [], None
    for message in reversed(messages):
        above = _source(message) or above
        source = _source(message.reference and message.reference.resolved) or above
        is_typed = message.author.id == user and not message.is_system()
        if is_typed and source and source.league == since.league:
            sent = message.edited_at or message.created_at
            replies.append(Reply(id=message.id, text=message.content, sent=sent, source=source))
    return replies


def _source(message: object) -> PostSource | None:
    """Return the source of a league's message, or None for anything else."""
    if isinstance(message, discord.Message) and message.author.bot:
        return PostSource.in_post_id(post_id_of(message))
    return None
