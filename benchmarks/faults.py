"""Play three seasons by the clock with a fault in every run, and compare them with a clean three.

python -m benchmarks.faults [--faults N] [--seed S] [--route webhook|bot|file]

The real clients talk to the stand-ins for Google and Discord. Each kind of fault meets each kind
of request in turn. It exits with 1 if a cell or a post is wrong.
"""

import argparse
import random
import sys
from collections import deque

from testing.checks.faults import KILLS, ROUTES, clean_run, fault_cases, faulty_run


def run(route, seed, faults):
    """Inject at least that many faults on one route. Return whether nothing went wrong."""
    cases = fault_cases(route)
    clean, shuffler = clean_run(route, seed, seasons=3), random.Random(seed)
    waiting, injected, repeats, violations, plays = deque(), [], 0, [], 0
    while len(injected) < faults:
        if len(waiting) < len(clean.posts):
            waiting += shuffler.sample(cases, len(cases))
        play = faulty_run(route, seed, clean, waiting)
        injected += play.injected
        repeats += play.repeats
        violations += play.violations
        plays += 1
        print(f"{route}: {len(injected)} faults so far", *play.violations, sep="\n  ", flush=True)
    kills = sum(each.fault in KILLS for each in injected)
    print(
        f"{route}: {len(injected)} faults ({kills} kills, "
        f"{len(set(injected))} of {len(cases)} kinds) "
        f"in {plays} plays of three seasons; "
        f"{plays * sum(map(len, clean.posts))} posts, {repeats} repeated; {len(violations)} wrong"
    )
    return not violations


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=100, help="on each route")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--route", choices=ROUTES)
    options = parser.parse_args()
    routes = [options.route] if options.route else ROUTES
    passed = [run(route, options.seed, options.faults) for route in routes]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
