"""Hold drafts among computer GMs, and measure the rosters that they end with."""

from collections import defaultdict
from statistics import fmean

from config.settings import Settings
from engine.dice import Dice
from engine.founding import found_league
from engine.model.positions import PITCHING_STAFF
from engine.model.teams import BuildingPhilosophy, Team
from engine.phases.year import advance
from engine.rules import load_rules
from engine.rules.player_value import WORTH_PER_GRADE, player_worth


def drafted_teams(drafts: int, teams: int) -> list[Team]:
    """Hold that many drafts, each in a new league, and return all of their teams."""
    rules = load_rules()
    found: list[Team] = []
    for seed in range(drafts):
        dice = Dice.seeded(seed)
        league = found_league(teams, Settings(games=4), rules, dice, draft=True)
        advance(league, rules, dice)
        found += league.teams.values()
    return found


def mean_worths(teams: list[Team], *, staff: bool) -> dict[BuildingPhilosophy, list[float]]:
    """Return the mean worth of each team's pitchers or batters, by its GM's philosophy.

    Worth is on the scale of grades: F is 1, and A+ is 7.
    """
    rules, found = load_rules(), defaultdict(list)
    for team in teams:
        players = [
            player_worth(player, rules, slot)
            for slot, player in team.roster.items()
            if (slot in PITCHING_STAFF) == staff
        ]
        found[team.gm.build].append(fmean(players) / WORTH_PER_GRADE)
    return found
