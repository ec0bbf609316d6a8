"""The service as a test sees it: its record of requests, its members' doings, and its bad days."""

import asyncio
import time
from dataclasses import dataclass
from functools import partial

from aiohttp import web

from bot.posting.timeouts import Timeouts
from testing.stand_ins.discord_server import schema
from testing.stand_ins.discord_server.faults import APPLIED, Fault, Trigger, spoiled
from testing.stand_ins.discord_server.gateway import Gateway
from testing.stand_ins.discord_server.interactions import (
    AUTOCOMPLETE,
    COMMAND,
    COMPONENT,
    Interaction,
    command_data,
)
from testing.stand_ins.discord_server.refusals import NotModelledError, RefusalError, known
from testing.stand_ins.discord_server.rest import ROUTES, Call
from testing.stand_ins.discord_server.server import Server, hang_up, read, reply
from testing.stand_ins.discord_server.world import COMMISSIONER, World

STALL_SECONDS = 1.0
_POSTS = ("/channels/{channel_id}/messages", "/webhooks/{webhook_id}/{webhook_token}")


@dataclass
class Exchange:
    kind: str  # "read", "post" (of a message) or "write" (anything else)
    route: str  # such as "GET /channels/{channel_id}"
    call: Call
    status: int | None = None  # None if no reply was sent


class DiscordStandIn(World):
    """A poster that is given `patience` notes its waits in `sleeps`, and takes no time over them.

    `validate` checks request bodies against the OpenAPI document.
    """

    commissioner = COMMISSIONER

    def __init__(self, *, validate=True, patience=None):
        super().__init__()
        self.validate = validate and schema.DOCUMENT.exists()
        self.requests = []  # clear it to start a count
        self.unmodelled = []  # what was refused only because it is not modeled
        self.sleeps = []
        self.patience = patience or Timeouts()
        self.patience.sleep = self.sleeps.append
        self.retry_after = 0.05  # what a 429 asks for
        self.answer_seconds = 3.0  # the real time in which an interaction must be answered
        self.gateway = Gateway(self)
        self._interactions = {}
        self._faults, self._before, self._after = [], [], []
        self._server = Server(self._routes())
        self.origin = self._server.origin
        self._wait_fully()

        origin = {"COMMISH_DISCORD_ORIGIN": self.origin}
        self.environ = origin | {"COMMISH_DISCORD_WEBHOOK": self.webhook.url}
        self.bot_environ = origin | {"COMMISH_DISCORD_TOKEN": self.token}
        self.settings = {
            "discord_server": self.guild.id,
            "news_channel": self.news.id,
            "commissioner": COMMISSIONER,
        }

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.close()

    def fail(self, fault, *, on=None, skip=0, times=1):
        """Spoil the next requests, after letting `skip` pass. `times` may be `math.inf`.

        `on` counts only one kind: "read", "post" or "write".
        """
        self._faults.append(Trigger(fault, on, skip, times))
        if fault is Fault.TIMEOUT:
            self.patience.read_seconds = self.patience.post_seconds = STALL_SECONDS / 2

    def before(self, action, *, on=None, skip=0, times=1):
        """Call `action()` as a request arrives."""
        self._before.append(Trigger(action, on, skip, times))

    def after(self, action, *, on=None, skip=0, times=1):
        """Call `action()` once a request has been dealt with, and before its reply is sent."""
        self._after.append(Trigger(action, on, skip, times))

    def go_down(self):
        """Refuse connections until `recover`."""
        self._server.stop()

    def recover(self):
        """Come back up, and drop the faults and actions that are still to come."""
        self._faults, self._before, self._after = [], [], []
        self._wait_fully()
        self._server.start()

    def command(self, name, /, *, by=COMMISSIONER, where=None, focused=None, **options):
        """Use a slash command, or with `focused` type into that option. It waits for the bot."""
        self.wait_for(lambda: self.gateway.socket is not None and self.commands)
        where = where or self.news
        data = command_data(self, where.guild, name, options, focused)
        return self._send(Interaction(self, AUTOCOMPLETE if focused else COMMAND, data, by, where))

    def press(self, message, name, *, by=COMMISSIONER, values=None):
        """Press the button with that label or custom id, or choose `values` in a menu."""
        self.wait_for(lambda: self.gateway.socket is not None)
        [part] = [p for p in message.components if name in (p.get("label"), p.get("custom_id"))]
        data = {"component_type": part["type"], "custom_id": part["custom_id"]}
        data |= {} if values is None else {"values": values}
        return self._send(Interaction(self, COMPONENT, data, by, message.channel, message))

    def wait_for(self, condition, seconds=30):
        """This blocks, so the bot must be running in another thread or process."""
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, "the bot did not do what was awaited"
            time.sleep(0.005)

    def interaction(self, token):
        return known(self._interactions, token, 10015, "Webhook")

    def _send(self, interaction):
        self._interactions[interaction.token] = interaction
        self._server.run(self.gateway.dispatch("INTERACTION_CREATE", interaction.json()))
        return interaction

    def _wait_fully(self):
        """Long enough that a busy machine is not taken for a silent Discord."""
        self.patience.read_seconds = self.patience.post_seconds = 60

    def _routes(self):
        return [
            web.get("/", self.gateway.serve),
            *(web.route(m, f"/api/v10{path}", partial(self._respond, path)) for m, path in ROUTES),
            web.route("*", "/{anything:.*}", partial(self._respond, None)),
        ]

    async def _respond(self, path, request):
        method = request.method
        kind = "read" if method == "GET" else "post" if path in _POSTS else "write"
        call = Call(dict(request.query), *await read(request))
        exchange = Exchange(kind, f"{method} {path or request.path}", call)
        self.requests.append(exchange)
        await _act(self._before, kind)
        fault = next(iter([each.effect for each in self._faults if each.fires(kind)]), None)
        if fault is Fault.TIMEOUT:
            return await self._stall(request)
        if fault in APPLIED:
            status, body = self._attempt(path, request, call)
        await _act(self._after, kind)
        if fault is Fault.REPLY_LOST:
            return hang_up(request)
        if fault:
            status, body = spoiled(fault, self.retry_after)
        exchange.status = status
        return reply(status, body)

    async def _stall(self, request):
        if not any(each.effect is Fault.TIMEOUT and each.times for each in self._faults):
            self._wait_fully()
        await asyncio.sleep(STALL_SECONDS)
        return hang_up(request)

    def _attempt(self, path, request, call):
        try:
            if path is None:
                raise NotModelledError(f"{request.method} {request.path}")
            open_to_all = path.startswith(("/webhooks", "/interactions"))
            if not open_to_all and request.headers.get("Authorization") != f"Bot {self.token}":
                raise RefusalError(401, 0, "401: Unauthorized")
            if self.validate and request.method not in ("GET", "DELETE"):
                schema.check_body(request.method, path, call.body)
            body = ROUTES[request.method, path](self, call, **request.match_info)
        except RefusalError as refusal:
            if isinstance(refusal, NotModelledError):
                self.unmodelled.append(refusal.message)
            return refusal.status, {"code": refusal.code, "message": refusal.message}
        return 204 if body is None else 200, body


async def _act(triggers, kind):
    for action in [each.effect for each in triggers if each.fires(kind)]:
        await asyncio.to_thread(action)
