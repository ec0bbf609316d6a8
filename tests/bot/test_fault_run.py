"""The short form of benchmarks/faults.py: one season, with a fault in each of its runs."""

from collections import deque

from testing.checks.faults import FaultCase, clean_run, faulty_run

CASES = [
    FaultCase("kill after", "the commit"),
    FaultCase("kill after", "the first post"),
    FaultCase("APPLIED_503", "the commit"),
    FaultCase("HTML_502", "the search for a lost commit", lasting=True),
    FaultCase("REPLY_LOST", "the first post"),
    FaultCase("QUOTA", "the marking of news as sent", lasting=True),
    FaultCase("EXPIRED_TOKEN", "the second reading"),
    FaultCase("UNAVAILABLE", "the token"),
    FaultCase("INTERNAL", "the list of tabs", lasting=True),
]


def test_a_season_of_faults_ends_where_a_clean_one_does():
    clean = clean_run("bot", "1", seasons=1)
    injected, repeats, violations = faulty_run("bot", "1", clean, deque(CASES))
    assert (set(injected), repeats, violations) == (set(CASES), 0, [])
