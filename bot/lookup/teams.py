"""Find the team that someone named."""

from collections.abc import Mapping

from bot.lookup.names import match_name
from config.errors import CommishError
from engine.model.league import League
from engine.model.teams import Team
from sheets.fields.words import match_key


def match_team(league: League, names: Mapping[str, str], typed: str) -> str:
    """Return which of these teams is named, perhaps by a code that only the sheet gives it."""
    coded = [key for key, codes in league.team_codes.items() if match_key(typed) in codes]
    return coded[0] if len(coded) == 1 else match_name(names, typed, "team")


def find_team(league: League, typed: str) -> Team:
    names = {key: team.name for key, team in league.teams.items()}
    return league.teams[match_team(league, names, typed)]


def find_gm_team(league: League, typed: str) -> Team:
    """Return the team that is named, or raise unless a person runs it."""
    if not (team := find_team(league, typed)).human_gm:
        raise CommishError(f"The computer runs {team.name}. Give the team to a person first.")
    return team


def find_optional_team(league: League, typed: str | None) -> Team | None:
    """Return the team that was named, or None if the name was left out."""
    return find_team(league, typed) if typed else None


def other_teams(league: League, team: Team) -> list[Team]:
    return [other for other in league.teams.values() if other is not team]
