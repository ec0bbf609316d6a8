"""Check request bodies against Discord's OpenAPI document, which is not shipped."""

import json
from functools import cache

from jsonschema import Draft202012Validator

from testing.paths import API_REFERENCE
from testing.stand_ins.discord_server.errors import InvalidBodyError

DOCUMENT = API_REFERENCE / "discord.v10.openapi.json"


@cache
def _document():
    return json.loads(DOCUMENT.read_bytes())


@cache
def _validator(method, route):
    accepted = _document()["paths"][route][method.lower()]["requestBody"]["content"]
    schema = accepted["application/json"]["schema"]
    return Draft202012Validator(schema | {"components": _document()["components"]})


def check_body(method, route, body):
    """Raise `InvalidBodyError` if the document forbids this body on this route."""
    if error := next(_validator(method, route).iter_errors(_ids_as_text(body)), None):
        raise InvalidBodyError(f"{error.json_path}: {error.message[-200:]}")


def _ids_as_text(value, name=""):
    """Return `value` with its numeric ids as strings.

    The schema writes every id as text; Discord's own examples, and discord.py, use numbers.
    """
    if isinstance(value, dict):
        return {key: _ids_as_text(part, key) for key, part in value.items()}
    if isinstance(value, list):
        return [_ids_as_text(each, name) for each in value]
    is_id = name in ("id", "recipient_id", "users", "roles")
    return str(value) if is_id and isinstance(value, int) else value
