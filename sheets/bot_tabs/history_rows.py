"""The rows of the History, Seasons, Careers and Honours tabs.

Each row's fields are its journal's columns, in order. Names are as they were at the time.
"""

from typing import NamedTuple

CHAMPION, RUNNER_UP, PLAYOFFS = "Champion", "Runner-up", "Playoffs"
HALL_OF_FAME = "Hall of Fame"


class HistoryRow(NamedTuple):
    """One event in a player's or a team's history, such as a signing."""

    what: str = ""
    team: str = ""
    name: str = ""
    age: int | None = None
    detail: str = ""
    id: str = ""


class SeasonRow(NamedTuple):
    """One team's season."""

    team: str = ""
    division: str = ""
    place: int | None = None
    wins: int | None = None
    losses: int | None = None
    result: str = ""
    manager: str = ""
    gm: str = ""
    franchise_record: str = ""  # these four are copies of Commish Clubs' running totals
    manager_record: str = ""
    gm_record: str = ""
    rivals: str = ""
    id: str = ""

    def has_result(self, result: str) -> bool:
        """Say whether the season ended so, however that was typed."""
        return self.result.strip().casefold() == result.casefold()


class CareerRow(NamedTuple):
    """One player's season."""

    name: str = ""
    team: str = ""
    position: str = ""
    age: int | None = None
    grades: str = ""
    statistics: str = ""
    id: str = ""


class HonorRow(NamedTuple):
    """One award, or induction into the Hall of Fame."""

    honor: str = ""
    name: str = ""
    team: str = ""
    basis: str = ""
    detail: str = ""
    id: str = ""  # a manager has none
    team_id: str = ""
