"""The timer of `commish serve`. It only calls `tick`: each book knows what is due."""

import gc
import logging
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from threading import Event

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler

from bot.service.league_service import LeagueService
from bot.service.results import TransactionResult
from bot.text.grammar import printable
from config.errors import CommishError

log = logging.getLogger(__name__)

SHORTEST_POLL = timedelta(minutes=1)
POLL_PER_LEAGUE = timedelta(seconds=6)  # two reads each: a third of Google's 60 a minute
_MAX_THREADS = 16


class TickScheduler:
    """Ticks each league on a pool of threads, so that none holds up another.

    `report` is given each tick's results, on the thread that made them.
    """

    def __init__(
        self,
        services: Sequence[LeagueService],
        report: Callable[[LeagueService, TransactionResult], None],
    ) -> None:
        self._services = services
        self._report = report
        self._poll = max(SHORTEST_POLL, POLL_PER_LEAGUE * len(services))
        self._last_errors: dict[LeagueService, str] = {}
        self._stopped = Event()
        self._executor = ThreadPoolExecutor(min(len(services), _MAX_THREADS))
        self._scheduler = BackgroundScheduler(
            timezone=UTC,
            executors={"default": self._executor},
            # By default APScheduler drops a job that starts a second late.
            job_defaults={"misfire_grace_time": None},
        )

    def start(self) -> None:
        """Tick every league now, and from then on as often as it needs."""
        for service in self._services:
            self._schedule(service, timedelta())
        self._scheduler.start()

    def stop(self) -> None:
        """Start no more ticks. One that is under way goes on, and `join` waits for it."""
        self._stopped.set()
        # Waiting here would hold APScheduler's lock, which a tick needs to schedule the next.
        self._scheduler.shutdown(wait=False)

    def join(self) -> None:
        """After `stop`, wait for the ticks under way and their reports.

        Each is a transaction, so it would also be safe to kill the process instead.
        """
        self._executor.shutdown(wait=True)

    def tick_now(self, service: LeagueService) -> None:
        """Make an extra tick, because someone has done what the league was waiting for."""
        self._scheduler.add_job(self._tick, args=[service])

    def _schedule(self, service: LeagueService, delay: timedelta) -> None:
        self._scheduler.add_job(
            self._tick_and_reschedule, "date", [service], run_date=datetime.now(UTC) + delay
        )

    def _tick_and_reschedule(self, service: LeagueService) -> None:
        self._schedule(service, self._tick(service))
        # A reading leaves a few cycles, which hold the whole grid, and a step's are older. The
        # command line makes collections rare, so without this one a league of 30 teams reaches
        # 273 MB by its fifth season. With it, the peak over ten seasons is 213 MB.
        gc.collect(2 if service.latest and service.latest.step else 1)

    def _tick(self, service: LeagueService) -> timedelta:
        """Tick a league, log any error, and return the wait until its next tick."""
        delay, began = self._poll, service.clock()
        if self._stopped.is_set():  # it was still queued for a thread
            return delay
        try:
            for result in service.tick():
                self._report(service, result)
                delay = self._wait_after(result, began, service.clock())
            self._last_errors.pop(service, None)
        except CommishError as error:
            if self._note_error(service, error):
                # It may quote a cell.
                message = "\n".join(map(printable, str(error).splitlines()))
                log.error("%s: %s", service.book.name, message)
        except Exception as error:
            if self._note_error(service, error):
                log.exception("%s: Commish has a bug. It will try again.", service.book.name)
        return delay

    def _note_error(self, service: LeagueService, error: Exception) -> bool:
        """Remember a league's latest error, and return whether it differs from the one before."""
        previous = self._last_errors.get(service)
        self._last_errors[service] = str(error)
        return previous != str(error)

    def _wait_after(self, result: TransactionResult, began: datetime, now: datetime) -> timedelta:
        """Return the wait for the next run or deadline, or the next poll of the Desk if sooner."""
        status = result.status
        moments = [status.next_run, *(wait.deadline for wait in status.waiting_for)]
        # What was already due, and is still not done, would not be done a second later either.
        coming = [moment for moment in moments if moment and moment > began]
        waits = [] if status.paused else [moment - now for moment in coming]
        return max(min([self._poll, *waits]), timedelta(seconds=1))
