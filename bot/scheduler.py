"""The alarm clock of `commish serve`. It only calls `tick`: each book knows what is due."""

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
_MOST_THREADS = 16


class Alarms:
    """Each league has its own alarm and its own turn on a thread, so none holds up another."""

    def __init__(
        self,
        services: Sequence[LeagueService],
        report: Callable[[LeagueService, TransactionResult], None],
    ) -> None:
        self._offices = services
        self._report = report
        self._poll = max(SHORTEST_POLL, POLL_PER_LEAGUE * len(services))
        self._last_errors: dict[LeagueService, str] = {}
        self._stopped = Event()
        self._scheduler = BackgroundScheduler(
            timezone=UTC,
            executors={"default": ThreadPoolExecutor(min(len(services), _MOST_THREADS))},
            # By default APScheduler drops a job that starts a second late.
            job_defaults={"misfire_grace_time": None},
        )

    def start(self) -> None:
        for service in self._offices:
            self._set(service, timedelta())
        self._scheduler.start()

    def stop(self) -> None:
        """A run that is under way finishes; it is a transaction, so even a kill would be safe."""
        self._stopped.set()
        self._scheduler.shutdown(wait=False)

    def ring_now(self, service: LeagueService) -> None:
        """An extra tick, for when someone has done what the league was waiting for."""
        self._scheduler.add_job(self._tick, args=[service])

    def _set(self, service: LeagueService, delay: timedelta) -> None:
        self._scheduler.add_job(self._ring, "date", [service], run_date=datetime.now(UTC) + delay)

    def _ring(self, service: LeagueService) -> None:
        self._set(service, self._tick(service))
        # A reading leaves a few cycles, and they hold the whole grid. A step's are older.
        gc.collect(2 if service.latest and service.latest.step else 1)

    def _tick(self, service: LeagueService) -> timedelta:
        """Gives the wait until the next."""
        delay, began = self._poll, service.clock()
        if self._stopped.is_set():  # it was queued for a thread, and Python would wait for it
            return delay
        try:
            for result in service.tick():
                self._report(service, result)
                delay = self._wait_after(result, began, service.clock())
            self._last_errors.pop(service, None)
        except CommishError as error:
            if self._is_new(service, error):
                said = "\n".join(map(printable, str(error).splitlines()))  # it may quote a cell
                log.error("%s: %s", service.book.name, said)
        except Exception as error:
            if self._is_new(service, error):
                log.exception("%s: Commish has a bug. It will try again.", service.book.name)
        return delay

    def _is_new(self, service: LeagueService, error: Exception) -> bool:
        last, self._last_errors[service] = self._last_errors.get(service), str(error)
        return last != str(error)

    def _wait_after(self, result: TransactionResult, began: datetime, now: datetime) -> timedelta:
        """Until the next run or deadline, but never so long that a tick on the Desk is missed."""
        status = result.status
        moments = [status.next_run, *(wait.deadline for wait in status.waiting_for)]
        # What was already due, and is still not done, would not be done a second later either.
        coming = [moment for moment in moments if moment and moment > began]
        waits = [] if status.paused else [moment - now for moment in coming]
        return max(min([self._poll, *waits]), timedelta(seconds=1))
