"""Checks that every message of a long run fits Discord, and times the editions.

python -m benchmarks.news [--teams N] [--seasons N]

It exits with 1 if any message breaks a limit, or one frame fills over 5% of a season's headlines.
"""

import argparse
import sys
import time
from collections import defaultdict
from statistics import median

from tests.bot.news.seasons import (
    edition_of,
    limit_violations,
    most_common_pattern,
    new_league,
    play_steps,
)


def run(teams: int, seasons: int, *, awkward: bool) -> bool:
    league, times, faults, messages = new_league(teams), [], [], 0
    headlines: dict[int, list[str]] = defaultdict(list)
    for outcome in play_steps(league, seasons, awkward=awkward):
        start = time.process_time()
        edition = edition_of(outcome, league)
        times.append(1000 * (time.process_time() - start))
        messages += len(edition.posts)
        faults += limit_violations(edition)
        headlines[outcome.year] += [story.headline for story in edition.stories]
    print("Long and non-Latin names" if awkward else "Ordinary names")
    print(f"  {messages:,} messages, {len(faults)} over a limit", *faults[:10], sep="\n  ")
    print(f"  {len(times)} editions: median {median(times):.0f} ms, slowest {max(times):.0f} ms")
    if awkward:  # such names cannot be told from the frame around them
        return not faults
    share, frame = max(map(most_common_pattern, headlines.values()))
    print(f"  Commonest frame in any season: {share:.1%}, {frame}")
    return not faults and share <= 0.05


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teams", type=int, default=30)
    parser.add_argument("--seasons", type=int, default=10)
    options = parser.parse_args()
    passed = [run(options.teams, options.seasons, awkward=awkward) for awkward in (False, True)]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
