"""Webhook addresses and bot tokens, as people paste them."""

import pytest
from pydantic import SecretStr

from bot.posting.credentials import WebhookAddress, parse_bot_token, parse_webhook_address
from bot.posting.errors import MalformedWebhookError

ID, THREAD, TOKEN = 123456789012345678, 876543210987654321, "aB-_" * 17
PATH = f"webhooks/{ID}/{TOKEN}"


@pytest.mark.parametrize(
    ("pasted", "thread"),
    [
        (f"https://discord.com/api/{PATH}", None),
        (f"https://discordapp.com/api/{PATH}/", None),
        (f"https://canary.discord.com/api/v10/{PATH}?wait=true", None),
        (f' "https://ptb.discord.com/api/{PATH}"\r\n', None),
        (f"“https://discord.com/api/{PATH}”", None),
        (f"<https://discord.com/api/{PATH}?thread_id={THREAD}>", THREAD),
        (f"https://discord.com/api/{PATH}?thread_id={THREAD}&wait=true", THREAD),
    ],
)
def test_a_webhook_is_read_as_people_paste_it(pasted, thread):
    assert parse_webhook_address(SecretStr(pasted), "X") == WebhookAddress(ID, TOKEN, thread)


@pytest.mark.parametrize(
    "pasted",
    [
        f"https://notdiscord.com/api/{PATH}",
        f"https://discord.com.example/api/{PATH}",
        f"https://example.com/https://discord.com/api/{PATH}",
        f"http://discord.com/api/{PATH}",
        f"https://discord.com/api/{PATH}/github",
        f"https://discord.com/api/{PATH}?thread_id=news",
        f"https://discord.com/api/{PATH[:-20]}",
        f"https://discord.com/channels/{ID}/{THREAD}",
        TOKEN,
    ],
)
def test_anything_else_is_refused_without_being_repeated(pasted):
    with pytest.raises(MalformedWebhookError, match="COMMISH_DISCORD_WEBHOOK") as raised:
        parse_webhook_address(SecretStr(pasted), "COMMISH_DISCORD_WEBHOOK")
    assert TOKEN[:8] not in str(raised.value)


@pytest.mark.parametrize("pasted", ["a1.b-.c_", " 'a1.b-.c_'\n", "Bot a1.b-.c_"])
def test_a_token_is_read_as_people_paste_it(pasted):
    assert parse_bot_token(SecretStr(pasted)) == "a1.b-.c_"
