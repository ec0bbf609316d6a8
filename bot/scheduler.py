"""The timer of `commish serve`. It only calls `tick`: each book knows what is due.

A free worker takes the first of these:

1. A tick that a person is waiting for.
2. A tick that the clock has brought, the longest overdue first.
3. A look at the league that has gone longest without one, in case someone has typed in it.
"""

import gc
import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from itertools import count
from math import inf
from threading import Lock
from time import monotonic

from apscheduler.schedulers.background import BackgroundScheduler

from bot.memory import empty_caches
from bot.service.league_service import LeagueService, utc_now
from bot.service.results import TransactionResult
from bot.text.grammar import printable
from config.errors import CommishError
from config.steps import Step
from sheets.backends.quota import Priority, requests_at

log = logging.getLogger(__name__)

WORKERS = 6  # each may hold a whole book in memory
SPARE_WORKERS = 2  # for people alone
SECONDS_BETWEEN_LOOKS = 60.0  # at one league, at least
SECONDS_BETWEEN_REPORTS = 3600.0  # at most, so that an edit to the history is taken in
SECONDS_BETWEEN_TICKS = 86_400.0  # at most, since no look sees a format, or a formula's result

_LOOKS_SHARE = 1 / 3  # of the quota, since a look may turn into a tick, which reads twice
_LEAGUES_PER_COLLECTION = 20


@dataclass(slots=True)
class _ScheduledLeague:
    """What the scheduler remembers of a league."""

    service: LeagueService
    is_busy: bool = False
    is_requested: bool = False  # by a person
    ticked_at: datetime | None = None
    reported_at: float = 0.0
    visited_at: float = 0.0  # by a tick or a look
    has_looked: bool = False  # since the last report
    error: str | None = None  # of the last visit

    def due_since(self, now: datetime) -> datetime | None:
        """Return the first run, deadline or end of a pause that has come since the last tick."""
        if self.ticked_at is None:
            return now
        if not (latest := self.service.latest):
            return None
        status, pause = latest.status, latest.state.pause
        moments = [status.next_run, *(wait.deadline for wait in status.waiting_for)]
        if status.paused:
            moments = [pause.until if pause else None]
        return min((at for at in moments if at and self.ticked_at < at <= now), default=None)

    @property
    def is_idle(self) -> bool:
        """Whether only the clock or its controls can give the league something to do."""
        if self.error is not None or not (latest := self.service.latest):
            return False
        status = latest.status
        return not (status.waiting_for or status.errors or status.unsent or latest.state.owed)


