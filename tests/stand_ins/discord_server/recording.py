"""Hooks that let vcrpy record Discord's traffic, with its uploads and without its secrets."""

import json
import re

from aiohttp import FormData

_TOKEN_IN_PATH = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")
_TOKEN_IN_JSON = re.compile(rb'("token": ?")[^"]+')


def scrub_request(request):
    """vcrpy cannot save a form, so it becomes JSON, with the name of each file in it."""
    request.uri = _TOKEN_IN_PATH.sub(r"\1SECRET", request.uri)
    request.headers.pop("Authorization", None)
    if isinstance(request.body, FormData):
        parts = {options["name"]: _part(value) for options, _, value in request.body._fields}
        request.body = json.dumps(parts)
    return request


def scrub_response(response):
    content = _TOKEN_IN_JSON.sub(rb"\1SECRET", response["body"]["string"])
    text = _TOKEN_IN_PATH.sub(r"\1SECRET", content.decode())
    response["body"]["string"] = text.encode()
    response["headers"] = {
        k: v for k, v in response["headers"].items() if k.lower() != "set-cookie"
    }
    return response


def _part(value):
    """A picture's bytes differ from one machine's fonts to another's, so they are left out."""
    return json.loads(value) if isinstance(value, str) else "a file"
