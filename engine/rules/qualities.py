"""Team qualities (3) and Team Grade (A.1, A.3)."""

from typing import NamedTuple

from engine.model.grades import Defense, Grade, HrControl, Power, Scoring
from engine.model.positions import DH
from engine.model.teams import Team
from engine.rules import Rules
from engine.rules.lineups import Lineup, lineup


class Qualities(NamedTuple):
    scoring: Scoring
    power: Power
    defense: Defense
    bullpen_grade: Grade
    bullpen_hr_tend: HrControl
    rotation_grade: Grade
    closer_grade: Grade
    team_rating: int
    team_grade: Grade


def qualities(team: Team, rules: Rules, designated_hitter: bool) -> Qualities:
    """As the team stands today, with replacements for the injured."""
    return rate(lineup(team, rules, designated_hitter), rules)


def rate(men: Lineup, rules: Rules) -> Qualities:
    hitting = slugging = fielding = 0
    for slot, batter in men.batters.items():
        grades = batter.grades
        hitting += grades["hitting"]
        slugging += grades["power"]
        fielding += grades["defense"] if slot != DH else 0
    scoring, power = offense(hitting, slugging, rules, designated_hitter=DH in men.batters)
    defense = rules.qualities.defense[fielding]

    values = rules.instant
    starters = sorted([player.grade for player in men.rotation.values()], reverse=True)
    rotation = Grade.average(starters[: values.top_starters])
    bullpen = Grade.average([player.grade for player in men.bullpen.values()])
    hr_tend = HrControl.average([player.hr_control for player in men.bullpen.values()])
    closer = men.closer.grade
    rating = (
        values.scoring[scoring]
        + values.power[power]
        + values.defense[defense]
        + values.rotation[rotation]
        + values.bullpen[bullpen]
        + values.closer[closer]
    )
    grade = values.team_grade[rating]
    return Qualities(scoring, power, defense, bullpen, hr_tend, rotation, closer, rating, grade)


def offense(
    hitting_sum: int, power_sum: int, rules: Rules, *, designated_hitter: bool
) -> tuple[Scoring, Power]:
    tables = rules.qualities
    allowance = 0 if designated_hitter else tables.without_dh
    power = tables.power[power_sum + allowance]
    return tables.scoring[hitting_sum + tables.power_bonus[power] + allowance], power


def dynamic_grade(team: Qualities, starter: Grade, rules: Rules) -> Grade:
    """The Team Grade with the day's starter in place of the rotation (A.3)."""
    values = rules.instant.rotation
    return rules.instant.team_grade[
        team.team_rating - values[team.rotation_grade] + values[starter]
    ]
