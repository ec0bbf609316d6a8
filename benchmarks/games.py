"""The long checks on the play-by-play games. It exits with 1 if any falls short.

python -m benchmarks.games [NAME...] [--only speed|rules|rates|grades]
"""

import argparse
import sys

from benchmarks.harness.sim_speed import time_sim
from engine.games.registry import rule_set
from testing.checks.games import SCALES, TARGETS, grade_ladder, league_line, rules_fired


def speed(name: str) -> bool:
    """Time eight seasons of `commish sim`, with all that a league does around its games."""
    share, years, _ = time_sim(name, seasons=8, seed=1)
    least = TARGETS[name][1]
    print(f"  {1 / years:.2f} s a 30-team year, {share:.3f} of the yardstick (at least {least})")
    return share >= least


def rules(name: str) -> bool:
    """Check that every box score balances, and that every named rule fires."""
    named = rule_set(name).named_rules
    fired = rules_fired(rule_set(name), 10_000)
    print(f"  10,000 boxes balance; {len(fired)} of {len(named)} rules fired")
    print(f"  rarest: {dict(fired.most_common()[-3:])}")
    if mismatched := named ^ fired.keys():
        print(f"  never fired, or not named: {sorted(mismatched)}")
    return not mismatched


def rates(name: str) -> bool:
    """Check the league's rates against their targets."""
    line = league_line(rule_set(name), 20_000)
    print("  " + ", ".join(f"{label} {value:.4g}" for label, value in line.items()))
    targets = TARGETS[name][0]
    misses = {key: span for key, span in targets.items() if not span[0] <= line[key] <= span[1]}
    for label, (low, high) in misses.items():
        print(f"  {label} should be from {low:.4g} to {high:.4g}")
    return not misses


def grades(name: str) -> bool:
    """Check that no grade plays worse than the one below it."""
    sound = True
    for rating, levels in SCALES.items():
        means, falls = grade_ladder(rule_set(name), rating, levels, 2000)
        ladder = ", ".join(f"{level} {abs(runs):.2f}" for level, runs in means.items())
        print(f"  runs by {rating}: {ladder}", *(f"({high} trails {low})" for low, high in falls))
        sound &= not falls
    return sound


def main() -> int:
    checks = {check.__name__: check for check in (speed, rules, rates, grades)}
    parser = argparse.ArgumentParser(description="The long checks on the play-by-play games.")
    parser.add_argument("names", nargs="*", default=list(TARGETS))
    parser.add_argument("--only", choices=checks)
    args = parser.parse_args()
    failed = False
    for name in args.names:
        for label in [args.only] if args.only else checks:
            print(f"{name}: {label}")
            if not checks[label](name):
                print("  FAILED")
                failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
