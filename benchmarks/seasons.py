"""The long checks on whole years. It exits with 1 if any falls short.

python -m benchmarks.seasons [--only speed|soundness|variants|house_rules]
                             [--seasons N] [--seed S]
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from statistics import fmean, median

from benchmarks.harness.sim_speed import time_sim
from config.settings import Settings
from engine.dice import Dice
from engine.founding import found_league
from engine.rules import load_rules
from engine.simulation import SeasonFigures, play_year
from testing.checks import odd_rules

MIN_SPEED = 0.5
MAX_MEGABYTES = 200
SEASONS_A_TURN = 20
# A new league starts weak on purpose (2.1.4), and takes some seasons to mature.
SETTLING_SEASONS = 20

# Each figure of a season, with the range of its mean for 30 teams of 162 games.
FIGURES: dict[str, tuple[Callable[[SeasonFigures], float], float, float]] = {
    "runs a game": (lambda each: each.runs / each.games, 7.92, 7.99),
    "home wins": (lambda each: each.home_wins / each.games, 0.523, 0.533),
    "injuries": (lambda each: each.events["injury"], 120, 132),
    "firings": (lambda each: each.events["manager_fired"], 6, 8),
    "trades": (lambda each: each.events["trade"], 15, 30),
    "opening-day vacancies": (lambda each: each.opening_day_vacancies, 0, 0.5),
    "mean age": (lambda each: each.mean_age, 28.5, 29.7),
    "mean rating": (lambda each: each.mean_rating, 1, 6),
    "free agents": (lambda each: each.free_agents, 50, 100),
}
MAX_DRIFT = {"mean age": 0.3, "mean rating": 1.0, "free agents": 8}

# Name, teams, share of the seasons, and settings.
VARIANTS: list[tuple[str, int, float, dict[str, object]]] = [
    ("2 teams", 2, 1, {}),
    ("7 teams", 7, 1, {}),
    ("300 teams", 300, 0.1, {}),
    ("10-game seasons", 30, 1, {"games": 10}),
    ("no DH", 30, 1, {"designated_hitter": False}),
    ("no salaries", 30, 1, {"salaries": False}),
]


def years(teams: int, seed: int, **settings: object) -> Iterator[SeasonFigures]:
    """Yield the figures of one new league's seasons, without end."""
    rules, dice = load_rules(), Dice.seeded(seed)
    league = found_league(teams, Settings().with_values(days_per_run=400, **settings), rules, dice)
    while True:
        yield play_year(league, rules, dice)


def play(seasons: int, teams: int, seed: int, **settings: object) -> list[SeasonFigures]:
    league = years(teams, seed, **settings)
    return [next(league) for _ in range(seasons)]


def mean(name: str, seasons: list[SeasonFigures]) -> float:
    return fmean(map(FIGURES[name][0], seasons))


def check_range(name: str, value: float, low: float, high: float) -> bool:
    """Print a figure, and return whether it is in its range."""
    sound = low <= value <= high
    print(f"  {name}: {value:.4g}" + ("" if sound else f", but should be {low:.4g} to {high:.4g}"))
    return sound


def speed(seasons: int, seed: int) -> list[bool]:
    """Time `commish sim` against the yardstick, in short turns so that both meet the same load."""
    seeds = range(seed, seed + max(seasons // SEASONS_A_TURN, 1))
    turns = [time_sim("instant", SEASONS_A_TURN, each) for each in seeds]
    ratios, paces, megabytes = zip(*turns, strict=True)
    print(f"  30-team years a second: {median(paces):.1f}")
    return [
        check_range("share of the yardstick", median(ratios), MIN_SPEED, float("inf")),
        check_range("peak megabytes", max(megabytes), 0, MAX_MEGABYTES),
    ]


def soundness(seasons: int, seed: int) -> list[bool]:
    """Check the mean and the drift of each figure.

    Drift is the later half of the settled seasons, less the earlier half.
    """
    played = play(seasons, 30, seed)
    settled = played[min(SETTLING_SEASONS, seasons // 5) :]
    earlier, later = settled[: len(settled) // 2], settled[len(settled) // 2 :]
    means = [check_range(name, mean(name, played), *span) for name, (_, *span) in FIGURES.items()]
    drifts = [
        check_range(f"drift in {name}", mean(name, later) - mean(name, earlier), -most, most)
        for name, most in MAX_DRIFT.items()
    ]
    return means + drifts


def variants(seasons: int, seed: int) -> list[bool]:
    """Check leagues of other sizes and settings."""
    verdicts = []
    for label, teams, share, settings in VARIANTS:
        played = play(max(round(seasons * share), 1), teams, seed, **settings)
        means = {name: mean(name, played) for name in FIGURES}
        injuries = means["injuries"] / (2 * played[0].games)
        print(f" {label}, {len(played)} seasons")
        print("  " + ", ".join(f"{name} {value:.4g}" for name, value in means.items()))
        verdicts += [
            check_range(
                "injuries a team a game", injuries, 0.022, 0.030
            ),  # 35 in 1,296, less voids
            check_range("vacancies a team", means["opening-day vacancies"] / teams, 0, 0.03),
            check_range("mean age", means["mean age"], 28, 30.5),
            all(season.champion for season in played),
        ]
    return verdicts


def house_rules(seasons: int, seed: int) -> list[bool]:
    """Check that each odd value for each rule is refused in plain words, or plays two years."""
    tried = odd_rules.candidate_rules()
    usable = odd_rules.loadable_rules(tried)
    print(f"  {len(tried):,} tried, {len(usable):,} load")
    return [odd_rules.year_reached(text, seed=seed) == 2029 for text in usable]


def main() -> int:
    checks = {check.__name__: check for check in (speed, soundness, variants, house_rules)}
    parser = argparse.ArgumentParser(description="The long checks on whole years.")
    parser.add_argument("--only", choices=checks)
    parser.add_argument("--seasons", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    failed = False
    for label in [args.only] if args.only else checks:
        print(label)
        if not all(checks[label](args.seasons, args.seed)):
            print("  FAILED")
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
