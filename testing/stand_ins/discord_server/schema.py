"""Checks request bodies against Discord's own description of the API."""

import json
from functools import cache
from pathlib import Path

from testing.stand_ins.discord_server.refusals import InvalidBodyError

DOCUMENT = Path(__file__).parents[4] / "shared" / "api-reference" / "discord.v10.openapi.json"


@cache
def _document():
    return json.loads(DOCUMENT.read_bytes())


@cache
def _validator(method, route):
    from jsonschema import Draft202012Validator

    accepted = _document()["paths"][route][method.lower()]["requestBody"]["content"]
    schema = accepted["application/json"]["schema"]
    return Draft202012Validator(schema | {"components": _document()["components"]})


def check_body(method, route, body):
    if error := next(_validator(method, route).iter_errors(_ids_as_text(body)), None):
        raise InvalidBodyError(f"{error.json_path}: {error.message[-200:]}")


def _ids_as_text(value, name=""):
    """The schema writes every id as text; Discord's own examples, and discord.py, use numbers."""
    if isinstance(value, dict):
        return {key: _ids_as_text(part, key) for key, part in value.items()}
    if isinstance(value, list):
        return [_ids_as_text(each, name) for each in value]
    is_id = name in ("id", "recipient_id", "users", "roles")
    return str(value) if is_id and isinstance(value, int) else value
