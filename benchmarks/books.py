"""Play three years through a real file and the Sheets stand-in, each read afresh at every step.

python -m benchmarks.books

It fails if a step's events, or the whole league after it, differ from those in memory.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness.aged_leagues import SEED, found_aged_league, isolated_service
from engine.dice import Dice
from engine.phases.year import advance
from sheets.backends.opening import open_book
from testing.stand_ins.sheets import SheetsStandIn

YEARS = 3


def compare(name, env):
    """Play the book beside a league in memory, and return the number of steps."""
    found_aged_league(open_book(name, env, create=True), teams=8, games=24, days_per_run=10)
    first = isolated_service(open_book(name, env)).read()
    league, last, steps = first.league, first.league.year + YEARS, 0
    while league.year < last:
        [result] = isolated_service(open_book(name, env)).steps()
        assert result.events == advance(league, first.rules, Dice.seeded(SEED)).events
        assert isolated_service(open_book(name, env)).read().league == league
        steps += 1
    return steps


def main():
    with SheetsStandIn() as google, TemporaryDirectory() as folder:
        books = {"file": str(Path(folder, "league.xlsx")), "stand-in": google.blank().url}
        for kind, name in books.items():
            print(f"The {kind} agreed with memory through {compare(name, google.env)} steps.")


if __name__ == "__main__":
    main()
