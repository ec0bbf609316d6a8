"""The stand-in as a test uses it: host spreadsheets, record requests, and inject faults."""

import json
import re
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from secrets import token_hex
from threading import Lock, RLock
from urllib.parse import parse_qs, urlsplit

from config.environment import Environment
from sheets.backends.google import GoogleBook, connect
from sheets.backends.google.client import READ_TIMEOUT, WRITE_TIMEOUT
from testing.stand_ins.sheets import calls, discovery
from testing.stand_ins.sheets.errors import SheetsApiError, SheetsNotModeledError, error_info
from testing.stand_ins.sheets.server import HangUpError, SheetsHttpServer, encode
from testing.stand_ins.sheets.spreadsheet import Sheet, Spreadsheet
from testing.stand_ins.sheets.tokens import ACCOUNT, TokenService
from testing.stand_ins.sheets.uploading import convert
from testing.stand_ins.triggers import Trigger, due_effects

MAX_URL_LENGTH = 16_384
STALL_SECONDS = 1.0
PATH = re.compile(r"/v4/spreadsheets/([\w-]+)(?:[:/](\w+|values:\w+))?")  # with its call


class SheetsFault(Enum):
    """A failure that a test can ask for with `SheetsStandIn.fail`."""

    QUOTA = auto()  # 429
    ABORTED = auto()  # 409
    INTERNAL = auto()  # 500
    UNAVAILABLE = auto()  # 503
    HTML_502 = auto()
    TIMEOUT = auto()  # not applied, and no reply comes
    EXPIRED_TOKEN = auto()
    REPLY_LOST = auto()  # applied, and then the connection drops
    APPLIED_503 = auto()  # applied, and yet answered with 503


_ERRORS = {
    SheetsFault.QUOTA: (
        "Quota exceeded.",
        429,
        "RESOURCE_EXHAUSTED",
        error_info("RATE_LIMIT_EXCEEDED"),
    ),
    SheetsFault.ABORTED: ("The operation was aborted.", 409, "ABORTED"),
    SheetsFault.INTERNAL: ("Internal error encountered.", 500, "INTERNAL"),
    SheetsFault.UNAVAILABLE: ("The service is currently unavailable.", 503, "UNAVAILABLE"),
}


class FakeClock:
    """A clock on which sleeping takes no real time."""

    def __init__(self):
        self.now = 0.0
        self._lock = Lock()

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        with self._lock:
            self.now += seconds


@dataclass
class SheetsExchange:
    """One request that the stand-in received, and the status and size of its reply."""

    kind: str  # "read", "write" or "token"
    target: str
    body: bytes
    time: float
    status: int | None = None  # None if no reply was sent
    reply_size: int = 0


