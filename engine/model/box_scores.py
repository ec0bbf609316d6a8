"""The box score of a play-by-play game.

Field names are keys, both in the tab Commish Boxes and in `--json` output.
"""

from dataclasses import dataclass
from functools import cache

from engine.model.stat_lines import BattingLine, PitchingLine


@dataclass(slots=True)
class BatterEntry:
    """One batter's row in a box score."""

    name: str
    slot: str
    line: BattingLine
    id: str = ""


@dataclass(slots=True)
class PitcherEntry:
    """One pitcher's row in a box score."""

    name: str
    line: PitchingLine
    id: str = ""


@dataclass(slots=True)
class TeamBox:
    """One team's half of a box score."""

    id: str
    name: str
    innings: tuple[int, ...]  # one short if the home team did not need its last turn
    hits: int
    errors: int
    left_on_base: int
    batters: list[BatterEntry]
    pitchers: list[PitcherEntry]

    @property
    def runs(self) -> int:
        return sum(self.innings)

    @property
    def by_inning(self) -> str:
        """The runs in each inning, such as "010 200 00(11)"."""
        innings = self.innings if len(self.innings) > 8 else (*self.innings, None)
        return " ".join([_marks(innings[start : start + 3]) for start in range(0, len(innings), 3)])


@cache
def _marks(innings: tuple[int | None, ...]) -> str:
    """Write a few innings' runs. None is a last turn that the home team did not need."""
    return "".join(
        "x" if runs is None else str(runs) if runs < 10 else f"({runs})" for runs in innings
    )


@dataclass(slots=True)
class BoxScore:
    """Both teams' lines in one league game, and when it was played."""

    number: int  # it rises through the league's whole life
    year: int
    day: int
    round: int  # of the playoffs
    rules: str  # the title of the game that was played
    away: TeamBox
    home: TeamBox

    def credited_pitcher(self, column: str) -> str:
        """Return who has the win (`w`), the loss (`losses`) or the save (`sv`), or else ""."""
        staffs = (*self.away.pitchers, *self.home.pitchers)
        return next((player.name for player in staffs if getattr(player.line, column)), "")
