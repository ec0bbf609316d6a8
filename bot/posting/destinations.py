"""Where each kind of post goes, given the environment and a league's settings."""

from dataclasses import dataclass

from pydantic import SecretStr

from bot.messages.posts import Channel
from config.environment import Environment, variable_name
from config.settings import Settings


@dataclass(frozen=True)
class Webhook:
    """A destination that is reached through a webhook."""

    variable: str  # the environment variable that names it
    address: SecretStr


@dataclass(frozen=True)
class BotChannel:
    """A text channel in which the bot posts."""

    setting: str  # the league's setting that names it
    id: int


@dataclass(frozen=True)
class DirectMessage:
    """A Discord user to whom the bot writes in private."""

    user: int


Destination = Webhook | BotChannel | DirectMessage


def choose_destinations(env: Environment, settings: Settings) -> dict[Channel, Destination]:
    """Return the destination of each channel that has one.

    A league's own settings come before the webhooks, which every league on a machine shares.
    """

    def channel(setting: str) -> BotChannel | None:
        chosen = getattr(settings, setting)
        return BotChannel(setting, int(chosen)) if env.discord_token and chosen else None

    def webhook(name: str) -> Webhook | None:
        address = getattr(env, name)
        return Webhook(variable_name(name), address) if address else None

    can_message = env.discord_token and settings.commissioner
    direct = DirectMessage(int(settings.commissioner)) if can_message else None
    private = webhook("discord_commissioner_webhook")
    moves: Destination | None
    news: Destination | None = channel("news_channel")
    if news:
        moves, notices = news, direct or private
    else:
        news = webhook("discord_webhook")
        moves, notices = webhook("discord_transactions_webhook") or news, private or direct
    chosen: dict[Channel, Destination | None] = {
        "news": news,
        "transactions": channel("transactions_channel") or moves,
        "commissioner": channel("commissioner_channel") or notices,
    }
    return {kind: destination for kind, destination in chosen.items() if destination}
