"""Hooks that let vcrpy record Discord's traffic, with its uploads and without its secrets."""

import re

from aiohttp import FormData

_TOKEN_IN_PATH = re.compile(rb"(/(?:webhooks|interactions)/\d+/)[\w.-]+")
_TOKEN_IN_JSON = re.compile(rb'("token": ?")[^"]+')


def scrub_request(request):
    """Remove a request's tokens, and make its body one that vcrpy can save.

    vcrpy cannot save a form, so only its JSON is kept, which names each file.
    """
    request.uri = _TOKEN_IN_PATH.sub(rb"\1SECRET", request.uri.encode()).decode()
    request.headers.pop("Authorization", None)
    if isinstance(request.body, FormData):
        (payload_json, *_), *_ = request.body()
        request.body = payload_json.decode()
    return request


def scrub_response(response):
    """Remove a response's tokens and cookies."""
    content = _TOKEN_IN_JSON.sub(rb"\1SECRET", response["body"]["string"])
    response["body"]["string"] = _TOKEN_IN_PATH.sub(rb"\1SECRET", content)
    response["headers"] = {
        k: v for k, v in response["headers"].items() if k.lower() != "set-cookie"
    }
    return response
