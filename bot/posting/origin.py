"""Process-wide settings for discord.py, to be applied before its first call."""

import logging

from discord import VoiceClient
from discord.gateway import DiscordWebSocket
from discord.http import INTERNAL_API_VERSION, Route
from yarl import URL

# At DEBUG these print whole addresses and payloads, which hold webhook and interaction tokens.
_LOGGERS_WITH_SECRETS = (
    "discord.http",
    "discord.gateway",
    "discord.webhook.async_",
    "discord.webhook.sync",
)


def configure_discord(origin: str | None) -> None:
    """Keep tokens out of the logs, and send all traffic to `origin`, if there is one."""
    for name in _LOGGERS_WITH_SECRETS:
        logging.getLogger(name).addFilter(_is_above_debug)
    VoiceClient.warn_nacl = VoiceClient.warn_dave = False  # Commish has no use for voice
    if origin:
        Route.BASE = f"{origin}/api/v{INTERNAL_API_VERSION}"
        DiscordWebSocket.DEFAULT_GATEWAY = URL(origin.replace("http", "ws", 1))


def _is_above_debug(record: logging.LogRecord) -> bool:
    return record.levelno > logging.DEBUG
