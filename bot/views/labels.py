"""The short texts that several views share: qualities, grades, rates, injuries and cap room."""

from math import inf

from bot.text.grammar import count_of, format_money
from config.settings import Settings
from engine.model.league import League
from engine.model.players import HITTER_ATTRIBUTES, Injury, Pitcher, Player
from engine.model.teams import Team
from engine.rules.salaries import cap_room, salary_cap

QUALITY_LABELS = {
    "team_grade": "Team Grade",
    "scoring": "Scoring",
    "power": "Power",
    "defense": "Defense",
    "rotation_grade": "Rotation",
    "bullpen_grade": "Bullpen",
    "bullpen_hr_tend": "Bullpen HR",
    "closer_grade": "Closer",
}


def format_grades(player: Player) -> str:
    """Return a pitcher's grade, or a hitter's four with slashes between."""
    if isinstance(player, Pitcher):
        return str(player.grade)
    return "/".join(str(player.grades[each]) for each in HITTER_ATTRIBUTES)


def format_rate(value: float) -> str:
    """Format a batting average or a winning percentage, as in ".300"."""
    return f"{value:.3f}".removeprefix("0")


def innings_pitched(outs: int) -> str:
    """Return outs as innings and thirds, such as "6.2"."""
    return "{}.{}".format(*divmod(outs, 3))


def describe_injury(injury: Injury) -> str:
    """Return how much longer an injury lasts, such as "out for three games"."""
    if injury.unit == "season":
        return "out for the season"
    return f"out for {count_of(injury.left, injury.unit.removesuffix('s'))}"


def format_cap_room(team: Team, settings: Settings) -> str:
    """Return a team's cap room as text, which is empty if it has no cap."""
    return "" if salary_cap(team, settings) == inf else format_money(cap_room(team, settings))


def cap_room_note(league: League, team: Team | None) -> str:
    """Return a sentence with the team's cap room, or "" if it has no cap."""
    room = format_cap_room(team, league.settings) if team else ""
    return f"Cap room: {room}." if room else ""
