"""What keeps the memory of `serve` from growing."""

import platform
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from bot.scheduler import TickScheduler
from config.steps import Step


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc keeps freed memory so")
def test_what_a_worker_has_freed_is_given_back():
    script = """
from threading import Event, Semaphore, Thread
from bot.memory import tune_allocator

def work():
    for size in (10_000_000, 9_000_000, 100_000):
        blocks = [b"x" * size for _ in range(10_000_000 // size)]
        blocks.append(b"x" * 1000)
        kept.append(blocks.pop())
        del blocks
    done.release()
    Event().wait()

def megabytes():
    return int(open("/proc/self/status").read().split("VmRSS:")[1].split()[0]) // 1000

tune_allocator()
before, kept, done = megabytes(), [], Semaphore(0)
for _ in range(6):
    Thread(target=work, daemon=True).start()
    done.acquire()
print(megabytes() - before)
"""
    assert int(subprocess.check_output([sys.executable, "-c", script])) < 20


def test_only_the_caches_that_have_a_limit_are_emptied():
    # In a process of its own, since the tests hide what they have imported from the collector.
    script = """
from bot.memory import empty_caches
from engine.model.colors import _oklab as unlimited
from sheets.fields.kinds import ValueKind
from sheets.fields.words import tidy

kind = ValueKind()
kind.read("Al Ott"), unlimited("FF0000")
caches = tidy, kind.read, unlimited
print(*(each.cache_info().currsize > 0 for each in caches))
empty_caches()
print(*(each.cache_info().currsize > 0 for each in caches))
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.splitlines() == ["True True True", "False False True"]


def test_emptying_them_does_not_disturb_a_tuple_that_another_thread_is_making():
    script = """
import sys
from concurrent.futures import ThreadPoolExecutor
from bot.memory import empty_caches

sys.setswitchinterval(1e-5)
with ThreadPoolExecutor() as pool:
    emptying = pool.submit(lambda: [empty_caches() for _ in range(50)])
    while not emptying.done():
        tuple(each for each in range(30))
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(("step", "times"), [(Step.DEVELOPMENT, 1), (Step.GAMES, 0)])
def test_the_scheduler_empties_them_at_the_turn_of_the_year(monkeypatch, step, times):
    monkeypatch.setattr("bot.scheduler.empty_caches", emptying := Mock())
    monkeypatch.setattr("bot.scheduler.gc", Mock())
    service = Mock(latest=None, tick=Mock(return_value=[SimpleNamespace(step=step)]))
    scheduler = TickScheduler([service], report := Mock())
    scheduler.start()
    scheduler.stop()
    scheduler.join()
    assert (report.call_count, emptying.call_count) == (1, times)
