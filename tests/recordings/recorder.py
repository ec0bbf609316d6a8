"""Recording a run with vcrpy, and replaying it with no server."""

import gzip
import os
import re
import shlex
import socket
from contextlib import chdir, contextmanager
from dataclasses import asdict, dataclass
from itertools import count
from json import dumps, loads
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import vcr
import yaml
from pydantic import SecretStr
from typer.testing import CliRunner

from bot.cli.app import app
from bot.posting.credentials import parse_bot_token, parse_webhook_address
from config.environment import Environment, variable_name
from config.errors import CommishError
from sheets.backends.google import client
from sheets.backends.google.keys import read_key
from testing.paths import CASSETTES
from testing.stand_ins.discord_server.recording import scrub_request, scrub_response
from testing.stand_ins.sheets.tokens import TokenService

STAND_INS = "the loopback stand-ins, so it is no evidence about Google or Discord"
LIVE = "Google and Discord"

_GOOGLE_TOKEN = re.compile(rb'("(?:access|id|refresh)_token": ?")[^"]+')
_LOOPBACK_PORT = re.compile(r"(?<=//127\.0\.0\.1):\d+")
_HEADERS_READ = ("content-type", "via")
_LONGEST_PLAIN_REPLY = 20_000  # bytes. A reading of a Sheet is kept gzipped, as Google sends it
_SHEETS_REPLIES = (b'{"sheets"', b'{"updatedSpreadsheet"')


@dataclass(frozen=True)
class CassetteLabel:
    """The heading of a cassette: where it was recorded, and the ids in its requests.

    A replay needs the ids. None of them is secret.
    """

    recorded_from: str
    spreadsheet: str
    webhook: int
    channel: str


def cassette_path(run, folder=CASSETTES):
    return folder / f"{run.name}.yaml"


def record(run, label, env, folder=CASSETTES):
    """Record a run. The old cassette is replaced only by a whole run that holds no secret."""
    with TemporaryDirectory() as scratch:
        draft = cassette_path(run, Path(scratch))
        with _cassette(draft, record_mode="all", before_record_response=_scrub_response):
            _run_commands(run, label, env)
        text = yaml.safe_dump({"label": asdict(label)}, sort_keys=False) + draft.read_text("utf-8")
    recorded = plain_text(text)
    if any(secret in recorded for secret in _secrets(env)):
        raise CommishError(f"{run.name} would hold a secret, so it was not saved.")
    cassette_path(run, folder).write_text(text, "utf-8")


def recorded_requests(run):
    """Return the method, uri and body of each request in a run's cassette."""
    document = yaml.load(cassette_path(run).read_text("utf-8"), yaml.CSafeLoader)
    return [each["request"] for each in document["interactions"]]


def plain_text(text):
    """Return all that a cassette says, unfolded and unzipped."""
    document = yaml.load(text, yaml.CSafeLoader)
    replies = (each["response"] for each in document["interactions"])
    zipped = [each.pop("body") for each in replies if "Content-Encoding" in each["headers"]]
    unzipped = (gzip.decompress(body["string"]).decode() for body in zipped)
    return "\n".join([str(document), *unzipped])


def replay(run):
    """Replay a run, and return how many of its recorded requests were never made.

    A request that is not the recorded one raises an error.
    """
    path = cassette_path(run)
    label = CassetteLabel(**yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)["label"])
    with socket.socket() as unused:  # a port of our own, on which nothing listens
        unused.bind(("127.0.0.1", 0))
        origin = f"http://127.0.0.1:{unused.getsockname()[1]}"
        env = Environment(
            google_key=dumps(TokenService(f"{origin}/token").key),
            discord_webhook=f"https://discord.com/api/webhooks/{label.webhook}/{'x' * 68}",
            discord_token="not.a.token",
            sheets_origin=origin,
            discord_origin=origin,
            _env_file=None,
        )
        with _cassette(path, record_mode="none") as cassette:
            _run_commands(run, label, env)
    return len(cassette) - cassette.play_count


def _run_commands(run, label, env):
    route = "discord_token" if run.as_bot else "discord_webhook"
    values = {"book": label.spreadsheet, "secret": "known to all"}
    values |= env.model_dump(include={"google_key", route, "sheets_origin", "discord_origin"})
    environ = dict.fromkeys(name for name in os.environ if name.startswith("COMMISH_")) | {
        variable_name(name): value.get_secret_value() if isinstance(value, SecretStr) else value
        for name, value in values.items()
    }
    with _made_repeatable(run):
        for command in run.commands:
            words = shlex.split(command.format(channel=label.channel))
            result = CliRunner().invoke(app, words, env=environ, catch_exceptions=False)
            assert result.exit_code == 0, result.output


@contextmanager
def _made_repeatable(run):
    """Fix what would differ between two runs: the time, the machine, and each commit's token."""
    tokens = (f"{run.name} {number}" for number in count(1))
    with (
        TemporaryDirectory() as folder,
        chdir(folder),  # away from any .env
        patch("bot.service.league_service.utc_now", lambda: run.now),
        patch("bot.service.outbox.node", lambda: "the recorder"),
        patch("sheets.backends.google.book.token_hex", lambda _: next(tokens)),
        patch.dict(client._clients, clear=True),  # so that each run signs in
    ):
        yield


def _cassette(path, **options):
    return vcr.use_cassette(
        path,
        match_on=["method", "path", "query", "body"],
        filter_post_data_parameters=["assertion"],
        decode_compressed_response=True,
        before_record_request=_scrub_request,
        **options,
    )


def _scrub_request(request):
    request = scrub_request(request)
    request.uri = _LOOPBACK_PORT.sub("", request.uri)
    request.headers = _headers_that_are_read(request.headers)
    return request


def _scrub_response(response):
    response = scrub_response(response)
    content = _GOOGLE_TOKEN.sub(rb"\1SECRET", response["body"]["string"])
    response["headers"] = _headers_that_are_read(response["headers"])
    if len(content) > _LONGEST_PLAIN_REPLY and content.startswith(_SHEETS_REPLIES):
        content = gzip.compress(content, mtime=0)
        response["headers"]["Content-Encoding"] = ["gzip"]
    response["body"]["string"] = content
    return response


def _headers_that_are_read(headers):
    return {name: value for name, value in headers.items() if name.lower() in _HEADERS_READ}


def _secrets(env):
    key = loads(read_key(env))
    yield from (key["private_key_id"], key["private_key"].splitlines()[2], "ya29.", "assertion=")
    if env.discord_webhook:
        yield parse_webhook_address(env.discord_webhook, variable_name("discord_webhook")).token
    if env.discord_token:
        yield parse_bot_token(env.discord_token)
