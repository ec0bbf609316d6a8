"""A season's batting and pitching lines. Only play-by-play games add to them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.model.stat_lines import BattingLine, PitchingLine
from engine.model.totals import Career

# The columns of a line that a `Career` adds up, each with its name there.
CAREER_BATTING = {"h": "hits", "hr": "homers", "sb": "steals"}
CAREER_PITCHING = {"w": "wins", "so": "strikeouts", "sv": "saves"}


class Credit(NamedTuple):
    """Whose a line is. It is kept with the line, which outlasts his place in the league."""

    name: str
    team: str  # the id of the last that he played for


@dataclass(slots=True)
class Statistics:
    """By player id, so a line follows a player from team to team. Replacements have none."""

    batting: dict[str, BattingLine] = field(default_factory=dict)
    pitching: dict[str, PitchingLine] = field(default_factory=dict)
    credits: dict[str, Credit] = field(default_factory=dict)  # of everyone with either line

    def __bool__(self) -> bool:
        return bool(self.credits)

    def added_to(self, career: Career, player_id: str) -> Career:
        totals = {
            name: getattr(career, name) + getattr(lines[player_id], column)
            for lines, names in ((self.batting, CAREER_BATTING), (self.pitching, CAREER_PITCHING))
            if player_id in lines
            for column, name in names.items()
        }
        return career._replace(**totals)
