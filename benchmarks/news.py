"""Check that every message of a long run fits Discord, and time the editions.

python -m benchmarks.news [--teams N] [--seasons N]

It exits with 1 if any message breaks a limit, or one pattern fills over 5% of a season's headlines.
"""

import argparse
import sys
import time
from collections import defaultdict
from statistics import median

from testing.checks.news import (
    edition_of,
    limit_violations,
    most_common_pattern,
    new_league,
    play_steps,
)


def run(teams: int, seasons: int, *, awkward: bool) -> bool:
    """Play the seasons, print their figures, and return whether they pass."""
    league, times, violations, messages = new_league(teams), [], [], 0
    headlines: dict[int, list[str]] = defaultdict(list)
    for outcome in play_steps(league, seasons, awkward=awkward):
        start = time.process_time()
        edition = edition_of(outcome, league)
        times.append(1000 * (time.process_time() - start))
        messages += len(edition.posts)
        violations += limit_violations(edition)
        headlines[outcome.year] += [story.headline for story in edition.stories]
    print("Long and non-Latin names" if awkward else "Ordinary names")
    print(f"  {messages:,} messages, {len(violations)} over a limit", *violations[:10], sep="\n  ")
    print(f"  {len(times)} editions: median {median(times):.0f} ms, slowest {max(times):.0f} ms")
    if awkward:  # such names cannot be told from the pattern around them
        return not violations
    share, pattern = max(map(most_common_pattern, headlines.values()))
    print(f"  Most common pattern in any season: {share:.1%}, {pattern}")
    return not violations and share <= 0.05


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--teams", type=int, default=30)
    parser.add_argument("--seasons", type=int, default=10)
    options = parser.parse_args()
    passed = [run(options.teams, options.seasons, awkward=awkward) for awkward in (False, True)]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