class TickScheduler:
    """Ticks leagues on a pool of threads, of which no league holds more than one.

    `services` is gone through again each second, so leagues may come and go. `report` is given
    each tick's results, on the thread that made them, and hourly the result of an idle league.
    """

    def __init__(
        self,
        services: Iterable[LeagueService],
        report: Callable[[LeagueService, TransactionResult], None],
    ) -> None:
        self._services = services
        self._report = report
        self._leagues: dict[LeagueService, _ScheduledLeague] = {}
        self._lock = Lock()
        self._busy = 0
        self._next_look = 0.0
        self._steps = count(1)
        self._is_stopped = False
        self._pool = ThreadPoolExecutor(WORKERS + SPARE_WORKERS, "tick")
        self._alarm = BackgroundScheduler(timezone=UTC)
        # By default APScheduler warns of a call that is a second late, or meets the one before.
        self._alarm.add_job(
            self._dispatch, "interval", seconds=1, misfire_grace_time=None, max_instances=100
        )

    def start(self) -> None:
        """Tick every league now, and from then on as often as it needs."""
        self._alarm.start()
        self._dispatch()

    def stop(self) -> None:
        """Start no more ticks. One that is under way goes on, and `join` waits for it."""
        with self._lock:
            self._is_stopped = True
        self._alarm.shutdown(wait=False)

    def join(self) -> None:
        """After `stop`, wait for the ticks under way and their reports.

        Each is a transaction, so it would also be safe to kill the process instead.
        """
        self._pool.shutdown()

    def tick_now(self, service: LeagueService) -> None:
        """Tick a league ahead of the others, because a person is waiting for it."""
        with self._lock:
            self._leagues.setdefault(service, _ScheduledLeague(service)).is_requested = True
        self._dispatch()

    def _dispatch(self) -> None:
        """Give the free workers whatever is most urgent."""
        with self._lock:
            if self._is_stopped:
                return
            known, now = self._leagues, utc_now()
            self._leagues = {s: known.get(s) or _ScheduledLeague(s) for s in self._services}
            free = [league for league in self._leagues.values() if not league.is_busy]
            for league in free:
                if league.is_requested and self._busy < WORKERS + SPARE_WORKERS:
                    self._start(league, self._tick, Priority.PERSON)
            due = [(at, each) for each in free if not each.is_busy and (at := each.due_since(now))]
            for _, league in sorted(due, key=lambda pair: pair[0]):
                if self._busy < WORKERS:
                    self._start(league, self._tick, Priority.BACKGROUND)
            if not due and self._busy < WORKERS / 2:
                self._start_a_look([league for league in free if not league.is_busy])

    def _start_a_look(self, leagues: list[_ScheduledLeague]) -> None:
        league, now = min(leagues, key=lambda each: each.visited_at, default=None), monotonic()
        if league and now >= max(self._next_look, league.visited_at + SECONDS_BETWEEN_LOOKS):
            self._next_look = now + 60 / (league.service.env.google_quota * _LOOKS_SHARE)
            self._start(league, self._look, Priority.BACKGROUND)

    def _start(
        self, league: _ScheduledLeague, job: Callable[[_ScheduledLeague], None], priority: Priority
    ) -> None:
        league.is_busy, league.is_requested = True, False
        self._busy += 1
        self._pool.submit(self._visit, league, partial(job, league), priority)

    def _visit(self, league: _ScheduledLeague, job: Callable[[], None], priority: Priority) -> None:
        """Do a job for a league, log an error that is new, and hand the worker on."""
        name, previous = league.service.book.name, league.error
        try:
            with requests_at(priority):
                job()
            league.error = None
        except CommishError as error:
            league.error = str(error)
            if league.error != previous:  # it may quote a cell
                log.error("%s: %s", name, "\n".join(map(printable, league.error.splitlines())))
        except Exception as error:
            league.error = str(error)
            if league.error != previous:
                log.exception("%s: Commish has a bug. It will try again.", name)
        if len(self._leagues) > 1:
            league.service.book.forget_cells()
        with self._lock:
            league.is_busy, league.visited_at = False, monotonic()
            self._busy -= 1
        self._dispatch()

    def _look(self, league: _ScheduledLeague) -> None:
        """Tick a league, unless one small request shows that there is no need."""
        is_report_due = monotonic() - league.reported_at >= SECONDS_BETWEEN_REPORTS
        waited = (utc_now() - league.ticked_at).total_seconds() if league.ticked_at else inf
        must_tick = waited >= SECONDS_BETWEEN_TICKS or not league.is_idle
        if is_report_due and league.has_looked and not must_tick:
            self._report_idle(league)
        elif must_tick or league.service.may_have_changed():
            self._tick(league)
        else:
            league.has_looked = True

    def _report_idle(self, league: _ScheduledLeague) -> None:
        if result := league.service.idle_result():
            league.reported_at, league.has_looked = monotonic(), False
            self._report(league.service, result)
        else:
            self._tick(league)

    def _tick(self, league: _ScheduledLeague) -> None:
        league.ticked_at, league.reported_at, league.has_looked = utc_now(), monotonic(), False
        has_stepped = False
        for result in league.service.tick():
            self._report(league.service, result)
            has_stepped |= result.step is not None
            if result.step is Step.DEVELOPMENT and len(self._leagues) < _LEAGUES_PER_COLLECTION:
                empty_caches()  # once a year; more leagues than that would fill them again at once
        # A reading leaves a few cycles, which hold the whole grid, and a step's are older. The
        # command line makes collections rare, so without these a league of 30 teams grows by a
        # quarter in five seasons. A full one goes through every league, so many share it.
        sharing = 1 + len(self._leagues) // _LEAGUES_PER_COLLECTION
        gc.collect(2 if has_stepped and next(self._steps) % sharing == 0 else 1)
