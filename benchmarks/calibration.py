"""Set the odds beside what then happens, in leagues that the real engine plays on.

    python -m benchmarks.calibration [--teams N] [--games N] [--leagues N] [--seasons N]

At each mark, teams are grouped by their playoff odds. It exits with 1 if a group's share of
playoff places is further from its odds than three standard errors and two points.
"""

import argparse
import sys
from collections import defaultdict
from math import sqrt
from statistics import fmean

from testing.checks.calibration import MOMENTS, forecasts_and_outcomes

GROUPS = 5
LEEWAY = 0.02


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"teams": 12, "games": 162, "leagues": 40, "seasons": 10}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    groups = {moment: defaultdict(list) for moment in MOMENTS.values()}
    for seed in range(options.leagues):
        forecasts = forecasts_and_outcomes(options.teams, options.games, seed, options.seasons)
        for moment, chance, got_in in forecasts:
            groups[moment][min(int(chance * GROUPS), GROUPS - 1)].append((chance, got_in))
    print("Odds given -> share that got in (teams)")
    failed = False
    for moment, found in groups.items():
        cells = []
        for _, group in sorted(found.items()):
            given, real = map(fmean, zip(*group, strict=True))
            off = abs(given - real) > LEEWAY + 3 * sqrt(given * (1 - given) / len(group))
            cells.append(f"{given:4.0%} ->{real:4.0%}{'!' if off else ' '}({len(group):4})")
            failed |= off
        print(f"{moment:14}", *cells)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
