"""Sending a league's posts to Discord, as the bot or by webhook.

Every call here blocks, so the running bot makes them from a worker thread. discord.py is slow to
import, and is left alone until something is checked or sent.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from secrets import token_hex
from typing import TYPE_CHECKING

from bot.messages.posts import Channel, Post
from bot.posting.destinations import BotChannel, Destination, DirectMessage, Webhook, destinations
from bot.posting.errors import (
    MissingPermissionError,
    RefusedPostError,
    UnknownChannelError,
    WrongServerError,
)
from bot.posting.timeouts import TIMEOUTS, Timeouts
from config.environment import Environment
from config.settings import Settings

if TYPE_CHECKING:
    from bot.posting.by_bot import ChannelCourier, DirectCourier
    from bot.posting.by_webhook import WebhookCourier

log = logging.getLogger(__name__)


class Poster:
    """It holds no connection, so it costs nothing to make and any thread may use it."""

    def __init__(self, env: Environment, settings: Settings, patience: Timeouts) -> None:
        self._env = env
        self._server = settings.discord_server
        self._patience = patience
        self.destinations = destinations(env, settings)

    def reaches(self, channel: Channel) -> bool:
        """Whether such posts have anywhere to go. The commissioner's never go to the public."""
        return _public_place(channel) in self.destinations

    def check(self, *channels: Channel) -> None:
        """Post nothing, but raise what sending to these, or to any, would: see `errors`."""
        from bot.posting.calls import call

        places = (self.destinations[_public_place(each)] for each in channels or self.destinations)
        couriers = [self._courier(each) for each in dict.fromkeys(places)]
        for courier in couriers:
            call(courier.check, self._patience, repeatable=True)

    def send(self, post: Post) -> None:
        """Return once Discord has the post. After UnavailableError, send it again later.

        The bot never shows one id twice. A webhook repeats a post whose reply was lost.
        """
        if not self.reaches(post.channel):
            raise UnknownChannelError(
                f"No place in Discord is set up for {post.channel} posts. Run `commish init`."
            )
        named = post.model_copy(update={"id": post.id or token_hex(6)})
        if files := _drawn(named):
            with suppress(RefusedPostError):  # it may be only the picture that Discord dislikes
                self._route(named, files)
                return
        self._route(_without_pictures(named), [])

    def _route(self, post: Post, files: Sequence[tuple[str, bytes]]) -> None:
        if post.to and self._env.discord_token:
            with suppress(MissingPermissionError, UnknownChannelError, WrongServerError):
                self._send(DirectMessage(int(post.to)), post, files)
                return
        self._send(self.destinations[_public_place(post.channel)], post.in_public(), files)

    def _send(self, to: Destination, post: Post, files: Sequence[tuple[str, bytes]]) -> None:
        from bot.posting.calls import call

        courier = self._courier(to)
        call(partial(courier.send, post, files), self._patience, repeatable=courier.repeatable)

    def _courier(self, to: Destination) -> "WebhookCourier | ChannelCourier | DirectCourier":
        from bot.posting.by_bot import ChannelCourier, DirectCourier
        from bot.posting.by_webhook import WebhookCourier
        from bot.posting.origin import prepare_discord

        prepare_discord(self._env.discord_origin)
        match to:
            case Webhook():
                return WebhookCourier(to, self._server)
            case BotChannel():
                return ChannelCourier(to, self._env.discord_token, self._server)
            case DirectMessage():
                return DirectCourier(to, self._env.discord_token, self._server)


def _drawn(post: Post) -> list[tuple[str, bytes]]:
    """No picture is worth holding up the news for."""
    try:
        return post.drawn()
    except Exception as error:  # noqa: BLE001
        log.warning("A picture could not be drawn, so the news goes without it: %r", error)
        return []


def _without_pictures(post: Post) -> Post:
    """A card that is only a picture goes too, and the last that stays takes the dateline."""
    if not post.pictures:
        return post
    worded = [card for card in post.cards if not card.only_a_picture]
    *cards, last = (card.model_copy(update={"picture": None}) for card in worded or post.cards)
    last = last.model_copy(update={"footer": post.cards[-1].footer})
    return post.model_copy(update={"cards": (*cards, last)})


def _public_place(channel: Channel) -> Channel:
    """A GM who cannot be sent a direct message is pinged where the news goes."""
    return "news" if channel == "gm" else channel


def open_poster(
    env: Environment, settings: Settings, patience: Timeouts = TIMEOUTS
) -> Poster | None:
    """None when Discord is not set up. Nothing is checked yet."""
    poster = Poster(env, settings, patience)
    return poster if poster.destinations else None


def invite_link(env: Environment, patience: Timeouts = TIMEOUTS) -> str:
    """The link that adds the bot to a server. It asks Discord, and so proves the token too."""
    from bot.posting.by_bot import invitation
    from bot.posting.calls import call
    from bot.posting.origin import prepare_discord

    prepare_discord(env.discord_origin)
    return call(partial(invitation, env.discord_token), patience, repeatable=True)
