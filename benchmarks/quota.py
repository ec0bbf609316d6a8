"""Runs many leagues, all due at once, under one `commish serve` and one Google quota.

python -m benchmarks.quota [--leagues N]

The stand-in for Google refuses the 61st read or write in a minute, in real time. Two more leagues
are broken, and go first. It exits with 1 if a request is refused or a league misses its step.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from bisect import bisect_left
from datetime import timedelta
from functools import partial
from tempfile import TemporaryDirectory

from bot.service import actions
from bot.service.league_service import LeagueService, utc_now
from config.environment import Environment
from config.settings import Settings
from engine.founding import found_league
from sheets.backends.opening import open_book
from sheets.bot_tabs.state import State, read_state
from sheets.tabs import STATE
from testing.stand_ins.discord_server import DiscordStandIn
from testing.stand_ins.sheets import Access, SheetsStandIn

_ID_CELL = list(State.model_fields).index("spreadsheet_id") + 1, 2


def overdue_leagues(google, count, teams):
    """Sheets that each owe one run. They are copies of one, so making them spends no quota."""
    first, long_ago = google.blank(), utc_now() - timedelta(days=400)
    book = open_book(first.url, google.env, create=True)
    settings = Settings(games=8, run_at="0 0 1 jan *")
    LeagueService(book, Environment.model_construct(), lambda: long_ago).transact(
        partial(actions.found, build=partial(found_league, teams), settings=settings, seed="1")
    )
    sheets = [google.copy(first) for _ in range(count)]
    for sheet in sheets:
        sheet.edit(STATE, _ID_CELL, json.dumps(sheet.id))
    google.new_minute()
    return sheets


def broken_leagues(google):
    unshared, unadopted = google.blank(), google.blank()
    unshared.access = Access.NOT_SHARED
    return [unshared, unadopted]


def all_have_run(sheets):
    """Each has three markers: of its founding, of its step, and of its news being sent."""
    return all(len(sheet.metadata) >= 3 for sheet in sheets)


def busiest_minute(google, kind):
    times = sorted(each.time for each in google.requests if each.kind == kind)
    return max(bisect_left(times, start + 60 - 1e-6) - n for n, start in enumerate(times))


def wrongs(google, sheets):
    states = {sheet.id: read_state(sheet.grid()) for sheet in sheets}
    refused = sum(each.status == 429 for each in google.requests)
    return [
        *([f"{refused} requests were refused"] if refused else []),
        *(f"{key} took {s.entries} steps" for key, s in states.items() if s.entries != 1),
        *(f"{key} has news unsent" for key, state in states.items() if state.unsent),
    ]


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
        environ = {k: v for k, v in os.environ.items() if not k.startswith("COMMISH_")}
        environ |= google.environ | discord.environ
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
        sys.exit("\n".join(wrongs(google, sheets)) or None)


if __name__ == "__main__":
    main()
