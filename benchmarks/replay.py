"""Replay seasons of the Lahman database, and compare their statistics with the real ones.

python -m benchmarks.replay FOLDER 1975 2025 [--rules statis-pro grass strat] [--replays 5]

It exits with 1 if a figure misses its target. A correlation's ceiling is what cards with exactly
the real rates would give, since one season's dice still scatter them.
"""

import sys
from argparse import ArgumentParser
from pathlib import Path
from time import process_time
from typing import get_args

from config.settings import RuleSetName
from engine.games.registry import GameName
from engine.imports.season_stats import RealSeason
from sheets.imports import read_lahman
from testing.checks.replay import compare, replay_season

# Deadball's cards follow its printed rules, so it is measured only when asked for.
HELD_TO_TARGETS = ("statis-pro", "grass", "strat")


def measure(season: RealSeason, rules: RuleSetName, replays: int) -> bool:
    """Print one season's figures under one rule set, and return whether all meet their targets."""
    start = process_time()
    figures = compare(season, [replay_season(season, rules, seed) for seed in range(replays)])
    print(f"{season.year}, {rules}: {replays} replayed in {process_time() - start:.0f} CPU s")
    for name, value, detail, is_met in figures:
        print(f"  {'ok  ' if is_met else 'MISS'} {name:37}{value:7.3f}  {detail}", flush=True)
    return all(figure.is_met for figure in figures)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("years", type=int, nargs="+")
    parser.add_argument("--rules", nargs="+", choices=get_args(GameName), default=HELD_TO_TARGETS)
    parser.add_argument("--replays", type=int, default=5)
    options = parser.parse_args()
    seasons = (read_lahman(options.folder, year) for year in options.years)
    met = [measure(season, rules, options.replays) for season in seasons for rules in options.rules]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
