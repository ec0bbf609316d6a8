"""Running totals that go with a player or a team, so that no step has to read the past."""

from difflib import SequenceMatcher
from enum import StrEnum
from typing import NamedTuple

_SAME_NAME_SIMILARITY = 0.8


class Award(StrEnum):
    """An award that is given each season."""

    MVP = "Most Valuable Player"
    PITCHER = "Pitcher of the Year"
    RELIEVER = "Reliever of the Year"
    ROOKIE = "Rookie of the Year"
    MANAGER = "Manager of the Year"


class AwardBasis(StrEnum):
    """What an award was judged on."""

    STATISTICS = "statistics"
    GRADES = "grades and team results"
    RESULTS = "team results"


class CareerTotals(NamedTuple):
    """A player's seasons on record. The points are toward the Hall of Fame."""

    seasons: int = 0
    awards: int = 0
    titles: int = 0
    points: int = 0
    # From the regular seasons that were played at-bat by at-bat.
    hits: int = 0
    homers: int = 0
    steals: int = 0
    wins: int = 0
    strikeouts: int = 0  # as a pitcher
    saves: int = 0

    def with_season(self, awards: int, titles: int, points: int) -> "CareerTotals":
        """Return the totals with one more season, and with what he won in it."""
        won = self.awards + awards, self.titles + titles, self.points + points
        return CareerTotals(self.seasons + 1, *won, *self[4:])


class HallOfFameCandidate(NamedTuple):
    """A player who has done enough for the Hall of Fame, as he was in his latest season."""

    id: str
    name: str
    position: str
    team: str
    year: int
    career: CareerTotals


class CumulativeRecord(NamedTuple):
    """A franchise's record, or a manager's or a GM's with one team."""

    name: str
    since: int
    wins: int = 0
    losses: int = 0
    seasons: int = 0
    playoffs: int = 0
    titles: int = 0

    def plus(self, later: "CumulativeRecord") -> "CumulativeRecord":
        """Return the sum, with this one's first year and the later one's spelling of the name."""
        return CumulativeRecord(
            later.name, self.since, *map(sum, zip(self[2:], later[2:], strict=True))
        )


def is_same_person(name: str, other: str) -> bool:
    """Return whether two names are so alike that one is only a correction of the other."""
    if name == other:
        return True
    return SequenceMatcher(None, name.casefold(), other.casefold()).ratio() >= _SAME_NAME_SIMILARITY
