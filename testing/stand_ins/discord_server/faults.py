"""Discord's bad days."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto


class Fault(Enum):
    RATE_LIMIT = auto()  # 429, for `retry_after` seconds
    BANNED = auto()  # Cloudflare's 429: a page, and no Via header
    INTERNAL = auto()  # 500
    UNAVAILABLE = auto()  # 503
    HTML_502 = auto()
    TIMEOUT = auto()  # not applied, and no reply comes
    REPLY_LOST = auto()  # applied, and then the connection drops
    APPLIED_502 = auto()  # applied, and yet answered with 502


APPLIED = (None, Fault.REPLY_LOST, Fault.APPLIED_502)


def spoiled(fault, retry_after):
    """The status and body that the client gets instead."""
    page = "<!DOCTYPE html><title>discord.com | Cloudflare</title>"
    limited = {"message": "You are being rate limited.", "global": False}
    return {
        Fault.RATE_LIMIT: (429, limited | {"retry_after": retry_after}),
        Fault.BANNED: (429, page),
        Fault.INTERNAL: (500, {"message": "500: Internal Server Error", "code": 0}),
        Fault.UNAVAILABLE: (503, {"message": "503: Service Unavailable", "code": 0}),
        Fault.HTML_502: (502, page),
        Fault.APPLIED_502: (502, page),
    }[fault]


@dataclass
class Trigger:
    effect: Callable | Fault
    on: str | None
    skip: int
    times: float

    def fires(self, kind):
        if self.times <= 0 or self.on not in (None, kind):
            return False
        if self.skip:
            self.skip -= 1
            return False
        self.times -= 1
        return True
