"""Run many leagues, all due at once, under one `commish serve` and one Google quota.

python -m benchmarks.quota [--leagues N]

The stand-in for Google refuses the 61st read or write in a minute, in real time. Two more leagues
are broken, and go first. It exits with 1 if a request is refused or a league misses its step.
"""

import argparse
import subprocess
import sys
import time
from bisect import bisect_left
from tempfile import TemporaryDirectory

from benchmarks.harness.processes import child_environ
from testing.checks.quota import all_have_run, broken_leagues, find_violations, overdue_leagues
from testing.stand_ins.discord_server import DiscordStandIn
from testing.stand_ins.sheets import SheetsStandIn


def busiest_minute(google, kind):
    """Return the most requests of one kind in any 60 seconds."""
    times = sorted(each.time for each in google.requests if each.kind == kind)
    return max(bisect_left(times, start + 60 - 1e-6) - n for n, start in enumerate(times))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--leagues", type=int, default=50)
    count = parser.parse_args().leagues
    with (
        SheetsStandIn(clock=time, validate=False) as google,
        DiscordStandIn(validate=False) as discord,
        TemporaryDirectory() as folder,
    ):
        sheets = overdue_leagues(google, count, teams=8)
        google.quotas, start = True, time.monotonic()
        books = [sheet.id for sheet in broken_leagues(google) + sheets]
        command = [sys.executable, "-c", "from bot.cli.app import main; main()", "serve", *books]
        environ = child_environ(google.environ | discord.environ)
        with subprocess.Popen(command, env=environ, cwd=folder, stdout=subprocess.DEVNULL) as serve:
            try:
                discord.wait_for(
                    lambda: all_have_run(sheets) or serve.poll() is not None, 60 + 10 * count
                )
                assert serve.returncode is None, "serve stopped by itself"
            finally:
                serve.terminate()
        reads, writes = (busiest_minute(google, kind) for kind in ("read", "write"))
        print(
            f"{count} leagues took a step in {time.monotonic() - start:.0f} s, with "
            f"{len(google.requests)} requests and {len(discord.messages)} posts. "
            f"The busiest minutes had {reads} reads and {writes} writes."
        )
        sys.exit("\n".join(find_violations(google, sheets)) or None)


if __name__ == "__main__":
    main()
