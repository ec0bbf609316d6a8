"""A league game's box score, as plain facts that can be kept and read back."""

from dataclasses import dataclass
from typing import Self

from engine.games.core.box import TeamBox
from engine.model.stat_lines import BattingLine, PitchingLine


@dataclass(slots=True)
class Batted:
    name: str
    slot: str
    line: BattingLine


@dataclass(slots=True)
class Pitched:
    name: str
    line: PitchingLine


@dataclass(slots=True)
class TeamLines:
    id: str
    name: str
    innings: tuple[int, ...]  # one short if the home side did not need its last turn
    hits: int
    errors: int
    left_on_base: int
    batters: list[Batted]
    pitchers: list[Pitched]

    @classmethod
    def of(cls, team: str, box: TeamBox) -> Self:
        batters = [Batted(player.name, player.slot, player.line) for player in box.batters]
        pitchers = [Pitched(player.name, player.line) for player in box.pitchers]
        totals = box.hits, box.errors, box.left_on_base
        return cls(team, box.name, tuple(box.innings), *totals, batters, pitchers)

    @property
    def runs(self) -> int:
        return sum(self.innings)

    @property
    def by_inning(self) -> str:
        """Such as "010 200 00(11)"."""
        marks = [str(runs) if runs < 10 else f"({runs})" for runs in self.innings]
        marks += "x" * (len(marks) < 9)
        return " ".join(["".join(marks[start : start + 3]) for start in range(0, len(marks), 3)])


@dataclass(slots=True)
class Box:
    number: int  # it rises through the league's whole life
    year: int
    day: int
    round: int  # of the playoffs
    rules: str  # the title of the game that was played
    away: TeamLines
    home: TeamLines

    def credited(self, column: str) -> str:
        """The pitcher with the win (`w`), the loss (`losses`) or the save (`sv`), if any."""
        staffs = (*self.away.pitchers, *self.home.pitchers)
        return next((player.name for player in staffs if getattr(player.line, column)), "")
