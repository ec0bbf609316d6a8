"""The bot on Discord's gateway, on a thread of its own beside the clock."""

import asyncio
import logging
import time
from contextlib import suppress
from math import inf
from threading import Thread

import aiohttp
import discord
from discord import app_commands

from bot.discord.commands import all_commands
from bot.discord.context import Interaction, explain
from bot.discord.controls import Control
from bot.discord.leagues import Leagues
from bot.posting.credentials import parse_bot_token
from bot.posting.errors import BadTokenError
from bot.posting.origin import configure_discord
from config.environment import Environment

# Discord resets the token of a bot that starts over 1,000 sessions a day, which is one in 87 s.
SECONDS_BETWEEN_SESSIONS = 90
FIRST_WAIT, LONGEST_WAIT = 10.0, 600.0

_BAD_TOKEN = 4004
_OUTAGES = (OSError, aiohttp.ClientError, discord.DiscordException)

log = logging.getLogger(__name__)


class _Tree(app_commands.CommandTree["Bot"]):
    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        await explain(interaction, error.__cause__ or error)


class Bot(discord.Client):
    def __init__(self, leagues: Leagues) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.leagues = leagues
        self.last_session = -inf
        self.tree = _Tree(self, allowed_contexts=app_commands.AppCommandContext(guild=True))
        for command in all_commands():
            self.tree.add_command(command)
        self.add_dynamic_items(Control)

    async def setup_hook(self) -> None:
        await self.tree.sync()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await asyncio.sleep(self.rest_needed())
        self.last_session = time.monotonic()

    def rest_needed(self) -> float:
        return max(self.last_session + SECONDS_BETWEEN_SESSIONS - time.monotonic(), 0)


class Connection:
    """Whatever becomes of it, the process lives on, so the clock runs and nothing restarts it."""

    def __init__(self, leagues: Leagues, env: Environment) -> None:
        self._leagues = leagues
        self._env = env
        self._stopping = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._run, name="discord", daemon=True)

    def start(self) -> None:
        configure_discord(self._env.discord_origin)
        self._thread.start()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._until_stopped())

    async def _until_stopped(self) -> None:
        online = asyncio.create_task(self._stay_online())
        await self._stopping.wait()
        online.cancel()
        with suppress(asyncio.CancelledError):
            await online

    async def _stay_online(self) -> None:
        wait = FIRST_WAIT
        while True:
            bot, began = Bot(self._leagues), time.monotonic()
            try:
                await self._session(bot)
            except BadTokenError as error:
                log.error("%s Slash commands are off until you start Commish again.", error)
                return
            except _OUTAGES:
                if wait == FIRST_WAIT:
                    log.warning("Discord is out of reach. The clock goes on, and Commish retries.")
            except Exception:
                log.exception("Commish's Discord bot has a bug. It will try again.")
            if time.monotonic() - began > LONGEST_WAIT:
                wait = FIRST_WAIT
            await asyncio.sleep(max(wait, bot.rest_needed()))
            wait = min(2 * wait, LONGEST_WAIT)

    async def _session(self, bot: Bot) -> None:
        refused = BadTokenError("Discord does not accept COMMISH_DISCORD_TOKEN.")
        try:
            async with bot:  # discord.py's own reconnecting would log a traceback for each try
                await bot.start(parse_bot_token(self._env.discord_token), reconnect=False)
        except discord.LoginFailure:
            raise refused from None
        except discord.ConnectionClosed as closed:
            raise refused if closed.code == _BAD_TOKEN else closed from None
