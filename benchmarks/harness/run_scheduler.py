"""Run what `commish serve` runs, with no waiting for its alarms or for Google's quota.

python -m benchmarks.harness.run_scheduler BOOK YEARS

It reports what each tick used.
"""

import sys
import time
from datetime import UTC, datetime
from itertools import count
from threading import Event
from types import SimpleNamespace

from benchmarks.harness.usage import report_usage
from bot.cli.app import tune_garbage_collector
from bot.memory import tune_allocator
from bot.serve import preload_libraries, running
from bot.service.league_service import LeagueService
from config.environment import load_environment
from sheets.backends.google import connect
from sheets.backends.opening import open_book


def serve(book, years):
    """Serve the book for that many years.

    Each run is followed by an idle tick, and then the clock jumps to the next run.
    """
    tune_garbage_collector()
    tune_allocator()
    env, requests, serving, finished = load_environment(), [], Event(), Event()
    client = connect(env, SimpleNamespace(monotonic=count(step=60).__next__, sleep=lambda _: None))
    client.reader.session.hooks["response"].append(lambda reply, **_: requests.append(reply.url))
    run = SimpleNamespace(
        now=datetime(2027, 1, 1, 12, tzinfo=UTC), since=0.0, years_left=years, ticks=0
    )

    def after_tick(service, result):
        run.ticks += 1  # the second bears the cost of reading the archive
        feature = f"tick: {result.step or 'idle'}" if run.ticks > 2 else "start-up"
        if not finished.is_set():
            report_usage(run.since, feature=feature, count=len(requests))
        requests.clear()
        if result.step == "development":
            run.years_left -= 1
        if not run.years_left:
            finished.set()
        elif not result.step and run.ticks > 1:
            run.now = result.status.next_run
        run.since = time.process_time()
        if not finished.is_set():
            serving.wait()
            leagues.tick_now(service)

    service = LeagueService(open_book(book, env), env, lambda: run.now)
    preload_libraries(env)
    with running([service], after_tick, print) as leagues:
        serving.set()
        finished.wait()


if __name__ == "__main__":
    serve(sys.argv[1], int(sys.argv[2]))
