"""The rows of History, Seasons, Careers and Honours."""

from typing import NamedTuple

CHAMPION, RUNNER_UP, PLAYOFFS = "Champion", "Runner-up", "Playoffs"
HALL_OF_FAME = "Hall of Fame"


# Each row's fields are its journal's columns, in order. Names are as they were at the time.
class HistoryRow(NamedTuple):
    what: str = ""
    team: str = ""
    name: str = ""
    age: int | None = None
    detail: str = ""
    id: str = ""


class SeasonRow(NamedTuple):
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


class CareerRow(NamedTuple):
    name: str = ""
    team: str = ""
    position: str = ""
    age: int | None = None
    grades: str = ""
    statistics: str = ""
    id: str = ""


class HonourRow(NamedTuple):
    honour: str = ""
    name: str = ""
    team: str = ""
    basis: str = ""
    detail: str = ""
    id: str = ""  # a manager has none
    team_id: str = ""
