"""Secrets and addresses, from the environment or a `.env` file. None of them enters a league."""

from ipaddress import ip_address
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from config.errors import CommishError


def _on_loopback(origin: str) -> str:
    """Credentials follow the origin, so it may only name this machine."""
    host = urlsplit(origin).hostname or ""
    try:
        if host == "localhost" or ip_address(host).is_loopback:
            return origin.rstrip("/")
    except ValueError:
        pass
    raise ValueError("it must be an address on this machine, such as http://127.0.0.1:8001")


Origin = Annotated[str, AfterValidator(_on_loopback)]


class Environment(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="COMMISH_", env_file=".env", env_ignore_empty=True, extra="ignore"
    )

    book: str | None = None
    google_key: SecretStr | None = None
    discord_webhook: SecretStr | None = None
    discord_transactions_webhook: SecretStr | None = None
    discord_commissioner_webhook: SecretStr | None = None
    discord_token: SecretStr | None = None
    secret: SecretStr | None = None
    sheets_origin: Origin | None = None
    discord_origin: Origin | None = None


def load_environment() -> Environment:
    try:
        return Environment()
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"].removeprefix("Value error, ")
        raise CommishError(f"COMMISH_{str(first['loc'][0]).upper()} is wrong: {reason}.") from None
