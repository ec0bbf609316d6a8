"""The ways in which a request to Discord can fail."""

from enum import Enum, auto


class DiscordFault(Enum):
    """A failure that a test can ask for with `DiscordStandIn.fail`."""

    RATE_LIMIT = auto()  # 429, for `retry_after` seconds
    BANNED = auto()  # Cloudflare's 429: a page, and no Via header
    INTERNAL = auto()  # 500
    UNAVAILABLE = auto()  # 503
    HTML_502 = auto()
    TIMEOUT = auto()  # not applied, and no reply comes
    REPLY_LOST = auto()  # applied, and then the connection drops
    APPLIED_502 = auto()  # applied, and yet answered with 502


# The request takes effect in spite of these.
APPLIED_FAULTS = (DiscordFault.REPLY_LOST, DiscordFault.APPLIED_502)


def fault_reply(fault, retry_after):
    """Return the status and body that the client gets in place of the real reply."""
    page = "<!DOCTYPE html><title>discord.com | Cloudflare</title>"
    limited = {"message": "You are being rate limited.", "global": False}
    return {
        DiscordFault.RATE_LIMIT: (429, limited | {"retry_after": retry_after}),
        DiscordFault.BANNED: (429, page),
        DiscordFault.INTERNAL: (500, {"message": "500: Internal Server Error", "code": 0}),
        DiscordFault.UNAVAILABLE: (503, {"message": "503: Service Unavailable", "code": 0}),
        DiscordFault.HTML_502: (502, page),
        DiscordFault.APPLIED_502: (502, page),
    }[fault]
