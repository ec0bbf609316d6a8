"""Run discord.py from blocking code, with our timeouts and retries in place of its own.

Left alone, it waits five minutes for a reply, sleeps for as long as a 429 asks, and sends a
webhook's post five times over on a 5xx, though any of them may have landed. An aiohttp trace sees
each reply first, and ends the attempt there.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord
from tenacity import (
    RetryCallState,
    Retrying,
    before_sleep_log,
    retry_if_exception,
    stop_after_attempt,
    stop_before_delay,
    wait_exponential,
    wait_random,
)

from bot.posting.errors import RefusedPostError
from bot.posting.timeouts import Timeouts
from config.errors import UnavailableError

_MAX_TRIES = 3
_MAX_WAIT_SECONDS = 6

_UNREACHABLE = "cannot be reached; check the internet connection"
_BACK_OFF = wait_exponential(multiplier=0.25) + wait_random(0, 0.25)
_T = TypeVar("_T")

Job = Callable[[aiohttp.TraceConfig], Awaitable[_T]]  # it gives the trace to its HTTP session

log = logging.getLogger(__name__)


class _TransientDiscordError(Exception):
    """A failure that may pass. `final` rules out retrying now; `wait` is the least delay."""

    def __init__(self, what: str, *, final: bool = False, wait: float = 0.0) -> None:
        super().__init__(what)
        self.final, self.wait = final, wait


def call_with_retries(job: Job[_T], timeouts: Timeouts, *, repeatable: bool) -> _T:
    """Run an async job to its end, retrying failures that may pass.

    Unless the job is `repeatable`, it is not tried again once it may have posted.
    """
    retrying = Retrying(
        retry=retry_if_exception(
            lambda error: isinstance(error, _TransientDiscordError) and not error.final
        ),
        wait=_retry_delay,
        stop=stop_after_attempt(_MAX_TRIES) | stop_before_delay(_MAX_WAIT_SECONDS),
        sleep=timeouts.sleep,
        before_sleep=before_sleep_log(log, logging.INFO),
        reraise=True,
    )
    try:
        return retrying(lambda: asyncio.run(_DiscordAttempt(timeouts, repeatable).run(job)))
    except _TransientDiscordError as failure:
        raise UnavailableError(f"Discord {failure}. Try again later.") from None


def _retry_delay(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    return max(_BACK_OFF(state), error.wait if isinstance(error, _TransientDiscordError) else 0)


class _DiscordAttempt:
    """One try at a job, which watches each HTTP request that the job makes.

    The libraries' errors hold a webhook's address, so none is kept as a cause.
    """

    def __init__(self, timeouts: Timeouts, repeatable: bool) -> None:
        self._timeouts = timeouts
        self._repeatable = repeatable

    async def run(self, job: Job[_T]) -> _T:
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._on_request_start)
        trace.on_request_end.append(self._on_request_end)
        trace.on_request_exception.append(self._on_request_exception)
        try:
            async with asyncio.timeout(None) as self._deadline:  # each request sets it
                return await job(trace)
        except TimeoutError:
            raise _TransientDiscordError("is not answering", final=True) from None
        except discord.HTTPException as error:
            reason = error.text or f"error {error.status}"
            raise RefusedPostError(f'Discord refused, saying "{reason}".') from None

    async def _on_request_start(
        self, _: object, __: object, sent: aiohttp.TraceRequestStartParams
    ) -> None:
        reading = sent.method == "GET"
        seconds = self._timeouts.read_seconds if reading else self._timeouts.post_seconds
        self._deadline.reschedule(asyncio.get_running_loop().time() + seconds)

    async def _on_request_end(
        self, _: object, __: object, end: aiohttp.TraceRequestEndParams
    ) -> None:
        reply = end.response
        await reply.read()
        self._deadline.reschedule(None)  # discord.py may now rest, to stay within a rate limit
        from_discord = reply.content_type == "application/json"  # else a page from in between
        if reply.status == 429:
            wait = (await reply.json()).get("retry_after", 0) if from_discord else 0
            banned = "Via" not in reply.headers  # by Cloudflare, and not for seconds
            raise _TransientDiscordError("has asked for a pause", final=banned, wait=wait)
        if reply.status >= 500 or not from_discord:
            trouble = f"is in trouble (error {reply.status})"
            raise _TransientDiscordError(trouble, final=self._could_post_twice(end.method))

    async def _on_request_exception(
        self, _: object, __: object, end: aiohttp.TraceRequestExceptionParams
    ) -> None:
        if isinstance(end.exception, aiohttp.ClientConnectorError):  # nothing was sent
            raise _TransientDiscordError(_UNREACHABLE) from None
        if isinstance(end.exception, aiohttp.ClientError | OSError):
            raise _TransientDiscordError(
                _UNREACHABLE, final=self._could_post_twice(end.method)
            ) from None

    def _could_post_twice(self, method: str) -> bool:
        """Return whether retrying after this request could post a message twice."""
        return method != "GET" and not self._repeatable
