"""What comes out of a game: the box score and, on request, the trace."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from engine.dice import Roll
from engine.games.core.plays import Play
from engine.games.core.teams import ActivePitcher, Batter, Rest


class Played(NamedTuple):
    inning: int
    bottom: bool
    play: Play
    runners: dict[int, str]  # names, by the base that each started from; 0 is the batter
    pitcher: str
    fielders: dict[int, str]  # names, by position number
    score: tuple[int, int]  # away and home, after the play
    rolls: tuple[Roll, ...]
    rules: tuple[str, ...]  # the named rules that fired


class Substituted(NamedTuple):
    inning: int
    bottom: bool
    team: str
    slot: str
    leaving: str
    entering: str
    hurt: bool


Event = Played | Substituted


@dataclass(slots=True)
class TeamBox:
    name: str
    runs: int
    errors: int
    left_on_base: int
    innings: Sequence[int]  # one short if the home side did not need its last turn
    batters: Sequence[Batter[Any]]  # in batting order; each has id, name, slot, spot and line
    pitchers: Sequence[ActivePitcher]  # in order of appearance; each has id, name and line
    hurt: Sequence[str]  # the ids of those who left the game injured
    rest: dict[str, Rest]  # for those who pitched, to lay over what went in

    @property
    def hits(self) -> int:
        return sum(batter.line.h for batter in self.batters)


@dataclass(slots=True)
class BoxScore:
    away: TeamBox
    home: TeamBox
    winner: ActivePitcher
    loser: ActivePitcher
    save: ActivePitcher | None
    walk_off: tuple[Batter[Any], Play] | None  # who was at bat, and what happened
    fired: Sequence[str]  # a rule's name, each time that it fired
    trace: Sequence[Event]  # empty unless asked for

    @property
    def no_hitters(self) -> list[TeamBox]:
        """The teams whose pitchers gave up no hit."""
        pairs = (self.away, self.home), (self.home, self.away)
        return [pitching for pitching, batting in pairs if not batting.hits]


def award_win(pitchers: Sequence[ActivePitcher], of_record: ActivePitcher) -> ActivePitcher:
    """A starter needs five innings. Short of that, the win goes to the best of his relievers."""
    winner = of_record
    if winner.line.gs and winner.line.outs < 15:
        winner = max(pitchers[1:], key=lambda arm: arm.line.outs - 3 * arm.line.r)
    winner.line.w = 1
    return winner


def award_save(pitchers: Sequence[ActivePitcher], winner: ActivePitcher) -> ActivePitcher | None:
    last = pitchers[-1]
    lead, line = last.lead_on_entry, last.line
    if last is winner or lead <= 0 or not line.outs:
        return None
    tying_run_on_deck = lead <= line.inherited + 2
    if tying_run_on_deck or (lead <= 3 and line.outs >= 3) or line.outs >= 9:
        line.sv = 1
        return last
    return None
