"""The service as a test sees it: its spreadsheets, its record of requests, and its bad days."""

import json
import re
from collections.abc import Callable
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
from testing.stand_ins.sheets.refusals import NotModelledError, RefusalError, error_info
from testing.stand_ins.sheets.server import HangUpError, Server, encode
from testing.stand_ins.sheets.spreadsheet import Sheet, Spreadsheet
from testing.stand_ins.sheets.tokens import ACCOUNT, Tokens
from testing.stand_ins.sheets.uploading import convert

LONGEST_ADDRESS = 16_384
STALL_SECONDS = 1.0
_PATH = re.compile(r"/v4/spreadsheets/([\w-]+)(?::(\w+))?")


class Fault(Enum):
    QUOTA = auto()  # 429
    INTERNAL = auto()  # 500
    UNAVAILABLE = auto()  # 503
    HTML_502 = auto()
    TIMEOUT = auto()  # not applied, and no reply comes
    EXPIRED_TOKEN = auto()
    REPLY_LOST = auto()  # applied, and then the connection drops
    APPLIED_503 = auto()  # applied, and yet answered with 503


_ERRORS = {
    Fault.QUOTA: ("Quota exceeded.", 429, "RESOURCE_EXHAUSTED", error_info("RATE_LIMIT_EXCEEDED")),
    Fault.INTERNAL: ("Internal error encountered.", 500, "INTERNAL"),
    Fault.UNAVAILABLE: ("The service is currently unavailable.", 503, "UNAVAILABLE"),
}


class FakeClock:
    """Sleeping takes no time, and moves the clock on."""

    def __init__(self):
        self.now = 0.0
        self._lock = Lock()

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        with self._lock:
            self.now += seconds


@dataclass
class Exchange:
    kind: str  # "read", "write" or "token"
    target: str
    body: bytes
    time: float
    status: int | None = None  # None if no reply was sent
    reply_size: int = 0


@dataclass
class _Trigger:
    effect: Callable | Fault
    on: str | None
    skip: int
    times: float

    def fires(self, kind):
        if self.times <= 0 or kind not in ([self.on] if self.on else ["read", "write"]):
            return False
        self.skip -= 1
        self.times -= self.skip < 0
        return self.skip < 0


