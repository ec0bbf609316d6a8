"""Load a service account's key.

No message quotes the key: even a mistyped one may hold the secret.
"""

import json
from pathlib import Path

from google.oauth2.service_account import Credentials

from config.environment import Environment
from sheets.backends.google.errors import BadKeyError, NoKeyError

SCOPE = "https://www.googleapis.com/auth/spreadsheets"


def read_key(env: Environment) -> bytes:
    """Return the key's JSON, which COMMISH_GOOGLE_KEY holds or gives the path of."""
    if env.google_key is None:
        raise NoKeyError(
            "A Google Sheet needs a key, and COMMISH_GOOGLE_KEY is not set. Set it to the path of "
            "a service account's key file, or run `commish init`, which shows how to get one."
        )
    key = env.google_key.get_secret_value().strip()
    if key.startswith("{"):
        return key.encode(errors="replace")
    try:
        return Path(key).expanduser().read_bytes()
    except (OSError, RuntimeError) as error:  # the latter is a ~name that has no home
        reason = getattr(error, "strerror", "No such folder")
        raise BadKeyError(f"The Google key's file cannot be read: {reason}.") from None


def load_credentials(key: bytes) -> Credentials:
    """Parse a key into credentials for the spreadsheets scope, or raise BadKeyError."""
    try:
        fields = json.loads(key)
    except ValueError:
        raise BadKeyError("The Google key is not JSON, or part of it is missing.") from None
    if not isinstance(fields, dict) or fields.get("type") != "service_account":
        raise BadKeyError("The Google key is not a service account's.")
    try:
        found: Credentials = Credentials.from_service_account_info(fields, scopes=[SCOPE])  # type: ignore[no-untyped-call]
    except (ValueError, TypeError):
        raise BadKeyError("The Google key has been altered, or part of it is missing.") from None
    return found
