"""Commish in a process of its own, which reports what it used. Each report is a line of JSON.

python -m benchmarks.measured terminal COMMAND...
python -m benchmarks.measured scheduler BOOK [YEARS]
"""

import json
import sys
import time
from pathlib import Path


def report(since=0.0, **facts):
    """Linux only. Unlike getrusage, this peak leaves out the parent's memory."""
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    memory = {
        label: int(status[name].split()[0]) // 1000
        for label, name in (("MB", "VmRSS"), ("peak MB", "VmHWM"))
    }
    print(json.dumps({**facts, "CPU s": time.process_time() - since, **memory}), flush=True)


def terminal(*words):
    from bot.cli.app import main

    sys.argv[1:] = words
    try:
        main()
    finally:
        report()


def scheduler(book, years="1"):
    """`serve`, whose alarms ring at once, and find a run due every other time."""
    from benchmarks.hurried import serve

    serve(book, int(years), report)


if __name__ == "__main__":
    {"terminal": terminal, "scheduler": scheduler}[sys.argv[1]](*sys.argv[2:])
