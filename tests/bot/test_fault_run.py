"""The short form of benchmarks/faults.py: one season, with a fault in each of its runs."""

from collections import deque

from benchmarks.faults import Mishap, clean_run, faulty_run

MISHAPS = [
    Mishap("kill after", "the commit"),
    Mishap("kill after", "the first post"),
    Mishap("APPLIED_503", "the commit"),
    Mishap("HTML_502", "the search for a lost commit", lasting=True),
    Mishap("REPLY_LOST", "the first post"),
    Mishap("QUOTA", "the marking of news as sent", lasting=True),
    Mishap("EXPIRED_TOKEN", "the second reading"),
    Mishap("UNAVAILABLE", "the token"),
    Mishap("INTERNAL", "the list of tabs", lasting=True),
]


def test_a_season_of_faults_ends_where_a_clean_one_does():
    clean = clean_run("bot", "1", seasons=1)
    suffered, repeats, wrongs = faulty_run("bot", "1", clean, deque(MISHAPS))
    assert (set(suffered), repeats, wrongs) == (set(MISHAPS), 0, [])
