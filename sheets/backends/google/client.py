"""The HTTP client for one service account: authentication, quota and retries."""

import json
import logging
import time
from collections.abc import Callable, Sequence
from math import inf
from threading import Lock
from typing import TypeVar
from urllib.parse import urlencode

from google.auth.exceptions import RefreshError, TransportError
from google.auth.transport.requests import AuthorizedSession, Request
from gspread.exceptions import APIError
from gspread.http_client import HTTPClient
from requests import RequestException, Response, Session
from requests.adapters import HTTPAdapter
from tenacity import (
    RetryCallState,
    Retrying,
    retry_if_exception_type,
    stop_after_attempt,
    stop_after_delay,
    wait_exponential_jitter,
)

from config.environment import Environment
from config.errors import UnavailableError
from sheets.backends.google.errors import BadKeyError, Json, RefusedError, translate_error
from sheets.backends.google.keys import load_credentials, read_key
from sheets.backends.quota import Quota, QuotaClock
from sheets.limits import TooLargeError

ORIGIN = "https://sheets.googleapis.com"
# To connect, and for a reply. Google works on a request for up to 180 seconds, and a write that
# was sent again any sooner could race with itself.
READ_TIMEOUT, WRITE_TIMEOUT = (5.0, 45.0), (5.0, 190.0)
TRIES = 8  # the waits between them add up to more than the minute that a quota lasts
QUICK_TRIES, QUICK_SECONDS = 3, 10  # while nothing answers, since a person may be waiting
RETRY_SECONDS = 300
LONGEST_QUERY = 8_000  # half of what Google takes in an address

_MEGABYTE = 1_000_000
_HEADERS = {"User-Agent": "commish (gzip)"}  # Google compresses only for an agent that says gzip
_STOP_WHEN_BUSY = stop_after_attempt(TRIES) | stop_after_delay(RETRY_SECONDS)
_STOP_WHEN_UNREACHABLE = stop_after_attempt(QUICK_TRIES) | stop_after_delay(QUICK_SECONDS)
_T = TypeVar("_T")

log = logging.getLogger(__name__)


class _TransientGoogleError(Exception):
    """A failure that may not recur on the next try."""


class _NoReplyError(_TransientGoogleError):
    """No reply came. Unlike a busy Google, a dead connection is not worth a minute's wait."""


class Client:
    """Sends requests to the Sheets API within its quota, and retries them. Thread-safe."""

    def __init__(self, key: bytes, origin: str | None, quota: int, clock: QuotaClock) -> None:
        account_key = load_credentials(key)
        self.account: str = account_key.service_account_email  # the address to share a Sheet with
        tokens = Session()
        tokens.hooks["response"].append(_raise_if_busy)
        session = AuthorizedSession(account_key, auth_request=Request(tokens))  # type: ignore[no-untyped-call]
        session.headers.update(_HEADERS)
        session.stream = True  # so that a reply can be given up before it fills the memory
        session.trust_env = tokens.trust_env = origin is None  # no proxy for this machine
        self.origin = origin or ORIGIN
        session.mount(self.origin, HTTPAdapter(pool_maxsize=2 * quota))
        self.reader, self.writer = (
            HTTPClient(account_key, session),
            HTTPClient(account_key, session),
        )
        self.reader.set_timeout(READ_TIMEOUT)
        self.writer.set_timeout(WRITE_TIMEOUT)
        self.max_read_megabytes = inf  # a host lowers it
        self._clock = clock
        self._reads, self._writes = Quota(quota, clock), Quota(quota, clock)

    def get(self, spreadsheet: str, mask: str, ranges: Sequence[str] = ()) -> bytes:
        """Return the spreadsheet's masked fields as JSON, for these ranges or else every tab."""
        if _fit_in_address(ranges):
            return self._read(spreadsheet, {"fields": mask, "ranges": list(ranges)})
        return self._read(f"{spreadsheet}:getByDataFilter", {"fields": mask}, _filters(ranges))

    def get_values(self, spreadsheet: str, shown_as: str, ranges: Sequence[str]) -> bytes:
        """Return the bare values of these ranges as JSON."""
        path, option = f"{spreadsheet}/values:batchGet", {"valueRenderOption": shown_as}
        if _fit_in_address(ranges):
            return self._read(path, {**option, "ranges": list(ranges)})
        return self._read(f"{path}ByDataFilter", {}, _filters(ranges) | option)

    def _read(self, path: str, query: Json, body: Json | None = None) -> bytes:
        return self._with_retries(lambda: self._send(path, query, body))

    def update(
        self, spreadsheet: str, mask: str, body: Json, *, is_applied: Callable[[], bool]
    ) -> bytes | None:
        """Send a batchUpdate, and return Google's reply.

        Return None if the request failed and yet `is_applied` finds that the write went through.
        """

        def attempt() -> bytes | None:
            try:
                return self._send(
                    f"{spreadsheet}:batchUpdate", {"fields": mask}, body, writing=True
                )
            except (
                _TransientGoogleError,
                RefusedError,
            ):  # refused, perhaps, as an earlier try's repeat
                if is_applied():
                    return None
                raise

        return self._with_retries(attempt)

    def _with_retries(self, attempt: Callable[[], _T]) -> _T:
        retrying = Retrying(
            retry=retry_if_exception_type(_TransientGoogleError),
            wait=wait_exponential_jitter(max=32),
            stop=_should_stop,
            sleep=self._clock.sleep,
            before_sleep=_log_retry,
            reraise=True,
        )
        try:
            return retrying(attempt)
        except _TransientGoogleError as error:
            raise UnavailableError(
                f"Google Sheets {error}. Try again later: a step is saved whole or not at all, "
                "and the league carries on from where the Sheet stands."
            ) from None

    def _send(self, path: str, query: Json, body: Json | None, *, writing: bool = False) -> bytes:
        http, quota = (self.writer, self._writes) if writing else (self.reader, self._reads)
        try:
            with quota.ticket():
                reply = http.request(
                    "post" if body else "get",
                    f"{self.origin}/v4/spreadsheets/{path}",
                    params=query | {"prettyPrint": "false"},
                    data=json.dumps(body, separators=(",", ":")).encode() if body else None,
                    headers={"Content-Type": "application/json"} if body else None,
                )
                return _read_body(reply, inf if writing else self.max_read_megabytes)
        except APIError as error:
            if _is_busy(error.response):
                raise _TransientGoogleError(
                    f"is busy (error {error.response.status_code})"
                ) from None
            raise translate_error(error, self.account, writing=writing) from None
        except (RequestException, TransportError):
            raise _NoReplyError("cannot be reached; check the internet connection") from None
        except RefreshError as error:
            if error.retryable:
                raise _TransientGoogleError("is busy (its sign-in service)") from None
            raise BadKeyError(
                f"Google refused the key of {self.account}. It may have been deleted, or this "
                "computer's clock may be wrong."
            ) from None


