"""A season's batting and pitching lines. Only play-by-play games add to them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.games.field.lines import BattingLine, PitchingLine


class Credit(NamedTuple):
    """Whose a line is. It is kept with the line, which outlasts his place in the league."""

    name: str
    team: str  # the id of the last that he played for


@dataclass(slots=True)
class Statistics:
    """By player id, so a line follows a man from team to team. Replacements have none."""

    batting: dict[str, BattingLine] = field(default_factory=dict)
    pitching: dict[str, PitchingLine] = field(default_factory=dict)
    credits: dict[str, Credit] = field(default_factory=dict)  # of everyone with either line

    def __bool__(self) -> bool:
        return bool(self.credits)
