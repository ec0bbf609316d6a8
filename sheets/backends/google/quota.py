"""Keep one account within Google's 60 reads and 60 writes a minute."""

from collections.abc import Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from typing import Protocol

PER_MINUTE = 60


class QuotaClock(Protocol):
    """The `time` module, or something that passes for it."""

    def monotonic(self) -> float: ...

    def sleep(self, seconds: float, /) -> None: ...


class Quota:
    """A rate limiter: sixty tickets for all threads, each reusable a minute after its reply.

    Timed from the reply, the count holds however long a request takes to reach Google.
    """

    def __init__(self, clock: QuotaClock) -> None:
        self._clock = clock
        self._tickets: SimpleQueue[float] = SimpleQueue()  # when each may next be used
        for _ in range(PER_MINUTE):
            self._tickets.put(clock.monotonic())

    @contextmanager
    def ticket(self) -> Iterator[None]:
        """Wait until a request may be sent, and hold a ticket while it runs."""
        ready = self._tickets.get()
        try:
            if (wait := ready - self._clock.monotonic()) > 0:
                self._clock.sleep(wait)
            yield
        finally:
            self._tickets.put(self._clock.monotonic() + 60)