def _fit_in_address(ranges: Sequence[str]) -> bool:
    return len(urlencode({"ranges": ranges}, doseq=True)) <= LONGEST_QUERY


def _filters(ranges: Sequence[str]) -> Json:
    return {"dataFilters": [{"a1Range": each} for each in ranges]}


def _read_body(reply: Response, max_megabytes: float) -> bytes:
    chunks, size = [], 0
    with reply:
        for chunk in reply.iter_content(_MEGABYTE):
            chunks.append(chunk)
            if (size := size + len(chunk)) > max_megabytes * _MEGABYTE:
                raise TooLargeError(
                    f"This Sheet is too large for a shared bot, which reads {max_megabytes:g} MB "
                    "at most. Move large tabs that the league does not use to another spreadsheet, "
                    "or run the league yourself with `commish init`."
                )
    return b"".join(chunks)


def _failure(state: RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None


def _should_stop(state: RetryCallState) -> bool:
    return (
        _STOP_WHEN_UNREACHABLE if isinstance(_failure(state), _NoReplyError) else _STOP_WHEN_BUSY
    )(state)


def _log_retry(state: RetryCallState) -> None:
    """Log a retry: as a warning once, when the waits grow long, and otherwise as information."""
    level = logging.WARNING if state.attempt_number == QUICK_TRIES else logging.INFO
    log.log(level, "Google Sheets %s. Retrying for a minute or two.", _failure(state))


def _is_busy(response: Response) -> bool:
    """Return whether to try again. 409 is ABORTED: the request met another, and did nothing."""
    return response.status_code in (408, 409, 429) or response.status_code >= 500


def _raise_if_busy(response: Response, **_: object) -> None:
    """Raise a retryable error if the token service is busy.

    Left to itself, google-auth reports a 502 from the token service as a refused key.
    """
    if _is_busy(response):
        raise _TransientGoogleError(f"is busy (error {response.status_code} at sign-in)")


_clients: dict[tuple[bytes, str | None], Client] = {}
_clients_lock = Lock()


def connect(env: Environment, clock: QuotaClock = time) -> Client:
    """Return the client for the environment's key.

    There is one for each key, so that its books share a quota. It keeps its first clock.
    """
    identity = read_key(env), env.sheets_origin
    with _clients_lock:
        if identity not in _clients:
            _clients[identity] = Client(*identity, env.google_quota, clock)
        return _clients[identity]
