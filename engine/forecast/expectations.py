"""What each team can be expected to do in a season, from its roster alone."""

from statistics import fmean, linear_regression

from engine.model.grades import Grade
from engine.model.league import League
from engine.rules import Rules
from engine.rules.qualities import team_qualities
from engine.tables import FACES

_LEAST = 0.25  # the share of its games that even the worst team wins


def expected_wins(league: League, rules: Rules) -> dict[str, int]:
    """Return each team's wins against the rest by the Instant Results table, best team first."""
    with_dh = league.settings.designated_hitter
    rated = {key: team_qualities(team, rules, with_dh) for key, team in league.teams.items()}

    def chance(own: Grade, other: Grade) -> float:
        home_wins = rules.instant.home_wins
        return 0.5 + (len(home_wins[own][other]) - len(home_wins[other][own])) / (2 * len(FACES))

    grades = {each.team_grade for each in rated.values()}
    chances = {(own, other): chance(own, other) for own in grades for other in grades}

    def share(key: str) -> float:
        own, others = rated[key].team_grade, (rated[each] for each in rated if each != key)
        return fmean([chances[own, other.team_grade] for other in others] or [0.5])

    order = sorted(rated, key=lambda key: (-rated[key].team_rating, key))
    ratings, shares = [rated[key].team_rating for key in order], list(map(share, order))
    if len(grades) > 1:  # smoothed, since a team near the edge of its grade will often cross it
        slope, intercept = linear_regression(ratings, shares)
        shares = [min(max(intercept + slope * rating, _LEAST), 1 - _LEAST) for rating in ratings]
    return {
        key: round(each * league.full_season_games) for key, each in zip(order, shares, strict=True)
    }
