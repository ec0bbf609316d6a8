"""Import seasons of the Lahman database, play three years of each, and compare with history.

python -m benchmarks.imports FOLDER 1975 2025
"""

import sys
from pathlib import Path
from statistics import correlation, fmean
from time import process_time

from config.settings import Settings
from engine.dice import Dice
from engine.imports import import_league, uses_dh
from engine.model.players import Attribute
from engine.model.teams import Team
from engine.rules import load_rules
from engine.rules.qualities import team_qualities
from engine.simulation import play_year
from sheets.imports import read_lahman

YEARS_PLAYED = 3
PARTS: tuple[Attribute, ...] = ("grade", "hitting", "power")


def _sum_of(team: Team, attribute: Attribute) -> int:
    return sum(player.grades.get(attribute, 0) for player in team.players)


def measure(folder: Path, year: int) -> str:
    """Import and play one season, and return a line of figures."""
    rules, dice, start = load_rules(), Dice.seeded(1), process_time()
    season = read_lahman(folder, year)
    settings = Settings(designated_hitter=uses_dh(season))
    league, imported = import_league(season, settings, rules, dice)
    seconds = process_time() - start

    real = {team.id: team.record.percentage for team in season.teams}
    dh = settings.designated_hitter
    ratings = [team_qualities(team, rules, dh).team_rating for team in imported.teams]
    won = [real[team.id] for team in imported.teams]
    fit = correlation(ratings, won)
    without_one = [
        correlation(ratings[:index] + ratings[index + 1 :], won[:index] + won[index + 1 :])
        for index in range(len(won))
    ]
    grades = [_sum_of(team, "grade") + _sum_of(team, "hitting") for team in imported.teams]
    parts = ", ".join(
        f"{name} {correlation([_sum_of(team, name) for team in imported.teams], won):.2f}"
        for name in PARTS
    )
    invented = sum(note.kind == "invented" for note in imported.notes)
    vacancies = sum(
        play_year(league, rules, dice).opening_day_vacancies for _ in range(YEARS_PLAYED)
    )
    return (
        f"{year}: {len(ratings)} teams, {'DH' if dh else 'no DH'}, {invented} invented, "
        f"{seconds:.2f} CPU s, mean rating {fmean(ratings):.1f}, correlation {fit:.3f} "
        f"({min(without_one):.2f} to {max(without_one):.2f} without one team; "
        f"{correlation(grades, won):.2f} for the players' summed grades; {parts}), "
        f"{vacancies} opening-day vacancies in {YEARS_PLAYED} years"
    )


if __name__ == "__main__":
    for wanted in sys.argv[2:]:
        print(measure(Path(sys.argv[1]), int(wanted)), flush=True)
