"""What each team can be expected to do in a season, from its roster alone."""

from statistics import fmean

from engine.model.grades import Grade
from engine.model.league import League
from engine.rules import Rules
from engine.rules.qualities import team_qualities
from engine.tables import FACES


def expected_wins(league: League, rules: Rules) -> dict[str, int]:
    """Return each team's wins against the rest by the Instant Results table, best team first."""
    with_dh = league.settings.designated_hitter
    rated = {key: team_qualities(team, rules, with_dh) for key, team in league.teams.items()}

    def chance(own: Grade, other: Grade) -> float:
        home_wins = rules.instant.home_wins
        return 0.5 + (len(home_wins[own][other]) - len(home_wins[other][own])) / (2 * len(FACES))

    grades = {each.team_grade for each in rated.values()}
    chances = {(own, other): chance(own, other) for own in grades for other in grades}

    def wins(key: str) -> int:
        own, others = rated[key].team_grade, (rated[each] for each in rated if each != key)
        share = fmean([chances[own, other.team_grade] for other in others] or [0.5])
        return round(share * league.full_season_games)

    return {key: wins(key) for key in sorted(rated, key=lambda key: (-rated[key].team_rating, key))}
