"""Secrets and addresses, from the environment or a `.env` file. None of them enters a league."""

from ipaddress import ip_address
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from dotenv import set_key
from pydantic import AfterValidator, Field, PositiveInt, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from config.errors import CommishError

ENV_FILE = Path(".env")
OWNER_ONLY = 0o600


def _validate_loopback(origin: str) -> str:
    """Refuse an origin that is not on this machine, since credentials are sent to it."""
    host = urlsplit(origin).hostname or ""
    try:
        if host == "localhost" or ip_address(host).is_loopback:
            return origin.rstrip("/")
    except ValueError:
        pass
    raise ValueError("it must be an address on this machine, such as http://127.0.0.1:8001")


LoopbackOrigin = Annotated[str, AfterValidator(_validate_loopback)]


class Environment(BaseSettings):
    """The `COMMISH_*` variables. Each field is one of them, without the prefix.

    The manual lists those that have a description.
    """

    model_config = SettingsConfigDict(
        env_prefix="COMMISH_",
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",  # Notepad may start a file with a byte order mark
        env_ignore_empty=True,
        extra="ignore",
    )

    book: str | None = Field(
        default=None, description="The Sheet's address or id, or the path of an .xlsx file."
    )
    google_key: SecretStr | None = Field(
        default=None, description="A service account's key, as its JSON or its file's path."
    )
    google_quota: PositiveInt = Field(
        default=60, description="The reads a minute that Google allows the key, and as many writes."
    )
    discord_webhook: SecretStr | None = Field(default=None, description="The webhook for news.")
    discord_transactions_webhook: SecretStr | None = Field(
        default=None, description="A webhook for roster moves, which otherwise go with the news."
    )
    discord_commissioner_webhook: SecretStr | None = Field(
        default=None, description="A webhook for the commissioner's private notices."
    )
    discord_token: SecretStr | None = Field(default=None, description="The bot's token.")
    secret: SecretStr | None = Field(
        default=None, description="The secret behind the dice and the sealed bids."
    )
    host_secret: SecretStr | None = Field(
        default=None, description="A host's secret, from which each league's own is derived."
    )
    host_servers: str = Field(
        default="", description="The ids of other servers that may use a host's /setup, or all."
    )
    only_server: str = ""  # the bot posts in no other, whatever a league's settings say
    secrets_file: Path | None = Field(
        default=None, description="A file for the secrets that Commish makes, if not the usual one."
    )
    sheets_origin: LoopbackOrigin | None = Field(
        default=None, description="For tests, the address of a stand-in for Google."
    )
    discord_origin: LoopbackOrigin | None = Field(
        default=None, description="For tests, the address of a stand-in for Discord."
    )


def load_environment() -> Environment:
    """Read the variables, and raise `CommishError` with a remedy if any is wrong."""
    try:
        return Environment()
    except ValidationError as error:
        first = error.errors()[0]
        reason = first["msg"].removeprefix("Value error, ")
        raise CommishError(f"{variable_name(str(first['loc'][0]))} is wrong: {reason}.") from None
    except UnicodeError:
        raise CommishError(f"{ENV_FILE} is not plain text. Save it again as UTF-8.") from None
    except OSError as error:
        raise CommishError(f"Cannot read {ENV_FILE.absolute()}: {error.strerror}.") from None


def variable_name(field: str) -> str:
    """Return the name of the variable behind a field of `Environment`."""
    return f"COMMISH_{field.upper()}"


def save_variable(field: str, value: str) -> None:
    """Write one variable to `.env`, keeping the file's other lines.

    The file is made private to its owner before a secret goes into it.
    """
    try:
        ENV_FILE.touch(OWNER_ONLY)
        ENV_FILE.chmod(OWNER_ONLY)
        set_key(ENV_FILE.resolve(), variable_name(field), value)
    except OSError as error:
        raise CommishError(
            f"Cannot save {ENV_FILE.absolute()}: {error.strerror}. Work in a folder of your own."
        ) from None