class SheetsStandIn:
    """In this process, `connect` gives this key a client on `clock`, so no wait is a real one.

    With `quotas`, the 61st read or write in a minute of that clock gets 429. Pass `clock=time`
    if the client is another process. `validate` checks requests against the discovery document.
    """

    account = ACCOUNT

    def __init__(self, *, clock=None, quotas=False, validate=True):
        self.clock = clock or FakeClock()
        self.quotas = quotas
        self.validate = validate and discovery.DOCUMENT.exists()
        self.api_enabled = True
        self.spreadsheets = {}
        self.requests = []  # Sheets requests; clear it to start a count
        self.token_requests = []
        self.unmodelled = []  # what was refused only because it is not modeled
        self._served = {"read": [], "write": []}
        self._faults, self._before, self._after = [], [], []
        self._lock = RLock()
        self._server = Server(self._respond)
        self.origin = self._server.origin
        self.tokens = Tokens(f"{self.origin}/token")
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
        return self._host([Sheet.sized(0, "Sheet1")], spreadsheet_id)

    def upload(self, path, spreadsheet_id=None):
        return self._host(convert(Path(path).read_bytes()), spreadsheet_id)

    def copy(self, spreadsheet):
        """File > Make a copy: a new id, and the markers come too."""
        twin = self._host(spreadsheet.sheets, None)
        twin.metadata = dict(spreadsheet.metadata)
        return twin

    def book(self, spreadsheet):
        return GoogleBook(spreadsheet.id, self.client)

    def fail(self, fault, *, on=None, skip=0, times=1):
        """Spoil the next requests, after letting `skip` pass. `times` may be `math.inf`.

        `on` counts only one kind: "read", "write" or "token". None counts reads and writes.
        """
        self._faults.append(_Trigger(fault, on, skip, times))
        if fault is Fault.TIMEOUT:
            self._set_timeouts(STALL_SECONDS / 4, STALL_SECONDS / 4)

    def before(self, action, *, on=None, skip=0, times=1):
        """Call `action()` as a request arrives. It may make requests of its own."""
        self._before.append(_Trigger(action, on, skip, times))

    def after(self, action, *, on=None, skip=0, times=1):
        """Call `action()` once a request has been dealt with, and before its reply is sent."""
        self._after.append(_Trigger(action, on, skip, times))

    def recover(self):
        """Drop the faults and actions that are still to come."""
        self._faults, self._before, self._after = [], [], []
        self._set_timeouts()

    def new_minute(self):
        """Forget the requests so far, in the record and in the quota."""
        self.requests.clear()
        self._served = {"read": [], "write": []}

    def _set_timeouts(self, read=READ_TIMEOUT, write=WRITE_TIMEOUT):
        self.client.reader.set_timeout(read)
        self.client.writer.set_timeout(write)

    def _host(self, sheets, spreadsheet_id):
        spreadsheet = Spreadsheet(spreadsheet_id or token_hex(22), sheets).snapshot()
        self.spreadsheets[spreadsheet.id] = spreadsheet
        return spreadsheet

    def _respond(self, method, target, headers, body):
        path = urlsplit(target).path
        kind = "token" if path == "/token" else "write" if ":batchUpdate" in path else "read"
        exchange = Exchange(kind, target, body, self.clock.monotonic())
        (self.token_requests if kind == "token" else self.requests).append(exchange)
        for action in self._due(self._before, kind):
            action()
        fault = next(iter(self._due(self._faults, kind)), None)
        with self._lock:
            status, reply = self._attempt(exchange, method, headers, fault)
            content = encode(reply)
        for action in self._due(self._after, kind):
            action()
        if fault is Fault.REPLY_LOST:
            raise HangUpError
        exchange.status, exchange.reply_size = status, len(content)
        return status, content

    def _due(self, triggers, kind):
        with self._lock:
            return [trigger.effect for trigger in triggers if trigger.fires(kind)]

    def _attempt(self, exchange, method, headers, fault):
        if fault is Fault.TIMEOUT:
            if not any(each.effect is fault and each.times for each in self._faults):
                self._set_timeouts()
            raise HangUpError(STALL_SECONDS)
        if fault is Fault.HTML_502:
            return 502, "<!DOCTYPE html><title>Error 502 (Server Error)</title>"
        if fault is Fault.EXPIRED_TOKEN:
            self.tokens.expire()
        try:
            if fault in _ERRORS:
                raise RefusalError(*_ERRORS[fault])
            result = self._serve(exchange, method, headers)
            if fault is Fault.APPLIED_503:
                raise RefusalError(*_ERRORS[Fault.UNAVAILABLE])
        except RefusalError as refusal:
            if isinstance(refusal, NotModelledError):
                self.unmodelled.append(refusal.message)
            return refusal.code, refusal.body()
        return result

    def _serve(self, exchange, method, headers):
        if exchange.kind == "token":
            return self.tokens.exchange(parse_qs(exchange.body.decode()))
        if len(exchange.target) > LONGEST_ADDRESS:
            return 400, "<!DOCTYPE html><title>Error 400 (Bad Request)</title>"
        address = urlsplit(exchange.target)
        found = _PATH.fullmatch(address.path)
        if not found or method != ("POST" if found[2] else "GET"):
            raise NotModelledError(f"{method} {address.path}")
        self._admit(exchange, headers)
        return 200, calls.answer(
            self.spreadsheets.get(found[1]),
            found[2] or "get",
            parse_qs(address.query),
            json.loads(exchange.body or "{}"),
            validate=self.validate,
        )

    def _admit(self, exchange, headers):
        if headers.get("Authorization", "").removeprefix("Bearer ") not in self.tokens.valid:
            unknown = "Request had invalid authentication credentials."
            raise RefusalError(unknown, 401, "UNAUTHENTICATED")
        if not self.api_enabled:
            off = "Google Sheets API has not been used in project 1 before or it is disabled."
            raise RefusalError(off, 403, "PERMISSION_DENIED", error_info("SERVICE_DISABLED"))
        served, now = self._served[exchange.kind], self.clock.monotonic()
        if self.quotas and len(served) >= 60 and now - served[-60] < 60 - 1e-6:  # rounding aside
            raise RefusalError(*_ERRORS[Fault.QUOTA])
        served.append(now)
