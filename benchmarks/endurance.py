"""Leave `serve` with one league for a century, through the stand-ins, with the bot online.

python -m benchmarks.endurance [--teams N] [--seasons N]

It shows, by season, what the steps cost, the process's memory and the size of the Sheet.
"""

import argparse
import json
import sys
from tempfile import TemporaryDirectory

import pandas

from benchmarks.harness.aged_leagues import found_aged_league
from benchmarks.harness.processes import start_scheduler
from benchmarks.yardstick import games_per_second
from sheets.backends.opening import open_book
from testing.stand_ins.discord_server import DiscordStandIn
from testing.stand_ins.sheets import SheetsStandIn

_SHOWN_EVERY = 10


def season_figures(process, google, discord, sheet):
    """Yield each season's figures, as the scheduler's process finishes it."""
    steps = []
    for tick in map(json.loads, process.stdout):
        if tick["feature"] not in ("start-up", "tick: idle"):
            steps.append(tick)
        if tick["feature"] == "tick: development":
            year, requests = pandas.DataFrame(steps), google.requests
            yield {
                "steps": len(year),
                "CPU s": year["CPU s"].sum(),
                "slowest": year["CPU s"].max(),
                "requests": year["count"].max(),
                "sent MB": max(len(each.body) for each in requests) / 1e6,
                "read MB": max(each.reply_size for each in requests) / 1e6,
                "MB": year["MB"].max(),
                "peak MB": tick["peak MB"],
                "cells": sheet.cell_count,
            }
            steps = []
            google.new_minute()
            discord.requests.clear()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teams", type=int, default=30)
    parser.add_argument("--seasons", type=int, default=100)
    options = parser.parse_args()
    print(f"The yardstick: {games_per_second():,.0f} games a second")
    with (
        SheetsStandIn(validate=False) as google,
        DiscordStandIn(validate=False) as discord,
        TemporaryDirectory() as folder,
    ):
        sheet = google.blank()
        settings = {"days_per_run": 60, "run_at": "0 0 * * *", **discord.settings}
        found_aged_league(open_book(sheet.url, google.env, create=True), options.teams, **settings)
        google.new_minute()
        environ = google.environ | discord.bot_environ
        process = start_scheduler(sheet.id, options.seasons, environ, folder)
        for number, season in enumerate(season_figures(process, google, discord, sheet), 1):
            if number <= 2 or number % _SHOWN_EVERY == 0:
                figures = ", ".join(f"{name} {round(value, 2):,}" for name, value in season.items())
                print(f"Season {number}: {figures}", flush=True)
    sys.exit(process.wait())


if __name__ == "__main__":
    main()
