"""Just enough of the gateway for a bot to come online and be sent interactions."""

from itertools import count

from aiohttp import web

from testing.stand_ins.discord_server.model import BOT, user_json

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID_SESSION, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
_PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15  # members, presences and message content


class Gateway:
    """The WebSocket over which a bot identifies itself and receives events."""

    def __init__(self, model):
        self.identifies = 0
        self.socket = None  # that of the last bot to come online, while it stays
        self._model = model
        self._sequence = count(1)

    async def serve(self, request):
        """Talk to one bot until it disconnects."""
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
        try:
            async for frame in socket:
                await self._handle_frame(socket, frame.json(), f"ws://{request.host}")
        finally:
            if self.socket is socket:
                self.socket = None
        return socket

    async def dispatch(self, event, data, socket=None):
        """Send an event, by default to the bot that is online."""
        frame = {"op": _DISPATCH, "t": event, "s": next(self._sequence), "d": data}
        await (self.socket if socket is None else socket).send_json(frame)

    async def _handle_frame(self, socket, frame, address):
        if frame["op"] == _HEARTBEAT:
            await socket.send_json({"op": _ACK})
        elif frame["op"] == _RESUME:
            await socket.send_json({"op": _INVALID_SESSION, "d": False})
        elif frame["op"] != _IDENTIFY:
            self._model.unmodeled.append(f"gateway opcode {frame['op']}")
        elif frame["d"]["token"] != self._model.token:
            await socket.close(code=4004)
        elif frame["d"]["intents"] & _PRIVILEGED_INTENTS:
            await socket.close(code=4014)
        else:
            await self._send_ready(socket, address)

    async def _send_ready(self, socket, address):
        self.identifies += 1
        guilds = [guild for guild in self._model.guilds.values() if BOT in guild.members]
        ready = {
            "user": user_json(BOT),
            "application": {"id": BOT, "flags": 0},
            "guilds": [{"id": guild.id, "unavailable": True} for guild in guilds],
            "session_id": str(self.identifies),
            "resume_gateway_url": address,
        }
        await self.dispatch("READY", ready, socket)
        for guild in guilds:
            channels = [c.json() for c in self._model.channels.values() if c.guild is guild]
            inside = {"channels": channels, "members": [guild.member_json(BOT)]}
            arrived = {"unavailable": False, "member_count": len(guild.members)}
            await self.dispatch("GUILD_CREATE", guild.json() | inside | arrived, socket)
        self.socket = socket
