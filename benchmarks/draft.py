"""Hold many drafts, and compare the rosters that each kind of GM ends with.

python -m benchmarks.draft 40 12    (drafts, and teams in each)
"""

import sys
from statistics import fmean, stdev
from time import process_time

from engine.model.teams import BuildingPhilosophy
from engine.rules.player_value import vacancies
from testing.checks.drafts import drafted_teams, mean_worths


def _with_error(figures: list[float]) -> str:
    return f"{fmean(figures):.2f} ± {stdev(figures) / len(figures) ** 0.5:.2f}"


def main(drafts: int, size: int) -> None:
    start = process_time()
    teams = drafted_teams(drafts, size)
    print(f"{(process_time() - start) / drafts:.2f} CPU s a draft of {size} teams")
    staffs, lineups = mean_worths(teams, staff=True), mean_worths(teams, staff=False)
    for build in BuildingPhilosophy:
        figures = f"staff {_with_error(staffs[build])}, lineup {_with_error(lineups[build])}"
        print(f"{build}: {len(staffs[build])} teams, {figures}")
    illegal = [t for t in teams if vacancies(t, True) or (t.budget and t.payroll > t.budget)]
    print(f"{len(illegal)} of {len(teams)} rosters have a vacancy or are over their cap")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
