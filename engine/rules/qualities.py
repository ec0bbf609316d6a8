"""Team qualities (3) and Team Grade (A.1, A.3)."""

from functools import lru_cache
from typing import NamedTuple

from engine.model.grades import DefenseQuality, Grade, HrControl, PowerQuality, ScoringQuality
from engine.model.positions import DH, RELIEVERS
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.lineups import Lineup, build_lineup


class Qualities(NamedTuple):
    """A team's qualities (3), and the Team Rating and Team Grade that they add up to (A.1)."""

    scoring: ScoringQuality
    power: PowerQuality
    defense: DefenseQuality
    bullpen_grade: Grade
    bullpen_hr_tend: HrControl
    rotation_grade: Grade
    closer_grade: Grade
    team_rating: int
    team_grade: Grade


def team_qualities(team: Team, rules: Rules, designated_hitter: bool) -> Qualities:
    """Return the team's qualities as it stands today, with replacements for the injured."""
    return lineup_qualities(build_lineup(team, rules, designated_hitter), rules)


def lineup_qualities(players: Lineup, rules: Rules) -> Qualities:
    """Return the qualities that a lineup gives."""
    hitting = slugging = fielding = 0
    for slot, batter in players.batters.items():
        grades = batter.grades
        hitting += grades["hitting"]
        slugging += grades["power"]
        fielding += grades["defense"] if slot != DH else 0
    relief = control = 0
    for reliever in players.bullpen.values():
        relief += reliever.grades["grade"]
        control += reliever.hr_control
    starters = [player.grades["grade"] for player in players.rotation.values()]
    starters.sort()
    top = starters[-rules.instant.top_starters :]
    rotation, closer = Grade.average(sum(top), len(top)), players.closer.grades["grade"]
    has_dh = DH in players.batters
    return _qualities(rules, has_dh, hitting, slugging, fielding, relief, control, rotation, closer)


@lru_cache(maxsize=256)  # most teams are the same from one step to the next
def _qualities(
    rules: Rules,
    has_dh: bool,
    hitting: int,
    slugging: int,
    fielding: int,
    relief: int,
    control: int,
    rotation: Grade,
    closer: Grade,
) -> Qualities:
    """Return the qualities for these sums of the batters' ratings, and of the relievers'."""
    scoring, power = offense_qualities(hitting, slugging, rules, designated_hitter=has_dh)
    defense, points = rules.qualities.defense[fielding], rules.instant
    bullpen = Grade.average(relief, len(RELIEVERS))
    hr_tend = HrControl.average(control, len(RELIEVERS))
    rating = (
        points.scoring[scoring]
        + points.power[power]
        + points.defense[defense]
        + points.rotation[rotation]
        + points.bullpen[bullpen]
        + points.closer[closer]
    )
    grade = points.team_grade[rating]
    return Qualities(scoring, power, defense, bullpen, hr_tend, rotation, closer, rating, grade)


def offense_qualities(
    hitting_sum: int, power_sum: int, rules: Rules, *, designated_hitter: bool
) -> tuple[ScoringQuality, PowerQuality]:
    """Return the Scoring (3.2) and Power (3.1) for these sums of a lineup's grades."""
    tables = rules.qualities
    allowance = 0 if designated_hitter else tables.without_dh
    power = tables.power[power_sum + allowance]
    return tables.scoring[hitting_sum + tables.power_bonus[power] + allowance], power


def dynamic_grade(team: Qualities, starter: Grade, rules: Rules) -> Grade:
    """Return the Team Grade with the day's starter in place of the rotation (A.3)."""
    points = rules.instant.rotation
    return rules.instant.team_grade[
        team.team_rating - points[team.rotation_grade] + points[starter]
    ]
