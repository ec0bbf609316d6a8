"""Sets the odds beside what then happens, in leagues that the real engine plays on.

    python -m benchmarks.calibration [--teams N] [--games N] [--leagues N] [--seasons N]

At each mark, teams are grouped by their playoff odds. It exits with 1 if a group's share of
playoff places is further from its odds than three standard errors and two points.
"""

import argparse
import sys
from collections import defaultdict
from math import sqrt
from statistics import fmean

from config.settings import Settings
from config.steps import Step
from engine.dice import Dice
from engine.forecast.odds import forecast_odds
from engine.founding import found_league
from engine.phases.year import advance, next_step
from engine.rules import load_rules

MOMENTS = {
    Step.PIPELINE: "new year",
    Step.QUARTER: "opening day",
    Step.HALF: "the quarter",
    Step.THREE_QUARTER: "the half",
    Step.PLAYOFFS: "three-quarter",
}
GROUPS = 5
LEEWAY = 0.02


def forecasts(teams, games, seed, seasons):
    """For each team at each moment: the moment, its playoff odds, and whether it got in."""
    rules, dice = load_rules(), Dice.seeded(seed)
    league = found_league(teams, Settings(games=games, days_per_run=400), rules, dice)
    for _ in range(seasons):
        given = {}
        while not league.seeds:
            moment = MOMENTS.get(league.phase)
            if moment and moment not in given and next_step(league) in (Step.GAMES, Step.PIPELINE):
                given[moment] = forecast_odds(league, rules)
            advance(league, rules, dice)
        for moment, found in given.items():
            yield from ((moment, its.playoffs, key in league.seeds) for key, its in found.items())
        while league.phase is not Step.PIPELINE:
            advance(league, rules, dice)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, usual in {"teams": 12, "games": 162, "leagues": 40, "seasons": 10}.items():
        parser.add_argument(f"--{name}", type=int, default=usual)
    options = parser.parse_args()
    groups = {moment: defaultdict(list) for moment in MOMENTS.values()}
    for seed in range(options.leagues):
        for moment, chance, got_in in forecasts(
            options.teams, options.games, seed, options.seasons
        ):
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
