"""The alarm clock of `commish serve`. It only calls `tick`: each book knows what is due."""

import gc
import logging
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from threading import Event

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.schedulers.background import BackgroundScheduler

from bot.news.grammar import printable
from bot.office.office import Office, Receipt
from config.errors import CommishError

log = logging.getLogger(__name__)

SHORTEST_POLL = timedelta(minutes=1)
POLL_PER_LEAGUE = timedelta(seconds=6)  # two reads each: a third of Google's 60 a minute
_MOST_THREADS = 16


class Alarms:
    """Each league has its own alarm and its own turn on a thread, so none holds up another."""

    def __init__(
        self, offices: Sequence[Office], report: Callable[[Office, Receipt], None]
    ) -> None:
        self._offices = offices
        self._report = report
        self._poll = max(SHORTEST_POLL, POLL_PER_LEAGUE * len(offices))
        self._last_errors: dict[Office, str] = {}
        self._stopped = Event()
        self._scheduler = BackgroundScheduler(
            timezone=UTC,
            executors={"default": ThreadPoolExecutor(min(len(offices), _MOST_THREADS))},
            # By default APScheduler drops a job that starts a second late.
            job_defaults={"misfire_grace_time": None},
        )

    def start(self) -> None:
        for office in self._offices:
            self._set(office, timedelta())
        self._scheduler.start()

    def stop(self) -> None:
        """A run that is under way finishes; it is a transaction, so even a kill would be safe."""
        self._stopped.set()
        self._scheduler.shutdown(wait=False)

    def ring_now(self, office: Office) -> None:
        """An extra tick, for when someone has done what the league was waiting for."""
        self._scheduler.add_job(self._tick, args=[office])

    def _set(self, office: Office, delay: timedelta) -> None:
        self._scheduler.add_job(self._ring, "date", [office], run_date=datetime.now(UTC) + delay)

    def _ring(self, office: Office) -> None:
        self._set(office, self._tick(office))
        # A reading leaves a few cycles, and they hold the whole grid. A step's are older.
        gc.collect(2 if office.latest and office.latest.step else 1)

    def _tick(self, office: Office) -> timedelta:
        """Gives the wait until the next."""
        delay, began = self._poll, office.clock()
        if self._stopped.is_set():  # it was queued for a thread, and Python would wait for it
            return delay
        try:
            for receipt in office.tick():
                self._report(office, receipt)
                delay = self._wait_after(receipt, began, office.clock())
            self._last_errors.pop(office, None)
        except CommishError as error:
            if self._is_new(office, error):
                said = "\n".join(map(printable, str(error).splitlines()))  # it may quote a cell
                log.error("%s: %s", office.book.name, said)
        except Exception as error:
            if self._is_new(office, error):
                log.exception("%s: Commish has a bug. It will try again.", office.book.name)
        return delay

    def _is_new(self, office: Office, error: Exception) -> bool:
        last, self._last_errors[office] = self._last_errors.get(office), str(error)
        return last != str(error)

    def _wait_after(self, receipt: Receipt, began: datetime, now: datetime) -> timedelta:
        """Until the next run or deadline, but never so long that a tick on the Desk is missed."""
        status = receipt.status
        moments = [status.next_run, *(wait.deadline for wait in status.waiting_for)]
        # What was already due, and is still not done, would not be done a second later either.
        coming = [moment for moment in moments if moment and moment > began]
        waits = [] if status.paused else [moment - now for moment in coming]
        return max(min([self._poll, *waits]), timedelta(seconds=1))
