"""Time `commish sim` against the yardstick."""

import json
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.harness.processes import start_command
from benchmarks.yardstick import games_per_second


class SimSpeed(NamedTuple):
    """How one run of `commish sim` did."""

    share: float  # its games a CPU second, over the yardstick's
    years_a_second: float
    megabytes: int


def time_sim(rules: str, seasons: int, seed: int) -> SimSpeed:
    """Play whole years of 30 teams, and time the yardstick before and after."""
    words = f"sim --teams 30 --seasons {seasons} --rules {rules} --seed {seed} --json".split()
    before = games_per_second(10_000)
    with TemporaryDirectory() as folder:
        output, _ = start_command(words, {}, folder).communicate()
    yardstick = (before + games_per_second(10_000)) / 2
    document, usage = map(json.loads, output.strip().rsplit("\n", 1))
    games, seconds = sum(each["games"] for each in document["seasons"]), document["cpu_seconds"]
    return SimSpeed(games / seconds / yardstick, seasons / seconds, usage["peak MB"])
