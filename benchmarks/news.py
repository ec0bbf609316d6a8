"""Measure the news against its targets, and check that it fits Discord.

python -m benchmarks.news [--seeds N ...] [--teams N] [--seasons N] [--odd N]

Each seed is three years of 12 teams. `--teams` and `--seasons` are for the long run, which is made
with ordinary names and again with awkward ones. `--odd` is how many small leagues with odd settings
are played for three years. It exits with 1 if any target is missed.
"""

import argparse
import sys
from collections import Counter, defaultdict

from bot.news.pages import PROMISED_KINDS
from testing.checks.feed import measure_feed
from testing.checks.news import (
    limit_violations,
    most_common_pattern,
    new_league,
    play_editions,
    posted_text,
)
from testing.checks.odd_leagues import OddLeague


def read_three_years(seeds: list[int]) -> bool:
    """Print the figures of each seed's feed, and return whether they meet the targets."""
    print("Seed  Stories  Terms  Recall  Repeats  Foreshadowed  Motives  Verdicts  False claims")
    feeds = [measure_feed(12, seed) for seed in seeds]
    for seed, feed in zip(seeds, feeds, strict=True):
        print(
            f"{seed:4} {feed.stories:8} {feed.rulebook_sentences:6.1%} {feed.recalling:7.0%}"
            f" {feed.repeated_frames:8.0%} {feed.foreshadowed:7} of {feed.firings:2}"
            f" {feed.with_motives:2} of {feed.trades:2} {feed.with_verdicts:3} of {feed.trades:2}"
            f" {len(feed.false_claims):13}",
            *feed.false_claims[:5],
            sep="\n  ",
        )
    return all(
        feed.rulebook_sentences <= 0.05
        and feed.recalling >= 0.35
        and feed.repeated_frames <= 0.4
        and feed.foreshadowed >= 0.8 * feed.firings
        and feed.trades == feed.with_motives == feed.with_verdicts
        and not feed.false_claims
        for feed in feeds
    )


def run_long(teams: int, seasons: int, *, awkward: bool) -> bool:
    """Play the seasons, print their figures, and return whether every message fits."""
    violations, messages = [], 0
    promised: Counter[bool] = Counter()  # by whether they were posted
    headlines: dict[int, list[str]] = defaultdict(list)
    for outcome, edition in play_editions(new_league(teams), seasons, awkward=awkward):
        messages += len(edition.posts)
        violations += limit_violations(edition)
        text = posted_text(edition)
        due = (story for story in edition.stories if story.kind in PROMISED_KINDS)
        promised.update(story.headline in text for story in due)
        headlines[outcome.year] += [story.headline for story in edition.stories]
    print("Long and non-Latin names" if awkward else "Ordinary names")
    print(f"  {messages:,} messages, {len(violations)} over a limit", *violations[:10], sep="\n  ")
    print(f"  {promised[True]:,} of {promised.total():,} promised stories posted")
    if awkward:  # such names cannot be told from the pattern around them
        return not violations
    share, pattern = max(map(most_common_pattern, headlines.values()))
    print(f"  Most common pattern in any season: {share:.1%}, {pattern}")
    return not (violations or promised[False]) and share <= 0.05


def run_odd(leagues: int) -> bool:
    """Play odd leagues, and return whether their news is whole. A crash is left to show itself."""
    faults = []
    for league in map(OddLeague, range(leagues)):
        for _ in range(3):
            league.play_year()
        faults += league.faults
    print(f"{leagues} odd leagues, {len(faults)} faults", *faults[:10], sep="\n  ")
    return not faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[101, 102, 103, 104, 105])
    parser.add_argument("--teams", type=int, default=30)
    parser.add_argument("--seasons", type=int, default=10)
    parser.add_argument("--odd", type=int, default=100)
    options = parser.parse_args()
    passed = [read_three_years(options.seeds)]
    passed += [run_long(options.teams, options.seasons, awkward=each) for each in (False, True)]
    passed.append(run_odd(options.odd))
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
