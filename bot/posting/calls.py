"""Running discord.py from plain code, with our time-outs and retries in place of its own.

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

TRIES = 3
LONGEST_WAIT_SECONDS = 6

_OUT_OF_REACH = "cannot be reached; check the internet connection"
_BACK_OFF = wait_exponential(multiplier=0.25) + wait_random(0, 0.25)
_T = TypeVar("_T")

Job = Callable[[aiohttp.TraceConfig], Awaitable[_T]]  # it gives the trace to its HTTP session

log = logging.getLogger(__name__)


class _HiccupError(Exception):
    """A failure that a later try may not meet. `final` rules out another try now."""

    def __init__(self, what: str, *, final: bool = False, wait: float = 0.0) -> None:
        super().__init__(what)
        self.final, self.wait = final, wait


def call(job: Job[_T], patience: Timeouts, *, repeatable: bool) -> _T:
    """Unless the job is `repeatable`, it is not tried again once it may have posted."""
    retrying = Retrying(
        retry=retry_if_exception(lambda error: isinstance(error, _HiccupError) and not error.final),
        wait=_wait,
        stop=stop_after_attempt(TRIES) | stop_before_delay(LONGEST_WAIT_SECONDS),
        sleep=patience.sleep,
        before_sleep=before_sleep_log(log, logging.INFO),
        reraise=True,
    )
    try:
        return retrying(lambda: asyncio.run(_Attempt(patience, repeatable).run(job)))
    except _HiccupError as hiccup:
        raise UnavailableError(f"Discord {hiccup}. Try again later.") from None


def _wait(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    return max(_BACK_OFF(state), error.wait if isinstance(error, _HiccupError) else 0)


class _Attempt:
    """The libraries' errors hold a webhook's address, so none is kept as a cause."""

    def __init__(self, patience: Timeouts, repeatable: bool) -> None:
        self._patience = patience
        self._repeatable = repeatable

    async def run(self, job: Job[_T]) -> _T:
        trace = aiohttp.TraceConfig()
        trace.on_request_start.append(self._started)
        trace.on_request_end.append(self._answered)
        trace.on_request_exception.append(self._failed)
        try:
            async with asyncio.timeout(None) as self._deadline:  # each request sets it
                return await job(trace)
        except TimeoutError:
            raise _HiccupError("is not answering", final=True) from None
        except discord.HTTPException as error:
            said = error.text or f"error {error.status}"
            raise RefusedPostError(f'Discord refused, saying "{said}".') from None

    async def _started(self, _: object, __: object, sent: aiohttp.TraceRequestStartParams) -> None:
        reading = sent.method == "GET"
        seconds = self._patience.read_seconds if reading else self._patience.post_seconds
        self._deadline.reschedule(asyncio.get_running_loop().time() + seconds)

    async def _answered(self, _: object, __: object, end: aiohttp.TraceRequestEndParams) -> None:
        reply = end.response
        await reply.read()
        self._deadline.reschedule(None)  # discord.py may now rest, to stay within a rate limit
        from_discord = reply.content_type == "application/json"  # else a page from in between
        if reply.status == 429:
            wait = (await reply.json()).get("retry_after", 0) if from_discord else 0
            banned = "Via" not in reply.headers  # by Cloudflare, and not for seconds
            raise _HiccupError("has asked for a pause", final=banned, wait=wait)
        if reply.status >= 500 or not from_discord:
            trouble = f"is in trouble (error {reply.status})"
            raise _HiccupError(trouble, final=self._could_repeat(end.method))

    async def _failed(
        self, _: object, __: object, end: aiohttp.TraceRequestExceptionParams
    ) -> None:
        if isinstance(end.exception, aiohttp.ClientConnectorError):  # nothing was sent
            raise _HiccupError(_OUT_OF_REACH) from None
        if isinstance(end.exception, aiohttp.ClientError | OSError):
            raise _HiccupError(_OUT_OF_REACH, final=self._could_repeat(end.method)) from None

    def _could_repeat(self, method: str) -> bool:
        return method != "GET" and not self._repeatable
