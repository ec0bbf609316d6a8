"""Hold many drafts, and compare the rosters that each kind of GM ends with.

python benchmarks/draft.py 40 12    (drafts, and teams in each)
"""

import sys
from collections import defaultdict
from statistics import fmean, stdev
from time import process_time

from config.settings import Settings
from engine.dice import Dice
from engine.founding import found_league
from engine.model.positions import PITCHING_STAFF
from engine.model.teams import BuildingPhilosophy, Team
from engine.phases.year import advance
from engine.rules import load_rules
from engine.rules.player_value import WORTH_PER_GRADE, player_worth, vacancies


def drafted_teams(drafts: int, teams: int) -> list[Team]:
    rules = load_rules()
    found: list[Team] = []
    for seed in range(drafts):
        dice = Dice.seeded(seed)
        league = found_league(teams, Settings(games=4), rules, dice, draft=True)
        advance(league, rules, dice)
        found += league.teams.values()
    return found


def mean_worths(teams: list[Team], *, staff: bool) -> dict[BuildingPhilosophy, list[float]]:
    """Each team's pitchers or batters, on the scale of grades: F is 1, and A+ is 7."""
    rules, found = load_rules(), defaultdict(list)
    for team in teams:
        players = [
            player_worth(player, rules, at)
            for at, player in team.roster.items()
            if (at in PITCHING_STAFF) == staff
        ]
        found[team.gm.build].append(fmean(players) / WORTH_PER_GRADE)
    return found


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
