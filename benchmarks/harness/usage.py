"""Report what this process has used, as a line of JSON on standard output."""

import json
import time
from pathlib import Path


def report_usage(since=0.0, **facts):
    """Print the CPU time after `since`, the memory, and any other facts.

    Linux only. Unlike getrusage, this peak leaves out the parent's memory.
    """
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    memory = {
        label: int(status[name].split()[0]) // 1000
        for label, name in (("MB", "VmRSS"), ("peak MB", "VmHWM"))
    }
    print(json.dumps({**facts, "CPU s": time.process_time() - since, **memory}), flush=True)
