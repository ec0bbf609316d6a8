"""Parse webhook addresses and bot tokens as people paste them. No error repeats one."""

import re
from dataclasses import dataclass, field
from string import whitespace

from pydantic import SecretStr

from bot.posting.errors import BadTokenError, MalformedWebhookError

HOW_TO_COPY_WEBHOOK = (
    "In Discord, open the channel's settings, choose Integrations > Webhooks, pick or make one, "
    "and press Copy Webhook URL."
)

_WRAPPING = whitespace + "\"'<>‘’“”\N{NO-BREAK SPACE}\N{ZERO WIDTH SPACE}"
_TOKEN = re.compile(r"(?:Bot )?([\w-]+\.[\w-]+\.[\w-]+)", re.ASCII)
# discord.py's own pattern takes notdiscord.com, refuses /api/v10/ and drops the thread.
_WEBHOOK = re.compile(
    r"https://(?:canary\.|ptb\.)?discord(?:app)?\.com/api(?:/v\d+)?"
    r"/webhooks/(?P<id>\d{17,20})/(?P<token>[\w.-]{60,})/?"
    r"(?:[?&](?:wait=(?:true|false)|thread_id=(?P<thread>\d{17,20})))*",
    re.ASCII,
)


@dataclass(frozen=True)
class WebhookAddress:
    """The parts of a webhook's URL."""

    id: int
    token: str = field(repr=False)
    thread: int | None


def parse_webhook_address(pasted: SecretStr, variable: str) -> WebhookAddress:
    """Parse a webhook's URL. `variable` is the environment variable to name in an error."""
    found = _WEBHOOK.fullmatch(pasted.get_secret_value().strip(_WRAPPING))
    if not found:
        raise MalformedWebhookError(
            f"{variable} is not the whole address of a Discord webhook, which starts with "
            f"https://discord.com/api/webhooks/. {HOW_TO_COPY_WEBHOOK}"
        )
    thread = int(found["thread"]) if found["thread"] else None
    return WebhookAddress(int(found["id"]), found["token"], thread)


def parse_bot_token(pasted: SecretStr | None) -> str:
    """Return the bare token, or raise BadTokenError if it is missing or malformed."""
    if pasted is None:
        raise BadTokenError("COMMISH_DISCORD_TOKEN is not set.")
    found = _TOKEN.fullmatch(pasted.get_secret_value().strip(_WRAPPING))
    if not found:
        raise BadTokenError(
            "COMMISH_DISCORD_TOKEN is not a bot token, which has three parts with dots between."
        )
    return found[1]
