"""A season's batting and pitching lines. Only play-by-play games add to them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.totals import CareerTotals

# The columns of a line that a `Career` adds up, each with its name there.
CAREER_BATTING = {"h": "hits", "hr": "homers", "sb": "steals"}
CAREER_PITCHING = {"w": "wins", "so": "strikeouts", "sv": "saves"}


class StatCredit(NamedTuple):
    """The player whom a line belongs to. It is kept with the line, in case he leaves the league."""

    name: str
    team: str  # the id of the last that he played for


@dataclass(slots=True)
class Statistics:
    """A season's lines by player id, so that a line follows a player from team to team.

    Replacements have none.
    """

    batting: dict[str, BattingLine] = field(default_factory=dict)
    pitching: dict[str, PitchingLine] = field(default_factory=dict)
    credits: dict[str, StatCredit] = field(default_factory=dict)  # of everyone with either line

    def __bool__(self) -> bool:
        return bool(self.credits)

    def updated_career(self, career: CareerTotals, player_id: str) -> CareerTotals:
        """Return his career totals with this season's lines added."""
        totals = {
            name: getattr(career, name) + getattr(lines[player_id], column)
            for lines, names in ((self.batting, CAREER_BATTING), (self.pitching, CAREER_PITCHING))
            if player_id in lines
            for column, name in names.items()
        }
        return career._replace(**totals)