class SheetsStandIn:
    """A running stand-in for Google Sheets, with a service account's key for it.

    In this process, `connect` gives that key a client on `clock`, so no wait is a real one. With
    `quotas`, the 61st read or write in a minute of that clock gets 429. Pass `clock=time` if the
    client is another process.

    `validate` checks requests against the discovery document where that is present. Where it is
    not, the tests in tests/recordings/test_schemas.py show as skipped.
    """

    account = ACCOUNT

    def __init__(self, *, clock=None, quotas=False, validate=True):
        self.clock = clock or FakeClock()
        self.quotas, self.per_minute = quotas, 60  # Google raises the second on request
        self.validate = validate and discovery.DOCUMENT.exists()
        self.api_enabled = True
        self.spreadsheets = {}
        self.requests = []  # Sheets requests; clear it to start a count
        self.token_requests = []
        self.unmodeled = []  # what was refused only because it is not modeled
        self._request_times = {"read": [], "write": []}
        self._faults, self._before, self._after = [], [], []
        self._before_change = []
        self._lock = RLock()
        self._server = SheetsHttpServer(self._respond)
        self.origin = self._server.origin
        self.tokens = TokenService(f"{self.origin}/token")
        key = json.dumps(self.tokens.key)
        self.environ = {"COMMISH_GOOGLE_KEY": key, "COMMISH_SHEETS_ORIGIN": self.origin}
        self.env = Environment(google_key=key, sheets_origin=self.origin, _env_file=None)
        self.client = connect(self.env, self.clock)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.close()
        self.client.reader.session.close()

    def blank(self, spreadsheet_id=None):
        """Add an empty spreadsheet, and return it."""
        return self._add_spreadsheet([Sheet.sized(0, "Sheet1")], spreadsheet_id)

    def upload(self, path, spreadsheet_id=None):
        """Add a spreadsheet converted from an .xlsx file, and return it."""
        return self._add_spreadsheet(convert(Path(path).read_bytes()), spreadsheet_id)

    def copy(self, spreadsheet):
        """Do as File > Make a copy does: the copy has a new id, and the same commit markers."""
        duplicate = self._add_spreadsheet(spreadsheet.sheets, None)
        duplicate.metadata = dict(spreadsheet.metadata)
        return duplicate

    def book(self, spreadsheet):
        """Return a `GoogleBook` that reaches a spreadsheet through the stand-in."""
        return GoogleBook(spreadsheet.id, self.client)

    def fail(self, fault, *, on=None, skip=0, times=1):
        """Fail the next requests, after letting `skip` pass. `times` may be `math.inf`.

        `on` counts only one kind: "read", "write" or "token". None counts reads and writes.
        """
        self._faults.append(Trigger(fault, _kinds(on), skip, times))
        if fault is SheetsFault.TIMEOUT:
            self._set_timeouts(STALL_SECONDS / 4, STALL_SECONDS / 4)

    def before(self, action, *, on=None, skip=0, times=1):
        """Call `action()` as a request arrives. It may make requests of its own."""
        self._before.append(Trigger(action, _kinds(on), skip, times))

    def after(self, action, *, on=None, skip=0, times=1):
        """Call `action()` once a request has been dealt with, and before its reply is sent."""
        self._after.append(Trigger(action, _kinds(on), skip, times))

    def before_next_change(self, action):
        """Call `action()` as the next write that gets past its faults is about to be applied.

        `recover` does not drop it.
        """
        self._before_change.append(action)

    def recover(self):
        """Drop the faults and actions that are still to come."""
        self._faults, self._before, self._after = [], [], []
        self._set_timeouts()

    def new_minute(self):
        """Forget the requests so far, in the record and in the quota."""
        self.requests.clear()
        self._request_times = {"read": [], "write": []}

    def _set_timeouts(self, read=READ_TIMEOUT, write=WRITE_TIMEOUT):
        self.client.reader.set_timeout(read)
        self.client.writer.set_timeout(write)

    def _add_spreadsheet(self, sheets, spreadsheet_id):
        spreadsheet = Spreadsheet(spreadsheet_id or token_hex(22), sheets).snapshot()
        self.spreadsheets[spreadsheet.id] = spreadsheet
        return spreadsheet

    def _respond(self, method, target, headers, body):
        kind = _request_kind(urlsplit(target).path)
        exchange = SheetsExchange(kind, target, body, self.clock.monotonic())
        (self.token_requests if kind == "token" else self.requests).append(exchange)
        for action in self._due(self._before, kind):
            action()
        fault = next(iter(self._due(self._faults, kind)), None)
        with self._lock:
            status, reply = self._attempt(exchange, method, headers, fault)
            content = encode(reply)
        for action in self._due(self._after, kind):
            action()
        if fault is SheetsFault.REPLY_LOST:
            raise HangUpError
        exchange.status, exchange.reply_size = status, len(content)
        return status, content

    def _due(self, triggers, kind):
        with self._lock:
            return due_effects(triggers, kind)

    def _attempt(self, exchange, method, headers, fault):
        if fault is SheetsFault.TIMEOUT:
            if not any(each.effect is fault and each.times for each in self._faults):
                self._set_timeouts()
            raise HangUpError(STALL_SECONDS)
        if fault is SheetsFault.HTML_502:
            return 502, "<!DOCTYPE html><title>Error 502 (Server Error)</title>"
        if fault is SheetsFault.EXPIRED_TOKEN:
            self.tokens.expire()
        try:
            if fault in _ERRORS:
                raise SheetsApiError(*_ERRORS[fault])
            result = self._serve(exchange, method, headers)
            if fault is SheetsFault.APPLIED_503:
                raise SheetsApiError(*_ERRORS[SheetsFault.UNAVAILABLE])
        except SheetsApiError as error:
            if isinstance(error, SheetsNotModeledError):
                self.unmodeled.append(error.message)
            return error.code, error.body()
        return result

    def _serve(self, exchange, method, headers):
        if exchange.kind == "token":
            return self.tokens.exchange(parse_qs(exchange.body.decode()))
        if len(exchange.target) > MAX_URL_LENGTH:
            return 400, "<!DOCTYPE html><title>Error 400 (Bad Request)</title>"
        address = urlsplit(exchange.target)
        found = PATH.fullmatch(address.path)
        if not found or method != ("GET" if found[2] in (None, "values:batchGet") else "POST"):
            raise SheetsNotModeledError(f"{method} {address.path}")
        self._check_token_and_quota(exchange, headers)
        while exchange.kind == "write" and self._before_change:
            self._before_change.pop(0)()
        return 200, calls.answer(
            self.spreadsheets.get(found[1]),
            found[2] or "get",
            parse_qs(address.query),
            json.loads(exchange.body or "{}"),
            validate=self.validate,
        )

    def _check_token_and_quota(self, exchange, headers):
        if headers.get("Authorization", "").removeprefix("Bearer ") not in self.tokens.valid:
            unknown = "Request had invalid authentication credentials."
            raise SheetsApiError(unknown, 401, "UNAUTHENTICATED")
        if not self.api_enabled:
            off = "Google Sheets API has not been used in project 1 before or it is disabled."
            raise SheetsApiError(off, 403, "PERMISSION_DENIED", error_info("SERVICE_DISABLED"))
        served, now = self._request_times[exchange.kind], self.clock.monotonic()
        limit = self.per_minute
        if self.quotas and len(served) >= limit and now - served[-limit] < 60 - 1e-6:  # rounding
            raise SheetsApiError(*_ERRORS[SheetsFault.QUOTA])
        served.append(now)


def _request_kind(path):
    if path == "/token":
        return "token"
    return "write" if ":batchUpdate" in path else "read"


def _kinds(on):
    return (on,) if on else ("read", "write")
